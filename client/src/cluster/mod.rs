//! The servers of a store, and which one gets what. A single server is a cluster of one slot.

mod directory;
mod etcd;
mod peer;
mod session;
mod slot;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

pub(crate) use directory::Directory;
pub use etcd::{Etcd, Holder};
pub(crate) use peer::Peer;
pub use session::Session;
pub use slot::Slot;
use tensorwell_tensor::{ErrorKind, Result, fail};

use crate::connect::keep_trying;
use crate::lane::Lane;
use crate::link::Fault;
use crate::waiter::Waiter;
use crate::{Carrier, Client, Config, Scope};

/// What the clones of a client share.
pub(crate) struct Cluster {
    pub directory: Arc<Directory>,
    /// By slot, or only the one server that this client works with. None is connected before it is needed.
    peers: OnceLock<Vec<Arc<Peer>>>,
    own_slots: OnceLock<Vec<usize>>,
    is_closed: AtomicBool,
}

impl Cluster {
    pub fn new(mut config: Config) -> Self {
        if config.scope == Scope::Node {
            config.transport = Some(Carrier::Local);
        }
        let directory = Arc::new(Directory::new(config));
        Self { directory, peers: OnceLock::new(), own_slots: OnceLock::new(), is_closed: false.into() }
    }

    /// Only the server at the configured address, which is to have this slot.
    pub fn of_one(config: Config, slot: Slot) -> Self {
        let cluster = Self::new(config);
        cluster.peers.get_or_init(|| vec![Peer::new(&cluster.directory, slot, 0)]);
        cluster
    }

    pub fn known_peers(&self) -> &[Arc<Peer>] {
        self.peers.get().map_or(&[], Vec::as_slice)
    }

    pub fn close(&self) {
        self.is_closed.store(true, SeqCst);
        self.known_peers().iter().for_each(|peer| peer.close());
    }

    async fn discover(&self, waiter: Waiter) -> Result<&[Arc<Peer>]> {
        if self.is_closed.load(SeqCst) {
            fail!(InvalidArgument, "the client is closed");
        }
        let (directory, config) = (&self.directory, &self.directory.config);
        keep_trying(config, waiter, &config.address, |patience, _| directory.refresh(false, patience))
            .await?;
        if directory.members().len() == 1 {
            // Only the server can tell whether it is alone.
            let only = Peer::new(directory, Slot::default(), 0);
            match Lane::take(&only, waiter).await {
                Ok(_) => return Ok(self.peers.get_or_init(|| vec![only])),
                Err(error) if directory.members().len() == 1 => return Err(error),
                Err(_) => {}
            }
        }
        let count = directory.members().len();
        let slots = match config.scope {
            Scope::Cluster => 0..count,
            Scope::Node => {
                let own = keep_trying(config, waiter, &config.address, |patience, is_retry| async move {
                    directory.refresh(is_retry, patience).await?;
                    match self.own_slots().first() {
                        Some(&own) => Ok(own),
                        None if self.own_slots.get().is_none() => {
                            Err(Fault::from(io::Error::other("none is on this node yet")))
                        }
                        None => fail!(
                            Unavailable,
                            "the node scope needs a server on this node; if one is, set TENSORWELL_NODE"
                        ),
                    }
                });
                own.await.map(|own| own..own + 1)?
            }
        };
        let peers = slots
            .map(|index| Peer::new(directory, Slot { index: index as u32, count: count as u32 }, index))
            .collect();
        Ok(self.peers.get_or_init(|| peers))
    }

    /// The answer is kept once no server that is yet to come could change it.
    fn own_slots(&self) -> &[usize] {
        if self.own_slots.get().is_none() {
            let (is_whole, own) =
                (self.directory.members().iter().all(Option::is_some), self.directory.own_slots());
            if is_whole || !own.is_empty() {
                let _ = self.own_slots.set(own);
            }
        }
        self.own_slots.get().map_or(&[], Vec::as_slice)
    }
}

/// The places among some names of those that one server has.
pub(crate) type Share<'a> = (&'a Arc<Peer>, Vec<usize>);

impl Client {
    pub(crate) async fn peers(&self) -> Result<&[Arc<Peer>]> {
        match self.cluster.known_peers() {
            [] => Box::pin(self.cluster.discover(self.waiter)).await,
            peers => Ok(peers),
        }
    }

