//! The tensor handle.

use std::ffi::{c_char, c_void};
use std::sync::{Arc, Mutex};

use tensorwell::{
    ArrayRef, Attributes, DType, Descriptor, Layout, NewTensor, Origin, Result, Strides, Tensor,
    check_row_offsets, fail,
};

use crate::boundary::{exported, guard};
use crate::constants::*;
use crate::handles::{Object, lock, not_a, object};
use crate::pointers::{self, NewHandle, give};
use crate::types::*;

/// Memory, and whatever keeps it valid. That is nothing if the caller lent it.
#[derive(Clone)]
pub(crate) struct Memory {
    pub address: *const u8,
    pub read_only: bool,
    pub _owner: Option<Arc<dyn Send + Sync>>,
}

// SAFETY: the owner may be shared, and lent memory is the caller's to guard.
unsafe impl Send for Memory {}

impl Memory {
    fn kept_by(owner: Arc<dyn Send + Sync>, address: *const u8) -> Self {
        Self { address, read_only: true, _owner: Some(owner) }
    }
}

pub(crate) struct TensorHandle {
    pub name: String,
    pub attributes: Attributes,
    pub descriptor: Descriptor,
    pub strides: Strides,
    pub data: Option<Memory>,
    pub origin: Option<Origin>,
    version: u64,
    /// Each with its length. A tensor that was only described knows no more than the lengths.
    levels: Vec<(Option<Memory>, usize)>,
}

impl TensorHandle {
    pub fn new(descriptor: Descriptor) -> Self {
        let (name, attributes, strides) = (String::new(), Attributes::new(), descriptor.strides());
        Self {
            name,
            attributes,
            descriptor,
            strides,
            data: None,
            origin: None,
            version: 0,
            levels: Vec::new(),
        }
    }

    pub fn member(dataset: Arc<Object>, index: usize) -> Result<Self> {
        let beyond = |count| {
            tensorwell::ErrorKind::NotFound
                .error(format!("there are {count} tensors, so none at index {index}"))
        };
        match &*dataset {
            Object::Dataset(found) => {
                let tensor = found.tensors().get(index).ok_or_else(|| beyond(found.tensors().len()))?;
                let memory = |part: &Tensor| Some(Memory::kept_by(dataset.clone(), part.as_bytes().as_ptr()));
                let levels =
                    tensor.row_offsets().iter().map(|level| (memory(level), level.shape()[0])).collect();
                let (name, version) = (tensor.name().into(), found.version);
                Ok(Self {
                    name,
                    version,
                    levels,
                    data: memory(tensor),
                    origin: tensor.origin().cloned(),
                    ..Self::new(tensor.descriptor().clone())
                })
            }
            Object::Description(found) => {
                let tensor = found.tensors().get(index).ok_or_else(|| beyond(found.tensors().len()))?;
                let levels = tensor.row_offsets.iter().map(|level| (None, level.shape()[0])).collect();
                Ok(Self {
                    name: tensor.name.clone(),
                    version: found.version,
                    levels,
                    ..Self::new(tensor.descriptor.clone())
                })
            }
            _ => Err(not_a("a dataset that was read")),
        }
    }

    /// The one tensor of a dataset, with the entry's name and attributes.
    pub fn only(mut dataset: Object) -> Result<Self> {
        let (name, attributes) = match &mut dataset {
            Object::Dataset(found) => {
                (std::mem::take(&mut found.name), std::mem::take(&mut found.attributes))
            }
            Object::Description(found) => {
                (std::mem::take(&mut found.name), std::mem::take(&mut found.attributes))
            }
            _ => return Err(not_a("a dataset that was read")),
        };
        Ok(Self { name, attributes, ..Self::member(Arc::new(dataset), 0)? })
    }

    pub fn memory(&self) -> Result<&Memory> {
        self.data.as_ref().map_or_else(|| fail!(InvalidArgument, "tensor {:?} has no data", self.name), Ok)
    }

