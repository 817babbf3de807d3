use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;

use bytesize::ByteSize;
use tensorwell_tensor::{Result, fail};

use super::hand::{Hand, Sample};
use super::policy::Policy;
use super::team::Team;
use crate::memory::{Buffers, Pool};

/// A seat with a short inbox.
const BYTES_PER_RANK: usize = 256;
/// So many ranks may read however full the store is, or nobody could empty it.
const RANKS_ALWAYS_ADMITTED: usize = 4096;

/// Readers that together see every step.
#[derive(Default)]
pub struct Group {
    /// None unless the stream was made with this group. Readers may come before that is known.
    pub policy: Option<Box<dyn Policy>>,
    /// One for each rank that sees every step. The first reader says how many.
    pub seats: Vec<Seat>,
    pub team: Option<Team>,
    pub readers: usize,
    /// Those that it had before a restart, and that have yet to come back.
    pub awaited_readers: usize,
    /// What they held, by ticket.
    pub awaited_hands: HashMap<u64, Arc<Hand>>,
    /// A reader has been told of the end, and nothing has come since.
    pub has_ended: bool,
    memory: Option<Buffers>,
}

/// Readers that share the steps.
#[derive(Default)]
pub struct Seat {
    /// What was drawn by another seat, or given back.
    inbox: VecDeque<Sample>,
    /// The hands that are out, by their tickets, each with the process that holds it.
    holders: BTreeMap<u64, (u64, Arc<Hand>)>,
    pub was_taken: bool,
}

impl Group {
    /// Refuses a reader who disagrees with the others on the number of ranks.
    pub fn check_seats(&self, ranks: usize) -> Result<()> {
        if self.seats.len() != ranks && (self.readers > 0 || self.unfetched() > 0) {
            fail!(Mismatch, "the group is read by {} ranks, not {ranks}", self.seats.len());
        }
        Ok(())
    }

    /// Counts the ranks that its first reader announces towards the memory limit.
    pub fn count_memory(&mut self, ranks: usize, pool: &Arc<Pool>) -> Result<()> {
        if self.readers == 0 {
            let (bytes, (_, free)) = (ranks * BYTES_PER_RANK, pool.usable_and_free());
            if ranks > RANKS_ALWAYS_ADMITTED.max(self.seats.len()) && bytes > free {
                let (bytes, free) = (ByteSize(bytes as u64), ByteSize(free as u64));
                fail!(
                    StoreFull,
                    "a group of {ranks} ranks takes {bytes}, and the server's --memory has {free} free"
                );
            }
            self.memory = Some(pool.buffers(bytes));
        }
        Ok(())
    }

    pub fn join(&mut self, rank: usize, ranks: usize) {
        if self.seats.len() != ranks {
            self.seats = (0..ranks).map(|_| Seat::default()).collect();
        }
        self.seats[rank].was_taken = true;
        self.readers += 1;
    }

    /// The most samples that any seat has yet to fetch.
    pub fn unfetched(&self) -> usize {
        self.seats.iter().map(|seat| seat.inbox.len()).max().unwrap_or(0)
    }

    /// A seat's next sample. It draws for all seats, unless one is `max_lead` behind.
    pub fn draw(&mut self, seat: usize, draining: bool, max_lead: usize) -> Option<Sample> {
        if let Some(sample) = self.seats[seat].inbox.pop_front() {
            return Some(sample);
        }
        if self.unfetched() >= max_lead {
            return None;
        }
        let sample = self.policy.as_mut()?.draw(draining)?;
        for (_, other) in self.seats.iter_mut().enumerate().filter(|(other, _)| *other != seat) {
            other.inbox.push_back(sample.clone());
        }
        Some(sample)
    }

    /// Whether a seat is still to get any of the steps before a serial number.
    pub fn owes(&self, seat: usize, before: Option<u64>) -> bool {
        let unseen = |policy: &dyn Policy| match before {
            Some(before) => policy.oldest_unseen().is_some_and(|oldest| oldest < before),
            None => policy.lag() > 0,
        };
        !self.seats[seat].inbox.is_empty() || self.policy.as_deref().is_some_and(unseen)
    }

    /// Whether it has no step to deal, and none that could come back.
    pub fn is_empty(&self) -> bool {
        self.policy.as_ref().is_none_or(|policy| policy.lag() == 0)
            && self.seats.iter().all(|seat| seat.inbox.is_empty() && seat.holders.is_empty())
    }

    /// Whether all the readers that it is known to have have come.
    pub fn is_complete(&self) -> bool {
        !self.seats.is_empty()
            && self.seats.iter().all(|seat| seat.was_taken)
            && self.team.as_ref().is_none_or(Team::is_complete)
    }

    /// What its readers hold, also those that have yet to come back.
    pub fn hands(&self) -> impl Iterator<Item = (u64, &Hand)> {
        let awaited = self.awaited_hands.iter().map(|(&ticket, hand)| (ticket, &**hand));
        self.seats.iter().flat_map(Seat::hands).chain(awaited)
    }

    pub fn forget_readers(&mut self) {
        self.awaited_readers = 0;
        self.awaited_hands.clear();
    }

    pub fn clear_inboxes(&mut self) {
        self.awaited_hands.clear();
        self.seats.iter_mut().for_each(|seat| seat.inbox.clear());
    }
}

impl Seat {
    /// One whose readers have all gone, and left these.
    pub fn with_unread(inbox: VecDeque<Sample>, was_taken: bool) -> Self {
        Self { inbox, was_taken, ..Self::default() }
    }

    /// The hands that are out, oldest first.
    fn hands(&self) -> impl Iterator<Item = (u64, &Hand)> {
        self.holders.iter().map(|(&ticket, (_, hand))| (ticket, &**hand))
    }

    /// What was dealt to it and is not known to have been read, beginning with those hands.
    pub fn unread(&self) -> impl Iterator<Item = &Sample> {
        self.hands().flat_map(|(_, hand)| &hand.0).chain(&self.inbox)
    }

    pub fn hold(&mut self, process: u64, ticket: u64, hand: &Arc<Hand>) {
        self.holders.insert(ticket, (process, hand.clone()));
    }

    /// Gives a reader the hand that it held before a restart, so that its samples are not dealt again.
    pub fn hold_again(&mut self, process: u64, ticket: u64, hand: &Arc<Hand>) {
        for sample in &hand.0 {
            let place = self
                .inbox
                .iter()
                .position(|other| (other.step.serial, other.row) == (sample.step.serial, sample.row));
            place.and_then(|place| self.inbox.remove(place));
        }
        self.hold(process, ticket, hand);
    }

    /// Ends a hold. What was not read comes first for the next reader.
    pub fn release(&mut self, ticket: u64, hand: &Hand, is_read: bool) {
        self.holders.remove(&ticket);
        hand.0.iter().rev().filter(|_| !is_read).for_each(|sample| self.inbox.push_front(sample.clone()));
    }

    /// Whether a step would come back if some other process died.
    pub fn is_held_beyond(&self, process: u64) -> bool {
        self.holders.values().any(|&(holder, _)| holder != process)
    }
}
