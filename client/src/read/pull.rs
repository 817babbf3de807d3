//! Reads the pieces of a step from the servers of its writers.

use std::collections::BTreeMap;

use tensorwell_proto::{pb, read_tile};
use tensorwell_tensor::{ArrayMut, ErrorKind, Mosaic, Result};

use super::leg::{Leg, Question, check_targets};
use super::payload::Payload;
use crate::Client;
use crate::link::unexpected;

impl Client {
    /// Fills the targets with what a stream's home has described.
    pub(super) async fn pull(&self, described: &Leg, targets: &mut [ArrayMut<'_>]) -> Result<()> {
        let (Payload::Scattered(tensors), Some(source)) = (&described.payload, &self.source) else {
            return Err(unexpected());
        };
        let mut by_slot = BTreeMap::<u32, (Vec<pb::Scattered>, Vec<ArrayMut<'_>>)>::new();
        for ((tensor, part), target) in tensors.iter().zip(described.parts()).zip(targets) {
            let mut mosaic = Mosaic::new(part.clone());
            for piece in &tensor.pieces {
                mosaic.push(read_tile(&piece.tile, piece)?);
            }
            if let Some(fill) = described.fill.filter(|_| !mosaic.is_covered()) {
                target.assign(&fill.spread(part.shape())?, 1)?;
            }
            let form = pb::Scattered {
                dtype: tensor.dtype,
                pieces: Vec::new(),
                cast_to: part.dtype() as i32,
                layout: part.layout() as i32,
            };
            for (tile, window) in mosaic.tiles().iter().zip(target.windows(&mosaic)?) {
                let (wanted, windows) = by_slot.entry(tile.block.slot).or_default();
                if wanted.last().is_none_or(|last| {
                    (last.dtype, last.cast_to, last.layout) != (form.dtype, form.cast_to, form.layout)
                }) {
                    wanted.push(form.clone());
                }
                wanted.last_mut().expect("there is one").pieces.push(tile.block.clone());
                windows.push(window);
            }
        }
        let (peers, home) = (self.peers().await?, &source.home.as_home()?);
        let pull = |(slot, (tensors, mut windows)): (u32, (_, Vec<_>))| async move {
            let lane = self.lane(peers.get(slot as usize).ok_or_else(unexpected)?).await?;
            let question =
                Question::Pull(pb::Pull { tensors, ticket: source.ticket, home: Some(home.clone()) }.into());
            let mut leg = Leg::start(&self.waiting(Default::default()), lane, question, &[""], None).await?;
            leg.entries[0].as_ref().map_err(Clone::clone)?;
            check_targets(leg.parts(), &windows)?;
            leg.copy(&mut windows).await
        };
        self.together(by_slot.into_iter().map(pull)).await.map(drop).map_err(|error| match error.kind() {
            ErrorKind::Unavailable => {
                error.kind().error(format!("a part of the step is out of reach: {error}"))
            }
            _ => error,
        })
    }
}
