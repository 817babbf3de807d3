use std::collections::BTreeMap;
use std::time::Duration;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use tensorwell::{
    Access, ErrorKind, FunctionInfo, FunctionSettings, Options, Result, WorkerOptions, blocking,
    duration_from_seconds, fail,
};

use crate::arrays::{self, Array, NumpyDType, dtype_of, numpy_dtype};
use crate::attributes::{self, Crossing};
use crate::client::Client;
use crate::closable::Closable;
use crate::errors::Outcome;
use crate::read::{COPY_UP_TO_BYTES, Found, copied, viewed};
use crate::stream::wait_of;
use crate::write::{Given, descriptor, new_tensors};

/// The fields of `FunctionSettings`, in order.
type Settings<'py> = (u64, f64, i32, Option<NumpyDType<'py>>);

fn settings_of((batch, delay, batch_axis, dtype): Settings<'_>) -> Outcome<FunctionSettings> {
    let (batch_delay, dtype) = (duration_from_seconds(delay)?, dtype.as_ref().map(dtype_of).transpose()?);
    Ok(FunctionSettings { batch, batch_delay, batch_axis, dtype })
}

#[pymethods]
impl Client {
    fn submit(
        &self,
        py: Python<'_>,
        function: &str,
        inputs: Vec<Given<'_>>,
        attrs: Vec<Crossing<'_>>,
        stored_inputs: Vec<String>,
        stored_outputs: Vec<String>,
        wait: Option<f64>,
        pin: i64,
    ) -> Outcome<PendingCall> {
        let Ok(pin) = u64::try_from(pin) else { fail!(InvalidArgument, "a version cannot be negative") };
        let client = self.0.with(Options {
            wait: wait_of(wait)?,
            pin,
            attributes: attributes::from_python(attrs)?,
            ..Options::default()
        });
        let inputs = new_tensors(&inputs)?;
        Ok(PendingCall(Closable::new(
            py.detach(|| client.submit_stored(function, &inputs, &stored_inputs, &stored_outputs))?,
        )))
    }

    fn worker(
        &self,
        py: Python<'_>,
        function: &str,
        version: u64,
        settings: Settings<'_>,
    ) -> Outcome<Worker> {
        let options = WorkerOptions { version, settings: settings_of(settings)?, ..WorkerOptions::default() };
        Ok(Worker(Closable::new(py.detach(|| self.0.worker(function, &options))?)))
    }

    fn describe_function<'py>(&self, py: Python<'py>, name: &str) -> Outcome<Bound<'py, PyAny>> {
        let FunctionInfo { version, versions, workers, queued, answered, batches } =
            py.detach(|| self.0.describe_function(name))?;
        Ok((version, versions, workers, queued, answered, batches).into_bound_py_any(py)?)
    }

    fn stop_workers(&self, py: Python<'_>, name: &str, through_version: Option<u64>) -> Outcome<()> {
        Ok(py.detach(|| self.0.stop_workers(name, through_version))?)
    }

    fn function_names(&self, py: Python<'_>) -> Outcome<Vec<String>> {
        Ok(py.detach(|| self.0.function_names())?)
    }

    fn add_model(&self, py: Python<'_>, name: &str, file: &[u8], settings: Settings<'_>) -> Outcome<u64> {
        let settings = settings_of(settings)?;
        Ok(py.detach(|| self.0.add_model(name, file, &settings))?)
    }

    /// `(file, version, attributes, settings)`.
    fn get_model<'py>(&self, py: Python<'py>, name: &str) -> Outcome<Bound<'py, PyAny>> {
        let model = py.detach(|| self.0.get_model(name))?;
        let (file, FunctionSettings { batch, batch_delay, batch_axis, dtype }) =
            (&model.file, model.settings);
        let settings = (
            batch,
            batch_delay.as_secs_f64(),
            batch_axis,
            dtype.map(|dtype| numpy_dtype(py, dtype)).transpose()?,
        );
        let attributes = attributes::to_python(py, file.attributes())?;
        Ok((PyBytes::new(py, file.as_bytes()), file.version(), attributes, settings).into_bound_py_any(py)?)
    }

    fn delete_model(&self, py: Python<'_>, name: &str) -> Outcome<bool> {
        Ok(py.detach(|| self.0.delete_model(name))?)
    }

    fn models(&self, py: Python<'_>) -> Outcome<BTreeMap<String, u64>> {
        Ok(py.detach(|| self.0.watch_models(&BTreeMap::new()))?)
    }
}

