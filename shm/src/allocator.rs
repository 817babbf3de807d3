//! The allocator of the command and the libraries.

use std::alloc::{GlobalAlloc, Layout, System};

const PAGE_BYTES: usize = 4096;
const GAP_BYTES: usize = 128;

/// The system's allocator, with a gap after each block of a page or more.
///
/// Buffers are often a whole number of pages, so without it each would begin 16 bytes further into its page than the
/// last. On AMD's CPUs glibc copies between such neighbours fifteen times slower, as rustls does with every record.
pub struct Allocator;

#[inline(always)]
fn padded(layout: Layout) -> Layout {
    match layout.size() {
        ..PAGE_BYTES => layout,
        size => Layout::from_size_align(size + GAP_BYTES, layout.align()).unwrap_or(layout),
    }
}

// SAFETY: every call goes to the system's allocator, with a layout that is no smaller and depends only on the caller's.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        unsafe { System.alloc(padded(layout)) }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        unsafe { System.alloc_zeroed(padded(layout)) }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, padded(layout)) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above, and the caller vouches for the new size with the old alignment.
        unsafe {
            let resized = padded(Layout::from_size_align_unchecked(size, layout.align()));
            System.realloc(block, padded(layout), resized.size())
        }
    }
}
