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
/// Unless others want the CPU, a copy of up to this size is waited out as well.
const SPIN_COPY_BYTES: u64 = 16 << 20;
const SLOW_COPY_BYTES_PER_NS: u64 = 4;
/// How long the connections that are awake keep the thread from its sockets and timers.
const TURN: Duration = Duration::from_micros(20);
/// Each connection that is awake slows the others a little.
const MAX_COMPANY: usize = 8;
const LONGEST_COMPANY: Duration = Duration::from_millis(2);
/// An outbox that has grown beyond this is not kept.
const KEEP_BYTES: usize = 8 << 10;

thread_local! {
    /// How many of this thread's connections are awake.
    static AWAKE: Cell<usize> = const { Cell::new(0) };
    static SPINS_UNTIL: Cell<Instant> = Cell::new(Instant::now());
    static SOCKETS_ARE_DUE: Cell<Instant> = Cell::new(Instant::now());
}

/// Lets the thread's other tasks run. Tokio's own yield also asks the kernel about sockets, which takes as long as a
/// request does.
async fn let_others_run(now: Instant) {
    if now >= SOCKETS_ARE_DUE.get() {
        yield_now().await;
        return SOCKETS_ARE_DUE.set(Instant::now() + TURN);
    }
    let mut has_yielded = false;
    poll_fn(|context| {
        if std::mem::replace(&mut has_yielded, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

/// Tells the thread's other connections that one will spin for at least so long.
fn spin_until(until: Instant) {
    SPINS_UNTIL.set(SPINS_UNTIL.get().max(until));
}

/// A connection spins for so long, and then keeps company with a few that still do, which costs no more CPU.
fn may_stay_awake(started: Instant, now: Instant, spin: Duration) -> bool {
    let until = started + if is_crowded(now) { SPIN } else { spin };
    spin_until(until);
    now < until || (now < SPINS_UNTIL.get() && AWAKE.get() <= MAX_COMPANY && now - started < LONGEST_COMPANY)
}

/// The server's end of a ring, as a task among others on its thread.
pub(super) struct Channel {
    ring: Ring<AsyncFd<OwnedFd>>,
    leases: Arc<Leases>,
    deframer: Deframer,
    inbox: BytesMut,
    outbox: BytesMut,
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
            awake: false,
        }
    }

    pub fn leases(&self) -> &Leases {
        &self.leases
    }

    /// The next request. Views dropped before it was sent have been let go of.
    pub async fn receive(&mut self, client_copies_bytes: u64) -> io::Result<pb::Request> {
        let waited_out = if client_copies_bytes <= SPIN_COPY_BYTES { client_copies_bytes } else { 0 };
        let copy = Duration::from_nanos(waited_out / SLOW_COPY_BYTES_PER_NS);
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
                    self.wait(Want::Bytes, SPIN + copy).await?;
                    self.ring.read(&mut self.inbox)?;
                    self.deframer.push(self.inbox.split().freeze());
                }
            }
        }
    }

    /// Sends the reply that `write` writes.
    pub async fn send(&mut self, write: impl FnOnce(&mut BytesMut)) -> io::Result<()> {
        self.outbox.clear();
        framing::encode_with(&mut self.outbox, write);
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
        let _ = futures_util::FutureExt::now_or_never(self.send(|out| answer.encode(out)));
    }

    async fn wait(&mut self, want: Want, spin: Duration) -> io::Result<()> {
        let started = Instant::now();
        let mut now = started;
        self.set_awake(true);
        spin_until(started + SPIN);
        loop {
            // Also at first, since what this connection did may have woken another's task.
            let_others_run(now).await;
            if self.ring.spin(want, if AWAKE.get() == 1 { TURN } else { Duration::ZERO }) {
                return Ok(());
            }
            now = Instant::now();
            if (self.ring.shares_cpu() && !offer_cpu(now)) || !may_stay_awake(started, now, spin) {
                break;
            }
            self.leases.collect();
        }
        self.set_awake(false);
        while self.ring.doze(want) {
            self.ring.socket().readable().await?.clear_ready();
            self.ring.wake()?;
        }
        Ok(())
    }

    /// Runs an operation, but drops it if it has to wait and the client goes meanwhile. One that `takes` never goes on
    /// for a client that the kernel knows to be dead, which costs a system call.
    pub async fn while_connected<T>(
        &mut self,
        takes: bool,
        mut operation: Pin<&mut impl Future<Output = T>>,
    ) -> io::Result<T> {
        if let Poll::Ready(done) = poll_fn(|context| Poll::Ready(operation.as_mut().poll(context))).await {
            return Ok(done);
        }
        self.set_awake(false);
        self.ring.set_waiting(true);
        let mut is_woken = false;
        let done = poll_fn(|context| {
            while let Poll::Ready(mut ready) = self.ring.socket().poll_read_ready(context)? {
                ready.clear_ready();
                socket::drain(self.ring.socket())?;
            }
            if !std::mem::replace(&mut is_woken, true) {
                return Poll::Pending;
            }
            if takes {
                socket::drain(self.ring.socket())?;
            }
            operation.as_mut().poll(context).map(Ok)
        });
        let done = done.await;
        self.ring.set_waiting(false);
        done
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
