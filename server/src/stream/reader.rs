use std::sync::Arc;

use smallvec::SmallVec;
use tensorwell_proto::pb;
use tensorwell_tensor::limits::{MAX_GROUPS, MAX_RANKS, check_batch, check_name, check_rank_of};
use tensorwell_tensor::{ErrorKind, Result, fail};

use super::settings::DEFAULT_GROUP;
use super::state::State;
use super::team::Team;
use super::{Hand, Stream, Streams, Ticket};
use crate::memory::Pool;
use crate::wait::Wait;

/// A reader in a group, or an observer. Dropping it gives its hand to another.
pub struct Reader {
    streams: Arc<Streams>,
    stream: Arc<Stream>,
    /// None for an observer.
    place: Option<Place>,
    skip_lost: bool,
    process: u64,
    ticket: Option<u64>,
    /// What goes to another reader if this one dies.
    held: Option<Arc<Hand>>,
    /// An observer has seen the steps before this serial number.
    seen: u64,
}

#[derive(Clone, Copy)]
struct Place {
    group: usize,
    seat: usize,
    team_rank: Option<usize>,
}

type Dealt = (Box<pb::Step>, Arc<Hand>);

enum Deal {
    Hand(Dealt),
    End,
    NotYet,
}

impl Reader {
    pub fn open(streams: &Arc<Streams>, open: &pb::OpenReader) -> Result<Self> {
        let (rank, ranks) = check_rank_of(open.rank.into(), open.ranks.unwrap_or(1).into())?;
        if open.team.is_some() && (ranks > 1 || open.observe) {
            fail!(
                InvalidArgument,
                "the readers of a data-parallel job share the steps, and have no other rank"
            );
        }
        let process = if open.process == 0 { streams.next_serial() } else { open.process };
        let (stream, (place, held)) = streams.enter(&open.stream, |state| {
            if open.continues_with.is_some_and(|ticket| ticket != 0) && state.settings.is_none() {
                fail!(WriterLost, "the server has restarted without the stream");
            }
            let place = (!open.observe)
                .then(|| Self::join(state, open, rank as usize, ranks as usize, &streams.pool))
                .transpose()?;
            state.readers += 1;
            let held = state.welcome_back(open, place.map(|place| place.group)).zip(place).map(
                |((ticket, hand), Place { group, seat, .. })| {
                    state.groups[group].seats[seat].hold_again(process, ticket, &hand);
                    (ticket, hand)
                },
            );
            Ok((place, held))
        })?;
        let (streams, skip_lost) = (streams.clone(), open.skip_lost);
        let (ticket, held) = held.unzip();
        Ok(Self { streams, stream, place, skip_lost, process, ticket, held, seen: 0 })
    }

    fn join(
        state: &mut State,
        open: &pb::OpenReader,
        seat: usize,
        seats: usize,
        pool: &Arc<Pool>,
    ) -> Result<Place> {
        let name = if open.group.is_empty() { DEFAULT_GROUP } else { &open.group };
        check_name(name)?;
        check_group(state, name)?;
        if state.groups.len() == MAX_GROUPS && !state.groups.contains_key(name) {
            fail!(InvalidArgument, "a stream has at most {MAX_GROUPS} reader groups");
        }
        let entry = state.groups.entry(name.into());
        let (number, group) = (entry.index(), entry.or_default());
        group.check_seats(seats)?;
        group.count_memory(open.team.map_or(seats, |team| team.ranks.min(MAX_RANKS) as usize), pool)?;
        open.team
            .as_ref()
            .map(|place| Team::join(&mut group.team, place, open.continues_with.is_some()))
            .transpose()?;
        group.join(seat, seats);
        Ok(Place { group: number, seat, team_rank: open.team.map(|place| place.rank as usize) })
    }

    pub fn is_observer(&self) -> bool {
        self.place.is_none()
    }

    /// Marks its hand as read, and waits for another. None at the end, or if nothing is asked for.
    pub async fn next(&mut self, next: &pb::Next) -> Result<Option<Dealt>> {
        let wait = next.wait_seconds.map_or(Ok(Wait::Forever), Wait::from_seconds)?;
        check_batch(next.batch.unwrap_or(1) as usize)?;
        self.put_down(true);
        if next.batch == Some(0) {
            return Ok(None);
        }
        let (streams, stream) = (self.streams.clone(), self.stream.clone());
        let work = std::pin::pin!(async {
            loop {
                let changed = stream.changed.notified();
                {
                    let mut state = stream.state();
                    match self.deal(&mut state, next)? {
                        Deal::Hand(dealt) => return Ok(Some(dealt)),
                        Deal::End => {
                            streams.settle(state);
                            return Ok(None);
                        }
                        Deal::NotYet => {}
                    }
                }
                let _waiting = streams.count_as_waiting();
                if !wait.on(changed).await {
                    let state = stream.state();
                    fail!(Timeout, "{:?}: no step came{wait}: {}", state.name, state.explain());
                }
            }
        });
        stream.watch("a reader", work, || Ok(())).await
    }

