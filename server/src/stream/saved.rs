//! Streams as a snapshot holds them.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use tensorwell_proto::pb::{self, saved_stream};
use tensorwell_tensor::limits::check_rank_of;
use tensorwell_tensor::{ErrorKind, Result};

use super::group::{Group, Seat};
use super::hand::{Hand, Sample};
use super::member::Member;
use super::state::State;
use super::step::Step;
use super::team::Team;
use super::{RankPart, Stream, Streams, Ticket};
use crate::store::Dataset;

/// How long after a restart writers may take to send again. Only then can their readers be told that they are lost.
const RETURN_GRACE: Duration = Duration::from_hours(1);

/// A stream, and the parts of its steps.
type Saved = (pb::SavedStream, Vec<Arc<Dataset>>);

fn missing(what: &str) -> tensorwell_tensor::Error {
    ErrorKind::InvalidArgument.error(format!("{what} is missing"))
}

impl Streams {
    pub fn save(&self) -> Vec<Saved> {
        self.all().iter().filter_map(|stream| stream.state().save()).collect()
    }

    pub fn restore(&self, saved: pb::SavedStream, parts: Vec<Arc<Dataset>>) -> Result<()> {
        let mut parts = parts.into_iter();
        let next_part =
            || Ok(RankPart { dataset: parts.next().ok_or_else(|| missing("a part"))?, shares: Vec::new() });
        self.enter(&saved.name, |state| state.restore(&saved, self, next_part)).map(drop)
    }

    /// Gives the writers and readers of restored streams some time to come back.
    pub fn await_writers(self: &Arc<Self>) {
        for stream in self.all() {
            self.after_grace(&stream, |state| {
                (0..state.members.len()).for_each(|member| state.update(member, Member::give_up_waiting));
                state.groups.values_mut().for_each(Group::forget_readers);
                state.awaited_readers = 0;
            });
        }
        let streams = self.clone();
        tokio::spawn(async move {
            // Later than those, whose hands are then gone.
            tokio::time::sleep(2 * RETURN_GRACE).await;
            streams
                .tickets
                .retain(|_, ticket| !matches!(ticket, Ticket::Restored(hand) if hand.strong_count() == 0));
        });
    }

    /// Changes a stream, if it is still there, once those who left it for a restart have had their time.
    pub(super) fn after_grace(
        self: &Arc<Self>,
        stream: &Arc<Stream>,
        change: impl FnOnce(&mut State) + Send + 'static,
    ) {
        let (streams, stream) = (self.clone(), Arc::downgrade(stream));
        tokio::spawn(async move {
            tokio::time::sleep(RETURN_GRACE).await;
            let Some(stream) = stream.upgrade() else { return };
            let mut state = stream.state();
            change(&mut state);
            streams.settle(state);
            stream.changed.notify_waiters();
        });
    }
}

impl State {
    /// Notes a reader's arrival, in a group or as an observer, and gives the hand that it held before a restart.
    pub fn welcome_back(&mut self, open: &pb::OpenReader, group: Option<usize>) -> Option<(u64, Arc<Hand>)> {
        let Some(ticket) = open.continues_with else {
            // A new reader shows that its group's job has been restarted too. Observers are then not waited for.
            self.groups[group?].forget_readers();
            self.awaited_readers = self.groups.values().map(|group| group.awaited_readers).sum();
            return None;
        };
        self.awaited_readers = self.awaited_readers.saturating_sub(1);
        let group = &mut self.groups[group?];
        group.awaited_readers = group.awaited_readers.saturating_sub(1);
        group.awaited_hands.remove_entry(&ticket)
    }

