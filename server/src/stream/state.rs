use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use indexmap::IndexMap;
use tensorwell_proto::pb;
use tensorwell_tensor::{Error, Result, fail};

use super::group::Group;
use super::member::Member;
use super::policy::{self, Policy};
use super::settings::Settings;
use super::step::{RankPart, Step};
use crate::memory::{Buffers, Pool};

/// A stream, from when its first reader or writer comes.
pub struct State {
    pub name: Arc<str>,
    /// None until it is made.
    pub settings: Option<Settings>,
    pub members: IndexMap<Arc<str>, Member>,
    pub groups: IndexMap<Box<str>, Group>,
    /// Those in groups, and observers.
    pub readers: usize,
    /// Those that it had before a restart, and that have yet to come back.
    pub awaited_readers: usize,
    pub writers: usize,
    closed_members: usize,
    /// By member.
    pub failures: BTreeMap<usize, Failure>,
    /// The unfinished steps of members that have not failed.
    unfinished: usize,
    /// The members that wait for a place, in turn.
    line: VecDeque<usize>,
    pub completed: u64,
    /// Steps that were dropped before they were complete.
    pub dropped: u64,
    pub largest_bytes: usize,
    pub newest: Weak<Step>,
    /// Steps that are kept while there is room: each observer's by its ticket, and the newest under 0.
    pub spares: HashMap<u64, Arc<Step>>,
    /// It admits no further member.
    pub finishing: bool,
    /// Its name is free again.
    pub retired: bool,
    /// Why nobody can use it any more.
    pub gone: Option<Error>,
    /// A wait is logged once it is this long.
    pub stall: Duration,
    _memory: Buffers,
}

pub struct Failure {
    /// Readers get the steps before this serial number first.
    pub serial: u64,
    pub since: Instant,
}

/// Whether a step can take a part.
#[derive(PartialEq)]
pub enum Place {
    Taken,
    Dropped,
    Full,
}

impl State {
    pub fn new(name: &str, pool: &Arc<Pool>) -> Self {
        Self {
            name: name.into(),
            settings: None,
            members: IndexMap::new(),
            groups: IndexMap::new(),
            readers: 0,
            awaited_readers: 0,
            writers: 0,
            closed_members: 0,
            failures: BTreeMap::new(),
            unfinished: 0,
            line: VecDeque::new(),
            completed: 0,
            dropped: 0,
            largest_bytes: 0,
            newest: Weak::new(),
            spares: HashMap::new(),
            finishing: false,
            retired: false,
            gone: None,
            stall: Duration::from_secs(10),
            _memory: pool.buffers(2048 + name.len()),
        }
    }

    /// Makes the stream with these settings, or checks that it has them.
    pub fn make(&mut self, given: &pb::StreamSettings, is_ensemble: bool) -> Result<()> {
        if let Some(settings) = &self.settings {
            return settings.check(given);
        }
        let settings = Settings::new(given, is_ensemble)?;
        for (number, name) in settings.groups.iter().enumerate() {
            self.groups.entry(name.as_str().into()).or_default().policy =
                Some(policy::new(&settings, number));
        }
        self.settings = Some(settings);
        Ok(())
    }

    pub fn settings(&self) -> &Settings {
        self.settings.as_ref().expect("the stream has been made")
    }

    pub fn declared_groups(&self) -> impl Iterator<Item = (&str, &Group, &dyn Policy)> {
        self.groups.iter().filter_map(|(name, group)| Some((&**name, group, group.policy.as_deref()?)))
    }

    fn has_all_members(&self) -> bool {
        let expected = self.settings.as_ref().map_or(0, |settings| settings.members);
        self.finishing || (expected > 0 && self.members.len() >= expected)
    }

    /// Whether no more steps will come, unless a lost writer resumes.
    pub fn has_ended(&self, skip_lost: bool) -> bool {
        let lost = self.failures.keys().filter(|&&member| skip_lost && !self.members[member].is_closed());
        self.has_all_members()
            && (skip_lost || self.failures.is_empty())
            && self.closed_members + lost.count() == self.members.len()
    }

    /// Whether nobody needs it any more.
    pub fn is_spent(&self) -> bool {
        let is_done = |group: &Group| {
            group.is_empty() && group.is_complete() && (group.has_ended || self.has_ended(false))
        };
        match self.settings {
            _ if self.retired || self.awaited_readers > 0 => false,
            None => self.readers == 0,
            Some(_) => self.has_ended(true) && self.declared_groups().all(|(_, group, _)| is_done(group)),
        }
    }

    /// Whether a writer that it would refuse may replace it, since no step would be lost.
    pub fn gives_way_to(&self, member: &str, rank: u32, ranks: u32) -> bool {
        self.writers == 0
            && self.has_ended(true)
            && self.groups.values().all(Group::is_empty)
            && self.members.get(member).is_none_or(|member| !member.awaits(rank, ranks))
    }

    /// Frees its steps.
    pub fn retire(&mut self) {
        self.retired = true;
        self.spares.clear();
        for member in self.members.values_mut() {
            member.unfinished.clear();
            member.wake.notify_waiters();
        }
        if self.gone.is_some() {
            self.drop_padding();
        }
        for group in self.groups.values_mut() {
            group.clear_inboxes();
            if let (Some(old), Some(settings)) = (&mut group.policy, &self.settings)
                && old.depth() > 0
            {
                *old = policy::new(settings, 0);
            }
        }
    }

    pub fn drop_padding(&mut self) {
        self.groups.values_mut().filter_map(|group| group.team.as_mut()).for_each(|team| team.recent.clear());
    }

