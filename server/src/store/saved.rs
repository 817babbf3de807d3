//! Entries as a snapshot holds them.

use std::sync::Arc;
use std::time::Duration;

use tensorwell_proto::pb;
use tensorwell_tensor::Result;

use super::{Dataset, NEVER, Snapshot, Store, name_bookkeeping_bytes, unix_nanoseconds};
use crate::wait::Wait;

pub struct SavedEntry {
    pub name: Arc<str>,
    pub snapshot: Snapshot,
    pub expires_unix_nanoseconds: Option<u64>,
    /// Another entry may have the same dataset.
    pub is_shared: bool,
}

impl Store {
    /// The highest version so far, and all entries as of that version.
    pub fn save(&self) -> (u64, Vec<SavedEntry>) {
        let index = self.index();
        let (now, unix_now, mut saved) =
            (self.expiry_after(Duration::ZERO), unix_nanoseconds(), Vec::with_capacity(index.names.len()));
        saved.extend(self.entries.iter().filter(|entry| entry.expires > now).map(|entry| SavedEntry {
            name: entry.key().clone(),
            is_shared: Arc::strong_count(&entry.snapshot.dataset) > 1,
            snapshot: entry.snapshot.clone(),
            expires_unix_nanoseconds:
                (entry.expires != NEVER).then(|| unix_now.saturating_add(entry.expires - now)),
        }));
        (index.version, saved)
    }

    /// Makes all later versions higher than this one.
    pub fn pass_version(&self, version: u64) {
        let mut index = self.index();
        index.version = index.version.max(version.min(i64::MAX as u64));
    }

    /// Says whether the entry is still to live.
    pub async fn restore(&self, saved: pb::SavedEntry, dataset: Arc<Dataset>) -> Result<bool> {
        Self::check_new_name(&saved.name)?;
        let expires =
            match saved.expires_unix_nanoseconds.map(|expires| expires.checked_sub(unix_nanoseconds())) {
                None => NEVER,
                Some(None) => return Ok(false),
                Some(Some(left)) => self.expiry_after(Duration::from_nanos(left)),
            };
        let (_, charge) = self.pool.acquire(&[], name_bookkeeping_bytes(&saved.name), Wait::No).await?;
        self.insert(
            &mut self.index(),
            &saved.name,
            Snapshot { dataset, version: saved.version },
            expires,
            charge,
        );
        Ok(true)
    }
}
