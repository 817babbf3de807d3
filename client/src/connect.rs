//! Finds the server and picks the carrier.

use std::fmt::Display;
use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tensorwell_proto::{PROTOCOL, pb};
use tensorwell_shm::Windows;
use tensorwell_shm::fork::Uninherited;
use tensorwell_tensor::{ErrorKind, Result, fail};

use crate::cluster::Peer;
use crate::link::{Fault, GrpcLink, Http2, Link, LocalLink, Patience, Tls, dial};
use crate::waiter::{Countdown, Waiter};
use crate::{CERTIFICATE_FILE, Carrier, Config, Endpoint, Scope, Trust};

const FIRST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);
/// Even a timeout of zero allows one attempt this long.
const LEAST_ATTEMPT: Duration = Duration::from_millis(500);
/// One address of a host that drops packets must leave time for its others.
const LONGEST_DIAL: Duration = Duration::from_secs(5);

/// A server on this node, which further links reach without going by gRPC first.
#[derive(Clone)]
pub(crate) struct Neighbour {
    socket: String,
    hello: pb::Hello,
    windows: Arc<Windows>,
    user: u32,
}

/// Tries until the connect timeout. `attempt` is told whether one has failed before.
pub(crate) async fn keep_trying<T, F: Future<Output = Result<T, Fault>>>(
    config: &Config,
    waiter: Waiter,
    address: &(impl Display + Sync),
    attempt: impl Fn(Patience, bool) -> F,
) -> Result<T> {
    let (countdown, mut pause) = (Countdown::start(config.connect_timeout), FIRST_PAUSE);
    loop {
        let fault = match attempt(
            Patience { waiter, length: countdown.left().max(LEAST_ATTEMPT) },
            pause > FIRST_PAUSE,
        )
        .await
        {
            Ok(connected) => return Ok(connected),
            Err(Fault::Failed(error)) => {
                let source = if error.kind() == ErrorKind::Unauthenticated {
                    format!(" with {:?}", config.token)
                } else {
                    String::new()
                };
                return Err(error.kind().error(format!("cannot connect to {address}{source}: {error}")));
            }
            Err(fault) => fault,
        };
        if countdown.left().is_zero() {
            fail!(
                Unavailable,
                "cannot reach a Tensorwell server at {address} within {} s: {fault}. Start one with \
                 `tensorwell serve`, or set TENSORWELL_ADDRESS to where it runs",
                config.connect_timeout.as_secs_f64()
            );
        }
        waiter.sleep(pause.min(countdown.left())).await?;
        pause = LONGEST_PAUSE.min(pause * 2);
    }
}

/// To a server that is thought to be alone.
pub(crate) fn hello(client_id: [u8; 16]) -> pb::Hello {
    pb::Hello { protocol: PROTOCOL, client_id: client_id.to_vec().into(), ..Default::default() }
}

pub(crate) struct Connector<'a> {
    pub peer: &'a Peer,
    pub waiter: Waiter,
    pub client_id: [u8; 16],
    /// The session has a request in doubt, and only gRPC can resume it.
    pub resuming: bool,
}

