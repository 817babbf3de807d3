use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;
use tensorwell::limits::check_name;
use tensorwell::{Attribute, Attributes, Dataset, NewTensor, Tensor, Values};

use crate::{Result, refuse};

/// Tensors and metadata in this process, which can be added to after they were read.
#[derive(Clone)]
pub struct DataSet {
    pub name: String,
    tensors: IndexMap<String, Arc<Tensor>>,
    fields: IndexMap<String, Attribute>,
}

impl DataSet {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), tensors: IndexMap::new(), fields: IndexMap::new() }
    }

    pub(crate) fn read(name: &str, mut found: Dataset) -> Self {
        Self {
            name: name.into(),
            tensors: found.take_tensors().map(|tensor| (tensor.name().into(), Arc::new(tensor))).collect(),
            fields: found.attributes.iter().map(|(name, field)| (name.into(), field.clone())).collect(),
        }
    }

    pub(crate) fn contents(&self) -> Result<(Vec<NewTensor<'_>>, Attributes)> {
        if self.tensors.is_empty() && self.fields.is_empty() {
            refuse!(Runtime, "dataset {:?} has neither tensors nor metadata", self.name);
        }
        let mut attributes = Attributes::new();
        self.fields.iter().try_for_each(|(name, field)| attributes.set(name, field.clone()))?;
        let tensors = self.tensors.iter().map(|(name, tensor)| Ok(NewTensor { name, ..tensor.as_new()? }));
        Ok((tensors.collect::<Result<_>>()?, attributes))
    }

    pub fn add_tensor(&mut self, name: &str, tensor: Tensor) -> Result<()> {
        check_name(name)?;
        if self.tensors.contains_key(name) {
            refuse!(Runtime, "dataset {:?} has a tensor named {name:?} already", self.name);
        }
        self.tensors.insert(name.into(), Arc::new(tensor));
        Ok(())
    }

    pub fn tensor(&self, name: &str) -> Result<&Tensor> {
        match self.tensors.get(name) {
            Some(tensor) => Ok(tensor),
            None => refuse!(Key, "dataset {:?} has no tensor named {name:?}", self.name),
        }
    }

    pub fn tensor_names(&self) -> Vec<String> {
        self.tensors.keys().cloned().collect()
    }

    /// Adds to a field's values.
    pub fn add_meta(&mut self, name: &str, values: Values) -> Result<()> {
        check_name(name)?;
        match self.fields.get_mut(name) {
            Some(field) => field.extend(values).map_err(|error| error.about(name))?,
            None => drop(self.fields.insert(name.into(), Attribute::new(values, true)?)),
        }
        Ok(())
    }

    pub fn field(&self, name: &str) -> Result<&Values> {
        match self.fields.get(name) {
            Some(field) => Ok(field.values()),
            None => refuse!(Key, "dataset {:?} has no metadata named {name:?}", self.name),
        }
    }

    /// The same, with the code that SmartRedis's getters of values give for a missing field.
    pub fn meta(&self, name: &str) -> Result<&Values> {
        self.field(name).or_else(|error| refuse!(Runtime, "{}", error.message))
    }

    pub fn meta_strings(&self, name: &str) -> Result<&[String]> {
        match self.meta(name)? {
            Values::String(strings) => Ok(strings),
            _ => refuse!(Runtime, "metadata {name:?} is not strings"),
        }
    }

    pub fn clear_field(&mut self, name: &str) {
        self.fields.shift_remove(name);
    }

    pub fn field_names(&self) -> Vec<String> {
        self.fields.keys().cloned().collect()
    }
}

impl fmt::Display for DataSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "DataSet ({}):", self.name)?;
        self.tensors
            .iter()
            .try_for_each(|(name, it)| writeln!(f, "  tensor {name:?}: {}", it.descriptor()))?;
        self.fields.iter().try_for_each(|(name, it)| writeln!(f, "  metadata {name:?}: {}", it.value_type()))
    }
}
