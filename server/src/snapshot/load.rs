use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::sync::Arc;

use tensorwell_proto::pb::{self, record::Kind};
use tensorwell_tensor::{Error, ErrorKind};

use super::file::{Input, damaged};
use crate::server::Shared;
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
    let mut input = Input::new(file)?;
    let mut loaded = pb::SnapshotReply { bytes: input.size, ..Default::default() };
    let (mut unclaimed, mut by_id) = (Vec::new(), HashMap::new());
    while let Some(record) = input.record()? {
        match record {
            Kind::Store(store) => shared.store.pass_version(store.version),
            Kind::Dataset(saved) => {
                let (id, dataset) =
                    (saved.shared_id, Arc::new(read_dataset(shared, &mut input, saved).await?));
                if id == 0 { unclaimed.push(dataset) } else { drop(by_id.insert(id, dataset)) }
            }
            Kind::Entry(entry) => {
                let dataset = by_id.get(&entry.shared_id).cloned().or_else(|| unclaimed.pop());
                let dataset = dataset.ok_or_else(|| damaged("an entry has no dataset"))?;
                loaded.entries += u64::from(shared.store.restore(entry, dataset).await.map_err(refused)?);
            }
            Kind::Stream(stream) => {
                shared.streams.restore(stream, std::mem::take(&mut unclaimed)).map_err(refused)?;
                loaded.streams += 1;
            }
            Kind::End(_) => unreachable!("the end is no record"),
        }
    }
    shared.streams.await_writers();
    Ok(loaded)
}

async fn read_dataset(shared: &Shared, input: &mut Input, saved: pb::SavedDataset) -> io::Result<Dataset> {
    let outline = Outline::new(saved.tensors, saved.attributes, saved.in_step).map_err(refused)?;
    let sizes: Vec<_> = outline.sizes().collect();
    input.expect(sizes.iter().copied().fold(0, usize::saturating_add))?;
    let bookkeeping =
        outline.bookkeeping_bytes() + if saved.in_step { part_bookkeeping_bytes(sizes.len()) } else { 0 };
    let (mut blocks, charge) = shared.pool.acquire(&sizes, bookkeeping, Wait::No).await.map_err(refused)?;
    for block in &mut blocks {
        input.bytes(block.len(), |at, piece| block.write(at, piece))?;
    }
    outline.fill(blocks.into_iter(), charge).map_err(refused)
}
