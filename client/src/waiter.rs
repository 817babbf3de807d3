use std::cell::RefCell;
use std::future::poll_fn;
use std::mem::ManuallyDrop;
use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::pin::{Pin, pin};
use std::task::Poll;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use tensorwell_shm::raw::poll_any;
use tensorwell_tensor::{ErrorKind, Result};
use tokio::io::Interest;

use crate::link::Fault;

/// How many servers one call moves payload with at a time.
const MAX_TOGETHER: usize = 32;

/// A descriptor, and whether it is also enough that it be writable.
type Socket = (RawFd, bool);

thread_local! {
    /// While a blocking call polls several futures: the sockets that they wait for, and for how long.
    /// A destructor would put it out of reach of the host's exit handlers, which run later.
    static ROUND: RefCell<Option<(ManuallyDrop<Vec<Socket>>, Duration)>> = const { RefCell::new(None) };
}

/// A signal may go to another thread, so a host that wants to be asked is asked at least this often.
const INTERRUPT_CHECK: Duration = Duration::from_millis(100);

/// How a call waits. This is the only difference between the async client and the blocking one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Waiter {
    /// By yielding to tokio.
    Task,
    /// In `poll(2)`, so that the call's future is ready when first polled. It ends early if the
    /// function says that the host was interrupted.
    Thread(Option<fn() -> bool>),
}

impl Waiter {
    /// Whether a future that waits with it now is ready when first polled.
    pub fn blocks(self) -> bool {
        matches!(self, Self::Thread(_)) && is_alone()
    }

    /// Waits until the socket is readable, or writable if that is wanted too.
    pub async fn ready(self, fd: BorrowedFd<'_>, or_writable: bool, patience: Duration) -> Result<(), Fault> {
        let ready = match self {
            Self::Task => {
                let interest =
                    if or_writable { Interest::READABLE | Interest::WRITABLE } else { Interest::READABLE };
                let waited =
                    Box::pin(tokio::time::timeout(patience, tensorwell_shm::raw::ready(fd, interest))).await;
                waited.ok().transpose()?.is_some()
            }
            Self::Thread(interrupted) => {
                wait(&[(fd.as_raw_fd(), or_writable)], patience, interrupted).await?
            }
        };
        if ready { Ok(()) } else { Err(Fault::Silent) }
    }

    pub async fn sleep(self, length: Duration) -> Result<()> {
        match self {
            Self::Task => tokio::time::sleep(length).await,
            Self::Thread(interrupted) => drop(wait(&[], length, interrupted).await?),
        }
        Ok(())
    }

    /// Runs futures together, and gives their results in order.
    pub async fn all<F: Future>(self, futures: impl IntoIterator<Item = F>) -> Result<Vec<F::Output>> {
        let (mut waiting, mut running) =
            (futures.into_iter().collect::<Vec<_>>().into_iter().enumerate(), Vec::new());
        let mut results: Vec<_> = (0..waiting.len()).map(|_| None).collect();
        let work = poll_fn(|context| {
            loop {
                running.extend(
                    waiting
                        .by_ref()
                        .take(MAX_TOGETHER - running.len())
                        .map(|(place, next)| (place, Box::pin(next))),
                );
                running.retain_mut(|(place, future)| {
                    future.as_mut().poll(context).map(|done| results[*place] = Some(done)).is_pending()
                });
                match (waiting.len(), running.len()) {
                    (0, 0) => return Poll::Ready(()),
                    (0, _) | (_, MAX_TOGETHER) => return Poll::Pending,
                    _ => {}
                }
            }
        });
        self.drive(work).await?;
        Ok(results.into_iter().flatten().collect())
    }

    /// Runs futures together until one ends, and takes that one out.
    pub async fn first<F: Future + Unpin>(self, futures: &mut Vec<F>) -> Result<F::Output> {
        let work = poll_fn(|context| {
            for place in 0..futures.len() {
                if let Poll::Ready(done) = Pin::new(&mut futures[place]).poll(context) {
                    futures.remove(place);
                    return Poll::Ready(done);
                }
            }
            Poll::Pending
        });
        self.drive(work).await
    }

    /// Runs a future that waits for several things at once.
    pub async fn drive<T>(self, work: impl Future<Output = T>) -> Result<T> {
        let (Self::Thread(interrupted), true) = (self, is_alone()) else { return Ok(work.await) };
        let mut work = pin!(work);
        loop {
            ROUND.set(Some((ManuallyDrop::default(), Duration::MAX)));
            // Also ends the round if the future panics, since the host goes on.
            let round = scopeguard::guard((), |()| drop(end_round()));
            if let Some(done) = work.as_mut().now_or_never() {
                return Ok(done);
            }
            let (sockets, patience) = end_round().expect("the round is this call's");
            drop(round);
            block(&sockets, patience, interrupted)?;
        }
    }
}

fn end_round() -> Option<(Vec<Socket>, Duration)> {
    ROUND.take().map(|(sockets, patience)| (ManuallyDrop::into_inner(sockets), patience))
}

/// Whether nothing else is waiting for this thread, so that it may spin or block.
pub(crate) fn is_alone() -> bool {
    ROUND.with_borrow(Option::is_none)
}

/// Whether a socket became ready in time.
async fn wait(sockets: &[Socket], patience: Duration, interrupted: Option<fn() -> bool>) -> Result<bool> {
    if is_alone() {
        return block(sockets, patience, interrupted);
    }
    let countdown = Countdown::start(patience);
    poll_fn(|_| {
        let (left, is_ready) = (countdown.left(), block(sockets, Duration::ZERO, None)?);
        if is_ready || left.is_zero() {
            return Poll::Ready(Ok(is_ready));
        }
        ROUND.with_borrow_mut(|round| {
            let (all, least) = round.as_mut().expect("a future that began in a round goes on in one");
            all.extend(sockets);
            *least = left.min(*least);
        });
        Poll::Pending
    })
    .await
}

fn block(sockets: &[Socket], patience: Duration, interrupted: Option<fn() -> bool>) -> Result<bool> {
    let countdown = Countdown::start(patience);
    loop {
        // The last look takes no time. This process may have been stopped while the answer came.
        let left = countdown.left();
        let slice = if interrupted.is_some() { left.min(INTERRUPT_CHECK) } else { left };
        let is_ready = poll_any(sockets, slice)
            .map_err(|cause| ErrorKind::Internal.error(format!("cannot wait: {cause}")))?;
        if is_ready || left.is_zero() {
            return Ok(is_ready);
        }
        if interrupted.is_some_and(|interrupted| interrupted()) {
            return Err(ErrorKind::Interrupted.error("the wait was interrupted"));
        }
    }
}

/// What remains of a wait over several attempts.
#[derive(Clone, Copy)]
pub(crate) struct Countdown(Duration, Option<Instant>);

impl Countdown {
    pub fn start(length: Duration) -> Self {
        Self(length, (!length.is_zero() && length != Duration::MAX).then(Instant::now))
    }

    pub fn left(self) -> Duration {
        self.1.map_or(self.0, |started| self.0.saturating_sub(started.elapsed()))
    }

    /// Zero only if there never was a wait, which is another error than one that ran out.
    pub fn some_left(self) -> Duration {
        self.left().max(self.0.min(Duration::from_nanos(1)))
    }

    pub fn seconds(self) -> f64 {
        tensorwell_proto::seconds_to_wire(self.some_left())
    }
}
