use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::prelude::*;
use tensorwell::{Error, ErrorKind};

thread_local! {
    /// What ended this thread's wait.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
    /// By which another thread can end it.
    static IS_CALLED_OFF: RefCell<Option<Arc<AtomicBool>>> = const { RefCell::new(None) };
}

/// Runs `act`, whose waits end once the flag is set.
pub fn unless_called_off<R>(flag: &Arc<AtomicBool>, act: impl FnOnce() -> R) -> R {
    let _restore =
        scopeguard::guard(IS_CALLED_OFF.replace(Some(flag.clone())), |outer| IS_CALLED_OFF.set(outer));
    act()
}

/// Says whether a wait is to end: because one of Python's signal handlers raised, or it has been called off.
pub fn interrupted() -> bool {
    let raised = Python::try_attach(|py| {
        py.check_signals().err().or_else(|| {
            let is_called_off =
                IS_CALLED_OFF.with_borrow(|flag| flag.as_ref().is_some_and(|flag| flag.load(Relaxed)));
            let closed = || ErrorKind::InvalidArgument.error("another thread has closed or cancelled it");
            is_called_off.then(|| Failure::from(closed()).into())
        })
    });
    raised.flatten().map(|error| RAISED.set(Some(error))).is_some()
}

/// The exception that ended a wait, if one did.
pub fn interruption(kind: ErrorKind) -> Option<PyErr> {
    (kind == ErrorKind::Interrupted).then(|| RAISED.take()).flatten()
}

/// An instance of the exception class for the error's kind.
pub fn exception<'py>(py: Python<'py>, error: &Error) -> PyResult<Bound<'py, PyAny>> {
    py.import("tensorwell._errors")?.getattr(format!("{:?}", error.kind()))?.call1((error.to_string(),))
}

/// Either kind of error, so that `?` serves for both.
pub enum Failure {
    Store(Error),
    Python(PyErr),
}

impl Failure {
    /// Leads the store's error with a name, if there is one.
    pub fn about(self, name: &str) -> Self {
        match self {
            Self::Store(error) if !name.is_empty() => error.about(name).into(),
            other => other,
        }
    }
}

pub type Outcome<T> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Store(error)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Python(error) => error,
            Failure::Store(error) => interruption(error.kind()).unwrap_or_else(|| {
                Python::attach(|py| exception(py, &error).map_or_else(|cause| cause, Self::from_value))
            }),
        }
    }
}