    /// The server that a full name, or a function's, hashes to.
    pub(crate) async fn home(&self, name: &str) -> Result<&Arc<Peer>> {
        let peers = self.peers().await?;
        Ok(&peers[Slot::index_of(name, peers.len())])
    }

    /// This node's server, if it has one. That is `home` if it can be.
    pub(crate) fn near<'a>(&'a self, home: &'a Arc<Peer>) -> Option<&'a Arc<Peer>> {
        match self.cluster.known_peers() {
            [_] => Some(home),
            _ if self.cluster.own_slots().contains(&(home.slot.index as usize)) => Some(home),
            peers => peers.get(*self.cluster.own_slots().first()?),
        }
    }

    /// How `near` is to find `home`, if that is another server.
    pub(crate) async fn way_home(
        &self,
        near: &Arc<Peer>,
        home: &Arc<Peer>,
    ) -> Result<Option<tensorwell_proto::pb::Home>> {
        if Arc::ptr_eq(near, home) {
            return Ok(None);
        }
        if home.take_doubt() || home.endpoint().is_none() {
            // A new connection looks it up.
            home.doubt();
            self.lane(home).await?;
        }
        home.as_home().map(Some)
    }

    pub(crate) async fn lane(&self, peer: &Arc<Peer>) -> Result<Lane> {
        Lane::take(peer, self.waiter).await
    }

    /// Deals full names out to their servers. No names at all go to the first.
    pub(crate) async fn shares<'n>(
        &self,
        names: impl ExactSizeIterator<Item = &'n str>,
    ) -> Result<Vec<Share<'_>>> {
        let peers = self.peers().await?;
        if peers.len() == 1 || names.len() == 0 {
            return Ok(vec![(&peers[0], (0..names.len()).collect())]);
        }
        let mut places = std::collections::BTreeMap::<_, Vec<_>>::new();
        names.enumerate().for_each(|(place, name)| {
            places.entry(Slot::index_of(name, peers.len())).or_default().push(place)
        });
        Ok(places.into_iter().map(|(slot, places)| (&peers[slot], places)).collect())
    }

    /// Runs futures together, and fails if one does.
    pub(crate) async fn together<T>(
        &self,
        work: impl IntoIterator<Item = impl Future<Output = Result<T>>>,
    ) -> Result<Vec<T>> {
        self.waiter.all(work).await?.into_iter().collect()
    }

    /// A lane to this node's server or, failing that, to another.
    pub(crate) async fn any_lane(&self) -> Result<Lane> {
        const CANDIDATES: usize = 3;
        const HEAD_START: std::time::Duration = std::time::Duration::from_millis(500);
        let peers = self.peers().await?;
        // Thousands of clients should not all choose the same.
        let anyone = &peers[std::process::id() as usize % peers.len()];
        let first = self.near(anyone).unwrap_or(anyone).slot.index as usize;
        let attempt = |turn: usize| async move {
            if turn > 0 {
                self.waiter.sleep(HEAD_START * turn as u32).await?;
            }
            self.lane(&peers[(first + turn) % peers.len()]).await
        };
        if peers.len() == 1 {
            return attempt(0).await;
        }
        let mut attempts: Vec<_> =
            (0..peers.len().min(CANDIDATES)).map(|turn| Box::pin(attempt(turn))).collect();
        loop {
            match self.waiter.first(&mut attempts).await? {
                Err(error) if error.kind() == ErrorKind::Unavailable && !attempts.is_empty() => {}
                lane => return lane,
            }
        }
    }
}

/// Puts the results that each server gave for its share back in the order of the names. If a server failed as a
/// whole, so does each of its names.
pub(crate) fn in_order<T>(shares: &[Share<'_>], results: Vec<Result<Vec<Result<T>>>>) -> Vec<Result<T>> {
    let mut all = Vec::new();
    for ((_, places), results) in shares.iter().zip(results) {
        match results {
            Ok(results) => all.extend(places.iter().zip(results)),
            Err(error) => all.extend(places.iter().map(|place| (place, Err(error.clone())))),
        }
    }
    all.sort_by_key(|(place, _)| *place);
    all.into_iter().map(|(_, result)| result).collect()
}
