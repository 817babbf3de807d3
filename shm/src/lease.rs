//! Leases keep the blocks behind views in place.
//!
//! They hang on a socket of their own, the line, which outlives the connection and which a forked child
//! inherits. When the last copy of the line closes, all its leases end. Before that, a single lease is
//! given back by pushing its slot on a stack in shared memory, which never blocks and cannot overflow.

use std::os::fd::OwnedFd;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};

use crate::fork::{Epoch, ForkSafe};
use crate::{Control, socket};

/// The most leases that one connection has at a time.
pub const MAX_LEASES: usize = 1 << 22;

/// The client's end of a line.
#[derive(Debug)]
pub struct LeaseLine {
    control: Control,
    opened: Epoch,
    /// The socket, and how many `Lease`s need it.
    state: ForkSafe<(Option<OwnedFd>, usize)>,
}

impl LeaseLine {
    /// `opened` must be from before the socket arrived.
    pub fn new(control: Control, socket: OwnedFd, opened: Epoch) -> Arc<Self> {
        Arc::new(Self { control, opened, state: ForkSafe::new((Some(socket), 0)) })
    }

    /// Keeps the line open for leases that are about to be asked for. None if a fork has retired it.
    pub fn hold(self: &Arc<Self>) -> Option<Lease> {
        let open = self.state.with(|(socket, holders)| {
            *holders += usize::from(socket.is_some());
            socket.is_some()
        });
        open.then(|| Lease { line: self.clone(), slot: None, since: Epoch::now() })
    }
}

/// A hold on a line and, if it has a slot, on one block. Dropping it lets go.
#[derive(Debug)]
pub struct Lease {
    line: Arc<LeaseLine>,
    slot: Option<u32>,
    since: Epoch,
}

impl Lease {
    /// The lease that the server put in `slot` while this hold was alive.
    pub fn granted(&self, slot: u32) -> Self {
        self.line.state.with(|(_, holders)| *holders += 1);
        Self { line: self.line.clone(), slot: Some(slot), since: self.since }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let LeaseLine { control, opened, state } = &*self.line;
        state.with(|(line, holders)| {
            // After a fork another process may be reading the block, and only the line's end frees it.
            let slot = self.slot.filter(|_| !self.since.has_forked());
            if let Some((slot, link)) =
                slot.and_then(|slot| Some((slot, control.links().get(slot as usize)?)))
            {
                let header = control.header();
                let _ = header.released.try_update(SeqCst, SeqCst, |top| {
                    link.store(top, Relaxed);
                    Some(slot + 1)
                });
                if header.watched.load(SeqCst) == 0 {
                    let _ = line.as_ref().map(socket::ring);
                }
            }
            *holders -= 1;
            if *holders == 0 && opened.has_forked() {
                *line = None;
            }
        });
    }
}

/// The server's end of the stack of leases given back.
#[derive(Clone, Debug)]
pub struct Releases(pub Control);

impl Releases {
    /// Says whether the server will look unasked. After `false`, it must look once more.
    pub fn set_watched(&self, watched: bool) {
        self.0.header().watched.store(watched.into(), SeqCst);
    }

    /// Whether a lease has been given back.
    pub fn any(&self) -> bool {
        self.0.header().released.load(SeqCst) != 0
    }

    /// Calls `end` for each slot given back, until it says that one held no lease.
    pub fn drain(&self, mut end: impl FnMut(usize) -> bool) {
        let mut top = self.0.header().released.swap(0, SeqCst) as usize;
        while let Some(link) = top.checked_sub(1).and_then(|slot| self.0.links().get(slot)) {
            let below = link.load(Relaxed) as usize;
            if !end(top - 1) {
                break;
            }
            top = below;
        }
    }
}
