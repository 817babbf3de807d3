use std::cell::Cell;
use std::future::poll_fn;
use std::io;
use std::os::fd::OwnedFd;
use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::{Duration, Instant};

use bytes::BytesMut;
use tensorwell_proto::framing::{self, Deframer, Frame};
use tensorwell_proto::{MAX_REQUEST_BYTES, pb, pb::reply::Answer};
use tensorwell_shm::{Control, Ring, Side, Want, is_crowded, offer_cpu, socket};
use tokio::io::unix::AsyncFd;
use tokio::task::yield_now;

use super::leases::Leases;

/// How long to stay awake for a client's next request. Waking up costs about this much.
const SPIN: Duration = Duration::from_micros(50);
/// Unless others want the CPU, a copy of up to this size is waited out as well, at a pessimistic rate.
const SPIN_COPY_BYTES: u64 = 16 << 20;
const COPY_BYTES_PER_NANOSECOND: u64 = 4;
/// How long one connection keeps the thread from the others.
const TURN: Duration = Duration::from_micros(10);
/// An outbox that has grown beyond this is not kept.
const KEEP_BYTES: usize = 8 << 10;

thread_local! {
    /// How many of this thread's connections are awake.
    static AWAKE: Cell<usize> = const { Cell::new(0) };
}

/// The server's end of a ring, as a task among others on its thread.
pub(super) struct Channel {
    ring: Ring<AsyncFd<OwnedFd>>,
    leases: Arc<Leases>,
    deframer: Deframer,
    inbox: BytesMut,
    outbox: BytesMut,
    turn_started: Instant,
    awake: bool,
}

impl Channel {
    pub fn new(control: Control, socket: AsyncFd<OwnedFd>, leases: Arc<Leases>) -> Self {
        Self {
            ring: Ring::new(control, Side::Server, socket),
            leases,
            deframer: Deframer::new(MAX_REQUEST_BYTES),
            inbox: BytesMut::new(),
            outbox: BytesMut::new(),
            turn_started: Instant::now(),
            awake: false,
        }
    }

    pub fn leases(&self) -> &Leases {
        &self.leases
    }

    /// The next request. Views dropped before it was sent have been let go of.
    pub async fn receive(&mut self, client_copies_bytes: u64) -> io::Result<pb::Request> {
        let copy_ns = Some(client_copies_bytes).filter(|&bytes| bytes <= SPIN_COPY_BYTES).unwrap_or(0)
            / COPY_BYTES_PER_NANOSECOND;
        loop {
            match self
                .deframer
                .next_frame()
                .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?
            {
                Some(Frame::Message(request)) => {
                    self.leases.collect();
                    return Ok(request);
                }
                Some(Frame::Data(_)) => {
                    return Err(io::Error::new(io::ErrorKind::InvalidData, "payload in a ring"));
                }
                None => {
                    self.wait(Want::Bytes, SPIN + Duration::from_nanos(copy_ns)).await?;
                    self.ring.read(&mut self.inbox)?;
                    self.deframer.push(self.inbox.split().freeze());
                }
            }
        }
    }

    pub async fn send(&mut self, answer: Answer) -> io::Result<()> {
        self.outbox.clear();
        framing::encode(&pb::Reply { answer: Some(answer) }, &mut self.outbox);
        let mut sent = self.ring.write(&self.outbox)?;
        while sent < self.outbox.len() {
            self.wait(Want::Room, SPIN).await?;
            sent += self.ring.write(&self.outbox[sent..])?;
        }
        if self.outbox.capacity() > KEEP_BYTES {
            self.outbox = BytesMut::new();
        }
        Ok(())
    }

    /// Says why the connection ends, if the ring still works.
    pub fn send_last(&mut self, answer: Answer) {
        let _ = futures_util::FutureExt::now_or_never(self.send(answer));
    }

    async fn wait(&mut self, want: Want, spin: Duration) -> io::Result<()> {
        let started = Instant::now();
        let mut now = started;
        self.set_awake(true);
        loop {
            let (turn_left, is_alone) = (TURN.saturating_sub(now - self.turn_started), AWAKE.get() == 1);
            if !turn_left.is_zero() {
                if self.ring.spin(want, if is_alone { turn_left } else { Duration::ZERO }) {
                    return Ok(());
                }
                if self.ring.shares_cpu() && !offer_cpu(Instant::now()) {
                    break;
                }
            }
            if now - started >= if is_crowded(now) { SPIN } else { spin } {
                break;
            }
            self.leases.collect();
            yield_now().await;
            now = Instant::now();
            self.turn_started = now;
        }
        self.set_awake(false);
        while self.ring.doze(want) {
            self.ring.socket().readable().await?.clear_ready();
            self.ring.wake()?;
        }
        self.turn_started = Instant::now();
        Ok(())
    }

    /// Runs an operation, but drops it if it has to wait and the client goes meanwhile.
    pub async fn while_connected<T>(
        &mut self,
        mut operation: Pin<&mut impl Future<Output = T>>,
    ) -> io::Result<T> {
        let mut waited = false;
        poll_fn(|context| {
            if !std::mem::replace(&mut waited, true) {
                if let Poll::Ready(done) = operation.as_mut().poll(context) {
                    return Poll::Ready(Ok(done));
                }
                self.set_awake(false);
            }
            // Asks the kernel each time, so that a take never goes to a client that is known to be dead.
            loop {
                let readiness =
                    self.ring.socket().poll_read_ready(context)?.map(|mut ready| ready.clear_ready());
                socket::drain(self.ring.socket())?;
                if readiness.is_pending() {
                    return operation.as_mut().poll(context).map(Ok);
                }
            }
        })
        .await
    }

    fn set_awake(&mut self, awake: bool) {
        if std::mem::replace(&mut self.awake, awake) != awake {
            AWAKE.set(if awake { AWAKE.get() + 1 } else { AWAKE.get().saturating_sub(1) });
            self.leases.set_watched(awake);
        }
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.set_awake(false);
    }
}
