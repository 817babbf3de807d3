//! The one dispatcher. A session is one client's operations, one at a time, whatever carries them.

mod found;
mod grants;
mod manage;
mod read;
mod resume;
mod write;

use std::sync::Arc;

pub use found::Found;
use grants::Grants;
pub use resume::Registry;
use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_tensor::{Result, fail};

use crate::store::Store;

/// The result of an operation, before a carrier has decided how payload travels.
pub enum Outcome {
    Answer(Answer),
    Found(Found),
}

/// The last outcome. It keeps payload in place while the client reads, and answers a repeated request.
#[derive(Default)]
pub struct Last {
    /// 0 unless the operation changed the store.
    sequence: u64,
    outcome: Option<Outcome>,
}

pub struct Session {
    store: Arc<Store>,
    grants: Grants,
}

impl Session {
    /// `mapped` says whether the client writes into its grants itself.
    pub fn new(store: Arc<Store>, mapped: bool) -> Self {
        Self { store, grants: Grants::new(mapped) }
    }

    /// Puts uploaded payload into the grants.
    pub fn fill(&mut self, data: &[u8]) {
        self.grants.fill(data);
    }

    /// Applies a request once, however often it is sent. None if it has no answer.
    pub async fn dispatch<'a>(&mut self, request: pb::Request, last: &'a mut Last) -> Option<&'a Outcome> {
        if let Some(Operation::Release(_)) = request.operation {
            self.grants.clear();
            *last = Last::default();
        } else if request.sequence == 0 || request.sequence != last.sequence {
            *last = Last::default();
            let changes_store = !matches!(request.operation, Some(Operation::Reserve(_)));
            // No operation waits again once it has changed the store, so none is dropped unrecorded.
            *last = match self.apply(request.operation).await {
                Ok(outcome) => Last {
                    sequence: if changes_store { request.sequence } else { 0 },
                    outcome: Some(outcome),
                },
                Err(error) => {
                    Last { sequence: 0, outcome: Some(Outcome::Answer(Answer::Error((&error).into()))) }
                }
            };
        }
        last.outcome.as_ref()
    }

    pub async fn apply(&mut self, operation: Option<Operation>) -> Result<Outcome> {
        let answer = match operation {
            Some(Operation::Read(read)) => return Ok(Outcome::Found(self.read(read).await?)),
            Some(Operation::Put(put)) => return self.put(put).await,
            Some(Operation::Reserve(reserve)) => Answer::Granted(self.reserve(reserve).await?),
            Some(Operation::Names(request)) => Answer::Names(self.names(&request)),
            Some(Operation::Delete(request)) => Answer::Deleted(self.delete(&request).await?),
            Some(Operation::Rename(request)) => Answer::Stored(self.link(&request, false).await?),
            Some(Operation::Copy(request)) => Answer::Stored(self.link(&request, true).await?),
            Some(Operation::Stats(_)) => Answer::Stats(self.stats()),
            Some(Operation::Data(_) | Operation::Hello(_) | Operation::Release(_)) | None => {
                fail!(InvalidArgument, "the operation is unknown or out of turn")
            }
        };
        Ok(Outcome::Answer(answer))
    }
}

impl Last {
    /// Lets go of an outcome that has been delivered, unless a retry could still ask for it.
    pub fn delivered(&mut self) {
        if self.sequence == 0 {
            self.outcome = None;
        }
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