    fn array(&self) -> Result<ArrayRef<'_>> {
        // SAFETY: the data was set for this descriptor and these strides, which cannot change while it is.
        Ok(unsafe { ArrayRef::from_raw(self.memory()?.address, self.descriptor.clone(), &self.strides) })
    }

    fn level(&self, level: usize) -> Result<&[i64]> {
        match self.levels.get(level) {
            // SAFETY: the memory holds that many offsets, and its owner keeps it.
            Some((Some(memory), count)) => unsafe {
                pointers::slice(memory.address.cast(), *count, "row offsets")
            },
            Some(_) => fail!(InvalidArgument, "tensor {:?} was only described", self.name),
            None => fail!(NotFound, "tensor {:?} has {} levels of row offsets", self.name, self.levels.len()),
        }
    }

    pub fn to_add(&self) -> Result<NewTensor<'_>> {
        let row_offsets = (0..self.levels.len()).map(|level| self.level(level)).collect::<Result<_>>()?;
        Ok(NewTensor { row_offsets, ..NewTensor::new(&self.name, self.array()?) })
    }

    fn redescribe(&mut self, descriptor: Descriptor) -> Result<()> {
        if descriptor != self.descriptor {
            if self.data.is_some() {
                fail!(
                    InvalidArgument,
                    "the tensor holds data as {}; call tw_tensor_clear_data first",
                    self.descriptor
                );
            }
            (self.strides, self.descriptor) = (descriptor.strides(), descriptor);
        }
        Ok(())
    }

    fn set_packed(&mut self, memory: Memory) -> Result<()> {
        (self.strides, self.data) = (self.descriptor.strides(), Some(memory));
        Ok(())
    }

    /// Replaces the data by a private copy.
    fn own(&mut self, mut copy: Tensor) -> Result<()> {
        self.descriptor = copy.descriptor().clone();
        let address = copy.as_bytes_mut().expect("a copy is writable").as_mut_ptr().cast_const();
        self.set_packed(Memory { read_only: false, ..Memory::kept_by(Arc::new(copy), address) })
    }
}

pub(crate) fn with_tensor<T>(
    tensor: tw_tensor,
    act: impl FnOnce(&mut TensorHandle) -> Result<T>,
) -> Result<T> {
    match &*object(tensor)? {
        Object::Tensor(tensor) => act(&mut lock(tensor)),
        _ => Err(not_a("a tensor")),
    }
}

/// A tensor for the caller to fill: at first unnamed, float64, of rank 0, row-major and without data.
/// Its dtype, shape and layout are set before its data.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_new(tensor: *mut tw_tensor) -> tw_result {
    exported!({
        let scalar = TensorHandle::new(Descriptor::new(DType::F64, &[], Layout::RowMajor)?);
        NewHandle::at(tensor)?.set(Object::Tensor(Mutex::new(scalar)))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_set_name(
    tensor: tw_tensor,
    name: *const c_char,
    name_length: usize,
) -> tw_result {
    exported!(
        with_tensor(tensor, |tensor| pointers::name(name, name_length).map(|name| tensor.name = name.into()))
    )
}

#[unsafe(no_mangle)]
pub extern "C" fn tw_tensor_set_dtype(tensor: tw_tensor, dtype: tw_dtype) -> tw_result {
    let set = |tensor: &mut TensorHandle| {
        tensor.redescribe(Descriptor::new(
            DType::from_code(dtype)?,
            tensor.descriptor.shape(),
            tensor.descriptor.layout(),
        )?)
    };
    guard(|| with_tensor(tensor, set))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_set_shape(
    tensor: tw_tensor,
    dims: *const usize,
    n_dims: usize,
) -> tw_result {
    exported!({
        with_tensor(tensor, |tensor| {
            let (dtype, layout) =
                (tensor.descriptor.dtype() as tw_dtype, tensor.descriptor.layout() as tw_layout);
            tensor.redescribe(pointers::descriptor(dims, n_dims, dtype, layout)?)
        })
    })
}

/// Data that the tensor already has is reordered, into a copy that it owns, unless it is in that order.
#[unsafe(no_mangle)]
pub extern "C" fn tw_tensor_set_layout(tensor: tw_tensor, layout: tw_layout) -> tw_result {
    let set = |tensor: &mut TensorHandle| {
        let layout = Layout::from_code(layout)?;
        if tensor.data.is_some() && !tensor.array()?.is_packed(layout) {
            return tensor.own(Tensor::copy_of(&tensor.array()?, layout)?);
        }
        tensor.descriptor = tensor.descriptor.with_layout(layout);
        tensor.strides = tensor.descriptor.strides();
        Ok(())
    };
    guard(|| with_tensor(tensor, set))
}

/// Gives the tensor a copy of packed data, which it owns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_set_data_copied(
    tensor: tw_tensor,
    data: *const c_void,
    byte_size: usize,
) -> tw_result {
    exported!({
        with_tensor(tensor, |tensor| {
            let array = ArrayRef::from_bytes(
                pointers::slice(data.cast(), byte_size, "the data")?,
                tensor.descriptor.clone(),
            )?;
            tensor.own(Tensor::copy_of(&array, tensor.descriptor.layout())?)
        })
    })
}

/// Lends the tensor packed data. The caller keeps it valid for as long as the tensor or an export has it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_set_data_borrowed(
    tensor: tw_tensor,
    data: *const c_void,
    byte_size: usize,
) -> tw_result {
    exported!({
        with_tensor(tensor, |tensor| {
            let bytes = pointers::slice::<u8>(data.cast(), byte_size, "the data")?;
            tensor.descriptor.check_payload(bytes.len())?;
            tensor.set_packed(Memory { address: data.cast(), read_only: true, _owner: None })
        })
    })
}

/// Lets go of the data and the row offsets.
#[unsafe(no_mangle)]
pub extern "C" fn tw_tensor_clear_data(tensor: tw_tensor) -> tw_result {
    let clear = |tensor: &mut TensorHandle| {
        (tensor.data, tensor.levels, tensor.strides) = (None, Vec::new(), tensor.descriptor.strides());
        Ok(())
    };
    guard(|| with_tensor(tensor, clear))
}

/// Makes the tensor ragged, with a copy of these levels, outermost first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_set_row_offsets_copied(
    tensor: tw_tensor,
    levels: *const tw_row_offsets,
    n_levels: usize,
) -> tw_result {
    exported!({
        let levels = pointers::row_offsets(levels, n_levels)?;
        with_tensor(tensor, |tensor| {
            check_row_offsets(tensor.descriptor.shape(), &levels)?;
            let copy = |level: &&[i64]| {
                let copy = Arc::new(level.to_vec());
                (Some(Memory::kept_by(copy.clone(), copy.as_ptr().cast())), copy.len())
            };
            tensor.levels = levels.iter().map(copy).collect();
            Ok(())
        })
    })
}

