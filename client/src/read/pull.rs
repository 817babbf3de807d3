//! Reads the pieces of a step from the servers of its writers.

use std::collections::BTreeMap;

use tensorwell_proto::pb::{self, request::Operation, scattered::Piece};
use tensorwell_proto::read_tile;
use tensorwell_tensor::{ArrayMut, Descriptor, Mosaic, Result};

use super::leg::{Leg, check_targets};
use super::payload::Payload;
use crate::link::unexpected;
use crate::{Client, Tensor};

/// For each slot: what to ask of it, and where each piece is to go.
struct Orders<T>(BTreeMap<u32, (Vec<pb::Scattered>, Vec<T>)>);

impl<T> Orders<T> {
    fn add(&mut self, stored_dtype: i32, part: &Descriptor, piece: &Piece, destination: T) {
        let (wanted, destinations) = self.0.entry(piece.slot).or_default();
        let (dtype, cast_to, layout) = (stored_dtype, part.dtype() as i32, part.layout() as i32);
        match wanted
            .last_mut()
            .filter(|last| (last.dtype, last.cast_to, last.layout) == (dtype, cast_to, layout))
        {
            Some(last) => last.pieces.push(piece.clone()),
            None => wanted.push(pb::Scattered { dtype, pieces: vec![piece.clone()], cast_to, layout }),
        }
        destinations.push(destination);
    }
}

/// Each part that a stream's home has described, with the dtype that it is stored in.
fn mosaics(described: &Leg) -> Result<Vec<(i32, Mosaic<&Piece>)>> {
    let Payload::Scattered(tensors) = &described.payload else { return Err(unexpected()) };
    let mut mosaics = Vec::new();
    for (tensor, part) in tensors.iter().zip(described.parts()) {
        let mut mosaic = Mosaic::new(part.clone());
        tensor
            .pieces
            .iter()
            .try_for_each(|piece| read_tile(&piece.tile, piece).map(|tile| mosaic.push(tile)))?;
        mosaics.push((tensor.dtype, mosaic));
    }
    Ok(mosaics)
}

impl Client {
    async fn ask_for_pieces(&self, slot: u32, tensors: Vec<pb::Scattered>, lease: bool) -> Result<Box<Leg>> {
        let (source, peer) =
            self.source.as_ref().zip(self.peers().await?.get(slot as usize)).ok_or_else(unexpected)?;
        let pull = pb::Pull { tensors, ticket: source.ticket, home: Some(source.home.as_home()?), lease };
        let ask = async {
            Leg::start(
                &self.waiting(Default::default()),
                self.lane(peer).await?,
                Operation::Pull(pull.into()),
                &[""],
                None,
            )
            .await
        };
        let leg = ask
            .await
            .map_err(|error| error.kind().error(format!("cannot read a part of the step: {error}")))?;
        leg.entries[0].as_ref().map_err(Clone::clone)?;
        Ok(leg)
    }

    /// Fills the targets with what a stream's home has described.
    pub(super) async fn pull(&self, described: &Leg, targets: &mut [ArrayMut<'_>]) -> Result<()> {
        let mut orders = Orders(BTreeMap::new());
        for ((dtype, mosaic), target) in mosaics(described)?.iter().zip(targets) {
            if let Some(fill) = described.fill.filter(|_| !mosaic.is_covered()) {
                target.assign(&fill.spread(mosaic.descriptor().shape())?, 1)?;
            }
            for (tile, window) in mosaic.tiles().iter().zip(target.windows(mosaic)?) {
                orders.add(*dtype, mosaic.descriptor(), tile.block, window);
            }
        }
        let pull = |(slot, (tensors, mut windows)): (u32, (_, Vec<_>))| async move {
            let mut leg = self.ask_for_pieces(slot, tensors, false).await?;
            check_targets(leg.parts(), &windows)?;
            leg.copy(&mut windows).await
        };
        self.together(orders.0.into_iter().map(pull)).await.map(drop)
    }

    /// The parts as tensors. If each is one piece, those on this node are views if views are wanted.
    pub(super) async fn pull_tensors(&self, described: &Leg) -> Result<Vec<Tensor>> {
        let (mosaics, mut orders) = (mosaics(described)?, Orders(BTreeMap::new()));
        let zeros = |part: &Descriptor| Tensor::zeros(described.target_for(part));
        if !mosaics
            .iter()
            .all(|(_, mosaic)| mosaic.only_tile().is_some() || mosaic.descriptor().byte_len() == 0)
        {
            let mut tensors: Vec<_> = described.parts().map(zeros).collect::<Result<_>>()?;
            self.pull(described, &mut tensors.iter_mut().filter_map(Tensor::array_mut).collect::<Vec<_>>())
                .await?;
            return Ok(tensors);
        }
        let mut by_place = BTreeMap::new();
        for (place, (dtype, mosaic)) in mosaics.iter().enumerate() {
            match mosaic.only_tile() {
                Some(tile) => orders.add(*dtype, mosaic.descriptor(), tile.block, place),
                None => drop(by_place.insert(place, zeros(mosaic.descriptor())?)),
            }
        }
        let pull = |(slot, (tensors, places)): (u32, (_, Vec<_>))| async move {
            let mut found = self
                .ask_for_pieces(slot, tensors, described.wants_views())
                .await?
                .datasets()
                .await?
                .remove(0)?;
            Ok(places.into_iter().zip(found.take_tensors()))
        };
        by_place.extend(self.together(orders.0.into_iter().map(pull)).await?.into_iter().flatten());
        Some(by_place.into_values().collect::<Vec<_>>())
            .filter(|tensors| tensors.len() == mosaics.len())
            .ok_or_else(unexpected)
    }
}
