use std::sync::{Arc, Mutex, PoisonError};

use pyo3::prelude::*;
use tensorwell::{Access, Layout};
use tensorwell_smartredis::{self as layer, DataSet, Kind, Poll, Result};

use super::dataset::Dataset;
use super::options::ConfigOptions;
use super::{Outcome, raised, source};
use crate::arrays::{self, Array};
use crate::errors::{interrupted, interruption};

/// The lock is never held without the GIL.
#[pyclass(frozen, subclass, module = "tensorwell.smartredis")]
pub struct Client(Mutex<Option<Arc<layer::Client>>>);

/// As an instance of the package's own subclass.
fn public(py: Python<'_>, dataset: DataSet) -> Outcome<Bound<'_, PyAny>> {
    let public = py.import("tensorwell.smartredis")?.call_method1("Dataset", ("",))?;
    public.cast::<Dataset>().map_err(PyErr::from)?.borrow_mut().0 = dataset;
    Ok(public)
}

impl Client {
    fn change<T>(&self, change: impl FnOnce(&mut layer::Client) -> Result<T>) -> Outcome<T> {
        self.with(|client| change(Arc::make_mut(client)))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Arc<layer::Client>) -> Result<T>) -> Outcome<T> {
        match &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            Some(client) => Ok(work(client)?),
            None => layer::refuse!(Runtime, "Client.__init__ has not been called"),
        }
    }

    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&layer::Client) -> Result<T> + Send,
    ) -> Outcome<T> {
        let client = self.with(|client| Ok(client.clone()))?;
        Ok(py.detach(|| work(&client))?)
    }

    fn use_prefix(&self, kind: Kind, is_used: bool) -> Outcome<()> {
        self.change(|client| {
            client.use_prefix(kind, is_used);
            Ok(())
        })
    }
}

#[pymethods]
impl Client {
    /// The arguments are for the subclass's `__init__`.
    #[new]
    #[pyo3(signature = (*_arguments, **_named))]
    fn new(_arguments: Bound<'_, PyAny>, _named: Option<Bound<'_, PyAny>>) -> Self {
        Self(Mutex::new(None))
    }

