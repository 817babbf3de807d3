//! The memory limit, and the one sparse segment that holds all payload.
//!
//! Each byte of the segment is in a block, *warm* (free and resident) or *cold* (a hole). Taking warm
//! bytes is quick and happens here; moving bytes between warm and cold is the business of [`pages`].

mod claims;
mod pages;
mod parcel;
mod ranges;

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use bytesize::ByteSize;
pub use claims::{Block, Buffers, Charge};
use futures_util::future::BoxFuture;
pub use parcel::{Parcel, Parcels, SharedBlock};
use ranges::Ranges;
use smallvec::SmallVec;
use tensorwell_shm::{HUGE_PAGE_BYTES, Mapping, Segment, Writes};
use tensorwell_tensor::{Error, ErrorKind, Result, fail};
use tokio::sync::Notify;
use tokio::sync::futures::Notified;

use crate::wait::Wait;

const BLOCK_ALIGN: usize = 64;
const BLOCK_BOOKKEEPING_BYTES: usize = 64;
/// Offsets cost nothing, and spare ones keep scattered blocks from getting in the way of a large one.
const SEGMENT_PER_LIMIT: usize = 4;

/// In another order, the same blocks may reach into more pages.
const LOADING_SLACK_BYTES: usize = 256 << 10;

/// Less than the time for which a client lets the server be silent.
const SNAPSHOT_WAIT_SECONDS: f64 = 20.0;

pub type Blocks = SmallVec<Block, 1>;

fn footprint(len: usize) -> usize {
    len.next_multiple_of(BLOCK_ALIGN)
}

/// What an acquisition counts towards the limit.
pub fn cost(sizes: &[usize], bookkeeping: usize) -> usize {
    sizes
        .iter()
        .fold(bookkeeping, |total, &size| total.saturating_add(footprint(size) + BLOCK_BOOKKEEPING_BYTES))
}

pub struct Pool {
    segment: Segment,
    mapping: Arc<Mapping>,
    ledger: Mutex<Ledger>,
    /// Held while pages move between warm and cold, when they are in neither set.
    moving_pages: Mutex<()>,
    room: Notify,
    freed: Notify,
    free_spares: OnceLock<Box<dyn Fn() -> BoxFuture<'static, ()> + Send + Sync>>,
}

#[derive(Default)]
struct Ledger {
    limit: usize,
    warm: Ranges,
    cold: Ranges,
    /// Blocks and warm bytes.
    resident: usize,
    bookkeeping: usize,
    buffers: usize,
    /// The most bytes in blocks since the last tick, or None if nothing was allocated.
    peak: Option<usize>,
    connections: usize,
    waiting: usize,
    /// How many acquisitions have found no room, and have not ended.
    short: usize,
    janitor_sleeps: bool,
    /// A snapshot holds blocks that would otherwise be free.
    is_lent: bool,
    is_loading: bool,
    closed: bool,
}

impl Ledger {
    /// The part of the limit that is set aside for buffers.
    fn headroom(&self) -> usize {
        (self.limit / 16).min(256 << 20)
    }

    fn in_blocks(&self) -> usize {
        self.resident - self.warm.total()
    }

    fn other_than_payload(&self) -> usize {
        let buffers = match self.is_loading {
            true => self.headroom().saturating_sub(LOADING_SLACK_BYTES),
            false => self.buffers.max(self.headroom()),
        };
        self.bookkeeping + buffers
    }

    /// How much more may become resident.
    fn spare(&self) -> usize {
        self.limit.saturating_sub(self.resident + self.other_than_payload())
    }

    /// How much more would fit if every warm byte could be used.
    fn room(&self) -> usize {
        self.limit.saturating_sub(self.in_blocks() + self.other_than_payload())
    }

    /// Takes warm bytes for every size, or for none.
    fn take_warm(&mut self, sizes: &[usize]) -> Option<SmallVec<usize, 1>> {
        let take = |&size| if size == 0 { Some(0) } else { self.warm.take(footprint(size)) };
        let offsets: SmallVec<_, 1> = sizes.iter().map_while(take).collect();
        if offsets.len() < sizes.len() {
            self.put_back(&offsets, sizes);
            return None;
        }
        Some(offsets)
    }

    fn put_back(&mut self, offsets: &[usize], sizes: &[usize]) {
        offsets
            .iter()
            .zip(sizes)
            .for_each(|(&offset, &size)| self.warm.insert(offset..offset + footprint(size)));
    }
}

