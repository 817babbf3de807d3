use std::io;
use std::os::fd::OwnedFd;
use std::sync::Arc;
use std::time::Duration;

use tensorwell_shm::socket;
use tokio::io::Interest;
use tokio::io::unix::AsyncFd;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::lobby::{Guest, Lobby};

/// How long to stop accepting after it failed, as it does while descriptors have run out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct Acceptor {
    pub handles: Vec<Handle>,
    pub tasks: TaskTracker,
    lobby: Arc<Lobby>,
    next: usize,
}

impl Acceptor {
    pub fn new() -> Self {
        Self { handles: Vec::new(), tasks: TaskTracker::new(), lobby: Lobby::new(), next: 0 }
    }

    /// Deals connections out to the threads in turn.
    pub async fn accept<F>(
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
