//! The one dispatcher. A session is one client's operations, one at a time, whatever carries them.

mod calls;
mod download;
mod found;
mod grants;
mod manage;
mod plain;
mod query;
mod read;
mod relayed;
mod resume;
mod role;
mod streams;
mod write;

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use download::{Piece, download};
pub use found::Found;
use grants::Grants;
pub use plain::{Delivery, Plain};
pub use resume::Registry;
use role::Role;
use tensorwell::Carrier;
use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_proto::seconds_to_wire;
use tensorwell_tensor::{Result, fail};

use crate::access::Rights;
use crate::metrics::{Traffic, Verb};
use crate::shared::{Shared, Space};
use crate::store::Store;
use crate::stream::Streams;

/// The result of an operation, before a carrier has decided how payload travels.
pub enum Outcome {
    Answer(Answer),
    Found(Found),
    Plain(Plain),
}

pub struct Session {
    pub shared: Arc<Shared>,
    store: Arc<Store>,
    streams: Arc<Streams>,
    carrier: Carrier,
    rights: Rights,
    is_node_scope: bool,
    grants: Grants,
    role: Role,
    /// The last outcome. It keeps payload in place while the client reads, and answers a repeated request.
    outcome: Option<Outcome>,
    /// The number of its request, if that changed the store, and otherwise 0.
    sequence: u64,
    /// Its client came to resume what is gone, and has asked for nothing since, so it may not have heard that.
    was_forgotten: bool,
    /// Its request's verb, duration and failure, which are counted once the client has its answer.
    uncounted: Option<(Verb, Duration, bool)>,
}

impl Session {
    pub fn new(shared: &Arc<Shared>, carrier: Carrier, rights: Rights, is_node_scope: bool) -> Self {
        let Space { store, streams } = shared.spaces[usize::from(is_node_scope)].clone();
        Self {
            shared: shared.clone(),
            store,
            streams,
            is_node_scope,
            carrier,
            rights,
            grants: Grants::new(carrier == Carrier::Local),
            role: Role::None,
            outcome: None,
            sequence: 0,
            was_forgotten: false,
            uncounted: None,
        }
    }

    fn check_writable(&self) -> Result<()> {
        self.rights.check_all().and_then(|()| self.shared.cluster.check_lease())
    }

    fn check_placement(&self, name: &str) -> Result<()> {
        if self.is_node_scope { Ok(()) } else { self.shared.cluster.check_placement(name) }
    }

    fn traffic(&self) -> &Traffic {
        self.shared.metrics.of(self.carrier)
    }

    /// Counts payload as sent.
    fn sent(&self, found: Found) -> Found {
        self.traffic().sent.inc_by(found.byte_len() as u64);
        found
    }

    /// Puts uploaded payload into the grants.
    pub fn fill(&mut self, data: &[u8]) {
        self.grants.fill(data);
    }

    pub fn is_overfilled(&self) -> bool {
        self.grants.is_overfilled()
    }

    /// Applies a request once, however often it is sent. None if it has no answer.
    pub async fn dispatch(&mut self, request: &mut pb::Request) -> Option<&Outcome> {
        self.was_forgotten = false;
        if let Some(Operation::Release(_)) = request.operation {
            self.release();
        } else if request.sequence == 0 || request.sequence != self.sequence {
            self.count();
            self.forget_outcome();
            let is_remembered = !matches!(request.operation, Some(Operation::Reserve(_)));
            let (verb, started) = (Verb::of(request.operation.as_ref()), Instant::now());
            let applied = match self.shortcut(request.operation.as_ref()) {
                Some(outcome) => Ok(outcome),
                None => {
                    let (gate, operation) = (self.shared.gate.clone(), request.operation.take());
                    let farewell = || Ok(Outcome::Answer(Answer::Farewell(pb::Done {})));
                    gate.pass(pin!(self.apply(operation))).await.unwrap_or_else(farewell)
                }
            };
            self.uncounted = Some((verb, started.elapsed(), applied.is_err()));
            self.sequence = if is_remembered && applied.is_ok() { request.sequence } else { 0 };
            self.outcome =
                Some(applied.unwrap_or_else(|error| Outcome::Answer(Answer::Error((&error).into()))));
        }
        self.outcome.as_ref()
    }

