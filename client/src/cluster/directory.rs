//! Which server has which slot.

use std::io;
use std::net::{IpAddr, ToSocketAddrs, UdpSocket};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use tensorwell_proto::{DEFAULT_PORT, pb};
use tensorwell_shm::fork::ForkSafe;
use tensorwell_tensor::ErrorKind;

use crate::config::read_text;
use crate::connect::{hello, open_grpc};
use crate::link::{Fault, Patience};
use crate::{Address, Config, Endpoint};

/// Members that etcd keeps are asked for no more often than this.
const FRESH: Duration = Duration::from_millis(500);
const ASK_PATIENCE: Duration = Duration::from_secs(1);
/// In a larger cluster, only names like this machine's are looked up to find its server.
const MAX_LOOKUPS: usize = 64;

/// By slot. None where no server has been seen.
pub(crate) type Members = Arc<[Option<Endpoint>]>;

pub(crate) struct Directory {
    pub config: Config,
    known: ForkSafe<Known>,
    /// That of the cluster in etcd, once that is known.
    name: OnceLock<String>,
}

#[derive(Default)]
struct Known {
    members: Members,
    /// When, if they came from etcd or from a server that has them from there.
    learnt: Option<Instant>,
}

impl Directory {
    pub fn new(config: Config) -> Self {
        let name = if let Address::Etcd(etcd) = &config.address {
            etcd.name().to_owned().into()
        } else {
            OnceLock::new()
        };
        Self { config, known: ForkSafe::default(), name }
    }

    /// Refuses another job's server, which may have the same token, and an address that one of this cluster's has left.
    pub fn check(&self, welcome: &pb::Welcome) -> io::Result<()> {
        match self.name.get() {
            Some(name) if *name != welcome.cluster => {
                Err(io::Error::other(format!("the server there is not of the cluster {name:?}")))
            }
            _ => Ok(()),
        }
    }

    pub fn members(&self) -> Members {
        self.known.with(|known| known.members.clone())
    }

    /// A server that has lost its lease still serves reads, so its address stays until another has its slot.
    pub fn learn(&self, mut members: Vec<Option<Endpoint>>) {
        self.known.with(|known| {
            for (new, old) in members.iter_mut().zip(&*known.members).filter(|_| known.learnt.is_some()) {
                *new = new.take().or_else(|| old.clone());
            }
            *known = Known { members: members.into(), learnt: Some(Instant::now()) };
        });
    }

    pub fn learn_from(&self, welcome: &pb::Welcome) {
        self.name.get_or_init(|| welcome.cluster.clone());
        self.learn(welcome.members.iter().map(|address| address.parse().ok()).collect());
    }

    /// Reads the list again. Members that etcd keeps are asked for only at first, and then when in doubt.
    pub async fn refresh(&self, is_in_doubt: bool, patience: Patience) -> Result<(), Fault> {
        let patience = Patience { length: ASK_PATIENCE, ..patience };
        let Some(learnt) = self.known.with(|known| known.learnt) else {
            return self.ask_source(false, patience).await;
        };
        if is_in_doubt && learnt.elapsed() > FRESH {
            // Any server knows, which spares etcd the thousands of clients that lose one server together.
            let members = self.members();
            let anyone = members[getrandom::u32().unwrap_or(0) as usize % members.len()].as_ref();
            let asked = match self.ask_server(anyone, patience).await {
                Err(Fault::Broken(_) | Fault::Silent) => self.ask_source(true, patience).await,
                asked => asked,
            };
            if let Err(Fault::Failed(error)) = asked
                && error.kind() == ErrorKind::Interrupted
            {
                return Err(error.into());
            }
        }
        Ok(())
    }

    async fn ask_source(&self, is_seed: bool, patience: Patience) -> Result<(), Fault> {
        let list = match &self.config.address {
            Address::List(list) => list.clone(),
            Address::File(path) => {
                Endpoint::list(&read_text(path)?, DEFAULT_PORT).map_err(io::Error::other)?
            }
            Address::Etcd(etcd) => {
                let holders = etcd.holders_by(patience.waiter).await.map_err(|error| match error.kind() {
                    ErrorKind::Unavailable => Fault::Broken(io::Error::other(error)),
                    _ => error.into(),
                })?;
                let count =
                    holders.first().ok_or_else(|| io::Error::other("no server has a slot there"))?.slot.count;
                let mut members = vec![None; count as usize];
                for holder in holders.into_iter().filter(|holder| holder.slot.count == count) {
                    members[holder.slot.index as usize] = Some(holder.endpoint);
                }
                self.learn(members);
                return Ok(());
            }
        };
        if is_seed {
            return self.ask_server(list.first(), patience).await;
        }
        self.known.with(|known| known.members = list.into_iter().map(Some).collect());
        Ok(())
    }

    async fn ask_server(&self, endpoint: Option<&Endpoint>, patience: Patience) -> Result<(), Fault> {
        let endpoint = endpoint.ok_or(Fault::Silent)?;
        let (_, welcome, _) = open_grpc(&self.config, endpoint, &hello([0; 16]), patience).await?;
        self.check(&welcome)?;
        if welcome.members.is_empty() {
            return Err(Fault::Silent);
        }
        self.learn_from(&welcome);
        Ok(())
    }

    /// The slots whose servers are on this node.
    pub fn own_slots(&self) -> Vec<usize> {
        let (members, own_name) = (self.members(), tensorwell_shm::host::host_name().to_ascii_lowercase());
        let own_name = own_name.split('.').next().unwrap_or_default();
        let is_own = |endpoint: &Endpoint| match &self.config.node {
            Some(node) => {
                node.trim_matches(['[', ']']).eq_ignore_ascii_case(&endpoint.host)
                    || *node == endpoint.to_string()
            }
            None => {
                let host = endpoint.host.to_ascii_lowercase();
                let is_worth_a_look =
                    members.len() <= MAX_LOOKUPS || host.contains(own_name) || host.parse::<IpAddr>().is_ok();
                // Only this machine's addresses can be bound.
                is_worth_a_look
                    && (host, 0)
                        .to_socket_addrs()
                        .into_iter()
                        .flatten()
                        .any(|address| UdpSocket::bind(address).is_ok())
            }
        };
        (0..members.len()).filter(|&slot| members[slot].as_ref().is_some_and(is_own)).collect()
    }
}
