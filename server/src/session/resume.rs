use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard, watch};

use super::Last;

/// How long a session outlives its connection.
const GRACE: Duration = Duration::from_secs(60);
/// Beyond this many sessions, one without a connection is forgotten at once.
const MAX_SESSIONS: usize = 65_536;

/// The last outcome of each session, kept so that a client whose connection was cut can ask again.
#[derive(Default)]
pub struct Registry(DashMap<Box<[u8]>, Record>);

#[derive(Clone, Default)]
struct Record {
    last: Arc<Mutex<Last>>,
    /// Counts the session's connections.
    turn: watch::Sender<u64>,
}

/// One connection's hold on its session.
pub struct Claim {
    pub last: OwnedMutexGuard<Last>,
    pub resumed: bool,
    registry: Arc<Registry>,
    client_id: Box<[u8]>,
    turn: u64,
    turns: watch::Receiver<u64>,
}

impl Registry {
    /// Returns once the session's earlier connection, which may not know that it is cut, has stopped.
    pub async fn claim(self: &Arc<Self>, client_id: &[u8]) -> Claim {
        let mut turn = 0;
        let record = {
            let record = self.0.entry(client_id.into()).or_default();
            record.turn.send_modify(|count| {
                *count += 1;
                turn = *count;
            });
            record.clone()
        };
        let (turns, last) = (record.turn.subscribe(), record.last.lock_owned().await);
        Claim { last, resumed: turn > 1, registry: self.clone(), client_id: client_id.into(), turn, turns }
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
        let Self { mut last, registry, client_id, turn, .. } = self;
        last.delivered();
        drop(last);
        if registry.0.len() <= MAX_SESSIONS {
            tokio::time::sleep(GRACE).await;
        }
        registry.0.remove_if(&client_id, |_, record| *record.turn.borrow() == turn);
    }
}
