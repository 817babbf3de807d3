use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use ndarray::{IxDyn, ShapeBuilder};
use tensorwell_tensor::{Descriptor, Element, Error, ErrorKind, Layout, Result, copy_bytes, fail};

/// Private bytes, aligned for any dtype.
#[derive(Debug, Default)]
pub(crate) struct Buffer {
    words: Vec<u128>,
    len: usize,
}

impl Buffer {
    pub fn zeroed(len: usize) -> Result<Self> {
        let Ok(words) = bytemuck::try_zeroed_vec(len.div_ceil(size_of::<u128>())) else {
            fail!(OutOfMemory, "this process cannot allocate {len} bytes");
        };
        let mut buffer = Self { words, len };
        tensorwell_shm::host::prefer_huge_pages(&mut buffer);
        Ok(buffer)
    }

    pub fn copy_of(bytes: &[u8]) -> Result<Self> {
        let mut copy = Self::zeroed(bytes.len())?;
        copy_bytes(&mut copy, bytes, bytes.len());
        Ok(copy)
    }
}

impl Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.words)[..self.len]
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.words)[..self.len]
    }
}

pub(crate) fn cannot_map(cause: std::io::Error) -> Error {
    ErrorKind::OutOfMemory.error(format!("this process cannot map the store's memory: {cause}"))
}

fn check_element<T: Element>(descriptor: &Descriptor) -> Result<()> {
    if descriptor.dtype() != T::DTYPE {
        fail!(Mismatch, "the tensor is {descriptor}, not {}", T::DTYPE);
    }
    Ok(())
}

pub(crate) fn elements<'a, T: Element>(bytes: &'a [u8], descriptor: &Descriptor) -> Result<&'a [T]> {
    check_element::<T>(descriptor)?;
    bytemuck::checked::try_cast_slice(bytes)
        .map_err(|_| ErrorKind::Mismatch.error("the bool tensor holds a byte that is neither 0 nor 1"))
}

pub(crate) fn elements_mut<'a, T: Element + Pod>(
    bytes: &'a mut [u8],
    descriptor: &Descriptor,
) -> Result<&'a mut [T]> {
    check_element::<T>(descriptor)?;
    Ok(bytemuck::cast_slice_mut(bytes))
}

pub(crate) fn ndarray_shape(descriptor: &Descriptor) -> ndarray::Shape<IxDyn> {
    IxDyn(descriptor.shape()).set_f(descriptor.layout() == Layout::ColumnMajor)
}
