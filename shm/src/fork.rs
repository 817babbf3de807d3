//! Surviving `fork` in a host program that knows nothing of this library.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::mem::ManuallyDrop;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, RawFd};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, Once, PoisonError, RwLock, RwLockWriteGuard};

use socket2::Socket;

use crate::revocable::Remap;

/// Shared by whoever is inside a [`ForkSafe`]; held exclusively across a fork.
static GATE: RwLock<()> = RwLock::new(());
static FORKS: AtomicU64 = AtomicU64::new(0);
static DEPTH: AtomicU64 = AtomicU64::new(0);
pub(crate) static IN_CHILD: ForkSafe<Chores> =
    ForkSafe::new(Chores { close: BTreeSet::new(), remap: BTreeMap::new() });

thread_local! {
    /// It has no destructor, so that an exit handler can still fork.
    static CLOSED_GATE: Cell<Option<ManuallyDrop<RwLockWriteGuard<'static, ()>>>> = const { Cell::new(None) };
}

/// What a child does before anything else runs in it.
pub(crate) struct Chores {
    close: BTreeSet<RawFd>,
    pub remap: BTreeMap<usize, Remap>,
}

extern "C" fn before_fork() {
    CLOSED_GATE.set(Some(ManuallyDrop::new(GATE.write().unwrap_or_else(PoisonError::into_inner))));
    FORKS.fetch_add(1, SeqCst);
}

extern "C" fn after_fork() {
    drop(CLOSED_GATE.take().map(ManuallyDrop::into_inner));
}

extern "C" fn after_fork_in_child() {
    DEPTH.fetch_add(1, SeqCst);
    after_fork();
    IN_CHILD.with(|chores| {
        while let Some(fd) = chores.close.pop_first() {
            // SAFETY: its `Uninherited` sees the new depth, and neither lends nor closes it again.
            unsafe { libc::close(fd) };
        }
        while let Some((_, remap)) = chores.remap.pop_first() {
            // SAFETY: a `Revocable` is listed only while it lives.
            let _ = unsafe { remap.apply() };
        }
    });
}

fn install_handlers() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        // SAFETY: the handlers take only locks that `before_fork` knows to be free.
        unsafe { libc::pthread_atfork(Some(before_fork), Some(after_fork), Some(after_fork_in_child)) };
    });
}

/// A moment in the history of this process and its ancestors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Epoch {
    forks: u64,
    depth: u64,
}

impl Epoch {
    /// The present.
    pub fn now() -> Self {
        install_handlers();
        Self { forks: FORKS.load(SeqCst), depth: DEPTH.load(SeqCst) }
    }

    /// Whether there has been a fork since, whichever side of it this process is.
    pub fn has_forked(self) -> bool {
        self.forks != FORKS.load(SeqCst)
    }

    /// Whether the moment was in an ancestor.
    pub fn is_inherited(self) -> bool {
        self.depth != DEPTH.load(SeqCst)
    }
}

/// A mutex that a child never inherits locked, because a fork waits for its holder.
#[derive(Debug, Default)]
pub struct ForkSafe<T>(Mutex<T>);

impl<T> ForkSafe<T> {
    /// Wraps a value.
    pub const fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    /// Runs `work`, which must be brief and must not enter another `ForkSafe`, not even by a drop.
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        install_handlers();
        let _open = GATE.read().unwrap_or_else(PoisonError::into_inner);
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// A socket that a forked child closes at once, since its copy would make a dead parent look alive.
#[derive(Debug)]
pub struct Uninherited {
    socket: ManuallyDrop<Socket>,
    opened: Epoch,
}

impl Uninherited {
    /// Opens a socket with no fork in between.
    pub fn open(open: impl FnOnce() -> io::Result<Socket>) -> io::Result<Self> {
        IN_CHILD.with(|chores| {
            let socket = open()?;
            chores.close.insert(socket.as_raw_fd());
            Ok(Self { socket: ManuallyDrop::new(socket), opened: Epoch::now() })
        })
    }

    /// The socket. Callers check [`Epoch::is_inherited`] first.
    pub fn socket(&self) -> &Socket {
        assert!(!self.opened.is_inherited(), "a connection was used across a fork");
        &self.socket
    }
}

impl AsFd for Uninherited {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket().as_fd()
    }
}

impl Drop for Uninherited {
    fn drop(&mut self) {
        if !self.opened.is_inherited() {
            IN_CHILD.with(|chores| {
                chores.close.remove(&self.socket.as_raw_fd());
                // SAFETY: it is still open, and is not used again.
                unsafe { ManuallyDrop::drop(&mut self.socket) };
            });
        }
    }
}
