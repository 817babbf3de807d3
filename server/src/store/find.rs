use std::sync::Arc;
use std::time::Duration;

use tensorwell_tensor::limits::{MAX_BATCH, check_batch};
use tensorwell_tensor::{Error, Result};
use tokio::sync::Notify;

use super::{Entry, NEVER, Snapshot, Store};
use crate::memory::shutting_down;
use crate::wait::Wait;

impl Store {
    /// The oldest entry among the names that is newer than a version, and its place among them.
    /// Oldest first means that no name starves behind a busy one.
    pub async fn find(&self, names: &[String], newer_than: u64, wait: Wait) -> Result<(usize, Snapshot)> {
        let look = || {
            let present =
                names.iter().enumerate().filter_map(|(place, name)| Some((place, self.current(name)?)));
            present.filter(|(_, found)| found.version > newer_than).min_by_key(|(_, found)| found.version)
        };
        self.wait_for(names, wait, || Ok(look())).await?.ok_or_else(|| missing(names, newer_than, wait))
    }

    pub fn time_to_live(&self, name: &str) -> Result<Duration> {
        let left = |entry: &Entry| match entry.expires {
            NEVER => Duration::MAX,
            expires => Duration::from_nanos(expires.saturating_sub(self.expiry_after(Duration::ZERO))),
        };
        self.entries
            .get(name)
            .map(|entry| left(&entry))
            .filter(|left| !left.is_zero())
            .ok_or_else(|| missing(&[name], 0, Wait::No))
    }

    /// Looks again after each change to one of the names, until something is seen or the wait is over.
    pub(super) async fn wait_for<T>(
        &self,
        names: &[String],
        wait: Wait,
        mut look: impl FnMut() -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        if let Some(found) = look()? {
            return Ok(Some(found));
        }
        let waiter = Arc::new(Notify::new());
        self.index().waiters.join(names, &waiter);
        let _joined = scopeguard::guard((), |()| self.index().waiters.leave(names, &waiter));
        loop {
            let found = look()?;
            if found.is_none() && self.index().closed {
                return Err(shutting_down());
            }
            if found.is_some() || !wait.on(waiter.notified()).await {
                return Ok(found);
            }
        }
    }

    /// The names with a prefix and their versions, once those are not known or the wait is over.
    pub async fn watch(
        &self,
        prefix: &str,
        is_known: impl Fn(&[u64]) -> bool,
        wait: Wait,
    ) -> Result<(Vec<String>, Vec<u64>)> {
        let watcher = Arc::new(Notify::new());
        self.index().waiters.watch(prefix, &watcher);
        let _watching = scopeguard::guard((), |()| self.index().waiters.unwatch(&watcher));
        loop {
            let names = self.names(prefix, "", MAX_BATCH + 1);
            check_batch(names.len())?;
            let listed =
                names.iter().filter_map(|name| Some((name.to_string(), self.current(name)?.version)));
            let (names, versions): (_, Vec<_>) = listed.unzip();
            if self.index().closed {
                return Err(shutting_down());
            }
            if !is_known(&versions) || !wait.on(watcher.notified()).await {
                return Ok((names, versions));
            }
        }
    }
}

pub(super) fn missing(names: &[impl AsRef<str>], newer_than: u64, wait: Wait) -> Error {
    let first = names.first().map_or("", AsRef::as_ref);
    let others =
        if names.len() > 1 { format!(" or any of {} other names", names.len() - 1) } else { String::new() };
    let newer = if newer_than > 0 { format!(" newer than version {newer_than}") } else { String::new() };
    wait.missed().error(format!("nothing{newer} is stored as {first:?}{others}{wait}"))
}
