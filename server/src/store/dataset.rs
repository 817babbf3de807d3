use std::sync::Arc;

use smallvec::SmallVec;
use tensorwell_proto::{attributes_from_wire, pb};
use tensorwell_tensor::limits::TensorNames;
use tensorwell_tensor::{ArrayRef, Attributes, DType, Descriptor, Result, check_row_offsets, fail};

use crate::memory::{Block, Charge};

const DATASET_BOOKKEEPING_BYTES: usize = 64;
const TENSOR_BOOKKEEPING_BYTES: usize = 96;

/// Ordered, named tensors and attributes. It never changes.
pub struct Dataset {
    /// Each tensor is followed by its levels of row offsets, if it has any.
    pub tensors: SmallVec<[Tensor; 1]>,
    pub attributes: Attributes,
    _charge: Charge,
}

pub struct Tensor {
    pub head: Head,
    pub block: Arc<Block>,
}

/// A tensor without its payload.
pub struct Head {
    pub name: Box<str>,
    pub descriptor: Descriptor,
    pub is_row_offsets: bool,
}

impl Tensor {
    pub fn array(&self) -> ArrayRef<'_> {
        ArrayRef::from_bytes(self.block.bytes(), self.head.descriptor.clone()).expect("the size was checked")
    }
}

/// A dataset that is known to be valid, as far as can be told without its payload.
pub struct Outline {
    heads: SmallVec<[Head; 1]>,
    attributes: Attributes,
}

impl Outline {
    pub fn new(tensors: Vec<pb::TensorInfo>, attributes: Vec<pb::Attribute>) -> Result<Self> {
        let (mut heads, mut names) =
            (SmallVec::<[Head; 1]>::with_capacity(tensors.len()), TensorNames::default());
        let alone = tensors.iter().skip(1).all(|tensor| tensor.is_row_offsets);
        for tensor in tensors {
            let descriptor = tensor.descriptor()?;
            if tensor.is_row_offsets {
                if heads.is_empty() || descriptor.dtype() != DType::I64 || descriptor.shape().len() != 1 {
                    fail!(
                        InvalidArgument,
                        "row offsets are an int64 vector that follows a tensor, not {descriptor}"
                    );
                }
            } else if !(alone && tensor.name.is_empty()) {
                names.add(&tensor.name)?;
            }
            heads.push(Head { name: tensor.name.into(), descriptor, is_row_offsets: tensor.is_row_offsets });
        }
        Ok(Self { heads, attributes: attributes_from_wire(attributes)? })
    }

    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.heads.iter().map(|head| head.descriptor.byte_len())
    }

    pub fn bookkeeping_bytes(&self) -> usize {
        let each =
            |head: &Head| TENSOR_BOOKKEEPING_BYTES + head.name.len() + size_of_val(head.descriptor.shape());
        DATASET_BOOKKEEPING_BYTES + self.heads.iter().map(each).sum::<usize>() + self.attributes.heap_bytes()
    }

    /// Joins the outline with one filled block for each tensor.
    pub fn fill(self, blocks: impl Iterator<Item = Block>, charge: Charge) -> Result<Dataset> {
        let tensors: SmallVec<[Tensor; 1]> = self
            .heads
            .into_iter()
            .zip(blocks)
            .map(|(head, block)| Tensor { head, block: Arc::new(block) })
            .collect();
        for tensor in &tensors {
            tensor.head.descriptor.check_payload(tensor.block.len())?;
        }
        for ragged in tensors.chunk_by(|_, next| next.head.is_row_offsets).filter(|group| group.len() > 1) {
            let levels: Vec<_> =
                ragged[1..].iter().map(|level| bytemuck::cast_slice(level.block.bytes())).collect();
            check_row_offsets(ragged[0].head.descriptor.shape(), &levels)?;
        }
        Ok(Dataset { tensors, attributes: self.attributes, _charge: charge })
    }
}
