//! The one place where errors and panics become result codes.

use std::ffi::c_char;

use tensorwell::foreign::{catch_quietly, last_error, run_deferred, set_last_error, take_last_error};
use tensorwell::{Error, ErrorKind, Result};

use crate::constants::{TW_OK, tw_result};
use crate::types::{tw_dataset, tw_outcome};

/// Defines the body of an exported function, which may use `?` and follow the caller's pointers.
macro_rules! exported {
    ($body:expr) => {
        // SAFETY: the caller passes pointers that are NULL or valid, as the header demands.
        $crate::boundary::operation(|| unsafe { $body })
    };
}
pub(crate) use exported;

pub(crate) fn operation(call: impl FnOnce() -> Result<()>) -> tw_result {
    guard(|| {
        run_deferred();
        call()
    })
}

pub(crate) fn guard(call: impl FnOnce() -> Result<()>) -> tw_result {
    let outcome = catch_quietly(call).unwrap_or_else(|panic| Err(ErrorKind::Internal.error(panic)));
    outcome.map_or_else(|error| report(&error), |()| TW_OK)
}

/// Runs the caller's code, and turns its result code back into an error.
pub(crate) fn call_back(call: impl FnOnce() -> tw_result) -> Result<()> {
    take_last_error();
    let code = call();
    if code == TW_OK {
        return Ok(());
    }
    let kind = ErrorKind::ALL.into_iter().find(|&kind| kind as tw_result == code);
    let message = take_last_error()
        .filter(|said| !said.is_empty())
        .map_or_else(|| format!("the function returned {code}"), |said| said.to_string_lossy().into());
    Err(kind.unwrap_or(ErrorKind::WorkerFailed).error(message))
}

pub(crate) fn report(error: &Error) -> tw_result {
    set_last_error(&error.to_string());
    error.kind() as tw_result
}

/// The outcomes of a batch, from each item's version and handle.
pub(crate) fn outcomes(
    items: impl IntoIterator<Item = Result<(u64, tw_dataset)>>,
) -> impl Iterator<Item = tw_outcome> {
    let mut reported = false;
    items.into_iter().map(move |item| match item {
        Ok((version, dataset)) => tw_outcome { result: TW_OK, version, dataset },
        Err(error) => {
            let result = if std::mem::replace(&mut reported, true) {
                error.kind() as tw_result
            } else {
                report(&error)
            };
            tw_outcome { result, version: 0, dataset: 0 }
        }
    })
}

/// The message of this thread's last error, valid until its next one.
#[unsafe(no_mangle)]
pub extern "C" fn tw_last_error() -> *const c_char {
    last_error()
}
