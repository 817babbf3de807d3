//! Asks for memory before it is needed. The hardware does that too, but stops at the end of each page and run.

use super::plan::{Axis, Cursor};

pub(super) const LINE_BYTES: usize = 64;
/// In a longer run the hardware has time to catch up.
const MAX_RUN_BYTES: usize = 4096;
/// Far enough for memory to answer in time.
const AHEAD_BYTES: usize = 2048;

/// Brings the lines at these addresses, which need not be valid, into the nearest cache.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(super) fn prefetch(start: *const u8, len: usize) {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..len).step_by(LINE_BYTES) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: a prefetch touches nothing, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(start.wrapping_add(offset).cast()) };
    }
}

/// Does that on both sides for what a copy that ascends will come to shortly.
#[inline(always)]
pub(super) fn prefetch_ahead(at: Cursor, len: usize) {
    for offset in (AHEAD_BYTES..AHEAD_BYTES + len).step_by(LINE_BYTES) {
        prefetch(at.source.wrapping_add(offset), 1);
        prefetch(at.target.wrapping_add(offset), 1);
    }
}

/// Does that for each side of a row on which it is short, dense and ascending.
#[inline(always)]
pub(super) fn prefetch_row(at: Cursor, row: Axis) {
    for (start, stride) in [(at.source, row.source), (at.target.cast_const(), row.target)] {
        let len = row.count.wrapping_mul(stride as usize);
        if stride as usize <= LINE_BYTES && (2 * LINE_BYTES..=MAX_RUN_BYTES).contains(&len) {
            prefetch(start, len + start.addr() % LINE_BYTES);
        }
    }
}
