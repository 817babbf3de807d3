use std::fmt;

use smallvec::SmallVec;

use crate::{DType, Error, ErrorKind, Result, fail, limits::check_rank};

/// The extent of each axis.
pub type Shape = SmallVec<usize, 4>;
/// The distance in bytes between neighbours along each axis.
pub type Strides = SmallVec<isize, 4>;

/// A shape or strides. `SmallVec`'s own ways call `memcpy` or push, and either makes the next move of it stall.
#[inline(always)]
pub fn per_axis<T: Copy + Default>(rank: usize, number: impl Fn(usize) -> T) -> SmallVec<T, 4> {
    if rank > 4 {
        return (0..rank).map(number).collect();
    }
    SmallVec::inline_with_length(
        std::array::from_fn(|axis| if axis < rank { number(axis) } else { T::default() }),
        rank,
    )
}

#[inline(always)]
pub(crate) fn copied<T: Copy + Default>(numbers: &[T]) -> SmallVec<T, 4> {
    per_axis(numbers.len(), |axis| numbers[axis])
}

/// The order of a tensor's bytes. It never changes which index names which element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Layout {
    /// The last index runs fastest, as in C and NumPy.
    RowMajor = 1,
    /// The first index runs fastest, as in Fortran.
    ColumnMajor = 2,
}

impl Layout {
    /// The layout with this number.
    #[inline]
    pub fn from_code(code: i32) -> Result<Self> {
        match code {
            1 => Ok(Self::RowMajor),
            2 => Ok(Self::ColumnMajor),
            _ => fail!(InvalidArgument, "unknown layout {code}; row-major is 1 and column-major is 2"),
        }
    }

    /// The axes of a tensor of this rank, fastest first.
    #[inline]
    pub fn axes(self, rank: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..rank).map(move |place| if self == Self::RowMajor { rank - 1 - place } else { place })
    }

    /// Whether elements with these strides lie end to end in this layout.
    #[inline]
    pub fn packs(self, shape: &[usize], strides: &[isize], element_size: usize) -> bool {
        let mut expected = element_size;
        shape.contains(&0)
            || self.axes(shape.len()).all(|axis| {
                let fits = shape[axis] == 1 || strides[axis] == expected as isize;
                expected *= shape[axis];
                fits
            })
    }
}

/// A dtype, shape and layout whose size is known not to overflow.
#[derive(Debug, PartialEq, Eq)]
pub struct Descriptor {
    dtype: DType,
    layout: Layout,
    shape: Shape,
}

impl Clone for Descriptor {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { shape: copied(&self.shape), ..*self }
    }
}

fn check_size(dtype: DType, shape: &[usize]) -> Result<()> {
    check_rank(shape.len())?;
    // Zero extents are skipped so that the strides of an empty tensor cannot overflow either.
    let span = shape.iter().try_fold(dtype.size(), |bytes, &extent| bytes.checked_mul(extent.max(1)));
    if span.is_none_or(|bytes| bytes > isize::MAX as usize) {
        fail!(InvalidArgument, "the size of {dtype} {} overflows 63 bits", Tuple(shape));
    }
    Ok(())
}

#[cold]
fn negative_extent(shape: &[i64]) -> Error {
    ErrorKind::InvalidArgument.error(format!("shape {} has a negative extent", Tuple(shape)))
}

impl Descriptor {
    /// Checks the rank and the size.
    #[inline(always)]
    pub fn new(dtype: DType, shape: &[usize], layout: Layout) -> Result<Self> {
        check_size(dtype, shape)?;
        Ok(Self { dtype, layout, shape: copied(shape) })
    }

    /// Describes an array that exists, and so cannot be refused here. Storing it checks the limits.
    #[inline]
    pub(crate) fn of_existing(dtype: DType, shape: &[usize]) -> Self {
        Self { dtype, layout: Layout::RowMajor, shape: copied(shape) }
    }

    /// Checks numbers that nobody has looked at, as they come from C or the wire.
    #[inline(always)]
    pub fn from_codes(dtype: i32, shape: &[i64], layout: i32) -> Result<Self> {
        check_rank(shape.len())?;
        if shape.iter().any(|&extent| extent < 0) {
            return Err(negative_extent(shape));
        }
        let (dtype, layout) = (DType::from_code(dtype)?, Layout::from_code(layout)?);
        let shape = per_axis(shape.len(), |axis| shape[axis] as usize);
        check_size(dtype, &shape).map(|()| Self { dtype, layout, shape })
    }

    /// The type of the elements.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// The order of the bytes.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The extent of each axis.
    #[inline]
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The number of elements.
    #[inline]
    pub fn element_count(&self) -> usize {
        self.shape.iter().product()
    }

    /// The size of the payload.
    #[inline]
    pub fn byte_len(&self) -> usize {
        self.element_count().saturating_mul(self.dtype.size())
    }

    /// The strides of the packed tensor.
    #[inline(always)]
    pub fn strides(&self) -> Strides {
        let shape = self.shape();
        per_axis(shape.len(), |axis| {
            let faster = if self.layout == Layout::RowMajor { &shape[axis + 1..] } else { &shape[..axis] };
            faster.iter().fold(self.dtype.size(), |stride, extent| stride * extent.max(&1)) as isize
        })
    }

    /// The same tensor in another layout.
    #[must_use]
    #[inline]
    pub fn with_layout(&self, layout: Layout) -> Self {
        Self { layout, ..self.clone() }
    }

    /// The same tensor cast to another dtype.
    #[inline(always)]
    pub fn with_dtype(&self, dtype: DType) -> Result<Self> {
        self.dtype.check_cast(dtype)?;
        Self::new(dtype, &self.shape, self.layout)
    }

    /// Refuses a buffer of another dtype or shape. Its layout is free.
    #[inline]
    pub fn check_buffer(&self, buffer: &Self) -> Result<()> {
        if self.dtype != buffer.dtype || self.shape != buffer.shape {
            fail!(Mismatch, "the tensor is {self} but the buffer is {buffer}");
        }
        Ok(())
    }

    /// Refuses an array of another dtype or rank, which will be given this shape.
    pub fn check_array(&self, dtype: DType, rank: usize) -> Result<()> {
        if (dtype, rank) != (self.dtype, self.shape.len()) {
            fail!(Mismatch, "the tensor is {self} but the array is {dtype} of rank {rank}");
        }
        Ok(())
    }

    /// Refuses a payload that is too short or too long.
    #[inline]
    pub fn check_payload(&self, byte_len: usize) -> Result<()> {
        if byte_len != self.byte_len() {
            fail!(InvalidArgument, "{self} takes {} bytes but the payload has {byte_len}", self.byte_len());
        }
        Ok(())
    }
}

impl fmt::Display for Descriptor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.dtype, Tuple(&self.shape))
    }
}

/// Prints a shape as `(2, 3)`.
pub struct Tuple<'a, T>(pub &'a [T]);

impl<T: fmt::Display> fmt::Display for Tuple<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<_> = self.0.iter().map(T::to_string).collect();
        write!(f, "({}{})", items.join(", "), if items.len() == 1 { "," } else { "" })
    }
}
