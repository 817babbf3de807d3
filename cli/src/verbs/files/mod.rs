//! Files of arrays.

mod destination;
mod export;
mod import;
mod npy;
mod npz;
mod safetensors;

use std::path::Path;

use anyhow::Result;
use clap::ValueEnum;
pub use destination::Destination;
pub use export::export;
pub use import::Import;
use tensorwell::{Dataset, fail};

/// How much is read, reordered or written between steps of a progress bar.
const PIECE_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Npy,
    Npz,
    Safetensors,
}

impl Format {
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Npy => "npy",
            Self::Npz => "npz",
            Self::Safetensors => "safetensors",
        }
    }

    pub fn of_suffix(path: &Path) -> Result<Self> {
        match Self::from_str(&path.extension().unwrap_or_default().to_string_lossy(), true) {
            Ok(format) => Ok(format),
            Err(_) => {
                fail!(InvalidArgument, "{path:?} does not end in .npy, .npz or .safetensors; give --format")
            }
        }
    }

    pub fn usual_for(entry: &Dataset) -> Self {
        match entry.tensors() {
            [tensor] if tensor.row_offsets().is_empty() => Self::Npy,
            _ => Self::Npz,
        }
    }
}
