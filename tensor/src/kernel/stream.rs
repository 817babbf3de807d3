//! Copies that are too large for the cache.

use super::plan::{Axis, Cursor};

const MIN_STREAMED_RUN_BYTES: usize = 32 << 10;

/// From here on, writing past the cache is quicker than writing through it. The C library decides that for
/// each run by itself, and so never for the fields of a dataset, and counts caches that this core cannot use.
#[cfg(target_arch = "x86_64")]
fn min_total_bytes() -> usize {
    static BYTES: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| {
        let caches = raw_cpuid::CpuId::new().get_cache_parameters().into_iter().flatten();
        let sizes = caches.map(|cache| {
            cache.associativity()
                * cache.physical_line_partitions()
                * cache.coherency_line_size()
                * cache.sets()
        });
        (sizes.max().unwrap_or(usize::MAX) / 4).clamp(2 << 20, 12 << 20)
    });
    *BYTES
}

#[cfg(not(target_arch = "x86_64"))]
fn min_total_bytes() -> usize {
    usize::MAX
}

/// Whether runs of this length, of so much in all, are for [`copy_runs`].
pub(super) fn suits(run_bytes: usize, total_bytes: usize) -> bool {
    run_bytes >= MIN_STREAMED_RUN_BYTES && total_bytes > min_total_bytes()
}

/// # Safety
/// The runs must be valid, apart, and [suit](suits).
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(super) unsafe fn copy_runs(at: Cursor, len: usize, column: Axis) {
    #[cfg(target_arch = "x86_64")]
    for Cursor { source, target } in (0..column.count).map(|index| at.along(column, index)) {
        use std::arch::x86_64::{__m128i, _mm_sfence, _mm_stream_si128};

        use super::prefetch::prefetch;

        const LINE_BYTES: usize = 64;
        const PREFETCH_BYTES: usize = 1024;
        // Several lines, since a load waits for a store just before it whose address is the same within a page.
        type Lines = [__m128i; 16];
        let head = target.align_offset(LINE_BYTES);
        let end = len - (len - head) % size_of::<Lines>();
        // SAFETY: head, lines and tail make up the run, the stores are aligned, and the fence orders them.
        unsafe {
            source.copy_to_nonoverlapping(target, head);
            for at in (head..end).step_by(size_of::<Lines>()) {
                prefetch(source.wrapping_add(at + PREFETCH_BYTES), size_of::<Lines>());
                for (place, part) in source.add(at).cast::<Lines>().read_unaligned().into_iter().enumerate() {
                    _mm_stream_si128(target.add(at).cast::<__m128i>().add(place), part);
                }
            }
            _mm_sfence();
            source.add(end).copy_to_nonoverlapping(target.add(end), len - end);
        }
    }
}

/// Copies bytes that are a part of `total_bytes` in all.
pub fn copy_bytes(target: &mut [u8], source: &[u8], total_bytes: usize) {
    if target.len() == source.len() && suits(source.len(), total_bytes) {
        let at = Cursor { source: source.as_ptr(), target: target.as_mut_ptr() };
        // SAFETY: the slices are valid, apart and of one length.
        unsafe { copy_runs(at, source.len(), Axis::SINGLE) }
    } else {
        target.copy_from_slice(source);
    }
}
