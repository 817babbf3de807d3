//! Copies of runs that are too long for the cache.

/// From here on, writing past the cache is quicker than writing through it. The C library's own threshold
/// is often above the size of a dataset's single field.
#[cfg(target_arch = "x86_64")]
const MIN_BYTES: usize = 12 << 20;

/// # Safety
/// The runs must be valid and apart.
#[inline(always)]
pub(super) unsafe fn copy_run(source: *const u8, target: *mut u8, len: usize) {
    // SAFETY: the caller's contract is passed on.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        if len >= MIN_BYTES {
            return past_the_cache(source, target, len);
        }
        source.copy_to_nonoverlapping(target, len);
    }
}

#[cfg(target_arch = "x86_64")]
unsafe fn past_the_cache(source: *const u8, target: *mut u8, len: usize) {
    use std::arch::x86_64::{__m128i, _mm_sfence, _mm_stream_si128};

    type Line = [__m128i; 4];
    let head = target.align_offset(size_of::<Line>());
    let end = len - (len - head) % size_of::<Line>();
    // SAFETY: head, lines and tail make up the run, the stores are aligned, and the fence orders them.
    unsafe {
        source.copy_to_nonoverlapping(target, head);
        for at in (head..end).step_by(size_of::<Line>()) {
            for (place, part) in source.add(at).cast::<Line>().read_unaligned().into_iter().enumerate() {
                _mm_stream_si128(target.add(at).cast::<__m128i>().add(place), part);
            }
        }
        _mm_sfence();
        source.add(end).copy_to_nonoverlapping(target.add(end), len - end);
    }
}
