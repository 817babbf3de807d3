use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tensorwell_proto::pb;
use tokio::sync::{Mutex, OwnedMutexGuard, watch};

use super::Session;
use crate::access::Rights;

/// How long a session outlives its connection.
const GRACE: Duration = Duration::from_secs(60);
/// How long its writer or reader does, since others wait to hear of a death.
const ROLE_GRACE: Duration = Duration::from_secs(2);
/// Beyond this many sessions, one without a connection is forgotten early.
const MAX_SESSIONS: usize = 65_536;

/// The sessions, kept so that a client whose connection was cut can carry on and ask again.
#[derive(Default)]
pub struct Registry(DashMap<Key, Record>);

/// A viewer cannot take over a session that has more rights.
type Key = (Rights, Box<[u8]>);

#[derive(Clone)]
struct Record {
    session: Arc<Mutex<Session>>,
    /// Counts the session's connections.
    turn: watch::Sender<u64>,
}

/// One connection's hold on its session.
pub struct Claim {
    pub session: OwnedMutexGuard<Session>,
    pub resumed: bool,
    listing: Listing,
    turns: watch::Receiver<u64>,
}

/// Forgets a session unless it has had a later connection. A session and the registry keep each other alive.
struct Listing {
    registry: Arc<Registry>,
    key: Key,
    turn: u64,
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.registry.0.remove_if(&self.key, |_, record| *record.turn.borrow() == self.turn);
    }
}

impl Registry {
    /// Returns once the session's earlier connection, which may not know that it is cut, has stopped.
    pub async fn claim(
        self: &Arc<Self>,
        rights: Rights,
        hello: &pb::Hello,
        new: impl FnOnce() -> Session,
    ) -> Claim {
        let (key, mut turn) = ((rights, hello.client_id[..].into()), 0);
        let record = {
            let new = || Record { session: Arc::new(Mutex::new(new())), turn: watch::Sender::new(0) };
            let record = self.0.entry(Key::clone(&key)).or_insert_with(new);
            record.turn.send_modify(|count| {
                *count += 1;
                turn = *count;
            });
            record.clone()
        };
        let (turns, mut session) = (record.turn.subscribe(), record.session.lock_owned().await);
        session.was_forgotten |= turn == 1 && hello.resumes;
        let resumed = turn > 1 && !session.was_forgotten;
        Claim { session, resumed, listing: Listing { registry: self.clone(), key, turn }, turns }
    }
}

impl Claim {
    /// Ends when a newer connection claims the session.
    pub fn superseded(&self) -> impl Future<Output = ()> + use<> {
        let (mut turns, turn) = (self.turns.clone(), self.listing.turn);
        async move { drop(turns.wait_for(|&latest| latest != turn).await) }
    }

    /// Forgets the session unless its client comes back in time.
    pub async fn park(self) {
        let superseded = self.superseded();
        let Self { mut session, listing, .. } = self;
        session.grants.clear();
        session.delivered();
        if session.role.is_some() && tokio::time::timeout(ROLE_GRACE, superseded).await.is_err() {
            session.lose_role();
        }
        drop(session);
        if listing.registry.0.len() <= MAX_SESSIONS {
            tokio::time::sleep(GRACE).await;
        }
        drop(listing);
    }
}
