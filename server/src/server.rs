use std::io;
use std::net::{SocketAddr, TcpListener};
use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tensorwell_shm::{raw, socket};
use tokio::runtime::Handle;
use tokio_util::task::TaskTracker;

use crate::accept::Acceptor;
use crate::access::Credentials;
use crate::cluster::Place;
use crate::shared::{Shared, Space};
use crate::snapshot;
use crate::{grpc, local};

/// How long connections get to deliver their last replies.
const DRAIN: Duration = Duration::from_secs(1);
/// How long busy clients get to hear that the server will come back.
const FAREWELL: Duration = Duration::from_millis(200);
/// How long a value that was taken before the last snapshot gets to reach its taker.
const LAST_DOWNLOAD: Duration = Duration::from_secs(20);

/// How to run a server.
#[derive(Clone, Default)]
pub struct Config {
    /// Who gets in.
    pub credentials: Credentials,
    /// Its place in a cluster.
    pub place: Place,
    /// The memory limit.
    pub memory_bytes: usize,
    /// Where the local socket goes. Without one it is an abstract socket, which leaves no file.
    pub socket_dir: Option<PathBuf>,
    /// How many threads answer requests.
    pub threads: usize,
    /// How many of them take local connections too.
    pub local_threads: usize,
    /// Where the store is saved, and loaded from.
    pub data_dir: Option<PathBuf>,
    /// How long after one snapshot to begin the next.
    pub snapshot_interval: Option<Duration>,
}

/// A running server. Dropping it shuts it down without a snapshot.
pub struct Server {
    address: SocketAddr,
    shared: Arc<Shared>,
    threads: Vec<JoinHandle<()>>,
    runtimes: Vec<Handle>,
}

impl Server {
    /// Serves on threads of its own. Clients can connect as soon as this returns.
    pub fn start(listener: TcpListener, config: Config) -> io::Result<Self> {
        let Config { threads, local_threads, snapshot_interval, .. } = config;
        let socket = local::socket_address(config.socket_dir.as_deref())?;
        let shared = Arc::new(Shared::new(config, socket.clone())?);
        let local_listener = socket::listen(&socket)
            .map_err(|cause| io::Error::other(format!("cannot listen on {socket}: {cause}")))?;
        let mut server =
            Self { address: listener.local_addr()?, shared, threads: Vec::new(), runtimes: Vec::new() };

        let mut acceptor = Acceptor::new();
        for _ in 0..threads.max(1) {
            acceptor.handles.push(server.start_thread(acceptor.tasks.clone())?);
        }
        server.runtimes = acceptor.handles.clone();
        server.run_on(0, snapshot::load(server.shared.clone()))?;
        let _first = acceptor.handles[0].enter();
        let shared = &server.shared;
        listener.set_nonblocking(true)?;
        socket2::SockRef::from(&listener).listen(i32::MAX)?;
        let (grpc, for_local) = (grpc::Services::new(shared.clone()), shared.clone());
        let serve_grpc = move |socket: OwnedFd, guest| grpc.clone().serve(socket.into(), guest);
        let serve_local = move |socket, guest| local::serve(for_local.clone(), socket, guest);
        tokio::spawn(acceptor.clone().accept(raw::watch(listener)?, serve_grpc, shared.deaf.clone()));
        let mut local_acceptor = acceptor.clone();
        local_acceptor.handles.truncate(local_threads.max(1));
        tokio::spawn(local_acceptor.accept(raw::watch(local_listener)?, serve_local, shared.deaf.clone()));
        let for_janitor = shared.clone();
        tokio::spawn(shared.pool.clone().run_janitor(move || for_janitor.compact()));
        tokio::spawn(shared.cluster.clone().run_sweeper());
        for Space { store, .. } in shared.spaces.clone() {
            tokio::spawn(async move { store.run_reaper().await });
        }
        if let Some(interval) = snapshot_interval {
            tokio::spawn(snapshot::save_regularly(shared.clone(), interval));
        }
        Ok(server)
    }

    /// Shuts it down, after a snapshot of all that it has acknowledged if it has a data directory.
    pub fn stop(self) -> io::Result<()> {
        if self.shared.data_dir.is_none() {
            return Ok(());
        }
        let shut = std::time::Instant::now();
        // First, or a client that finds the local socket closed would take the server for one that has none.
        self.shared.gate.shut();
        self.shared.deaf.cancel();
        // A thread that has run this has left whatever operation it was in.
        (0..self.runtimes.len()).for_each(|thread| self.run_on(thread, async {}));
        self.run_on(0, self.shared.cluster.clone().hand_over_steps());
        snapshot::save(&self.shared)?;
        let downloads = self.shared.downloads.clone();
        downloads.close();
        let _ = self.run_on(0, async move { tokio::time::timeout(LAST_DOWNLOAD, downloads.wait()).await });
        std::thread::sleep(FAREWELL.saturating_sub(shut.elapsed()));
        Ok(())
    }

    fn run_on<T: Send + 'static>(&self, thread: usize, work: impl Future<Output = T> + Send + 'static) -> T {
        let (sender, result) = std::sync::mpsc::channel();
        self.runtimes[thread].spawn(async move { sender.send(work.await) });
        result.recv().expect("the thread runs")
    }

    /// The address that gRPC listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Each thread has a runtime to itself, since handing a request between threads costs more than
    /// answering it.
    fn start_thread(&mut self, tasks: TaskTracker) -> io::Result<Handle> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (handle, closing) = (runtime.handle().clone(), self.shared.closing.clone());
        let run = move || {
            tensorwell_shm::hurry_when_crowded();
            runtime.block_on(async {
                closing.cancelled().await;
                tasks.close();
                let _ = tokio::time::timeout(DRAIN, tasks.wait()).await;
            })
        };
        self.threads.push(std::thread::Builder::new().name("tensorwell".into()).spawn(run)?);
        Ok(handle)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.close();
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
        if !self.shared.welcome.socket.starts_with('@') {
            let _ = std::fs::remove_file(&self.shared.welcome.socket);
        }
    }
}
