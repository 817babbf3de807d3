use std::io;
use std::os::fd::AsFd;
use std::sync::atomic::Ordering::{Acquire, Relaxed, SeqCst};
use std::time::{Duration, Instant};

use bytes::BytesMut;

use crate::layout::{Board, Control, RING_BYTES};
use crate::{offer_cpu, selfish_spin, socket};

/// How long a spin lasts on a CPU that others want for long.
const CROWDED_SPIN: Duration = Duration::from_micros(20);

/// Which end of a connection this is.
#[derive(Clone, Copy, Debug)]
pub enum Side {
    /// The client.
    Client = 0,
    /// The server.
    Server = 1,
}

/// What a side waits for.
#[derive(Clone, Copy, Debug)]
pub enum Want {
    /// Bytes to read.
    Bytes = 1,
    /// Room to write.
    Room = 2,
}

/// One end of a two-way pipe in shared memory. Nothing here blocks: a side spins a little, then
/// [dozes](Self::doze) on its socket, which the other side rings.
///
/// Each side keeps its own counters in private memory, checks the other's, and reads bytes only by
/// copying them out, so a peer that writes garbage gets an error and nothing else.
#[derive(Debug)]
pub struct Ring<S> {
    control: Control,
    side: usize,
    socket: S,
    written: u64,
    consumed: u64,
    peer_consumed: u64,
}

impl<S: AsFd> Ring<S> {
    /// The socket must be non-blocking.
    pub fn new(control: Control, side: Side, socket: S) -> Self {
        Self { control, side: side as usize, socket, written: 0, consumed: 0, peer_consumed: 0 }
    }

    /// The socket, which becomes readable when the doorbell rings or the peer is gone.
    pub fn socket(&self) -> &S {
        &self.socket
    }

    fn mine(&self) -> &Board {
        &self.control.header().boards[self.side]
    }

    fn peer(&self) -> &Board {
        &self.control.header().boards[1 - self.side]
    }

    /// Writes as much as fits, and returns how much that was.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if RING_BYTES - distance(self.peer_consumed, self.written)? < bytes.len() {
            self.peer_consumed = self.peer().consumed.load(Acquire);
        }
        let count = bytes.len().min(RING_BYTES - distance(self.peer_consumed, self.written)?);
        if count > 0 {
            let (ring, (start, before_wrap)) = (self.control.ring(self.side), place(self.written, count));
            // SAFETY: both parts are inside the ring, and together as long as `count`.
            unsafe {
                ring.add(start).copy_from_nonoverlapping(bytes.as_ptr(), before_wrap);
                ring.copy_from_nonoverlapping(bytes.as_ptr().add(before_wrap), count - before_wrap);
            }
            self.written += count as u64;
            self.mine().written.store(self.written, SeqCst);
            self.wake_peer(Want::Bytes)?;
            // The next message is often like this one.
            self.control.claim_lines(self.side, self.written, count);
        }
        Ok(count)
    }

    /// Appends what has arrived, and returns how much that was.
    pub fn read(&mut self, out: &mut BytesMut) -> io::Result<usize> {
        let count = distance(self.consumed, self.peer().written.load(Acquire))?;
        if count > 0 {
            let (ring, (start, before_wrap)) =
                (self.control.ring(1 - self.side), place(self.consumed, count));
            out.reserve(count);
            let spare = out.spare_capacity_mut().as_mut_ptr().cast::<u8>();
            // SAFETY: both parts are inside the ring, and fill the `count` bytes just reserved.
            unsafe {
                spare.copy_from_nonoverlapping(ring.add(start), before_wrap);
                spare.add(before_wrap).copy_from_nonoverlapping(ring, count - before_wrap);
                out.set_len(out.len() + count);
            }
            self.consumed += count as u64;
            self.mine().consumed.store(self.consumed, SeqCst);
            self.wake_peer(Want::Room)?;
        }
        Ok(count)
    }

    /// Pairs with `doze`: each side stores, then loads, so at least one sees the other.
    fn wake_peer(&self, provided: Want) -> io::Result<()> {
        let asleep = &self.peer().asleep;
        if asleep.load(SeqCst) == provided as u32
            && asleep.compare_exchange(provided as u32, 0, SeqCst, SeqCst).is_ok()
        {
            socket::ring(&self.socket)?;
        }
        Ok(())
    }

    fn has(&self, want: Want) -> bool {
        match want {
            Want::Bytes => self.peer().written.load(SeqCst) != self.consumed,
            Want::Room => self.written.wrapping_sub(self.peer().consumed.load(SeqCst)) != RING_BYTES as u64,
        }
    }

    /// Whether the peer last ran on this CPU, where spinning would only keep it from running.
    pub fn shares_cpu(&self) -> bool {
        let cpu = rustix::thread::sched_getcpu() as u32 + 1;
        if self.mine().cpu.load(Relaxed) != cpu {
            self.mine().cpu.store(cpu, Relaxed);
        }
        self.peer().cpu.load(Relaxed) == cpu
    }

    /// Says whether this side's next message waits for a third party, which may need the peer's CPU.
    pub fn set_waiting(&self, is_waiting: bool) {
        self.mine().waiting.store(is_waiting.into(), Relaxed);
    }

    /// Spins for up to `budget`, and returns whether the wait is over. It gives up early if it is only in the way.
    pub fn spin(&self, want: Want, budget: Duration) -> bool {
        if budget.is_zero() {
            return self.has(want);
        }
        let (shares_cpu, mut start) = (self.shares_cpu(), None);
        loop {
            let is_in_the_way = shares_cpu || self.peer().waiting.load(Relaxed) != 0;
            for _ in 0..if is_in_the_way { 1 } else { 16 } {
                if self.has(want) {
                    return true;
                }
                std::hint::spin_loop();
            }
            let now = Instant::now();
            let spun = now - *start.get_or_insert(now);
            if spun >= budget {
                return false;
            }
            let has_offered = (is_in_the_way || spun >= selfish_spin()) && offer_cpu(now);
            if !has_offered && (shares_cpu || spun >= CROWDED_SPIN) {
                return false;
            }
        }
    }

    /// Asks to be rung. If this returns true, wait until the socket is readable and call [`Self::wake`].
    pub fn doze(&self, want: Want) -> bool {
        self.mine().asleep.store(want as u32, SeqCst);
        let over = self.has(want);
        if over {
            self.mine().asleep.store(0, SeqCst);
        }
        !over
    }

    /// Ends a doze. Fails if the peer is gone and left nothing to read.
    pub fn wake(&self) -> io::Result<()> {
        self.mine().asleep.store(0, SeqCst);
        socket::drain(&self.socket).or_else(|gone| if self.has(Want::Bytes) { Ok(()) } else { Err(gone) })
    }
}

