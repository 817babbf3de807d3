use std::io;
use std::os::fd::BorrowedFd;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use tensorwell_tensor::ErrorKind;
use tokio::io::Interest;

use crate::link::Fault;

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
    /// Waits until the socket is readable, or writable if that is wanted too.
    pub async fn ready(self, fd: BorrowedFd<'_>, or_writable: bool, patience: Duration) -> Result<(), Fault> {
        let ready = match self {
            Self::Task => {
                let interest =
                    if or_writable { Interest::READABLE | Interest::WRITABLE } else { Interest::READABLE };
                let waited =
                    tokio::time::timeout(patience, tensorwell_shm::socket::ready(fd, interest)).await;
                waited.ok().transpose()?.is_some()
            }
            Self::Thread(interrupted) => {
                let events = if or_writable { PollFlags::IN | PollFlags::OUT } else { PollFlags::IN };
                block(&mut [PollFd::from_borrowed_fd(fd, events)], patience, interrupted)?
            }
        };
        if ready { Ok(()) } else { Err(Fault::Silent) }
    }

    pub async fn sleep(self, length: Duration) -> Result<(), Fault> {
        match self {
            Self::Task => tokio::time::sleep(length).await,
            Self::Thread(interrupted) => drop(block(&mut [], length, interrupted)?),
        }
        Ok(())
    }
}

/// Whether a descriptor became ready in time.
fn block(
    fds: &mut [PollFd<'_>],
    patience: Duration,
    interrupted: Option<fn() -> bool>,
) -> Result<bool, Fault> {
    let (started, mut left) = (Instant::now(), patience);
    loop {
        let slice = if interrupted.is_some() { left.min(INTERRUPT_CHECK) } else { left };
        match poll(fds, Timespec::try_from(slice).ok().as_ref()) {
            Ok(0) | Err(Errno::INTR) => {}
            Ok(_) => return Ok(true),
            Err(cause) => return Err(io::Error::from(cause).into()),
        }
        if interrupted.is_some_and(|interrupted| interrupted()) {
            return Err(ErrorKind::Interrupted.error("the wait was interrupted").into());
        }
        left = patience.saturating_sub(started.elapsed());
        if left.is_zero() {
            // This process may have been stopped while the answer came.
            return Ok(poll(fds, Some(&Timespec::default())).is_ok_and(|ready| ready > 0));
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

    /// For the server, to which zero would mean that there never was a wait.
    pub fn seconds(self) -> f64 {
        tensorwell_proto::seconds_to_wire(self.left().max(self.0.min(Duration::from_nanos(1))))
    }
}
