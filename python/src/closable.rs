use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, TryLockError};
use std::time::Duration;

use pyo3::prelude::*;
use tensorwell::{Result, fail};

use crate::errors::{Outcome, interrupted};

/// How often a thread that waits for another looks for its turn, and for Ctrl-C.
const RETRY: Duration = Duration::from_micros(200);

thread_local! {
    /// Its address tells the threads apart.
    static THREAD: u8 = const { 0 };
}

/// Something that one thread at a time uses, without the GIL, until it is closed.
pub struct Closable<T> {
    open: Mutex<Option<T>>,
    /// The thread that is using it, or 0.
    user: AtomicUsize,
}

impl<T: Send> Closable<T> {
    pub fn new(open: T) -> Self {
        Self { open: Mutex::new(Some(open)), user: 0.into() }
    }

    fn in_turn<R: Send>(
        &self,
        py: Python<'_>,
        act: impl FnOnce(&mut Option<T>) -> Result<R> + Send,
    ) -> Outcome<R> {
        Ok(py.detach(|| {
            let thread = THREAD.with(|mark| std::ptr::from_ref(mark).addr());
            let mut open = loop {
                match self.open.try_lock() {
                    Ok(open) => break open,
                    Err(TryLockError::Poisoned(open)) => break open.into_inner(),
                    Err(_) if self.user.load(Relaxed) == thread => {
                        fail!(
                            InvalidArgument,
                            "a signal handler cannot use what it has interrupted; raise an exception"
                        )
                    }
                    Err(_) if interrupted() => fail!(Interrupted, "the wait was interrupted"),
                    Err(_) => std::thread::sleep(RETRY),
                }
            };
            self.user.store(thread, Relaxed);
            let done = act(&mut open);
            self.user.store(0, Relaxed);
            done
        })?)
    }

    pub fn with<R: Send>(&self, py: Python<'_>, act: impl FnOnce(&mut T) -> Result<R> + Send) -> Outcome<R> {
        self.in_turn(py, |open| {
            open.as_mut().map_or_else(|| fail!(InvalidArgument, "it has been closed"), act)
        })
    }

    pub fn take(&self, py: Python<'_>) -> Outcome<Option<T>> {
        self.in_turn(py, |open| Ok(open.take()))
    }

    /// Does nothing the second time.
    pub fn close(&self, py: Python<'_>, act: impl FnOnce(T) -> Result<()> + Send) -> Outcome<()> {
        self.in_turn(py, |open| open.take().map_or(Ok(()), act))
    }
}
