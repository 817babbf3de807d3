use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::task::Poll;

use tokio_util::sync::CancellationToken;

/// Stops all operations before the last snapshot, so that none is acknowledged and then lost.
#[derive(Default)]
pub struct Gate {
    is_shut: AtomicBool,
    shut: CancellationToken,
}

impl Gate {
    /// An operation that a thread is running at this moment may still end.
    pub fn shut(&self) {
        self.is_shut.store(true, SeqCst);
        self.shut.cancel();
    }

    pub fn is_shut(&self) -> bool {
        self.is_shut.load(SeqCst)
    }

    /// None if the gate shut first. Then it has changed nothing, since no operation waits after a change, but
    /// for the delete of a prefix, which may safely be repeated.
    pub async fn pass<T>(&self, mut operation: Pin<&mut impl Future<Output = T>>) -> Option<T> {
        let mut shut = pin!(self.shut.cancelled());
        poll_fn(|context| {
            if self.is_shut() {
                return Poll::Ready(None);
            }
            match operation.as_mut().poll(context) {
                Poll::Ready(done) => Poll::Ready(Some(done)),
                Poll::Pending => shut.as_mut().poll(context).map(|()| None),
            }
        })
        .await
    }
}
