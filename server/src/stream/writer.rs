use std::sync::{Arc, MutexGuard};
use std::time::Duration;

use tensorwell_proto::pb;
use tensorwell_tensor::limits::{MAX_NAME_BYTES, check_name, check_rank_of};
use tensorwell_tensor::{Error, ErrorKind, Result, fail};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use super::budget::Request;
use super::member::Member;
use super::state::{Place, State};
use super::{RankPart, Share, Stream, Streams};
use crate::memory::{Blocks, Charge, cost};
use crate::wait::Wait;

/// How long a writer that cannot go on waits for a lost rank of its member to resume.
const RESUME_GRACE: Duration = Duration::from_secs(10);

/// How long a writer that had to wait sleeps on while its stream is well stocked. Waking a process for
/// each single step would cost more than a small step does.
const LULL: Duration = Duration::from_millis(1);

/// One rank of one member. Dropping it is its death.
pub struct Writer {
    streams: Arc<Streams>,
    stream: Arc<Stream>,
    member: usize,
    rank: u32,
    serial: u64,
    wake: Arc<Notify>,
    drops: bool,
}

impl Writer {
    /// Also gives the index of its next step.
    pub fn open(streams: &Arc<Streams>, open: &pb::OpenWriter) -> Result<(Self, u64)> {
        let (rank, ranks) = check_rank_of(open.rank.into(), open.ranks.unwrap_or(1).into())?;
        let is_ensemble = !open.member.is_empty();
        if is_ensemble {
            check_name(&open.member)?;
        }
        if !open.resume && open.continues_at.is_none() {
            streams.retire_if(&open.stream, |state| state.gives_way_to(&open.member, rank, ranks));
        }
        let serial = streams.next_serial();
        let (stream, (member, index, wake, drops)) = streams.enter(&open.stream, |state| {
            if let Some(ours) = open.continues_at {
                let theirs = state.members.get(&*open.member).and_then(|member| member.sent_by(rank));
                if theirs.unwrap_or(0) != ours {
                    let theirs = theirs.unwrap_or(0);
                    fail!(WriterLost, "the server has restarted with {theirs} steps of rank {rank}, not {ours}; open the writer again, and resume");
                }
            } else if let Some(member) = state.members.get_index_of(&*open.member)
                && state.members[member].sent_by(rank).is_some()
            {
                // A rank that is opened afresh shows that its job has been restarted too.
                state.update(member, Member::give_up_waiting);
            }
            state.make(&open.settings.clone().unwrap_or_default(), is_ensemble)?;
            let member = state.admit(&open.member, ranks, &streams.pool)?;
            let index = state.update(member, |member| member.open(rank, ranks, open.resume || open.continues_at.is_some(), serial))?;
            // Wakes the writer that this one may be taking over from.
            state.members[member].wake.notify_waiters();
            Ok((member, index, state.members[member].wake.clone(), state.settings().drops()))
        })?;
        Ok((Self { streams: streams.clone(), stream, member, rank, serial, wake, drops }, index))
    }

    /// The stream, and the index of the step that this writer may send to it.
    fn state(&self) -> Result<(MutexGuard<'_, State>, u64)> {
        let state = self.stream.state();
        if let Some(reason) = &state.gone {
            return Err(reason.clone());
        }
        if state.retired {
            return Err(self.abandoned(&state));
        }
        let member = &state.members[self.member];
        let Some(index) = member.next_of(self.rank, self.serial) else {
            fail!(Conflict, "{:?}: another writer has resumed rank {}", state.name, self.rank);
        };
        member.check_index(index).map_err(|error| error.about(&state.name))?;
        Ok((state, index))
    }

    fn abandoned(&self, state: &State) -> Error {
        ErrorKind::WriterLost.error(state.members[self.member].failure()).about(&state.name)
    }

    fn timed_out(&self, what: &str, wait: Wait) -> Error {
        let state = self.stream.state();
        ErrorKind::Timeout.error(format!("{what}{wait}: {}", state.explain())).about(&state.name)
    }

