//! Models and scripts are stored models, which `tensorwell model` serves.

use std::path::Path;
use std::time::Duration;

use tensorwell::{Attributes, ErrorKind, FunctionSettings, Model, NewTensor, Options, Tensor};

use crate::client::if_there;
use crate::{Client, Code, Error, Kind, Result, refuse};

/// Where a program asks for a model to run. It is only checked: the workers' `--device` decides.
#[derive(Clone, Copy)]
pub enum Placing<'a> {
    Device(&'a str),
    Gpus { first: i32, count: i32 },
}

impl Placing<'_> {
    pub fn check(self) -> Result<()> {
        match self {
            Self::Device("") => refuse!(Parameter, "the device cannot be empty"),
            Self::Device(device) if device != "CPU" && !device.contains("GPU") => {
                refuse!(Runtime, "{device:?} is not a device; use CPU, GPU or GPU:N")
            }
            Self::Gpus { first, count } if first < 0 || count < 1 => {
                refuse!(Parameter, "first_gpu is {first} and num_gpus {count}, and must be at least 0 and 1")
            }
            _ => Ok(()),
        }
    }
}

pub struct ModelOptions<'a> {
    backend: &'a str,
    placing: Placing<'a>,
    batching: [i32; 3],
    tag: &'a str,
}

impl<'a> ModelOptions<'a> {
    /// `batching` is the batch size, the least batch size and its timeout in milliseconds.
    pub fn new(backend: &'a str, placing: Placing<'a>, batching: [i32; 3], tag: &'a str) -> Self {
        Self { backend, placing, batching, tag }
    }

    fn settings(&self) -> Result<FunctionSettings> {
        self.placing.check()?;
        match self.backend {
            "TORCH" | "ONNX" => {}
            "TF" | "TFLITE" => refuse!(Runtime, "TensorFlow models cannot be run; convert this one to ONNX"),
            other => refuse!(Parameter, "{other:?} is not a back end; use TORCH or ONNX"),
        }
        let [most, least, delay] = self.batching.map(|value| value.max(0) as u64);
        if (least > 0 && most == 0) || (delay > 0 && least == 0) {
            refuse!(Runtime, "min_batch_timeout needs a min_batch_size, and that needs a batch_size");
        }
        if least > 0 && delay == 0 {
            eprintln!("WARNING: min_batch_size has no effect without a min_batch_timeout");
        }
        Ok(FunctionSettings { batch: most, batch_delay: Duration::from_millis(delay), ..Default::default() })
    }
}

/// A model's or script's file. The other arguments' errors come first, as in SmartRedis.
pub fn read_file(path: &Path, placing: Placing<'_>) -> Result<Vec<u8>> {
    placing.check()?;
    std::fs::read(path).map_err(|cause| Code::Runtime.error(format!("cannot read {path:?}: {cause}")))
}

impl Client {
    pub fn set_model(&self, name: &str, file: &[u8], options: &ModelOptions<'_>) -> Result<()> {
        self.add_model(name, file, &options.settings()?, ("tag", options.tag))
    }

    pub fn set_script(&self, name: &str, source: &[u8], placing: Placing<'_>) -> Result<()> {
        placing.check()?;
        self.add_model(name, source, &FunctionSettings::default(), Model::SCRIPT_MARK)
    }

    fn add_model(
        &self,
        name: &str,
        file: &[u8],
        settings: &FunctionSettings,
        mark: (&str, &str),
    ) -> Result<()> {
        let key = self.keys.to_write(Kind::Model, name)?;
        self.store.with_attributes(one_attribute(mark)?).add_model(&key, file, settings)?;
        Ok(())
    }

    /// Of a script too.
    pub fn get_model(&self, name: &str) -> Result<Vec<u8>> {
        Ok(self.store.get_model(&self.keys.to_read(Kind::Model, name)?)?.file.as_bytes().into())
    }

    /// Of a script too.
    pub fn delete_model(&self, name: &str) -> Result<()> {
        if !self.store.delete_model(&self.keys.to_read(Kind::Model, name)?)? {
            refuse!(Runtime, "there is no model or script named {name:?}");
        }
        Ok(())
    }

    /// Runs a model, or a script's function, from stored tensors to stored tensors.
    pub fn run(
        &self,
        name: &str,
        function: Option<&str>,
        inputs: &[impl AsRef<str>],
        outputs: &[impl AsRef<str>],
    ) -> Result<()> {
        let key = self.keys.to_read(Kind::Model, name)?;
        let inputs = inputs.iter().map(|name| self.keys.to_read(Kind::Tensor, name.as_ref()));
        let outputs = outputs.iter().map(|name| self.keys.to_write(Kind::Tensor, name.as_ref()));
        let (mut inputs, outputs) =
            (inputs.collect::<Result<Vec<_>>>()?, outputs.collect::<Result<Vec<_>>>()?);
        let views = self.views_if_in_datasets(&mut inputs)?;
        let viewed: Vec<_> = views.iter().map(|tensor| NewTensor::new("", tensor)).collect();
        let attributes = function.map_or(Ok(Attributes::new()), |name| one_attribute(("function", name)))?;
        loop {
            // The model that was set last must answer, though its predecessor may still be being served.
            let pin = self.loaded_version(&key, &inputs)?;
            let wait = Some(self.model_timeout);
            let store =
                self.store.with(Options { pin, wait, attributes: attributes.clone(), ..Options::default() });
            let answer = store.submit_stored(&key, &viewed, &inputs, &outputs).and_then(|call| call.wait());
            let Err(error) = answer.map_err(Error::from) else {
                return outputs.iter().try_for_each(|key| self.settle(key));
            };
            // Another rank may have replaced or deleted the model meanwhile.
            if !error.is_missing()
                || if_there(self.store.describe_function(&key))?.is_some_and(|it| it.versions.contains(&pin))
            {
                return Err(error);
            }
        }
    }

    fn loaded_version(&self, key: &str, inputs: &[String]) -> tensorwell::Result<u64> {
        match self.store.loaded_version(key, Duration::ZERO) {
            Err(error) if error.kind() == ErrorKind::Timeout => {
                // A missing input is not worth the wait.
                inputs.iter().try_for_each(|input| self.store.describe(input).map(drop))?;
                self.store.loaded_version(key, self.loading_timeout)
            }
            loaded => loaded,
        }
    }

    /// The server takes only whole entries as inputs, so those of datasets go with the call, and then all must.
    fn views_if_in_datasets(&self, inputs: &mut Vec<String>) -> Result<Vec<Tensor>> {
        if inputs.iter().all(|key| crate::keys::member(key).is_none()) {
            return Ok(Vec::new());
        }
        inputs.drain(..).map(|key| self.view(&key)).collect()
    }
}

fn one_attribute((name, value): (&str, &str)) -> Result<Attributes> {
    let mut attributes = Attributes::new();
    attributes.set(name, value)?;
    Ok(attributes)
}
