use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBool, PyEllipsis, PySlice, PyTuple};
use tensorwell::{
    Carrier, Config, Conversion, Options, Slice, Snapshot, Stats, Token, blocking, duration_from_seconds,
    fail,
};

use crate::arrays::{Array, NumpyDType, dtype_of, layout_of, scalar_of};
use crate::attributes::{self, Crossing};
use crate::errors::{Outcome, interrupted};

/// A blocking client, with the options of one call.
#[pyclass(frozen, module = "tensorwell._native")]
pub struct Client(pub blocking::Client);

fn slice_of(item: &Bound<'_, PyAny>) -> Outcome<Slice> {
    if item.is(PyEllipsis::get(item.py())) {
        return Ok(Slice::Ellipsis);
    }
    let part = |name| item.getattr(name)?.extract::<Option<i64>>();
    let slice = match item.is_instance_of::<PySlice>() {
        true => (|| {
            Ok(Slice::Range { start: part("start")?, stop: part("stop")?, step: part("step")?.unwrap_or(1) })
        })(),
        false => item.extract().map(Slice::Index),
    };
    match slice {
        Ok(slice) if !item.is_instance_of::<PyBool>() => Ok(slice),
        _ => fail!(
            InvalidArgument,
            "a selection is made of integers, slices and one ellipsis, not {}",
            item.repr()?
        ),
    }
}

#[pymethods]
impl Client {
    /// Connects at its first call. What is None comes from the environment.
    #[new]
    fn new(
        address: Option<&str>,
        token: Option<String>,
        token_file: Option<PathBuf>,
        transport: Option<&str>,
        prefix: Option<String>,
        timeout: Option<f64>,
        copy_threads: Option<usize>,
        scope: Option<&str>,
    ) -> Outcome<Self> {
        let defaults = Config::from_env(address)?;
        let config = Config {
            token: token.map(Token::Given).or(token_file.map(Token::File)).unwrap_or(defaults.token),
            transport: transport.map_or(Ok(defaults.transport), Carrier::parse_choice)?,
            prefix: prefix.unwrap_or(defaults.prefix),
            connect_timeout: timeout.map_or(Ok(defaults.connect_timeout), duration_from_seconds)?,
            copy_threads: copy_threads.unwrap_or(defaults.copy_threads),
            scope: scope.map_or(Ok(defaults.scope), str::parse)?,
            ..defaults
        };
        Ok(Self(blocking::Client::lazy(config, Some(interrupted))))
    }

    #[getter]
    fn address(&self) -> String {
        self.0.config().address.to_string()
    }

    #[getter]
    fn prefix(&self) -> &str {
        self.0.prefix()
    }

    #[getter]
    fn token_file(&self) -> Option<&PathBuf> {
        match &self.0.config().token {
            Token::Given(_) => None,
            Token::File(path) | Token::Default(path) => Some(path),
        }
    }

    fn with_prefix(&self, prefix: &str) -> Self {
        Self(self.0.with_prefix(prefix))
    }

    fn for_reads(
        &self,
        wait: f64,
        newer_than: u64,
        select: Option<Bound<'_, PyAny>>,
        dtype: Option<NumpyDType<'_>>,
        order: Option<&str>,
        tensors: Option<Vec<String>>,
        join: Option<i32>,
        fill: Option<Array<'_>>,
    ) -> Outcome<Self> {
        let select = match &select {
            None => Vec::new(),
            Some(select) => match select.cast::<PyTuple>() {
                Ok(items) => items.iter().map(|item| slice_of(&item)).collect::<Outcome<_>>()?,
                Err(_) => vec![slice_of(select)?],
            },
        };
        if tensors.as_ref().is_some_and(Vec::is_empty) {
            fail!(InvalidArgument, "tensors= names no tensor; describe() reads attributes alone");
        }
        // A step starts from the options of its reader.
        let usual = self.0.options();
        let select = if select.is_empty() { usual.conversion.select.clone() } else { select };
        Ok(Self(self.0.with(Options {
            wait: Some(duration_from_seconds(wait)?),
            newer_than,
            conversion: Conversion {
                select,
                dtype: dtype.as_ref().map(dtype_of).transpose()?.or(usual.conversion.dtype),
            },
            layout: order.map(layout_of).transpose()?,
            tensors: tensors.unwrap_or_default(),
            join: join.or(usual.join),
            fill: fill.as_ref().map(scalar_of).transpose()?.or(usual.fill),
            ..Options::default()
        })))
    }

    fn for_adds(
        &self,
        wait: f64,
        ttl: Option<f64>,
        if_version: Option<u64>,
        attrs: Vec<Crossing<'_>>,
    ) -> Outcome<Self> {
        Ok(Self(self.0.with(Options {
            wait: Some(duration_from_seconds(wait)?),
            ttl: ttl.map(duration_from_seconds).transpose()?,
            if_version,
            attributes: attributes::from_python(attrs)?,
            ..Options::default()
        })))
    }

    fn carrier(&self, py: Python<'_>) -> Outcome<&'static str> {
        Ok(py.detach(|| self.0.carrier())?.name())
    }

    fn close(&self) {
        self.0.close();
    }

    fn exists(&self, py: Python<'_>, name: &str) -> Outcome<bool> {
        Ok(py.detach(|| self.0.exists(name))?)
    }

    fn names(&self, py: Python<'_>, prefix: &str) -> Outcome<Vec<String>> {
        Ok(py.detach(|| self.0.names(prefix))?)
    }

    fn delete_many(&self, py: Python<'_>, names: Vec<PyBackedStr>) -> Outcome<Vec<bool>> {
        Ok(py.detach(|| self.0.delete_many(&names))?)
    }

    fn delete_prefix(&self, py: Python<'_>, prefix: &str) -> Outcome<u64> {
        Ok(py.detach(|| self.0.delete_prefix(prefix))?)
    }

    fn rename(&self, py: Python<'_>, source: &str, target: &str) -> Outcome<u64> {
        Ok(py.detach(|| self.0.rename(source, target))?)
    }

    fn copy(&self, py: Python<'_>, source: &str, target: &str) -> Outcome<u64> {
        Ok(py.detach(|| self.0.copy(source, target))?)
    }

    fn append(&self, py: Python<'_>, name: &str, items: Vec<PyBackedStr>) -> Outcome<u64> {
        Ok(py.detach(|| self.0.append(name, &items))?)
    }

    fn get_list(&self, py: Python<'_>, name: &str, at_least: u64) -> Outcome<Vec<String>> {
        Ok(py.detach(|| self.0.get_list(name, at_least))?)
    }

    fn snapshot(&self, py: Python<'_>) -> Outcome<[u64; 3]> {
        let Snapshot { entries, streams, bytes } = py.detach(|| self.0.snapshot())?;
        Ok([entries, streams, bytes])
    }

    fn stats(&self, py: Python<'_>) -> Outcome<[u64; 9]> {
        let stats = py.detach(|| self.0.stats())?;
        let Stats { entries, used_bytes, resident_bytes, limit_bytes, connections, waiting, .. } = stats;
        let Stats { operations, received_bytes: received, sent_bytes: sent, .. } = stats;
        Ok([
            entries,
            used_bytes,
            resident_bytes,
            limit_bytes,
            connections,
            waiting,
            operations,
            received,
            sent,
        ])
    }
}
