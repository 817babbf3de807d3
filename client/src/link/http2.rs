//! An HTTP/2 connection, which the calling thread or task drives itself.
//!
//! No runtime owns the socket, so there is no background thread, nothing to repair after a fork, and
//! no hand-over between a request and its reply.

use std::io;
use std::net::SocketAddr;
use std::os::fd::AsFd;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, Wake, Waker};
use std::time::{Duration, Instant};

use bytes::Bytes;
use futures_util::FutureExt;
use rustix::io::Errno;
use socket2::{Domain, Socket, Type};
use tensorwell_proto::tcp;
use tensorwell_shm::fork::Uninherited;
use tensorwell_shm::offer_cpu;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::{Fault, Patience, Tls};
use crate::waiter::is_alone;

const SPIN: Duration = Duration::from_micros(50);

impl From<h2::Error> for Fault {
    fn from(error: h2::Error) -> Self {
        Self::Broken(io::Error::other(error))
    }
}

pub(super) fn closed() -> Fault {
    tensorwell_shm::socket::closed().into()
}

/// Opens a TCP connection.
pub(crate) async fn dial(address: SocketAddr, patience: Patience) -> Result<Uninherited, Fault> {
    let connection = Uninherited::open(|| Socket::new(Domain::for_address(address), Type::STREAM, None))?;
    let socket = connection.socket();
    socket.set_nonblocking(true)?;
    tcp::tune(socket.into())?;
    match socket.connect(&address.into()) {
        Err(cause) if Errno::from_io_error(&cause) == Some(Errno::INPROGRESS) => {
            patience.waiter.ready(connection.as_fd(), true, patience.length).await?;
            socket.take_error()?.map_or(Ok(()), Err)?;
        }
        connected => connected?,
    }
    Ok(connection)
}

/// A socket, or TLS over one.
pub(super) trait Transport: AsyncRead + AsyncWrite + Send + Sync + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Sync + Unpin> Transport for T {}

pub(crate) struct Http2 {
    connection: h2::client::Connection<Box<dyn Transport>, Bytes>,
    opener: h2::client::SendRequest<Bytes>,
    pub(super) has_tls: bool,
    pub(super) wire: Arc<Wire>,
    waker: Waker,
    ended: bool,
}

impl Http2 {
    pub async fn open(connection: Uninherited, tls: Option<Tls>, patience: Patience) -> Result<Self, Fault> {
        let [may_read, more_to_read, write_blocked, woken] = Default::default();
        let wire = Arc::new(Wire { connection, may_read, more_to_read, write_blocked, woken });
        let has_tls = tls.is_some();
        let transport: Box<dyn Transport> = match tls {
            Some(tls) => Box::new(tls.handshake(Io(wire.clone()), &wire, patience).await?),
            None => Box::new(Io(wire.clone())),
        };
        let handshake = h2::client::Builder::new()
            .max_frame_size(tcp::FRAME_BYTES)
            .initial_window_size(tcp::WINDOW_BYTES)
            .initial_connection_window_size(tcp::WINDOW_BYTES)
            // So that a stream has capacity only when nothing is buffered, which is how an upload is flushed.
            .max_send_buffer_size(1)
            .handshake(transport);
        let (opener, connection) = wire.complete(handshake, patience).await??;
        Ok(Self { connection, opener, has_tls, waker: wire.clone().into(), wire, ended: false })
    }

    /// Begins a gRPC call.
    pub fn call(
        &mut self,
        path: &str,
        token: Option<&str>,
    ) -> Result<(h2::client::ResponseFuture, h2::SendStream<Bytes>), Fault> {
        let scheme = if self.has_tls { "https" } else { "http" };
        let mut request = http::Request::post(format!("{scheme}://tensorwell{path}"))
            .header("content-type", "application/grpc")
            .header("te", "trailers");
        if let Some(token) = token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        Ok(self.opener.send_request(request.body(()).map_err(io::Error::other)?, false)?)
    }

