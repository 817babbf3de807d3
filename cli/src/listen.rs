use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};

use anyhow::{Context, Result, bail};
use clap::Args;
use tensorwell::Endpoint;

/// Where to listen.
#[derive(Args)]
#[group(id = "listening")]
pub struct Arguments {
    /// The address to listen on. Port 0 picks a free port.
    #[arg(long, env = "TENSORWELL_LISTEN", value_name = "HOST:PORT")]
    listen: Option<String>,
    /// Listen on the address of this network interface, such as ib0, in place of the host in --listen.
    #[arg(long, env = "TENSORWELL_INTERFACE", value_name = "NAME")]
    interface: Option<String>,
    /// The port, in place of that in --listen. 0 picks a free port.
    #[arg(long, env = "TENSORWELL_LISTEN_PORT", value_name = "PORT")]
    listen_port: Option<u16>,
    /// The host that clients are told to dial, if not the one listened on.
    #[arg(long, env = "TENSORWELL_ADVERTISE", value_name = "HOST")]
    advertise: Option<String>,
}

impl Arguments {
    /// What else servers that a launcher starts need, to be reached from other nodes on a free port.
    pub fn flags_for_launch(&self) -> Option<&str> {
        self.listen.is_none().then_some("--listen=0.0.0.0:0")
    }

    /// The listener, and an address that clients can dial.
    pub fn bind(&self, default_port: u16) -> Result<(TcpListener, Endpoint)> {
        let mut addresses: Vec<SocketAddr> = match &self.listen {
            Some(listen) => listen
                .trim()
                .to_socket_addrs()
                .with_context(|| format!("--listen {listen:?} must be HOST:PORT"))?
                .collect(),
            None => vec![(Ipv4Addr::LOCALHOST, default_port).into()],
        };
        let interface = self.interface.as_deref().map(|name| interface_address(name.trim())).transpose()?;
        for address in &mut addresses {
            address.set_ip(interface.unwrap_or(address.ip()));
            address.set_port(self.listen_port.unwrap_or(address.port()));
        }
        let wanted = addresses.first().context("the host has no address")?;
        let listener = TcpListener::bind(&addresses[..])
            .with_context(|| format!("cannot listen on {wanted} (--listen picks another address)"))?;
        let bound = listener.local_addr()?;
        let host = match &self.advertise {
            Some(host) => host.trim().trim_matches(['[', ']']).to_owned(),
            None if bound.ip().is_unspecified() => tensorwell_shm::host::host_name(),
            None => bound.ip().to_string(),
        };
        if host.contains(':') && host.parse::<IpAddr>().is_err() {
            bail!("--advertise takes a host without a port, not {host:?}");
        }
        // Read back as a client would, so that what is announced can be dialled.
        let address = Endpoint { host, port: bound.port() }.to_string().parse().context("--advertise")?;
        Ok((listener, address))
    }
}

fn interface_address(name: &str) -> Result<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().context("cannot list the network interfaces")?;
    let addresses = interfaces.iter().filter(|interface| interface.name == name).map(if_addrs::Interface::ip);
    addresses.min_by_key(IpAddr::is_ipv6).with_context(|| {
        let known: std::collections::BTreeSet<_> =
            interfaces.iter().map(|interface| &interface.name).collect();
        format!("no interface named {name:?} has an address; these do: {known:?}")
    })
}
