//! Changes of layout.
//!
//! Memory is quick only in long runs, and a transposing tile has them on one side at most. So each tile is read run by
//! run into a stage in the cache, and then written out run by run. Where an array's fastest axis is short, as in
//! `u(3, nx, ny, nz)`, a run takes in the next axes too. A target that stays in the cache can often be its own stage.

use super::plan::{Axis, Cursor, Plan};
use super::prefetch::LINE_BYTES;
use super::tile::MIN_LINE;
use super::transpose::gatherer;

const STAGE_BYTES: usize = 128 << 10;
/// Memory is at its speed in runs of this length.
const LONG_RUN_BYTES: usize = 8 * LINE_BYTES;
/// A copy of fewer elements is quicker than making a stage.
const MIN_ELEMENTS: usize = 512;
/// The height of a tile that has no stage. A line of each row stays in the first-level cache.
const UNSTAGED_ROWS: usize = 128;
const UNSTAGED_ROW_BYTES: usize = 4 * LONG_RUN_BYTES;

/// Whether more of these offsets share a set of the first-level cache than it has ways to spare.
fn crowd_the_cache(offsets: &[isize]) -> bool {
    const SETS: usize = 64;
    const SPARE_WAYS: u8 = 6;
    let mut counts = [0; SETS];
    offsets.iter().any(|&offset| {
        let count = &mut counts[offset as usize / LINE_BYTES % SETS];
        *count += 1;
        *count > SPARE_WAYS
    })
}

/// The axes along which a tile runs in one of the arrays.
struct Side {
    /// Those that every tile spans, fastest first.
    whole: Vec<Axis>,
    /// The one that is cut into tiles.
    cut: Axis,
}

impl Side {
    fn new(cut: Axis) -> Self {
        Self { whole: Vec::new(), cut }
    }

    /// The elements in one step along the axis that is cut.
    fn unit(&self) -> usize {
        self.whole.iter().map(|axis| axis.count).product()
    }

    fn count(&self) -> usize {
        self.unit() * self.cut.count
    }

    /// How many steps make a tile of about so many elements.
    fn steps_for(&self, elements: usize) -> usize {
        self.cut.even_share(elements.div_ceil(self.unit()))
    }

    fn take_in(&mut self, axis: Axis) {
        self.whole.push(std::mem::replace(&mut self.cut, axis));
    }

    /// Where in one array each element of so many steps lies.
    fn offsets(&self, steps: usize, stride: impl Fn(&Axis) -> isize) -> Vec<isize> {
        let mut offsets = Vec::with_capacity(self.unit() * steps);
        offsets.push(0);
        for axis in self.whole.iter().chain([&self.cut.with_count(steps)]) {
            let inner = offsets.len();
            (0..inner * (axis.count - 1)).for_each(|earlier| offsets.push(offsets[earlier] + stride(axis)));
        }
        offsets
    }
}

/// A copy whose target is contiguous along its rows, and whose source is densest along its columns.
pub(super) struct Reorder {
    row: Side,
    column: Side,
    /// Its first two axes are those that are cut.
    tiles: Plan,
    /// Of an element of the source.
    size: usize,
}

impl Reorder {
    /// None unless the copy is of that kind, and gains by a stage.
    pub fn new(plan: &Plan, size: usize, target_size: usize) -> Option<Self> {
        let is_scattered = plan.transposes() && plan.axes[0].source.unsigned_abs() > size;
        let is_small = || plan.axes.iter().map(|axis| axis.count).product::<usize>() < MIN_ELEMENTS;
        if !is_scattered || plan.axes[0].target != target_size as isize || is_small() {
            return None;
        }
        let (mut row, mut column) = (Side::new(plan.axes[0]), Side::new(plan.axes[1]));
        let mut rest = plan.axes[2..].to_vec();
        loop {
            let next_row = rest.iter().position(|axis| axis.target == (row.count() * target_size) as isize);
            let next_column = (0..rest.len()).min_by_key(|&at| rest[at].source.unsigned_abs());
            let is_short = |side: &Side| side.count() * size < LONG_RUN_BYTES;
            match (next_row.filter(|_| is_short(&row)), next_column.filter(|_| is_short(&column))) {
                (Some(at), other) if other.is_none() || row.count() <= column.count().max(MIN_LINE) => {
                    row.take_in(rest.remove(at))
                }
                (_, Some(at)) => column.take_in(rest.remove(at)),
                _ => break,
            }
        }
        let tiles = Plan { axes: [row.cut, column.cut].into_iter().chain(rest).collect() };
        // A few runs of the source that make up long rows are interleaved well enough in place.
        let gains = row.count() >= MIN_LINE && (column.count() >= MIN_LINE || row.unit() > 1);
        gains.then_some(Self { row, column, tiles, size })
    }

