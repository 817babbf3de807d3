//! Reading steps.

use std::ffi::c_char;
use std::sync::Mutex;

use tensorwell::blocking::Reader;
use tensorwell::{ReaderOptions, Result, fail};

use crate::boundary::{exported, guard};
use crate::constants::*;
use crate::handles::{self, Object, lock, not_a, object, tw_free, used_up};
use crate::pointers::wait_of;
use crate::pointers::{self, NewHandle, c_string, give};
use crate::stream::rank_of;
use crate::tensor::with_tensor;
use crate::types::*;

/// A reader of a stream. Freeing it unclosed gives its last step to another.
pub type tw_reader = tw_handle;
/// A step, or a row of one. Until its reader moves on, it serves as the client of `tw_get_tensor`,
/// `tw_read_tensor`, `tw_view_tensor` and `tw_describe`, whose names are then those of its tensors.
pub type tw_step = tw_handle;

/// Who a reader is. NULL and 0 are the defaults.
#[repr(C)]
pub struct tw_reader_options {
    pub group: *const c_char,
    /// Counted from 0. The readers of one rank share the steps.
    pub rank: i32,
    /// How many ranks of the group each get every step.
    pub ranks: i32,
    /// How many seconds to wait for a step: by default `TENSORWELL_TIMEOUT`, or without end.
    pub wait: f64,
    /// The selection, cast, fill and tensors of its batches.
    pub batches: *const tw_options,
    /// Look at the newest step, in no group, consuming nothing and holding nobody up.
    pub observe: bool,
    /// Carry on past members whose writers were lost.
    pub skip_lost: bool,
}

/// All about a step but its tensors and attributes.
#[repr(C)]
pub struct tw_step_info {
    /// Counted from 0 within its member.
    pub index: u64,
    /// Which row it is, or -1 if it is a whole step.
    pub row: i64,
    /// How many steps the reader's group has missed so far.
    pub dropped: u64,
    /// `tw_name_at` gives their names.
    pub n_tensors: usize,
    /// Valid until the step is freed.
    pub member: tw_text,
}

/// Where a block of a step is from.
#[repr(C)]
pub struct tw_origin {
    pub rank: i32,
    /// Otherwise it is a tensor of that rank's own, and the rest is 0.
    pub is_block: bool,
    pub offset: [usize; TW_MAX_RANK],
    /// That of the global array.
    pub shape: [usize; TW_MAX_RANK],
}

fn with_slot<T>(reader: tw_reader, act: impl FnOnce(&mut Option<Reader>) -> Result<T>) -> Result<T> {
    match &*object(reader)? {
        Object::Reader(reader) => act(&mut lock(reader)),
        _ => Err(not_a("a reader")),
    }
}

/// Gives a handle to what `next` finds, or 0 at the end.
unsafe fn advance(
    reader: tw_reader,
    output: *mut tw_handle,
    next: impl FnOnce(&mut Reader) -> Result<Option<Object>>,
) -> Result<()> {
    // SAFETY: passed on.
    unsafe {
        NewHandle::at(output)?;
        let found = with_slot(reader, |slot| next(slot.as_mut().ok_or_else(used_up)?))?;
        give(output, found.map_or(0, handles::insert))
    }
}

/// Opens a reader, whether or not the stream is there yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_open_reader(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    options: *const tw_reader_options,
    reader: *mut tw_reader,
) -> tw_result {
    exported!({
        let (output, mut chosen) = (NewHandle::at(reader)?, ReaderOptions::default());
        if let Some(given) = options.as_ref() {
            (chosen.rank, chosen.ranks) = rank_of(given.rank, given.ranks)?;
            chosen.group = c_string(given.group, "the group")?.unwrap_or_default().into();
            (chosen.observe, chosen.skip_lost, chosen.wait) =
                (given.observe, given.skip_lost, wait_of(given.wait)?);
        }
        let client =
            pointers::client(client, options.as_ref().map_or(std::ptr::null(), |given| given.batches))?;
        let reader = client.reader(pointers::name(name, name_length)?, &chosen)?;
        output.set(Object::Reader(Box::new(Mutex::new(Some(reader)))))
    })
}

/// Marks the last step as read, and gives the next, which the caller frees, or 0 at the end. A `wait` of 0
/// is the reader's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_reader_next(reader: tw_reader, wait: f64, step: *mut tw_step) -> tw_result {
    exported!(advance(reader, step, |reader| {
        let step = match wait_of(wait)? {
            Some(wait) => reader.next_within(wait),
            None => reader.next().transpose(),
        };
        Ok(step?.map(|step| Object::Step(Box::new(step))))
    }))
}

/// The next `size` samples, each tensor stacked along a new first axis, or 0 at the end. The last batch may
/// be short.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_reader_next_batch(
    reader: tw_reader,
    size: usize,
    batch: *mut tw_dataset,
) -> tw_result {
    exported!(advance(reader, batch, |reader| Ok(reader.next_batch(size)?.map(Object::Dataset))))
}

/// Marks the last step as read, leaves, and frees the handle.
#[unsafe(no_mangle)]
pub extern "C" fn tw_reader_close(reader: tw_reader) -> tw_result {
    guard(|| {
        let open = if object(reader).is_ok() { with_slot(reader, |slot| Ok(slot.take()))? } else { None };
        tw_free(reader);
        open.map_or(Ok(()), Reader::close)
    })
}

/// Its index, member and number of tensors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_step_describe(step: tw_step, info: *mut tw_step_info) -> tw_result {
    exported!({
        let Object::Step(step) = &*object(step)? else { return Err(not_a("a step")) };
        let (row, member) = (step.row.map_or(-1, |row| row as i64), tw_text::of(&step.member));
        give(
            info,
            tw_step_info {
                index: step.index,
                row,
                dropped: step.dropped,
                n_tensors: step.names.len(),
                member,
            },
        )
    })
}

/// Each block or own tensor of a name by itself, named "RANK/NUMBER". They are views on the server's node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_step_blocks(
    step: tw_step,
    name: *const c_char,
    name_length: usize,
    options: *const tw_options,
    blocks: *mut tw_dataset,
) -> tw_result {
    exported!({
        let output = NewHandle::at(blocks)?;
        output.set(Object::Dataset(
            pointers::client(step, options)?.blocks(pointers::name(name, name_length)?)?,
        ))
    })
}

/// Where one of those is from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_origin(tensor: tw_tensor, origin: *mut tw_origin) -> tw_result {
    exported!(with_tensor(tensor, |tensor| {
        let Some(found) = &tensor.origin else {
            fail!(NotFound, "tensor {:?} is not one of a step's blocks", tensor.name)
        };
        let (offset, shape) =
            found.placement.as_ref().map_or((&[][..], &[][..]), |block| (&block.offset, &block.shape));
        give(
            origin,
            tw_origin {
                rank: found.rank as i32,
                is_block: found.placement.is_some(),
                offset: padded(offset),
                shape: padded(shape),
            },
        )
    }))
}