/// How many bytes lie between two counters, which is never more than a ring holds.
fn distance(from: u64, to: u64) -> io::Result<usize> {
    match to.wrapping_sub(from) {
        count if count <= RING_BYTES as u64 => Ok(count as usize),
        _ => Err(io::Error::new(io::ErrorKind::InvalidData, "the counters of the ring are corrupt")),
    }
}

/// Where `count` bytes at a counter start, and how many of them come before the ring wraps.
fn place(counter: u64, count: usize) -> (usize, usize) {
    let start = (counter % RING_BYTES as u64) as usize;
    (start, count.min(RING_BYTES - start))
}

#[cfg(test)]
mod tests {
    use std::os::fd::OwnedFd;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    use super::*;

    fn pair() -> (Ring<OwnedFd>, Ring<OwnedFd>) {
        let (segment, control) = Control::create().unwrap();
        let (near, far) = socket::pair().unwrap();
        (
            Ring::new(Control::open(&segment).unwrap(), Side::Client, near),
            Ring::new(control, Side::Server, far),
        )
    }

    fn sleep_for(ring: &Ring<OwnedFd>, want: Want) {
        if ring.doze(want) {
            let patience = Timespec { tv_sec: 20, tv_nsec: 0 };
            assert_eq!(
                poll(&mut [PollFd::new(ring.socket(), PollFlags::IN)], Some(&patience)),
                Ok(1),
                "a lost wake-up"
            );
            ring.wake().unwrap();
        }
    }

    #[test]
    fn bytes_arrive_in_order_and_no_wake_up_is_lost() {
        let (mut writer, mut reader) = pair();
        let sent: Vec<u8> = (0..4_000_000u32).map(|index| (index % 251) as u8).collect();
        let mut received = BytesMut::new();
        std::thread::scope(|scope| {
            scope.spawn(|| {
                let mut at = 0;
                while at < sent.len() {
                    sleep_for(&writer, Want::Room);
                    at += writer.write(&sent[at..sent.len().min(at + 1 + at % 7919)]).unwrap();
                }
            });
            while received.len() < sent.len() {
                sleep_for(&reader, Want::Bytes);
                reader.read(&mut received).unwrap();
            }
        });
        assert!(received == sent);
    }

    #[test]
    fn corrupt_counters_are_an_error() {
        let (client, mut server) = pair();
        client.mine().written.store(RING_BYTES as u64 + 1, SeqCst);
        assert!(server.read(&mut BytesMut::new()).is_err());
        client.mine().consumed.store(u64::MAX / 2, SeqCst);
        assert!(server.write(&[0; 2 * RING_BYTES]).is_err());
    }
}
