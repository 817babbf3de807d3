use std::path::{Path, PathBuf};

use pyo3::exceptions::PyFileNotFoundError;
use pyo3::prelude::*;
use tensorwell_smartredis::{ModelOptions, Placing, read_file, refuse};

use super::Outcome;
use super::client::Client;

#[derive(FromPyObject)]
enum Names {
    One(String),
    Many(Vec<String>),
}

fn listed(names: Option<Names>) -> Vec<String> {
    match names {
        None => Vec::new(),
        Some(Names::One(name)) => vec![name],
        Some(Names::Many(names)) => names,
    }
}

fn device_of(given: &str) -> Outcome<String> {
    match given.to_uppercase() {
        device if device.starts_with("CPU") => Ok("CPU".into()),
        device if device.starts_with("GPU") => Ok(device),
        _ => refuse!(Type, "{given:?} is not a device; use CPU, GPU or GPU:N"),
    }
}

fn backend_of(given: &str) -> Outcome<&'static str> {
    match ["TF", "TFLITE", "TORCH", "ONNX"].into_iter().find(|known| known.eq_ignore_ascii_case(given)) {
        Some(backend) => Ok(backend),
        None => refuse!(Type, "{given:?} is not a back end; use TORCH or ONNX"),
    }
}

fn read(path: &Path, placing: Placing<'_>) -> Outcome<Vec<u8>> {
    if !path.is_file() {
        return Err(PyFileNotFoundError::new_err(path.display().to_string()).into());
    }
    Ok(read_file(path, placing)?)
}

fn options<'a>(
    backend: &'a str,
    placing: Placing<'a>,
    batching: [i32; 3],
    tag: &'a str,
    _nodes_of_tensorflow: [Option<Names>; 2],
) -> ModelOptions<'a> {
    ModelOptions::new(backend, placing, batching, tag)
}

#[pymethods]
impl Client {
    #[pyo3(signature = (name, model, backend, device = "CPU", batch_size = 0, min_batch_size = 0, min_batch_timeout = 0, tag = "", inputs = None, outputs = None))]
    fn set_model(
        &self,
        py: Python<'_>,
        name: &str,
        model: &[u8],
        backend: &str,
        device: &str,
        batch_size: i32,
        min_batch_size: i32,
        min_batch_timeout: i32,
        tag: &str,
        inputs: Option<Names>,
        outputs: Option<Names>,
    ) -> Outcome<()> {
        let device = device_of(device)?;
        let placing = Placing::Device(&device);
        let (backend, batching) = (backend_of(backend)?, [batch_size, min_batch_size, min_batch_timeout]);
        let options = options(backend, placing, batching, tag, [inputs, outputs]);
        self.run(py, |client| client.set_model(name, model, &options))
    }

    #[pyo3(signature = (name, script, device = "CPU"))]
    fn set_script(&self, py: Python<'_>, name: &str, script: &str, device: &str) -> Outcome<()> {
        let device = device_of(device)?;
        let placing = Placing::Device(&device);
        self.run(py, |client| client.set_script(name, script.as_bytes(), placing))
    }

    #[pyo3(signature = (name, model, backend, first_gpu, num_gpus, batch_size = 0, min_batch_size = 0, min_batch_timeout = 0, tag = "", inputs = None, outputs = None))]
    fn set_model_multigpu(
        &self,
        py: Python<'_>,
        name: &str,
        model: &[u8],
        backend: &str,
        first_gpu: i32,
        num_gpus: i32,
        batch_size: i32,
        min_batch_size: i32,
        min_batch_timeout: i32,
        tag: &str,
        inputs: Option<Names>,
        outputs: Option<Names>,
    ) -> Outcome<()> {
        let placing = Placing::Gpus { first: first_gpu, count: num_gpus };
        let (backend, batching) = (backend_of(backend)?, [batch_size, min_batch_size, min_batch_timeout]);
        let options = options(backend, placing, batching, tag, [inputs, outputs]);
        self.run(py, |client| client.set_model(name, model, &options))
    }

    fn set_script_multigpu(
        &self,
        py: Python<'_>,
        name: &str,
        script: &str,
        first_gpu: i32,
        num_gpus: i32,
    ) -> Outcome<()> {
        let placing = Placing::Gpus { first: first_gpu, count: num_gpus };
        self.run(py, |client| client.set_script(name, script.as_bytes(), placing))
    }

    #[pyo3(signature = (name, model_file, backend, device = "CPU", batch_size = 0, min_batch_size = 0, min_batch_timeout = 0, tag = "", inputs = None, outputs = None))]
    fn set_model_from_file(
        &self,
        py: Python<'_>,
        name: &str,
        model_file: PathBuf,
        backend: &str,
        device: &str,
        batch_size: i32,
        min_batch_size: i32,
        min_batch_timeout: i32,
        tag: &str,
        inputs: Option<Names>,
        outputs: Option<Names>,
    ) -> Outcome<()> {
        let device = device_of(device)?;
        let placing = Placing::Device(&device);
        let (backend, batching) = (backend_of(backend)?, [batch_size, min_batch_size, min_batch_timeout]);
        let options = options(backend, placing, batching, tag, [inputs, outputs]);
        let model = &read(&model_file, placing)?;
        self.run(py, |client| client.set_model(name, model, &options))
    }

