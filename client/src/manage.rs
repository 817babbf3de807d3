//! The verbs that move no payload.

use std::collections::BTreeMap;
use std::time::Duration;

use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_proto::seconds_to_wire;
use tensorwell_tensor::Result;
use tensorwell_tensor::limits::check_batch;

use crate::Client;

/// How full and how busy a store is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    /// The number of names.
    pub entries: u64,
    /// Payload and bookkeeping of entries, unfinished writes and leased blocks.
    pub used_bytes: u64,
    /// All that counts towards the limit: `used_bytes`, warm free blocks and connections' buffers.
    pub resident_bytes: u64,
    /// The server's `--memory`.
    pub limit_bytes: u64,
    /// Open connections.
    pub connections: u64,
    /// Requests that are waiting for a name or for room.
    pub waiting: u64,
    /// Requests that have been answered since the start.
    pub operations: u64,
    /// Payload that has been written since the start.
    pub received_bytes: u64,
    /// Payload that has been read or viewed since the start.
    pub sent_bytes: u64,
}

/// What a snapshot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// Its entries, lists and models.
    pub entries: u64,
    /// Its streams.
    pub streams: u64,
    /// Its size on disk.
    pub bytes: u64,
}

/// Sends a request, and unwraps the one kind of answer that it has.
macro_rules! call {
    ($client:expr, $operation:expr, $answer:path, $patience:expr) => {
        match $client.lane().await?.call($operation, $patience).await? {
            $answer(answer) => answer,
            _ => return Err($crate::link::unexpected()),
        }
    };
}
pub(crate) use call;

impl Client {
    /// The names that start with `prefix`, sorted. They come in pages, so a name that is added or deleted
    /// meanwhile may or may not be among them.
    pub async fn names(&self, prefix: &str) -> Result<Vec<String>> {
        self.list(Operation::Names, prefix).await
    }

    pub(crate) async fn list(
        &self,
        operation: fn(pb::NamesRequest) -> Operation,
        prefix: &str,
    ) -> Result<Vec<String>> {
        let (mut names, mut after) = (Vec::new(), String::new());
        loop {
            let request = pb::NamesRequest { prefix: self.join(prefix), after, limit: 0 };
            let mut page = call!(self, operation(request), Answer::Names, Duration::ZERO);
            names.extend(page.names.iter().map(|name| self.relative(prefix, name)));
            match page.names.pop() {
                Some(last) if page.more => after = last,
                _ => return Ok(names),
            }
        }
    }

    /// The names that start with `prefix` and their versions, as soon as they are not those `known`, or
    /// after the wait.
    pub async fn watch(&self, prefix: &str, known: &BTreeMap<String, u64>) -> Result<BTreeMap<String, u64>> {
        let (newest, wait) = (known.values().copied().max().unwrap_or(0), self.options.wait);
        let watch = pb::Watch {
            prefix: self.join(prefix),
            count: known.len() as u64,
            newest,
            wait_seconds: seconds_to_wire(wait),
        };
        let pb::Listing { names, versions } = call!(self, Operation::Watch(watch), Answer::Listing, wait);
        Ok(names.iter().map(|name| self.relative(prefix, name)).zip(versions).collect())
    }

    /// Deletes an entry, and says whether it was there.
    pub async fn delete(&self, name: &str) -> Result<bool> {
        Ok(self.delete_many(&[name]).await? == [true])
    }

    /// Deletes many entries in one round trip, and says of each whether it was there.
    pub async fn delete_many(&self, names: &[impl AsRef<str>]) -> Result<Vec<bool>> {
        check_batch(names.len())?;
        let names = names.iter().map(|name| self.full_name(name.as_ref())).collect::<Result<_>>()?;
        let request = pb::DeleteRequest { names, prefix: None };
        Ok(call!(self, Operation::Delete(request), Answer::Deleted, Duration::ZERO).existed)
    }

    /// Deletes every name that starts with `prefix`, and counts them. `""` clears this client's namespace.
    pub async fn delete_prefix(&self, prefix: &str) -> Result<u64> {
        // The server is silent while it works through what may be many millions of names.
        const LONG_DELETE: Duration = Duration::from_secs(600);
        let request = pb::DeleteRequest { names: Vec::new(), prefix: Some(self.join(prefix)) };
        Ok(call!(self, Operation::Delete(request), Answer::Deleted, LONG_DELETE).count)
    }

    /// Moves an entry to another name, replacing what is there, and returns its new version.
    pub async fn rename(&self, source: &str, target: &str) -> Result<u64> {
        self.link(Operation::Rename, source, target).await
    }

    /// Gives an entry a second name, and returns the version of that. The two share their bytes.
    pub async fn copy(&self, source: &str, target: &str) -> Result<u64> {
        self.link(Operation::Copy, source, target).await
    }

    async fn link(
        &self,
        operation: fn(pb::LinkRequest) -> Operation,
        source: &str,
        target: &str,
    ) -> Result<u64> {
        let request = pb::LinkRequest { source: self.full_name(source)?, target: self.full_name(target)? };
        call!(self, operation(request), Answer::Stored, Duration::ZERO)
            .outcomes
            .pop()
            .unwrap_or_default()
            .into()
    }

    /// How full and how busy the store is.
    pub async fn stats(&self) -> Result<Stats> {
        let pb::StatsReply {
            entries,
            used_bytes,
            resident_bytes,
            limit_bytes,
            connections,
            waiting,
            operations,
            received_bytes,
            sent_bytes,
        } = call!(self, Operation::Stats(pb::StatsRequest {}), Answer::Stats, Duration::ZERO);
        Ok(Stats {
            entries,
            used_bytes,
            resident_bytes,
            limit_bytes,
            connections,
            waiting,
            operations,
            received_bytes,
            sent_bytes,
        })
    }

    /// Saves the store in the server's `--data-dir`, and returns once that is durable.
    pub async fn snapshot(&self) -> Result<Snapshot> {
        let pb::SnapshotReply { entries, streams, bytes } =
            call!(self, Operation::Snapshot(pb::SnapshotRequest {}), Answer::Snapshot, Duration::MAX);
        Ok(Snapshot { entries, streams, bytes })
    }
}
