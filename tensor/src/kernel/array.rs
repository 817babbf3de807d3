use std::marker::PhantomData;
use std::ops::Range;

use bytemuck::Pod;
use ndarray::{ArrayBase, ArrayView, ArrayViewMut, Data, DataMut, Dimension};

use super::floats::in_default_mode;
use super::{Effort, walk};
use crate::descriptor::copied;
use crate::selection::narrow;
use crate::{DType, Descriptor, Element, Layout, Result, Slice, Strides, Tuple, fail, per_axis};

/// A borrowed array of any dtype and strides: the source of a copy.
///
/// Slices, vectors and `ndarray` arrays convert into it.
#[derive(Debug)]
pub struct ArrayRef<'a> {
    /// Every index within the shape, times the strides, leads from here to a readable element.
    pub(super) data: *const u8,
    descriptor: Descriptor,
    strides: Strides,
    borrow: PhantomData<&'a [u8]>,
}

impl Clone for ArrayRef<'_> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { descriptor: self.descriptor.clone(), strides: copied(&self.strides), ..*self }
    }
}

// SAFETY: it is a shared borrow of plain numbers.
unsafe impl Send for ArrayRef<'_> {}
// SAFETY: as above.
unsafe impl Sync for ArrayRef<'_> {}

impl<'a> ArrayRef<'a> {
    /// A packed array over typed elements.
    pub fn new<T: Element>(elements: &'a [T], shape: &[usize], layout: Layout) -> Result<Self> {
        Self::from_bytes(bytemuck::cast_slice(elements), Descriptor::new(T::DTYPE, shape, layout)?)
    }

    /// A packed array over bytes.
    pub fn from_bytes(bytes: &'a [u8], descriptor: Descriptor) -> Result<Self> {
        descriptor.check_payload(bytes.len())?;
        Ok(Self { data: bytes.as_ptr(), strides: descriptor.strides(), descriptor, borrow: PhantomData })
    }

    /// An array whose first element is at `offset` in `bytes`, and whose others must lie there too.
    pub fn strided(
        bytes: &'a [u8],
        offset: usize,
        descriptor: Descriptor,
        strides: &[isize],
    ) -> Result<Self> {
        let (shape, size) = (descriptor.shape(), descriptor.dtype().size());
        let inside = || reach(offset, shape, strides, size).is_some_and(|reach| reach.end <= bytes.len());
        if strides.len() != shape.len() || !(shape.contains(&0) || inside()) {
            fail!(InvalidArgument, "the strides of {descriptor} lead outside its {} bytes", bytes.len());
        }
        let (data, strides) = (bytes.as_ptr().wrapping_add(offset), copied(strides));
        Ok(Self { data, descriptor, strides, borrow: PhantomData })
    }

    /// An array over foreign memory, with strides in bytes. It gets the layout nearest to them, or
    /// keeps the descriptor's where both are as near.
    ///
    /// # Safety
    /// For `'a`, every element must be readable, and nothing may write to it.
    #[inline(always)]
    pub unsafe fn from_raw(data: *const u8, descriptor: Descriptor, strides: &[isize]) -> Self {
        assert_eq!(strides.len(), descriptor.shape().len(), "one stride for each axis");
        let mut moving =
            descriptor.shape().iter().zip(strides).filter(|(extent, stride)| **extent > 1 && **stride != 0);
        let descriptor = match (moving.next(), moving.next_back()) {
            (Some((_, first)), Some((_, last))) if first.unsigned_abs() < last.unsigned_abs() => {
                descriptor.with_layout(Layout::ColumnMajor)
            }
            (Some(_), Some(_)) => descriptor.with_layout(Layout::RowMajor),
            _ => descriptor,
        };
        Self { data, descriptor, strides: copied(strides), borrow: PhantomData }
    }

    /// The dtype, the shape, and the layout in which the array is stored.
    pub fn descriptor(&self) -> &Descriptor {
        &self.descriptor
    }

    /// The distance in bytes between neighbours along each axis.
    pub fn strides(&self) -> &[isize] {
        &self.strides
    }

    /// Whether the elements lie end to end in this layout.
    #[inline]
    pub fn is_packed(&self, layout: Layout) -> bool {
        layout.packs(self.descriptor.shape(), &self.strides, self.descriptor.dtype().size())
    }