    #[pyo3(signature = (name, file, device = "CPU"))]
    fn set_script_from_file(&self, py: Python<'_>, name: &str, file: PathBuf, device: &str) -> Outcome<()> {
        let device = device_of(device)?;
        let placing = Placing::Device(&device);
        let source = read(&file, placing)?;
        self.run(py, |client| client.set_script(name, &source, placing))
    }

    #[pyo3(signature = (name, model_file, backend, first_gpu, num_gpus, batch_size = 0, min_batch_size = 0, min_batch_timeout = 0, tag = "", inputs = None, outputs = None))]
    fn set_model_from_file_multigpu(
        &self,
        py: Python<'_>,
        name: &str,
        model_file: PathBuf,
        backend: &str,
        first_gpu: i32,
        num_gpus: i32,
        batch_size: i32,
        min_batch_size: i32,
        min_batch_timeout: i32,
        tag: &str,
        inputs: Option<Names>,
        outputs: Option<Names>,
    ) -> Outcome<()> {
        let placing = Placing::Gpus { first: first_gpu, count: num_gpus };
        let (backend, batching) = (backend_of(backend)?, [batch_size, min_batch_size, min_batch_timeout]);
        let options = options(backend, placing, batching, tag, [inputs, outputs]);
        let model = &read(&model_file, placing)?;
        self.run(py, |client| client.set_model(name, model, &options))
    }

    fn set_script_from_file_multigpu(
        &self,
        py: Python<'_>,
        name: &str,
        file: PathBuf,
        first_gpu: i32,
        num_gpus: i32,
    ) -> Outcome<()> {
        let placing = Placing::Gpus { first: first_gpu, count: num_gpus };
        let source = read(&file, placing)?;
        self.run(py, |client| client.set_script(name, &source, placing))
    }

    fn get_model(&self, py: Python<'_>, name: &str) -> Outcome<Vec<u8>> {
        self.run(py, |client| client.get_model(name))
    }

    fn get_script(&self, py: Python<'_>, name: &str) -> Outcome<String> {
        Ok(String::from_utf8_lossy(&self.get_model(py, name)?).into())
    }

    #[pyo3(signature = (name, inputs = None, outputs = None))]
    fn run_model(
        &self,
        py: Python<'_>,
        name: &str,
        inputs: Option<Names>,
        outputs: Option<Names>,
    ) -> Outcome<()> {
        self.run(py, |client| client.run(name, None, &listed(inputs), &listed(outputs)))
    }

    #[pyo3(signature = (name, offset, first_gpu, num_gpus, inputs = None, outputs = None))]
    fn run_model_multigpu(
        &self,
        py: Python<'_>,
        name: &str,
        offset: i32,
        first_gpu: i32,
        num_gpus: i32,
        inputs: Option<Names>,
        outputs: Option<Names>,
    ) -> Outcome<()> {
        let _ = offset;
        Placing::Gpus { first: first_gpu, count: num_gpus }.check()?;
        self.run_model(py, name, inputs, outputs)
    }

    fn run_script(
        &self,
        py: Python<'_>,
        name: &str,
        fn_name: &str,
        inputs: Option<Names>,
        outputs: Option<Names>,
    ) -> Outcome<()> {
        self.run(py, |client| client.run(name, Some(fn_name), &listed(inputs), &listed(outputs)))
    }

    fn run_script_multigpu(
        &self,
        py: Python<'_>,
        name: &str,
        fn_name: &str,
        inputs: Option<Names>,
        outputs: Option<Names>,
        offset: i32,
        first_gpu: i32,
        num_gpus: i32,
    ) -> Outcome<()> {
        let _ = offset;
        Placing::Gpus { first: first_gpu, count: num_gpus }.check()?;
        self.run_script(py, name, fn_name, inputs, outputs)
    }

    fn delete_model(&self, py: Python<'_>, name: &str) -> Outcome<()> {
        self.run(py, |client| client.delete_model(name))
    }

    fn delete_model_multigpu(
        &self,
        py: Python<'_>,
        name: &str,
        first_gpu: i32,
        num_gpus: i32,
    ) -> Outcome<()> {
        Placing::Gpus { first: first_gpu, count: num_gpus }.check()?;
        self.delete_model(py, name)
    }

    fn delete_script(&self, py: Python<'_>, name: &str) -> Outcome<()> {
        self.run(py, |client| client.delete_model(name))
    }

    fn delete_script_multigpu(
        &self,
        py: Python<'_>,
        name: &str,
        first_gpu: i32,
        num_gpus: i32,
    ) -> Outcome<()> {
        Placing::Gpus { first: first_gpu, count: num_gpus }.check()?;
        self.delete_model(py, name)
    }
}
