//! A gRPC session on an HTTP/2 connection of its own, which the calling thread or task drives itself.
//!
//! No runtime owns the socket, so there is no background thread, nothing to repair after a fork, and
//! no hand-over between a request and its reply.

use std::io;
use std::net::SocketAddr;
use std::os::fd::AsFd;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, Wake, Waker, ready};
use std::time::{Duration, Instant};

use bytes::{Bytes, BytesMut};
use futures_util::FutureExt;
use rustix::io::Errno;
use socket2::{Domain, Socket, Type};
use tensorwell_proto::framing::{self, Deframer, Frame};
use tensorwell_proto::pb::{self, request::Operation};
use tensorwell_proto::{Packer, SESSION_PATH, tcp};
use tensorwell_shm::fork::Uninherited;
use tensorwell_shm::offer_cpu;
use tensorwell_tensor::fail;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::{Fault, MAX_REPLY_BYTES, Patience, welcome};

const GRPC_UNAUTHENTICATED: &str = "16";
const SPIN: Duration = Duration::from_micros(50);

pub(crate) struct GrpcLink {
    /// Kept for its buffer.
    pub packer: Packer,
    driver: Driver,
    requests: h2::SendStream<Bytes>,
    replies: h2::RecvStream,
    deframer: Deframer,
    outbox: BytesMut,
}

impl From<h2::Error> for Fault {
    fn from(error: h2::Error) -> Self {
        Self::Broken(io::Error::other(error))
    }
}

fn closed() -> Fault {
    io::Error::new(io::ErrorKind::UnexpectedEof, "the connection was closed").into()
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

impl GrpcLink {
    pub async fn open(
        connection: Uninherited,
        token: &str,
        hello: pb::Hello,
        patience: Patience,
    ) -> Result<(Self, pb::Welcome), Fault> {
        let wire = Arc::new(Wire {
            connection,
            may_read: false.into(),
            more_to_read: false.into(),
            write_blocked: false.into(),
            woken: false.into(),
        });
        let handshake = h2::client::Builder::new()
            .max_frame_size(tcp::FRAME_BYTES)
            .initial_window_size(tcp::WINDOW_BYTES)
            .initial_connection_window_size(tcp::WINDOW_BYTES)
            // So that the stream has capacity only when nothing is buffered; see `flush`.
            .max_send_buffer_size(1)
            .handshake(Io(wire.clone()));
        // It only writes a preface, which fits any new socket.
        let (mut opener, connection) = handshake.now_or_never().ok_or(Fault::Silent)??;
        let mut driver = Driver { connection, waker: wire.clone().into(), wire, ended: false };
        let request = http::Request::post(format!("http://tensorwell{SESSION_PATH}"))
            .header("content-type", "application/grpc")
            .header("te", "trailers")
            .header("authorization", format!("Bearer {token}"));
        let (mut response, mut requests) =
            opener.send_request(request.body(()).map_err(io::Error::other)?, false)?;
        let mut outbox = BytesMut::new();
        framing::encode(&pb::Request { operation: Some(Operation::Hello(hello)), sequence: 0 }, &mut outbox);
        requests.send_data(outbox.split().freeze(), false)?;

        let response =
            driver.run(patience, |context| response.poll_unpin(context).map_err(Fault::from)).await?;
        match response.headers().get("grpc-status") {
            None if response.status().is_success() => {}
            Some(code) if code == GRPC_UNAUTHENTICATED => fail!(Unauthenticated, "the token is wrong"),
            _ => fail!(Unavailable, "it is not a Tensorwell server"),
        }
        let mut link = Self {
            packer: Packer::default(),
            driver,
            requests,
            replies: response.into_body(),
            deframer: Deframer::new(MAX_REPLY_BYTES),
            outbox,
        };
        match link.receive(patience).await? {
            Frame::Message(reply) => Ok((link, welcome(reply)?)),
            Frame::Data(_) => Err(Fault::unexpected()),
        }
    }

    /// Queues a request. It leaves with the next wait.
    pub fn send(&mut self, request: &pb::Request) -> Result<(), Fault> {
        framing::encode(request, &mut self.outbox);
        Ok(self.requests.send_data(self.outbox.split().freeze(), false)?)
    }

    pub fn notify(&mut self, request: &pb::Request) -> Result<(), Fault> {
        self.send(request)?;
        self.driver.turn()
    }

    /// Sends a chunk of payload, and returns once the kernel has it.
    pub async fn upload(&mut self, chunk: Bytes, patience: Patience) -> Result<(), Fault> {
        self.requests.send_data(framing::data_header(chunk.len()), false)?;
        self.requests.send_data(chunk, false)?;
        self.flush(patience).await
    }

    async fn flush(&mut self, patience: Patience) -> Result<(), Fault> {
        let (requests, wire) = (&mut self.requests, self.driver.wire.clone());
        requests.reserve_capacity(1);
        let flushed = |context: &mut Context<'_>| match requests.poll_reset(context) {
            Poll::Ready(_) => Poll::Ready(Err(closed())),
            Poll::Pending if requests.capacity() > 0 && !wire.write_blocked.load(Relaxed) => {
                Poll::Ready(Ok(()))
            }
            Poll::Pending => Poll::Pending,
        };
        self.driver.run(patience, flushed).await
    }

    pub async fn receive(&mut self, patience: Patience) -> Result<Frame<pb::Reply>, Fault> {
        loop {
            if let Some(frame) = self.deframer.next_frame().map_err(io::Error::other)? {
                return Ok(frame);
            }
            let replies = &mut self.replies;
            let next = |context: &mut Context<'_>| {
                Poll::Ready(Ok(ready!(replies.poll_data(context)).ok_or_else(closed)??))
            };
            let piece = self.driver.run(patience, next).await?;
            self.replies.flow_control().release_capacity(piece.len())?;
            self.deframer.push(piece);
        }
    }

    pub fn is_open(&mut self) -> bool {
        loop {
            self.driver.wire.may_read.store(true, Relaxed);
            if self.driver.turn().is_err()
                || self.replies.poll_data(&mut Context::from_waker(Waker::noop())).is_ready()
            {
                return false;
            }
            if !self.driver.wire.more_to_read.load(Relaxed) {
                return true;
            }
        }
    }
}