impl Connector<'_> {
    pub async fn connect(&self) -> Result<(Link, pb::Welcome)> {
        keep_trying(self.peer.config(), self.waiter, self.peer, |patience, is_retry| {
            self.attempt(patience, is_retry)
        })
        .await
    }

    async fn attempt(&self, patience: Patience, is_retry: bool) -> Result<(Link, pb::Welcome), Fault> {
        let (peer, config) = (self.peer, self.peer.config());
        if let Some(Neighbour { socket, hello, windows, user }) = peer.neighbour().filter(|_| !self.resuming)
        {
            match LocalLink::open(&socket, &hello, Some((windows, user)), patience).await {
                Ok((link, welcome)) => return Ok((Link::Local(Box::new(link)), welcome)),
                Err(Fault::Broken(_)) => peer.set_neighbour(None),
                Err(fault) => return Err(fault),
            }
        }
        peer.directory.refresh(peer.take_doubt() || is_retry, patience).await?;
        let endpoint = peer.endpoint().ok_or_else(|| io::Error::other("no server has that slot"))?;
        let (slot, slots, node_scope) = (peer.slot.index, peer.slot.count, config.scope == Scope::Node);
        let hello = pb::Hello { slot, slots, node_scope, resumes: self.resuming, ..hello(self.client_id) };
        let (mut grpc, welcome, token) = open_grpc(config, &endpoint, &hello, patience).await?;
        peer.directory.check(&welcome)?;
        if !welcome.members.is_empty() {
            peer.directory.learn_from(&welcome);
            fail!(Mismatch, "it is no longer alone, but one of {} servers", welcome.members.len());
        }
        if !self.resuming && config.transport != Some(Carrier::Grpc) {
            match self.go_local(&welcome, pb::Hello { token, ..hello }, patience).await {
                Ok((link, welcome)) => return Ok((Link::Local(Box::new(link)), welcome)),
                Err(Fault::Broken(_)) if welcome.persistent && !grpc.is_answered(patience).await => {
                    return Err(Fault::farewell());
                }
                Err(Fault::Broken(cause)) if config.transport.is_some() => {
                    fail!(Unavailable, "the local transport was asked for but is not to be had: {cause}")
                }
                Err(Fault::Broken(cause)) => self.peer.set_why_not_local(cause.to_string()),
                Err(fault) => return Err(fault),
            }
        }
        Ok((Link::Grpc(Box::new(grpc)), welcome))
    }

    async fn go_local(
        &self,
        welcome: &pb::Welcome,
        hello: pb::Hello,
        patience: Patience,
    ) -> Result<(LocalLink, pb::Welcome), Fault> {
        if welcome.socket.is_empty() {
            return Err(io::Error::other("the token is read-only").into());
        }
        // On another node anyone could be listening under that name, and would be sent the token.
        if welcome.node != tensorwell_shm::host::node_id() {
            return Err(io::Error::other("the server is on another node").into());
        }
        let mounted = self.peer.config().socket_dir.as_ref().filter(|_| !welcome.socket.starts_with('@'));
        let socket = match (mounted, Path::new(&welcome.socket).file_name()) {
            (Some(directory), Some(file)) => directory.join(file).to_string_lossy().into_owned(),
            _ => welcome.socket.clone(),
        };
        let (link, welcome) =
            LocalLink::open(&socket, &hello, None, patience).await.map_err(|fault| match fault {
                Fault::Broken(cause) => io::Error::other(format!(
                    "{socket}: {cause}; across containers, give the server a --socket-dir and mount that here"
                ))
                .into(),
                fault => fault,
            })?;
        self.peer.set_neighbour(Some(Neighbour {
            socket,
            hello,
            windows: link.windows.clone(),
            user: link.user,
        }));
        Ok((link, welcome))
    }
}

/// Also gives the token that was sent.
pub(crate) async fn open_grpc(
    config: &Config,
    endpoint: &Endpoint,
    hello: &pb::Hello,
    patience: Patience,
) -> Result<(GrpcLink, pb::Welcome, String), Fault> {
    // A port that a container publishes on loopback leads to a server for which the client is remote.
    for is_asked_for in [false, true] {
        let connection = dial_any(endpoint, patience).await?;
        let is_near =
            connection.socket().peer_addr()?.as_socket().is_some_and(|peer| peer.ip().is_loopback());
        // Read only now, since a server's first start writes these files before it answers.
        let token = config.token.read()?;
        let tls = match &config.trust {
            Trust::Pinned if is_near && !is_asked_for => None,
            Trust::Pinned => {
                Some(Tls::trusting(&config.token.directory().join(CERTIFICATE_FILE), &endpoint.host)?)
            }
            Trust::Authority(file) => Some(Tls::trusting(file, &endpoint.host)?),
            Trust::Plaintext if is_asked_for => break,
            Trust::Plaintext => None,
        };
        let connection = Http2::open(connection, tls, patience).await?;
        if let Some((link, welcome)) = GrpcLink::open(connection, &token, hello.clone(), patience).await? {
            return Ok((link, welcome, token));
        }
    }
    fail!(Unauthenticated, "it wants TLS; unset TENSORWELL_PLAINTEXT, or start it with --plaintext")
}

/// Connects to the first of a host's addresses that answers.
pub(crate) async fn dial_any(endpoint: &Endpoint, patience: Patience) -> Result<Uninherited, Fault> {
    let (host, port) = (endpoint.host.as_str(), endpoint.port);
    let addresses: Vec<SocketAddr> = match patience.waiter {
        Waiter::Task => tokio::net::lookup_host((host, port)).await?.collect(),
        Waiter::Thread(_) => (host, port).to_socket_addrs()?.collect(),
    };
    let mut dialled = Err(io::Error::other("the host has no address").into());
    for address in addresses {
        dialled = dial(address, Patience { length: patience.length.min(LONGEST_DIAL), ..patience }).await;
        if matches!(dialled, Ok(_) | Err(Fault::Failed(_))) {
            break;
        }
    }
    dialled
}