pub struct Usage {
    pub used: usize,
    pub resident: usize,
    pub limit: usize,
    pub connections: usize,
    pub waiting: usize,
}

impl Pool {
    pub fn new(limit: usize) -> io::Result<Arc<Self>> {
        let size = limit
            .checked_mul(SEGMENT_PER_LIMIT)
            .and_then(|size| size.checked_next_multiple_of(HUGE_PAGE_BYTES));
        let segment = Segment::create("tensorwell", size.ok_or(io::ErrorKind::OutOfMemory)?)?;
        let mut ledger = Ledger { limit, ..Ledger::default() };
        ledger.cold.insert(0..segment.size());
        Ok(Arc::new(Self {
            mapping: Mapping::new(&segment, 0..segment.size(), Writes::Shared)?.into(),
            segment,
            ledger: Mutex::new(ledger),
            moving_pages: Mutex::new(()),
            room: Notify::new(),
            freed: Notify::new(),
            free_spares: OnceLock::new(),
        }))
    }

    /// Has `free` let go of what is kept only while there is room, whenever an acquisition finds none.
    pub fn when_short(&self, free: impl Fn() -> BoxFuture<'static, ()> + Send + Sync + 'static) {
        self.free_spares.get_or_init(|| Box::new(free));
    }

    pub fn has_room_for_spares(&self) -> bool {
        self.ledger().short == 0
    }

    pub fn segment(&self) -> &Segment {
        &self.segment
    }

    /// Where in the segment some bytes are, if they are in a block.
    pub fn range_of(&self, bytes: &[u8]) -> Option<std::ops::Range<usize>> {
        self.mapping.range_of(bytes)
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().expect("the ledger is consistent")
    }

    pub fn headroom(&self) -> usize {
        self.ledger().headroom()
    }

    pub fn usage(&self) -> Usage {
        let ledger = self.ledger();
        Usage {
            used: ledger.in_blocks() + ledger.bookkeeping,
            resident: ledger.resident + ledger.bookkeeping + ledger.buffers,
            limit: ledger.limit,
            connections: ledger.connections,
            waiting: ledger.waiting,
        }
    }

    pub fn buffers(self: &Arc<Self>, bytes: usize) -> Buffers {
        self.ledger().buffers += bytes;
        Buffers { pool: self.clone(), bytes, connections: 0 }
    }

    /// The buffers of one more connection.
    pub fn connection(self: &Arc<Self>, bytes: usize) -> Buffers {
        let mut buffers = self.buffers(bytes);
        buffers.connections = 1;
        self.ledger().connections += 1;
        buffers
    }

    /// The most that could ever be acquired at once, and how much of that is free now.
    pub fn usable_and_free(&self) -> (usize, usize) {
        let ledger = self.ledger();
        (ledger.limit - ledger.headroom(), ledger.room())
    }

    /// A resident block for each size and a charge for bookkeeping, all or nothing.
    pub async fn acquire(
        self: &Arc<Self>,
        sizes: &[usize],
        bookkeeping: usize,
        wait: Wait,
    ) -> Result<(Blocks, Charge)> {
        self.acquire_or_make_room(sizes, bookkeeping, wait, || Ok(false)).await
    }

    /// The same, but before each wait `make_room` may free something, and says whether it did.
    pub async fn acquire_or_make_room(
        self: &Arc<Self>,
        sizes: &[usize],
        bookkeeping: usize,
        wait: Wait,
        make_room: impl FnMut() -> Result<bool>,
    ) -> Result<(Blocks, Charge)> {
        match self.try_acquire(sizes, bookkeeping).await? {
            Some(acquired) => Ok(acquired),
            None => Box::pin(self.wait_for_room(sizes, bookkeeping, wait, make_room)).await,
        }
    }

