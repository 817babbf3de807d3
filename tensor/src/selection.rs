use std::ops::{Range, RangeFull};

use crate::{ArrayMut, ArrayRef, DType, Descriptor, Result, Shape, Strides, Tuple, fail};

/// What to take along one axis, as in NumPy: from 0, and from the end if negative.
///
/// Unlike NumPy, a bound beyond the axis is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slice {
    /// One position. The axis goes.
    Index(i64),
    /// Every `step`th position from `start` up to, not including, `stop`.
    Range {
        /// The first position; by default the end that `step` moves away from.
        start: Option<i64>,
        /// The bound; by default the range runs through the other end.
        stop: Option<i64>,
        /// Not zero.
        step: i64,
    },
    /// The whole of as many axes as the other slices leave.
    Ellipsis,
}

impl Slice {
    /// A whole axis.
    pub const ALL: Self = Self::Range { start: None, stop: None, step: 1 };

    /// Every `step`th position of a range.
    pub fn stepped(range: Range<i64>, step: i64) -> Self {
        Self::Range { start: Some(range.start), stop: Some(range.end), step }
    }

    /// The first position and, unless the axis goes, the count and step.
    fn resolve(self, extent: usize) -> Option<(i64, Option<(usize, i64)>)> {
        let extent = extent as i64;
        let place =
            |at: i64| Some(if at < 0 { at + extent } else { at }).filter(|at| (0..=extent).contains(at));
        match self {
            Self::Index(at) => Some((place(at).filter(|&at| at < extent)?, None)),
            Self::Range { start, stop, step } => {
                let (start, distance) = if step > 0 {
                    let start = start.map_or(Some(0), place)?;
                    (start, stop.map_or(Some(extent), place)? - start)
                } else {
                    let start = start.map_or(Some(extent - 1), place).filter(|&at| at < extent)?;
                    (start, start - stop.map_or(Some(-1), place)?)
                };
                Some((start, Some(((distance.max(0) as u64).div_ceil(step.unsigned_abs()) as usize, step))))
            }
            Self::Ellipsis => Self::ALL.resolve(extent as usize),
        }
    }
}

impl From<i64> for Slice {
    fn from(index: i64) -> Self {
        Self::Index(index)
    }
}

impl From<Range<i64>> for Slice {
    fn from(range: Range<i64>) -> Self {
        Self::stepped(range, 1)
    }
}

impl From<RangeFull> for Slice {
    fn from(_: RangeFull) -> Self {
        Self::ALL
    }
}

impl std::fmt::Display for Slice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let bound = |at: Option<i64>| at.map_or(String::new(), |at| at.to_string());
        match *self {
            Self::Index(at) => write!(f, "{at}"),
            Self::Range { start, stop, step: 1 } => write!(f, "{}:{}", bound(start), bound(stop)),
            Self::Range { start, stop, step } => write!(f, "{}:{}:{step}", bound(start), bound(stop)),
            Self::Ellipsis => f.write_str("..."),
        }
    }
}

/// One slice for each axis of a tensor of this rank.
fn spread(slices: &[Slice], rank: usize) -> Result<impl Iterator<Item = Slice>> {
    let split = slices.iter().position(|slice| *slice == Slice::Ellipsis);
    let (before, after) = split.map_or((slices, &[][..]), |at| (&slices[..at], &slices[at + 1..]));
    if after.contains(&Slice::Ellipsis) {
        fail!(InvalidArgument, "a selection has at most one ellipsis");
    }
    let Some(whole) = rank.checked_sub(before.len() + after.len()) else {
        fail!(InvalidArgument, "selection {} has more axes than the tensor's {rank}", Tuple(slices));
    };
    Ok(before.iter().copied().chain(std::iter::repeat_n(Slice::ALL, whole)).chain(after.iter().copied()))
}

