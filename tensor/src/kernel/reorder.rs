//! Changes of layout that are too large for the cache.
//!
//! Memory is quick only in long runs, and a transposing tile has them on one side at most. So each tile is read run by
//! run into a stage in the second-level cache, and then written out run by run.

use super::plan::{Axis, Cursor, Plan};
use super::prefetch::{LINE_BYTES, prefetch};
use super::transpose::BLOCK;
use super::{stream, tile};

const STAGE_BYTES: usize = 128 << 10;
/// A shorter run has too few lines that it does not share with its neighbours.
const MIN_RUN_BYTES: usize = 8 * LINE_BYTES;
/// A smaller copy is not worth a stage.
const MIN_BYTES: usize = 4 * STAGE_BYTES;

pub(super) fn suits(plan: &Plan, size: usize) -> bool {
    plan.transposes(size, size)
        && plan.axes[..2].iter().all(|axis| axis.count * size >= MIN_RUN_BYTES)
        && plan.axes.iter().map(|axis| axis.count).product::<usize>() * size >= MIN_BYTES
}

/// # Safety
/// The plan must be valid on both sides, and [suit](suits).
pub(super) unsafe fn past_the_cache(plan: &Plan, origin: Cursor, size: usize) {
    let side = (STAGE_BYTES / size).isqrt().max(2 * MIN_RUN_BYTES / size);
    let width = plan.axes[0].even_share(side);
    let height = plan.axes[1].even_share(STAGE_BYTES / size / width);
    // An odd number of lines, so that the rows of the stage fall into all sets of the cache.
    let pitch = (width * size).next_multiple_of(LINE_BYTES) | LINE_BYTES;
    let mut room = Box::<[u8]>::new_uninit_slice(height * pitch + LINE_BYTES);
    let stage = room.as_mut_ptr();
    let stage = stage.wrapping_add(stage.align_offset(LINE_BYTES)).cast::<u8>();
    let move_tile = tile::mover(size);
    plan.for_each_tile(origin, width, height, |at, row, column| {
        let (inbound, down) = (Cursor { target: stage, ..at }, Axis { target: pitch as isize, ..column });
        let strip = BLOCK.min(row.count);
        for left in (0..row.count).step_by(strip).map(|left| left.min(row.count - strip)) {
            (0..strip)
                .for_each(|run| prefetch(at.along(row, left + strip + run).source, column.count * size));
            // SAFETY: the strip lies within the tile, which lies within the source and fits the stage.
            unsafe { move_tile(inbound.along(row, left), row.with_count(strip), down) };
        }
        let (outbound, down) = (Cursor { source: stage, ..at }, Axis { source: pitch as isize, ..column });
        // SAFETY: the runs are the tile's rows, in the stage and in the target.
        unsafe { stream::copy_runs(outbound, row.count * size, down) };
    });
}
