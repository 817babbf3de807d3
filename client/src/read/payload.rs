//! Gets payload from where it is into the reader's arrays.

use std::sync::Arc;

use bytes::{Buf, Bytes};
use smallvec::SmallVec;
use tensorwell_proto::framing::Frame;
use tensorwell_proto::pb;
use tensorwell_shm::{Lease, Segment, Span, Windows};
use tensorwell_tensor::{ArrayMut, ArrayRef, Descriptor, Effort, Mosaic, Result, copy_bytes, pieces};

use crate::buffer::{Buffer, cannot_map};
use crate::lane::Lane;
use crate::link::Fault;
use crate::tensor::{Storage, Tensor};

/// How much of a download is gathered before it is scattered into an array of other strides.
const STAGE_BYTES: usize = 1 << 20;
/// A change of layout gathers at least this many of the slowest slices, so as to fill whole cache lines.
const STAGE_SLICES: usize = 16;

pub(super) enum Payload {
    /// It comes through the connection, packed as the reader wants it. This much is here.
    Sent(Bytes),
    /// It lies in the store's segment, in the dtype that it was stored in.
    Mapped(Vec<Mapped>),
    /// It is to be pulled from the servers that have its pieces.
    Scattered(Vec<pb::Scattered>),
}

pub(super) struct Mapped {
    pub mosaic: Mosaic<Span>,
    pub lease: Option<(Lease, Arc<Segment>)>,
}

impl Mapped {
    /// Maps the parts that a reply places in the segment. Those that have leases are under `hold`.
    pub fn all<'a>(
        parts: impl Iterator<Item = &'a Descriptor>,
        places: &[pb::Mapped],
        hold: Option<&Lease>,
        windows: &Windows,
    ) -> Result<Vec<Self>> {
        // All at once, so that each is given back whatever fails.
        let leases: SmallVec<_, 1> = places.iter().map(|place| Some(hold?.granted(place.lease?))).collect();
        let map = |((part, place), lease): ((_, &pb::Mapped), Option<Lease>)| {
            let mosaic = place.mosaic(part, |range| windows.read(range).map_err(cannot_map))?;
            Ok(Self { mosaic, lease: lease.map(|lease| (lease, windows.segment().clone())) })
        };
        parts.zip(places).zip(leases).map(map).collect()
    }

    /// A view, if it is leased and its bytes are as they are wanted.
    pub fn take_view(&mut self, wanted: &Descriptor) -> Option<Tensor> {
        let span = self.mosaic.packed_tile(wanted.layout())?.block.clone();
        let (lease, segment) = self.lease.take_if(|_| self.mosaic.descriptor().dtype() == wanted.dtype())?;
        Some(Tensor::new(wanted.clone(), Storage::Leased { span, segment, lease }))
    }
}

/// The payload that is sent, as one stream of bytes.
pub(super) struct Download<'a> {
    pub lane: &'a mut Lane,
    pub arrived: &'a mut Bytes,
    pub effort: Effort,
}

impl Download<'_> {
    /// Reads the next tensor, which comes packed as `sent` says.
    pub async fn read(&mut self, sent: &Descriptor, target: &mut ArrayMut<'_>) -> Result<(), Fault> {
        if let Some(bytes) = target.as_bytes_mut(sent.layout()) {
            return self.fill(bytes, self.effort.total_bytes).await;
        }
        if self.arrived.len() >= sent.byte_len() {
            let bytes = self.arrived.split_to(sent.byte_len());
            return Ok(target.assign(&ArrayRef::from_bytes(&bytes, sent.clone())?, 1)?);
        }
        Box::pin(self.read_in_stages(sent, target)).await
    }

    async fn read_in_stages(&mut self, sent: &Descriptor, target: &mut ArrayMut<'_>) -> Result<(), Fault> {
        let slice_bytes = sent.strides().into_iter().max().unwrap_or(0) as usize;
        let reorders = target.descriptor().layout() != sent.layout();
        let stage_bytes =
            STAGE_BYTES.max(if reorders { slice_bytes.saturating_mul(STAGE_SLICES) } else { 0 });
        let mut stage = Buffer::zeroed(stage_bytes.min(sent.byte_len()))?;
        for piece in pieces(sent, stage_bytes) {
            let mut part = target.select(&piece)?;
            let packed = part.descriptor().with_layout(sent.layout());
            let bytes = &mut stage[..packed.byte_len()];
            self.fill(bytes, stage_bytes).await?;
            part.assign(&ArrayRef::from_bytes(bytes, packed)?, self.effort)?;
        }
        Ok(())
    }

    pub async fn fill(&mut self, mut bytes: &mut [u8], total_bytes: usize) -> Result<(), Fault> {
        loop {
            let (filled, rest) = bytes.split_at_mut(bytes.len().min(self.arrived.len()));
            copy_bytes(filled, &self.arrived[..filled.len()], total_bytes);
            self.arrived.advance(filled.len());
            if rest.is_empty() {
                return Ok(());
            }
            // Lets go of the empty piece, so that the connection can read into its buffer again.
            (bytes, *self.arrived) = (rest, Bytes::new());
            let patience = self.lane.patience;
            match self.lane.link()?.receive(patience).await? {
                Frame::Data(piece) => *self.arrived = piece,
                Frame::Message(_) => return Err(Fault::unexpected()),
            }
        }
    }
}
