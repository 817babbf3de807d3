use std::sync::Arc;

use ndarray::ArrayViewD;
use tensorwell_shm::{Lease, Segment, Span, SpanMut};
use tensorwell_tensor::{ArrayMut, ArrayRef, Attributes, DType, Descriptor, Element, Layout, Result};

use crate::buffer::{Buffer, cannot_map, elements, ndarray_shape};
use crate::{NewTensor, Origin};

/// A tensor that was read: a private copy, or a view of the store's memory. It never changes, whatever
/// happens to the entry, the client or the server.
#[derive(Debug)]
pub struct Tensor {
    pub(crate) name: String,
    pub(crate) version: u64,
    pub(crate) attributes: Attributes,
    pub(crate) row_offsets: Vec<Self>,
    pub(crate) origin: Option<Box<Origin>>,
    descriptor: Descriptor,
    storage: Storage,
}

#[derive(Debug)]
pub(crate) enum Storage {
    Private(Buffer),
    Leased { span: Span, segment: Arc<Segment>, lease: Lease },
    CopyOnWrite { span: SpanMut, _lease: Lease },
}

impl Tensor {
    pub(crate) fn new(descriptor: Descriptor, storage: Storage) -> Self {
        Self {
            name: String::new(),
            version: 0,
            attributes: Attributes::new(),
            row_offsets: Vec::new(),
            origin: None,
            descriptor,
            storage,
        }
    }

    /// A private tensor of zeros.
    pub fn zeros(descriptor: Descriptor) -> Result<Self> {
        let buffer = Buffer::zeroed(descriptor.byte_len())?;
        Ok(Self::new(descriptor, Storage::Private(buffer)))
    }

    /// A private copy of an array, in a layout.
    pub fn copy_of(array: &ArrayRef<'_>, layout: Layout) -> Result<Self> {
        let mut copy = Self::zeros(array.descriptor().with_layout(layout))?;
        copy.array_mut().expect("a copy is writable").assign(array, 1)?;
        Ok(copy)
    }

    /// Its name within its dataset or, if it was read by itself, the name that it was read by.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The version of its entry.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The attributes of its entry, if it was read by itself.
    pub fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// Where it is from, if it is one of a step's blocks.
    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_deref()
    }

    /// Its dtype, shape and layout.
    pub fn descriptor(&self) -> &Descriptor {
        &self.descriptor
    }

    /// The type of its elements.
    pub fn dtype(&self) -> DType {
        self.descriptor.dtype()
    }

    /// The extent of each axis.
    pub fn shape(&self) -> &[usize] {
        self.descriptor.shape()
    }

    /// Whether it is the store's own memory.
    pub fn is_view(&self) -> bool {
        !matches!(self.storage, Storage::Private(_))
    }

    /// The levels of row offsets of a ragged tensor, outermost first, each an int64 vector.
    pub fn row_offsets(&self) -> &[Self] {
        &self.row_offsets
    }

    /// Takes the levels of row offsets away from it.
    pub fn take_row_offsets(&mut self) -> Vec<Self> {
        std::mem::take(&mut self.row_offsets)
    }

    /// Its bytes, packed in its layout.
    pub fn as_bytes(&self) -> &[u8] {
        match &self.storage {
            Storage::Private(buffer) => buffer,
            Storage::Leased { span, .. } => span,
            Storage::CopyOnWrite { span, .. } => span,
        }
    }

    /// Its elements, in the order of its layout.
    pub fn as_slice<T: Element>(&self) -> Result<&[T]> {
        elements(self.as_bytes(), &self.descriptor)
    }

    /// An `ndarray` view, indexed as the writer indexed it.
    pub fn as_array<T: Element>(&self) -> Result<ArrayViewD<'_, T>> {
        Ok(ArrayViewD::from_shape(ndarray_shape(&self.descriptor), self.as_slice()?)
            .expect("the size was checked"))
    }

    /// An untyped view.
    pub fn array(&self) -> ArrayRef<'_> {
        ArrayRef::from_bytes(self.as_bytes(), self.descriptor.clone()).expect("the size was checked")
    }

    /// The same tensor, to be added.
    pub fn as_new(&self) -> Result<NewTensor<'_>> {
        let row_offsets = self.row_offsets.iter().map(Self::as_slice).collect::<Result<_>>()?;
        Ok(NewTensor { row_offsets, ..NewTensor::new(&self.name, self) })
    }

    /// Its bytes, unless it is a read-only view.
    pub fn as_bytes_mut(&mut self) -> Option<&mut [u8]> {
        match &mut self.storage {
            Storage::Private(buffer) => Some(buffer),
            Storage::Leased { .. } => None,
            Storage::CopyOnWrite { span, .. } => Some(span),
        }
    }

    /// An untyped view, unless it is a read-only view.
    pub fn array_mut(&mut self) -> Option<ArrayMut<'_>> {
        let descriptor = self.descriptor.clone();
        self.as_bytes_mut()
            .map(|bytes| ArrayMut::from_bytes(bytes, descriptor).expect("the size was checked"))
    }

    /// The same tensor in memory that can be written without touching the store, for libraries that know
    /// no read-only arrays. A view of up to `copy_up_to` bytes is copied, since a process has only so many
    /// mappings; a larger one is mapped copy-on-write.
    pub fn into_writable(self, copy_up_to: usize) -> Result<Self> {
        let storage = match self.storage {
            Storage::Leased { span, .. } if span.len() <= copy_up_to => {
                Storage::Private(Buffer::copy_of(&span)?)
            }
            Storage::Leased { span, segment, lease } => Storage::CopyOnWrite {
                span: span.copy_on_write(&segment).map_err(cannot_map)?,
                _lease: lease,
            },
            writable => writable,
        };
        Ok(Self { storage, ..self })
    }
}

impl<'a> From<&'a Tensor> for ArrayRef<'a> {
    fn from(tensor: &'a Tensor) -> Self {
        tensor.array()
    }
}

impl AsRef<[u8]> for Tensor {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}
