//! Named, versioned datasets. Knows no transport.

mod change;
mod dataset;
mod find;
mod list;
mod part;
mod saved;
mod waiters;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

pub use change::{NewEntry, name_bookkeeping_bytes};
use dashmap::DashMap;
pub use dataset::{Dataset, Outline, Tensor};
pub use list::items_of;
pub use part::Part;
pub use saved::SavedEntry;
use tokio::sync::Notify;
use tokio::time::Instant;
use waiters::Waiters;

use crate::memory::{Charge, Pool};

pub struct Store {
    pub pool: Arc<Pool>,
    /// Read without the index's lock, and changed only under it.
    entries: DashMap<Arc<str>, Entry, foldhash::quality::RandomState>,
    index: Mutex<Index>,
    started: Instant,
    earlier_expiry: Notify,
}

struct Entry {
    snapshot: Snapshot,
    expires: Expiry,
    charge: Charge,
}

/// One version of an entry.
#[derive(Clone)]
pub struct Snapshot {
    pub dataset: Arc<Dataset>,
    pub version: u64,
}

/// Nanoseconds after the store started.
type Expiry = u64;
const NEVER: Expiry = u64::MAX;

/// What a change must update along with the entries. Its lock puts all changes in one order.
#[derive(Default)]
struct Index {
    version: u64,
    /// Versions keep up with the clock, so that those of different servers can be compared.
    follows_clock: bool,
    names: BTreeSet<Arc<str>>,
    by_expiry: BTreeMap<(Expiry, u64), Arc<str>>,
    waiters: Waiters,
    closed: bool,
}

impl Index {
    fn next_version(&mut self) -> u64 {
        self.version = (self.version + 1).max(if self.follows_clock { unix_nanoseconds() } else { 0 });
        self.version
    }

    fn unlink(&mut self, name: &str, entry: &Entry) {
        self.names.remove(name);
        self.waiters.wake(name);
        self.by_expiry.remove(&(entry.expires, entry.snapshot.version));
    }
}

/// Where to look for the names with a prefix that sort after `after`.
pub fn page_bounds<'a>(prefix: &'a str, after: &'a str) -> (Bound<&'a str>, Bound<&'a str>) {
    (if after < prefix { Bound::Included(prefix) } else { Bound::Excluded(after) }, Bound::Unbounded)
}

/// Also a first number for a counter that must grow across a restart: nanoseconds pass faster than it counts.
pub fn unix_nanoseconds() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64)
}

impl Store {
    pub fn new(pool: Arc<Pool>, follows_clock: bool) -> Self {
        Self {
            pool,
            // With many shards, no one resize stalls the server.
            entries: DashMap::with_hasher_and_shard_amount(Default::default(), 256),
            index: Mutex::new(Index { version: unix_nanoseconds(), follows_clock, ..Index::default() }),
            started: Instant::now(),
            earlier_expiry: Notify::new(),
        }
    }

    fn index(&self) -> MutexGuard<'_, Index> {
        self.index.lock().expect("the index is consistent")
    }

    fn expiry_after(&self, ttl: Duration) -> Expiry {
        self.started.elapsed().saturating_add(ttl).as_nanos().try_into().unwrap_or(NEVER)
    }

    fn is_live(&self, entry: &Entry) -> bool {
        entry.expires == NEVER || entry.expires > self.expiry_after(Duration::ZERO)
    }

    pub fn current(&self, name: &str) -> Option<Snapshot> {
        self.entries.get(name).filter(|entry| self.is_live(entry)).map(|entry| entry.snapshot.clone())
    }

    /// The number of entries, and of requests that wait for one.
    pub fn counts(&self) -> (usize, usize) {
        let index = self.index();
        (index.names.len(), index.waiters.count())
    }

    /// The first `limit` names with a prefix that sort after `after`.
    pub fn names(&self, prefix: &str, after: &str, limit: usize) -> Vec<Arc<str>> {
        let index = self.index();
        let names = index
            .names
            .range::<str, _>(page_bounds(prefix, after))
            .take_while(|name| name.starts_with(prefix));
        names
            .filter(|name| index.by_expiry.is_empty() || self.current(name).is_some())
            .take(limit)
            .cloned()
            .collect()
    }

    /// Deletes entries as their time comes.
    pub async fn run_reaper(&self) {
        loop {
            let next = self.index().by_expiry.first_key_value().map(|(&key, name)| (key, name.clone()));
            match next {
                Some(((expires, version), name)) if expires <= self.expiry_after(Duration::ZERO) => {
                    self.delete(&name, |current| current == version);
                    tokio::task::coop::consume_budget().await;
                }
                Some(((expires, _), _)) => {
                    let due = self.started + Duration::from_nanos(expires);
                    let _ = tokio::time::timeout_at(due, self.earlier_expiry.notified()).await;
                }
                None => self.earlier_expiry.notified().await,
            }
        }
    }

    /// Gives back the private memory that deleted entries left behind.
    pub fn compact(&self) {
        if self.entries.len() < self.entries.capacity() / 4 {
            self.entries.shrink_to_fit();
        }
    }

    /// Ends all waits, refuses further changes, and frees what no client is reading.
    pub fn close(&self) {
        let mut index = self.index();
        index.closed = true;
        index.waiters.wake_all();
        index.names.clear();
        index.by_expiry.clear();
        self.entries.clear();
    }
}
