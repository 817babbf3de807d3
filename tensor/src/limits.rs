//! The stated limits, which client and server both check before they allocate.

use std::collections::HashSet;

use crate::{Result, fail};

/// The longest name of an entry, tensor or attribute, in bytes of UTF-8.
pub const MAX_NAME_BYTES: usize = 1024;
/// The most axes that a tensor has.
pub const MAX_RANK: usize = 32;
/// The most tensors in a dataset.
pub const MAX_TENSORS: usize = 65_536;
/// The most bytes of attributes in a dataset, names included.
pub const MAX_ATTRIBUTE_BYTES: usize = 16 << 20;
/// The most names in one batch.
pub const MAX_BATCH: usize = 65_536;

/// Refuses a name that is empty or too long.
pub fn check_name(name: &str) -> Result<()> {
    if name.is_empty() {
        fail!(InvalidArgument, "a name cannot be empty");
    }
    if name.len() > MAX_NAME_BYTES {
        fail!(InvalidArgument, "a name of {} bytes is over the limit of {MAX_NAME_BYTES}", name.len());
    }
    Ok(())
}

/// Refuses too many axes.
pub fn check_rank(rank: usize) -> Result<()> {
    if rank > MAX_RANK {
        fail!(InvalidArgument, "rank {rank} is over the limit of {MAX_RANK}");
    }
    Ok(())
}

/// Refuses too many names in a batch.
pub fn check_batch(count: usize) -> Result<()> {
    if count > MAX_BATCH {
        fail!(InvalidArgument, "a batch of {count} names is over the limit of {MAX_BATCH}");
    }
    Ok(())
}

/// The names of a dataset's tensors so far.
#[derive(Debug, Default)]
pub struct TensorNames(HashSet<Box<str>>);

impl TensorNames {
    /// Refuses a name that is bad, already there, or one too many.
    pub fn check(&self, name: &str) -> Result<()> {
        check_name(name)?;
        if self.0.len() == MAX_TENSORS {
            fail!(InvalidArgument, "a dataset holds at most {MAX_TENSORS} tensors");
        }
        if self.0.contains(name) {
            fail!(InvalidArgument, "the dataset already has a tensor named {name:?}");
        }
        Ok(())
    }

    /// Checks a name and notes it.
    pub fn add(&mut self, name: &str) -> Result<()> {
        self.check(name)?;
        self.0.insert(name.into());
        Ok(())
    }
}