    /// The bytes, if they lie end to end in this layout.
    #[inline]
    pub fn as_bytes(&self, layout: Layout) -> Option<&'a [u8]> {
        self.is_packed(layout).then(|| match self.descriptor.byte_len() {
            0 => &[][..],
            // SAFETY: a packed array covers exactly these bytes.
            byte_len => unsafe { std::slice::from_raw_parts(self.data, byte_len) },
        })
    }

    /// A part of the array.
    pub fn select(&self, slices: &[Slice]) -> Result<Self> {
        if slices.is_empty() {
            return Ok(self.clone());
        }
        let (offset, descriptor, strides) = narrow(&self.descriptor, &self.strides, slices)?;
        Ok(Self { data: self.data.wrapping_offset(offset), descriptor, strides, borrow: PhantomData })
    }

    /// Refuses a cast under which some value would not fit an integer dtype.
    pub fn check_fits(&self, dtype: DType) -> Result<()> {
        self.descriptor.dtype().check_cast(dtype)?;
        match in_default_mode(|| walk::first_misfit(self, dtype)) {
            Some(value) => {
                fail!(Mismatch, "the {} value {value} does not fit in {dtype}", self.descriptor.dtype())
            }
            None => Ok(()),
        }
    }
}

/// A mutably borrowed array of any dtype and strides: the destination of a copy.
#[derive(Debug)]
pub struct ArrayMut<'a>(ArrayRef<'a>, PhantomData<&'a mut [u8]>);

impl<'a> ArrayMut<'a> {
    /// A packed array over typed elements.
    pub fn new<T: Element + Pod>(elements: &'a mut [T], shape: &[usize], layout: Layout) -> Result<Self> {
        Self::from_bytes(bytemuck::cast_slice_mut(elements), Descriptor::new(T::DTYPE, shape, layout)?)
    }

    /// A packed array over bytes.
    pub fn from_bytes(bytes: &'a mut [u8], descriptor: Descriptor) -> Result<Self> {
        descriptor.check_payload(bytes.len())?;
        let array = ArrayRef {
            data: bytes.as_mut_ptr(),
            strides: descriptor.strides(),
            descriptor,
            borrow: PhantomData,
        };
        Ok(Self(array, PhantomData))
    }

    /// An array over foreign memory, with strides in bytes.
    ///
    /// # Safety
    /// For `'a`, every element must be writable with any bits, and nothing else may touch it.
    #[inline(always)]
    pub unsafe fn from_raw(data: *mut u8, descriptor: Descriptor, strides: &[isize]) -> Self {
        // SAFETY: the caller's contract is the stronger one.
        Self(unsafe { ArrayRef::from_raw(data, descriptor, strides) }, PhantomData)
    }

    /// The dtype, shape and nearest layout.
    pub fn descriptor(&self) -> &Descriptor {
        &self.0.descriptor
    }

    /// The bytes, if they lie end to end in this layout.
    #[inline]
    pub fn as_bytes_mut(&mut self, layout: Layout) -> Option<&mut [u8]> {
        self.0.is_packed(layout).then(|| match self.descriptor().byte_len() {
            0 => &mut [][..],
            // SAFETY: a packed array covers exactly these bytes, and they are borrowed mutably.
            byte_len => unsafe { std::slice::from_raw_parts_mut(self.0.data.cast_mut(), byte_len) },
        })
    }

    /// A part of the array.
    pub fn select(&mut self, slices: &[Slice]) -> Result<ArrayMut<'_>> {
        Ok(ArrayMut(self.0.select(slices)?, PhantomData))
    }

    /// The box of this shape whose first element is at this index.
    pub fn window(&mut self, at: &[usize], shape: &[usize]) -> Result<ArrayMut<'_>> {
        self.aliased_window(at, shape)
    }

    /// The boxes of all the tiles of a mosaic at once.
    pub fn windows<B>(&mut self, mosaic: &crate::Mosaic<B>) -> Result<Vec<ArrayMut<'_>>> {
        let windows = mosaic.tiles().iter().map(|tile| self.aliased_window(&tile.at, &tile.shape));
        let windows = windows.collect::<Result<_>>()?;
        if mosaic.descriptor().shape() != self.descriptor().shape() || mosaic.overlap().is_some() {
            fail!(InvalidArgument, "the tiles overlap, or are not those of {}", self.descriptor());
        }
        Ok(windows)
    }

    /// The caller must hand out no two that overlap.
    fn aliased_window(&self, at: &[usize], shape: &[usize]) -> Result<ArrayMut<'_>> {
        let ArrayRef { data, descriptor: whole, strides, .. } = &self.0;
        let within = |axis: usize| at[axis].saturating_add(shape[axis]) <= whole.shape()[axis];
        if [at.len(), shape.len()] != [strides.len(); 2] || !(0..at.len()).all(within) {
            fail!(InvalidArgument, "{whole} has no box of shape {} at {}", Tuple(shape), Tuple(at));
        }
        let offset = at.iter().zip(strides).map(|(&index, stride)| index as isize * stride).sum();
        let descriptor = Descriptor::of_existing(whole.dtype(), shape).with_layout(whole.layout());
        let (data, strides) = (data.wrapping_offset(offset), strides.clone());
        Ok(ArrayMut(ArrayRef { data, descriptor, strides, borrow: PhantomData }, PhantomData))
    }

    /// The subarrays along an axis.
    pub fn unstack(self, axis: usize) -> Result<Vec<Self>> {
        let Some(&count) = self.descriptor().shape().get(axis) else {
            fail!(InvalidArgument, "{} has no axis {axis}, counting from 0", self.descriptor());
        };
        let mut slices = vec![Slice::ALL; axis + 1];
        let subarray = |index| {
            slices[axis] = Slice::Index(index as i64);
            Ok(Self(self.0.select(&slices)?, PhantomData))
        };
        (0..count).map(subarray).collect()
    }

    /// Copies an array of the same shape, index for index.
    ///
    /// Another dtype is cast, rounding to nearest even. Integers that [`ArrayRef::check_fits`] would
    /// have refused come out unspecified.
    pub fn assign(&mut self, source: &ArrayRef<'_>, effort: impl Into<Effort>) -> Result<()> {
        let (from, to) = (source.descriptor(), self.descriptor());
        from.dtype().check_cast(to.dtype())?;
        if from.shape() != to.shape() {
            return from.check_buffer(to);
        }
        // SAFETY: the shapes agree, and the borrows keep the two arrays valid and apart.
        unsafe { walk::copy(source, &self.0, effort.into()) };
        Ok(())
    }
}

