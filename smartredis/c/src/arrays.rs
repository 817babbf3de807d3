//! The caller's memory, in one block or as rows behind nested pointers.

use std::ffi::c_void;

use tensorwell::limits::check_rank;
use tensorwell::{ArrayMut, ArrayRef, DType, Descriptor, Layout, Tensor};
use tensorwell_smartredis::{Result, refuse};

use crate::boundary::{SRMemoryLayout, SRTensorType, give, items};
use crate::objects::Object;

/// In the order of `SRTensorType`, from 1.
const DTYPES: [DType; 8] =
    [DType::F64, DType::F32, DType::I8, DType::I16, DType::I32, DType::I64, DType::U8, DType::U16];

pub fn type_code(dtype: DType) -> Result<SRTensorType> {
    match DTYPES.iter().zip(1..).find(|(known, _)| **known == dtype) {
        Some((_, code)) => Ok(code),
        None => refuse!(Type, "the tensor is {dtype}, for which SmartRedis has no type"),
    }
}

/// Its order, and whether it is nested.
pub fn layout_of(code: SRMemoryLayout) -> Result<(Layout, bool)> {
    match code {
        1 | 2 => Ok((Layout::RowMajor, code == 1)),
        3 | 4 => Ok((Layout::ColumnMajor, code == 3)),
        _ => refuse!(Runtime, "{code} is not a memory layout"),
    }
}

/// The extents from the outermost pointers to the rows.
fn nesting(descriptor: &Descriptor) -> Vec<usize> {
    let mut extents = descriptor.shape().to_vec();
    if descriptor.layout() == Layout::ColumnMajor {
        extents.reverse();
    }
    extents
}

/// Memory that the caller vouches for.
pub struct Memory {
    data: *mut c_void,
    pub descriptor: Descriptor,
    /// Never at a rank below 2, where it makes no difference.
    pub is_nested: bool,
}

impl Memory {
    pub unsafe fn new(
        data: *mut c_void,
        (dims, n_dims): (*const usize, usize),
        tensor_type: SRTensorType,
        layout: SRMemoryLayout,
    ) -> Result<Self> {
        let Some((&dtype, _)) = DTYPES.iter().zip(1..).find(|&(_, code)| code == tensor_type) else {
            refuse!(Type, "{tensor_type} is not a tensor type");
        };
        let (layout, is_nested) = layout_of(layout)?;
        check_rank(n_dims)?;
        // SAFETY: passed on.
        let descriptor = Descriptor::new(dtype, unsafe { items(dims, n_dims) }?, layout)?;
        if data.is_null() && descriptor.byte_len() > 0 {
            refuse!(Parameter, "the data of {descriptor} is NULL");
        }
        Ok(Self { data, is_nested: is_nested && n_dims > 1 && descriptor.byte_len() > 0, descriptor })
    }

