use std::io;
use std::net::{SocketAddr, TcpListener};
use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use bytesize::ByteSize;
use tensorwell_proto::pb;
use tensorwell_shm::socket;
use tokio::io::Interest;
use tokio::io::unix::AsyncFd;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::access::Credentials;
use crate::call::Functions;
use crate::gate::Gate;
use crate::lobby::{Guest, Lobby};
use crate::memory::Pool;
use crate::metrics::Metrics;
use crate::session::Registry;
use crate::snapshot::{self, DataDir};
use crate::store::Store;
use crate::stream::Streams;
use crate::{grpc, local};

/// How long connections get to deliver their last replies.
const DRAIN: Duration = Duration::from_secs(1);
/// How long busy clients get to hear that the server will come back.
const FAREWELL: Duration = Duration::from_millis(200);
/// How long to stop accepting after it failed, as it does while descriptors have run out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// How to run a server.
#[derive(Clone, Default)]
pub struct Config {
    /// Who gets in.
    pub credentials: Credentials,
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

/// What all connections share.
pub(crate) struct Shared {
    pub pool: Arc<Pool>,
    pub store: Arc<Store>,
    pub streams: Arc<Streams>,
    pub functions: Arc<Functions>,
    pub sessions: Arc<Registry>,
    pub welcome: pb::Welcome,
    pub closing: CancellationToken,
    /// No further connection is accepted.
    pub deaf: CancellationToken,
    pub gate: Arc<Gate>,
    pub credentials: Credentials,
    pub metrics: Metrics,
    pub data_dir: Option<DataDir>,
}

impl Shared {
    pub fn stats(&self) -> pb::StatsReply {
        let ((entries, waiting), usage) = (self.store.counts(), self.pool.usage());
        pb::StatsReply {
            entries: entries as u64,
            used_bytes: usage.used as u64,
            resident_bytes: usage.resident as u64,
            limit_bytes: usage.limit as u64,
            connections: usage.connections as u64,
            waiting: (waiting + usage.waiting + self.streams.waiting()) as u64,
            ..self.metrics.totals()
        }
    }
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
        let explain =
            |what: String| move |cause: io::Error| io::Error::new(cause.kind(), format!("{what}: {cause}"));
        let memory = ByteSize(config.memory_bytes as u64);
        let pool =
            Pool::new(config.memory_bytes).map_err(explain(format!("cannot map a store of {memory}")))?;
        let data_dir = config.data_dir.map(DataDir::lock).transpose()?;
        let socket = local::socket_address(config.socket_dir.as_deref())?;
        let local_listener =
            socket::listen(&socket).map_err(explain(format!("cannot listen on {socket}")))?;
        let closing = CancellationToken::new();
        let shared = Arc::new(Shared {
            streams: Arc::new(Streams::new(pool.clone())),
            store: Arc::new(Store::new(pool.clone())),
            pool,
            functions: Arc::default(),
            sessions: Arc::default(),
            welcome: pb::Welcome {
                resumed: false,
                socket,
                node: tensorwell_shm::host::node_id(),
                persistent: data_dir.is_some(),
            },
            deaf: closing.child_token(),
            closing,
            gate: Arc::default(),
            credentials: config.credentials,
            metrics: Metrics::new(),
            data_dir,
        });
        let mut server =
            Self { address: listener.local_addr()?, shared, threads: Vec::new(), runtimes: Vec::new() };

        let mut workers =
            Workers { handles: Vec::new(), tasks: TaskTracker::new(), lobby: Lobby::new(), next: 0 };
        for _ in 0..config.threads.max(1) {
            workers.handles.push(server.start_thread(workers.tasks.clone())?);
        }
        server.runtimes = workers.handles.clone();
        server.run_on(0, snapshot::load(server.shared.clone()))?;
        let _first = workers.handles[0].enter();
        let (shared, store) = (&server.shared, server.shared.store.clone());
        listener.set_nonblocking(true)?;
        socket2::SockRef::from(&listener).listen(i32::MAX)?;
        let (grpc, for_local) = (grpc::Services::new(shared.clone()), shared.clone());
        let serve_grpc = move |socket: OwnedFd, guest| grpc.clone().serve(socket.into(), guest);
        let serve_local = move |socket, guest| local::serve(for_local.clone(), socket, guest);
        tokio::spawn(workers.clone().accept(socket::watch(listener)?, serve_grpc, shared.deaf.clone()));
        let mut local_workers = workers.clone();
        local_workers.handles.truncate(config.local_threads.max(1));
        tokio::spawn(local_workers.accept(socket::watch(local_listener)?, serve_local, shared.deaf.clone()));
        let idle_store = store.clone();
        tokio::spawn(store.pool.clone().run_janitor(move || idle_store.compact()));
        tokio::spawn(async move { store.run_reaper().await });
        if let Some(interval) = config.snapshot_interval {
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
        self.shared.deaf.cancel();
        self.shared.gate.shut();
        // A thread that has run this has left whatever operation it was in.
        (0..self.runtimes.len()).for_each(|thread| self.run_on(thread, async {}));
        snapshot::save(&self.shared)?;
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
        // The store closes first, so that no block is reused when the connections let go of theirs.
        self.shared.data_dir.iter().for_each(DataDir::close);
        self.shared.functions.close();
        self.shared.streams.close();
        self.shared.store.close();
        self.shared.closing.cancel();
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
        if !self.shared.welcome.socket.starts_with('@') {
            let _ = std::fs::remove_file(&self.shared.welcome.socket);
        }
    }
}

#[derive(Clone)]
struct Workers {
    handles: Vec<Handle>,
    tasks: TaskTracker,
    lobby: Arc<Lobby>,
    next: usize,
}

impl Workers {
    /// Deals connections out to the threads in turn.
    async fn accept<F>(
        mut self,
        listener: AsyncFd<OwnedFd>,
        serve: impl Fn(OwnedFd, Guest) -> F,
        stop: CancellationToken,
    ) where
        F: Future<Output = io::Result<()>> + Send + 'static,
    {
        let lobby = self.lobby.clone();
        let next = || async {
            listener.readable().await?.retain_ready();
            lobby.make_room().await;
            listener.async_io(Interest::READABLE, |listener| socket::accept(listener)).await
        };
        while let Some(accepted) = stop.run_until_cancelled(next()).await {
            match accepted {
                Ok(connection) => {
                    let guest = lobby.enter();
                    let served = serve(connection, guest.clone());
                    let logged = async move {
                        guest
                            .unless_turned_away(served)
                            .await
                            .inspect_err(|cause| tracing::debug!("a connection ended: {cause}"))
                    };
                    self.tasks.spawn_on(logged, &self.handles[self.next]);
                    self.next = (self.next + 1) % self.handles.len();
                }
                Err(cause) => {
                    tracing::warn!("cannot accept a connection: {cause}");
                    tokio::time::sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }
}
