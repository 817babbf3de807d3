use std::io;
use std::os::fd::OwnedFd;
use std::sync::{Arc, Mutex, MutexGuard};

use slab::Slab;
use tensorwell_shm::{Control, MAX_LEASES, Releases, raw, socket};
use tensorwell_tensor::{Result, fail};

use crate::memory::Block;

/// The blocks behind one connection's views. They outlive the connection.
pub(super) struct Leases {
    blocks: Mutex<Slab<Arc<Block>>>,
    releases: Releases,
}

impl Leases {
    /// Keeps the leases until the last holder of the line's other end is gone.
    pub fn start(control: Control, line: OwnedFd) -> io::Result<Arc<Self>> {
        let leases = Arc::new(Self { blocks: Mutex::default(), releases: Releases(control) });
        let (line, watched) = (raw::watch(line)?, leases.clone());
        tokio::spawn(async move {
            while let Ok(mut ready) = line.readable().await {
                ready.clear_ready();
                if socket::drain(&line).is_err() {
                    break;
                }
                watched.collect();
            }
            watched.blocks().clear();
        });
        Ok(leases)
    }

    fn blocks(&self) -> MutexGuard<'_, Slab<Arc<Block>>> {
        self.blocks.lock().expect("the leases are consistent")
    }

    pub fn grant(&self, blocks: impl Iterator<Item = Arc<Block>>) -> Result<Vec<u32>> {
        let mut leased = self.blocks();
        let slots: Vec<_> = blocks.map(|block| leased.insert(block) as u32).collect();
        if leased.len() > MAX_LEASES {
            slots.iter().for_each(|&slot| drop(leased.remove(slot as usize)));
            fail!(StoreFull, "a connection holds at most {MAX_LEASES} views at a time");
        }
        Ok(slots)
    }

    /// Ends the leases that the client has given back.
    pub fn collect(&self) {
        if self.releases.any() {
            let mut leased = self.blocks();
            self.releases.drain(|slot| leased.try_remove(slot).is_some());
        }
    }

    /// While the connection is being polled anyway, the client need not ring for each view it drops.
    pub fn set_watched(&self, watched: bool) {
        self.releases.set_watched(watched);
        self.collect();
    }
}