/// Its name, valid until the tensor is renamed or freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_name(tensor: tw_tensor, name: *mut tw_text) -> tw_result {
    exported!(with_tensor(tensor, |tensor| give(name, tw_text::of(&tensor.name))))
}

/// Its dtype, shape, strides, layout, size and version.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_describe(tensor: tw_tensor, info: *mut tw_info) -> tw_result {
    exported!(with_tensor(tensor, |tensor| give(
        info,
        tw_info::of(&tensor.descriptor, &tensor.strides, tensor.version, tensor.levels.len())
    )))
}

/// Its data, to be read only, and valid until the tensor is changed or freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_borrow_data(tensor: tw_tensor, data: *mut *const c_void) -> tw_result {
    exported!(with_tensor(tensor, |tensor| give(data, tensor.memory()?.address.cast())))
}

/// One level of its row offsets, counted from the outermost, and valid as its data is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_borrow_row_offsets(
    tensor: tw_tensor,
    level: usize,
    offsets: *mut tw_row_offsets,
) -> tw_result {
    exported!({
        with_tensor(tensor, |tensor| {
            let level = tensor.level(level)?;
            give(offsets, tw_row_offsets { offsets: level.as_ptr(), count: level.len() })
        })
    })
}

/// Copies its data into an array of its dtype and shape, after the options' selection and cast.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_copy_data(
    tensor: tw_tensor,
    array: *const tw_array,
    options: *const tw_options,
) -> tw_result {
    exported!({
        let (mut target, conversion) = (pointers::target(array)?, pointers::options(options)?.conversion);
        with_tensor(tensor, |tensor| {
            conversion.apply(&tensor.array()?, &mut target).map_err(|error| error.about(&tensor.name))
        })
    })
}

/// Refuses, with `TW_MISMATCH`, a tensor of another dtype or rank.
#[unsafe(no_mangle)]
pub extern "C" fn tw_tensor_expect(tensor: tw_tensor, dtype: tw_dtype, n_dims: usize) -> tw_result {
    let check = |tensor: &mut TensorHandle| {
        tensor
            .descriptor
            .check_array(DType::from_code(dtype)?, n_dims)
            .map_err(|error| error.about(&tensor.name))
    };
    guard(|| with_tensor(tensor, check))
}
