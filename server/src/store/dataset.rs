use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;
use tensorwell_proto::{attributes_from_wire, pb};
use tensorwell_tensor::limits::TensorNames;
use tensorwell_tensor::{Attributes, DType, Descriptor, Mosaic, Placement, Result, check_row_offsets, fail};

use super::Part;
use crate::memory::{Block, Charge, Parcel, SharedBlock};

const DATASET_BOOKKEEPING_BYTES: usize = 64;
const TENSOR_BOOKKEEPING_BYTES: usize = 104;

/// Ordered, named tensors and attributes. It never changes while it is shared.
pub struct Dataset {
    /// Each tensor is followed by its levels of row offsets, if it has any.
    pub tensors: SmallVec<Tensor, 1>,
    pub attributes: Attributes,
    pub charge: Charge,
}

impl Dataset {
    /// Its tensor, if it is one without a name and nothing else.
    pub fn as_plain(&self) -> Option<(&Descriptor, &Arc<Block>)> {
        match &self.tensors[..] {
            [Tensor { head: Head { descriptor, more: None }, here: Some(block) }]
                if self.attributes.is_empty() =>
            {
                Some((descriptor, block))
            }
            _ => None,
        }
    }

    /// The block of a plain tensor of this form, if nothing else holds it.
    pub(super) fn unshared_block(&mut self, like: &Descriptor) -> Option<&mut Block> {
        self.as_plain().filter(|(descriptor, _)| *descriptor == like)?;
        Arc::get_mut(self.tensors[0].here.as_mut()?)
    }

    /// The place of a tensor, and those of its row offsets.
    pub fn with_row_offsets(&self, place: usize) -> Range<usize> {
        let levels = self.tensors[place + 1..].iter().take_while(|level| level.head.is_row_offsets());
        place..place + 1 + levels.count()
    }
}

pub struct Tensor {
    pub head: Head,
    /// None if it is on another server.
    pub here: Option<Arc<Block>>,
}

/// A tensor without its payload.
pub struct Head {
    pub descriptor: Descriptor,
    /// Boxed because most entries are one plain tensor without a name.
    more: Option<Box<More>>,
}

#[derive(Default)]
struct More {
    name: Box<str>,
    is_row_offsets: bool,
    placement: Option<Box<Placement>>,
    away: Option<SharedBlock>,
}

impl Head {
    pub fn name(&self) -> &str {
        self.more.as_ref().map_or("", |more| &more.name)
    }

    pub fn is_row_offsets(&self) -> bool {
        self.more.as_ref().is_some_and(|more| more.is_row_offsets)
    }

    /// Only in a step.
    pub fn placement(&self) -> Option<&Placement> {
        self.more.as_ref()?.placement.as_deref()
    }
}

impl Tensor {
    pub fn block(&self) -> SharedBlock {
        let away = || self.head.more.as_ref()?.away.clone();
        self.here.clone().map(SharedBlock::Here).or_else(away).expect("a tensor is here or away")
    }

    /// Empty if it is on another server.
    pub fn bytes(&self) -> &[u8] {
        self.here.as_ref().map_or(&[], |block| block.bytes())
    }

    /// As its writer described it.
    pub fn info(&self) -> pb::TensorInfo {
        let head = &self.head;
        let placement = head.placement().map(Into::into);
        pb::TensorInfo {
            placement,
            ..pb::TensorInfo::new(head.name(), &head.descriptor, head.is_row_offsets())
        }
    }

    /// All of it, as it is.
    pub fn part(&self) -> Part {
        let whole = Mosaic::whole(self.block(), &self.head.descriptor);
        Part { is_row_offsets: self.head.is_row_offsets(), ..Part::new(self.head.name(), whole) }
    }
}

/// A dataset that is known to be valid, as far as can be told without its payload.
pub struct Outline {
    heads: SmallVec<Head, 1>,
    attributes: Attributes,
}

impl Outline {
    /// Only the part of a step may have blocks, and each of its tensors needs a name.
    pub fn new(tensors: Vec<pb::TensorInfo>, attributes: Vec<pb::Attribute>, in_step: bool) -> Result<Self> {
        let (mut heads, mut names) =
            (SmallVec::<Head, 1>::with_capacity(tensors.len()), TensorNames::new(in_step));
        let alone = !in_step && tensors.iter().skip(1).all(|tensor| tensor.is_row_offsets);
        for tensor in tensors {
            let (descriptor, placement) = (tensor.descriptor()?, tensor.placement()?);
            if tensor.is_row_offsets {
                let follows =
                    heads.last().is_some_and(|last| last.placement().is_none()) && placement.is_none();
                if !follows || descriptor.dtype() != DType::I64 || descriptor.shape().len() != 1 {
                    fail!(
                        InvalidArgument,
                        "row offsets are an int64 vector that follows a whole tensor, not {descriptor}"
                    );
                }
            } else if !(alone && tensor.name.is_empty() && placement.is_none()) {
                names.add(&tensor.name, placement.is_some())?;
            }
            placement.as_ref().map(|placement| placement.whole(&descriptor)).transpose()?;
            let is_plain = tensor.name.is_empty() && !tensor.is_row_offsets && placement.is_none();
            let more = More {
                name: tensor.name.into(),
                is_row_offsets: tensor.is_row_offsets,
                placement,
                away: None,
            };
            heads.push(Head { descriptor, more: (!is_plain).then(|| Box::new(more)) });
        }
        Ok(Self { heads, attributes: attributes_from_wire(attributes)? })
    }

    /// One tensor without a name.
    pub fn plain(descriptor: Descriptor) -> Self {
        Self { heads: [Head { descriptor, more: None }].into(), attributes: Attributes::new() }
    }

    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.heads.iter().map(|head| head.descriptor.byte_len())
    }

    pub fn bookkeeping_bytes(&self) -> usize {
        let each = |head: &Head| {
            TENSOR_BOOKKEEPING_BYTES
                + head.more.as_ref().map_or(0, |more| size_of::<More>() + more.name.len())
                + size_of_val(head.descriptor.shape())
        };
        DATASET_BOOKKEEPING_BYTES + self.heads.iter().map(each).sum::<usize>() + self.attributes.heap_bytes()
    }

    /// Joins the outline with the blocks of a parcel, from one number on. Their server has checked them.
    pub fn refer_to(self, parcel: &Arc<Parcel>, first_block: u64, charge: Charge) -> Dataset {
        let tensors = self.heads.into_iter().zip(0..).map(|(mut head, place)| {
            head.more.get_or_insert_default().away =
                Some(SharedBlock::Away(parcel.clone(), first_block.wrapping_add(place)));
            Tensor { head, here: None }
        });
        Dataset { tensors: tensors.collect(), attributes: self.attributes, charge }
    }

    /// Joins the outline with one filled block for each tensor.
    pub fn fill(self, blocks: impl Iterator<Item = Block>, charge: Charge) -> Result<Dataset> {
        let tensors: SmallVec<Tensor, 1> = self
            .heads
            .into_iter()
            .zip(blocks)
            .map(|(head, block)| Tensor { head, here: Some(Arc::new(block)) })
            .collect();
        for tensor in &tensors {
            tensor.head.descriptor.check_payload(tensor.bytes().len())?;
        }
        for ragged in tensors.chunk_by(|_, next| next.head.is_row_offsets()).filter(|group| group.len() > 1) {
            let levels: Vec<_> =
                ragged[1..].iter().map(|level| bytemuck::cast_slice(level.bytes())).collect();
            check_row_offsets(ragged[0].head.descriptor.shape(), &levels)?;
        }
        Ok(Dataset { tensors, attributes: self.attributes, charge })
    }
}
