use smallvec::SmallVec;

/// One axis of a copy, with its strides in bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub count: usize,
    pub source: isize,
    pub target: isize,
}

impl Axis {
    pub const SINGLE: Self = Self { count: 1, source: 0, target: 0 };

    pub fn with_count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// The elements along it.
    #[inline(always)]
    pub fn from(self, start: Cursor) -> impl Iterator<Item = Cursor> + Clone {
        (0..self.count).map(move |index| start.along(self, index))
    }

    /// The length of the fewest pieces of at most `most` elements, if they are as equal as can be.
    pub fn even_share(self, most: usize) -> usize {
        self.count.div_ceil(self.count.div_ceil(most))
    }
}

/// The addresses of one element in the source and in the target.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub source: *const u8,
    pub target: *mut u8,
}

// SAFETY: threads get cursors into disjoint parts of arrays that stay borrowed until they are joined.
unsafe impl Send for Cursor {}

impl Cursor {
    #[inline(always)]
    pub fn along(self, axis: Axis, index: usize) -> Self {
        Self {
            source: self.source.wrapping_offset(axis.source.wrapping_mul(index as isize)),
            target: self.target.wrapping_offset(axis.target.wrapping_mul(index as isize)),
        }
    }
}

/// A copy as a stack of planes, each spanning the fastest axis of both arrays.
#[derive(Clone)]
pub(super) struct Plan {
    /// The target's fastest axis, the plane's other axis, then the rest, nearest neighbours first.
    pub axes: SmallVec<Axis, 4>,
}

impl Plan {
    pub fn new(shape: &[usize], source: &[isize], target: &[isize]) -> Self {
        let mut axes: SmallVec<Axis, 4> = (shape.iter().zip(source).zip(target))
            .map(|((&count, &source), &target)| Axis { count, source, target })
            .filter(|axis| axis.count > 1)
            .collect();
        axes.sort_unstable_by_key(|axis| axis.target.unsigned_abs());
        axes.dedup_by(|outer, inner| {
            let count = inner.count as isize;
            let continues = outer.source == inner.source * count && outer.target == inner.target * count;
            if continues {
                inner.count *= outer.count;
            }
            continues
        });
        if axes.len() > 2 {
            axes[1..].sort_unstable_by_key(|axis| axis.source.unsigned_abs());
            axes[2..].sort_unstable_by_key(|axis| axis.source.unsigned_abs().min(axis.target.unsigned_abs()));
        }
        axes.resize(axes.len().max(2), Axis::SINGLE);
        Self { axes }
    }

    /// Whether the two arrays run along different axes.
    pub fn transposes(&self) -> bool {
        let (row, column) = (self.axes[0], self.axes[1]);
        column.count > 1 && column.source.unsigned_abs() < row.source.unsigned_abs()
    }

    /// Visits tiles of at most `width` by `height` elements that together cover the copy.
    pub fn for_each_tile(
        &self,
        origin: Cursor,
        width: usize,
        height: usize,
        mut visit: impl FnMut(Cursor, Axis, Axis),
    ) {
        let (row, column) = (self.axes[0], self.axes[1]);
        if row.count <= width && column.count <= height {
            // Planes may be so small that setting up the loops below would cost as much as they do.
            return for_each_plane(&self.axes[2..], origin, &mut |plane| visit(plane, row, column));
        }
        for_each_plane(&self.axes[2..], origin, &mut |plane| {
            for top in (0..column.count).step_by(height) {
                for left in (0..row.count).step_by(width) {
                    visit(
                        plane.along(column, top).along(row, left),
                        row.with_count(width.min(row.count - left)),
                        column.with_count(height.min(column.count - top)),
                    );
                }
            }
        });
    }

    /// Cuts the copy into at most `parts` along the target's slowest axis.
    pub fn split(&self, origin: Cursor, parts: usize) -> impl Iterator<Item = (Self, Cursor)> {
        let slowest = (0..self.axes.len()).max_by_key(|&at| self.axes[at].target.unsigned_abs()).unwrap_or(0);
        let axis = self.axes[slowest];
        let share = axis.count.div_ceil(parts);
        (0..axis.count).step_by(share).map(move |start| {
            let mut part = self.clone();
            part.axes[slowest].count = share.min(axis.count - start);
            (part, origin.along(axis, start))
        })
    }
}

fn for_each_plane(outer: &[Axis], at: Cursor, visit: &mut impl FnMut(Cursor)) {
    match outer.split_last() {
        None => visit(at),
        Some((&axis, [])) => (0..axis.count).for_each(|index| visit(at.along(axis, index))),
        Some((&axis, inner)) => {
            (0..axis.count).for_each(|index| for_each_plane(inner, at.along(axis, index), visit))
        }
    }
}
