//! Tiles whose target is contiguous along rows and whose source is contiguous along columns.

use super::plan::{Axis, Cursor};

/// The side of the squares that are transposed in registers.
pub(super) const BLOCK: usize = 8;

/// # Safety
/// The tile must be valid on both sides, and at least a square wide and high.
#[inline(always)]
pub(super) unsafe fn transpose<T: Copy>(at: Cursor, row: Axis, column: Axis) {
    // SAFETY: the caller's contract is passed on, and the CPU has what is used.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        if matches!(size_of::<T>(), 4 | 8) && is_x86_feature_detected!("avx2") {
            return x86::transpose::<T>(at, row, column);
        }
        for_each_square(at, row, column, |corner| {
            let square: [[T; BLOCK]; BLOCK] = std::array::from_fn(|index| {
                corner.along(row, index).source.cast::<[T; BLOCK]>().read_unaligned()
            });
            for index in 0..BLOCK {
                let line: [T; BLOCK] = square.each_ref().map(|line| line[index]);
                corner.along(column, index).target.cast::<[T; BLOCK]>().write_unaligned(line);
            }
        });
    }
}

#[inline(always)]
fn for_each_square(at: Cursor, row: Axis, column: Axis, visit: impl Fn(Cursor)) {
    // The last square of a side overlaps its neighbour, which spares a loop for the remainder.
    let starts = |axis: Axis| (0..axis.count).step_by(BLOCK).map(move |start| start.min(axis.count - BLOCK));
    for top in starts(column) {
        for left in starts(row) {
            visit(at.along(column, top).along(row, left));
        }
    }
}

/// The compiler does not find these shuffles by itself.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::{Axis, BLOCK, Cursor, for_each_square};

    /// For elements of 4 or 8 bytes. Each register takes its halves from two runs of the source, so that all
    /// shuffles stay within halves.
    #[target_feature(enable = "avx2")]
    pub unsafe fn transpose<T>(at: Cursor, row: Axis, column: Axis) {
        let half = size_of::<__m128i>() / size_of::<T>();
        // SAFETY: every load and store is within the square.
        for_each_square(at, row, column, |corner| unsafe {
            for top in (0..BLOCK).step_by(half) {
                for left in (0..BLOCK).step_by(2 * half) {
                    let part = corner.along(column, top).along(row, left);
                    let run = |index| part.along(row, index).source.cast();
                    let load = |index| _mm256_loadu2_m128i(run(index + half), run(index));
                    let store =
                        |index, line| _mm256_storeu_si256(part.along(column, index).target.cast(), line);
                    let store_pair = |index, one, other| {
                        store(index, _mm256_unpacklo_epi64(one, other));
                        store(index + 1, _mm256_unpackhi_epi64(one, other));
                    };
                    if half == 2 {
                        store_pair(0, load(0), load(1));
                    } else {
                        let [a, b, c, d] = [load(0), load(1), load(2), load(3)];
                        store_pair(0, _mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d));
                        store_pair(2, _mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d));
                    }
                }
            }
        });
    }
}
