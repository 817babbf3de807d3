//! What the writers of one member on this server have done that their stream's home has yet to hear.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use tensorwell_proto::pb;
use tensorwell_tensor::{Error, ErrorKind, Result, fail};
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
    /// The step that the home said is its oldest unfinished one.
    due: Option<u64>,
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
    /// Why it would wait for memory in vain, as the home has last said.
    pub obstacle: Option<Error>,
    /// Another writer is resuming it, so it waits to learn whether it may go on.
    is_contested: bool,
    leaving: Option<pb::Leave>,
    /// Told once it has left.
    left: Option<oneshot::Sender<Result<()>>>,
    refusal: Option<Error>,
}

/// The next thing to tell the home.
pub enum Errand {
    Open(Opening),
    /// It is urgent if a writer that sent a part of it is leaving, or being taken over from.
    Step {
        index: u64,
        parts: Vec<(u32, Part)>,
        is_urgent: bool,
    },
    Leave(Vec<(u32, pb::Leave)>),
    Restart,
}

impl Rank {
    pub fn has_place(&self) -> bool {
        self.undelivered < WINDOW && !self.is_contested
    }

    fn is_writing(&self) -> bool {
        self.leaving.is_none() && self.refusal.is_none() && self.obstacle.is_none()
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

    pub fn add_opening(&mut self, opening: Opening) {
        self.ranks.entry(opening.open.rank).and_modify(|own| own.is_contested |= opening.open.resume);
        self.opening.push_back(opening);
    }

    /// Leaves a rank to the writer that has it, since an opening has been refused.
    pub fn leave_to_owner(&mut self, rank: u32) {
        let is_contested = self.is_resumed(rank);
        self.ranks.entry(rank).and_modify(|own| own.is_contested = is_contested);
    }

    fn is_resumed(&self, rank: u32) -> bool {
        self.opening.iter().any(|opening| opening.open.resume && opening.open.rank == rank)
    }

    /// Gives a rank to a writer, whose home has so many steps of it. Returns its serial number and its next step.
    pub fn admit(&mut self, open: pb::OpenWriter, delivered: u64) -> (u64, u64) {
        // The writer that it takes over from may have finished a step while the home was being asked.
        let last = self
            .ranks
            .get(&open.rank)
            .filter(|last| open.resume && last.next == delivered + last.undelivered as u64);
        let (next, undelivered) = last.map_or((delivered, 0), |last| (last.next, last.undelivered));
        if undelivered == 0 {
            self.forget_parts(open.rank);
        }
        self.last_serial += 1;
        let (rank, serial) = (open.rank, self.last_serial);
        let is_contested = self.is_resumed(rank);
        self.ranks.insert(
            rank,
            Rank {
                serial,
                open,
                next,
                undelivered,
                drops_next: false,
                obstacle: None,
                is_contested,
                leaving: None,
                left: None,
                refusal: None,
            },
        );
        (serial, next)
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
        budget.ask(Request { age, bytes, is_ahead, expected, is_due: self.due == Some(index) })
    }

    /// Whether some other rank has yet to send the step before this one.
    pub fn is_ahead(&self, index: u64) -> bool {
        self.ranks.values().any(|other| other.is_writing() && other.next < index)
    }

    pub fn is_stalled_beyond(&self, index: u64) -> bool {
        self.is_stalled && self.is_ahead(index)
    }

    pub fn has_unfinished(&self) -> bool {
        !self.unfinished.is_empty()
    }

    /// Takes in how the member is getting on at its home.
    pub fn note(&mut self, answer: &mut pb::Relayed) {
        while let Some(step) =
            self.unfinished.first_entry().filter(|step| *step.key() < answer.first_unfinished)
        {
            self.largest_bytes = self.largest_bytes.max(step.remove().1.iter().map(Share::bytes).sum());
        }
        self.due = answer.is_oldest.then_some(answer.first_unfinished);
        for (rank, obstacle) in answer.obstacles.drain() {
            self.ranks.entry(rank).and_modify(|own| own.obstacle = Some(obstacle.into()));
        }
    }

    pub fn next_errand(&mut self, is_restarting: bool) -> Option<Errand> {
        let is_done = |own: &Rank| own.leaving.clone().filter(|_| own.undelivered == 0);
        let leaving: Vec<_> =
            self.ranks.iter().filter_map(|(&rank, own)| Some((rank, is_done(own)?))).collect();
        if !leaving.is_empty() {
            return Some(Errand::Leave(leaving));
        }
        if is_restarting && self.parts.is_empty() {
            return Some(Errand::Restart);
        }
        if self.opening.front().is_some_and(|opening| !self.has_predecessor(opening)) {
            return self.opening.pop_front().map(Errand::Open);
        }
        let (&index, parts) = self.parts.first_key_value()?;
        let is_urgent =
            is_restarting || !self.opening.is_empty() || self.ranks.values().any(|own| own.leaving.is_some());
        // A step waits for all ranks here, and so is one message, unless waiting would hold one of them up.
        let is_ready = is_urgent || !self.is_ahead(index + 1) || !self.ranks.values().all(Rank::has_place);
        is_ready.then(|| Errand::Step { index, parts: parts.clone().into_iter().collect(), is_urgent })
    }

    /// Whether its rank's last writer has sent steps that the home lacks. A writer that resumes must find those.
    fn has_predecessor(&self, opening: &Opening) -> bool {
        opening.open.resume && self.ranks.get(&opening.open.rank).is_some_and(|own| own.undelivered > 0)
    }

    /// Lets go of those who wait for an urgent step, since the home cannot take it yet. It gets there later.
    pub fn excuse(&mut self) {
        for left in
            self.ranks.values_mut().filter(|own| own.undelivered > 0).filter_map(|own| own.left.take())
        {
            let _ = left.send(Ok(()));
        }
        if self.opening.front().is_some_and(|opening| self.has_predecessor(opening))
            && let Some(Opening { open, opened }) = self.opening.pop_front()
        {
            let refusal =
                ErrorKind::Timeout.error("the stream's home cannot take this rank's last steps yet");
            let _ = opened.send(Err(refusal));
            self.leave_to_owner(open.rank);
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
