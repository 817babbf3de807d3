use std::mem::MaybeUninit;

use super::cast::{self, CastRun};
use super::floats::in_default_mode;
use super::plan::{Axis, Cursor, Plan};
use super::reorder::Reorder;
use super::{ArrayRef, Effort, stream, tile};
use crate::DType;

/// A thread is not worth starting for less.
const MIN_BYTES_PER_THREAD: usize = 2 << 20;
/// The side of a tile whose two arrays run along different axes, in bytes.
const TILE_SIDE_BYTES: usize = 256;
/// A shorter row of a stage has too few lines that it does not share with its neighbours.
const MIN_STREAMED_ROW_BYTES: usize = 256;
const STAGE_BYTES: usize = 16 << 10;

/// Room in the first-level cache for a tile on its way through a cast.
type Stage = MaybeUninit<[u128; STAGE_BYTES / 16]>;

/// # Safety
/// The shapes must agree, the cast must be allowed, and `target` must be writable and apart from `source`.
pub(super) unsafe fn copy(source: &ArrayRef<'_>, target: &ArrayRef<'_>, effort: Effort) {
    let (from, to) = (source.descriptor().dtype(), target.descriptor().dtype());
    let byte_len = target.descriptor().byte_len();
    if byte_len == 0 {
        return;
    }
    let plan = Plan::new(source.descriptor().shape(), source.strides(), target.strides());
    let origin = Cursor { source: source.data, target: target.data.cast_mut() };
    let threads = effort.threads.min(byte_len / MIN_BYTES_PER_THREAD);
    let effort = Effort { threads, total_bytes: effort.total_bytes.max(byte_len) };
    // SAFETY: a plan, or any part of it, reaches only elements of the two arrays.
    let run = |plan: &Plan, origin| unsafe {
        if from == to {
            move_all(plan, origin, from.size(), effort)
        } else {
            in_default_mode(|| cast_all(plan, origin, from, to))
        }
    };
    if threads <= 1 {
        return run(&plan, origin);
    }
    std::thread::scope(|scope| {
        let mut parts = plan.split(origin, threads).peekable();
        while let Some((part, origin)) = parts.next() {
            let shared = part.clone();
            let spawn = || std::thread::Builder::new().spawn_scoped(scope, move || run(&shared, origin));
            if parts.peek().is_none() || spawn().is_err() {
                run(&part, origin);
            }
        }
    });
}

/// The width and height of tiles of at most `budget` elements, which are square where the copy transposes.
fn tile_shape(plan: &Plan, element_size: usize, budget: usize) -> (usize, usize) {
    let (row, column) = (plan.axes[0], plan.axes[1]);
    let least_height = if plan.transposes() {
        column.count.min((TILE_SIDE_BYTES / element_size).min(budget.isqrt()))
    } else {
        1
    };
    let width = row.even_share(budget / least_height);
    (width, column.even_share(budget / width))
}

unsafe fn move_all(plan: &Plan, origin: Cursor, size: usize, effort: Effort) {
    let row = plan.axes[0];
    let long_runs = row.is_long_run(size);
    if long_runs && stream::suits(row.count * size, effort) {
        // SAFETY: the runs lie within both arrays.
        let copy = |at, row: Axis, column: Axis| unsafe {
            stream::copy_long_runs(column.from(at), row.count * size)
        };
        return plan.for_each_tile(origin, usize::MAX, usize::MAX, copy);
    }
    if let Some(reorder) = Reorder::new(plan, size, size) {
        // SAFETY: the plan reaches only elements of both arrays.
        if !stream::is_large(effort) && unsafe { reorder.run_without_stage(origin) } {
            return;
        }
        // SAFETY: the plan reaches only elements of both arrays, and the rows are runs in the stage and the target.
        return unsafe {
            reorder.run(origin, |rows, count| {
                match stream::is_large(effort) && count * size >= MIN_STREAMED_ROW_BYTES {
                    true => stream::copy_runs(rows, count * size),
                    false => rows.for_each(|row| tile::copy_run(row, count * size)),
                }
            })
        };
    }
    let (width, height) = if long_runs {
        (usize::MAX, usize::MAX)
    } else {
        tile_shape(plan, size, TILE_SIDE_BYTES * 64 / size)
    };
    let move_tile = tile::mover(size);
    // SAFETY: the tile lies within both arrays.
    plan.for_each_tile(origin, width, height, |at, row, column| unsafe { move_tile(at, row, column) });
}

