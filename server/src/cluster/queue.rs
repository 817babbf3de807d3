//! What the writers of one member on this server have done that their stream's home has yet to hear.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use tensorwell_proto::pb;
use tensorwell_tensor::{Error, Result, fail};
use tokio::sync::oneshot;

use crate::store::Dataset;
use crate::stream::{Budget, RankPart, Request, Share};

/// How many steps a rank may have sent that the home does not have.
const WINDOW: usize = 2;

/// A rank's part of a step, or None if that was dropped.
pub type Part = Option<Arc<Dataset>>;

#[derive(Default)]
pub struct Queue {
    pub opening: VecDeque<Opening>,
    pub ranks: BTreeMap<u32, Rank>,
    /// By step and rank.
    parts: BTreeMap<u64, BTreeMap<u32, Part>>,
    /// By step that is not known to be complete: its key in the budget, and the shares of the parts that have been sent.
    unfinished: BTreeMap<u64, (u64, Vec<Share>)>,
    largest_bytes: usize,
    /// The stream was full at the last try.
    pub is_stalled: bool,
    /// Why the home cannot be told anything more.
    pub failure: Option<Error>,
    last_serial: u64,
}

pub struct Opening {
    pub open: pb::OpenWriter,
    /// Gets the writer's serial number, the index of its next step, and whether its stream drops steps.
    pub opened: oneshot::Sender<Result<(u64, u64, bool)>>,
}

pub struct Rank {
    serial: u64,
    open: pb::OpenWriter,
    pub next: u64,
    pub undelivered: usize,
    pub drops_next: bool,
    leaving: Option<pb::Leave>,
    /// Told once it has left.
    left: Option<oneshot::Sender<Result<()>>>,
    refusal: Option<Error>,
}

/// The next thing to tell the home.
pub enum Errand {
    Open(Opening),
    Step(u64, BTreeMap<u32, Part>),
    Leave(Vec<(u32, pb::Leave)>),
}

impl Rank {
    pub fn has_place(&self) -> bool {
        self.undelivered < WINDOW
    }

    fn is_writing(&self) -> bool {
        self.leaving.is_none() && self.refusal.is_none()
    }
}

impl Queue {
    /// A writer's rank, unless it cannot go on.
    pub fn rank(&mut self, rank: u32, serial: u64) -> Result<&mut Rank> {
        self.failure.clone().map_or(Ok(()), Err)?;
        match self.own(rank, serial) {
            Some(Rank { refusal: Some(refusal), .. }) => Err(refusal.clone()),
            Some(own) => Ok(own),
            None => fail!(Conflict, "another writer has resumed rank {rank}"),
        }
    }

    pub fn own(&mut self, rank: u32, serial: u64) -> Option<&mut Rank> {
        self.ranks.get_mut(&rank).filter(|own| own.serial == serial)
    }

    /// Gives a rank to a writer, and returns its serial number.
    pub fn admit(&mut self, open: pb::OpenWriter, next: u64) -> u64 {
        self.forget_parts(open.rank);
        self.last_serial += 1;
        let (rank, serial) = (open.rank, self.last_serial);
        self.ranks.insert(
            rank,
            Rank {
                serial,
                open,
                next,
                undelivered: 0,
                drops_next: false,
                leaving: None,
                left: None,
                refusal: None,
            },
        );
        serial
    }

    fn forget_parts(&mut self, rank: u32) {
        self.parts.retain(|_, parts| {
            parts.remove(&rank);
            !parts.is_empty()
        });
    }

    /// Returns the step's index.
    pub fn send(&mut self, rank: u32, serial: u64, part: Option<RankPart>) -> Result<u64> {
        let own = self.rank(rank, serial)?;
        let index = own.next;
        (own.next, own.undelivered, own.drops_next) = (index + 1, own.undelivered + 1, false);
        let (dataset, shares) = part.map(|part| (part.dataset, part.shares)).unzip();
        self.parts.entry(index).or_default().insert(rank, dataset);
        self.unfinished.entry(index).or_default().1.extend(shares.into_iter().flatten());
        Ok(index)
    }

    pub fn leave(
        &mut self,
        rank: u32,
        serial: u64,
        how: pb::Leave,
        left: Option<oneshot::Sender<Result<()>>>,
    ) {
        match (self.failure.clone(), self.own(rank, serial)) {
            (Some(failure), _) => left.into_iter().for_each(|left| drop(left.send(Err(failure.clone())))),
            (_, Some(own @ Rank { leaving: None, .. })) => (own.leaving, own.left) = (Some(how), left),
            _ => {}
        }
    }