    fn save(&self) -> Option<Saved> {
        let settings = Some(self.settings.as_ref().filter(|_| !self.retired)?.to_wire());
        let mut steps = BTreeMap::new();
        let groups = self.declared_groups().map(|(name, group, policy)| {
            let (saved, kept) = policy.save();
            steps.extend(kept.into_iter().map(|step| (step.serial, step)));
            let mut sample = |Sample { step, row }: &Sample| {
                steps.insert(step.serial, step.clone());
                saved_stream::Sample { serial: step.serial, row: row.unwrap_or(0) as u64 }
            };
            let seats = group.seats.iter().map(|seat| saved_stream::Seat {
                unread: seat.unread().map(&mut sample).collect(),
                was_taken: seat.was_taken,
            });
            let seats = seats.collect();
            let hands = group.hands().map(|(ticket, hand)| saved_stream::Hand {
                ticket,
                samples: hand.0.iter().map(&mut sample).collect(),
            });
            saved_stream::Group {
                name: name.into(),
                seats,
                hands: hands.collect(),
                team: group.team.as_ref().map(Team::save),
                has_ended: group.has_ended,
                readers: (group.readers + group.awaited_readers) as u64,
                ..saved
            }
        });
        let groups = groups.collect();
        let mut parts: Vec<_> =
            steps.values().flat_map(|step| &step.parts).map(|part| part.dataset.clone()).collect();
        let members = self.members.values().enumerate().map(|(number, member)| saved_stream::Member {
            failed_at: self.failures.get(&number).map(|failure| failure.serial),
            ..member.save(&mut parts)
        });
        let step = |step: &Arc<Step>| saved_stream::Step {
            serial: step.serial,
            index: step.index,
            member: step.member.to_string(),
            ranks: step.parts.len() as u32,
        };
        let saved = pb::SavedStream {
            name: self.name.to_string(),
            settings,
            completed: self.completed,
            dropped: self.dropped,
            finishing: self.finishing,
            steps: steps.values().map(step).collect(),
            members: members.collect(),
            groups,
            readers: (self.readers + self.awaited_readers) as u64,
        };
        Some((saved, parts))
    }

    fn restore(
        &mut self,
        saved: &pb::SavedStream,
        streams: &Streams,
        mut next_part: impl FnMut() -> Result<RankPart>,
    ) -> Result<()> {
        self.make(&saved.settings.clone().unwrap_or_default(), false)?;
        let mut steps = BTreeMap::new();
        for saved_stream::Step { serial, index, member, ranks } in &saved.steps {
            let parts = (0..*ranks).map(|_| next_part()).collect::<Result<_>>()?;
            let step = Step::new(*serial, *index, member.as_str().into(), parts, self.settings().sample_axis);
            steps.insert(*serial, Arc::new(step));
        }
        let step = |serial| {
            steps.get(&serial).filter(|step| step.samples() > 0).cloned().ok_or_else(|| missing("a step"))
        };
        let sample = |saved: &saved_stream::Sample| Ok(Sample::of(&step(saved.serial)?, saved.row as usize));
        for saved in &saved.groups {
            let group = self.groups.get_mut(&*saved.name).ok_or_else(|| missing("a group"))?;
            let kept = saved.kept.iter().map(|kept| step(kept.serial)).collect::<Result<_>>()?;
            group.policy.as_mut().ok_or_else(|| missing("a group"))?.restore(saved, kept);
            for seat in &saved.seats {
                let unread = seat.unread.iter().map(sample).collect::<Result<_>>()?;
                group.seats.push(Seat::with_unread(unread, seat.was_taken));
            }
            for saved_stream::Hand { ticket, samples } in &saved.hands {
                let hand = Some(Hand(samples.iter().map(sample).collect::<Result<_>>()?));
                let hand = Arc::new(hand.filter(|hand| !hand.0.is_empty()).ok_or_else(|| missing("a hand"))?);
                streams.tickets.insert(*ticket, Ticket::Restored(Arc::downgrade(&hand)));
                group.awaited_hands.insert(*ticket, hand);
            }
            group.team = saved.team.as_ref().and_then(Team::restore);
            (group.has_ended, group.awaited_readers) = (saved.has_ended, saved.readers as usize);
        }
        for saved in &saved.members {
            let number = self.admit(&saved.name, check_rank_of(0, saved.ranks.into())?.1, &streams.pool)?;
            self.update(number, |member| member.restore(saved, &mut next_part))?;
            self.failures.entry(number).and_modify(|failure| failure.serial = saved.failed_at.unwrap_or(0));
        }
        self.awaited_readers = saved.readers as usize;
        self.newest = steps.values().next_back().map(Arc::downgrade).unwrap_or_default();
        (self.completed, self.dropped, self.finishing) = (saved.completed, saved.dropped, saved.finishing);
        Ok(())
    }
}
