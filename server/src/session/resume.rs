use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard, watch};

use super::Session;

/// How long a session outlives its connection.
const GRACE: Duration = Duration::from_secs(60);
/// How long its writer or reader does, since others wait to hear of a death.
const ROLE_GRACE: Duration = Duration::from_secs(2);
/// Beyond this many sessions, one without a connection is forgotten early.
const MAX_SESSIONS: usize = 65_536;

/// The sessions, kept so that a client whose connection was cut can carry on and ask again.
#[derive(Default)]
pub struct Registry(DashMap<Box<[u8]>, Record>);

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
    registry: Arc<Registry>,
    client_id: Box<[u8]>,
    turn: u64,
    turns: watch::Receiver<u64>,
}

impl Registry {
    /// Returns once the session's earlier connection, which may not know that it is cut, has stopped.
    pub async fn claim(self: &Arc<Self>, client_id: &[u8], new: impl FnOnce() -> Session) -> Claim {
        let mut turn = 0;
        let record = {
            let new = || Record { session: Arc::new(Mutex::new(new())), turn: watch::Sender::new(0) };
            let record = self.0.entry(client_id.into()).or_insert_with(new);
            record.turn.send_modify(|count| {
                *count += 1;
                turn = *count;
            });
            record.clone()
        };
        let (turns, session) = (record.turn.subscribe(), record.session.lock_owned().await);
        Claim { session, resumed: turn > 1, registry: self.clone(), client_id: client_id.into(), turn, turns }
    }
}

impl Claim {
    /// Ends when a newer connection claims the session.
    pub fn superseded(&self) -> impl Future<Output = ()> + use<> {
        let (mut turns, turn) = (self.turns.clone(), self.turn);
        async move { drop(turns.wait_for(|&latest| latest != turn).await) }
    }

    /// Forgets the session unless its client comes back in time.
    pub async fn park(self) {
        let superseded = self.superseded();
        let Self { mut session, registry, client_id, turn, .. } = self;
        session.grants.clear();
        session.delivered();
        if session.role.is_some() && tokio::time::timeout(ROLE_GRACE, superseded).await.is_err() {
            session.lose_role();
        }
        drop(session);
        if registry.0.len() <= MAX_SESSIONS {
            tokio::time::sleep(GRACE).await;
        }
        registry.0.remove_if(&client_id, |_, record| *record.turn.borrow() == turn);
    }
}