    async fn apply(&mut self, operation: Option<Operation>) -> Result<Outcome> {
        self.role.check_alive()?;
        if !matches!(&operation, Some(Operation::Read(read)) if read.from != 0) {
            // The release that ends a call may have been lost with a connection.
            self.end_call();
        }
        let answer = match operation {
            Some(Operation::Read(read)) if read.from != 0 => {
                return Ok(Outcome::Found(Box::pin(self.read_call(read)).await?));
            }
            Some(Operation::Read(read)) => match self.read(read).await? {
                found if found.is_here() => return Ok(Outcome::Found(found)),
                found => Answer::Found(found.scattered(self.shared.cluster.place.slot.index)),
            },
            Some(Operation::Pull(pull)) => return Ok(Outcome::Found(Box::pin(self.pull(*pull)).await?)),
            Some(Operation::Relay(relay)) => Answer::Relayed(Box::pin(self.relay(*relay)).await?),
            Some(Operation::Reclaim(reclaim)) => Answer::Relayed(self.reclaim(&reclaim)?),
            Some(Operation::TimeToLive(name)) => {
                Answer::Seconds(seconds_to_wire(self.store.time_to_live(&name)?))
            }
            Some(Operation::Put(put)) => return self.put(put).await,
            Some(Operation::Next(next)) => return Ok(Outcome::Found(self.next(&next).await?)),
            Some(Operation::Reserve(reserve)) => Answer::Granted(self.reserve(reserve).await?),
            Some(Operation::Names(request)) => Answer::Names(self.names(&request)),
            Some(Operation::Delete(request)) => Answer::Deleted(Box::pin(self.delete(&request)).await?),
            Some(Operation::Rename(request)) => Answer::Stored(Box::pin(self.link(&request, false)).await?),
            Some(Operation::Copy(request)) => Answer::Stored(Box::pin(self.link(&request, true)).await?),
            Some(Operation::Append(request)) => Answer::List(Box::pin(self.append(&request)).await?),
            Some(Operation::GetList(request)) => Answer::List(Box::pin(self.get_list(&request)).await?),
            Some(Operation::Stats(_)) => Answer::Stats(self.shared.stats()),
            Some(Operation::Snapshot(_)) => Answer::Snapshot(Box::pin(self.snapshot()).await?),
            Some(Operation::OpenWriter(open)) => Answer::Position(Box::pin(self.open_writer(&open)).await?),
            Some(Operation::OpenReader(open)) => Answer::Done(self.open_reader(&open)?),
            Some(Operation::Leave(leave)) => Answer::Done(Box::pin(self.leave(leave.failure)).await?),
            Some(Operation::ManageStream(manage)) => Answer::Stream(self.manage_stream(*manage)?.into()),
            Some(Operation::StreamNames(request)) => Answer::Names(self.stream_names(&request)),
            Some(Operation::OpenWorker(open)) => Answer::Done(self.open_worker(&open)?),
            Some(Operation::Fail(error)) => Answer::Done(self.fail(error)?),
            Some(Operation::DescribeFunction(request)) => {
                Answer::Function(self.shared.functions.describe(&request.name)?)
            }
            Some(Operation::StopWorkers(request)) => Answer::Function(self.stop_workers(&request)?),
            Some(Operation::FunctionNames(request)) => Answer::Names(self.function_names(&request)),
            Some(Operation::Watch(watch)) => Answer::Listing(Box::pin(self.watch(&watch)).await?),
            Some(
                Operation::Data(_) | Operation::Hello(_) | Operation::Release(_) | Operation::Confirm(_),
            )
            | None => {
                fail!(InvalidArgument, "the operation is unknown or out of turn")
            }
        };
        Ok(Outcome::Answer(answer))
    }

    pub fn forget_outcome(&mut self) {
        (self.sequence, self.outcome) = (0, None);
    }

    /// Enters the last request in the metrics.
    pub fn count(&mut self) {
        if let Some((verb, duration, has_failed)) = self.uncounted.take() {
            self.traffic().note(verb, duration, has_failed);
        }
    }

    /// Lets go of an outcome that has been delivered, unless a retry could still ask for it.
    pub fn delivered(&mut self) {
        self.count();
        if self.sequence == 0 {
            self.outcome = None;
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.count();
    }
}

/// Refuses a client that would misread the server's messages.
pub fn check_protocol(hello: &pb::Hello) -> Result<()> {
    let (theirs, ours) = (hello.protocol, tensorwell_proto::PROTOCOL);
    if theirs != ours {
        fail!(
            InvalidArgument,
            "the client speaks protocol {theirs} and the server {ours}; use one release for both"
        );
    }
    Ok(())
}
