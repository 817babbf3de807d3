use std::fmt;
use std::time::Duration;

use tensorwell_proto::seconds_from_wire;
use tensorwell_tensor::{ErrorKind, Result};
use tokio::time::{Instant, timeout_at};

/// How long one request may wait in all.
#[derive(Clone, Copy)]
pub enum Wait {
    No,
    Until(Instant, Duration),
    Forever,
}

impl Wait {
    pub fn from_seconds(seconds: f64) -> Result<Self> {
        Ok(match seconds_from_wire(seconds)? {
            Duration::ZERO => Self::No,
            // The timer adds to a deadline, so one near the end of time would overflow there.
            length if length.as_secs() > u32::MAX.into() => Self::Forever,
            length => Self::Until(Instant::now() + length, length),
        })
    }

    pub fn is_no(self) -> bool {
        matches!(self, Self::No)
    }

    /// The error for something that did not come.
    pub fn missed(self) -> ErrorKind {
        if self.is_no() { ErrorKind::NotFound } else { ErrorKind::Timeout }
    }

    pub fn is_over(self) -> bool {
        match self {
            Self::Until(deadline, _) => deadline <= Instant::now(),
            _ => self.is_no(),
        }
    }

    /// Whether the event came in time.
    pub async fn on(self, event: impl Future<Output = ()>) -> bool {
        match self {
            Self::No => false,
            Self::Until(deadline, _) => {
                Instant::now() < deadline && Box::pin(timeout_at(deadline, event)).await.is_ok()
            }
            Self::Forever => {
                event.await;
                true
            }
        }
    }
}

/// The end of a message about a wait that ran out.
impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Until(_, length) => write!(f, " after waiting {:.3} s", length.as_secs_f64()),
            Self::No | Self::Forever => Ok(()),
        }
    }
}
