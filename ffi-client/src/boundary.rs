//! The one place where errors and panics become result codes.

use std::cell::RefCell;
use std::ffi::{CString, c_char};

use tensorwell::{Error, ErrorKind, Result};

use crate::constants::{TW_OK, tw_result};
use crate::types::{tw_dataset, tw_outcome};

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Defines the body of an exported function, which may use `?` and follow the caller's pointers.
macro_rules! exported {
    ($body:expr) => {
        // SAFETY: the caller passes pointers that are NULL or valid, as the header demands.
        $crate::boundary::guard(|| unsafe { $body })
    };
}
pub(crate) use exported;

pub(crate) fn guard(call: impl FnOnce() -> Result<()>) -> tw_result {
    let outcome =
        tensorwell::catch_quietly(call).unwrap_or_else(|panic| Err(ErrorKind::Internal.error(panic)));
    outcome.map_or_else(|error| report(&error), |()| TW_OK)
}

/// Runs the caller's code, and turns its result code back into an error.
pub(crate) fn call_back(call: impl FnOnce() -> tw_result) -> Result<()> {
    LAST_ERROR.take();
    let code = call();
    if code == TW_OK {
        return Ok(());
    }
    let (kind, said) =
        (ErrorKind::ALL.into_iter().find(|&kind| kind as tw_result == code), LAST_ERROR.take());
    let message =
        if said.is_empty() { format!("the function returned {code}") } else { said.to_string_lossy().into() };
    Err(kind.unwrap_or(ErrorKind::WorkerFailed).error(message))
}

pub(crate) fn report(error: &Error) -> tw_result {
    let message = CString::new(error.to_string().replace('\0', "\\0")).unwrap_or_default();
    // It is gone in a destructor that runs as the thread exits.
    let _ = LAST_ERROR.try_with(|last| last.replace(message));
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
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