/// The axes of a tile that is packed into a stage, which stands for the source or the target.
fn staged(row: Axis, size: usize) -> (isize, isize) {
    (size as isize, (size * row.count) as isize)
}

/// Makes the rows of a tile's source contiguous, through `stage` if they are not.
unsafe fn gather(at: Cursor, row: Axis, column: Axis, size: usize, stage: &mut Stage) -> (*const u8, isize) {
    if row.source == size as isize && row.count * size >= tile::MIN_RUN_BYTES {
        return (at.source, column.source);
    }
    let (along, across) = staged(row, size);
    let target = stage.as_mut_ptr().cast();
    // SAFETY: the caller's tile fits the stage.
    unsafe {
        tile::mover(size)(
            Cursor { target, ..at },
            Axis { target: along, ..row },
            Axis { target: across, ..column },
        )
    };
    (target, across)
}

/// Casts rows that are contiguous on both sides, in one run if they lie end to end.
unsafe fn cast_rows(run: CastRun, at: Cursor, row: Axis, column: Axis) {
    let count = row.count as isize;
    // SAFETY: the runs are the caller's rows.
    unsafe {
        if column.source == row.source * count && column.target == row.target * count {
            run(at, row.count * column.count);
        } else {
            column.from(at).for_each(|start| run(start, row.count));
        }
    }
}

unsafe fn cast_all(plan: &Plan, origin: Cursor, from: DType, to: DType) {
    let run = cast::caster(from, to);
    let (from, to) = (from.size(), to.size());
    if let Some(reorder) = Reorder::new(plan, from, to) {
        // SAFETY: the plan reaches only elements of both arrays, and the rows are runs in the stage and the target.
        return unsafe { reorder.run(origin, |rows, count| rows.for_each(|row| run(row, count))) };
    }
    let (width, height) = tile_shape(plan, from.max(to), STAGE_BYTES / from.max(to));
    let (mut inbound, mut outbound) = (Stage::uninit(), Stage::uninit());
    // SAFETY: the tile lies within both arrays, and fits a stage in either dtype.
    plan.for_each_tile(origin, width, height, |at, row, column| unsafe {
        let (source, source_across) = gather(at, row, column, from, &mut inbound);
        let packed_row = Axis { count: row.count, source: from as isize, target: to as isize };
        let column = Axis { source: source_across, ..column };
        let (along, across) = staged(row, to);
        if row.target == along && (column.target == across || row.count * to >= tile::MIN_RUN_BYTES) {
            return cast_rows(run, Cursor { source, ..at }, packed_row, column);
        }
        let stage = outbound.as_mut_ptr().cast();
        cast_rows(run, Cursor { source, target: stage }, packed_row, Axis { target: across, ..column });
        tile::mover(to)(
            Cursor { source: stage, ..at },
            Axis { source: along, ..row },
            Axis { source: across, ..column },
        );
    });
}

/// Some value of `source`, as text, that `dtype` cannot hold.
pub(super) fn first_misfit(source: &ArrayRef<'_>, dtype: DType) -> Option<String> {
    let descriptor = source.descriptor();
    let find = cast::misfit_finder(descriptor.dtype(), dtype).filter(|_| descriptor.element_count() > 0)?;
    let size = descriptor.dtype().size();
    let plan = Plan::new(descriptor.shape(), source.strides(), source.strides());
    let (width, height) = tile_shape(&plan, size, STAGE_BYTES / size);
    let (mut stage, mut misfit) = (Stage::uninit(), None);
    let origin = Cursor { source: source.data, target: std::ptr::null_mut() };
    // SAFETY: the tile lies within the source and fits the stage. The target is never touched.
    plan.for_each_tile(origin, width, height, |at, row, column| unsafe {
        if misfit.is_none() {
            let (first, across) = gather(at, row, column, size, &mut stage);
            let joined = across == (size * row.count) as isize;
            let (runs, count) =
                if joined { (1, row.count * column.count) } else { (column.count, row.count) };
            misfit = (0..runs as isize).find_map(|run| find(first.offset(run * across), count));
        }
    });
    misfit
}
