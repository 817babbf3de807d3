//! The file through which clients find a store. In a cluster each server writes `FILE.I` beside it, and
//! whichever finds all of those writes the file.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use tensorwell::Endpoint;
use tensorwell::cluster::Slot;

/// A shared file system may show a new file late, so the last server to come may not know that it is.
const LOOK_AGAIN: Duration = Duration::from_millis(100);

/// Exists, whole, while the store runs.
pub struct AddressFile {
    path: PathBuf,
    address: String,
    slot: Slot,
}

/// Where a server that `run` has launched says why it could not start.
pub fn failure_file(address_file: &Path) -> PathBuf {
    address_file.with_added_extension("failed")
}

impl AddressFile {
    pub fn publish(path: PathBuf, address: &Endpoint, slot: Slot) -> Result<Self> {
        let file = Self { path, address: address.to_string(), slot };
        let own = if slot.count > 1 { file.part(slot.index) } else { file.path.clone() };
        write_whole(&own, &file.address)
            .and_then(|()| file.try_join().map(drop))
            .with_context(|| format!("cannot write the address file {}", own.display()))?;
        Ok(file)
    }

    fn part(&self, index: u32) -> PathBuf {
        let mut path = self.path.clone().into_os_string();
        path.push(format!(".{index}"));
        path.into()
    }

    /// Says whether all servers are there.
    fn try_join(&self) -> Result<bool> {
        if self.slot.count == 1 {
            return Ok(true);
        }
        let parts = (0..self.slot.count).rev().map(|index| fs::read_to_string(self.part(index)));
        let Ok(parts) = parts.collect::<io::Result<Vec<_>>>() else { return Ok(false) };
        write_whole(&self.path, &parts.iter().rev().map(|part| part.trim()).collect::<Vec<_>>().join(","))
            .map(|()| true)
    }

    /// Has the first server look until all are there.
    pub async fn complete(&self) -> Result<()> {
        while self.slot.index == 0 && !self.try_join()? {
            tokio::time::sleep(LOOK_AGAIN).await;
        }
        Ok(())
    }
}

pub fn write_whole(path: &Path, line: &str) -> Result<()> {
    let path = std::path::absolute(path)?;
    let mut builder = tempfile::Builder::new();
    let mut file = builder
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(path.parent().context("it is not a file")?)?;
    writeln!(file, "{line}")?;
    file.persist(path).map(drop).map_err(|failed| failed.error.into())
}

impl Drop for AddressFile {
    fn drop(&mut self) {
        // A successor may have put its own address there.
        let remove = |path: &Path| {
            fs::read_to_string(path).is_ok_and(|line| line.trim() == self.address)
                && fs::remove_file(path).is_ok()
        };
        if self.slot.count == 1 {
            remove(&self.path);
        } else if remove(&self.part(self.slot.index))
            && !(0..self.slot.count).any(|index| self.part(index).exists())
        {
            // Only the last to go, since the other slots carry on without this one.
            let _ = fs::remove_file(&self.path);
        }
    }
}
