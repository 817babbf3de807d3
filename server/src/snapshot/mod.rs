//! Saves the store in a data directory, and loads it from there.

mod file;
mod load;
mod save;

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use tensorwell::cluster::Slot;
use tensorwell_proto::pb;
use tensorwell_tensor::{ErrorKind, Result, fail};

use crate::shared::Shared;

const SNAPSHOT: &str = "snapshot";
const UNFINISHED: &str = "snapshot.unfinished";

/// A directory that no other server has.
pub struct DataDir {
    path: PathBuf,
    /// Held while a snapshot is written.
    latest: Mutex<Latest>,
    _lock: File,
}

#[derive(Default)]
struct Latest {
    /// When it began, and what it holds.
    saved: Option<(Instant, pb::SnapshotReply)>,
    is_last: bool,
}

impl DataDir {
    /// The servers of a cluster may be given one directory, in which each slot has its own.
    pub fn lock(path: PathBuf, slot: Slot) -> io::Result<Self> {
        // Starting empty beside such a snapshot would look as if its data were lost.
        let of_others = if slot.count > 1 { path.join(SNAPSHOT) } else { path.join("slot-0").join(SNAPSHOT) };
        if of_others.exists() {
            return Err(io::Error::other(format!(
                "{of_others:?} is from a store with another number of servers than {}",
                slot.count
            )));
        }
        let path = if slot.count > 1 { path.join(format!("slot-{}", slot.index)) } else { path };
        let lock = || -> io::Result<_> {
            DirBuilder::new().recursive(true).mode(0o700).create(&path)?;
            let lock = private_file().truncate(false).open(path.join("lock"))?;
            lock.try_lock().map_err(|cause| match cause {
                TryLockError::WouldBlock => io::Error::other("another server is using it"),
                TryLockError::Error(cause) => {
                    io::Error::other(format!("its file system cannot lock it against other servers: {cause}"))
                }
            })?;
            let _ = fs::remove_file(path.join(UNFINISHED));
            Ok(lock)
        };
        let _lock = lock()
            .map_err(|cause| io::Error::other(format!("cannot use the data directory {path:?}: {cause}")))?;
        Ok(Self { path, latest: Mutex::default(), _lock })
    }

    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().expect("a snapshot does not panic")
    }

    /// Waits for a snapshot that is under way, and allows no other, since the store is about to be emptied.
    pub fn close(&self) {
        self.latest().is_last = true;
    }

    fn replace(&self, shared: &Shared) -> io::Result<pb::SnapshotReply> {
        let unfinished = scopeguard::guard(self.path.join(UNFINISHED), |path| _ = fs::remove_file(path));
        let saved = save::write(shared, private_file().truncate(true).open(&*unfinished)?)?;
        fs::rename(&*unfinished, self.path.join(SNAPSHOT))?;
        // The directory itself may be new.
        File::open(&self.path)?.sync_all()?;
        let _ = File::open(self.path.join("..")).and_then(|parent| parent.sync_all());
        Ok(saved)
    }
}

fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).create(true).mode(0o600);
    options
}

/// Returns once all that was acknowledged before the call is on disk. Those who ask together share a snapshot.
pub fn save(shared: &Shared) -> io::Result<pb::SnapshotReply> {
    let (asked, directory) = (Instant::now(), shared.data_dir.as_ref().expect("there is a data directory"));
    let mut latest = directory.latest();
    match latest.saved {
        Some((began, saved)) if began > asked => return Ok(saved),
        _ if latest.is_last => return Err(io::Error::other(crate::memory::shutting_down())),
        _ => {}
    }
    let began = Instant::now();
    let saved = directory.replace(shared).map_err(|cause| {
        shared.metrics.failed_snapshots.inc();
        let message =
            format!("cannot save a snapshot in {:?}, where the last one stays: {cause}", directory.path);
        tracing::error!("{message}");
        io::Error::new(cause.kind(), message)
    })?;
    shared.metrics.snapshots.inc();
    report("saved", &saved, began);
    latest.saved = Some((began, saved));
    Ok(saved)
}

/// The same, off the thread that answers requests.
pub async fn save_soon(shared: &Arc<Shared>) -> Result<pb::SnapshotReply> {
    if shared.data_dir.is_none() {
        fail!(InvalidArgument, "the server has nowhere to save a snapshot; start it with --data-dir");
    }
    let shared = shared.clone();
    tokio::task::spawn_blocking(move || save(&shared))
        .await
        .map_err(io::Error::other)
        .and_then(|saved| saved)
        .map_err(|cause| {
            use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
            let is_full = matches!(cause.kind(), StorageFull | QuotaExceeded | FileTooLarge);
            if is_full { ErrorKind::StoreFull } else { ErrorKind::Unavailable }.error(cause.to_string())
        })
}

pub async fn save_regularly(shared: Arc<Shared>, interval: Duration) {
    while shared.deaf.run_until_cancelled(tokio::time::sleep(interval)).await.is_some() {
        // A failure has been logged and counted, and the next may succeed.
        let _ = save_soon(&shared).await;
    }
}

/// Fills a new store from its data directory, if it has one with a snapshot.
pub async fn load(shared: Arc<Shared>) -> io::Result<()> {
    let Some(directory) = &shared.data_dir else { return Ok(()) };
    let (path, began) = (directory.path.join(SNAPSHOT), Instant::now());
    let loaded = match File::open(&path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound && !path.is_symlink() => return Ok(()),
        Err(cause) => Err(cause),
        Ok(file) => load::read(&shared, file).await,
    };
    let explain =
        |cause| format!("cannot load {path:?}: {cause}. It is left as it is; move it away to start empty");
    report("loaded", &loaded.map_err(|cause| io::Error::other(explain(cause)))?, began);
    Ok(())
}

fn report(done: &str, snapshot: &pb::SnapshotReply, began: Instant) {
    let (pb::SnapshotReply { entries, streams, bytes }, seconds) = (*snapshot, began.elapsed().as_secs_f64());
    tracing::info!("{done} {entries} entries and {streams} streams, {}, in {seconds:.3} s", ByteSize(bytes));
}
