//! Copies that are too large for the cache.

use super::Effort;
use super::cpu::CPU;
use super::plan::{Axis, Cursor};
use super::prefetch::prefetch_ahead;
use super::tile::copy_run;

const MIN_STREAMED_RUN_BYTES: usize = 32 << 10;
/// The C library is quicker below this.
const MIN_PREFETCHED_TOTAL_BYTES: usize = 2 << 20;

/// Whether the result of so much copying should go past the cache. Writes past it are no quicker from more threads,
/// so those keep to the cache for longer.
pub(super) fn is_large(effort: Effort) -> bool {
    CPU.min_streamed_bytes.is_some_and(|least| effort.total_bytes / effort.threads.clamp(1, 2) >= least)
}

/// Whether runs of this length are for [`copy_long_runs`].
pub(super) fn suits(run_bytes: usize, effort: Effort) -> bool {
    run_bytes >= MIN_STREAMED_RUN_BYTES
        && if CPU.prefers_the_cache {
            effort.total_bytes >= MIN_PREFETCHED_TOTAL_BYTES
        } else {
            is_large(effort)
        }
}

/// # Safety
/// The runs must be valid and apart.
pub(super) unsafe fn copy_long_runs(runs: impl Iterator<Item = Cursor> + Clone, len: usize) {
    const PIECE_BYTES: usize = 512;
    if !CPU.prefers_the_cache {
        // SAFETY: the caller's contract is passed on.
        return unsafe { copy_runs(runs, len) };
    }
    let pieces =
        Axis { count: len.div_ceil(PIECE_BYTES), source: PIECE_BYTES as isize, target: PIECE_BYTES as isize };
    for run in runs {
        for (index, at) in pieces.from(run).enumerate() {
            prefetch_ahead(at, PIECE_BYTES);
            // SAFETY: the pieces make up a run.
            unsafe {
                at.source.copy_to_nonoverlapping(at.target, PIECE_BYTES.min(len - index * PIECE_BYTES))
            };
        }
    }
}

/// Writes past the cache.
///
/// # Safety
/// The runs must be valid and apart.
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(super) unsafe fn copy_runs(runs: impl Iterator<Item = Cursor> + Clone, len: usize) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{__m128i, _mm_sfence, _mm_stream_si128};

        use super::prefetch::{LINE_BYTES, prefetch};

        const PREFETCH_BYTES: usize = 1024;
        const PREFETCH_RUNS: usize = 4;

        /// Moves as many times `N` registers as lie between two offsets, and gives the offset after them.
        #[inline(always)]
        unsafe fn stream<const N: usize>(run: Cursor, start: usize, end: usize) -> usize {
            let size = size_of::<[__m128i; N]>();
            let end = end - (end - start) % size;
            for at in (start..end).step_by(size) {
                prefetch(run.source.wrapping_add(at + PREFETCH_BYTES), size);
                // SAFETY: they lie within the caller's run, whose target is aligned at `start`.
                unsafe {
                    let parts = run.source.add(at).cast::<[__m128i; N]>().read_unaligned();
                    for (place, part) in parts.into_iter().enumerate() {
                        _mm_stream_si128(run.target.add(at).cast::<__m128i>().add(place), part);
                    }
                }
            }
            end
        }

        let mut ahead = runs.clone().skip(PREFETCH_RUNS);
        for run in runs {
            // The lines that a run shares with its neighbours go through the cache.
            if let Some(Cursor { target: later, .. }) = ahead.next() {
                [later, later.wrapping_add(len - 1)].into_iter().for_each(|shared| prefetch(shared, 1));
            }
            let head = run.target.align_offset(LINE_BYTES).min(len);
            // SAFETY: head, lines and tail make up the run.
            unsafe {
                run.source.copy_to_nonoverlapping(run.target, head);
                // Four lines at once, since a load waits for a store just before it whose address is the same
                // within a page.
                let end = stream::<4>(run, stream::<16>(run, head, len), len);
                run.source.add(end).copy_to_nonoverlapping(run.target.add(end), len - end);
            }
        }
        // SAFETY: every x86-64 CPU has it. It orders the stores above before whatever follows.
        unsafe { _mm_sfence() };
    }
}

/// Copies bytes that are a part of `total_bytes` in all.
pub fn copy_bytes(target: &mut [u8], source: &[u8], total_bytes: usize) {
    assert_eq!(target.len(), source.len());
    let at = Cursor { source: source.as_ptr(), target: target.as_mut_ptr() };
    // SAFETY: the slices are valid, apart and of one length.
    unsafe {
        if suits(source.len(), Effort { threads: 1, total_bytes }) {
            copy_long_runs([at].into_iter(), source.len())
        } else {
            copy_run(at, source.len())
        }
    }
}
