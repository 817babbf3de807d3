//! Turns runs of a source into the columns of a target.

use super::of_size;
use super::plan::Cursor;

/// How many runs are read side by side. A cache has no more ways, and runs often lie a power of two apart.
const STRIP: usize = 8;

/// Takes the offsets of the runs, those of the elements within each, and those of the rows that these go to. All those
/// elements must be readable, and each row must have room for one of each run.
pub(super) type Gather = unsafe fn(Cursor, &[isize], &[isize], &[isize]);

/// For runs that have these elements, or the first of them.
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(super) fn gatherer(size: usize, elements: &[isize], into_stage: bool) -> Gather {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && elements.iter().zip((0..).step_by(size)).all(|(&offset, packed)| offset == packed)
    {
        // The hardware cannot follow so many rows. Smaller elements take long enough to fill a line as it is.
        return match !into_stage && STRIP * size >= super::prefetch::LINE_BYTES {
            true => of_size!(size, T => x86::in_registers::<T, true>),
            false => of_size!(size, T => x86::in_registers::<T, false>),
        };
    }
    of_size!(size, T => one_by_one::<T>)
}

unsafe fn one_by_one<T: Copy>(at: Cursor, runs: &[isize], elements: &[isize], rows: &[isize]) {
    for (left, strip) in (0..).step_by(STRIP).zip(runs.chunks(STRIP)) {
        for (element, &row) in elements.iter().zip(rows) {
            // SAFETY: the elements are the caller's, and so are their places in the rows.
            unsafe {
                let row = at.target.offset(row).cast::<T>().add(left);
                for (place, run) in strip.iter().enumerate() {
                    row.add(place)
                        .write_unaligned(at.source.offset(run + element).cast::<T>().read_unaligned());
                }
            }
        }
    }
}

/// The compiler does not find these shuffles by itself.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::super::cpu::CPU;
    use super::super::prefetch::{LINE_BYTES, prefetch};
    use super::{Cursor, STRIP, one_by_one};

    const HALF_BYTES: usize = size_of::<__m128i>();

    /// Where pieces of a length start, if the last overlaps its neighbour. That spares a loop for the remainder.
    #[inline(always)]
    fn starts(count: usize, length: usize) -> impl Iterator<Item = usize> {
        (0..count).step_by(length).map(move |start| start.min(count - length))
    }

    /// For contiguous runs. Each register takes its halves from two of them, so that all shuffles stay within halves.
    #[target_feature(enable = "avx2")]
    pub unsafe fn in_registers<T: Copy, const PREFETCHES_ROWS: bool>(
        at: Cursor,
        runs: &[isize],
        elements: &[isize],
        rows: &[isize],
    ) {
        let half = HALF_BYTES / size_of::<T>();
        let width = (2 * half).max(STRIP);
        if runs.len() < width || elements.len() < half {
            // SAFETY: the caller's contract is passed on.
            return unsafe { one_by_one::<T>(at, runs, elements, rows) };
        }
        for left in starts(runs.len(), width) {
            for &later in runs[left + width..].iter().take(if CPU.always_prefetches { width } else { 0 }) {
                prefetch(at.source.wrapping_offset(later), elements.len() * size_of::<T>());
            }
            // A copy, or each store would have the compiler load them again.
            let mut strip = [at.source; 2 * HALF_BYTES];
            strip
                .iter_mut()
                .zip(&runs[left..][..width])
                .for_each(|(start, &run)| *start = start.wrapping_offset(run));
            for top in starts(elements.len(), half) {
                // SAFETY: there is a row for each element.
                let rows = unsafe { rows.get_unchecked(top..top + half) };
                if PREFETCHES_ROWS {
                    let ahead = at.target.wrapping_add(left * size_of::<T>() + 2 * LINE_BYTES);
                    rows.iter().for_each(|&row| prefetch(ahead.wrapping_offset(row), width * size_of::<T>()));
                }
                for part in (0..width).step_by(2 * half) {
                    // SAFETY: the block lies within the caller's runs, and within its rows.
                    unsafe {
                        let run = |index: usize| strip[part + index].cast::<T>().add(top).cast();
                        let mut lines = [_mm256_setzero_si256(); HALF_BYTES];
                        for (index, line) in lines[..half].iter_mut().enumerate() {
                            *line = _mm256_loadu2_m128i(run(index + half), run(index));
                        }
                        for _ in 0..half.ilog2() {
                            let before = lines;
                            for index in 0..half / 2 {
                                [lines[2 * index], lines[2 * index + 1]] =
                                    interleave::<T>(before[index], before[index + half / 2]);
                            }
                        }
                        for (&row, &line) in rows.iter().zip(&lines) {
                            _mm256_storeu_si256(
                                at.target.offset(row).cast::<T>().add(left + part).cast(),
                                line,
                            );
                        }
                    }
                }
            }
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn interleave<T>(one: __m256i, other: __m256i) -> [__m256i; 2] {
        match size_of::<T>() {
            1 => [_mm256_unpacklo_epi8(one, other), _mm256_unpackhi_epi8(one, other)],
            2 => [_mm256_unpacklo_epi16(one, other), _mm256_unpackhi_epi16(one, other)],
            4 => [_mm256_unpacklo_epi32(one, other), _mm256_unpackhi_epi32(one, other)],
            _ => [_mm256_unpacklo_epi64(one, other), _mm256_unpackhi_epi64(one, other)],
        }
    }
}