    /// Memory for its next step. None if the stream drops that step instead.
    pub async fn acquire(
        &self,
        sizes: &[usize],
        bookkeeping: usize,
        wait: Wait,
        shares: &mut Vec<Share>,
    ) -> Result<Option<(Blocks, Charge)>> {
        let wait = if self.drops { Wait::No } else { wait };
        let work = std::pin::pin!(async {
            self.take_place(wait).await?;
            let Some(mut share) = self.take_share(cost(sizes, bookkeeping), wait).await? else {
                return Ok(None);
            };
            let acquired = self.take_room(sizes, bookkeeping, wait).await?;
            share.grant();
            shares.push(share);
            Ok(Some(acquired))
        });
        match self.stream.watch("a writer", work, || self.check_hope()).await {
            Err(error) if self.drops && error.kind() == ErrorKind::Timeout => self.drop_step().map(|()| None),
            // A relay waits in spells that are too short for the watch.
            Err(error) if error.kind() == ErrorKind::Timeout => self.check_hope().and(Err(error)),
            acquired => acquired,
        }
    }

    /// Whether a step goes rather than have this writer wait.
    pub fn drops(&self) -> bool {
        self.drops
    }

    /// Its member's first step that is neither complete nor dropped, and whether that is the oldest such in the
    /// store. None if its stream has gone.
    pub fn first_unfinished(&self) -> Option<(u64, bool)> {
        let state = Some(self.stream.state()).filter(|state| !state.retired)?;
        let member = &state.members[self.member];
        let first = member.unfinished.first_key_value();
        Some(
            first.map_or((member.begun, false), |(&index, step)| {
                (index, self.streams.budget.is_oldest(step.age))
            }),
        )
    }

    /// Gives its next step a place, however full the stream is.
    pub fn overbook(&self) -> Result<()> {
        let (mut state, index) = self.state()?;
        if index >= state.members[self.member].begun {
            state.begin(self.member, index);
        }
        Ok(())
    }

    /// Drops the step that it has begun, for all ranks.
    pub fn drop_step(&self) -> Result<()> {
        self.state().map(|(mut state, index)| state.drop_unfinished(self.member, index))
    }

    /// Refuses to wait for what will not come.
    pub fn check_hope(&self) -> Result<()> {
        let (state, index) = self.state()?;
        let step = state.members[self.member].unfinished.get(&index);
        match state.failures.get(&self.member) {
            Some(failure) if failure.since.elapsed() >= RESUME_GRACE => Err(self.abandoned(&state)),
            _ => step.map_or(Ok(()), |step| self.streams.budget.check_stuck(step.age)),
        }
    }

    /// Waits until the stream has a place for one more step, unless another rank has begun this one.
    async fn take_place(&self, wait: Wait) -> Result<()> {
        let (mut in_line, mut lull) = (None, None);
        loop {
            let woken = self.wake.notified();
            if in_line.is_some() && self.stream.state().is_barely_free_for(self.member) {
                let until = *lull.get_or_insert_with(|| Instant::now() + LULL);
                if Box::pin(timeout_at(until, woken)).await.is_ok() {
                    continue;
                }
            }
            let woken = self.wake.notified();
            {
                let (mut state, index) = self.state()?;
                if state.place(self.member, index) != Place::Full {
                    return Ok(());
                }
                in_line.get_or_insert_with(|| {
                    state.members[self.member].waiting += 1;
                    scopeguard::guard(self.streams.count_as_waiting(), |_| self.stop_waiting())
                });
            }
            if !wait.on(woken).await {
                return Err(self.timed_out("the stream is full", wait));
            }
        }
    }

    fn stop_waiting(&self) {
        let mut state = self.stream.state();
        state.members[self.member].waiting -= 1;
        if state.members[self.member].waiting == 0 {
            state.leave_line(self.member);
        }
    }