    /// Lets HTTP/2 write what it can, and read if it may.
    pub fn turn(&mut self) -> Result<(), Fault> {
        if !self.ended {
            self.wire.woken.store(false, Relaxed);
            match self.connection.poll_unpin(&mut Context::from_waker(&self.waker)) {
                Poll::Pending => return Ok(()),
                Poll::Ready(ended) => {
                    self.ended = true;
                    ended?;
                }
            }
        }
        Err(closed())
    }

    /// A turn that reads what has come. Says whether there may be more.
    pub fn catch_up(&mut self) -> Result<bool, Fault> {
        self.wire.may_read.store(true, Relaxed);
        self.turn().map(|()| self.wire.more_to_read.load(Relaxed))
    }

    /// Drives the connection until `poll` is ready.
    pub async fn run<T>(
        &mut self,
        patience: Patience,
        mut poll: impl FnMut(&mut Context<'_>) -> Poll<Result<T, Fault>>,
    ) -> Result<T, Fault> {
        // Only HTTP/2 itself needs waking: `poll` is asked after each of its turns.
        let mut ask = || poll(&mut Context::from_waker(Waker::noop()));
        let mut started = None;
        loop {
            let turned = self.turn();
            if let Poll::Ready(done) = ask() {
                return done;
            }
            turned?;
            if !self.wire.woken.load(Relaxed) {
                self.wire.wait(&mut started, patience).await?;
            }
        }
    }
}

/// The socket, and what its driver and the protocols on it tell each other.
pub(super) struct Wire {
    connection: Uninherited,
    /// Good for one read. That spares the read that finds nothing, and payload is used while in cache.
    may_read: AtomicBool,
    more_to_read: AtomicBool,
    write_blocked: AtomicBool,
    woken: AtomicBool,
}

impl Wire {
    pub fn is_write_blocked(&self) -> bool {
        self.write_blocked.load(Relaxed)
    }

    /// Returns when the socket is worth another try.
    async fn wait(&self, started: &mut Option<Instant>, patience: Patience) -> Result<(), Fault> {
        // Being woken takes longer than a near server does to answer.
        let mut is_spinning = || {
            let now = Instant::now();
            !self.is_write_blocked()
                && now - *started.get_or_insert(now) < SPIN
                && is_alone()
                && offer_cpu(now)
        };
        if !self.more_to_read.load(Relaxed) && !is_spinning() {
            patience.waiter.ready(self.connection.as_fd(), self.is_write_blocked(), patience.length).await?;
        }
        self.may_read.store(true, Relaxed);
        Ok(())
    }

    /// Runs a handshake that waits for nothing but this socket.
    pub async fn complete<T>(
        &self,
        handshake: impl Future<Output = T>,
        patience: Patience,
    ) -> Result<T, Fault> {
        let (mut handshake, mut started) = (pin!(handshake), None);
        loop {
            match handshake.as_mut().now_or_never() {
                Some(done) => return Ok(done),
                None => self.wait(&mut started, patience).await?,
            }
        }
    }
}

impl Wake for Wire {
    fn wake(self: Arc<Self>) {
        self.woken.store(true, Relaxed);
    }
}

struct Io(Arc<Wire>);

fn pending_if_blocked<T>(result: io::Result<T>) -> Poll<io::Result<T>> {
    match result {
        Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => Poll::Pending,
        result => Poll::Ready(result),
    }
}

impl AsyncRead for Io {
    fn poll_read(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if !self.0.may_read.swap(false, Relaxed) {
            return Poll::Pending;
        }
        let read = pending_if_blocked(tensorwell_shm::raw::read_into(&self.0.connection, buffer));
        self.0.more_to_read.store(read.is_ready() && buffer.remaining() == 0, Relaxed);
        read
    }
}

impl AsyncWrite for Io {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[io::IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        slices: &[io::IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = pending_if_blocked(tensorwell_shm::raw::write_quietly(&self.0.connection, slices));
        self.0.write_blocked.store(written.is_pending(), Relaxed);
        written
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
