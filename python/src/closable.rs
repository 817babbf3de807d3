use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, TryLockError};
use std::time::Duration;

use pyo3::prelude::*;
use tensorwell::{Result, fail};

use crate::errors::{Outcome, interrupted, unless_called_off};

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
    is_called_off: Arc<AtomicBool>,
}

impl<T: Send> Closable<T> {
    pub fn new(open: T) -> Self {
        Self { open: Mutex::new(Some(open)), user: 0.into(), is_called_off: Arc::default() }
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
            let Some(open) = open else { fail!(InvalidArgument, "it has been closed") };
            unless_called_off(&self.is_called_off, || act(open))
        })
    }

    /// Uses it up. None if it has been closed.
    pub fn spend<R: Send>(
        &self,
        py: Python<'_>,
        act: impl FnOnce(T) -> Result<R> + Send,
    ) -> Outcome<Option<R>> {
        self.in_turn(py, |open| unless_called_off(&self.is_called_off, || open.take().map(act).transpose()))
    }

    /// Ends another thread's wait with it, which a close would otherwise sit out.
    pub fn call_off(&self) -> &Self {
        self.is_called_off.store(true, Relaxed);
        self
    }

    /// Does nothing the second time.
    pub fn close(&self, py: Python<'_>, act: impl FnOnce(T) -> Result<()> + Send) -> Outcome<()> {
        self.in_turn(py, |open| open.take().map_or(Ok(()), act))
    }
}
