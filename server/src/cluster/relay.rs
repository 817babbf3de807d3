//! One task for each member speaks to its stream's home for the member's writers on this server.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use tensorwell::cluster::Session;
use tensorwell_proto::attributes_to_wire;
use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_tensor::{Error, ErrorKind, Result, fail};
use tokio::sync::Notify;

use super::Cluster;
use super::plea::{Plea, SHORTAGE_CHECK};
use super::queue::{Errand, Opening, Part, Queue};
use crate::store::Tensor;

/// How long a step waits at a full stream before other errands get their turn.
const STEP_WAIT: Duration = Duration::from_secs(1);
/// How long a stop waits for the homes to take the last steps. They may be stopping too.
const HAND_OVER_WAIT: Duration = Duration::from_secs(3);

/// How long memory stays set aside for a step before the home is asked whether that is complete.
const UNFINISHED_CHECK: Duration = Duration::from_secs(10);

/// A stream, a member, and the address of the home, which has another once it has been replaced.
type Key = (String, String, String);
pub type Relays = Mutex<HashMap<Key, Arc<Relay>>>;

pub struct Relay {
    pub cluster: Arc<Cluster>,
    pub key: Key,
    home: u32,
    queue: Mutex<Queue>,
    pub errand: Notify,
    /// Wakes its writers.
    pub progress: Notify,
    plea: Plea,
}

impl Cluster {
    /// Before the last snapshot: gives the homes all steps, and then ends the relays, since a home must not come to
    /// refer to a parcel that is not in the snapshot.
    pub async fn hand_over_steps(self: Arc<Self>) {
        self.relay_tasks.close();
        self.relays
            .lock()
            .expect("the relays are consistent")
            .values()
            .for_each(|relay| relay.errand.notify_one());
        let _ = tokio::time::timeout(HAND_OVER_WAIT, self.relay_tasks.wait()).await;
        self.halt.cancel();
        self.relay_tasks.wait().await;
    }
}

impl Relay {
    /// Gives an opening to its member's relay, which is started if there is none.
    pub fn take(cluster: &Arc<Cluster>, home: &pb::Home, opening: Opening) -> Result<Arc<Self>> {
        let client = cluster.reach(home)?;
        let key = (opening.open.stream.clone(), opening.open.member.clone(), home.address.clone());
        let mut relays = cluster.relays.lock().expect("the relays are consistent");
        let relay = relays.entry(key.clone()).or_insert_with(|| {
            let (queue, errand, progress, plea) = Default::default();
            let relay = Arc::new(Self {
                cluster: cluster.clone(),
                key,
                home: home.slot,
                queue,
                errand,
                progress,
                plea,
            });
            let run = cluster.halt.clone().run_until_cancelled_owned(relay.clone().run(client));
            cluster.relay_tasks.spawn(run);
            relay
        });
        relay.queue().add_opening(opening);
        relay.errand.notify_one();
        Ok(relay.clone())
    }

