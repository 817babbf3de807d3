//! The verbs about a store as a whole.

use std::sync::Arc;
use std::time::Duration;

use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_tensor::Result;

use crate::cluster::{Peer, Slot};
use crate::manage::call;
use crate::{Client, Endpoint};

/// How full and how busy a store is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// Its entries, lists and models.
    pub entries: u64,
    /// Its streams.
    pub streams: u64,
    /// Its size on disk.
    pub bytes: u64,
}

/// One of a store's servers.
#[derive(Clone, Debug)]
pub struct ServerInfo {
    /// Its place among them.
    pub slot: Slot,
    /// Where it is, if that is known.
    pub endpoint: Option<Endpoint>,
    /// How full and how busy it is, or why it does not say.
    pub stats: Result<Stats>,
}

impl std::iter::Sum for Stats {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, more| Self {
            entries: sum.entries + more.entries,
            used_bytes: sum.used_bytes + more.used_bytes,
            resident_bytes: sum.resident_bytes + more.resident_bytes,
            limit_bytes: sum.limit_bytes + more.limit_bytes,
            connections: sum.connections + more.connections,
            waiting: sum.waiting + more.waiting,
            operations: sum.operations + more.operations,
            received_bytes: sum.received_bytes + more.received_bytes,
            sent_bytes: sum.sent_bytes + more.sent_bytes,
        })
    }
}

impl Client {
    /// How full and how busy the store is, summed over its servers.
    pub async fn stats(&self) -> Result<Stats> {
        self.servers().await?.into_iter().map(|server| server.stats).sum()
    }

    /// Each of the store's servers, in slot order.
    pub async fn servers(&self) -> Result<Vec<ServerInfo>> {
        let peers = self.peers().await?;
        let stats = self.waiter.all(peers.iter().map(|peer| self.stats_of(peer))).await?;
        Ok(peers
            .iter()
            .zip(stats)
            .map(|(peer, stats)| ServerInfo { slot: peer.slot, endpoint: peer.endpoint(), stats })
            .collect())
    }

    async fn stats_of(&self, peer: &Arc<Peer>) -> Result<Stats> {
        let reply = call!(self, peer, Operation::Stats(pb::StatsRequest {}), Answer::Stats, Duration::ZERO);
        Ok(Stats {
            entries: reply.entries,
            used_bytes: reply.used_bytes,
            resident_bytes: reply.resident_bytes,
            limit_bytes: reply.limit_bytes,
            connections: reply.connections,
            waiting: reply.waiting,
            operations: reply.operations,
            received_bytes: reply.received_bytes,
            sent_bytes: reply.sent_bytes,
        })
    }

    /// Has each server save its part of the store in its `--data-dir`, and returns once that is durable.
    pub async fn snapshot(&self) -> Result<Snapshot> {
        let save = |peer| async move {
            Ok(call!(
                self,
                peer,
                Operation::Snapshot(pb::SnapshotRequest {}),
                Answer::Snapshot,
                Duration::MAX
            ))
        };
        let saved = self.together(self.peers().await?.iter().map(save)).await?;
        let sum = |figure: fn(&pb::SnapshotReply) -> u64| saved.iter().map(figure).sum();
        Ok(Snapshot {
            entries: sum(|one| one.entries),
            streams: sum(|one| one.streams),
            bytes: sum(|one| one.bytes),
        })
    }
}
