use std::collections::VecDeque;

use tensorwell_proto::pb::{open_reader, saved_stream};
use tensorwell_tensor::limits::check_rank_of;
use tensorwell_tensor::{Result, fail};

use super::hand::Sample;

/// The readers of a data-parallel job. Its ranks step together, so each must get as many batches as any other.
pub struct Team {
    ranks: Vec<Rank>,
    workers: u64,
    is_restored: bool,
    /// The samples that were dealt last, for a rank that the end leaves a batch short.
    pub recent: VecDeque<Sample>,
}

#[derive(Clone, Default)]
struct Rank {
    readers: u64,
    /// How many of its readers have ever come.
    joined: u64,
    /// Counts its sets of workers: a loop that is left and entered again brings a new one.
    pass: u64,
    /// Begun in this pass.
    batches: u64,
}

impl Team {
    /// Adds a reader to a team, which the first one founds.
    pub fn join(team: &mut Option<Self>, place: &open_reader::Team, continues: bool) -> Result<()> {
        // One that outlasted a restart, but whose job did not.
        team.take_if(|team| team.is_restored && team.is_absent() && !continues);
        let (rank, ranks) = check_rank_of(place.rank.into(), place.ranks.into())?;
        let workers = u64::from(place.workers.max(1));
        let new = || Self {
            ranks: vec![Rank::default(); ranks as usize],
            workers,
            recent: VecDeque::new(),
            is_restored: false,
        };
        let team = team.get_or_insert_with(new);
        if (team.ranks.len(), team.workers) != (ranks as usize, workers) {
            let (theirs, their_workers) = (team.ranks.len(), team.workers);
            fail!(
                Mismatch,
                "the group is read by {theirs} ranks of {their_workers} workers, not {ranks} of {workers}"
            );
        }
        let rank = &mut team.ranks[rank as usize];
        if continues && rank.joined > rank.readers {
            rank.readers += 1;
            return Ok(());
        }
        if rank.joined / workers > rank.pass {
            (rank.pass, rank.batches) = (rank.pass + 1, 0);
        }
        rank.joined += 1;
        rank.readers += 1;
        Ok(())
    }

    pub fn save(&self) -> saved_stream::Team {
        let rank =
            |&Rank { joined, pass, batches, .. }: &Rank| saved_stream::team::Rank { joined, pass, batches };
        saved_stream::Team { workers: self.workers, ranks: self.ranks.iter().map(rank).collect() }
    }

    pub fn restore(saved: &saved_stream::Team) -> Option<Self> {
        let rank = |&saved_stream::team::Rank { joined, pass, batches }: &_| Rank {
            readers: 0,
            joined,
            pass,
            batches,
        };
        let (ranks, workers) = (saved.ranks.iter().map(rank).collect(), saved.workers.max(1));
        (!saved.ranks.is_empty()).then(|| Self { ranks, workers, is_restored: true, recent: VecDeque::new() })
    }

    pub fn leave(&mut self, rank: usize) {
        self.ranks[rank].readers -= 1;
    }

    pub fn is_absent(&self) -> bool {
        self.ranks.iter().all(|rank| rank.readers == 0)
    }

    /// Whether no reader of this pass is still to come.
    pub fn is_complete(&self) -> bool {
        let due = (self.ranks[0].pass + 1) * self.workers;
        self.ranks.iter().all(|rank| rank.joined == due)
    }

    /// Keeps every rank within a batch of the others, so that the end needs little padding.
    pub fn may_begin(&self, rank: usize) -> bool {
        let own = &self.ranks[rank];
        self.ranks.iter().all(|other| {
            let has_left = other.readers == 0 && other.joined == (own.pass + 1) * self.workers;
            let batches = if other.pass == own.pass { other.batches } else { 0 };
            other.pass > own.pass || has_left || batches >= own.batches
        })
    }

    pub fn is_behind(&self, rank: usize) -> bool {
        let own = &self.ranks[rank];
        self.ranks.iter().any(|other| other.pass == own.pass && other.batches > own.batches)
    }

    pub fn begin(&mut self, rank: usize) {
        self.ranks[rank].batches += 1;
    }

    /// Keeps samples that were dealt, up to about a batch of them.
    pub fn remember(&mut self, samples: &[Sample], batch: usize) {
        if self.ranks.len() > 1 {
            let kept = batch.max(self.recent.len());
            self.recent.extend(samples.iter().cloned());
            self.recent.drain(..self.recent.len().saturating_sub(kept));
        }
    }
}
