//! Finds the server and picks the carrier.

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tensorwell_proto::{PROTOCOL, pb};
use tensorwell_shm::Windows;
use tensorwell_shm::fork::Uninherited;
use tensorwell_tensor::{ErrorKind, Result, fail};

use crate::lane::Shared;
use crate::link::{Fault, GrpcLink, Http2, Link, LocalLink, Patience, Tls, dial};
use crate::waiter::{Countdown, Waiter};
use crate::{CERTIFICATE_FILE, Carrier, Trust};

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
}

pub(crate) struct Connector<'a> {
    pub shared: &'a Shared,
    pub waiter: Waiter,
    pub client_id: [u8; 16],
    /// The session has a request in doubt, and only gRPC can resume it.
    pub resuming: bool,
}

impl Connector<'_> {
    /// Tries until the connect timeout.
    pub async fn connect(&self) -> Result<(Link, pb::Welcome)> {
        let config = &self.shared.config;
        let (countdown, mut pause) = (Countdown::start(config.connect_timeout), FIRST_PAUSE);
        loop {
            let fault = match self
                .attempt(Patience { waiter: self.waiter, length: countdown.left().max(LEAST_ATTEMPT) })
                .await
            {
                Ok(connected) => return Ok(connected),
                Err(fault) => fault,
            };
            let address = &config.address;
            if let Fault::Failed(error) = fault {
                let source = if error.kind() == ErrorKind::Unauthenticated {
                    format!(" with {:?}", config.token)
                } else {
                    String::new()
                };
                return Err(error.kind().error(format!("cannot connect to {address}{source}: {error}")));
            }
            if countdown.left().is_zero() {
                fail!(
                    Unavailable,
                    "cannot reach a Tensorwell server at {address} within {} s: {fault}. Start one with \
                     `tensorwell serve`, or set TENSORWELL_ADDRESS to where it runs",
                    config.connect_timeout.as_secs_f64()
                );
            }
            if let Err(Fault::Failed(interrupted)) = self.waiter.sleep(pause.min(countdown.left())).await {
                return Err(interrupted);
            }
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    async fn attempt(&self, patience: Patience) -> Result<(Link, pb::Welcome), Fault> {
        let config = &self.shared.config;
        if let Some(Neighbour { socket, hello, windows }) = self.shared.neighbour().filter(|_| !self.resuming)
        {
            match LocalLink::open(&socket, &hello, Some(windows), patience).await {
                Ok((link, welcome)) => return Ok((Link::Local(Box::new(link)), welcome)),
                Err(Fault::Broken(_)) => self.shared.set_neighbour(None),
                Err(fault) => return Err(fault),
            }
        }
        let hello =
            pb::Hello { protocol: PROTOCOL, client_id: self.client_id.to_vec().into(), ..Default::default() };
        let (grpc, welcome, token) = self.open_grpc(&hello, patience).await?;
        if !self.resuming && config.transport != Some(Carrier::Grpc) {
            match self.go_local(&welcome, pb::Hello { token, ..hello }, patience).await {
                Ok((link, welcome)) => return Ok((Link::Local(Box::new(link)), welcome)),
                Err(Fault::Broken(cause)) if config.transport.is_some() => {
                    fail!(Unavailable, "the local transport was asked for but is not to be had: {cause}")
                }
                Err(Fault::Broken(cause)) => self.shared.set_why_not_local(cause.to_string()),
                Err(fault) => return Err(fault),
            }
        }
        Ok((Link::Grpc(Box::new(grpc)), welcome))
    }

    async fn open_grpc(
        &self,
        hello: &pb::Hello,
        patience: Patience,
    ) -> Result<(GrpcLink, pb::Welcome, String), Fault> {
        let config = &self.shared.config;
        let (host, port) = config.address.current()?;
        // A port that a container publishes on loopback leads to a server for which the client is remote.
        for is_asked_for in [false, true] {
            let connection = dial_any(&host, port, patience).await?;
            let is_near =
                connection.socket().peer_addr()?.as_socket().is_some_and(|peer| peer.ip().is_loopback());
            // Read only now, since a server's first start writes these files before it answers.
            let token = config.token.read()?;
            let tls = match &config.trust {
                Trust::Pinned if is_near && !is_asked_for => None,
                Trust::Pinned => {
                    Some(Tls::trusting(&config.token.directory().join(CERTIFICATE_FILE), &host)?)
                }
                Trust::Authority(file) => Some(Tls::trusting(file, &host)?),
                Trust::Plaintext if is_asked_for => break,
                Trust::Plaintext => None,
            };
            let connection = Http2::open(connection, tls, patience).await?;
            if let Some((link, welcome)) = GrpcLink::open(connection, &token, hello.clone(), patience).await?
            {
                return Ok((link, welcome, token));
            }
        }
        fail!(Unauthenticated, "it wants TLS; unset TENSORWELL_PLAINTEXT, or start it with --plaintext")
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
        let mounted = self.shared.config.socket_dir.as_ref().filter(|_| !welcome.socket.starts_with('@'));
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
        self.shared.set_neighbour(Some(Neighbour { socket, hello, windows: link.windows.clone() }));
        Ok((link, welcome))
    }
}

/// Connects to the first of a host's addresses that answers.
pub(crate) async fn dial_any(host: &str, port: u16, patience: Patience) -> Result<Uninherited, Fault> {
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