    fn _connect(
        &self,
        py: Python<'_>,
        config_options: Bound<'_, ConfigOptions>,
        logger_name: &str,
    ) -> PyResult<()> {
        let options = config_options.borrow_mut().options()?.clone();
        let client = py.detach(|| layer::Client::connect(&options, logger_name, Some(interrupted))).map_err(
            |error| {
                error
                    .kind
                    .and_then(interruption)
                    .unwrap_or_else(|| raised("RedisConnectionError", error.message))
            },
        )?;
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(client));
        Ok(())
    }

    fn _administer(&self, call: &str) -> Outcome<()> {
        Err(layer::no_administration(call).into())
    }

    fn __str__(&self) -> Outcome<String> {
        self.with(|client| Ok(client.to_string()))
    }

    fn put_tensor(&self, py: Python<'_>, name: &str, data: Array<'_>) -> Outcome<()> {
        let array = source(&data)?;
        self.run(py, |client| client.put_tensor(name, array))
    }

    fn get_tensor<'py>(&self, py: Python<'py>, name: &str) -> Outcome<Array<'py>> {
        let incoming = self.run(py, |client| client.fetch_tensor(name, Access::Get, Layout::RowMajor))?;
        let array = arrays::empty(py, &incoming.target_for(&incoming.entry()?.single()?.descriptor))?;
        let target = arrays::target(&array)?;
        py.detach(|| incoming.read_one_into(target))?;
        Ok(array)
    }

    fn put_dataset(&self, py: Python<'_>, dataset: PyRef<'_, Dataset>) -> Outcome<()> {
        let dataset = &dataset.0;
        self.run(py, |client| client.put_dataset(dataset))
    }

    fn get_dataset<'py>(&self, py: Python<'py>, name: &str) -> Outcome<Bound<'py, PyAny>> {
        public(py, self.run(py, |client| client.get_dataset(name))?)
    }

    fn delete_tensor(&self, py: Python<'_>, name: &str) -> Outcome<()> {
        self.run(py, |client| client.delete_tensor(name))
    }

    fn copy_tensor(&self, py: Python<'_>, src_name: &str, dest_name: &str) -> Outcome<()> {
        self.run(py, |client| client.copy_tensor(src_name, dest_name))
    }

    fn rename_tensor(&self, py: Python<'_>, old_name: &str, new_name: &str) -> Outcome<()> {
        self.run(py, |client| client.rename_tensor(old_name, new_name))
    }

    fn delete_dataset(&self, py: Python<'_>, name: &str) -> Outcome<()> {
        self.run(py, |client| client.delete_dataset(name))
    }

    fn copy_dataset(&self, py: Python<'_>, src_name: &str, dest_name: &str) -> Outcome<()> {
        self.run(py, |client| client.copy_dataset(src_name, dest_name))
    }

    fn rename_dataset(&self, py: Python<'_>, old_name: &str, new_name: &str) -> Outcome<()> {
        self.run(py, |client| client.rename_dataset(old_name, new_name))
    }

    fn delete_list(&self, py: Python<'_>, list_name: &str) -> Outcome<()> {
        self.run(py, |client| client.delete_list(list_name))
    }

    fn copy_list(&self, py: Python<'_>, src_name: &str, dest_name: &str) -> Outcome<()> {
        self.run(py, |client| client.copy_list(src_name, dest_name))
    }

    fn rename_list(&self, py: Python<'_>, src_name: &str, dest_name: &str) -> Outcome<()> {
        self.run(py, |client| client.rename_list(src_name, dest_name))
    }

    fn key_exists(&self, py: Python<'_>, key: &str) -> Outcome<bool> {
        self.run(py, |client| client.poll_key(key, Poll::ONCE))
    }

    fn poll_key(&self, py: Python<'_>, key: &str, poll_frequency_ms: i32, num_tries: i32) -> Outcome<bool> {
        self.run(py, |client| client.poll_key(key, Poll::new(poll_frequency_ms, num_tries)))
    }

    fn tensor_exists(&self, py: Python<'_>, name: &str) -> Outcome<bool> {
        self.run(py, |client| client.poll(Kind::Tensor, name, Poll::ONCE))
    }

    fn poll_tensor(
        &self,
        py: Python<'_>,
        name: &str,
        poll_frequency_ms: i32,
        num_tries: i32,
    ) -> Outcome<bool> {
        self.run(py, |client| client.poll(Kind::Tensor, name, Poll::new(poll_frequency_ms, num_tries)))
    }

    fn dataset_exists(&self, py: Python<'_>, name: &str) -> Outcome<bool> {
        self.run(py, |client| client.poll(Kind::Dataset, name, Poll::ONCE))
    }

    fn poll_dataset(
        &self,
        py: Python<'_>,
        name: &str,
        poll_frequency_ms: i32,
        num_tries: i32,
    ) -> Outcome<bool> {
        self.run(py, |client| client.poll(Kind::Dataset, name, Poll::new(poll_frequency_ms, num_tries)))
    }

    fn model_exists(&self, py: Python<'_>, name: &str) -> Outcome<bool> {
        self.run(py, |client| client.poll(Kind::Model, name, Poll::ONCE))
    }

    fn poll_model(
        &self,
        py: Python<'_>,
        name: &str,
        poll_frequency_ms: i32,
        num_tries: i32,
    ) -> Outcome<bool> {
        self.run(py, |client| client.poll(Kind::Model, name, Poll::new(poll_frequency_ms, num_tries)))
    }

    fn set_data_source(&self, source_id: &str) -> Outcome<()> {
        self.change(|client| client.set_data_source(source_id))
    }

    fn use_tensor_ensemble_prefix(&self, use_prefix: bool) -> Outcome<()> {
        self.use_prefix(Kind::Tensor, use_prefix)
    }

    fn use_dataset_ensemble_prefix(&self, use_prefix: bool) -> Outcome<()> {
        self.use_prefix(Kind::Dataset, use_prefix)
    }

    fn use_model_ensemble_prefix(&self, use_prefix: bool) -> Outcome<()> {
        self.use_prefix(Kind::Model, use_prefix)
    }

    fn use_list_ensemble_prefix(&self, use_prefix: bool) -> Outcome<()> {
        self.use_prefix(Kind::List, use_prefix)
    }

    fn append_to_list(&self, py: Python<'_>, list_name: &str, dataset: PyRef<'_, Dataset>) -> Outcome<()> {
        let dataset = &dataset.0;
        self.run(py, |client| client.append_to_list(list_name, dataset))
    }

    fn get_list_length(&self, py: Python<'_>, list_name: &str) -> Outcome<i32> {
        self.run(py, |client| client.list_length(list_name))
    }

    fn poll_list_length(
        &self,
        py: Python<'_>,
        name: &str,
        list_length: i32,
        poll_frequency_ms: i32,
        num_tries: i32,
    ) -> Outcome<bool> {
        let poll = Poll::new(poll_frequency_ms, num_tries);
        self.run(py, |client| client.poll_list(name, list_length, |length| length..=length, poll))
    }

    fn poll_list_length_gte(
        &self,
        py: Python<'_>,
        name: &str,
        list_length: i32,
        poll_frequency_ms: i32,
        num_tries: i32,
    ) -> Outcome<bool> {
        let poll = Poll::new(poll_frequency_ms, num_tries);
        self.run(py, |client| client.poll_list(name, list_length, |length| length..=u64::MAX, poll))
    }

    fn poll_list_length_lte(
        &self,
        py: Python<'_>,
        name: &str,
        list_length: i32,
        poll_frequency_ms: i32,
        num_tries: i32,
    ) -> Outcome<bool> {
        let poll = Poll::new(poll_frequency_ms, num_tries);
        self.run(py, |client| client.poll_list(name, list_length, |length| 0..=length, poll))
    }

    fn get_datasets_from_list<'py>(
        &self,
        py: Python<'py>,
        list_name: &str,
    ) -> Outcome<Vec<Bound<'py, PyAny>>> {
        self.get_dataset_list_range(py, list_name, 0, -1)
    }

    fn get_dataset_list_range<'py>(
        &self,
        py: Python<'py>,
        list_name: &str,
        start_index: i32,
        end_index: i32,
    ) -> Outcome<Vec<Bound<'py, PyAny>>> {
        let found = self.run(py, |client| client.list_range(list_name, start_index, end_index))?;
        found.into_iter().map(|dataset| public(py, dataset)).collect()
    }

    fn flush_db(&self, py: Python<'_>, addresses: Vec<String>) -> Outcome<()> {
        self.run(py, |client| addresses.iter().try_for_each(|address| client.flush(address)))
    }
}
