//! SmartRedis's classes, whose arguments are checked as they cross.

mod client;
mod dataset;
mod models;
mod options;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use tensorwell::{ArrayRef, DType};
use tensorwell_smartredis::{Code, Error};

use crate::arrays::{self, Array};
use crate::errors::{self, interruption};

#[pymodule(submodule)]
pub mod smartredis {
    #[pymodule_export]
    use super::{client::Client, dataset::Dataset, options::ConfigOptions, options::write_log};
}

/// Any error, so that `?` serves for all.
pub struct Failure(PyErr);

type Outcome<T> = Result<T, Failure>;

fn raised(class: &str, message: String) -> PyErr {
    Python::attach(|py| {
        let module = py.import("tensorwell.smartredis.error");
        module
            .and_then(|module| module.call_method1(class, (message,)))
            .map_or_else(|cause| cause, PyErr::from_value)
    })
}

impl From<Error> for Failure {
    fn from(Error { code, message, kind }: Error) -> Self {
        Self(kind.and_then(interruption).unwrap_or_else(|| match code {
            Code::Parameter => PyValueError::new_err(message),
            Code::Type => PyTypeError::new_err(message),
            code => raised(&format!("Redis{code:?}Error"), message),
        }))
    }
}

impl From<tensorwell::Error> for Failure {
    fn from(error: tensorwell::Error) -> Self {
        Error::from(error).into()
    }
}

impl From<errors::Failure> for Failure {
    fn from(failure: errors::Failure) -> Self {
        match failure {
            errors::Failure::Store(error) => error.into(),
            errors::Failure::Python(error) => Self(error),
        }
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

/// An array of a dtype that SmartRedis's other languages can read.
fn source<'a>(array: &'a Array<'_>) -> Outcome<ArrayRef<'a>> {
    use DType::*;
    let is_known =
        |it: &ArrayRef<'_>| matches!(it.descriptor().dtype(), F64 | F32 | I8 | I16 | I32 | I64 | U8 | U16);
    match arrays::source(array).ok().filter(is_known) {
        Some(source) => Ok(source),
        None => {
            tensorwell_smartredis::refuse!(Type, "SmartRedis has no tensors of {}", array.getattr("dtype")?)
        }
    }
}
