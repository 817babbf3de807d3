//! Keeps connections that have shown no token from using up the descriptors and memory of those that have.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use rustix::process::{Resource, getrlimit};
use tokio::sync::Notify;

const MAX_GUESTS: u64 = 1024;
/// Long enough for a client to show its token, while thousands of others do too.
const FAIR_WAIT: Duration = Duration::from_secs(1);
/// How long a flood holds up each further connection.
const FLOOD_PAUSE: Duration = Duration::from_micros(200);

pub struct Lobby {
    capacity: usize,
    /// Oldest first.
    guests: Mutex<BTreeMap<Key, Arc<Notify>>>,
}

type Key = (Instant, usize);

/// A connection's place in the lobby, until it is admitted or its last clone goes.
#[derive(Clone)]
pub struct Guest(Arc<Place>);

struct Place {
    lobby: Arc<Lobby>,
    key: Key,
    turned_away: Arc<Notify>,
}

impl Lobby {
    pub fn new() -> Arc<Self> {
        let capacity = (getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX) / 4).min(MAX_GUESTS) as usize;
        Arc::new(Self { capacity, guests: Mutex::default() })
    }

    fn guests(&self) -> MutexGuard<'_, BTreeMap<Key, Arc<Notify>>> {
        self.guests.lock().expect("the lobby is consistent")
    }

    /// Returns once there is a place, for which the oldest guest may have been turned away.
    pub async fn make_room(&self) {
        loop {
            {
                let mut guests = self.guests();
                if guests.len() < self.capacity {
                    return;
                }
                if let Some(oldest) =
                    guests.first_entry().filter(|oldest| oldest.key().0.elapsed() > FAIR_WAIT)
                {
                    return oldest.remove().notify_one();
                }
            }
            tokio::time::sleep(FLOOD_PAUSE).await;
        }
    }

    pub fn enter(self: &Arc<Self>) -> Guest {
        let turned_away = Arc::new(Notify::new());
        let key = (Instant::now(), Arc::as_ptr(&turned_away).addr());
        self.guests().insert(key, turned_away.clone());
        Guest(Arc::new(Place { lobby: self.clone(), key, turned_away }))
    }
}

impl Guest {
    pub fn admit(&self) {
        self.0.lobby.guests().remove(&self.0.key);
    }

    pub async fn unless_turned_away(
        &self,
        connection: impl Future<Output = io::Result<()>>,
    ) -> io::Result<()> {
        tokio::select! {
            biased;
            ended = connection => ended,
            () = self.0.turned_away.notified() => Err(io::Error::other("it showed no token, and others are waiting")),
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.lobby.guests().remove(&self.key);
    }
}
