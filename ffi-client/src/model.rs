//! Model files in the store.

use std::ffi::{c_char, c_void};
use std::sync::Mutex;

use tensorwell::{FunctionSettings, Result, duration_from_seconds, fail};

use crate::boundary::exported;
use crate::client::DEFAULTS;
use crate::constants::*;
use crate::handles::Object;
use crate::pointers::{self, NewHandle, give};
use crate::tensor::TensorHandle;
use crate::types::*;

/// What a function wants its calls to look like. 0 is each default.
#[repr(C)]
pub struct tw_function_settings {
    /// Join calls along the batch axis, up to this many rows.
    pub batch: i64,
    /// How many seconds a call may wait for others to join it.
    pub batch_delay: f64,
    /// The batch axis of callers' arrays, from the end if negative. It is the first of the function's.
    pub batch_axis: i32,
    /// Floats are cast to this on the way in, and to the caller's on the way out.
    pub dtype: tw_dtype,
}

pub(crate) fn settings_of(given: &tw_function_settings) -> Result<FunctionSettings> {
    let Ok(batch) = given.batch.try_into() else {
        fail!(InvalidArgument, "a batch cannot have {} rows", given.batch)
    };
    let (batch_delay, dtype) =
        (duration_from_seconds(given.batch_delay)?, pointers::dtype_or_none(given.dtype)?);
    Ok(FunctionSettings { batch, batch_delay, batch_axis: given.batch_axis, dtype })
}

/// Stores an ONNX, TorchScript or torch.export file for `tensorwell model` to serve as the function of that
/// name. `settings` may be NULL. The model keeps the options' attributes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_add_model(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    file: *const c_void,
    byte_size: usize,
    settings: *const tw_function_settings,
    options: *const tw_options,
    version: *mut u64,
) -> tw_result {
    exported!({
        let (name, file) =
            (pointers::name(name, name_length)?, pointers::slice(file.cast(), byte_size, "the file")?);
        let settings = settings.as_ref().map(settings_of).transpose()?.unwrap_or_default();
        give(version, pointers::client(client, options)?.add_model(name, file, &settings)?)
    })
}

/// A stored model's file, as a vector of bytes with the model's version and attributes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_get_model(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    options: *const tw_options,
    file: *mut tw_tensor,
) -> tw_result {
    exported!({
        let output = NewHandle::at(file)?;
        let model = pointers::client(client, options)?.get_model(pointers::name(name, name_length)?)?;
        output.set(Object::Tensor(Mutex::new(TensorHandle::only(Object::Dataset(model.file.into()))?)))
    })
}

/// The version of a stored model, which may come within the wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_model_version(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    options: *const tw_options,
    version: *mut u64,
) -> tw_result {
    exported!(give(
        version,
        pointers::client(client, options)?.model_version(pointers::name(name, name_length)?)?
    ))
}

/// Deletes a stored model. One that is not there is no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_delete_model(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    existed: *mut bool,
) -> tw_result {
    exported!(give(
        existed,
        pointers::client(client, DEFAULTS)?.delete_model(pointers::name(name, name_length)?)?
    ))
}
