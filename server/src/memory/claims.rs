//! The three things that count towards the memory limit. Dropping one gives its share back.

use std::sync::Arc;

use tensorwell_shm::SpanMut;
use tensorwell_tensor::copy_bytes;

use super::{BLOCK_BOOKKEEPING_BYTES, Pool, footprint};

/// Bytes of the segment, for one tensor.
pub struct Block {
    pub(super) pool: Arc<Pool>,
    pub(super) offset: usize,
    pub(super) len: usize,
}

impl Block {
    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> &[u8] {
        self.pool.mapping.bytes(self.offset..self.offset + self.len)
    }

    /// For a write that has to wait. The block must outlive it.
    pub fn span_mut(&mut self) -> SpanMut {
        self.pool.mapping.span_mut(self.offset..self.offset + self.len)
    }

    pub fn write(&mut self, at: usize, bytes: &[u8]) {
        assert!(at + bytes.len() <= self.len);
        let start = self.offset + at;
        self.pool.mapping.write(start..start + bytes.len(), |target| copy_bytes(target, bytes, self.len));
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        self.pool.give_back(|ledger| {
            ledger.warm.insert(self.offset..self.offset + footprint(self.len));
            ledger.bookkeeping -= BLOCK_BOOKKEEPING_BYTES;
        });
    }
}

/// Private memory that describes what is stored.
pub struct Charge {
    pub(super) pool: Arc<Pool>,
    pub(super) bytes: usize,
}

impl Charge {
    /// Moves some of the bytes, if there are that many, to a charge of their own.
    pub fn split(&mut self, bytes: usize) -> Option<Self> {
        self.bytes = self.bytes.checked_sub(bytes)?;
        Some(Self { pool: self.pool.clone(), bytes })
    }

    pub fn absorb(&mut self, mut other: Self) {
        self.bytes += std::mem::take(&mut other.bytes);
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.pool.give_back(|ledger| ledger.bookkeeping -= self.bytes);
        }
    }
}

/// A connection's buffers. They are never refused, or nobody could connect to empty a full store.
pub struct Buffers {
    pub(super) pool: Arc<Pool>,
    pub(super) bytes: usize,
    pub(super) connections: usize,
}

impl Drop for Buffers {
    fn drop(&mut self) {
        self.pool.give_back(|ledger| {
            ledger.buffers -= self.bytes;
            ledger.connections -= self.connections;
        });
    }
}
