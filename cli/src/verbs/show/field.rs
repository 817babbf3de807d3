use anyhow::Result;
use bytemuck::Pod;
use tensorwell::ndarray::{Array2, s};
use tensorwell::num_complex::Complex64;
use tensorwell::{ArrayMut, DType, Element, Layout, Tensor, fail};

/// A slice as real numbers, in the rows and columns in which it is drawn.
pub struct Field {
    values: Array2<f64>,
    pub rows: usize,
    pub columns: usize,
    /// Of the slice. A vector is drawn as one row.
    pub rank: usize,
    /// The slice is complex.
    pub is_magnitude: bool,
    /// Of the finite values, if there are any.
    pub range: Option<(f64, f64)>,
    pub nan_count: usize,
    pub infinite_count: usize,
}

impl Field {
    pub fn new(slice: &Tensor, transpose: bool) -> Result<Self> {
        let (rows, columns) = match *slice.shape() {
            [] => (1, 1),
            [columns @ (1..)] => (1, columns),
            [rows @ (1..), columns @ (1..)] => (rows, columns),
            _ => fail!(Mismatch, "{:?} changed its shape while it was read", slice.name()),
        };
        let is_magnitude = slice.dtype().check_cast(DType::F64).is_err();
        let values =
            if is_magnitude { cast(slice)?.into_iter().map(Complex64::norm).collect() } else { cast(slice)? };
        let values = Array2::from_shape_vec((rows, columns), values)?;
        let values = if transpose { values.reversed_axes() } else { values };
        let finite = values.iter().filter(|value| value.is_finite()).map(|&value| (value, value));
        Ok(Self {
            rows: values.nrows(),
            columns: values.ncols(),
            rank: slice.shape().len(),
            is_magnitude,
            range: finite.reduce(|(min, max), (value, _)| (min.min(value), max.max(value))),
            nan_count: values.iter().filter(|value| value.is_nan()).count(),
            infinite_count: values.iter().filter(|value| value.is_infinite()).count(),
            values,
        })
    }

    /// For each pixel of a picture of this size, how far its elements' mean is from one end to the other,
    /// from 0 to 1. It is NaN if any of them is not finite, so that shrinking hides no blow-up.
    pub fn levels(&self, height: usize, width: usize, (low, high): (f64, f64)) -> Array2<f64> {
        // In halves, since a difference of finite values may overflow.
        let level = |&value: &f64| match value {
            _ if !value.is_finite() => f64::NAN,
            _ if low == high => 0.5,
            _ => ((value / 2.0 - low / 2.0) / (high / 2.0 - low / 2.0)).clamp(0.0, 1.0),
        };
        let span = |pixel: usize, pixels: usize, extent: usize| {
            let start = pixel * extent / pixels;
            start..((pixel + 1) * extent / pixels).max(start + 1)
        };
        Array2::from_shape_fn((height, width), |(y, x)| {
            let covered = self.values.slice(s![span(y, height, self.rows), span(x, width, self.columns)]);
            covered.iter().map(level).sum::<f64>() / covered.len() as f64
        })
    }
}

/// The elements in row-major order.
fn cast<T: Element + Pod>(slice: &Tensor) -> Result<Vec<T>> {
    let mut values = vec![T::zeroed(); slice.descriptor().element_count()];
    ArrayMut::new(&mut values, slice.shape(), Layout::RowMajor)?.assign(&slice.array(), 1)?;
    Ok(values)
}
