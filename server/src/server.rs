use std::io;
use std::net::{SocketAddr, TcpListener};
use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use bytesize::ByteSize;
use subtle::ConstantTimeEq;
use tensorwell_proto::pb;
use tensorwell_shm::socket;
use tokio::io::Interest;
use tokio::io::unix::AsyncFd;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::call::Functions;
use crate::memory::Pool;
use crate::session::Registry;
use crate::store::Store;
use crate::stream::Streams;
use crate::{grpc, local};

/// How long connections get to deliver their last replies.
const DRAIN: Duration = Duration::from_secs(1);
/// How long to stop accepting after it failed, as it does while descriptors have run out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// How to run a server.
#[derive(Clone)]
pub struct Config {
    /// What clients must present.
    pub token: String,
    /// The memory limit.
    pub memory_bytes: usize,
    /// Where the local socket goes. Without one it is an abstract socket, which leaves no file.
    pub socket_dir: Option<PathBuf>,
    /// How many threads answer requests.
    pub threads: usize,
    /// How many of them take local connections too.
    pub local_threads: usize,
}

/// What all connections share.
pub(crate) struct Shared {
    pub store: Arc<Store>,
    pub streams: Arc<Streams>,
    pub functions: Arc<Functions>,
    pub sessions: Arc<Registry>,
    pub welcome: pb::Welcome,
    pub closing: CancellationToken,
    token: String,
}

impl Shared {
    pub fn check_token(&self, token: &[u8]) -> tensorwell_tensor::Result<()> {
        if !bool::from(token.ct_eq(self.token.as_bytes())) {
            tensorwell_tensor::fail!(Unauthenticated, "the token is missing or wrong");
        }
        Ok(())
    }
}

/// A running server. Dropping it shuts it down.
pub struct Server {
    address: SocketAddr,
    shared: Arc<Shared>,
    threads: Vec<JoinHandle<()>>,
}

impl Server {
    /// Serves on threads of its own. Clients can connect as soon as this returns.
    pub fn start(listener: TcpListener, config: Config) -> io::Result<Self> {
        let explain =
            |what: String| move |cause: io::Error| io::Error::new(cause.kind(), format!("{what}: {cause}"));
        let memory = ByteSize(config.memory_bytes as u64);
        let pool =
            Pool::new(config.memory_bytes).map_err(explain(format!("cannot map a store of {memory}")))?;
        let socket = local::socket_address(config.socket_dir.as_deref())?;
        let local_listener =
            socket::listen(&socket).map_err(explain(format!("cannot listen on {socket}")))?;
        let shared = Arc::new(Shared {
            streams: Arc::new(Streams::new(pool.clone())),
            store: Arc::new(Store::new(pool)),
            functions: Arc::default(),
            sessions: Arc::default(),
            welcome: pb::Welcome { resumed: false, socket, node: tensorwell_shm::host::node_id() },
            closing: CancellationToken::new(),
            token: config.token,
        });
        let mut server = Self { address: listener.local_addr()?, shared, threads: Vec::new() };

        let mut workers = Workers { handles: Vec::new(), tasks: TaskTracker::new(), next: 0 };
        for _ in 0..config.threads.max(1) {
            workers.handles.push(server.start_thread(workers.tasks.clone())?);
        }
        let _first = workers.handles[0].enter();
        let (shared, store) = (&server.shared, server.shared.store.clone());
        listener.set_nonblocking(true)?;
        socket2::SockRef::from(&listener).listen(i32::MAX)?;
        let (grpc, for_local) = (grpc::Services::new(shared.clone()), shared.clone());
        let serve_grpc = move |socket: OwnedFd| grpc.clone().serve(socket.into());
        let serve_local = move |socket| local::serve(for_local.clone(), socket);
        tokio::spawn(workers.clone().accept(socket::watch(listener)?, serve_grpc, shared.closing.clone()));
        let mut local_workers = workers.clone();
        local_workers.handles.truncate(config.local_threads.max(1));
        tokio::spawn(local_workers.accept(
            socket::watch(local_listener)?,
            serve_local,
            shared.closing.clone(),
        ));
        let idle_store = store.clone();
        tokio::spawn(store.pool.clone().run_janitor(move || idle_store.compact()));
        tokio::spawn(async move { store.run_reaper().await });
        Ok(server)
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
    next: usize,
}

impl Workers {
    /// Deals connections out to the threads in turn.
    async fn accept<F>(
        mut self,
        listener: AsyncFd<OwnedFd>,
        serve: impl Fn(OwnedFd) -> F,
        closing: CancellationToken,
    ) where
        F: Future<Output = io::Result<()>> + Send + 'static,
    {
        let next = || listener.async_io(Interest::READABLE, |listener| socket::accept(listener));
        while let Some(accepted) = closing.run_until_cancelled(next()).await {
            match accepted {
                Ok(connection) => {
                    let served = serve(connection);
                    let logged = async {
                        served.await.inspect_err(|cause| tracing::debug!("a connection ended: {cause}"))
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