/// The byte offset, descriptor and strides of the selected part, all within the whole.
pub(crate) fn narrow(
    whole: &Descriptor,
    strides: &[isize],
    slices: &[Slice],
) -> Result<(isize, Descriptor, Strides)> {
    let (mut offset, mut shape, mut kept) = (0isize, Shape::new(), Strides::new());
    for (axis, slice) in spread(slices, strides.len())?.enumerate() {
        if matches!(slice, Slice::Range { step: 0, .. }) {
            fail!(InvalidArgument, "the step of a selection cannot be zero");
        }
        let Some((start, range)) = slice.resolve(whole.shape()[axis]) else {
            fail!(
                InvalidArgument,
                "selection {slice} is out of range on axis {axis} of {whole}, counting from 0"
            );
        };
        // These wrap only where the part is empty or the axis has one element, and then go unused.
        offset = offset.wrapping_add((start as isize).wrapping_mul(strides[axis]));
        if let Some((count, step)) = range {
            shape.push(count);
            kept.push(if count > 1 { strides[axis].wrapping_mul(step as isize) } else { strides[axis] });
        }
    }
    let offset = if shape.contains(&0) { 0 } else { offset };
    Ok((offset, Descriptor::new(whole.dtype(), &shape, whole.layout())?, kept))
}

/// The part of a tensor that a reader wants, and in which dtype. The default is all of it, as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conversion {
    /// Slices of the leading axes.
    pub select: Vec<Slice>,
    /// The dtype to cast to.
    pub dtype: Option<DType>,
}

impl Conversion {
    /// Whether this leaves every tensor as it is.
    pub fn is_identity(&self) -> bool {
        self.select.is_empty() && self.dtype.is_none()
    }

    /// What a stored tensor becomes.
    pub fn result(&self, stored: &Descriptor) -> Result<Descriptor> {
        if self.is_identity() {
            return Ok(stored.clone());
        }
        let (_, selected, _) = narrow(stored, &stored.strides(), &self.select)?;
        selected.with_dtype(self.dtype.unwrap_or(stored.dtype()))
    }

    /// Refuses values that the dtype cannot hold.
    pub fn check_values(&self, stored: &ArrayRef<'_>) -> Result<()> {
        self.dtype.map_or(Ok(()), |dtype| stored.select(&self.select)?.check_fits(dtype))
    }

    /// Selects, casts and copies, or refuses and leaves the target as it is.
    pub fn apply(&self, source: &ArrayRef<'_>, target: &mut ArrayMut<'_>) -> Result<()> {
        self.result(source.descriptor())?.check_buffer(target.descriptor())?;
        self.check_values(source)?;
        target.assign(&source.select(&self.select)?, 1)
    }

    /// Whether the first axis stays whole, as the row offsets of a ragged tensor need.
    pub fn keeps_rows(&self, rank: usize) -> bool {
        spread(&self.select, rank).is_ok_and(|mut slices| slices.next() == Some(Slice::ALL))
    }
}

/// Cuts a tensor into selections of at most `max_bytes` whose packed bytes, end to end, are the tensor's.
pub fn pieces(whole: &Descriptor, max_bytes: usize) -> impl Iterator<Item = Vec<Slice>> + use<> {
    let shape = Shape::from_slice(whole.shape());
    // How much of each axis a piece spans: the fast axes whole, one in part, the slow ones singly.
    let mut span = shape.clone();
    let mut room = (max_bytes / whole.dtype().size()).max(1);
    for axis in whole.layout().axes(shape.len()) {
        span[axis] = shape[axis].clamp(1, room);
        room = if span[axis] < shape[axis] { 1 } else { room / span[axis] };
    }
    let count: usize = shape.iter().zip(&span).map(|(extent, span)| extent.div_ceil(*span)).product();
    let layout = whole.layout();
    (0..count).map(move |mut number| {
        let mut slices = vec![Slice::ALL; shape.len()];
        for axis in layout.axes(shape.len()) {
            let steps = shape[axis].div_ceil(span[axis]);
            let start = number % steps * span[axis];
            slices[axis] = (start as i64..shape[axis].min(start + span[axis]) as i64).into();
            number /= steps;
        }
        slices
    })
}