    /// Has each group give up a step for its memory, if it may, and says whether any did.
    pub fn evict(&mut self) -> bool {
        let policies = self.groups.values_mut().filter_map(|group| group.policy.as_mut());
        policies.fold(false, |any, policy| policy.evict() | any)
    }

    /// The number of a member, which is added if it is new.
    pub fn admit(&mut self, name: &str, ranks: u32, pool: &Arc<Pool>) -> Result<usize> {
        if let Some(number) = self.members.get_index_of(name) {
            return Ok(number);
        }
        if self.has_all_members() {
            let why = if self.finishing {
                "it has been finished"
            } else {
                "it has all the members that it was made for"
            };
            fail!(Conflict, "the stream takes no member {name:?}: {why}");
        }
        let member = Member::new(name, ranks, pool);
        Ok(self.members.insert_full(member.name.clone(), member).0)
    }

    /// Changes a member, and with it what the stream knows of all its members.
    pub fn update<T>(&mut self, number: usize, change: impl FnOnce(&mut Member) -> T) -> T {
        let member = &mut self.members[number];
        let counts = |member: &Member| {
            let unfinished = if member.has_failed() { 0 } else { member.unfinished.len() };
            [unfinished, member.open, member.is_closed().into()]
        };
        let (before, changed) = (counts(member), change(member));
        let totals = [&mut self.unfinished, &mut self.writers, &mut self.closed_members];
        for ((total, before), after) in totals.into_iter().zip(before).zip(counts(member)) {
            *total = *total + after - before;
        }
        if member.has_failed() != self.failures.contains_key(&number) {
            member.wake.notify_waiters();
            if self.failures.remove(&number).is_none() {
                member.shelve();
                self.failures.insert(number, Failure { serial: self.completed, since: Instant::now() });
                self.line.retain(|&waiting| waiting != number);
            }
        }
        changed
    }

    fn has_place(&self) -> bool {
        self.has_places(1)
    }

    fn has_places(&self, count: usize) -> bool {
        let begun = self.unfinished + count.saturating_sub(1);
        self.declared_groups().all(|(_, group, policy)| policy.has_place(begun, group.unfetched()))
    }

    /// Whether a member alone is in line, and there is a place but readers have plenty left to read.
    pub fn is_barely_free_for(&self, number: usize) -> bool {
        let is_alone = self.line.len() == 1 && self.line[0] == number;
        is_alone && self.has_place() && !self.has_places(self.settings().capacity * 3 / 4)
    }

    /// Finds a member's step a place, or puts the member in line for one.
    pub fn place(&mut self, number: usize, index: u64) -> Place {
        let (member, capacity) = (&self.members[number], self.settings().capacity);
        if index < member.begun {
            return if member.unfinished.contains_key(&index) { Place::Taken } else { Place::Dropped };
        }
        let (has_failed, drops) = (member.has_failed(), self.settings().drops());
        // A member that has failed must not hold up the others, so it is bounded by itself.
        if has_failed && !drops && member.unfinished.len() >= capacity {
            return Place::Full;
        }
        let is_its_turn = self.line.front().is_none_or(|&first| first == number);
        if !(has_failed || (is_its_turn && self.has_place())) {
            if !self.line.contains(&number) {
                self.line.push_back(number);
            }
            return Place::Full;
        }
        self.begin(number, index);
        Place::Taken
    }

    /// Makes a member's next step an unfinished one.
    pub fn begin(&mut self, number: usize, index: u64) {
        let (capacity, drops) = (self.settings().capacity, self.settings().drops());
        let crowded_out = self.update(number, |member| {
            member.unfinished.insert(index, Default::default());
            member.begun = index + 1;
            if member.waiting > 0 {
                member.wake.notify_waiters();
            }
            // The oldest stays, or a rank that lags by the whole capacity would never complete one.
            member
                .unfinished
                .keys()
                .nth(1)
                .copied()
                .filter(|_| drops && member.unfinished.len() > capacity.max(2))
        });
        if let Some(index) = crowded_out {
            self.drop_unfinished(number, index);
        }
        self.leave_line(number);
    }

    pub fn leave_line(&mut self, number: usize) {
        if let Some(place) = self.line.iter().position(|&waiting| waiting == number) {
            self.line.remove(place);
            self.wake_line();
        }
    }

    /// Wakes the member whose turn it is, if there is a place for it.
    pub fn wake_line(&self) {
        if let Some(&first) = self.line.front().filter(|_| self.has_place()) {
            self.members[first].wake.notify_waiters();
        }
    }

    pub fn drop_unfinished(&mut self, number: usize, index: u64) {
        let dropped = self.update(number, |member| member.unfinished.remove(&index));
        self.dropped += u64::from(dropped.is_some());
    }

    /// Hands a complete step to every group.
    pub fn complete(&mut self, number: usize, index: u64, parts: Vec<RankPart>, keep_spare: bool) {
        let member = &self.members[number];
        let step = Arc::new(Step::new(
            self.completed,
            index,
            member.name.clone(),
            parts,
            self.settings().sample_axis,
        ));
        self.completed += 1;
        self.largest_bytes = self.largest_bytes.max(step.bytes());
        if let Some(failure) = self.failures.get_mut(&number) {
            failure.serial = self.completed;
            member.wake.notify_waiters();
        }
        for group in self.groups.values_mut().filter(|_| step.samples() > 0) {
            group.has_ended = false;
            group.policy.iter_mut().for_each(|policy| policy.insert(step.clone()));
        }
        self.newest = Arc::downgrade(&step);
        if keep_spare {
            self.spares.insert(0, step);
        }
        self.wake_line();
    }
}