struct Driver {
    connection: h2::client::Connection<Io, Bytes>,
    wire: Arc<Wire>,
    waker: Waker,
    ended: bool,
}

impl Driver {
    /// Lets HTTP/2 write what it can, and read if it may.
    fn turn(&mut self) -> Result<(), Fault> {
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

    /// Drives the connection until `poll` is ready.
    async fn run<T>(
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
            let wire = &self.wire;
            if !wire.woken.load(Relaxed) {
                // Being woken takes longer than a near server does to answer.
                let is_spinning = !wire.write_blocked.load(Relaxed) && !wire.more_to_read.load(Relaxed) && {
                    let now = Instant::now();
                    now - *started.get_or_insert(now) < SPIN && offer_cpu(now)
                };
                if !is_spinning && !wire.more_to_read.load(Relaxed) {
                    patience
                        .waiter
                        .ready(wire.connection.as_fd(), wire.write_blocked.load(Relaxed), patience.length)
                        .await?;
                }
                wire.may_read.store(true, Relaxed);
            }
        }
    }
}

/// The socket, and what the driver and HTTP/2 tell each other about it.
struct Wire {
    connection: Uninherited,
    /// Good for one read. That spares the read that finds nothing, and payload is used while in cache.
    may_read: AtomicBool,
    more_to_read: AtomicBool,
    write_blocked: AtomicBool,
    woken: AtomicBool,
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
        let read = pending_if_blocked(tensorwell_shm::socket::read_into(&self.0.connection, buffer));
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
        let written = pending_if_blocked(tensorwell_shm::socket::write_quietly(&self.0.connection, slices));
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
