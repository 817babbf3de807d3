//! Model files in the store, which `tensorwell model` serves. Each is a vector of bytes under `/models/`.

use std::collections::BTreeMap;
use std::time::Duration;

use tensorwell_proto::{seconds_from_wire, seconds_to_wire};
use tensorwell_tensor::{Attributes, DType, ErrorKind, Result, fail};

use crate::waiter::Countdown;
use crate::{Access, Client, Expect, Fetch, FunctionInfo, FunctionSettings, NewTensor, Options, Tensor};

const PREFIX: &str = "/models/";
/// The attributes in which a model's settings are kept.
const SETTINGS: [&str; 4] = ["batch", "batch_delay", "batch_axis", "dtype"];

/// A stored model.
#[derive(Debug)]
pub struct Model {
    /// The file, with the model's version and attributes.
    pub file: Tensor,
    /// How it is to be called.
    pub settings: FunctionSettings,
}

impl Model {
    /// The attribute, and its value, of a file that is TorchScript source. A call names its `function`.
    pub const SCRIPT_MARK: (&str, &str) = ("format", "script");

    /// The entry that holds the model of this name.
    pub fn entry_name(name: &str) -> Result<String> {
        tensorwell_tensor::limits::check_name(name).map(|()| format!("{PREFIX}{name}"))
    }

    /// Whether it has the [mark](Self::SCRIPT_MARK).
    pub fn is_script(&self) -> bool {
        let (name, value) = Self::SCRIPT_MARK;
        self.file.attributes().get::<String>(name).is_ok_and(|format| format == value)
    }
}

impl Client {
    /// Stores an ONNX, TorchScript or `torch.export` file as the function of that name, and returns its version.
    /// It keeps this client's attributes.
    pub async fn add_model(&self, name: &str, file: &[u8], settings: &FunctionSettings) -> Result<u64> {
        let mut attributes = self.options.attributes.clone();
        if let Some(setting) = SETTINGS.into_iter().find(|setting| attributes.contains(setting)) {
            fail!(InvalidArgument, "{setting:?} is a setting of a model, and cannot be an attribute of one");
        }
        attributes.set("batch", settings.batch)?;
        attributes.set("batch_delay", seconds_to_wire(settings.batch_delay))?;
        attributes.set("batch_axis", settings.batch_axis)?;
        settings.dtype.map(|dtype| attributes.set("dtype", dtype)).transpose()?;
        settings.check()?;
        if file.is_empty() {
            fail!(InvalidArgument, "the file of model {name:?} is empty");
        }
        let uncast = NewTensor { dtype: Some(DType::U8), ..NewTensor::new("", file) };
        self.add_dataset(&Model::entry_name(name)?, &[uncast], &attributes).await
    }

    /// A stored model, without a copy on the server's node.
    pub async fn get_model(&self, name: &str) -> Result<Model> {
        let (client, fetch) = (
            self.with(Options { wait: self.options.wait, ..Options::default() }),
            Expect::Array(DType::U8, 1),
        );
        let incoming = client.fetch(&[Model::entry_name(name)?], Fetch::each(Access::View, fetch)).await?;
        let file = incoming.into_dataset().await?.into_tensor()?;
        Ok(Model { settings: settings_of(file.attributes())?, file })
    }

    /// The version of a stored model.
    pub async fn model_version(&self, name: &str) -> Result<u64> {
        Ok(self.describe(&Model::entry_name(name)?).await?.version)
    }

    /// A version to pin that is no older than the model that is stored now, as soon as one has been loaded.
    pub async fn loaded_version(&self, name: &str, wait: Duration) -> Result<u64> {
        const LONGEST_PAUSE: Duration = Duration::from_millis(50);
        let (least, wait, mut pause) =
            (self.model_version(name).await?, Countdown::start(wait), Duration::from_millis(1));
        loop {
            match self.describe_function(name).await {
                // The highest may be one that could not be loaded.
                Ok(function) if function.version >= least => return Ok(function.version),
                Ok(FunctionInfo { versions, .. }) if versions.last() >= Some(&least) => {
                    return Ok(versions[versions.len() - 1]);
                }
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ if wait.left().is_zero() => {
                    fail!(
                        Timeout,
                        "{name:?} has not been loaded in time; models and scripts need `tensorwell model` to be running"
                    )
                }
                _ => self.waiter.sleep(pause).await?,
            }
            pause = LONGEST_PAUSE.min(2 * pause);
            // It may have been deleted meanwhile.
            self.model_version(name).await?;
        }
    }

    /// Deletes a stored model, and says whether it was there.
    pub async fn delete_model(&self, name: &str) -> Result<bool> {
        self.delete(&Model::entry_name(name)?).await
    }

    /// The stored models and their versions, as soon as they are not those `known`, or after the wait.
    pub async fn watch_models(&self, known: &BTreeMap<String, u64>) -> Result<BTreeMap<String, u64>> {
        self.with_prefix(PREFIX).watch("", known).await
    }
}

fn settings_of(attributes: &Attributes) -> Result<FunctionSettings> {
    fn given<T: tensorwell_tensor::AttributeValue>(attributes: &Attributes, name: &str) -> Result<Option<T>> {
        attributes.contains(name).then(|| attributes.get(name).cloned()).transpose()
    }
    Ok(FunctionSettings {
        batch: given(attributes, "batch")?.unwrap_or(0),
        batch_delay: seconds_from_wire(given(attributes, "batch_delay")?.unwrap_or(0.0))?,
        batch_axis: given(attributes, "batch_axis")?.unwrap_or(0),
        dtype: given(attributes, "dtype")?,
    })
}