    /// Gathers each tile straight into a target that stays in the cache, unless its rows are too short or would crowd
    /// each other out. Says whether it did.
    ///
    /// # Safety
    /// The plan must be valid on both sides, with elements of one size.
    pub unsafe fn run_without_stage(&self, origin: Cursor) -> bool {
        let Self { row, column, size, .. } = self;
        if row.count() * size < LONG_RUN_BYTES / 2 {
            return false;
        }
        let (width, height) = (row.steps_for(UNSTAGED_ROW_BYTES / size), column.steps_for(UNSTAGED_ROWS));
        let targets = column.offsets(height, |axis| axis.target);
        let fits = !crowd_the_cache(&targets);
        if fits {
            // SAFETY: the plan is valid on both sides, and the rows are those of its target.
            unsafe { self.gather(origin, (width, height), None, &targets, |_, _, _| {}) };
        }
        fits
    }

    /// Has `write` take each tile's rows from the stage to the target, given their length in elements.
    ///
    /// # Safety
    /// Every element of the plan must be readable in the source.
    pub unsafe fn run(&self, origin: Cursor, write: impl Fn(Rows<'_>, usize)) {
        let Self { row, column, size, .. } = self;
        let width = row.steps_for((STAGE_BYTES / size).isqrt().max(2 * LONG_RUN_BYTES / size));
        let row_bytes = width * row.unit() * size;
        let height = column.steps_for(STAGE_BYTES.div_ceil(row_bytes));
        let targets = column.offsets(height, |axis| axis.target);
        // Short rows that lie end to end in the target are written as one. Others take an odd number of lines, so that
        // they fall into all sets of the cache.
        let is_one_run = row_bytes < LONG_RUN_BYTES
            && (column.unit(), column.cut.target) == (1, row.cut.target * width as isize)
            && width == row.cut.count;
        let pitch = if is_one_run { row_bytes } else { row_bytes.next_multiple_of(LINE_BYTES) | LINE_BYTES };
        let mut room = Box::<[u8]>::new_uninit_slice(targets.len() * pitch + LINE_BYTES);
        let stage = room.as_mut_ptr();
        let stage = stage.wrapping_add(stage.align_offset(LINE_BYTES)).cast::<u8>();
        let staged: Vec<_> = (0..targets.len()).map(|index| (index * pitch) as isize).collect();
        let write_out = |at, width, height| {
            let (count, length) = if is_one_run { (1, width * height) } else { (height, width) };
            let next = Cursor { source: stage, ..at };
            write(Rows { next, pitch, targets: targets[..count].iter() }, length);
        };
        // SAFETY: the source is readable, and the stage has room for each row.
        unsafe { self.gather(origin, (width, height), Some(stage), &staged, write_out) }
    }

    /// Gathers each tile of so many steps into the rows of a stage, or else of the target. `then` gets its corner, and
    /// its width and height in elements.
    unsafe fn gather(
        &self,
        origin: Cursor,
        (width, height): (usize, usize),
        stage: Option<*mut u8>,
        rows: &[isize],
        then: impl Fn(Cursor, usize, usize),
    ) {
        let Self { row, column, tiles, size } = self;
        let (row_unit, column_unit) = (row.unit(), column.unit());
        let runs = row.offsets(width, |axis| axis.source);
        let elements = column.offsets(height, |axis| axis.source);
        let gather = gatherer(*size, &elements, stage.is_some());
        tiles.for_each_tile(origin, width, height, |at, across, down| {
            let (width, height) = (across.count * row_unit, down.count * column_unit);
            let target = stage.unwrap_or(at.target);
            // SAFETY: the tile lies within the source, and the caller vouches for the rows.
            unsafe { gather(Cursor { target, ..at }, &runs[..width], &elements[..height], rows) };
            then(at, width, height);
        });
    }
}

/// The starts of a tile's rows, in the stage and in the target.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    next: Cursor,
    pitch: usize,
    targets: std::slice::Iter<'a, isize>,
}

impl Iterator for Rows<'_> {
    type Item = Cursor;

    fn next(&mut self) -> Option<Cursor> {
        let row = Cursor { target: self.next.target.wrapping_offset(*self.targets.next()?), ..self.next };
        self.next.source = row.source.wrapping_add(self.pitch);
        Some(row)
    }
}
