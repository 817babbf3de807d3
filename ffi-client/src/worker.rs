//! Serving a function.

use std::ffi::{c_char, c_void};
use std::sync::Mutex;

use tensorwell::blocking::Worker;
use tensorwell::{Call, ErrorKind, Layout, Result, Tensor, WorkerOptions, fail};

use crate::boundary::{call_back, exported, report};
use crate::client::DEFAULTS;
use crate::constants::*;
use crate::handles::{self, Object, lock, not_a, object, tw_free};
use crate::model::{settings_of, tw_function_settings};
use crate::pointers::{self, c_string, give, give_each};
use crate::types::*;

/// A call, or a batch of them, as its function sees it. Getting an attribute reads the call's, and setting one
/// sets the answer's. It, and all that is borrowed from it, lasts until the function returns.
pub type tw_context = tw_handle;

/// Gives each output of a call, and returns `TW_OK`. Otherwise the call fails with this thread's last error.
pub type tw_function = Option<unsafe extern "C" fn(context: tw_context, user: *mut c_void) -> tw_result>;

/// Who a worker is. NULL and 0 are the defaults.
#[repr(C)]
pub struct tw_worker_options {
    /// That of its model: 1. Calls go to the highest unless they pin another.
    pub version: u64,
    /// What its calls are told to compute on: "cpu".
    pub device: *const c_char,
    /// That of its inputs: row-major.
    pub layout: tw_layout,
    pub settings: tw_function_settings,
}

/// What a function was handed, until it returns.
pub(crate) struct Context(Mutex<Option<(*const Call, *mut Worker)>>);

// SAFETY: a call and a worker may go to any thread, and the lock lets one at a time at them.
unsafe impl Send for Context {}
// SAFETY: as above.
unsafe impl Sync for Context {}

impl Context {
    pub fn with<T>(&self, act: impl FnOnce(&Call, &mut Worker) -> Result<T>) -> Result<T> {
        match *lock(&self.0) {
            // SAFETY: `tw_serve` takes them back, under this lock, before it uses them again.
            Some((call, worker)) => unsafe { act(&*call, &mut *worker) },
            None => fail!(InvalidArgument, "the function of this context has returned"),
        }
    }
}

fn with<T>(context: tw_context, act: impl FnOnce(&Call, &mut Worker) -> Result<T>) -> Result<T> {
    match &*object(context)? {
        Object::Context(context) => context.with(act),
        _ => Err(not_a("a call's context")),
    }
}

fn array_of(input: &Tensor) -> tw_array {
    tw_array {
        data: input.as_bytes().as_ptr().cast_mut().cast(),
        dims: input.shape().as_ptr(),
        n_dims: input.shape().len(),
        dtype: input.dtype() as tw_dtype,
        layout: input.descriptor().layout() as tw_layout,
        strides: std::ptr::null(),
    }
}

/// Serves a function on this thread, until the worker is stopped or superseded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_serve(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    options: *const tw_worker_options,
    function: tw_function,
    user: *mut c_void,
) -> tw_result {
    exported!({
        let Some(function) = function else { fail!(InvalidArgument, "the function is NULL") };
        let (mut chosen, mut layout) = (WorkerOptions::default(), Layout::RowMajor);
        if let Some(given) = options.as_ref() {
            (chosen.version, chosen.settings) = (given.version.max(1), settings_of(&given.settings)?);
            chosen.device = c_string(given.device, "the device")?.map_or(chosen.device, String::from);
            layout = if given.layout == 0 { layout } else { Layout::from_code(given.layout)? };
        }
        let client = pointers::client(client, DEFAULTS)?.in_layout(layout);
        client.serve(pointers::name(name, name_length)?, &chosen, |call, worker| {
            let lent = std::sync::Arc::new(Object::Context(Context(Mutex::new(Some((call, worker))))));
            let handle = handles::insert(lent.clone());
            let result = call_back(|| function(handle, user));
            tw_free(handle);
            if let Object::Context(Context(lent)) = &*lent {
                lock(lent).take();
            }
            result
        })
    })
}

/// Makes a message this thread's last error, and returns `TW_WORKER_FAILED`, for a function to return.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_fail(message: *const c_char, message_length: usize) -> tw_result {
    // SAFETY: the caller passes a pointer that is NULL or valid.
    let text = unsafe { pointers::slice(message.cast(), message_length, "the message") };
    report(
        &text.map_or_else(|error| error, |text| ErrorKind::WorkerFailed.error(String::from_utf8_lossy(text))),
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_context_input_count(context: tw_context, count: *mut usize) -> tw_result {
    exported!(with(context, |call, _| give(count, call.inputs.tensors().len())))
}

/// The input at a position: packed, to be read only, and on the server's node a view unless cast or joined.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_context_input(
    context: tw_context,
    position: usize,
    input: *mut tw_array,
) -> tw_result {
    exported!(with(context, |call, _| give(input, array_of(call.input(position)?))))
}

/// Up to `capacity` inputs that are named "GROUP/...", in order, and their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_context_input_group(
    context: tw_context,
    group: *const c_char,
    group_length: usize,
    capacity: usize,
    inputs: *mut tw_array,
    count: *mut usize,
) -> tw_result {
    exported!(with(context, |call, _| {
        let name = pointers::name(group, group_length)?;
        let members = call.group(name);
        if members.len() > capacity && !inputs.is_null() {
            fail!(Mismatch, "group {name:?} has {} inputs but there is room for {capacity}", members.len());
        }
        give(count, members.len())?;
        give_each(inputs, members.into_iter().map(array_of))
    }))
}

/// Room for the output at a position, to be computed in place. Its first contents are unspecified.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_context_allocate_output(
    context: tw_context,
    position: usize,
    dims: *const usize,
    n_dims: usize,
    dtype: tw_dtype,
    layout: tw_layout,
    data: *mut *mut c_void,
) -> tw_result {
    exported!({
        let descriptor = pointers::descriptor(dims, n_dims, dtype, layout)?;
        with(context, |_, worker| {
            give(data, worker.allocate_output(position, descriptor)?.bytes.as_mut_ptr().cast())
        })
    })
}

/// Copies an array to the output at a position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_context_set_output(
    context: tw_context,
    position: usize,
    array: *const tw_array,
) -> tw_result {
    exported!(with(context, |_, worker| worker.set_output(position, pointers::source(array)?)))
}

/// The device that the worker was started for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_context_device(context: tw_context, device: *mut tw_text) -> tw_result {
    exported!(with(context, |_, worker| give(device, tw_text::of(worker.device()))))
}
