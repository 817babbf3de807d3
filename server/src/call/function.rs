use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tensorwell_proto::pb;
use tensorwell_tensor::{ErrorKind, Result, fail};
use tokio::sync::Notify;

use super::pending::Call;
use crate::memory::shutting_down;

/// How many versions stay beside the current one, for calls that pin them.
const KEPT_VERSIONS: usize = 3;
/// How many workers may die of one call.
const MAX_DEATHS: u32 = 3;
/// How long a call whose worker died waits for there to be another.
const RESTART_GRACE: Duration = Duration::from_secs(10);

/// Refuses a call that has been without a worker for too long since its last one died.
pub fn check_grace(orphaned: Instant) -> Result<()> {
    if orphaned.elapsed() >= RESTART_GRACE {
        fail!(WorkerFailed, "its worker died, and no other came within {} s", RESTART_GRACE.as_secs());
    }
    Ok(())
}

/// A function's workers, and the calls that wait for one.
#[derive(Default)]
pub struct Function {
    pub holders: usize,
    /// By serial number. Those that are to stop are no longer here.
    workers: BTreeMap<u64, Rank>,
    /// For each version that has a worker, when it was last used.
    uses: BTreeMap<u64, u64>,
    clock: u64,
    /// The versions up to this one have been stopped by name.
    pub retired: u64,
    pub queue: BTreeMap<u64, Queued>,
    pub answered: u64,
    pub batches: u64,
    pub closed: bool,
    /// Wakes its workers.
    pub changed: Arc<Notify>,
}

/// Among the workers that could take a call, only the highest do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub is_regular: bool,
    pub version: u64,
}

pub struct Queued {
    pub call: Arc<Call>,
    /// It was in a batch that failed.
    pub alone: bool,
    deaths: u32,
    /// When its last worker died.
    pub orphaned: Option<Instant>,
}

impl Queued {
    pub fn by_itself(&self) -> Self {
        Self { call: self.call.clone(), alone: true, ..*self }
    }
}

impl Function {
    /// The rank of the workers that get the calls which pin this version, or none.
    pub fn best_for(&self, pin: u64) -> Option<Rank> {
        self.workers.values().filter(|rank| pin == 0 || rank.version == pin).max().copied()
    }

    pub fn has_worker(&self, serial: u64) -> bool {
        self.workers.contains_key(&serial)
    }

    pub fn info(&self) -> pb::FunctionInfo {
        pb::FunctionInfo {
            version: self.best_for(0).map_or(0, |rank| rank.version),
            versions: self.uses.keys().copied().collect(),
            workers: self.workers.len() as u64,
            queued: self.queue.len() as u64,
            answered: self.answered,
            batches: self.batches,
        }
    }

    pub fn note_use(&mut self, version: u64) {
        self.clock += 1;
        self.uses.entry(version).and_modify(|used| *used = self.clock);
    }

    /// Adds a worker, and stops those of the superseded versions that were used longest ago.
    pub fn join(&mut self, serial: u64, rank: Rank) {
        self.workers.insert(serial, rank);
        self.uses.entry(rank.version).or_default();
        let pinned: BTreeSet<_> = self.queue.values().map(|queued| queued.call.pin).collect();
        let current = self.best_for(0).map(|rank| rank.version);
        let others =
            self.uses.iter().filter(|(version, _)| Some(**version) != current && **version != rank.version);
        let mut superseded: Vec<_> = others.map(|(&version, &used)| (used, version)).collect();
        superseded.sort_unstable();
        superseded.truncate(superseded.len().saturating_sub(KEPT_VERSIONS));
        self.stop(|version| !pinned.contains(&version) && superseded.iter().any(|&(_, old)| old == version));
    }

    pub fn stop(&mut self, is_stopped: impl Fn(u64) -> bool) {
        self.workers.retain(|_, rank| !is_stopped(rank.version));
        self.workers_changed();
    }

    pub fn leave(&mut self, serial: u64) {
        self.workers.remove(&serial);
        self.workers_changed();
    }

    fn workers_changed(&mut self) {
        let served: BTreeSet<_> = self.workers.values().map(|rank| rank.version).collect();
        self.uses.retain(|version, _| served.contains(version));
        self.changed.notify_waiters();
    }

    pub fn submit(&mut self, call: Arc<Call>) {
        self.note_use(call.pin);
        self.requeue(Queued { call, alone: false, deaths: 0, orphaned: None });
    }

    /// Puts a call back in its old place, unless its caller has gone.
    pub fn requeue(&mut self, queued: Queued) {
        if self.closed {
            queued.call.answer(Err(shutting_down()));
        } else if !queued.call.is_answered() {
            self.queue.insert(queued.call.serial, queued);
            self.changed.notify_waiters();
        }
    }

    /// Takes back the calls of a worker that died. Only one that it had alone can be to blame.
    pub fn orphan(&mut self, calls: Vec<Queued>) {
        let is_to_blame = calls.len() == 1;
        if !calls.is_empty() && self.workers.is_empty() {
            self.queue.values_mut().for_each(|waiting| waiting.orphaned = Some(Instant::now()));
        }
        for Queued { call, deaths, .. } in calls {
            let deaths = deaths + u32::from(is_to_blame);
            if deaths == MAX_DEATHS {
                call.answer(Err(
                    ErrorKind::WorkerFailed.error(format!("{deaths} workers died while they had this call"))
                ));
            }
            self.requeue(Queued { call, alone: true, deaths, orphaned: Some(Instant::now()) });
        }
    }

    /// Refuses a call that waits for what will not come.
    pub fn check_hope(&self, call: &Call) -> Result<()> {
        let Some(queued) = self.queue.get(&call.serial).filter(|_| self.best_for(call.pin).is_none()) else {
            return Ok(());
        };
        match queued.orphaned {
            Some(since) => check_grace(since),
            None if (1..=self.retired).contains(&call.pin)
                || self.uses.keys().any(|&version| version > call.pin) =>
            {
                fail!(
                    NotFound,
                    "version {} is no longer served, but {:?} are",
                    call.pin,
                    self.info().versions
                )
            }
            _ => Ok(()),
        }
    }

    /// What a call is waiting for.
    pub fn explain(&self, call: &Call) -> String {
        match (self.queue.get(&call.serial), self.best_for(call.pin)) {
            (None, _) => "a worker is still running it".into(),
            (Some(_), Some(_)) => format!("its {} workers are busy", self.workers.len()),
            (Some(Queued { orphaned: Some(_), .. }), None) => "its worker died, and there is no other".into(),
            (Some(_), None) if self.workers.is_empty() => "no worker serves it".into(),
            (Some(_), None) => format!("no worker serves version {}", call.pin),
        }
    }

    pub fn close(&mut self) {
        self.closed = true;
        std::mem::take(&mut self.queue).into_values().for_each(|queued| self.requeue(queued));
        self.changed.notify_waiters();
    }
}