    /// Waits until older steps no longer need the memory. None if this step has been dropped.
    async fn take_share(&self, bytes: usize, wait: Wait) -> Result<Option<Share>> {
        let (Streams { budget, pool, .. }, mut waiting) = (&*self.streams, None);
        loop {
            let changed = pool.changed();
            {
                let (mut state, index) = self.state()?;
                let (expected, name) = (state.largest_bytes, state.name.clone());
                let unfinished = &mut state.members[self.member].unfinished;
                let is_ahead = unfinished.first_key_value().is_some_and(|(&first, _)| first < index);
                let Some(step) = unfinished.get_mut(&index) else { return Ok(None) };
                let request = Request { age: &mut step.age, bytes, is_ahead, expected, is_due: false };
                if let Some(share) = budget.ask(request).map_err(|error| error.about(&name))? {
                    return Ok(Some(share));
                }
            }
            if waiting.is_none() {
                // What was freed before this woke nobody, so it asks once more.
                waiting = Some(pool.waiting());
            } else if !wait.on(changed).await {
                return Err(self.timed_out("the store's memory is kept for older steps", wait));
            }
        }
    }

    async fn take_room(&self, sizes: &[usize], bookkeeping: usize, wait: Wait) -> Result<(Blocks, Charge)> {
        let (mut shortage, mut has_evicted) = (None, false);
        let make_room = || {
            if shortage.replace(self.streams.budget.shortage()).is_none() {
                self.streams.drop_padding();
                return Ok(true);
            }
            // What a snapshot holds is not freed by going, so the stream would be emptied for nothing.
            let evicted = !(has_evicted && self.streams.pool.is_lent()) && self.state()?.0.evict();
            has_evicted |= evicted;
            // A reservoir may have stopped waiting for its minimum fill.
            self.stream.changed.notify_waiters();
            Ok(evicted)
        };
        match self.streams.pool.acquire_or_make_room(sizes, bookkeeping, wait, make_room).await {
            Err(full) if full.kind() == ErrorKind::StoreFull => {
                Err(self.timed_out(&full.to_string(), Wait::No))
            }
            acquired => acquired,
        }
    }

    /// Whether its next step has been dropped.
    pub fn is_dropped(&self) -> bool {
        self.drops
            && self.state().is_ok_and(|(state, index)| {
                let member = &state.members[self.member];
                index < member.begun && !member.unfinished.contains_key(&index)
            })
    }

    /// Hands over its part of a step, or passes a step that was dropped, and returns that step's index.
    pub fn send(&self, part: Option<RankPart>) -> Result<u64> {
        let (mut state, index) = self.state()?;
        if let Some(parts) = state.update(self.member, |member| member.send(self.rank, part)) {
            state.complete(self.member, index, parts, self.streams.pool.has_room_for_spares());
            drop(state);
            self.stream.changed.notify_waiters();
        }
        Ok(index)
    }

    /// Closes it or, given a reason, gives up.
    pub fn leave(self, failure: Option<String>) {
        self.depart(
            failure
                .map(|why| format!("gave up ({:?})", why.chars().take(MAX_NAME_BYTES).collect::<String>())),
        );
    }

    /// Leaves without being lost, unless it stays away for too long.
    pub fn await_return(self) {
        let mut state = self.stream.state();
        if state.retired || state.members[self.member].next_of(self.rank, self.serial).is_none() {
            return;
        }
        state.update(self.member, |member| member.await_return(self.rank));
        let member = self.member;
        self.streams.after_grace(&self.stream, move |state| state.update(member, Member::give_up_waiting));
    }

    fn depart(&self, failure: Option<String>) {
        let mut state = self.stream.state();
        if !state.retired && state.members[self.member].next_of(self.rank, self.serial).is_some() {
            state.update(self.member, |member| member.leave(self.rank, failure));
            self.wake.notify_waiters();
            state.wake_line();
            self.streams.settle(state);
            self.stream.changed.notify_waiters();
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if !self.streams.gate.is_shut() {
            self.depart(Some("ended without closing".into()));
        }
    }
}
