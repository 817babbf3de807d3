use std::sync::{Arc, MutexGuard};
use std::time::Duration;

use tensorwell_tensor::limits::check_name;
use tensorwell_tensor::{Descriptor, Result, fail};

use super::find::missing;
use super::{Dataset, Entry, Expiry, Index, NEVER, Snapshot, Store};
use crate::memory::{Charge, shutting_down};
use crate::wait::Wait;

/// What an entry costs beside its dataset. Rounded, so that a rename seldom needs more.
pub fn name_bookkeeping_bytes(name: &str) -> usize {
    128 + name.len().next_multiple_of(64)
}

pub struct NewEntry {
    pub name: String,
    pub dataset: Dataset,
    /// Covers [`name_bookkeeping_bytes`].
    pub charge: Charge,
    pub ttl: Option<Duration>,
    /// The version that must be current, where 0 is none.
    pub if_version: Option<u64>,
}

impl Store {
    /// Refuses a name that clients could not ask for: to them a leading slash escapes their prefix.
    pub fn check_new_name(name: &str) -> Result<()> {
        if name.starts_with('/') {
            fail!(InvalidArgument, "a stored name cannot start with \"/\", as {name:?} does");
        }
        check_name(name)
    }

    pub fn publish(&self, new: NewEntry) -> Result<Snapshot> {
        let expires = new.ttl.map_or(NEVER, |ttl| self.expiry_after(ttl));
        let mut index = self.open_index()?;
        if let Some(expected) = new.if_version {
            match (self.current(&new.name).map_or(0, |current| current.version), expected) {
                (actual, expected) if actual == expected => {}
                (_, 0) => fail!(Conflict, "{:?} exists already", new.name),
                (0, _) => fail!(Conflict, "{:?} is gone, not at version {expected}", new.name),
                (actual, _) => fail!(Conflict, "{:?} is at version {actual}, not {expected}", new.name),
            }
        }
        Ok(self.link(&mut index, &new.name, Arc::new(new.dataset), expires, new.charge))
    }

    /// Gives a plain entry of this form new bytes and a new version, unless it expires or anything holds its old ones.
    pub fn overwrite(&self, name: &str, descriptor: &Descriptor, bytes: &[u8]) -> Option<u64> {
        let mut index = self.open_index().ok()?;
        // Readers take their hold under the lock that this has.
        let mut entry = self.entries.get_mut(name).filter(|entry| entry.expires == NEVER)?;
        Arc::get_mut(&mut entry.snapshot.dataset)?.unshared_block(descriptor)?.write(0, bytes);
        entry.snapshot.version = index.next_version();
        index.waiters.wake(name);
        Some(entry.snapshot.version)
    }

    /// Deletes an entry if `wanted` accepts its version, and says whether a live one went.
    pub fn delete(&self, name: &str, wanted: impl FnOnce(u64) -> bool) -> bool {
        let mut index = self.index();
        let removed = self.entries.remove_if(name, |_, entry| wanted(entry.snapshot.version));
        removed.is_some_and(|(_, entry)| {
            index.unlink(name, &entry);
            self.is_live(&entry)
        })
    }

    /// Gives an entry another name and a new version. It keeps its bytes and its expiry.
    pub async fn alias(&self, source: &str, target: &str, keep_source: bool) -> Result<u64> {
        Self::check_new_name(target)?;
        let (have, need) =
            (if keep_source { 0 } else { name_bookkeeping_bytes(source) }, name_bookkeeping_bytes(target));
        let (_, mut charge) = self.pool.acquire(&[], need.saturating_sub(have), Wait::No).await?;
        let mut index = self.open_index()?;
        let live = self.entries.get(source).filter(|entry| self.is_live(entry));
        let Some((snapshot, expires)) = live.map(|entry| (entry.snapshot.clone(), entry.expires)) else {
            return Err(missing(&[source], 0, Wait::No));
        };
        if source == target {
            return Ok(snapshot.version);
        }
        if !keep_source && let Some((_, old)) = self.entries.remove(source) {
            index.unlink(source, &old);
            charge.absorb(old.charge);
        }
        Ok(self.link(&mut index, target, snapshot.dataset, expires, charge).version)
    }

    pub(super) fn open_index(&self) -> Result<MutexGuard<'_, Index>> {
        Some(self.index()).filter(|index| !index.closed).ok_or_else(shutting_down)
    }

    pub(super) fn link(
        &self,
        index: &mut Index,
        name: &str,
        dataset: Arc<Dataset>,
        expires: Expiry,
        charge: Charge,
    ) -> Snapshot {
        let version = index.next_version();
        self.insert(index, name, Snapshot { dataset, version }, expires, charge)
    }

    pub(super) fn insert(
        &self,
        index: &mut Index,
        name: &str,
        snapshot: Snapshot,
        expires: Expiry,
        charge: Charge,
    ) -> Snapshot {
        let entry = Entry { snapshot: snapshot.clone(), expires, charge };
        let key = if let Some(mut slot) = self.entries.get_mut(name) {
            let old = std::mem::replace(&mut *slot, entry);
            index.by_expiry.remove(&(old.expires, old.snapshot.version));
            slot.key().clone()
        } else {
            let key = Arc::<str>::from(name);
            self.entries.insert(key.clone(), entry);
            index.names.insert(key.clone());
            key
        };
        if expires != NEVER {
            if index.by_expiry.first_key_value().is_none_or(|(&(first, _), _)| expires < first) {
                self.earlier_expiry.notify_one();
            }
            index.by_expiry.insert((expires, snapshot.version), key);
        }
        index.waiters.wake(name);
        snapshot
    }
}