#[pyclass(frozen, module = "tensorwell._native")]
pub struct PendingCall(Closable<blocking::PendingCall>);

impl PendingCall {
    fn finish<R: Send>(
        &self,
        py: Python<'_>,
        wait: impl FnOnce(blocking::PendingCall) -> Result<R> + Send,
    ) -> Outcome<R> {
        self.0
            .spend(py, wait)?
            .map_or_else(|| fail!(InvalidArgument, "the call has been waited for or cancelled"), Ok)
    }
}

#[pymethods]
impl PendingCall {
    fn wait<'py>(&self, py: Python<'py>) -> Outcome<Vec<Found<'py>>> {
        copied(py, self.finish(py, |pending| pending.fetch(Access::Get))?)
    }

    /// The version and the attributes of the answer.
    fn wait_into<'py>(&self, py: Python<'py>, out: Vec<Array<'py>>) -> Outcome<(u64, Vec<Crossing<'py>>)> {
        let mut targets = out.iter().map(arrays::target).collect::<Outcome<Vec<_>>>()?;
        let answer = self.finish(py, |pending| pending.wait_into(&mut targets))?;
        Ok((answer.version, attributes::to_python(py, &answer.attributes)?))
    }

    fn cancel(&self, py: Python<'_>) -> Outcome<()> {
        self.0.call_off().close(py, |_| Ok(()))
    }
}

#[pyclass(frozen, module = "tensorwell._native")]
pub struct Worker(Closable<blocking::Worker>);

#[pymethods]
impl Worker {
    fn next<'py>(&self, py: Python<'py>, wait: Option<f64>) -> Outcome<Option<Found<'py>>> {
        let wait = wait_of(wait)?.unwrap_or(Duration::MAX);
        let call = self.0.with(py, |worker| worker.next_within(wait))?;
        call.map(|call| viewed(py, call.inputs, COPY_UP_TO_BYTES, false)).transpose()
    }

    fn allocate<'py>(
        &self,
        py: Python<'py>,
        position: usize,
        shape: Vec<i64>,
        dtype: NumpyDType<'py>,
        order: &str,
    ) -> Outcome<Array<'py>> {
        let descriptor = descriptor(&shape, &dtype, order)?;
        let kept = self.0.with(py, |worker| {
            let (room, keeper) = worker.allocate_lasting(position, descriptor.clone())?;
            Ok(arrays::Kept::new(room, keeper))
        })?;
        Ok(kept.into_array(py, &descriptor)?)
    }

    fn reply(&self, py: Python<'_>, outputs: Vec<(usize, Array<'_>)>) -> Outcome<()> {
        let outputs = outputs
            .iter()
            .map(|(position, array)| Ok((*position, arrays::source(array)?)))
            .collect::<Outcome<Vec<_>>>()?;
        self.0.with(py, |worker| worker.reply(&outputs))
    }

    /// `kind` names the class of the exception, if the caller is to see that.
    fn fail(&self, py: Python<'_>, message: &str, kind: Option<&str>) -> Outcome<()> {
        let kind = ErrorKind::ALL.into_iter().find(|known| kind == Some(&format!("{known:?}")));
        let error = kind.unwrap_or(ErrorKind::WorkerFailed).error(message);
        self.0.with(py, |worker| worker.fail(&error))
    }

    fn close(&self, py: Python<'_>) -> Outcome<()> {
        self.0.close(py, |_| Ok(()))
    }
}
