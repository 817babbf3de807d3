use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use tensorwell_proto::pb::saved_stream;
use tensorwell_tensor::limits::check_rank_of;
use tensorwell_tensor::{Result, fail};
use tokio::sync::Notify;

use super::report::rank_list;
use super::{RankPart, Share};
use crate::memory::{Buffers, Pool};
use crate::store::Dataset;

/// Open at the snapshot that the server started from, and not yet back. No writer has this serial number.
const AWAITED: Status = Status::Open(0);

/// One simulation: its ranks, and the steps that only some of them have sent.
pub struct Member {
    pub name: Arc<str>,
    pub ranks: u32,
    pub unfinished: BTreeMap<u64, Unfinished>,
    /// Steps below this that are not unfinished have been completed or dropped.
    pub begun: u64,
    /// Wakes its writers.
    pub wake: Arc<Notify>,
    /// How many of them wait for a place.
    pub waiting: usize,
    pub open: usize,
    closed: u32,
    /// Those that have ever been opened.
    known: HashMap<u32, Rank>,
    /// Those that were open before a restart.
    awaited: Vec<u32>,
    /// Why each lost rank was lost.
    lost: BTreeMap<u32, String>,
    /// The most steps that a rank has sent.
    most_sent: u64,
    /// The fewest that a closed one has, and that rank.
    limit: Option<(u64, u32)>,
    _memory: Buffers,
}

#[derive(Default)]
pub struct Unfinished {
    /// Its key in the budget.
    pub age: u64,
    parts: BTreeMap<u32, RankPart>,
}

struct Rank {
    next: u64,
    status: Status,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    /// By the writer of this serial number.
    Open(u64),
    Closed,
    Lost,
}

impl Member {
    pub fn new(name: &str, ranks: u32, pool: &Arc<Pool>) -> Self {
        Self {
            name: name.into(),
            ranks,
            unfinished: BTreeMap::new(),
            begun: 0,
            wake: Arc::default(),
            waiting: 0,
            open: 0,
            closed: 0,
            known: HashMap::new(),
            awaited: Vec::new(),
            lost: BTreeMap::new(),
            most_sent: 0,
            limit: None,
            _memory: pool.buffers(1024 + name.len() + 64 * ranks as usize),
        }
    }

    pub fn is_closed(&self) -> bool {
        self.closed == self.ranks
    }

    pub fn has_failed(&self) -> bool {
        !self.lost.is_empty() || self.limit.is_some_and(|(steps, _)| self.most_sent > steps)
    }

    /// Whether a writer that does not resume could have this rank.
    pub fn awaits(&self, rank: u32, ranks: u32) -> bool {
        ranks == self.ranks && !self.known.contains_key(&rank)
    }

    /// Gives a rank to a writer, and returns the index of its next step.
    pub fn open(&mut self, rank: u32, ranks: u32, resume: bool, writer: u64) -> Result<u64> {
        let name = self.of_member();
        if ranks != self.ranks {
            fail!(Mismatch, "the writers{name} are {} ranks, not {ranks}", self.ranks);
        }
        let Rank { next, status } = match self.known.get(&rank) {
            Some(&Rank { next, status }) if resume => Rank { next, status },
            Some(Rank { status: Status::Open(_), .. }) => {
                fail!(
                    Conflict,
                    "rank {rank}{name} has a writer already; each needs a rank or a member name of its own"
                )
            }
            Some(Rank { next, .. }) => fail!(
                Conflict,
                "rank {rank}{name} left after {next} steps and the stream is still in use; resume it, or delete it first"
            ),
            None => Rank { next: 0, status: Status::Lost },
        };
        self.known.insert(rank, Rank { next, status: Status::Open(writer) });
        self.lost.remove(&rank);
        self.open += usize::from(!matches!(status, Status::Open(_)));
        if status == Status::Closed {
            self.closed -= 1;
            self.find_limit();
        }
        Ok(next)
    }

    /// The index of a writer's next step, unless another writer has resumed its rank.
    pub fn next_of(&self, rank: u32, writer: u64) -> Option<u64> {
        self.known.get(&rank).filter(|known| known.status == Status::Open(writer)).map(|known| known.next)
    }

    /// Refuses a step that could never be completed.
    pub fn check_index(&self, index: u64) -> Result<()> {
        match self.limit {
            Some((steps, rank)) if index >= steps => {
                fail!(
                    Mismatch,
                    "step {index} cannot be completed: rank {rank} has closed after {steps} steps"
                )
            }
            _ => Ok(()),
        }
    }

    /// Takes a rank's next part, unless that step was dropped. Gives all parts, by rank, if it was the last.
    pub fn send(&mut self, rank: u32, part: Option<RankPart>) -> Option<Vec<RankPart>> {
        let has_failed = self.has_failed();
        let next = &mut self.known.get_mut(&rank).expect("the rank is open").next;
        let index = std::mem::replace(next, *next + 1);
        self.most_sent = self.most_sent.max(index + 1);
        let (step, mut part) = (self.unfinished.get_mut(&index)?, part?);
        if has_failed {
            part.shares.iter_mut().for_each(Share::finish);
        }
        step.parts.insert(rank, part);
        if step.parts.len() < self.ranks as usize {
            return None;
        }
        let mut step = self.unfinished.remove(&index)?;
        step.finish_shares();
        Some(step.parts.into_values().collect())
    }

