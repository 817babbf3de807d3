use crate::{ArrayRef, DType, Descriptor, Element, Layout, Result, per_axis};

/// One value of any dtype.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar {
    dtype: DType,
    bytes: [u8; 16],
}

impl Scalar {
    /// The value with these bytes, which must be as many as the dtype has.
    pub fn from_bytes(dtype: DType, value: &[u8]) -> Result<Self> {
        Descriptor::new(dtype, &[], Layout::RowMajor)?.check_payload(value.len())?;
        let mut bytes = [0; 16];
        bytes[..value.len()].copy_from_slice(value);
        Ok(Self { dtype, bytes })
    }

    /// Its type.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// Its bytes.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.dtype.size()]
    }

    /// An array that has it everywhere.
    pub fn spread(&self, shape: &[usize]) -> Result<ArrayRef<'_>> {
        let descriptor = Descriptor::new(self.dtype, shape, Layout::RowMajor)?;
        ArrayRef::strided(&self.bytes, 0, descriptor, &per_axis(shape.len(), |_| 0))
    }
}

impl<T: Element> From<T> for Scalar {
    fn from(value: T) -> Self {
        Self::from_bytes(T::DTYPE, bytemuck::bytes_of(&value)).expect("an element has the size of its dtype")
    }
}
