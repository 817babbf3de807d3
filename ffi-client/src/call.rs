//! Calling functions.

use std::ffi::c_char;
use std::sync::Mutex;

use smallvec::SmallVec;
use tensorwell::blocking::PendingCall;
use tensorwell::{FunctionInfo, NewTensor, Result};

use crate::boundary::exported;
use crate::client::DEFAULTS;
use crate::constants::*;
use crate::handles::{Object, lock, not_a, object, tw_free, used_up};
use crate::pointers::{self, NewHandle, give};
use crate::types::*;

/// A call that has been submitted. Freeing it cancels it.
pub type tw_pending = tw_handle;

/// The state of a function.
#[repr(C)]
pub struct tw_function_info {
    /// The one that calls get unless they pin another, or 0 if there is no worker.
    pub version: u64,
    pub workers: u64,
    /// Calls that no worker has yet.
    pub queued: u64,
    pub answered: u64,
    /// How often a worker was given a call or a batch.
    pub batches: u64,
}

fn handle_of(pending: PendingCall) -> Object {
    Object::Pending(Box::new(Mutex::new(Some(pending))))
}

/// Takes a call from all its handles, and frees this one.
fn take(handle: tw_pending) -> Result<PendingCall> {
    let Object::Pending(pending) = &*object(handle)? else { return Err(not_a("a pending call")) };
    tw_free(handle);
    lock(pending).take().ok_or_else(used_up)
}

unsafe fn submit(
    client: tw_client,
    function: &str,
    inputs: *const tw_array,
    n_inputs: usize,
    options: *const tw_options,
) -> Result<PendingCall> {
    // SAFETY: passed on.
    unsafe {
        let input = |array: &tw_array| Ok(NewTensor::new("", pointers::source(array)?));
        let inputs = pointers::slice(inputs, n_inputs, "inputs")?
            .iter()
            .map(input)
            .collect::<Result<SmallVec<_, 1>>>()?;
        pointers::client(client, options)?.submit(function, &inputs)
    }
}

unsafe fn wait(
    pending: impl FnOnce() -> Result<PendingCall>,
    outputs: *const tw_array,
    n_outputs: usize,
    version: *mut u64,
) -> Result<()> {
    // SAFETY: passed on.
    unsafe {
        let outputs =
            pointers::slice(outputs, n_outputs, "outputs")?.iter().map(|array| pointers::target(array));
        let mut outputs = outputs.collect::<Result<SmallVec<_, 1>>>()?;
        give(version, pending()?.wait_into(&mut outputs)?.version)
    }
}

/// Runs a function, copies its outputs into arrays of their dtypes and shapes, and gives the version of its
/// model. The options' `wait`, `pin` and `attributes` hold.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_call(
    client: tw_client,
    function: *const c_char,
    function_length: usize,
    inputs: *const tw_array,
    n_inputs: usize,
    outputs: *const tw_array,
    n_outputs: usize,
    options: *const tw_options,
    version: *mut u64,
) -> tw_result {
    exported!({
        let function = pointers::name(function, function_length)?;
        wait(|| submit(client, function, inputs, n_inputs, options), outputs, n_outputs, version)
    })
}

/// Starts a call. The inputs are free again when it returns, and the deadline counts from now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_submit(
    client: tw_client,
    function: *const c_char,
    function_length: usize,
    inputs: *const tw_array,
    n_inputs: usize,
    options: *const tw_options,
    pending: *mut tw_pending,
) -> tw_result {
    exported!({
        let (output, function) = (NewHandle::at(pending)?, pointers::name(function, function_length)?);
        output.set(handle_of(submit(client, function, inputs, n_inputs, options)?))
    })
}

/// Starts a call with the tensors, in order, and the attributes of a dataset, which that uses up. Tensors named
/// "GROUP/..." make a group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_submit_dataset(
    client: tw_client,
    function: *const c_char,
    function_length: usize,
    inputs: tw_dataset,
    options: *const tw_options,
    pending: *mut tw_pending,
) -> tw_result {
    exported!({
        let (output, function) = (NewHandle::at(pending)?, pointers::name(function, function_length)?);
        let client = pointers::client(client, options)?;
        output.set(handle_of(crate::dataset::finish(inputs)?.submit(&client, function)?))
    })
}

/// Starts a call of stored tensors. If there are names for its outputs, the wait stores them, and gives none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_submit_stored(
    client: tw_client,
    function: *const c_char,
    function_length: usize,
    inputs: *const tw_text,
    n_inputs: usize,
    outputs: *const tw_text,
    n_outputs: usize,
    options: *const tw_options,
    pending: *mut tw_pending,
) -> tw_result {
    exported!({
        let (output, function) = (NewHandle::at(pending)?, pointers::name(function, function_length)?);
        let (inputs, outputs) = (pointers::names(inputs, n_inputs)?, pointers::names(outputs, n_outputs)?);
        output.set(handle_of(pointers::client(client, options)?.submit_stored(
            function,
            &[],
            &inputs,
            &outputs,
        )?))
    })
}

/// Waits for a call's outputs, as `tw_call` does, and frees its handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_wait(
    pending: tw_pending,
    outputs: *const tw_array,
    n_outputs: usize,
    version: *mut u64,
) -> tw_result {
    exported!(wait(|| take(pending), outputs, n_outputs, version))
}

/// The same for outputs of any shape: a dataset whose tensors are "0", "1" and so on, with the model's version.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_wait_dataset(pending: tw_pending, outputs: *mut tw_dataset) -> tw_result {
    exported!(NewHandle::at(outputs)?.set(Object::Dataset(take(pending)?.wait()?)))
}

/// The current version, the workers and the queue of a function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_describe_function(
    client: tw_client,
    function: *const c_char,
    function_length: usize,
    info: *mut tw_function_info,
) -> tw_result {
    exported!({
        let FunctionInfo { version, workers, queued, answered, batches, .. } =
            pointers::client(client, DEFAULTS)?
                .describe_function(pointers::name(function, function_length)?)?;
        give(info, tw_function_info { version, workers, queued, answered, batches })
    })
}

/// Has a function's workers return after what they are working on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_stop_workers(
    client: tw_client,
    function: *const c_char,
    function_length: usize,
) -> tw_result {
    exported!(
        pointers::client(client, DEFAULTS)?.stop_workers(pointers::name(function, function_length)?, None)
    )
}
