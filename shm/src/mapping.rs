use std::ops::{Deref, DerefMut, Range};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{io, ptr};

use rustix::mm::{self, Advice, MapFlags, ProtFlags};

use crate::Segment;

/// The size of a huge page wherever small pages are 4 KiB.
pub const HUGE_PAGE_BYTES: usize = 2 << 20;

/// A smaller view takes no more addresses than it needs.
const MIN_HUGE_VIEW_BYTES: usize = 128 << 10;

/// Where a view on a huge page's boundary was, or 0. Mapping the next one there saves looking for such a place.
static VACATED: AtomicUsize = AtomicUsize::new(0);
/// Linux 6.1 and later. The libc crate has it for glibc alone.
const MADV_COLLAPSE: libc::c_int = 25;

/// The size of a small page.
pub fn page_bytes() -> usize {
    rustix::param::page_size()
}

/// What writing to a mapping does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Writes {
    /// It is not allowed.
    Fault,
    /// It changes the segment.
    Shared,
    /// It changes a private copy of the page.
    Private,
}

/// A mapping of part of a segment. Its methods take offsets in the segment.
#[derive(Debug)]
pub struct Mapping {
    /// Address space that starts up to a huge page before `base`.
    reserved: (*mut libc::c_void, usize),
    base: *mut u8,
    range: Range<usize>,
    writes: Writes,
}

// SAFETY: it owns its address range, and the crate's protocol orders access to the bytes.
unsafe impl Send for Mapping {}
// SAFETY: as above.
unsafe impl Sync for Mapping {}

impl Mapping {
    /// Maps the pages that hold `range`.
    pub fn new(segment: &Segment, range: Range<usize>, writes: Writes) -> io::Result<Self> {
        segment.check_range(&range)?;
        let range = range.start - range.start % page_bytes()..range.end;
        let (len, offset) = (range.len(), range.start as u64);
        let protection =
            if writes == Writes::Fault { ProtFlags::READ } else { ProtFlags::READ | ProtFlags::WRITE };
        let flags = MapFlags::NORESERVE
            | if writes == Writes::Private { MapFlags::PRIVATE } else { MapFlags::SHARED };
        if len < HUGE_PAGE_BYTES {
            // SAFETY: the kernel picks unused addresses.
            let base = unsafe { mm::mmap(ptr::null_mut(), len, protection, flags, segment, offset)? };
            return Ok(Self { reserved: (base, len), base: base.cast(), range, writes });
        }
        let hint = VACATED.swap(0, Relaxed);
        if hint != 0 && writes == Writes::Private {
            let hint = hint + range.start % HUGE_PAGE_BYTES;
            // SAFETY: the kernel takes the hint only if those addresses are unused.
            let base = unsafe {
                mm::mmap(ptr::without_provenance_mut(hint), len, protection, flags, segment, offset)?
            };
            let mapping = Self { reserved: (base, len), base: base.cast(), range: range.clone(), writes };
            if base.addr() == hint {
                return Ok(mapping);
            }
        }
        let (reserved_len, unused) = (len + HUGE_PAGE_BYTES, MapFlags::PRIVATE | MapFlags::NORESERVE);
        // SAFETY: the kernel picks unused addresses.
        let reserved =
            unsafe { mm::mmap_anonymous(ptr::null_mut(), reserved_len, ProtFlags::empty(), unused)? };
        // A huge page maps whole only where address and offset agree modulo its size.
        let base = reserved.wrapping_byte_add(range.start.wrapping_sub(reserved.addr()) % HUGE_PAGE_BYTES);
        let mapping = Self { reserved: (reserved, reserved_len), base: base.cast(), range, writes };
        // SAFETY: the fixed range is inside the reservation just made, and the advice changes no bytes.
        unsafe {
            mm::mmap(base, len, protection, flags | MapFlags::FIXED, segment, offset)?;
            if writes != Writes::Private {
                // A crashing simulation must not write the whole store into its core file.
                mm::madvise(base, len, Advice::LinuxDontDump)?;
            }
        }
        Ok(mapping)
    }

    pub(crate) fn range(&self) -> &Range<usize> {
        &self.range
    }

    #[inline]
    pub(crate) fn pointer(&self, range: &Range<usize>) -> *mut u8 {
        assert!(self.range.start <= range.start && range.start <= range.end && range.end <= self.range.end);
        self.base.wrapping_add(range.start - self.range.start)
    }

