//! Writing steps.

use std::ffi::{c_char, c_void};
use std::sync::Mutex;

use tensorwell::blocking::Writer;
use tensorwell::{NewTensor, Placement, Result, WriterOptions};

use crate::boundary::{exported, guard};
use crate::client::DEFAULTS;
use crate::constants::*;
use crate::handles::{Object, lock, not_a, object, tw_free, used_up};
use crate::pointers::wait_of;
use crate::pointers::{self, NewHandle, c_string, give};
use crate::stream::{rank_of, settings, tw_stream_settings};
use crate::types::*;

/// One rank's end of a stream. It takes the attributes of its next step. Freeing it unclosed is its death.
pub type tw_writer = tw_handle;

/// Who a writer is. NULL and 0 are the defaults.
#[repr(C)]
pub struct tw_writer_options {
    /// Counted from 0.
    pub rank: i32,
    /// How many writers make each step together.
    pub ranks: i32,
    /// Which simulation of an ensemble this is.
    pub member: *const c_char,
    /// How many seconds to wait while the stream or the store is full: by default `TENSORWELL_TIMEOUT`, or
    /// without end.
    pub wait: f64,
    pub settings: tw_stream_settings,
    /// Carry on where this rank left off, if it was here before.
    pub resume: bool,
}

fn with_slot<T>(writer: tw_writer, act: impl FnOnce(&mut Option<Writer>) -> Result<T>) -> Result<T> {
    match &*object(writer)? {
        Object::Writer(writer) => act(&mut lock(writer)),
        _ => Err(not_a("a writer")),
    }
}

fn with_writer<T>(writer: tw_writer, act: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
    with_slot(writer, |slot| act(slot.as_mut().ok_or_else(used_up)?))
}

/// Takes a writer from all its handles, and frees this one.
fn take(handle: tw_writer) -> Result<Option<Writer>> {
    if object(handle).is_err() {
        return Ok(None);
    }
    with_slot(handle, |slot| Ok(slot.take())).inspect(|_| tw_free(handle))
}

unsafe fn placement(offset: *const usize, shape: *const usize, n_dims: usize) -> Result<Placement> {
    // SAFETY: passed on. Read as signed, a negative number that was converted is refused as one.
    unsafe {
        Placement::from_codes(
            pointers::slice(offset.cast(), n_dims, "offset")?,
            pointers::slice(shape.cast(), n_dims, "shape")?,
        )
    }
}

/// Opens a writer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_open_writer(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    options: *const tw_writer_options,
    writer: *mut tw_writer,
) -> tw_result {
    exported!({
        let (output, mut chosen) = (NewHandle::at(writer)?, WriterOptions::default());
        if let Some(given) = options.as_ref() {
            (chosen.rank, chosen.ranks) = rank_of(given.rank, given.ranks)?;
            chosen.member = c_string(given.member, "the member")?.unwrap_or_default().into();
            (chosen.resume, chosen.wait, chosen.settings) =
                (given.resume, wait_of(given.wait)?, settings(&given.settings)?);
        }
        let writer =
            pointers::client(client, DEFAULTS)?.writer(pointers::name(name, name_length)?, &chosen)?;
        output.set(Object::Writer(Box::new(Mutex::new(Some(writer)))))
    })
}

/// The index of its next step, counted from 0. A writer that resumes learns here where it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_writer_index(writer: tw_writer, index: *mut u64) -> tw_result {
    exported!(with_writer(writer, |writer| give(index, writer.index())))
}

/// Adds a tensor of this rank's own to the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_writer_add_tensor(
    writer: tw_writer,
    name: *const c_char,
    name_length: usize,
    array: *const tw_array,
) -> tw_result {
    exported!(with_writer(writer, |writer| writer
        .add_tensor(pointers::name(name, name_length)?, pointers::source(array)?)))
}

/// Adds a block, whose first element is at `offset` in a global array of `shape`, cast to `stored_dtype`
/// unless that is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_writer_add_block(
    writer: tw_writer,
    name: *const c_char,
    name_length: usize,
    array: *const tw_array,
    offset: *const usize,
    shape: *const usize,
    stored_dtype: tw_dtype,
) -> tw_result {
    exported!({
        let mut tensor = NewTensor::new(pointers::name(name, name_length)?, pointers::source(array)?);
        tensor.block = Some(placement(offset, shape, tensor.array.descriptor().shape().len())?);
        tensor.dtype = pointers::dtype_or_none(stored_dtype)?;
        with_writer(writer, |writer| writer.add(&tensor))
    })
}

/// Adds a tensor or, unless `offset` and `shape` are NULL, a block, which is computed in place at `data`.
/// Its first contents are unspecified, and it is valid until the step is sent or the writer closed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_writer_reserve(
    writer: tw_writer,
    name: *const c_char,
    name_length: usize,
    dims: *const usize,
    n_dims: usize,
    dtype: tw_dtype,
    layout: tw_layout,
    offset: *const usize,
    shape: *const usize,
    data: *mut *mut c_void,
) -> tw_result {
    exported!({
        let (name, descriptor) =
            (pointers::name(name, name_length)?, pointers::descriptor(dims, n_dims, dtype, layout)?);
        let block =
            (!(offset.is_null() && shape.is_null())).then(|| placement(offset, shape, n_dims)).transpose()?;
        with_writer(writer, |writer| {
            give(data, writer.reserve(name, descriptor, block.as_ref())?.bytes.as_mut_ptr().cast())
        })
    })
}

/// Ends this rank's part of the step. Whether or not that succeeds, the next part starts empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_writer_send(writer: tw_writer, index: *mut u64) -> tw_result {
    exported!(with_writer(writer, |writer| give(index, writer.send()?)))
}

/// Says that this rank has sent its last step, and frees the handle. It is an error to leave tensors unsent.
#[unsafe(no_mangle)]
pub extern "C" fn tw_writer_close(writer: tw_writer) -> tw_result {
    guard(|| take(writer)?.map_or(Ok(()), Writer::close))
}

/// Gives up, and frees the handle. Readers get the complete steps, and then an error with this reason.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_writer_abandon(
    writer: tw_writer,
    reason: *const c_char,
    reason_length: usize,
) -> tw_result {
    exported!({
        let reason = String::from_utf8_lossy(pointers::slice(reason.cast(), reason_length, "the reason")?);
        take(writer)?.into_iter().for_each(|writer| writer.abandon(&reason));
        Ok(())
    })
}
