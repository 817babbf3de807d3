use super::cpu::CPU;
use super::plan::{Axis, Cursor};
use super::prefetch::{prefetch_ahead, prefetch_row};
use super::{dispatched, of_size};

/// A contiguous run shorter than this is not worth a call.
pub(super) const MIN_RUN_BYTES: usize = 64;
/// A loop over fewer elements than this is mostly overhead.
pub(super) const MIN_LINE: usize = 8;

impl Axis {
    /// Whether it is contiguous on both sides, and worth a call.
    #[inline(always)]
    pub(super) fn is_long_run(self, element_size: usize) -> bool {
        [self.source, self.target] == [element_size as isize; 2] && self.count * element_size >= MIN_RUN_BYTES
    }
}

/// Moves a tile of elements, given its row and column axes. Every element must be valid on both sides.
pub(super) type MoveTile = unsafe fn(Cursor, Axis, Axis);

pub(super) fn mover(element_size: usize) -> MoveTile {
    of_size!(element_size, T => move_tile::<T>)
}

dispatched! {
    unsafe fn move_tile<T: Copy>(at: Cursor, row: Axis, column: Axis) {
        let size = size_of::<T>() as isize;
        // SAFETY: each branch touches the elements of the tile and no others.
        unsafe {
            if row.is_long_run(size_of::<T>()) {
                for run in column.from(at) {
                    if CPU.always_prefetches { prefetch_row(run.along(column, 1), row); }
                    copy_run(run, row.count * size_of::<T>());
                }
            } else if row.source == size && row.target == size {
                match row.count * size_of::<T>() {
                    len @ 32.. => short_runs::<32>(at, len, column),
                    len @ 16.. => short_runs::<16>(at, len, column),
                    len @ 8.. => short_runs::<8>(at, len, column),
                    len @ 4.. => short_runs::<4>(at, len, column),
                    len @ 2.. => short_runs::<2>(at, len, column),
                    _ => one_by_one::<T>(at, row, column),
                }
            } else if row.target == size && row.source == 2 * size {
                // The commonest stride, as constants, so that it vectorises.
                one_by_one::<T>(at, Axis { source: 2 * size, target: size, ..row }, column);
            } else {
                one_by_one::<T>(at, row, column);
            }
        }
    }
}

/// How many bytes of a run to give the C library at a time.
///
/// From 2 KiB to the size of the second-level cache, at most 1 MiB, glibc uses `rep movsb`. On AMD's CPUs that is
/// fifteen times slower if the target is a few bytes further into its page than the source, as a large `malloc` is than
/// a block.
#[inline(always)]
pub fn piece_bytes(source: *const u8, target: *const u8, len: usize) -> usize {
    const PAGE_BYTES: usize = 4096;
    const PIECE_BYTES: usize = 2048;
    let lead = target.addr().wrapping_sub(source.addr()) % PAGE_BYTES;
    if (1..32).contains(&lead) && len < 1 << 20 { PIECE_BYTES } else { usize::MAX }
}

/// Copies bytes through the cache.
#[inline(always)]
pub(super) unsafe fn copy_run(at: Cursor, len: usize) {
    let (piece, mut start) = (piece_bytes(at.source, at.target, len), 0);
    while start < len {
        let count = piece.min(len - start);
        // SAFETY: the pieces make up the caller's run.
        unsafe { at.source.add(start).copy_to_nonoverlapping(at.target.add(start), count) };
        start += count;
    }
}

/// Moves runs of `N` to `2 * N` bytes, each as its first `N` and its last.
#[inline(always)]
unsafe fn short_runs<const N: usize>(at: Cursor, len: usize, column: Axis) {
    let asks_ahead = CPU.always_prefetches;
    for run in column.from(at) {
        if asks_ahead {
            prefetch_ahead(run, 1);
        }
        for offset in [0, len - N] {
            // SAFETY: both parts lie within a run of the caller's tile.
            unsafe { run.source.add(offset).copy_to_nonoverlapping(run.target.add(offset), N) };
        }
    }
}

#[inline(always)]
unsafe fn one_by_one<T: Copy>(at: Cursor, row: Axis, column: Axis) {
    // SAFETY: either order covers the caller's tile.
    unsafe {
        if row.count < MIN_LINE && column.count > row.count {
            lines::<T>(at, column, row)
        } else {
            lines::<T>(at, row, column)
        }
    }
}

#[inline(always)]
unsafe fn lines<T: Copy>(at: Cursor, inner: Axis, outer: Axis) {
    for start in outer.from(at) {
        prefetch_row(start.along(outer, 1), inner);
        for index in 0..inner.count {
            let element = start.along(inner, index);
            // SAFETY: the element is in the caller's tile.
            unsafe {
                element.target.cast::<T>().write_unaligned(element.source.cast::<T>().read_unaligned())
            };
        }
    }
}
