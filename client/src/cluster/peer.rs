use std::sync::Arc;
use std::time::{Duration, Instant};

use tensorwell_proto::pb;
use tensorwell_shm::fork::ForkSafe;
use tensorwell_tensor::{Error, ErrorKind, Result, fail};

use super::{Directory, Slot};
use crate::connect::Neighbour;
use crate::lane::Identity;
use crate::link::Link;
use crate::{Config, Endpoint};

const MAX_IDLE_LANES: usize = 64;
/// A server cannot have been replaced in less, so a lane that was used this recently is not checked.
const FRESH: Duration = Duration::from_millis(1);

/// One server as a client knows it, with the connections that are idle.
pub(crate) struct Peer {
    pub directory: Arc<Directory>,
    pub slot: Slot,
    /// Its place in the directory.
    listed_at: usize,
    state: ForkSafe<State>,
}

#[derive(Default)]
struct State {
    idle: Vec<Idle>,
    neighbour: Option<Neighbour>,
    why_not_local: Option<String>,
    /// Another server may have its slot by now.
    is_in_doubt: bool,
    closed: bool,
}

struct Idle {
    link: Link,
    identity: Identity,
    since: Instant,
}

// Links are dropped outside `ForkSafe::with`, since closing one enters another.
impl Peer {
    pub fn new(directory: &Arc<Directory>, slot: Slot, listed_at: usize) -> Arc<Self> {
        Arc::new(Self { directory: directory.clone(), slot, listed_at, state: ForkSafe::default() })
    }

    pub fn config(&self) -> &Config {
        &self.directory.config
    }

    pub fn endpoint(&self) -> Option<Endpoint> {
        self.directory.members().get(self.listed_at).cloned().flatten()
    }

    /// How another server is to find it.
    pub fn as_home(&self) -> Result<pb::Home> {
        let endpoint = self
            .endpoint()
            .ok_or_else(|| ErrorKind::Unavailable.error(format!("no server has {}", self.slot)))?;
        Ok(pb::Home { slot: self.slot.index, address: endpoint.to_string() })
    }

    pub fn neighbour(&self) -> Option<Neighbour> {
        self.state.with(|state| state.neighbour.clone())
    }

    pub fn set_neighbour(&self, neighbour: Option<Neighbour>) {
        drop(self.state.with(|state| {
            if state.closed { neighbour } else { std::mem::replace(&mut state.neighbour, neighbour) }
        }));
    }

    pub fn why_not_local(&self) -> Option<String> {
        self.state.with(|state| state.why_not_local.clone())
    }

    pub fn set_why_not_local(&self, reason: String) {
        self.state.with(|state| state.why_not_local = Some(reason));
    }

    pub fn close(&self) {
        drop(self.state.with(|state| std::mem::replace(state, State { closed: true, ..State::default() })));
    }

    /// Drops its connections, which would keep a dead server's memory alive, and has the next look it up.
    pub fn doubt(&self) {
        drop(self.state.with(|state| {
            state.is_in_doubt = true;
            (std::mem::take(&mut state.idle), state.neighbour.take())
        }));
    }

    /// For when another server has tried to reach it.
    pub fn doubt_after(&self, error: &Error) {
        if error.kind() == ErrorKind::Unavailable {
            self.doubt();
        }
    }

    pub fn take_doubt(&self) -> bool {
        self.state.with(|state| std::mem::take(&mut state.is_in_doubt))
    }

    pub fn take_idle(&self) -> Result<Option<(Link, Identity)>> {
        let (idle, closed) = self.state.with(|state| (state.idle.pop(), state.closed));
        if closed {
            fail!(InvalidArgument, "the client is closed");
        }
        let Some(Idle { mut link, identity, since }) = idle else { return Ok(None) };
        // After a fork the child has no connection, and the parent shares its lease line with the child.
        let is_rested = since.elapsed() > FRESH;
        if identity.born.has_forked() || (is_rested && !link.is_open()) {
            drop(self.state.with(|state| std::mem::take(&mut state.idle)));
            return Ok(None);
        }
        if is_rested && let Link::Local(link) = &mut link {
            link.note_rest();
        }
        Ok(Some((link, identity)))
    }

    pub fn keep_idle(&self, link: Link, identity: Identity) {
        let idle = Idle { link, identity, since: Instant::now() };
        drop(self.state.with(|state| {
            if state.closed || state.idle.len() == MAX_IDLE_LANES {
                return Some(idle);
            }
            state.idle.push(idle);
            None
        }));
    }
}

impl std::fmt::Display for Peer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.endpoint() {
            _ if self.slot.count == 1 => self.config().address.fmt(f),
            Some(endpoint) => write!(f, "{endpoint} ({})", self.slot),
            None => write!(f, "{} of {}", self.slot, self.config().address),
        }
    }
}