    async fn wait_for_room(
        self: &Arc<Self>,
        sizes: &[usize],
        bookkeeping: usize,
        wait: Wait,
        mut make_room: impl FnMut() -> Result<bool>,
    ) -> Result<(Blocks, Charge)> {
        let (_waiting, for_snapshot) = (self.waiting(), Wait::from_seconds(SNAPSHOT_WAIT_SECONDS)?);
        self.ledger().short += 1;
        let _short = scopeguard::guard((), |()| self.ledger().short -= 1);
        if let Some(free) = self.free_spares.get() {
            free().await;
        }
        loop {
            let (room, is_lent) = (self.changed(), self.is_lent());
            if let Some(acquired) = self.try_acquire(sizes, bookkeeping).await? {
                return Ok(acquired);
            }
            let patience =
                if is_lent && wait.is_over() && !for_snapshot.is_over() { for_snapshot } else { wait };
            if !make_room()? && !patience.on(room).await {
                break;
            }
        }
        let (wanted, usage) = (sizes.iter().sum::<usize>() + bookkeeping, self.usage());
        let (wanted, used, limit) =
            (ByteSize(wanted as u64), ByteSize(usage.used as u64), ByteSize(usage.limit as u64));
        fail!(StoreFull, "no room for {wanted}{wait}: {used} of the server's --memory {limit} are in use")
    }

    /// Marks the time in which a snapshot is written. A write that finds no room then waits for its end.
    pub fn lend(&self) -> impl Drop + '_ {
        self.ledger().is_lent = true;
        scopeguard::guard((), |()| self.give_back(|ledger| ledger.is_lent = false))
    }

    pub fn is_lent(&self) -> bool {
        self.ledger().is_lent
    }

    /// Marks the time in which a snapshot is loaded. What fitted when it was saved is to fit then.
    pub fn loading(&self) -> impl Drop + '_ {
        self.ledger().is_loading = true;
        scopeguard::guard((), |()| self.ledger().is_loading = false)
    }

    /// Counts a request as waiting for room.
    pub fn waiting(&self) -> impl Drop + '_ {
        self.ledger().waiting += 1;
        scopeguard::guard((), |()| self.ledger().waiting -= 1)
    }

    /// Ends at the next nudge or, while a request counts as waiting, when anything is freed.
    pub fn changed(&self) -> Notified<'_> {
        self.room.notified()
    }

    /// Has those who wait for room try again.
    pub fn nudge(&self) {
        self.room.notify_waiters();
    }

    async fn try_acquire(
        self: &Arc<Self>,
        sizes: &[usize],
        bookkeeping: usize,
    ) -> Result<Option<(Blocks, Charge)>> {
        let (private, total) =
            (bookkeeping + sizes.len() * BLOCK_BOOKKEEPING_BYTES, cost(sizes, bookkeeping));
        {
            let mut ledger = self.ledger();
            if ledger.closed {
                return Err(shutting_down());
            }
            let usable = ledger.limit - ledger.headroom();
            if total > usable {
                let (total, usable) = (ByteSize(total as u64), ByteSize(usable as u64));
                fail!(StoreFull, "{total} can never fit: the server's --memory leaves {usable} for tensors");
            }
            if total > ledger.room() {
                return Ok(None);
            }
            if let Some(offsets) = (private <= ledger.spare()).then(|| ledger.take_warm(sizes)).flatten() {
                ledger.bookkeeping += private;
                return Ok(Some(self.claim(&mut ledger, &offsets, sizes, bookkeeping)));
            }
        }
        let (pool, sizes) = (self.clone(), sizes.to_vec());
        let grow = move || {
            let offsets = pool.place(&sizes, private)?;
            Some(pool.claim(&mut pool.ledger(), &offsets, &sizes, bookkeeping))
        };
        tokio::task::spawn_blocking(grow).await.map_err(|cause| ErrorKind::Internal.error(cause.to_string()))
    }

    /// Hands out what has been entered in the ledger.
    fn claim(
        self: &Arc<Self>,
        ledger: &mut Ledger,
        offsets: &[usize],
        sizes: &[usize],
        bytes: usize,
    ) -> (Blocks, Charge) {
        ledger.peak = ledger.peak.max(Some(ledger.in_blocks()));
        let blocks =
            offsets.iter().zip(sizes).map(|(&offset, &len)| Block { pool: self.clone(), offset, len });
        (blocks.collect(), Charge { pool: self.clone(), bytes })
    }

    fn give_back(&self, update: impl FnOnce(&mut Ledger)) {
        let mut ledger = self.ledger();
        update(&mut ledger);
        let (waiting, janitor_sleeps) = (ledger.waiting > 0, std::mem::take(&mut ledger.janitor_sleeps));
        drop(ledger);
        if waiting {
            self.room.notify_waiters();
        }
        if janitor_sleeps {
            self.freed.notify_one();
        }
    }
}

pub fn shutting_down() -> Error {
    ErrorKind::Unavailable.error("the server is shutting down")
}
