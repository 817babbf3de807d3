use std::collections::HashMap;
use std::sync::OnceLock;

use smallvec::SmallVec;
use tensorwell_proto::plain::Head;
use tensorwell_tensor::{Attributes, Descriptor, Placement, Result, fail};

use crate::Tensor;

/// One version of an entry: ordered, named tensors and attributes.
#[derive(Clone, Debug)]
pub struct Dataset<T = Tensor> {
    /// The name that it was read by.
    pub name: String,
    /// Its version.
    pub version: u64,
    /// Its attributes.
    pub attributes: Attributes,
    tensors: SmallVec<T, 1>,
    places: OnceLock<HashMap<Box<str>, usize>>,
}

/// A dataset without its payload.
pub type Description = Dataset<TensorInfo>;

/// A tensor without its payload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TensorInfo {
    /// Its name. That of an entry that was added as one tensor is the entry's.
    pub name: String,
    /// Its dtype, shape and layout.
    pub descriptor: Descriptor,
    /// Its levels of row offsets, if it is ragged.
    pub row_offsets: Vec<Descriptor>,
    /// Where it is from, if it is one of a step's blocks.
    pub origin: Option<Box<Origin>>,
}

/// Where a block of a step is from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The writer that sent it.
    pub rank: u32,
    /// Its place in the global array, unless it is a tensor of that rank's own.
    pub placement: Option<Box<Placement>>,
}

impl TensorInfo {
    /// The arrays that make it up: its values, then its levels of row offsets.
    pub fn parts(&self) -> impl Iterator<Item = &Descriptor> {
        std::iter::once(&self.descriptor).chain(&self.row_offsets)
    }
}

/// A tensor with or without its payload.
pub trait Named {
    fn name(&self) -> &str;
}

impl Named for Tensor {
    fn name(&self) -> &str {
        &self.name
    }
}

impl Named for TensorInfo {
    fn name(&self) -> &str {
        &self.name
    }
}

impl<T: Named> Dataset<T> {
    pub(crate) fn new(name: String, version: u64, attributes: Attributes, tensors: SmallVec<T, 1>) -> Self {
        Self { name, version, attributes, tensors, places: OnceLock::new() }
    }

    /// Its tensors, in order.
    pub fn tensors(&self) -> &[T] {
        &self.tensors
    }

    /// The position of a tensor.
    pub fn position(&self, name: &str) -> Result<usize> {
        let places = self
            .places
            .get_or_init(|| self.tensors.iter().map(|tensor| tensor.name().into()).zip(0..).collect());
        match places.get(name) {
            Some(&place) => Ok(place),
            None => fail!(NotFound, "dataset {:?} has no tensor named {name:?}", self.name),
        }
    }

    /// The tensor of this name.
    pub fn tensor(&self, name: &str) -> Result<&T> {
        Ok(&self.tensors[self.position(name)?])
    }

    /// Its one tensor.
    pub fn single(&self) -> Result<&T> {
        match &self.tensors[..] {
            [tensor] => Ok(tensor),
            all => fail!(Mismatch, "{:?} is a dataset of {} tensors, not one tensor", self.name, all.len()),
        }
    }

    /// Takes its tensors away from it.
    pub fn take_tensors(&mut self) -> impl ExactSizeIterator<Item = T> + use<T> {
        self.places.take();
        std::mem::take(&mut self.tensors).into_iter()
    }
}

impl Dataset {
    /// Its one tensor, with the entry's name and attributes.
    pub fn into_tensor(mut self) -> Result<Tensor> {
        self.single()?;
        let mut tensor = self.tensors.remove(0);
        (tensor.name, tensor.attributes) = (self.name, self.attributes);
        Ok(tensor)
    }
}

impl From<Tensor> for Dataset {
    fn from(mut tensor: Tensor) -> Self {
        let attributes = std::mem::take(&mut tensor.attributes);
        Self::new(tensor.name.clone(), tensor.version, attributes, [tensor].into())
    }
}

impl Description {
    /// That of an entry which is one tensor and nothing else.
    pub(crate) fn plain(Head { version, descriptor, .. }: Head) -> Self {
        let tensor = TensorInfo { name: String::new(), descriptor, row_offsets: Vec::new(), origin: None };
        Self::new(String::new(), version, Attributes::new(), [tensor].into())
    }

    pub(crate) fn set_name(&mut self, name: &str) {
        name.clone_into(&mut self.name);
        if let Some(unnamed) = self.tensors.first_mut().filter(|tensor| tensor.name.is_empty()) {
            name.clone_into(&mut unnamed.name);
        }
    }

    /// Whether the same buffers would serve for both.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let same = |(ours, theirs): (&TensorInfo, &TensorInfo)| ours.parts().eq(theirs.parts());
        self.tensors.len() == other.tensors.len() && self.tensors.iter().zip(&other.tensors).all(same)
    }

    /// Takes one of `parts` for each of its own.
    pub(crate) fn with_payload(self, parts: &mut impl Iterator<Item = Tensor>) -> Dataset {
        let tensor = |info: TensorInfo| {
            let mut tensor = parts.next().expect("a payload for each part");
            tensor.row_offsets = parts.take(info.row_offsets.len()).collect();
            (tensor.name, tensor.version, tensor.origin) = (info.name, self.version, info.origin);
            tensor
        };
        let tensors = self.tensors.into_iter().map(tensor).collect();
        Dataset::new(self.name, self.version, self.attributes, tensors)
    }
}
