//! What a server does as one of several.
//!
//! Clients place names, so most operations never come here. A stream's blocks stay on the [`shelf`] of their
//! writers' server, whose [`relay`] tells the stream's home of them. [`membership`] keeps a slot in etcd.

mod forward;
mod membership;
mod plea;
mod queue;
mod relay;
mod shelf;
mod writer;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use dashmap::DashMap;
pub use forward::Forwarder;
pub use membership::Membership;
use shelf::Shelf;
use tensorwell::cluster::Slot;
use tensorwell::{Address, Carrier, Client, Endpoint};
use tensorwell_proto::pb;
use tensorwell_tensor::{Result, fail};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
pub use writer::RelayedWriter;

use crate::gate::Gate;
use crate::memory::{Parcels, Pool};
use crate::stream::Budget;

/// A server's place among others.
#[derive(Clone, Default)]
pub struct Place {
    /// Which of how many it is.
    pub slot: Slot,
    /// Its hold on that slot, if etcd keeps the members.
    pub membership: Option<Arc<Membership>>,
    /// Otherwise, the file that lists them, if there is one.
    pub address_file: Option<PathBuf>,
    /// How it connects to the others, but for their addresses.
    pub peers: Option<tensorwell::Config>,
}

pub struct Cluster {
    pub place: Place,
    /// Those of other servers that its own streams refer to.
    pub parcels: Arc<Parcels>,
    pub shelf: Shelf,
    pool: Arc<Pool>,
    budget: Arc<Budget>,
    relays: relay::Relays,
    /// Closed once they are to finish, before the last snapshot.
    relay_tasks: TaskTracker,
    /// Ends those that have not.
    halt: CancellationToken,
    gate: Arc<Gate>,
    /// A writer waits for other steps to be completed, which only their homes would know.
    is_held_back: Notify,
    /// By slot, where clients last found them.
    homes: Mutex<HashMap<u32, (String, Client)>>,
    /// By the address of a home that did not answer, where it was then found.
    successors: DashMap<String, Client>,
}

impl Cluster {
    pub fn new(place: Place, pool: Arc<Pool>, budget: Arc<Budget>, gate: Arc<Gate>) -> Self {
        Self {
            place,
            parcels: Arc::default(),
            shelf: Shelf::new(),
            pool,
            budget,
            is_held_back: Notify::new(),
            relays: Default::default(),
            relay_tasks: TaskTracker::new(),
            halt: CancellationToken::new(),
            gate,
            homes: Mutex::default(),
            successors: DashMap::new(),
        }
    }

    /// Refuses a client whose list does not match the cluster.
    pub fn check_slot(&self, hello: &pb::Hello) -> Result<()> {
        let (ours, theirs) = (self.place.slot, Slot { index: hello.slot, count: hello.slots.max(1) });
        if ours != theirs {
            fail!(
                Mismatch,
                "the server has {ours}, not {theirs}; list all of the cluster's servers, in slot order"
            );
        }
        Ok(())
    }

    /// The members, for a client that knows only this one.
    pub async fn members_for(&self, hello: &pb::Hello) -> Option<Vec<String>> {
        let membership =
            self.place.membership.as_ref().filter(|_| hello.slots <= 1 && self.place.slot.count > 1)?;
        Some(membership.members().await)
    }

    /// Refuses a name that lives on another server.
    pub fn check_placement(&self, name: &str) -> Result<()> {
        let Slot { index, count } = self.place.slot;
        match Slot::index_of(name, count as usize) {
            home if home == index as usize => Ok(()),
            home => fail!(Mismatch, "{name:?} lives on slot {home}, and this server has {}", self.place.slot),
        }
    }

    pub fn check_lease(&self) -> Result<()> {
        self.place.membership.as_ref().map_or(Ok(()), |membership| membership.check())
    }

    /// A client of another server.
    pub fn reach(&self, home: &pb::Home) -> Result<Client> {
        let (mut homes, own) = (self.homes.lock().expect("the homes are consistent"), self.place.slot);
        if let Some((_, client)) = homes.get(&home.slot).filter(|(address, _)| *address == home.address) {
            return Ok(client.clone());
        }
        let Some(config) =
            self.place.peers.clone().filter(|_| home.slot < own.count && home.slot != own.index)
        else {
            fail!(InvalidArgument, "the server has {own}, so slot {} is no other's", home.slot);
        };
        let address = Address::List(vec![home.address.parse::<Endpoint>()?]);
        let config = tensorwell::Config { address, transport: Some(Carrier::Grpc), ..config };
        let client = Client::of_slot(config, Slot { index: home.slot, ..own });
        homes.insert(home.slot, (home.address.clone(), client.clone()));
        Ok(client)
    }

    /// Finds a slot that does not answer again, since it may have moved.
    async fn look_up(&self, slot: u32) -> Option<Client> {
        let address = match &self.place.membership {
            Some(membership) => membership.members().await.into_iter().nth(slot as usize)?,
            None => {
                let file = self.place.address_file.clone()?;
                let text = tokio::task::spawn_blocking(|| std::fs::read_to_string(file)).await.ok()?.ok()?;
                let Address::List(members) = text.parse().ok()? else { return None };
                members.get(slot as usize)?.to_string()
            }
        };
        self.reach(&pb::Home { slot, address }).ok()
    }

    /// Where a slot was last found.
    fn known_home(&self, slot: u32) -> Option<(pb::Home, Client)> {
        let (address, client) = self.homes.lock().expect("the homes are consistent").get(&slot)?.clone();
        Some((pb::Home { slot, address }, client))
    }
}