/// The bytes from the lowest element of an array that is not empty to its highest, if they can be counted.
pub fn reach(offset: usize, shape: &[usize], strides: &[isize], element_size: usize) -> Option<Range<usize>> {
    let mut reach = offset..offset.checked_add(element_size)?;
    for (&extent, &stride) in shape.iter().zip(strides) {
        let length = extent.checked_sub(1)?.checked_mul(stride.unsigned_abs())?;
        if stride < 0 {
            reach.start = reach.start.checked_sub(length)?;
        } else {
            reach.end = reach.end.checked_add(length)?;
        }
    }
    Some(reach)
}

/// The descriptor and byte strides of an `ndarray` array.
fn describe<T: Element>(shape: &[usize], strides: &[isize]) -> (Descriptor, Strides) {
    let descriptor = Descriptor::of_existing(T::DTYPE, shape);
    (descriptor, per_axis(strides.len(), |axis| strides[axis].wrapping_mul(size_of::<T>() as isize)))
}

impl<'a, T: Element, D: Dimension> From<ArrayView<'a, T, D>> for ArrayRef<'a> {
    fn from(view: ArrayView<'a, T, D>) -> Self {
        let (descriptor, strides) = describe::<T>(view.shape(), view.strides());
        // SAFETY: the view borrows these elements for 'a.
        unsafe { Self::from_raw(view.as_ptr().cast(), descriptor, &strides) }
    }
}

impl<'a, T: Element, S: Data<Elem = T>, D: Dimension> From<&'a ArrayBase<S, D>> for ArrayRef<'a> {
    fn from(array: &'a ArrayBase<S, D>) -> Self {
        array.view().into()
    }
}

impl<'a, T: Element> From<&'a [T]> for ArrayRef<'a> {
    fn from(elements: &'a [T]) -> Self {
        ArrayView::from(elements).into()
    }
}

impl<'a, T: Element, const N: usize> From<&'a [T; N]> for ArrayRef<'a> {
    fn from(elements: &'a [T; N]) -> Self {
        elements[..].into()
    }
}

impl<'a, T: Element> From<&'a Vec<T>> for ArrayRef<'a> {
    fn from(elements: &'a Vec<T>) -> Self {
        elements[..].into()
    }
}

// `Pod` leaves out bool, since another language may have stored a byte that is neither 0 nor 1.
impl<'a, T: Element + Pod, D: Dimension> From<ArrayViewMut<'a, T, D>> for ArrayMut<'a> {
    fn from(mut view: ArrayViewMut<'a, T, D>) -> Self {
        let (descriptor, strides) = describe::<T>(view.shape(), view.strides());
        // SAFETY: the view borrows these elements mutably for 'a, and any bits are a valid `Pod`.
        unsafe { Self::from_raw(view.as_mut_ptr().cast(), descriptor, &strides) }
    }
}

impl<'a, T: Element + Pod, S: DataMut<Elem = T>, D: Dimension> From<&'a mut ArrayBase<S, D>>
    for ArrayMut<'a>
{
    fn from(array: &'a mut ArrayBase<S, D>) -> Self {
        array.view_mut().into()
    }
}

impl<'a, T: Element + Pod> From<&'a mut [T]> for ArrayMut<'a> {
    fn from(elements: &'a mut [T]) -> Self {
        ArrayViewMut::from(elements).into()
    }
}

impl<'a, T: Element + Pod> From<&'a mut Vec<T>> for ArrayMut<'a> {
    fn from(elements: &'a mut Vec<T>) -> Self {
        (&mut elements[..]).into()
    }
}
