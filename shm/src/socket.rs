//! The local path's socket: its address, handshake and doorbell.

use std::fs::{self, File, Permissions};
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use rustix::io::Errno;
use rustix::net::{
    self, AddressFamily, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, ReturnFlags,
    SendAncillaryBuffer, SendAncillaryMessage, SendFlags, SocketAddrUnix, SocketFlags, SocketType,
};
use socket2::Socket;

/// The most descriptors in one message.
const MAX_FDS: usize = 3;
/// The most bytes in one message.
const MAX_MESSAGE_BYTES: usize = 16 << 10;
const FLAGS: SocketFlags = SocketFlags::CLOEXEC.union(SocketFlags::NONBLOCK);

/// A non-blocking socket that keeps the bounds of its messages.
pub fn open() -> io::Result<Socket> {
    Ok(net::socket_with(AddressFamily::UNIX, SocketType::SEQPACKET, FLAGS, None)?.into())
}

/// Two such sockets, connected.
pub fn pair() -> io::Result<(OwnedFd, OwnedFd)> {
    Ok(net::socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, FLAGS, None)?)
}

/// Resolves `@name` to the abstract namespace, and anything else to a file.
fn with_address(
    address: &str,
    act: impl FnOnce(&SocketAddrUnix) -> rustix::io::Result<()>,
) -> io::Result<()> {
    if let Some(name) = address.strip_prefix('@') {
        return Ok(act(&SocketAddrUnix::new_abstract_name(name.as_bytes())?)?);
    }
    let path = Path::new(address);
    match (SocketAddrUnix::new(path), path.parent(), path.file_name()) {
        // An address holds 108 bytes, and scratch directories on clusters are often longer.
        (Err(Errno::NAMETOOLONG), Some(parent), Some(file)) => {
            let directory = File::open(parent)?;
            Ok(act(&SocketAddrUnix::new(
                Path::new(&format!("/proc/self/fd/{}", directory.as_raw_fd())).join(file),
            )?)?)
        }
        (address, ..) => Ok(act(&address?)?),
    }
}

/// Listens. Anyone may connect, since the token decides who gets further.
pub fn listen(address: &str) -> io::Result<Socket> {
    let socket = open()?;
    with_address(address, |address| net::bind(&socket, address))?;
    if !address.starts_with('@') {
        fs::set_permissions(address, Permissions::from_mode(0o666))?;
    }
    socket.listen(i32::MAX)?;
    Ok(socket)
}

/// Takes a waiting connection.
pub fn accept(listener: impl AsFd) -> io::Result<OwnedFd> {
    Ok(net::accept_with(listener, FLAGS)?)
}

/// Connects at once, or fails with `WouldBlock` while the listener's backlog is full.
pub fn connect(socket: impl AsFd, address: &str) -> io::Result<()> {
    with_address(address, |address| net::connect(socket, address))
}

/// The user id of whoever listens at the other end.
pub fn peer_user(socket: impl AsFd) -> io::Result<u32> {
    let (mut peer, mut length) =
        (libc::ucred { pid: 0, uid: 0, gid: 0 }, size_of::<libc::ucred>() as libc::socklen_t);
    // SAFETY: the kernel writes at most `length` bytes. rustix cannot hold the pid 0 of a peer in another container.
    let failed = unsafe {
        libc::getsockopt(
            socket.as_fd().as_raw_fd(),
            libc::SOL_SOCKET,
            libc::SO_PEERCRED,
            (&raw mut peer).cast(),
            &mut length,
        )
    };
    if failed == 0 { Ok(peer.uid) } else { Err(io::Error::last_os_error()) }
}

/// Sends one message with descriptors.
pub fn send(socket: impl AsFd, message: &[u8], fds: &[BorrowedFd<'_>]) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MAX_FDS))];
    let mut ancillary = SendAncillaryBuffer::new(&mut space);
    assert!(fds.is_empty() || ancillary.push(SendAncillaryMessage::ScmRights(fds)));
    net::sendmsg(socket, &[IoSlice::new(message)], &mut ancillary, SendFlags::NOSIGNAL)?;
    Ok(())
}

/// Receives one message with its descriptors.
pub fn receive(socket: impl AsFd) -> io::Result<(Vec<u8>, Vec<OwnedFd>)> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MAX_FDS))];
    let mut ancillary = RecvAncillaryBuffer::new(&mut space);
    let mut message = vec![0; MAX_MESSAGE_BYTES];
    let received =
        net::recvmsg(socket, &mut [IoSliceMut::new(&mut message)], &mut ancillary, RecvFlags::CMSG_CLOEXEC)?;
    if received.bytes == 0 {
        return Err(closed());
    }
    if received.flags.contains(ReturnFlags::CTRUNC) {
        return Err(Errno::MFILE.into());
    }
    message.truncate(received.bytes);
    let fds = ancillary.drain().filter_map(|part| match part {
        RecvAncillaryMessage::ScmRights(fds) => Some(fds),
        _ => None,
    });
    Ok((message, fds.flatten().collect()))
}

/// Makes the peer's socket readable.
pub fn ring(socket: impl AsFd) -> io::Result<()> {
    match net::send(socket, &[0], SendFlags::NOSIGNAL) {
        // A full socket is readable already.
        Ok(_) | Err(Errno::AGAIN) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// Discards the rings that have arrived. Fails if the peer is gone.
pub fn drain(socket: impl AsFd) -> io::Result<()> {
    loop {
        match net::recv(&socket, &mut [0], RecvFlags::empty()) {
            Ok((0, _)) => return Err(closed()),
            Ok(_) => {}
            Err(Errno::AGAIN) => return Ok(()),
            Err(error) => return Err(error.into()),
        }
    }
}

/// The error for a peer that has gone.
pub fn closed() -> io::Error {
    io::Error::new(io::ErrorKind::UnexpectedEof, "the connection was closed")
}
