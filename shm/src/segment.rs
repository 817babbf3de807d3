use std::io::{self, IoSlice};
use std::ops::Range;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use rustix::fs::{self, FallocateFlags, MemfdFlags, SealFlags};
use rustix::net::{SendAncillaryBuffer, SendFlags, sendmsg};
use rustix::process::{Resource, getrlimit};

/// A sparse anonymous file of fixed size, which processes share by passing its descriptor.
#[derive(Debug)]
pub struct Segment {
    fd: OwnedFd,
    len: usize,
}

impl Segment {
    /// Makes one. It is sealed, so no holder can shrink it under another's mapping.
    pub fn create(name: &str, len: usize) -> io::Result<Self> {
        // Past this limit the kernel would send SIGXFSZ.
        if getrlimit(Resource::Fsize).current.is_some_and(|limit| limit < len as u64) {
            return Err(io::Error::other(format!("the file size limit (ulimit -f) is below {len} bytes")));
        }
        let fd = fs::memfd_create(name, MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?;
        fs::ftruncate(&fd, len as u64)?;
        fs::fcntl_add_seals(&fd, SealFlags::SHRINK | SealFlags::GROW | SealFlags::SEAL)?;
        Ok(Self { fd, len })
    }

    /// Adopts a descriptor that another process passed.
    pub fn receive(fd: OwnedFd) -> io::Result<Self> {
        if !fs::fcntl_get_seals(&fd)?.contains(SealFlags::SHRINK) {
            return Err(io::Error::other("the segment is not sealed against shrinking"));
        }
        Ok(Self { len: fs::fstat(&fd)?.st_size as usize, fd })
    }

    /// The size in bytes, holes included.
    pub fn size(&self) -> usize {
        self.len
    }

    /// Gives whole pages back to the kernel.
    pub fn release(&self, pages: Range<usize>) -> io::Result<()> {
        let flags = FallocateFlags::PUNCH_HOLE | FallocateFlags::KEEP_SIZE;
        Ok(rustix::io::retry_on_intr(|| {
            fs::fallocate(&self.fd, flags, pages.start as u64, pages.len() as u64)
        })?)
    }

    /// Writes some of `head` to a TCP socket or, if that is empty, some of the range that is to follow it. Says how much.
    ///
    /// The range is not copied: what is written to it before the peer has read it may reach the peer.
    pub fn send(&self, socket: impl AsFd, head: &[IoSlice<'_>], range: Range<usize>) -> io::Result<usize> {
        Ok(match head.iter().all(|slice| slice.is_empty()) {
            true => fs::sendfile(socket, &self.fd, Some(&mut (range.start as u64)), range.len())?,
            false => sendmsg(socket, head, &mut SendAncillaryBuffer::default(), SendFlags::MORE)?,
        })
    }

    pub(crate) fn check_range(&self, range: &Range<usize>) -> io::Result<()> {
        if range.start > range.end || range.end > self.len {
            return Err(io::Error::other(format!("bytes {range:?} are outside the shared segment")));
        }
        Ok(())
    }
}

impl AsFd for Segment {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.fd.as_fd()
    }
}
