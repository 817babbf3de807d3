use std::collections::HashMap;

use smallvec::SmallVec;
use tensorwell_proto::pb::{self, read::Access};
use tensorwell_tensor::limits::{check_batch, check_name};
use tensorwell_tensor::{Result, fail};

use super::Session;
use super::found::{Found, Hit};
use super::query::Query;
use crate::store::Dataset;
use crate::wait::Wait;

impl Session {
    pub async fn read(&self, mut read: pb::Read) -> Result<Found> {
        let mut request = read.read.take().map_or_else(Default::default, |request| *request);
        check_batch(read.unpack_names().count())?;
        read.unpack_names().try_for_each(|name| name.map(|name| request.names.push(name.into())))?;
        let (query, wait) = (Query::new(&read, &request)?, Wait::from_seconds(request.wait_seconds)?);
        let names = &request.names;
        check_batch(names.len())?;
        if request.any && names.is_empty() {
            fail!(InvalidArgument, "there are no names to choose from");
        }
        let one = names.len() <= 1 || request.any;
        if request.take && (query.access == Access::Describe || !one || request.step.is_some()) {
            fail!(InvalidArgument, "a take reads one entry, with its payload");
        }
        if request.take {
            self.check_writable()?;
        }
        let mut hits = Vec::with_capacity(if request.any { 1 } else { names.len() });
        for choices in names.chunks(if request.any { names.len() } else { 1 }) {
            let hit = match &request.step {
                None => self.read_entry(choices, &request, &query, wait).await,
                Some(gather) => {
                    Box::pin(self.read_from_step(&choices[0], gather, &query)).await.map(|hit| (0, hit))
                }
            };
            hits.push(hit.map(|(place, hit)| match request.any {
                true => Hit { name: choices[place].clone(), ..hit },
                false => hit,
            }));
        }
        let found = Found { hits, access: query.access, fill: query.fill, step: None };
        Ok(if found.is_here() { self.sent(found) } else { found })
    }

    async fn read_entry(
        &self,
        names: &[String],
        request: &pb::ReadRequest,
        query: &Query,
        wait: Wait,
    ) -> Result<(usize, Hit)> {
        names.iter().try_for_each(|name| check_name(name).and_then(|()| self.check_placement(name)))?;
        loop {
            let (place, snapshot) = self.store.find(names, request.newer_than, wait).await?;
            let name = &names[place];
            // Whatever can go wrong does so before a take deletes anything.
            let picked =
                pick(&request.tensors, name, &snapshot.dataset).map_err(|error| error.about(name))?;
            let hit = query.answer(Hit::of(&snapshot, picked)).await.map_err(|error| error.about(name))?;
            if request.take {
                // The lease may have run out during the wait.
                self.check_writable()?;
            }
            if !request.take || self.store.delete(name, |current| current == snapshot.version) {
                return Ok((place, hit));
            }
        }
    }

    async fn read_from_step(&self, name: &str, gather: &pb::Gather, query: &Query) -> Result<Hit> {
        let hand = self.streams.hand(gather.ticket)?;
        let read = async {
            let hit = query.answer(Hit { parts: hand.gather(name, gather)?, ..Hit::default() }).await?;
            for part in &hit.parts {
                match &query.fill {
                    Some(fill) if !part.mosaic.is_covered() => fill.spread(&[])?.check_fits(part.dtype)?,
                    None if query.access != Access::Describe => hand.check_covered(name, &part.mosaic)?,
                    _ => {}
                }
            }
            Result::<_>::Ok(hit)
        };
        read.await.map_err(|error| error.about(name))
    }
}

/// The places of the wanted tensors, each followed by those of its row offsets.
fn pick(wanted: &[String], entry_name: &str, dataset: &Dataset) -> Result<SmallVec<usize, 2>> {
    let tensors = &dataset.tensors;
    if wanted.is_empty() {
        return Ok((0..tensors.len()).collect());
    }
    let named = tensors.iter().enumerate().filter(|(_, tensor)| !tensor.head.is_row_offsets());
    let mut places: HashMap<_, _> = named
        .map(|(index, tensor)| {
            (if tensor.head.name().is_empty() { entry_name } else { tensor.head.name() }, Some(index))
        })
        .collect();
    let mut picked = SmallVec::new();
    for name in wanted {
        match places.get_mut(name.as_str()).map(Option::take) {
            Some(Some(index)) => picked.extend(dataset.with_row_offsets(index)),
            Some(None) => fail!(InvalidArgument, "tensor {name:?} is asked for twice"),
            None => fail!(NotFound, "the dataset has no tensor named {name:?}"),
        }
    }
    Ok(picked)
}
