use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::sync::Arc;

use tensorwell::cluster::Slot;
use tensorwell_proto::pb::{self, record::Kind};
use tensorwell_tensor::{Error, ErrorKind};

use super::file::{Input, damaged};
use crate::shared::Shared;
use crate::store::{Dataset, Outline};
use crate::stream::part_bookkeeping_bytes;
use crate::wait::Wait;

fn refused(error: Error) -> io::Error {
    match error.kind() {
        ErrorKind::StoreFull => io::Error::other(format!("it needs a higher --memory: {error}")),
        _ => damaged(error),
    }
}

pub async fn read(shared: &Shared, file: File) -> io::Result<pb::SnapshotReply> {
    let (mut input, _loading) = (Input::new(file)?, shared.pool.loading());
    // Pages come quicker all at once, on several threads. Freed again, they are warm for the entries.
    drop(shared.pool.acquire(&[input.size as usize], 0, Wait::No).await);
    let mut loaded = pb::SnapshotReply { bytes: input.size, ..Default::default() };
    let (mut space, mut unclaimed, mut by_id) = (&shared.spaces[0], Vec::new(), HashMap::new());
    while let Some(record) = input.record()? {
        match record {
            Kind::Store(saved) => {
                let (ours, theirs) =
                    (shared.cluster.place.slot, Slot { index: saved.slot, count: saved.slots.max(1) });
                if ours != theirs {
                    return Err(io::Error::other(format!("it is from {theirs}, and this server has {ours}")));
                }
                space = &shared.spaces[usize::from(saved.node_scope)];
                space.store.pass_version(saved.version);
                by_id.clear();
            }
            Kind::Parcel(parcel) => {
                shared.cluster.restore_parcel(parcel, std::mem::take(&mut unclaimed)).map_err(refused)?
            }
            Kind::Dataset(saved) => {
                let (id, dataset) =
                    (saved.shared_id, Arc::new(read_dataset(shared, &mut input, saved).await?));
                if id == 0 { unclaimed.push(dataset) } else { drop(by_id.insert(id, dataset)) }
            }
            Kind::Entry(entry) => {
                let dataset = by_id.get(&entry.shared_id).cloned().or_else(|| unclaimed.pop());
                let dataset = dataset.ok_or_else(|| damaged("an entry has no dataset"))?;
                loaded.entries += u64::from(space.store.restore(entry, dataset).await.map_err(refused)?);
            }
            Kind::Stream(stream) => {
                space.streams.restore(stream, std::mem::take(&mut unclaimed)).map_err(refused)?;
                loaded.streams += 1;
            }
            Kind::End(_) => unreachable!("the end is no record"),
        }
    }
    shared.spaces.iter().for_each(|space| space.streams.await_writers());
    Ok(loaded)
}

async fn read_dataset(shared: &Shared, input: &mut Input, saved: pb::SavedDataset) -> io::Result<Dataset> {
    let outline = Outline::new(saved.tensors, saved.attributes, saved.in_step).map_err(refused)?;
    let sizes: Vec<_> = outline.sizes().filter(|_| saved.away.is_none()).collect();
    input.expect(sizes.iter().copied().fold(0, usize::saturating_add))?;
    let bookkeeping = outline.bookkeeping_bytes()
        + if saved.in_step { part_bookkeeping_bytes(outline.sizes().count()) } else { 0 };
    let (mut blocks, charge) = shared.pool.acquire(&sizes, bookkeeping, Wait::No).await.map_err(refused)?;
    if let Some(away) = saved.away {
        return Ok(outline.refer_to(
            &shared.cluster.parcels.refer_to(away.slot, away.parcel),
            away.first_block,
            charge,
        ));
    }
    for block in &mut blocks {
        input.bytes(block.len(), |at, piece| block.write(at, piece))?;
    }
    outline.fill(blocks.into_iter(), charge).map_err(refused)
}
