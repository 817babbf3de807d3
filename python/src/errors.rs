use std::cell::Cell;

use pyo3::prelude::*;
use tensorwell::{Error, ErrorKind};

thread_local! {
    /// What a signal handler raised during this thread's wait.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
}

/// Runs Python's signal handlers, and says whether one raised.
pub fn interrupted() -> bool {
    let raised = Python::try_attach(|py| py.check_signals().err()).flatten();
    raised.map(|error| RAISED.set(Some(error))).is_some()
}

/// What a signal handler raised, if that is what ended a wait.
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
