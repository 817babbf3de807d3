use std::ops::{Range, RangeFull};

use smallvec::SmallVec;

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

    fn resolve(self, extent: usize) -> Option<Cut> {
        let extent = extent as i64;
        let place =
            |at: i64| Some(if at < 0 { at + extent } else { at }).filter(|at| (0..=extent).contains(at));
        match self {
            Self::Index(at) => Some(Cut {
                start: place(at).filter(|&at| at < extent)?,
                count: 1,
                step: 1,
                keeps_axis: false,
            }),
            Self::Range { start, stop, step } => {
                let (start, distance) = if step > 0 {
                    let start = start.map_or(Some(0), place)?;
                    (start, stop.map_or(Some(extent), place)? - start)
                } else {
                    let start = start.map_or(Some(extent - 1), place).filter(|&at| at < extent)?;
                    (start, start - stop.map_or(Some(-1), place)?)
                };
                Some(Cut { start, count: steps_in(distance, step), step, keeps_axis: true })
            }
            Self::Ellipsis => Self::ALL.resolve(extent as usize),
        }
    }
}

/// How many positions, `step` apart and starting at 0, come before `distance`.
fn steps_in(distance: i64, step: i64) -> usize {
    let distance = distance.max(0) as u64;
    (if step == 1 { distance } else { distance.div_ceil(step.unsigned_abs()) }) as usize
}

/// A slice of an axis of known extent.
pub(crate) struct Cut {
    pub start: i64,
    pub count: usize,
    pub step: i64,
    pub keeps_axis: bool,
}

impl Cut {
    /// Which of its positions, counted from 0, lie in a span of the axis.
    pub fn within(&self, span: Range<usize>) -> Range<usize> {
        let (low, high) = (span.start as i64 - self.start, span.end as i64 - self.start);
        let (near, far) = if self.step > 0 { (low, high) } else { (1 - high, 1 - low) };
        steps_in(near, self.step)..steps_in(far, self.step).min(self.count)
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

/// What a selection takes along each axis, and what that makes.
pub(crate) fn cuts(whole: &Descriptor, slices: &[Slice]) -> Result<(SmallVec<Cut, 4>, Descriptor)> {
    let (mut cuts, mut shape) = (SmallVec::new(), Shape::new());
    for (axis, slice) in spread(slices, whole.shape().len())?.enumerate() {
        if matches!(slice, Slice::Range { step: 0, .. }) {
            fail!(InvalidArgument, "the step of a selection cannot be zero");
        }
        let Some(cut) = slice.resolve(whole.shape()[axis]) else {
            fail!(
                InvalidArgument,
                "selection {slice} is out of range on axis {axis} of {whole}, counting from 0"
            );
        };
        shape.extend(cut.keeps_axis.then_some(cut.count));
        cuts.push(cut);
    }
    Ok((cuts, Descriptor::new(whole.dtype(), &shape, whole.layout())?))
}

/// The byte offset, descriptor and strides of the selected part, all within the whole.
pub(crate) fn narrow(
    whole: &Descriptor,
    strides: &[isize],
    slices: &[Slice],
) -> Result<(isize, Descriptor, Strides)> {
    let ((cuts, part), mut offset, mut kept) = (cuts(whole, slices)?, 0isize, Strides::new());
    for (cut, &stride) in cuts.iter().zip(strides) {
        // These wrap only where the part is empty or the axis has one element, and then go unused.
        offset = offset.wrapping_add((cut.start as isize).wrapping_mul(stride));
        if cut.keeps_axis {
            kept.push(if cut.count > 1 { stride.wrapping_mul(cut.step as isize) } else { stride });
        }
    }
    Ok((if part.shape().contains(&0) { 0 } else { offset }, part, kept))
}

/// The place of an axis that counts from the end if it is negative.
pub fn axis_from_end(axis: isize, rank: usize) -> Result<usize> {
    match if axis < 0 { rank.checked_add_signed(axis) } else { Some(axis as usize) } {
        Some(place) if place < rank => Ok(place),
        _ => fail!(InvalidArgument, "an array of rank {rank} has no axis {axis}, counting from 0"),
    }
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

    /// Selects, casts and copies, or refuses and leaves the target as it is.
    pub fn apply(&self, source: &ArrayRef<'_>, target: &mut ArrayMut<'_>) -> Result<()> {
        let source = source.select(&self.select)?;
        let dtype = self.dtype.unwrap_or(source.descriptor().dtype());
        source.descriptor().with_dtype(dtype)?.check_buffer(target.descriptor())?;
        source.check_fits(dtype)?;
        target.assign(&source, 1)
    }

    /// Whether the first axis stays whole, as the row offsets of a ragged tensor need.
    pub fn keeps_rows(&self, rank: usize) -> bool {
        spread(&self.select, rank).is_ok_and(|mut slices| slices.next() == Some(Slice::ALL))
    }
}

/// Cuts a tensor into selections of at most `max_bytes` whose packed bytes, end to end, are the tensor's.
pub fn pieces(whole: &Descriptor, max_bytes: usize) -> impl Iterator<Item = Vec<Slice>> + use<> {
    let shape = Shape::from(whole.shape());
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
