//! The operations that keep a stream's blocks and its index on different servers.

use std::collections::HashMap;
use std::sync::Arc;

use tensorwell_proto::{pb, pb::read::Access, read_tile};
use tensorwell_tensor::{DType, Descriptor, ErrorKind, Layout, Mosaic, Result, Tile, fail, per_axis};

use super::found::{Found, Hit};
use super::query::check_casts;
use super::{Role, Session};
use crate::access::Rights;
use crate::memory::{Parcel, SharedBlock};
use crate::store::{Outline, Part};
use crate::stream::{RankPart, Writer, part_bookkeeping_bytes};
use crate::wait::Wait;

impl Session {
    /// At a stream's home: does what the writers on another server have done.
    pub(super) async fn relay(&mut self, relay: pb::Relay) -> Result<pb::Relayed> {
        self.rights.check_all()?;
        let wait = Wait::from_seconds(relay.wait_seconds)?;
        // Steps wait on their node until the lease is back, as they do at a full stream.
        if let Err(lapsed) = self.check_writable()
            && !relay.parts.is_empty()
        {
            wait.on(std::future::pending()).await;
            fail!(Timeout, "{lapsed}");
        }
        if !matches!(self.role, Role::Relay(_)) {
            self.role.check_none()?;
            self.role = Role::Relay(HashMap::new());
        }
        let (Role::Relay(writers), cluster) = (&mut self.role, &self.shared.cluster) else {
            unreachable!("it is a relay")
        };
        let mut answer = pb::Relayed::default();
        for open in &relay.open {
            match cluster
                .check_lease()
                .and(cluster.check_placement(&open.stream))
                .and_then(|()| Writer::open(&self.streams, open))
            {
                Ok((writer, index)) => {
                    (answer.index, answer.drops) = (index, writer.drops());
                    writers.insert(open.rank, writer);
                }
                Err(error) => drop(answer.refused.insert(open.rank, (&error).into())),
            }
        }

        if relay.parts.is_empty() {
            let obstacle = |(&rank, writer): (_, &Writer)| Some((rank, (&writer.check_hope().err()?).into()));
            answer.obstacles = writers.iter().filter_map(obstacle).collect();
        }

        let (mut first_block, mut staged) = (0, Vec::new());
        let parcel = (!relay.parts.is_empty()).then(|| cluster.parcels.refer_to(relay.slot, relay.parcel));
        for (part, parcel) in relay.parts.into_iter().zip(parcel.iter().cycle()) {
            let (rank, blocks) = (part.rank, part.tensors.len() as u64);
            let writer = writers.get(&rank).ok_or_else(|| {
                ErrorKind::WriterLost.error("the stream's home has restarted without this writer's last steps; open it again, and resume")
            });
            let staging = async {
                let writer = writer?;
                if relay.is_urgent {
                    writer.overbook()?;
                }
                Ok((writer, stage(writer, part, parcel, first_block, wait).await?))
            };
            match staging.await {
                Err(error) if tensorwell_tensor::Error::kind(&error) == ErrorKind::Timeout => {
                    return Err(error);
                }
                outcome => staged.push((rank, outcome)),
            }
            first_block += blocks;
        }
        parcel.iter().for_each(|parcel| parcel.accept());
        for (rank, outcome) in staged {
            if let Err(error) = outcome.and_then(|(writer, part)| writer.send(part)) {
                answer.refused.insert(rank, (&error).into());
            }
        }

        (answer.first_unfinished, answer.is_oldest) =
            writers.values().find_map(Writer::first_unfinished).unwrap_or_default();
        for (rank, leave) in relay.leave {
            writers.remove(&rank).into_iter().for_each(|writer| writer.leave(leave.failure.clone()));
        }
        if relay.is_restarting {
            writers.drain().for_each(|(_, writer)| writer.await_return());
        }
        drop(parcel);
        Ok(pb::Relayed { freed: cluster.parcels.take_freed(relay.slot, &[]), ..answer })
    }

    pub(super) fn reclaim(&self, reclaim: &pb::Reclaim) -> Result<pb::Relayed> {
        self.rights.check_all()?;
        if reclaim.is_short {
            self.streams.drop_spares();
        }
        let gave_way = reclaim.short_of.as_ref().is_some_and(|stream| self.streams.make_room_for(stream));
        Ok(pb::Relayed {
            freed: self.shared.cluster.parcels.take_freed(reclaim.slot, &reclaim.parcels),
            gave_way,
            ..Default::default()
        })
    }

    /// On any server: the pieces of a step that it has.
    pub(super) async fn pull(&self, pull: pb::Pull) -> Result<Found> {
        let (cluster, home) = (&self.shared.cluster, pull.home.unwrap_or_default());
        let mut own = HashMap::new();
        if home.slot == cluster.place.slot.index {
            own = self.streams.hand(pull.ticket)?.own_blocks();
        } else if self.rights == Rights::All {
            // The home may have moved since the writers left.
            cluster.reach(&home)?;
        }
        let mut parts = Vec::new();
        for tensor in pull.tensors {
            let (stored, dtype) = (DType::from_code(tensor.dtype)?, DType::from_code(tensor.cast_to)?);
            for piece in tensor.pieces {
                let block = match own.get(&piece.block) {
                    Some(block) if piece.parcel == 0 => block.clone(),
                    _ => cluster.shelved(piece.parcel, piece.block)?,
                };
                let tile = read_tile(&piece.tile, SharedBlock::Here(block))?;
                let mut mosaic =
                    Mosaic::new(Descriptor::new(stored, &tile.shape, Layout::from_code(tensor.layout)?)?);
                mosaic.array(&tile)?;
                // Strides of zero could ask for any amount.
                if mosaic.descriptor().byte_len() > tile.block.as_ref().len() {
                    fail!(InvalidArgument, "a piece is larger than its block");
                }
                mosaic.push(Tile { at: per_axis(tile.shape.len(), |_| 0), ..tile });
                parts.push(Part { dtype, ..Part::new("", mosaic) });
                parts.last().map(Part::result).transpose()?;
            }
        }
        Ok(self.sent(Found {
            hits: vec![check_casts(Hit { parts, ..Hit::default() }).await],
            access: if pull.lease { Access::Lease } else { Access::Copy },
            ..Found::default()
        }))
    }
}

/// Gets a part its place in the stream. None if the stream drops its step.
async fn stage(
    writer: &Writer,
    part: pb::relay::Part,
    parcel: &Arc<Parcel>,
    first_block: u64,
    wait: Wait,
) -> Result<Option<RankPart>> {
    let (extra, mut shares) = (part_bookkeeping_bytes(part.tensors.len()), Vec::new());
    let outline = Outline::new(part.tensors, part.attributes, true)?;
    let acquired = writer.acquire(&[], outline.bookkeeping_bytes() + extra, wait, &mut shares).await?;
    if part.dropped {
        return writer.drop_step().map(|()| None);
    }
    Ok(acquired.map(|(_, charge)| RankPart {
        dataset: outline.refer_to(parcel, first_block, charge).into(),
        shares,
    }))
}