    pub fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().expect("the queue is consistent")
    }

    /// Has the stream give up what it may, and says whether it is worth trying again.
    pub async fn ask_for_room(&self) -> bool {
        let reclaim = pb::Reclaim { short_of: Some(self.key.0.clone()), ..Default::default() };
        self.plea.make(self.cluster.reclaim(self.home, reclaim)).await
    }

    async fn run(self: Arc<Self>, client: tensorwell::Client) {
        if let Err(error) = async { self.converse(&mut client.session().await?).await }.await {
            let mut relays = self.cluster.relays.lock().expect("the relays are consistent");
            relays.remove(&self.key);
            self.queue().fail(
                ErrorKind::Unavailable
                    .error(format!("the stream's home is lost: {error}"))
                    .about(&self.key.0),
            );
            self.progress.notify_waiters();
        }
    }

    /// Ends the relay if nobody needs it.
    fn try_retire(&self) -> bool {
        let mut relays = self.cluster.relays.lock().expect("the relays are consistent");
        let queue = self.queue();
        queue.ranks.is_empty() && queue.opening.is_empty() && relays.remove(&self.key).is_some()
    }

    async fn converse(&self, session: &mut Session) -> Result<()> {
        while !self.try_retire() {
            let errand = self.queue().next_errand(self.cluster.relay_tasks.is_closed());
            match errand {
                None => {
                    let has_unfinished = self.queue().has_unfinished();
                    let doubt = async {
                        tokio::time::sleep(SHORTAGE_CHECK).await;
                        let _ = tokio::time::timeout(UNFINISHED_CHECK, self.cluster.is_held_back.notified())
                            .await;
                    };
                    tokio::select! {
                        () = self.errand.notified() => continue,
                        () = doubt, if has_unfinished => drop(self.tell(session, pb::Relay::default()).await?),
                    }
                }
                Some(Errand::Open(opening)) => self.open(session, opening).await?,
                Some(Errand::Step { index, parts, is_urgent }) => {
                    self.deliver(session, index, parts, is_urgent).await?;
                    // A rank that is behind may be waiting for memory, and a refusal says nothing of that.
                    if self.queue().is_stalled_beyond(index) {
                        self.tell(session, pb::Relay::default()).await?;
                    }
                }
                Some(Errand::Restart) => {
                    return self
                        .tell(session, pb::Relay { is_restarting: true, ..Default::default() })
                        .await
                        .map(drop);
                }
                Some(Errand::Leave(leaving)) => {
                    self.tell(
                        session,
                        pb::Relay { leave: leaving.iter().cloned().collect(), ..Default::default() },
                    )
                    .await?;
                    self.queue().depart(leaving.into_iter().map(|(rank, _)| rank));
                }
            }
            let open = self.queue().reopening();
            session.attach(Operation::Relay(
                pb::Relay { slot: self.cluster.place.slot.index, open, ..Default::default() }.into(),
            ));
            self.progress.notify_waiters();
        }
        Ok(())
    }

    async fn open(&self, session: &mut Session, Opening { open, opened }: Opening) -> Result<()> {
        let answer = self.tell(session, pb::Relay { open: vec![open.clone()], ..Default::default() }).await;
        let _ = opened.send(answer.clone().and_then(|mut answer| {
            let mut queue = self.queue();
            if let Some(refusal) = answer.refused.remove(&open.rank) {
                queue.leave_to_owner(open.rank);
                return Err(refusal.into());
            }
            let (serial, index) = queue.admit(open, answer.index);
            Ok((serial, index, answer.drops))
        }));
        answer.map(drop)
    }

    async fn deliver(
        &self,
        session: &mut Session,
        index: u64,
        parts: Vec<(u32, Part)>,
        is_urgent: bool,
    ) -> Result<()> {
        let describe = |(rank, part): &(u32, Part)| pb::relay::Part {
            rank: *rank,
            tensors: part.iter().flat_map(|part| &part.tensors).map(Tensor::info).collect(),
            attributes: part.as_ref().map_or_else(Vec::new, |part| attributes_to_wire(&part.attributes)),
            dropped: part.is_none(),
        };
        // Shelved first, since a reader may come for it before the home has answered.
        let shelf = &self.cluster.shelf;
        let parcel = shelf.put(self.home, parts.iter().filter_map(|(_, part)| part.clone()).collect());
        let wait_seconds = STEP_WAIT.as_secs_f64();
        let answer = self
            .tell(
                session,
                pb::Relay {
                    parts: parts.iter().map(describe).collect(),
                    parcel,
                    wait_seconds,
                    is_urgent,
                    ..Default::default()
                },
            )
            .await;
        shelf.settle(parcel);
        let mut queue = self.queue();
        queue.is_stalled = answer.as_ref().is_err_and(|error| error.kind() == ErrorKind::Timeout);
        if queue.is_stalled {
            shelf.free(&[parcel]);
            if is_urgent {
                queue.excuse();
            }
            return Ok(());
        }
        let mut refused = answer?.refused;
        queue.delivered(index, parts.iter().map(|(rank, _)| (*rank, refused.remove(rank).map(Error::from))));
        Ok(())
    }

    async fn tell(&self, session: &mut Session, relay: pb::Relay) -> Result<pb::Relayed> {
        let relay = Operation::Relay(pb::Relay { slot: self.cluster.place.slot.index, ..relay }.into());
        let Answer::Relayed(mut answer) = session.call(relay, STEP_WAIT).await? else {
            fail!(Internal, "the home's answer does not fit the request");
        };
        self.cluster.shelf.free(&answer.freed);
        self.queue().note(&mut answer);
        Ok(answer)
    }
}
