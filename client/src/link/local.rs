use std::io;
use std::os::fd::AsFd;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::BytesMut;
use prost::Message;
use tensorwell_proto::framing::{Deframer, Frame};
use tensorwell_proto::pb;
use tensorwell_shm::fork::{Epoch, Uninherited};
use tensorwell_shm::{Control, Lease, LeaseLine, Ring, Segment, Side, Want, Windows, offer_cpu, socket};

use super::{Fault, MAX_REPLY_BYTES, Patience, welcome};
use crate::waiter::is_alone;

/// Long enough for a sleeping server to wake up and answer.
const SPIN: Duration = Duration::from_micros(60);
/// An outbox that has grown beyond this is not kept.
const KEEP_BYTES: usize = 2 << 20;

/// A connection through shared memory.
pub(crate) struct LocalLink {
    pub windows: Arc<Windows>,
    /// The server's.
    pub user: u32,
    pub leases: Arc<LeaseLine>,
    ring: Ring<Uninherited>,
    deframer: Deframer,
    inbox: BytesMut,
    pub(super) outbox: BytesMut,
    /// The server has had time to fall asleep.
    is_rested: bool,
}

impl LocalLink {
    /// `earlier` has the windows and the user of an earlier link to the same socket, and so to the same segment.
    pub async fn open(
        address: &str,
        hello: &pb::Hello,
        earlier: Option<(Arc<Windows>, u32)>,
        patience: Patience,
    ) -> Result<(Self, pb::Welcome), Fault> {
        let (opened, connection) = (Epoch::now(), Uninherited::open(socket::open)?);
        socket::connect(&connection, address)?;
        let user = socket::peer_user(&connection)?;
        // Once a server has gone, anyone may listen under its name.
        if earlier.as_ref().is_some_and(|(_, owner)| *owner != user) {
            return Err(io::Error::other("another user listens there now").into());
        }
        socket::send(&connection, &hello.encode_to_vec(), &[])?;
        patience.waiter.ready(connection.as_fd(), false, patience.length).await?;
        let (message, fds) = socket::receive(&connection)?;
        let welcome = welcome(pb::Reply::decode(&message[..]).map_err(io::Error::other)?)?;
        let [store, control, line] = fds.try_into().map_err(|_| Fault::unexpected())?;
        let control = Control::open(&Segment::receive(control)?)?;
        let link = Self {
            windows: match earlier {
                Some((windows, _)) => windows,
                None => Arc::new(Windows::new(Segment::receive(store)?)),
            },
            user,
            leases: LeaseLine::new(control.clone(), line, opened),
            ring: Ring::new(control, Side::Client, connection),
            deframer: Deframer::new(MAX_REPLY_BYTES),
            inbox: BytesMut::new(),
            outbox: BytesMut::new(),
            is_rested: false,
        };
        Ok((link, welcome))
    }

    /// Sends what is in the outbox.
    pub async fn send(&mut self, patience: Patience) -> Result<(), Fault> {
        let mut sent = self.ring.write(&self.outbox)?;
        while sent < self.outbox.len() {
            self.wait(Want::Room, patience).await?;
            sent += self.ring.write(&self.outbox[sent..])?;
        }
        self.outbox.clear();
        if self.outbox.capacity() > KEEP_BYTES {
            self.outbox = BytesMut::new();
        }
        Ok(())
    }

    pub fn notify(&mut self) -> Result<(), Fault> {
        let is_sent = self.ring.write(&self.outbox)? == self.outbox.len();
        self.outbox.clear();
        if is_sent { Ok(()) } else { Err(Fault::Silent) }
    }

    pub async fn receive(&mut self, patience: Patience) -> Result<Frame<pb::Reply>, Fault> {
        loop {
            if let Some(frame) = self.deframer.next_frame().map_err(io::Error::other)? {
                return Ok(frame);
            }
            self.wait(Want::Bytes, patience).await?;
            self.ring.read(&mut self.inbox)?;
            self.deframer.push(self.inbox.split().freeze());
        }
    }

    async fn wait(&mut self, want: Want, patience: Patience) -> Result<(), Fault> {
        // Sleeping at once has the kernel wake the server on this CPU, which is quicker than rousing another.
        if std::mem::take(&mut self.is_rested) || !is_alone() || !self.ring.spin(want, SPIN) {
            while self.ring.doze(want) {
                patience.waiter.ready(self.ring.socket().as_fd(), false, patience.length).await?;
                self.ring.wake()?;
            }
        }
        Ok(())
    }

    /// Keeps the lease line open for leases that are about to be asked for.
    pub fn hold_leases(&self) -> io::Result<Lease> {
        // A line is retired only by a fork, after which a new connection brings a new one.
        self.leases.hold().ok_or_else(|| io::Error::other("the process forked"))
    }

    /// Offers the CPU at once, since the answer is to come from a worker or a caller that may be waiting for it.
    pub fn make_way(&self) {
        if is_alone() {
            offer_cpu(Instant::now());
        }
    }

    pub fn note_rest(&mut self) {
        self.is_rested = true;
    }

    pub fn is_open(&self) -> bool {
        socket::drain(self.ring.socket()).is_ok()
    }
}
