//! Waiting for any socket, and moving bytes through TCP without a runtime.

use std::io::{self, IoSlice};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd, RawFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::net::{self, RecvFlags, SendAncillaryBuffer, SendFlags};
use tokio::io::unix::AsyncFd;
use tokio::io::{Interest, ReadBuf};

/// Hands a descriptor to the current tokio runtime, to be told when it is readable.
pub fn watch(fd: impl Into<OwnedFd>) -> io::Result<AsyncFd<OwnedFd>> {
    // SAFETY: the `AsyncFd` owns the descriptor, which therefore stays open and the same.
    Ok(unsafe { AsyncFd::register_with_interest(fd.into(), Interest::READABLE) }?)
}

/// Waits once in the current tokio runtime, for a descriptor that belongs to no runtime.
pub async fn ready(fd: BorrowedFd<'_>, interest: Interest) -> io::Result<()> {
    // SAFETY: the descriptor is borrowed for longer than the `AsyncFd` lives.
    let watched = unsafe { AsyncFd::register_with_interest(fd, interest) }?;
    watched.ready(interest).await.map(drop)
}

/// Waits until one of some sockets is readable, or writable where that is wanted too. Says whether one is.
pub fn poll_any(sockets: &[(RawFd, bool)], patience: Duration) -> io::Result<bool> {
    let watch = |&(fd, or_writable): &(RawFd, bool)| {
        let events = if or_writable { PollFlags::IN | PollFlags::OUT } else { PollFlags::IN };
        // SAFETY: `poll` only looks, so even a descriptor that has been closed comes to no harm.
        PollFd::from_borrowed_fd(unsafe { BorrowedFd::borrow_raw(fd) }, events)
    };
    match poll(&mut sockets.iter().map(watch).collect::<Vec<_>>(), Timespec::try_from(patience).ok().as_ref())
    {
        Err(Errno::INTR) => Ok(false),
        ready => Ok(ready? > 0),
    }
}

/// Reads from a stream into a buffer that need not be zeroed first.
pub fn read_into(socket: impl AsFd, buffer: &mut ReadBuf<'_>) -> io::Result<()> {
    // SAFETY: `recv` only initialises bytes, and says how many.
    unsafe {
        let count = net::recv(socket, buffer.unfilled_mut(), RecvFlags::empty())?.0.0.len();
        buffer.assume_init(count);
        buffer.advance(count);
    }
    Ok(())
}

/// Writes to a stream without raising SIGPIPE in the host program.
pub fn write_quietly(socket: impl AsFd, slices: &[IoSlice<'_>]) -> io::Result<usize> {
    Ok(net::sendmsg(socket, slices, &mut SendAncillaryBuffer::default(), SendFlags::NOSIGNAL)?)
}
