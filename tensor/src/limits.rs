//! The stated limits, which client and server both check before they allocate.

use std::collections::HashMap;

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
/// The most ranks that write a stream as one member, or read it as one group.
pub const MAX_RANKS: u32 = 1 << 20;
/// The most reader groups of a stream.
pub const MAX_GROUPS: usize = 256;

/// Refuses a rank that is not one of `ranks`.
pub fn check_rank_of(rank: i64, ranks: i64) -> Result<(u32, u32)> {
    if !(0..ranks).contains(&rank) || ranks > MAX_RANKS.into() {
        fail!(
            InvalidArgument,
            "rank {rank} of {ranks} cannot be: ranks count from 0, and are at most {MAX_RANKS}"
        );
    }
    Ok((rank as u32, ranks as u32))
}

/// Refuses a name that is empty or too long.
#[inline]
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
#[inline]
pub fn check_rank(rank: usize) -> Result<()> {
    if rank > MAX_RANK {
        fail!(InvalidArgument, "rank {rank} is over the limit of {MAX_RANK}");
    }
    Ok(())
}

/// Refuses a time to live of zero, which would add an entry that nobody can read.
pub fn check_ttl(ttl: Option<std::time::Duration>) -> Result<()> {
    if ttl.is_some_and(|ttl| ttl.is_zero()) {
        fail!(InvalidArgument, "a time to live must be more than zero");
    }
    Ok(())
}

/// Refuses too many names in a batch.
#[inline]
pub fn check_batch(count: usize) -> Result<()> {
    if count > MAX_BATCH {
        fail!(InvalidArgument, "a batch of {count} names is over the limit of {MAX_BATCH}");
    }
    Ok(())
}

/// The names of the tensors of a dataset, or of one rank's part of a step, so far.
#[derive(Debug, Default)]
pub struct TensorNames {
    /// Whether each is the name of blocks, which may be many.
    is_block: HashMap<Box<str>, bool>,
    count: usize,
    in_step: bool,
}

impl TensorNames {
    /// None yet.
    pub fn new(in_step: bool) -> Self {
        Self { in_step, ..Self::default() }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Forgets them.
    pub fn clear(&mut self) {
        self.is_block.clear();
        self.count = 0;
    }

    /// Refuses a name that is bad, already there, or one too many.
    pub fn check(&self, name: &str, is_block: bool) -> Result<()> {
        let owner = if self.in_step { "step" } else { "dataset" };
        if is_block && !self.in_step {
            let it = if name.is_empty() { "it".into() } else { format!("{name:?}") };
            fail!(InvalidArgument, "{it} is a block of a global array, which only a stream takes");
        }
        check_name(name)?;
        if self.count == MAX_TENSORS {
            fail!(InvalidArgument, "a {owner} holds at most {MAX_TENSORS} tensors from one writer");
        }
        if self.is_block.get(name).is_some_and(|&earlier| !(earlier && is_block)) {
            fail!(InvalidArgument, "the {owner} already has a tensor named {name:?}");
        }
        Ok(())
    }

    /// Checks a name and notes it.
    pub fn add(&mut self, name: &str, is_block: bool) -> Result<()> {
        self.check(name, is_block)?;
        self.is_block.insert(name.into(), is_block);
        self.count += 1;
        Ok(())
    }
}
