use std::io;
use std::ops::{Deref, DerefMut, Range};
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::sync::Arc;

use crate::{Mapping, Segment, Span, SpanMut, Writes, fork};

const NO_FILE: RawFd = -1;

/// A block in a writable mapping of its own, for languages whose arrays cannot be taken back.
///
/// Once revoked, and always in a forked child, the same addresses still read the block, but writes go to
/// private copies of its pages.
#[derive(Debug)]
pub struct Revocable {
    span: SpanMut,
    segment: Arc<Segment>,
}

/// How to make one mapping private.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Remap {
    address: usize,
    len: usize,
    fd: RawFd,
    offset: usize,
}

impl Remap {
    /// # Safety
    /// The `Revocable` that this came from must be alive.
    pub unsafe fn apply(self) -> io::Result<()> {
        let anonymous = if self.fd == NO_FILE { libc::MAP_ANONYMOUS } else { 0 };
        let flags = libc::MAP_PRIVATE | libc::MAP_FIXED | libc::MAP_NORESERVE | anonymous;
        let protection = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: this replaces a mapping that the `Revocable` owns by another of the same size.
        let mapped =
            unsafe { libc::mmap(self.address as _, self.len, protection, flags, self.fd, self.offset as _) };
        if mapped == libc::MAP_FAILED { Err(io::Error::last_os_error()) } else { Ok(()) }
    }
}

impl Revocable {
    /// Maps a granted block, which must not be empty.
    pub fn new(segment: &Arc<Segment>, block: Range<usize>) -> io::Result<Self> {
        let mapping = Arc::new(Mapping::new(segment, block.clone(), Writes::Shared)?);
        let revocable = Self { span: SpanMut(Span { mapping, range: block }), segment: segment.clone() };
        let remap = revocable.remap();
        fork::IN_CHILD.with(|chores| chores.remap.insert(remap.address, remap));
        Ok(revocable)
    }

    /// Cuts the mapping off from the store.
    pub fn revoke(&self) -> io::Result<()> {
        // SAFETY: `self` is alive.
        self.unregister().map_or(Ok(()), |remap| unsafe { remap.apply() })
    }

    /// Replaces the block by private zeros, for a block that is about to be freed.
    pub fn discard(&self) -> io::Result<()> {
        self.unregister();
        // SAFETY: `self` is alive.
        unsafe { Remap { fd: NO_FILE, offset: 0, ..self.remap() }.apply() }
    }

    fn remap(&self) -> Remap {
        let mapping = &self.span.0.mapping;
        let pages = mapping.range();
        let address = mapping.pointer(pages).expose_provenance();
        Remap { address, len: pages.len(), fd: self.segment.as_fd().as_raw_fd(), offset: pages.start }
    }

    fn unregister(&self) -> Option<Remap> {
        fork::IN_CHILD.with(|chores| chores.remap.remove(&self.remap().address))
    }
}

impl Deref for Revocable {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.span
    }
}

impl DerefMut for Revocable {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.span
    }
}

impl Drop for Revocable {
    fn drop(&mut self) {
        self.unregister();
    }
}