    /// The bytes of a published block.
    pub fn bytes(&self, range: Range<usize>) -> &[u8] {
        // SAFETY: the range is mapped, and nobody writes to a published block.
        unsafe { std::slice::from_raw_parts(self.pointer(&range), range.len()) }
    }

    /// Where in the segment some bytes are, if they are in this mapping.
    pub fn range_of(&self, bytes: &[u8]) -> Option<Range<usize>> {
        let start = self.range.start + bytes.as_ptr().addr().checked_sub(self.base.addr())?;
        Some(start..start + bytes.len()).filter(|range| !range.is_empty() && range.end <= self.range.end)
    }

    /// Lends out a part of a block that is granted to the caller.
    pub fn write(&self, range: Range<usize>, write: impl FnOnce(&mut [u8])) {
        assert_eq!(self.writes, Writes::Shared);
        // SAFETY: the range is mapped writable, and nobody else touches a granted block.
        write(unsafe { std::slice::from_raw_parts_mut(self.pointer(&range), range.len()) });
    }

    /// The same for a while.
    pub fn span_mut(self: &Arc<Self>, range: Range<usize>) -> SpanMut {
        assert_eq!(self.writes, Writes::Shared);
        SpanMut(Span { mapping: self.clone(), range })
    }

    /// Makes unused whole pages resident and charged to this process, as huge pages where the kernel can.
    pub fn populate(&self, pages: Range<usize>) {
        assert_eq!(self.writes, Writes::Shared);
        let mut start = pages.start;
        while start < pages.end {
            let end = pages.end.min((start + 1).next_multiple_of(HUGE_PAGE_BYTES));
            let (first, len) = (self.pointer(&(start..end)), end - start);
            // SAFETY: the pages are mapped writable and hold nothing.
            unsafe {
                // A collapse needs one page to start from, and works even where `shmem_enabled` is `never`.
                first.write_volatile(0);
                if len < HUGE_PAGE_BYTES || libc::madvise(first.cast(), len, MADV_COLLAPSE) != 0 {
                    (0..len).step_by(page_bytes()).for_each(|offset| first.add(offset).write_volatile(0));
                }
                // Maps the collapsed page, so that it shows in this process's resident size.
                first.write_volatile(0);
            }
            start = end;
        }
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: every slice of the mapping borrows or owns it, so none is left.
        let _ = unsafe { mm::munmap(self.reserved.0, self.reserved.1) };
        if self.writes == Writes::Private && self.base.addr().is_multiple_of(HUGE_PAGE_BYTES) {
            VACATED.store(self.base.addr(), Relaxed);
        }
    }
}

/// The bytes of a published block, which keep their mapping alive.
#[derive(Clone, Debug)]
pub struct Span {
    pub(crate) mapping: Arc<Mapping>,
    pub(crate) range: Range<usize>,
}

impl Deref for Span {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.mapping.bytes(self.range.clone())
    }
}

impl AsRef<[u8]> for Span {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl Span {
    /// The same block in a mapping of its own, where writes go to private copies of its pages.
    pub fn copy_on_write(&self, segment: &Segment) -> io::Result<SpanMut> {
        // One fault maps a whole huge page, where its small pages would take dozens.
        let Range { start, end } = self.range;
        let pages =
            start - start % HUGE_PAGE_BYTES..end.next_multiple_of(HUGE_PAGE_BYTES).min(segment.size());
        let mapping = Arc::new(Mapping::new(
            segment,
            if self.len() < MIN_HUGE_VIEW_BYTES { start..end } else { pages },
            Writes::Private,
        )?);
        Ok(SpanMut(Self { mapping, range: self.range.clone() }))
    }
}

/// The bytes of a granted block, or a copy-on-write view of a published one.
#[derive(Debug)]
pub struct SpanMut(pub(crate) Span);

impl Deref for SpanMut {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for SpanMut {
    fn deref_mut(&mut self) -> &mut [u8] {
        let Span { mapping, range } = &self.0;
        // SAFETY: the range is mapped writable, and nobody else sees these writes until a commit.
        unsafe { std::slice::from_raw_parts_mut(mapping.pointer(range), range.len()) }
    }
}
