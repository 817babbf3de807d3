//! Finds the server and picks the carrier.

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tensorwell_proto::{PROTOCOL, pb};
use tensorwell_shm::Windows;
use tensorwell_tensor::{ErrorKind, Result, fail};

use crate::Carrier;
use crate::lane::Shared;
use crate::link::{Fault, GrpcLink, Link, LocalLink, Patience, dial};
use crate::waiter::{Countdown, Waiter};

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
    /// Tries until the connect timeout. Also says whether the server knew the client id.
    pub async fn connect(&self) -> Result<(Link, bool)> {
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

    async fn attempt(&self, patience: Patience) -> Result<(Link, bool), Fault> {
        let config = &self.shared.config;
        if let Some(Neighbour { socket, hello, windows }) = self.shared.neighbour().filter(|_| !self.resuming)
        {
            match LocalLink::open(&socket, &hello, Some(windows), patience).await {
                Ok(link) => return Ok((Link::Local(Box::new(link)), false)),
                Err(Fault::Broken(_)) => self.shared.set_neighbour(None),
                Err(fault) => return Err(fault),
            }
        }
        let connection = self.dial_any(patience).await?;
        // Read only now, since a server's first start writes the token before it listens.
        let token = config.token.read()?;
        let hello =
            pb::Hello { protocol: PROTOCOL, client_id: self.client_id.to_vec().into(), token: String::new() };
        let (grpc, welcome) = GrpcLink::open(connection, &token, hello.clone(), patience).await?;
        if !self.resuming && config.transport != Some(Carrier::Grpc) {
            match self.go_local(&welcome, pb::Hello { token, ..hello }, patience).await {
                Ok(link) => return Ok((Link::Local(Box::new(link)), false)),
                Err(Fault::Broken(cause)) if config.transport.is_some() => {
                    fail!(Unavailable, "the local transport was asked for but is not to be had: {cause}")
                }
                Err(Fault::Broken(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        Ok((Link::Grpc(Box::new(grpc)), welcome.resumed))
    }

    async fn dial_any(&self, patience: Patience) -> Result<tensorwell_shm::fork::Uninherited, Fault> {
        let host_and_port = self.shared.config.address.current()?;
        let addresses: Vec<SocketAddr> = match self.waiter {
            Waiter::Task => tokio::net::lookup_host(host_and_port).await?.collect(),
            Waiter::Thread(_) => host_and_port.to_socket_addrs()?.collect(),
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

    async fn go_local(
        &self,
        welcome: &pb::Welcome,
        hello: pb::Hello,
        patience: Patience,
    ) -> Result<LocalLink, Fault> {
        // On another node anyone could be listening under that name, and would be sent the token.
        if welcome.node != tensorwell_shm::host::node_id() {
            return Err(io::Error::other("the server is on another node").into());
        }
        let mounted = self.shared.config.socket_dir.as_ref().filter(|_| !welcome.socket.starts_with('@'));
        let socket = match (mounted, Path::new(&welcome.socket).file_name()) {
            (Some(directory), Some(file)) => directory.join(file).to_string_lossy().into_owned(),
            _ => welcome.socket.clone(),
        };
        let link = LocalLink::open(&socket, &hello, None, patience).await.map_err(|fault| match fault {
            Fault::Broken(cause) => io::Error::other(format!("{socket}: {cause}")).into(),
            fault => fault,
        })?;
        self.shared.set_neighbour(Some(Neighbour { socket, hello, windows: link.windows.clone() }));
        Ok(link)
    }
}
