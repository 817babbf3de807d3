//! The parts of steps that this server keeps for streams whose home is another.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use dashmap::DashSet;
use futures_util::future::join_all;
use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_tensor::{Result, fail};

use super::Cluster;
use super::plea::Plea;
use crate::memory::Block;
use crate::store::{Dataset, unix_nanoseconds};

/// The answer to each step says which parcels have gone. This is for when there are no more steps.
const SWEEP: Duration = Duration::from_secs(2);
/// For how long a shortage waits for the homes to give way.
const SHORTAGE_PATIENCE: Duration = Duration::from_millis(200);

pub struct Shelf {
    parcels: Mutex<BTreeMap<u64, Kept>>,
    /// Grows across a restart, so that a lost parcel is never taken for a later one.
    next_number: AtomicU64,
    plea: Plea,
    /// The homes that did not answer a shortage in time. Only the sweeper asks those, until they do.
    silent: DashSet<u32>,
}

struct Kept {
    home: u32,
    parts: Vec<Arc<Dataset>>,
    blocks: Vec<Arc<Block>>,
    /// Its home has been told, or will not be any more.
    is_settled: bool,
}

impl Shelf {
    pub(super) fn new() -> Self {
        Self {
            parcels: Mutex::default(),
            next_number: unix_nanoseconds().into(),
            plea: Plea::default(),
            silent: DashSet::new(),
        }
    }

    fn parcels(&self) -> MutexGuard<'_, BTreeMap<u64, Kept>> {
        self.parcels.lock().expect("the shelf is consistent")
    }

    fn insert(&self, number: u64, home: u32, parts: Vec<Arc<Dataset>>, is_settled: bool) {
        let blocks =
            parts.iter().flat_map(|part| &part.tensors).filter_map(|tensor| tensor.here.clone()).collect();
        self.parcels().insert(number, Kept { home, parts, blocks, is_settled });
    }

    pub(super) fn put(&self, home: u32, parts: Vec<Arc<Dataset>>) -> u64 {
        let number = self.next_number.fetch_add(1, Relaxed);
        self.insert(number, home, parts, false);
        number
    }

    pub(super) fn settle(&self, number: u64) {
        self.parcels().entry(number).and_modify(|kept| kept.is_settled = true);
    }

    /// Says whether any was there.
    pub(super) fn free(&self, numbers: &[u64]) -> bool {
        let mut parcels = self.parcels();
        numbers.iter().filter_map(|number| parcels.remove(number)).count() > 0
    }

    pub fn clear(&self) {
        self.parcels().clear();
    }

    /// The settled parcels of each home.
    fn settled(&self) -> BTreeMap<u32, Vec<u64>> {
        let mut by_home = BTreeMap::<_, Vec<_>>::new();
        for (&number, kept) in self.parcels().iter().filter(|(_, kept)| kept.is_settled) {
            by_home.entry(kept.home).or_default().push(number);
        }
        by_home
    }
}

impl Cluster {
    pub fn shelved(&self, parcel: u64, block: u64) -> Result<Arc<Block>> {
        match self.shelf.parcels().get(&parcel).and_then(|kept| kept.blocks.get(block as usize)) {
            Some(block) => Ok(block.clone()),
            None => fail!(WriterLost, "a part of the step was lost with the server of {}", self.place.slot),
        }
    }

    /// Frees what a home no longer needs, and says whether it is worth trying again.
    pub(super) async fn reclaim(&self, home: u32, reclaim: pb::Reclaim) -> bool {
        let ask = async {
            let reclaim = Operation::Reclaim(pb::Reclaim { slot: self.place.slot.index, ..reclaim });
            self.known_home(home)?.1.session().await.ok()?.call(reclaim, Duration::ZERO).await.ok()
        };
        let Ok(Some(Answer::Relayed(answer))) = tokio::time::timeout(SWEEP, ask).await else {
            self.look_up(home).await;
            return false;
        };
        self.shelf.silent.remove(&home);
        self.shelf.free(&answer.freed) || answer.gave_way
    }

    /// Frees the steps that have been read, for a write that finds no room.
    pub async fn reclaim_spares(&self) {
        let Shelf { plea, silent, .. } = &self.shelf;
        let ask = async |home| {
            let reclaim = self.reclaim(home, pb::Reclaim { is_short: true, ..Default::default() });
            tokio::time::timeout(SHORTAGE_PATIENCE, reclaim).await.inspect_err(|_| _ = silent.insert(home))
                == Ok(true)
        };
        let ask_all = async {
            let homes: BTreeSet<_> = self.shelf.parcels().values().map(|kept| kept.home).collect();
            join_all(homes.into_iter().filter(|home| !silent.contains(home)).map(ask)).await.contains(&true)
        };
        plea.make(ask_all).await;
    }

    pub async fn run_sweeper(self: Arc<Self>) {
        if self.place.slot.count == 1 {
            return;
        }
        loop {
            tokio::time::sleep(SWEEP).await;
            let is_short = !self.pool.has_room_for_spares();
            let ask =
                |(home, parcels)| self.reclaim(home, pb::Reclaim { parcels, is_short, ..Default::default() });
            join_all(self.shelf.settled().into_iter().map(ask)).await;
        }
    }

    pub fn save_shelf(&self) -> Vec<(pb::SavedParcel, Vec<Arc<Dataset>>)> {
        let home = |slot| self.known_home(slot).map(|(home, _)| home);
        let parcels = self.shelf.parcels();
        parcels
            .iter()
            .map(|(&number, kept)| (pb::SavedParcel { number, home: home(kept.home) }, kept.parts.clone()))
            .collect()
    }

    pub fn restore_parcel(&self, saved: pb::SavedParcel, parts: Vec<Arc<Dataset>>) -> Result<()> {
        let home = saved.home.unwrap_or_default();
        self.reach(&home)?;
        self.shelf.next_number.fetch_max(saved.number.saturating_add(1), Relaxed);
        self.shelf.insert(saved.number, home.slot, parts, true);
        Ok(())
    }
}
