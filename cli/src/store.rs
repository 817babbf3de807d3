use std::ffi::OsString;
use std::net::TcpListener;
use std::time::Duration;

use anyhow::{Result, ensure};
use bytesize::ByteSize;
use clap::Args;
use tensorwell::{Endpoint, Token};
use tensorwell_server::{Config, Place, Server};
use tensorwell_shm::host::with_home;

use crate::{credentials, duration, listen, memory};

/// What `serve` and `run` have in common.
#[derive(Args)]
#[group(id = "store")]
pub struct Arguments {
    #[command(flatten)]
    pub listen: listen::Arguments,
    #[command(flatten)]
    pub credentials: credentials::Arguments,
    /// The most memory to use: a size such as 8GiB, or a share of what the machine or cgroup has.
    #[arg(long, env = "TENSORWELL_MEMORY", default_value = "30%", value_parser = memory::parse)]
    memory: usize,
    /// Put the local socket in this directory, for clients in other containers.
    #[arg(long, env = "TENSORWELL_SOCKET_DIR", value_name = "DIR")]
    socket_dir: Option<OsString>,
    /// How many threads answer requests [default: half the cores, from 2 to 8].
    #[arg(long, env = "TENSORWELL_THREADS", value_name = "N")]
    threads: Option<std::num::NonZeroUsize>,
    /// Save the store here when the server stops or is asked to, and load it at the start.
    #[arg(long, env = "TENSORWELL_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<OsString>,
    /// Also save it this long after each snapshot, such as 10m.
    #[arg(long, env = "TENSORWELL_SNAPSHOT_INTERVAL", value_name = "TIME", value_parser = duration::parse)]
    snapshot_interval: Option<Duration>,
}

impl Arguments {
    /// A server that is ready.
    pub fn start(
        &self,
        listener: TcpListener,
        address: &Endpoint,
        token: &Token,
        mut place: Place,
    ) -> Result<Server> {
        let slot = if place.slot.count > 1 { format!(" as {}", place.slot) } else { String::new() };
        place.peers = (place.slot.count > 1)
            .then(|| self.credentials.as_client(&address.to_string(), token))
            .transpose()?;
        let config = Config { place, ..self.config(&listener, token)? };
        let (memory, tls) =
            (ByteSize(self.memory as u64), config.credentials.certificate.as_ref().map_or("", |_| ", TLS"));
        tensorwell_shm::host::keep_heap_warm();
        let server = Server::start(listener, config)?;
        tracing::info!("serving at {address}{slot} with up to {memory}{tls} and {token:?}");
        Ok(server)
    }

    fn config(&self, listener: &TcpListener, token: &Token) -> Result<Config> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let directory = |given: &Option<OsString>| {
            given.as_ref().filter(|path| !path.is_empty()).map(|path| with_home(path.as_ref()))
        };
        let (data_dir, snapshot_interval) =
            (directory(&self.data_dir), self.snapshot_interval.filter(|time| !time.is_zero()));
        ensure!(data_dir.is_some() || snapshot_interval.is_none(), "--snapshot-interval needs --data-dir");
        Ok(Config {
            credentials: self.credentials.load(token, !listener.local_addr()?.ip().is_loopback())?,
            memory_bytes: self.memory,
            socket_dir: directory(&self.socket_dir),
            // Over gRPC the server copies, so a writer and a reader each need a thread. Local clients need their cores.
            threads: self.threads.map_or((cores / 2).clamp(2, 8), usize::from),
            local_threads: self.threads.map_or(cores / 2, usize::from),
            data_dir,
            snapshot_interval,
            place: Place::default(),
        })
    }
}