    /// Notes that the home has heard that these ranks have left.
    pub fn depart(&mut self, ranks: impl Iterator<Item = u32>) {
        for Rank { left, refusal, .. } in ranks.filter_map(|rank| self.ranks.remove(&rank)) {
            let _ = left.map(|left| left.send(refusal.map_or(Ok(()), Err)));
        }
    }

    /// Leave to acquire memory for a step, unless older unfinished ones may need it.
    pub fn ask(&mut self, budget: &Arc<Budget>, index: u64, bytes: usize) -> Result<Option<Share>> {
        let (is_ahead, expected) =
            (self.unfinished.keys().next().is_some_and(|&first| first < index), self.largest_bytes);
        let age = &mut self.unfinished.entry(index).or_default().0;
        budget.check_stuck(*age)?;
        budget.ask(Request { age, bytes, is_ahead, expected })
    }

    /// Whether some other rank has yet to send the step before this one.
    pub fn is_ahead(&self, index: u64) -> bool {
        self.ranks.values().any(|other| other.is_writing() && other.next < index)
    }

    pub fn has_unfinished(&self) -> bool {
        !self.unfinished.is_empty()
    }

    /// Sets no more memory aside for the steps before this one.
    pub fn finish_before(&mut self, index: u64) {
        while let Some(step) = self.unfinished.first_entry().filter(|step| *step.key() < index) {
            self.largest_bytes = self.largest_bytes.max(step.remove().1.iter().map(Share::bytes).sum());
        }
    }

    pub fn next_errand(&mut self) -> Option<Errand> {
        let is_done = |own: &Rank| own.leaving.clone().filter(|_| own.undelivered == 0);
        let leaving: Vec<_> =
            self.ranks.iter().filter_map(|(&rank, own)| Some((rank, is_done(own)?))).collect();
        if !leaving.is_empty() {
            return Some(Errand::Leave(leaving));
        }
        // A step waits for all ranks here, and so is one message, unless waiting would hold one of them up.
        let step = self.parts.first_key_value().filter(|&(&index, _)| {
            let is_held_up = |own: &Rank| !own.has_place() || (own.leaving.is_some() && own.undelivered > 0);
            !self.is_ahead(index + 1) || self.ranks.values().any(is_held_up)
        });
        // A writer that resumes should find the steps that the one before it sent.
        let has_parts =
            |opening: &Opening| self.ranks.get(&opening.open.rank).is_some_and(|own| own.undelivered > 0);
        match self.opening.front() {
            Some(opening) if self.is_stalled || step.is_none() || !has_parts(opening) => {
                self.opening.pop_front().map(Errand::Open)
            }
            _ => step.map(|(&index, parts)| Errand::Step(index, parts.clone())),
        }
    }

    /// Notes that the home has these ranks' parts of a step, or has refused them.
    pub fn delivered(&mut self, index: u64, ranks: impl Iterator<Item = (u32, Option<Error>)>) {
        for (rank, refusal) in ranks {
            let (Some(own), Some(parts)) = (self.ranks.get_mut(&rank), self.parts.get_mut(&index)) else {
                continue;
            };
            parts.remove(&rank);
            own.undelivered -= 1;
            if refusal.is_some() {
                (own.refusal, own.undelivered) = (refusal, 0);
                self.forget_parts(rank);
            }
        }
        self.parts.retain(|_, parts| !parts.is_empty());
    }

    /// What opens its ranks again, where they are, on a home that has restarted.
    pub fn reopening(&self) -> Vec<pb::OpenWriter> {
        let reopen = |own: &Rank| pb::OpenWriter {
            continues_at: Some(own.next - own.undelivered as u64),
            ..own.open.clone()
        };
        self.ranks.values().filter(|own| own.refusal.is_none()).map(reopen).collect()
    }

    pub fn fail(&mut self, error: Error) {
        self.unfinished.clear();
        self.parts.clear();
        self.opening.drain(..).for_each(|opening| drop(opening.opened.send(Err(error.clone()))));
        self.ranks
            .values_mut()
            .filter_map(|own| own.left.take())
            .for_each(|left| drop(left.send(Err(error.clone()))));
        self.failure = Some(error);
    }
}
