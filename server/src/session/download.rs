//! Cuts payload into chunks for the network.

use std::ops::Range;
use std::sync::Arc;

use bytes::Bytes;
use tensorwell_proto::{CHUNK_BYTES, Packer};
use tensorwell_tensor::Scalar;

use crate::memory::{Block, SharedBlock};
use crate::store::Part;

/// The payload of one tensor.
pub enum Piece<'a> {
    AsItIs(&'a Arc<Block>, Range<usize>),
    /// With what goes into its holes.
    ToPack(&'a Part, Option<&'a Scalar>),
}

impl<'a> Piece<'a> {
    pub fn of(part: &'a Part, fill: Option<&'a Scalar>) -> Self {
        let stored = part.mosaic.descriptor();
        let tile = part.mosaic.packed_tile(stored.layout()).filter(|_| part.dtype == stored.dtype());
        let as_it_is = tile.and_then(|tile| {
            Some(Self::AsItIs(tile.block.here()?, tile.offset..tile.offset + part.byte_len()))
        });
        as_it_is.unwrap_or(Self::ToPack(part, fill))
    }
}

/// Hands payload to `send` in chunks, until that fails. Large packed runs are not copied, and are cut at `chunk_bytes`.
pub async fn download<E, F>(
    pieces: Vec<Piece<'_>>,
    chunk_bytes: usize,
    mut send: impl FnMut(Bytes) -> F,
) -> Result<(), E>
where
    F: Future<Output = Result<(), E>>,
{
    let mut packer = Packer::default();
    for piece in pieces {
        match piece {
            Piece::AsItIs(block, range) if range.len() <= CHUNK_BYTES / 8 => {
                if let Some(chunk) = packer.push(&block.bytes()[range]) {
                    send(chunk).await?;
                }
            }
            Piece::AsItIs(block, range) => {
                if let Some(chunk) = packer.flush() {
                    send(chunk).await?;
                }
                let mut bytes = Bytes::from_owner(SharedBlock::Here(block.clone())).slice(range);
                while !bytes.is_empty() {
                    send(bytes.split_to(bytes.len().min(chunk_bytes))).await?;
                }
            }
            Piece::ToPack(part, fill) => {
                for chunk in packer.pack(&(&part.mosaic, fill), part.dtype) {
                    send(chunk).await?;
                }
            }
        }
    }
    match packer.flush() {
        Some(chunk) => send(chunk).await,
        None => Ok(()),
    }
}
