//! Gets entries that have been checked to their server.

use std::borrow::Cow;
use std::sync::Arc;

use bytes::{Bytes, BytesMut};
use smallvec::SmallVec;
use tensorwell_proto::{pb, plain, seconds_to_wire};
use tensorwell_tensor::{ErrorKind, Result};

use super::Recipient;
use super::stage::{self, Part, Staged};
use crate::Client;
use crate::cluster::Peer;
use crate::lane::Lane;
use crate::link::Fault;
use crate::waiter::Countdown;

/// Small plain tensors of a batch ride in messages of up to this much payload.
const MAX_RIDING_BYTES: usize = 1 << 20;

/// An entry that has passed every check that a client can make.
pub(super) struct Prepared<'a> {
    pub form: Form<'a>,
    pub parts: SmallVec<Part<'a>, 1>,
}

pub(super) enum Form<'a> {
    /// The full name of one tensor and nothing else.
    Plain(Cow<'a, str>),
    Full(Box<pb::Entry>),
}

impl Prepared<'_> {
    pub fn name(&self) -> &str {
        match &self.form {
            Form::Plain(name) => name,
            Form::Full(entry) => &entry.name,
        }
    }

    fn is_plain(&self) -> bool {
        matches!(self.form, Form::Plain(_))
    }

    fn in_full(&self) -> pb::Entry {
        match &self.form {
            Form::Plain(name) => {
                let tensors = vec![pb::TensorInfo::new("", &self.parts[0].stored, false)];
                pb::Entry { name: name.to_string(), tensors, ..Default::default() }
            }
            Form::Full(entry) => pb::Entry::clone(entry),
        }
    }
}

/// Whether they are all plain, and each is small enough to ride in a message. A batch that may wait does not, since it
/// must get its room all at once: two that each held a part could wait for each other.
fn may_ride(entries: &[&Prepared<'_>], inline_bytes: usize, wait: Countdown) -> bool {
    let is_small =
        |entry: &&Prepared<'_>| entry.is_plain() && entry.parts[0].stored.byte_len() <= inline_bytes;
    entries.len() > 1 && wait.seconds() == 0.0 && entries.iter().all(is_small)
}

/// How many of the first such entries fill one message.
fn riding_together(entries: &[&Prepared<'_>]) -> usize {
    let mut room = Some(MAX_RIDING_BYTES);
    let fits = |entry: &&&Prepared<'_>| {
        room = room.and_then(|room| room.checked_sub(entry.parts[0].stored.byte_len()));
        room.is_some()
    };
    entries.iter().take_while(fits).count()
}

impl Client {
    pub(super) fn put(
        &self,
        to: &Recipient,
        entries: Vec<pb::Entry>,
        data: Bytes,
        grants: Vec<u32>,
        wait: Countdown,
    ) -> pb::Put {
        let (wait_seconds, ttl_seconds) = (wait.seconds(), self.options.ttl.map(seconds_to_wire));
        pb::Put {
            entries,
            data,
            wait_seconds,
            ttl_seconds,
            grants,
            call: if let Recipient::Function(target) = to { Some(target.clone()) } else { None },
            ..Default::default()
        }
    }

    /// An outcome for each entry, in as many puts as that takes. It fails as a whole only in the first.
    pub(super) async fn store(
        &self,
        peer: &Arc<Peer>,
        entries: &[&Prepared<'_>],
    ) -> Result<Vec<Result<u64>>> {
        let (wait, mut lane) = (Countdown::start(self.options.wait()), self.lane(peer).await?);
        let (rides, mut outcomes) = (may_ride(entries, lane.inline_bytes()?, wait), Vec::new());
        loop {
            let rest = &entries[outcomes.len()..];
            let count = if rides { riding_together(rest) } else { rest.len() };
            match self.store_on(&mut lane, &Recipient::Usual, &rest[..count], wait).await {
                first if outcomes.is_empty() => outcomes = first?,
                Ok(more) => outcomes.extend(more),
                Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
                Err(error) if error.kind() == ErrorKind::OutcomeUnknown => {
                    outcomes.resize(outcomes.len() + count, Err(error));
                    outcomes.resize(entries.len(), Err(unsent()));
                }
                Err(error) => outcomes.resize(entries.len(), Err(error)),
            }
            if outcomes.len() == entries.len() {
                return Ok(outcomes);
            }
            lane.advance();
        }
    }

    pub(super) async fn store_on(
        &self,
        lane: &mut Lane,
        to: &Recipient,
        entries: &[&Prepared<'_>],
        wait: Countdown,
    ) -> Result<Vec<Result<u64>>> {
        loop {
            match self.attempt_store(lane, to, entries, wait).await {
                Ok(outcomes) => return Ok(outcomes),
                Err(fault) => lane.recover(fault).await?,
            }
        }
    }

    async fn attempt_store(
        &self,
        lane: &mut Lane,
        to: &Recipient,
        entries: &[&Prepared<'_>],
        wait: Countdown,
    ) -> Result<Vec<Result<u64>>, Fault> {
        let (mut parts, inline_bytes) =
            (SmallVec::<_, 1>::with_capacity(entries.len()), lane.inline_bytes()?);
        entries.iter().for_each(|entry| entry.parts.iter().for_each(|part| parts.push(part)));
        let byte_len = stage::byte_len(&parts);
        let (riding, grants) = if byte_len <= inline_bytes
            || (byte_len <= MAX_RIDING_BYTES && may_ride(entries, inline_bytes, wait))
        {
            (&parts[..], Vec::new())
        } else {
            match Box::pin(lane.stage(&parts, wait)).await? {
                Staged::Granted(grants) => (&[][..], grants.collect()),
                Staged::AlreadyStored(stored) => return stage::outcomes(stored, entries.len()),
            }
        };
        let is_plain = entries.iter().all(|entry| entry.is_plain());
        let (short, full) = entries.split_at(if is_plain { entries.len() } else { 0 });
        let put =
            self.put(to, full.iter().map(|entry| entry.in_full()).collect(), Bytes::new(), grants, wait);
        let more = |out: &mut BytesMut| {
            let heads = short.iter().map(|entry| (entry.name(), &entry.parts[0].stored));
            plain::write_put(heads, |out| stage::append(riding, out), out);
        };
        stage::outcomes(lane.put(put, more, wait).await?, entries.len())
    }
}

pub(super) fn unsent() -> tensorwell_tensor::Error {
    ErrorKind::Unavailable.error("the server was lost before this entry was sent")
}