    fn deal(&mut self, state: &mut State, next: &pb::Next) -> Result<Deal> {
        if let Some(reason) = &state.gone {
            return Err(reason.clone());
        }
        let Some(settings) = &state.settings else { return Ok(Deal::NotYet) };
        let (max_lead, samples) = (settings.capacity, settings.policy == pb::Policy::Reservoir);
        let failures = state.failures.iter().filter(|_| !self.skip_lost);
        let failure = failures.map(|(&member, failure)| (failure.serial, member)).min();
        let lost = |state: &State, member: usize| {
            Err(ErrorKind::WriterLost.error(state.members[member].failure()).about(&state.name))
        };
        let has_ended = state.has_ended(self.skip_lost);
        let Some(Place { group: number, seat, team_rank }) = self.place else {
            return match (self.observe(state), failure) {
                (Some(dealt), _) => Ok(Deal::Hand(dealt)),
                (None, Some((_, member))) => lost(state, member),
                (None, None) => Ok(if has_ended { Deal::End } else { Deal::NotYet }),
            };
        };
        let (name, group) = state.groups.get_index(number).expect("groups stay");
        if group.policy.is_none() {
            check_group(state, name).map_err(|error| error.about(&state.name))?;
        }
        let group = &mut state.groups[number];
        let (count, beginner) = (next.batch.unwrap_or(1) as usize, team_rank.filter(|_| !next.continues));
        let is_over =
            (has_ended || failure.is_some()) && !group.owes(seat, failure.map(|(serial, _)| serial));
        let mut hand = SmallVec::new();
        match (&group.team, beginner) {
            (Some(team), Some(rank)) if is_over && team.is_behind(rank) => {
                hand.extend(team.recent.iter().take(count).cloned())
            }
            (Some(team), Some(rank)) if !team.may_begin(rank) => {}
            _ if is_over => {}
            _ => hand
                .extend((0..count).map_while(|_| group.draw(seat, has_ended || failure.is_some(), max_lead))),
        }
        if hand.is_empty() {
            return match failure {
                _ if !is_over => Ok(Deal::NotYet),
                Some((_, member)) => lost(state, member),
                // Whoever draws batches is waited for by the others' consumer, and would deadlock here.
                None if next.batch.is_none() && group.seats[seat].is_held_beyond(self.process) => {
                    Ok(Deal::NotYet)
                }
                None => {
                    group.has_ended = true;
                    Ok(Deal::End)
                }
            };
        }

        let hand = Arc::new(Hand(hand));
        let ticket = self.issue(Ticket::Held(hand.clone()));
        let is_short = self.streams.budget.is_short();
        if let Some(team) = &mut group.team {
            beginner.into_iter().for_each(|rank| team.begin(rank));
            if !is_over && (!is_short || has_ended) {
                team.remember(&hand.0, count);
            }
        }
        if !is_over {
            group.seats[seat].hold(self.process, ticket, &hand);
            self.held = Some(hand.clone());
        }
        if group.seats.len() > 1 || group.team.is_some() || has_ended || failure.is_some() {
            self.stream.changed.notify_waiters();
        }
        if samples && is_short {
            self.streams.pool.nudge();
        }
        let dropped = state.dropped + group.policy.as_ref().map_or(0, |policy| policy.dropped());
        state.wake_line();
        Ok(Deal::Hand((hand.describe(ticket, dropped), hand)))
    }

    fn observe(&mut self, state: &mut State) -> Option<Dealt> {
        let step = state.newest.upgrade().filter(|step| step.serial >= self.seen)?;
        self.seen = step.serial + 1;
        let ticket = self.issue(Ticket::Seen(Arc::downgrade(&step)));
        if self.streams.pool.has_room_for_spares() {
            state.spares.insert(ticket, step.clone());
        }
        let hand = Arc::new(Hand::whole(step));
        Some((hand.describe(ticket, state.dropped), hand))
    }

    fn issue(&mut self, ticket: Ticket) -> u64 {
        let number = *self.ticket.insert(self.streams.next_serial());
        self.streams.tickets.insert(number, ticket);
        number
    }

    /// Lets go of its hand, which goes to another reader unless it has been read.
    fn put_down(&mut self, is_read: bool) {
        let Some(ticket) = self.ticket.take() else { return };
        self.streams.tickets.remove(&ticket);
        let mut state = self.stream.state();
        let (Some(hand), Some(place)) = (self.held.take(), self.place) else {
            state.spares.remove(&ticket);
            return;
        };
        let is_done = is_read || state.retired;
        state.groups[place.group].seats[place.seat].release(ticket, &hand, is_done);
        if !is_read || state.has_ended(true) {
            self.stream.changed.notify_waiters();
        }
    }

    /// Marks its hand as read, and leaves.
    pub fn close(mut self) {
        self.put_down(true);
    }
}

fn check_group(state: &State, name: &str) -> Result<()> {
    match &state.settings {
        Some(settings) if !settings.groups.iter().any(|declared| declared == name) => {
            fail!(NotFound, "the stream has no reader group {name:?}; it was made with {:?}", settings.groups)
        }
        _ => Ok(()),
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        // It will be back, and the last snapshot is to show what it holds.
        if self.streams.gate.is_shut() {
            return;
        }
        self.put_down(false);
        let mut state = self.stream.state();
        state.readers -= 1;
        let has_ended = state.has_ended(true);
        if let Some(Place { group, team_rank, .. }) = self.place {
            let group = &mut state.groups[group];
            group.readers -= 1;
            let is_drained = has_ended && group.is_empty();
            if let (Some(team), Some(rank)) = (&mut group.team, team_rank) {
                team.leave(rank);
                // A job that comes after this one starts its count afresh.
                group.team.take_if(|team| team.is_absent() && !is_drained);
                self.stream.changed.notify_waiters();
            }
        }
        self.streams.settle(state);
    }
}