    /// Unless it is nested.
    pub fn source(&self) -> ArrayRef<'_> {
        // SAFETY: `new` was vouched for.
        unsafe { ArrayRef::from_raw(self.data.cast(), self.descriptor.clone(), &self.descriptor.strides()) }
    }

    /// Refuses a tensor that does not fit. In one block, only the number of elements has to agree.
    pub fn check_takes(&self, tensor: &Descriptor) -> Result<()> {
        let own = &self.descriptor;
        let is_alike = own.dtype() == tensor.dtype() && own.element_count() == tensor.element_count();
        if !is_alike || (self.is_nested && own.shape() != tensor.shape()) {
            refuse!(Runtime, "the tensor is {tensor}, and the memory for it is {own}");
        }
        Ok(())
    }

    /// In the shape of a tensor, unless it is nested.
    pub fn target(&mut self, tensor: &Descriptor) -> Result<ArrayMut<'_>> {
        self.check_takes(tensor)?;
        let descriptor = tensor.with_layout(self.descriptor.layout());
        // SAFETY: `new` was vouched for, and the sizes agree.
        Ok(unsafe { ArrayMut::from_raw(self.data.cast(), descriptor.clone(), &descriptor.strides()) })
    }

    /// The starts of its rows, in order, and the bytes in each.
    fn rows(&self) -> Result<(Vec<*mut c_void>, usize)> {
        let (mut extents, mut level) = (nesting(&self.descriptor), vec![self.data]);
        let row_bytes = extents.pop().unwrap_or(1) * self.descriptor.dtype().size();
        for extent in extents {
            let mut inner = Vec::with_capacity(level.len() * extent);
            for pointers in level {
                // SAFETY: `new` was vouched for.
                inner.extend(unsafe { items(pointers.cast::<*mut c_void>(), extent) }?);
            }
            level = inner;
        }
        if level.iter().any(|row| row.is_null()) {
            refuse!(Parameter, "a row of {} is NULL", self.descriptor);
        }
        Ok((level, row_bytes))
    }

    /// Packs nested rows.
    pub fn gather(&self, packed: &mut [u8]) -> Result<()> {
        let (rows, row_bytes) = self.rows()?;
        for (row, place) in rows.into_iter().zip(packed.chunks_exact_mut(row_bytes)) {
            // SAFETY: `new` was vouched for.
            place.copy_from_slice(unsafe { items(row.cast(), row_bytes) }?);
        }
        Ok(())
    }

    pub fn to_tensor(&self) -> Result<Tensor> {
        if !self.is_nested {
            return Ok(Tensor::copy_of(&self.source(), self.descriptor.layout())?);
        }
        let mut tensor = Tensor::zeros(self.descriptor.clone())?;
        self.gather(tensor.as_bytes_mut().expect("a new tensor is writable"))?;
        Ok(tensor)
    }

    pub fn fill(&mut self, tensor: &Tensor) -> Result<()> {
        if !self.is_nested {
            return Ok(self.target(tensor.descriptor())?.assign(&tensor.array(), 1)?);
        }
        self.check_takes(tensor.descriptor())?;
        let Some(packed) = tensor.array().as_bytes(self.descriptor.layout()) else {
            return self.fill(&Tensor::copy_of(&tensor.array(), self.descriptor.layout())?);
        };
        let (rows, row_bytes) = self.rows()?;
        for (row, values) in rows.into_iter().zip(packed.chunks_exact(row_bytes)) {
            // SAFETY: `new` was vouched for, and the tensor's memory is not the caller's.
            unsafe { row.cast::<u8>().copy_from_nonoverlapping(values.as_ptr(), row_bytes) };
        }
        Ok(())
    }
}

/// Where a tensor that is got goes.
pub struct Outputs {
    pub data: *mut *mut c_void,
    pub dims: *mut *mut usize,
    pub n_dims: *mut usize,
    pub tensor_type: *mut SRTensorType,
}

impl Outputs {
    /// Hands out a private tensor, which `owner` keeps.
    pub unsafe fn give<T>(self, owner: &Object<T>, mut tensor: Tensor, is_nested: bool) -> Result<()> {
        let descriptor = tensor.descriptor().clone();
        let tensor_type = type_code(descriptor.dtype())?;
        let mut data = tensor.as_bytes_mut().expect("a private tensor is writable").as_mut_ptr();
        owner.hold(data.addr(), tensor);
        let (extents, mut item_bytes) = (nesting(&descriptor), descriptor.dtype().size());
        for depth in (1..extents.len()).rev().filter(|_| is_nested) {
            let (count, step): (usize, _) = (extents[..depth].iter().product(), extents[depth] * item_bytes);
            let pointers = (0..count).map(|index| data.wrapping_add(index * step).expose_provenance());
            (data, item_bytes) = (owner.keep(pointers.collect()).cast(), size_of::<usize>());
        }
        // SAFETY: passed on.
        unsafe {
            give(self.data, data.cast())?;
            give(self.dims, owner.keep(descriptor.shape().into()))?;
            give(self.n_dims, descriptor.shape().len())?;
            give(self.tensor_type, tensor_type)
        }
    }
}