    /// Closes an open rank, or notes why it is lost.
    pub fn leave(&mut self, rank: u32, failure: Option<String>) {
        let known = self.known.get_mut(&rank).expect("the rank is open");
        self.open -= 1;
        if let Some(failure) = failure {
            known.status = Status::Lost;
            self.lost.insert(rank, failure);
        } else {
            known.status = Status::Closed;
            self.closed += 1;
            self.limit = Some(self.limit.map_or((known.next, rank), |limit| limit.min((known.next, rank))));
        }
        if self.open == 0 && self.closed == 0 {
            self.roll_back();
        } else if self.is_closed() && !self.has_failed() {
            self.unfinished.clear();
        }
    }

    /// A job that has died as a whole is restarted as a whole, so all its ranks resume at the same step.
    fn roll_back(&mut self) {
        let all_came = self.known.len() == self.ranks as usize;
        let common = self.known.values().map(|known| known.next).min().filter(|_| all_came).unwrap_or(0);
        self.known.values_mut().for_each(|known| known.next = common);
        self.unfinished.clear();
        (self.begun, self.most_sent) = (common, common);
    }

    /// How many steps a rank has sent, if it has ever been opened.
    pub fn sent_by(&self, rank: u32) -> Option<u64> {
        self.known.get(&rank).map(|known| known.next)
    }

    /// Keeps an open rank for its writer, whose server is restarting.
    pub fn await_return(&mut self, rank: u32) {
        self.known.get_mut(&rank).expect("the rank is open").status = AWAITED;
        self.awaited.push(rank);
    }

    /// Counts the ranks that have not come back since a restart as lost.
    pub fn give_up_waiting(&mut self) {
        for rank in std::mem::take(&mut self.awaited) {
            if self.known[&rank].status == AWAITED {
                self.leave(rank, Some("did not come back after the server restarted".into()));
            }
        }
    }

    /// Its state. The parts of its unfinished steps are appended.
    pub fn save(&self, parts: &mut Vec<Arc<Dataset>>) -> saved_stream::Member {
        let known = self.known.iter().map(|(&rank, known)| saved_stream::Rank {
            rank,
            next: known.next,
            closed: known.status == Status::Closed,
            lost: self.lost.get(&rank).cloned(),
        });
        let unfinished = self.unfinished.iter().map(|(&index, step)| {
            parts.extend(step.parts.values().map(|part| part.dataset.clone()));
            saved_stream::Unfinished { index, ranks: step.parts.keys().copied().collect() }
        });
        let (name, known, unfinished) = (self.name.to_string(), known.collect(), unfinished.collect());
        saved_stream::Member {
            name,
            ranks: self.ranks,
            begun: self.begun,
            known,
            unfinished,
            failed_at: None,
        }
    }

    /// Makes a new member what another was.
    pub fn restore(
        &mut self,
        saved: &saved_stream::Member,
        mut next_part: impl FnMut() -> Result<RankPart>,
    ) -> Result<()> {
        let ranks = self.ranks.into();
        for saved_stream::Rank { rank, next, closed, lost } in &saved.known {
            check_rank_of((*rank).into(), ranks)?;
            let status = match (closed, lost) {
                (true, _) => Status::Closed,
                (_, Some(_)) => Status::Lost,
                _ => AWAITED,
            };
            if self.known.insert(*rank, Rank { next: *next, status }).is_some() {
                fail!(InvalidArgument, "rank {rank} is there twice");
            }
            self.lost.extend(lost.clone().map(|why| (*rank, why)));
            self.awaited.extend((status == AWAITED).then_some(*rank));
            self.closed += u32::from(*closed);
            self.most_sent = self.most_sent.max(*next);
        }
        (self.open, self.begun) = (self.awaited.len(), saved.begun);
        self.find_limit();
        for saved_stream::Unfinished { index, ranks: senders } in &saved.unfinished {
            let parts = senders.iter().map(|&rank| Ok((check_rank_of(rank.into(), ranks)?.0, next_part()?)));
            self.unfinished.insert(*index, Unfinished { age: 0, parts: parts.collect::<Result<_>>()? });
        }
        Ok(())
    }

    fn find_limit(&mut self) {
        let closed = self.known.iter().filter(|(_, known)| known.status == Status::Closed);
        self.limit = closed.map(|(&rank, known)| (known.next, rank)).min();
    }

    /// Sets no memory aside for steps that may never be finished.
    pub fn shelve(&mut self) {
        self.unfinished.values_mut().for_each(Unfinished::finish_shares);
    }

    fn of_member(&self) -> String {
        if self.name.is_empty() { String::new() } else { format!(" of member {:?}", self.name) }
    }

    /// How it has failed, in words.
    pub fn failure(&self) -> String {
        let name = self.of_member();
        let Some((&first, why)) = self.lost.first_key_value() else {
            let (steps, rank) = self.limit.unwrap_or_default();
            return format!(
                "writer rank {rank}{name} closed after {steps} steps, but another sent {}",
                self.most_sent
            );
        };
        let (ranks, next) = (rank_list(self.lost.keys().copied()), self.known[&first].next);
        format!("lost writer {ranks}{name}: rank {first} {why}, and would resume at step {next}")
    }

    /// The ranks that its oldest unfinished step waits for, in words.
    pub fn laggards(&self) -> Option<String> {
        let (index, step) = self.unfinished.first_key_value()?;
        let missing: Vec<_> = (0..self.ranks).filter(|rank| !step.parts.contains_key(rank)).collect();
        Some(format!("step {index}{} waits for writer {}", self.of_member(), rank_list(missing)))
    }
}

impl Unfinished {
    fn finish_shares(&mut self) {
        self.parts.values_mut().flat_map(|part| &mut part.shares).for_each(Share::finish);
    }
}
