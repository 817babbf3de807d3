use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use tensorwell::fail;

use crate::errors::Outcome;

/// Something that one thread at a time uses, without the GIL, until it is closed.
pub struct Closable<T>(Mutex<Option<T>>);

impl<T: Send> Closable<T> {
    pub fn new(open: T) -> Self {
        Self(Mutex::new(Some(open)))
    }

    pub fn with<R: Send>(
        &self,
        py: Python<'_>,
        act: impl FnOnce(&mut T) -> tensorwell::Result<R> + Send,
    ) -> Outcome<R> {
        Ok(py.detach(|| match self.0.lock().unwrap_or_else(PoisonError::into_inner).as_mut() {
            Some(open) => act(open),
            None => fail!(InvalidArgument, "it has been closed"),
        })?)
    }

    pub fn take(&self, py: Python<'_>) -> Option<T> {
        py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).take())
    }

    /// Does nothing the second time.
    pub fn close(&self, py: Python<'_>, act: impl FnOnce(T) -> tensorwell::Result<()> + Send) -> Outcome<()> {
        Ok(py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), act))?)
    }
}
