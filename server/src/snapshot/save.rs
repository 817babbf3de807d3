use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::sync::Arc;

use tensorwell_proto::attributes_to_wire;
use tensorwell_proto::pb::{self, record::Kind};

use super::file::Output;
use crate::memory::SharedBlock;
use crate::shared::Shared;
use crate::store::{Dataset, SavedEntry, Tensor};
use tensorwell::cluster::Slot;

/// Writes the store as it is now. Datasets never change, so holding them is all that it takes.
pub fn write(shared: &Shared, file: File) -> io::Result<pb::SnapshotReply> {
    let (mut output, _lent) = (Output::new(file)?, shared.pool.lend());
    // Streams first, so that an entry which was added before one of their steps is there too.
    let spaces = shared.spaces.each_ref().map(|space| (space.streams.save(), space.store.save()));
    let (mut parcels, Slot { index: slot, count: slots }) =
        (shared.cluster.save_shelf(), shared.cluster.place.slot);
    let mut saved = pb::SnapshotReply::default();
    for ((streams, (version, entries)), node_scope) in spaces.into_iter().zip([false, true]) {
        saved.entries += entries.len() as u64;
        saved.streams += streams.len() as u64;
        output.record(Kind::Store(pb::SavedStore { version, slot, slots, node_scope }))?;
        let streams = streams.into_iter().map(|(stream, parts)| (Kind::Stream(stream), parts));
        for (record, parts) in
            streams.chain(parcels.drain(..).map(|(parcel, parts)| (Kind::Parcel(parcel), parts)))
        {
            parts.into_iter().try_for_each(|part| write_dataset(&mut output, &part, None))?;
            output.record(record)?;
        }
        write_entries(&mut output, entries)?;
    }
    Ok(pb::SnapshotReply { bytes: output.finish()?, ..saved })
}

fn write_entries(output: &mut Output, entries: Vec<SavedEntry>) -> io::Result<()> {
    // All these datasets were alive together, so their addresses tell them apart even after some have gone.
    let mut ids = HashMap::new();
    for SavedEntry { name, snapshot, expires_unix_nanoseconds, is_shared } in entries {
        let (address, fresh_id) = (Arc::as_ptr(&snapshot.dataset).addr(), ids.len() as u64 + 1);
        let shared_id = if is_shared { *ids.entry(address).or_insert(fresh_id) } else { 0 };
        if shared_id == 0 || shared_id == fresh_id {
            write_dataset(output, &snapshot.dataset, Some(shared_id))?;
        }
        let (name, version) = (name.to_string(), snapshot.version);
        output.record(Kind::Entry(pb::SavedEntry { name, version, expires_unix_nanoseconds, shared_id }))?;
    }
    Ok(())
}

/// Only the part of a step has no id.
fn write_dataset(output: &mut Output, dataset: &Dataset, id: Option<u64>) -> io::Result<()> {
    let (tensors, attributes) =
        (dataset.tensors.iter().map(Tensor::info).collect(), attributes_to_wire(&dataset.attributes));
    let away = dataset.tensors.first().and_then(|first| match first.block() {
        SharedBlock::Away(parcel, first_block) => {
            Some(pb::saved_dataset::Away { slot: parcel.slot, parcel: parcel.number, first_block })
        }
        SharedBlock::Here(_) => None,
    });
    output.record(Kind::Dataset(pb::SavedDataset {
        tensors,
        attributes,
        shared_id: id.unwrap_or(0),
        in_step: id.is_none(),
        away,
    }))?;
    dataset.tensors.iter().try_for_each(|tensor| output.bytes(tensor.bytes()))
}
