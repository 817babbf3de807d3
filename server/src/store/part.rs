use std::sync::Arc;

use tensorwell_proto::{pb, write_tile};
use tensorwell_tensor::{DType, Descriptor, Mosaic, Placement, Result};

use crate::memory::{Block, SharedBlock};

/// A tensor on its way to a reader.
#[derive(Clone)]
pub struct Part {
    pub name: String,
    pub mosaic: Mosaic<SharedBlock>,
    /// What it is to be cast to.
    pub dtype: DType,
    pub is_row_offsets: bool,
    /// For a block of a step, the rank that sent it and where it lies.
    pub origin: Option<(u32, Option<Box<Placement>>)>,
}

impl Part {
    pub fn new(name: &str, mosaic: Mosaic<SharedBlock>) -> Self {
        let dtype = mosaic.descriptor().dtype();
        Self { name: name.to_owned(), mosaic, dtype, is_row_offsets: false, origin: None }
    }

    /// What the reader gets, unless the cast is refused.
    pub fn result(&self) -> Result<Descriptor> {
        self.mosaic.descriptor().with_dtype(self.dtype)
    }

    pub fn byte_len(&self) -> usize {
        self.mosaic.descriptor().element_count() * self.dtype.size()
    }

    pub fn is_here(&self) -> bool {
        self.mosaic.tiles().iter().all(|tile| tile.block.here().is_some())
    }

    /// The block of this server that it is one run of, if there is one.
    pub fn viewable(&self) -> Option<&Arc<Block>> {
        self.mosaic.packed_tile(self.mosaic.descriptor().layout())?.block.here()
    }

    /// Where its tiles are, for a reader to pull them.
    pub fn scattered(&self, own_slot: u32) -> pb::Scattered {
        let pieces = self.mosaic.tiles().iter().map(|tile| {
            let (slot, parcel, block) = match &tile.block {
                SharedBlock::Here(block) => (own_slot, 0, block.offset() as u64),
                SharedBlock::Away(parcel, block) => (parcel.slot, parcel.number, *block),
            };
            let mut piece = pb::scattered::Piece { slot, parcel, block, tile: Vec::new() };
            write_tile(tile, 0, &mut piece.tile);
            piece
        });
        pb::Scattered {
            dtype: self.mosaic.descriptor().dtype() as i32,
            pieces: pieces.collect(),
            ..Default::default()
        }
    }

    pub fn info(&self) -> pb::TensorInfo {
        let mut info = pb::TensorInfo::new(&self.name, self.mosaic.descriptor(), self.is_row_offsets);
        info.dtype = self.dtype as i32;
        if let Some((rank, placement)) = &self.origin {
            (info.writer_rank, info.placement) = (Some(*rank), placement.as_deref().map(Into::into));
        }
        info
    }
}
