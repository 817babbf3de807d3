use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::sync::Arc;

use tensorwell_proto::attributes_to_wire;
use tensorwell_proto::pb::{self, record::Kind};

use super::file::Output;
use crate::server::Shared;
use crate::store::{Dataset, SavedEntry, Tensor};

/// Writes the store as it is now. Datasets never change, so holding them is all that it takes.
pub fn write(shared: &Shared, file: File) -> io::Result<pb::SnapshotReply> {
    let (mut output, _lent) = (Output::new(file)?, shared.pool.lend());
    // Streams first, so that an entry which was added before one of their steps is there too.
    let (streams, (version, entries)) = (shared.streams.save(), shared.store.save());
    let counts = (entries.len() as u64, streams.len() as u64);
    output.record(Kind::Store(pb::SavedStore { version }))?;
    for (stream, parts) in streams {
        parts.into_iter().try_for_each(|part| write_dataset(&mut output, &part, None))?;
        output.record(Kind::Stream(stream))?;
    }
    write_entries(&mut output, entries)?;
    Ok(pb::SnapshotReply { entries: counts.0, streams: counts.1, bytes: output.finish()? })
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
    output.record(Kind::Dataset(pb::SavedDataset {
        tensors,
        attributes,
        shared_id: id.unwrap_or(0),
        in_step: id.is_none(),
    }))?;
    dataset.tensors.iter().try_for_each(|tensor| output.bytes(tensor.block.as_ref()))
}
