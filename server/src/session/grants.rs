use tensorwell_tensor::{Result, fail};

use crate::memory::{Block, Blocks, Buffers, Charge};
use crate::stream::Share;

/// The blocks that a session is writing. They go with the session, so a killed client leaks nothing.
#[derive(Default)]
pub(super) struct Grants {
    mapped: bool,
    blocks: Vec<Option<Block>>,
    /// Bookkeeping that was set aside with the blocks, so that a store that has filled up since cannot
    /// refuse their commit.
    allowance: Option<Charge>,
    upload_buffers: Option<Buffers>,
    /// What they count for among unfinished steps, if they are for one.
    pub shares: Vec<Share>,
    /// The block that uploaded bytes go to next, and how much of it they have filled.
    cursor: (usize, usize),
    uploaded: usize,
    granted: usize,
}

impl Grants {
    pub fn new(mapped: bool) -> Self {
        Self { mapped, ..Self::default() }
    }

    pub fn is_mapped(&self) -> bool {
        self.mapped
    }

    pub fn is_empty(&self) -> bool {
        self.allowance.is_none() && self.uploaded == 0
    }

    pub fn clear(&mut self) -> Self {
        std::mem::replace(self, Self::new(self.mapped))
    }

    pub fn extend(&mut self, blocks: Blocks, allowance: Charge, upload_buffers: Option<Buffers>) {
        self.granted += blocks.iter().map(Block::len).sum::<usize>();
        self.blocks.extend(blocks.into_iter().map(Some));
        self.upload_buffers = upload_buffers;
        match &mut self.allowance {
            Some(earlier) => earlier.absorb(allowance),
            none => *none = Some(allowance),
        }
    }

    /// Bytes beyond the last block are only counted.
    pub fn fill(&mut self, mut data: &[u8]) {
        self.uploaded += data.len();
        while let Some(Some(block)) = self.blocks.get_mut(self.cursor.0).filter(|_| !data.is_empty()) {
            let (here, rest) = data.split_at(data.len().min(block.len() - self.cursor.1));
            block.write(self.cursor.1, here);
            self.cursor.1 += here.len();
            if self.cursor.1 == block.len() {
                self.cursor = (self.cursor.0 + 1, 0);
            }
            data = rest;
        }
    }

    /// The numbers of all, in order.
    pub fn numbers(&self) -> Vec<u32> {
        (1..=self.blocks.len() as u32).collect()
    }

    pub fn is_overfilled(&self) -> bool {
        self.uploaded > self.granted
    }

    /// Refuses an upload that is too short or too long.
    pub fn finish_upload(&mut self) -> Result<()> {
        self.upload_buffers = None;
        if !self.mapped && self.uploaded != self.granted {
            fail!(
                InvalidArgument,
                "the tensors take {} bytes but the payload has {}",
                self.granted,
                self.uploaded
            );
        }
        Ok(())
    }

    /// The grant of this number, counted from 1.
    pub fn take(&mut self, number: u32) -> Result<Block> {
        match self.blocks.get_mut(number as usize - 1).and_then(Option::take) {
            Some(block) => Ok(block),
            None => fail!(InvalidArgument, "block {number} was not granted"),
        }
    }

    pub fn take_allowance(&mut self, bytes: usize) -> Option<Charge> {
        self.allowance.as_mut()?.split(bytes)
    }
}
