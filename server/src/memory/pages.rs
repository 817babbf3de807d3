//! Gets pages from the kernel and gives them back. It takes milliseconds, so it runs off the
//! threads that answer requests.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use smallvec::SmallVec;
use tensorwell_shm::{HUGE_PAGE_BYTES, page_bytes};

use super::{Ledger, Pool, footprint};

const TICK: Duration = Duration::from_secs(1);
/// For how many ticks freed memory stays warm.
const WARM_TICKS: usize = 4;
/// A thread that helps to populate gets at least this much.
const POPULATE_SHARE_BYTES: usize = 16 << 20;
const MAX_POPULATE_THREADS: usize = 4;

/// How many free bytes stay warm beside so many in blocks, since not all gaps fit what comes.
fn slack(in_blocks: usize) -> usize {
    in_blocks / 64 + (8 << 20)
}

/// A block whose last pages are still to be populated, along with any beyond its end.
struct Growth {
    block: Range<usize>,
    fresh: Range<usize>,
}

impl Ledger {
    fn take_cold(&mut self, len: usize) -> Option<Growth> {
        let pages = len.next_multiple_of(page_bytes());
        let hole = self.cold.best_fit(pages).filter(|_| pages <= self.spare())?;
        // Starting in the warm bytes just before the hole leaves no gap between large blocks.
        let lead = self.warm.ending_at(hole.start).inspect(|lead| self.warm.cut(lead, lead));
        let start = lead.map_or(hole.start, |lead| lead.start);
        let needed = (start + len).next_multiple_of(page_bytes());
        let generous = needed.next_multiple_of(HUGE_PAGE_BYTES).min(hole.end);
        let end = if generous - hole.start + HUGE_PAGE_BYTES <= self.spare() { generous } else { needed };
        let fresh = hole.start..end;
        self.cold.cut(&hole, &fresh);
        self.resident += fresh.len();
        Some(Growth { block: start..start + len, fresh })
    }
}

impl Pool {
    /// Enters `private` bytes of bookkeeping and a block of each size in the ledger, or nothing.
    pub(super) fn place(&self, sizes: &[usize], private: usize) -> Option<SmallVec<usize, 1>> {
        let mut moving = Some(self.moving_pages.lock());
        self.with_room(private, |ledger| (private <= ledger.spare()).then(|| ledger.bookkeeping += private))?;
        // Warm bytes that did not serve this request may well not serve the next.
        let excess = {
            let ledger = self.ledger();
            ledger.warm.total().saturating_sub(slack(ledger.in_blocks()))
        };
        self.trim(excess.min(2 * sizes.iter().sum::<usize>()), page_bytes());
        let mut offsets = SmallVec::new();
        for &size in sizes {
            let len = footprint(size);
            let placed = self.with_room(len.next_multiple_of(page_bytes()), |ledger| {
                match ledger.take_warm(&[size]) {
                    Some(offset) => Some(Growth { block: offset[0]..offset[0] + len, fresh: 0..0 }),
                    None => ledger.take_cold(len),
                }
            });
            let Some(Growth { block, fresh }) = placed else {
                // Not by `give_back`, which would wake this very request to fail again.
                let mut ledger = self.ledger();
                ledger.put_back(&offsets, sizes);
                ledger.bookkeeping -= private;
                return None;
            };
            offsets.push(block.start);
            if offsets.len() == sizes.len() && len >= HUGE_PAGE_BYTES {
                drop(moving.take());
            }
            self.populate(fresh.clone());
            self.ledger().warm.insert(block.end..fresh.end);
        }
        Some(offsets)
    }

    /// Tries `attempt`, giving warm pages back to make up to `bytes` spare, until none are left.
    fn with_room<T>(&self, bytes: usize, mut attempt: impl FnMut(&mut Ledger) -> Option<T>) -> Option<T> {
        loop {
            let mut ledger = self.ledger();
            if ledger.closed {
                return None;
            }
            if let Some(done) = attempt(&mut ledger) {
                return Some(done);
            }
            let lacking = bytes.saturating_sub(ledger.spare()).max(HUGE_PAGE_BYTES);
            drop(ledger);
            if self.trim(lacking, page_bytes()) == 0 {
                return None;
            }
        }
    }

    fn populate(&self, pages: Range<usize>) {
        if pages.len() < 2 * POPULATE_SHARE_BYTES {
            return self.mapping.populate(pages);
        }
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = (pages.len() / POPULATE_SHARE_BYTES).min(cores).min(MAX_POPULATE_THREADS);
        let cut =
            |part: usize| (pages.start + pages.len() / threads * part).next_multiple_of(HUGE_PAGE_BYTES);
        std::thread::scope(|scope| {
            for part in 1..threads {
                let share = cut(part)..if part + 1 == threads { pages.end } else { cut(part + 1) };
                let spare = share.clone();
                if std::thread::Builder::new().spawn_scoped(scope, || self.mapping.populate(share)).is_err() {
                    self.mapping.populate(spare);
                }
            }
            self.mapping.populate(pages.start..cut(1).min(pages.end));
        });
    }

    /// Turns about `bytes` from warm to cold, in whole units. The caller holds `moving_pages`.
    fn trim(&self, bytes: usize, unit: usize) -> usize {
        let taken = {
            let mut ledger = self.ledger();
            let bytes = if ledger.closed { 0 } else { bytes.min(ledger.warm.total()) };
            let taken = ledger.warm.take_units(bytes, unit);
            // Counted as gone already, so that they are not mistaken for blocks in use.
            ledger.resident -= taken.iter().map(Range::len).sum::<usize>();
            taken
        };
        for pages in &taken {
            if let Err(cause) = self.segment.release(pages.clone()) {
                tracing::warn!("cannot give free memory back to the kernel: {cause}");
            }
            self.ledger().cold.insert(pages.clone());
        }
        taken.iter().map(Range::len).sum()
    }

    /// Gives back the warm memory that recent use does not call for. Calls `on_idle` when use stops.
    pub async fn run_janitor(self: Arc<Self>, on_idle: impl Fn() + Clone + Send + 'static) {
        // A snapshot's load may have left warm memory.
        let mut peaks = [Some(0); WARM_TICKS];
        loop {
            self.ledger().janitor_sleeps = true;
            if peaks.iter().all(Option::is_none) {
                self.freed.notified().await;
                // Something has just been freed, which may be wanted again.
                peaks.fill(Some(self.ledger().resident));
            }
            tokio::time::sleep(TICK).await;
            peaks.rotate_right(1);
            peaks[0] = self.ledger().peak.take();
            let (pool, peak, on_idle) = (self.clone(), peaks.into_iter().max().flatten(), on_idle.clone());
            let sweep = move || {
                pool.shrink_to(peak);
                if peak.is_none() {
                    on_idle();
                }
            };
            let _ = tokio::task::spawn_blocking(sweep).await;
        }
    }

    fn shrink_to(&self, recent_peak: Option<usize>) {
        let _moving = self.moving_pages.lock();
        let resident = self.ledger().resident;
        match recent_peak {
            Some(peak) => self.trim(resident.saturating_sub(peak + slack(peak)), HUGE_PAGE_BYTES),
            None => self.trim(resident, page_bytes()),
        };
    }

    /// Gives back all free memory, since idle clients keep the segment alive. From then on no byte is
    /// reused or given back, so whatever a client is still reading stays as it is.
    pub fn close(&self) {
        let _moving = self.moving_pages.lock();
        self.trim(usize::MAX, page_bytes());
        self.ledger().closed = true;
        self.room.notify_waiters();
    }
}
