//! Where files go, and how they appear whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::BufWriter;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// A stored name as one component of a path. No two names give the same.
pub fn file_stem(name: &str) -> String {
    // At the start, these would hide the file or pass for an option.
    let (first, rest) = name.split_at(usize::from(name.starts_with(['.', '-'])));
    utf8_percent_encode(first, NON_ALPHANUMERIC).chain(utf8_percent_encode(rest, ENCODED)).collect()
}

pub struct Destination {
    path: PathBuf,
    /// The path, after any link that is to be followed.
    target: PathBuf,
    replace: bool,
}

impl Destination {
    /// A path that the user wrote.
    pub fn given(path: &Path) -> Result<Self> {
        // Renaming over a device or a pipe would destroy it.
        ensure!(path.is_file() || !path.exists(), "{path:?} is not a regular file");
        Ok(Self {
            path: path.into(),
            target: path.canonicalize().unwrap_or_else(|_| path.into()),
            replace: true,
        })
    }

    /// A file that is named after an entry. A link there is never followed, since it may lead out of the folder.
    pub fn in_folder(folder: &Path, name: &str, suffix: &str, replace: bool) -> Result<Self> {
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {folder:?}"))?;
        let path = folder.join(format!("{}.{suffix}", file_stem(name)));
        ensure!(replace || path.symlink_metadata().is_err(), "{path:?} exists; use --force to replace it");
        Ok(Self { target: path.clone(), path, replace })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Has `fill` write the file, and gives its size.
    pub fn write(&self, fill: impl FnOnce(&mut BufWriter<&File>) -> Result<()>) -> Result<u64> {
        let replaced = self.target.symlink_metadata().ok().filter(fs::Metadata::is_file);
        // Not hidden, since a signal leaves it behind and it may be large.
        let draft = tempfile::Builder::new()
            .prefix("tensorwell-")
            .suffix(".partial")
            .permissions(replaced.map_or(Permissions::from_mode(0o666), |file| file.permissions()))
            .tempfile_in(self.target.parent().context("it names no file")?)?;
        let mut output = BufWriter::new(draft.as_file());
        fill(&mut output)?;
        output.into_inner().map_err(|failed| failed.into_error())?.sync_all()?;
        let placed =
            if self.replace { draft.persist(&self.target) } else { draft.persist_noclobber(&self.target) };
        Ok(placed.map_err(|failed| failed.error)?.metadata()?.len())
    }
}
