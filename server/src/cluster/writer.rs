//! A writer on this server of a stream whose home is another.

use std::sync::Arc;
use std::time::Duration;

use tensorwell_proto::pb;
use tensorwell_tensor::{ErrorKind, Result, fail};
use tokio::sync::oneshot;

use super::Cluster;
use super::plea::SHORTAGE_CHECK;
use super::queue::Opening;
use super::relay::Relay;
use crate::memory::{Blocks, Charge, cost, shutting_down};
use crate::stream::{RankPart, Share};
use crate::wait::Wait;

/// How long a close waits for the home to answer. That is less than the time for which a client lets the server be silent.
const CLOSE_WAIT: Duration = Duration::from_secs(20);

/// One rank. Dropping it is its death.
pub struct RelayedWriter {
    relay: Arc<Relay>,
    rank: u32,
    serial: u64,
    drops: bool,
}

impl RelayedWriter {
    /// Also gives the index of its next step.
    pub async fn open(cluster: &Arc<Cluster>, home: &pb::Home, open: &pb::OpenWriter) -> Result<(Self, u64)> {
        let (opened, answer) = oneshot::channel();
        let relay = Relay::take(
            cluster,
            home,
            Opening { open: pb::OpenWriter { home: None, ..open.clone() }, opened },
        )?;
        let rank = open.rank;
        // In a task, so that a writer whose client has gone meanwhile is made all the same, and dropped.
        let made = tokio::spawn(async move {
            let (serial, index, drops) = answer.await.map_err(|_| shutting_down())??;
            Ok((Self { relay, rank, serial, drops }, index))
        });
        made.await.map_err(|_| shutting_down())?
    }

    /// Memory for its next step. None if the stream drops that step instead.
    pub async fn acquire(
        &self,
        sizes: &[usize],
        bookkeeping: usize,
        wait: Wait,
        shares: &mut Vec<Share>,
    ) -> Result<Option<(Blocks, Charge)>> {
        let (Relay { cluster, key: (stream, ..), .. }, bytes) = (&*self.relay, cost(sizes, bookkeeping));
        self.relay.queue().rank(self.rank, self.serial)?.obstacle = None;
        let (index, mut waiting, mut is_first_try) = (self.take_place(wait).await?, None, true);
        while !self.is_dropped() {
            let progress = self.relay.progress.notified();
            let (share, may_deliver) = {
                let mut queue = self.relay.queue();
                let own = queue.rank(self.rank, self.serial)?;
                let has_undelivered =
                    own.obstacle.take().filter(|_| !self.drops).map_or(Ok(own.undelivered > 0), Err)?;
                (
                    queue.ask(&cluster.budget, index, bytes).map_err(|error| error.about(stream))?,
                    has_undelivered && !queue.is_ahead(index),
                )
            };
            let mut refusal = ErrorKind::StoreFull.error("the server's memory is kept for older steps");
            if let Some(mut share) = share {
                match cluster.pool.acquire(sizes, bookkeeping, Wait::No).await {
                    Err(full) if full.kind() == ErrorKind::StoreFull => refusal = full,
                    acquired => {
                        share.grant();
                        shares.push(share);
                        return acquired.map(Some);
                    }
                }
                if self.relay.ask_for_room().await {
                    continue;
                }
            }
            cluster.is_held_back.notify_waiters();
            waiting.get_or_insert_with(|| {
                // The relay may not know yet that there is a step to ask the home about.
                self.relay.errand.notify_one();
                cluster.pool.waiting()
            });
            if self.drops && (may_deliver || std::mem::take(&mut is_first_try)) {
                // The home can give up only the steps that it has, and may know of one that is complete.
                let _ = tokio::time::timeout(3 * SHORTAGE_CHECK, progress).await;
            } else if self.drops {
                self.relay.queue().rank(self.rank, self.serial)?.drops_next = true;
            } else if !wait.on(tokio::time::sleep(SHORTAGE_CHECK)).await {
                fail!(Timeout, "{stream:?}: {refusal}{wait}");
            }
        }
        Ok(None)
    }

    /// Waits until the home has caught up with it, and gives the index of its next step.
    async fn take_place(&self, wait: Wait) -> Result<u64> {
        loop {
            let progress = self.relay.progress.notified();
            let is_stalled = {
                let mut queue = self.relay.queue();
                match queue.rank(self.rank, self.serial)? {
                    own if own.has_place() => return Ok(own.next),
                    _ => queue.is_stalled,
                }
            };
            // Until the home has said that the stream is full, this is only the way there and back.
            let patience = if is_stalled { wait } else { Wait::Forever };
            if !patience.on(progress).await {
                fail!(Timeout, "{:?}: the stream is full{wait}", self.relay.key.0);
            }
        }
    }

    /// Whether its next step has been dropped.
    pub fn is_dropped(&self) -> bool {
        self.relay.queue().own(self.rank, self.serial).is_some_and(|own| own.drops_next)
    }

    /// Hands over its part of a step, or passes a step that was dropped, and returns that step's index.
    pub fn send(&self, part: Option<RankPart>) -> Result<u64> {
        self.relay.queue().send(self.rank, self.serial, part).inspect(|_| self.relay.errand.notify_one())
    }

    /// Closes it or, given a reason, gives up. Fails if the home has not taken a step that it sent.
    pub async fn leave(self, failure: Option<String>) -> Result<()> {
        let (left, outcome) = oneshot::channel();
        self.depart(failure, Some(left));
        match tokio::time::timeout(CLOSE_WAIT, outcome).await {
            // There is no outcome if another writer has its rank.
            Ok(outcome) => outcome.unwrap_or(Ok(())),
            Err(_) => fail!(
                OutcomeUnknown,
                "{:?}: the stream's home does not answer, and may lack the last steps",
                self.relay.key.0
            ),
        }
    }

    fn depart(&self, failure: Option<String>, left: Option<oneshot::Sender<Result<()>>>) {
        self.relay.queue().leave(self.rank, self.serial, pb::Leave { failure }, left);
        self.relay.errand.notify_one();
    }
}

impl Drop for RelayedWriter {
    fn drop(&mut self) {
        // Otherwise it will be back.
        if !self.relay.cluster.gate.is_shut() {
            self.depart(Some("it ended without closing".into()), None);
        }
    }
}
