use std::sync::Arc;

use bytes::{Bytes, BytesMut};
use smallvec::SmallVec;
use tensorwell_proto::pb::{self, read::Access};
use tensorwell_proto::{CHUNK_BYTES, Packer, append_packed, attributes_to_wire};
use tensorwell_tensor::{ArrayRef, Conversion, Descriptor, Result};

use crate::memory::Block;
use crate::store::{Snapshot, Tensor};

/// The entries that a read found. It holds their blocks.
pub struct Found {
    pub hits: SmallVec<[Result<Hit>; 1]>,
    pub conversion: Conversion,
    pub access: Access,
}

pub struct Hit {
    /// Empty where the reader knows it.
    pub name: String,
    pub snapshot: Snapshot,
    pub parts: SmallVec<[Part; 1]>,
}

/// A wanted tensor of a dataset, and what selecting and casting make of it.
pub struct Part {
    pub index: usize,
    pub descriptor: Descriptor,
}

impl Hit {
    pub fn tensors(&self) -> impl Iterator<Item = (&Tensor, &Descriptor)> {
        self.parts.iter().map(|part| (&self.snapshot.dataset.tensors[part.index], &part.descriptor))
    }

    pub fn byte_len(&self) -> usize {
        self.parts.iter().map(|part| part.descriptor.byte_len()).sum()
    }
}

struct SharedBlock(Arc<Block>);

impl AsRef<[u8]> for SharedBlock {
    fn as_ref(&self) -> &[u8] {
        self.0.bytes()
    }
}

impl Found {
    /// Whole entries, to be leased.
    pub fn leased(snapshots: impl Iterator<Item = Result<Snapshot>>) -> Self {
        let whole = |snapshot: Snapshot| {
            let tensors = snapshot.dataset.tensors.iter().enumerate();
            let parts = tensors
                .map(|(index, tensor)| Part { index, descriptor: tensor.head.descriptor.clone() })
                .collect();
            Hit { name: String::new(), snapshot, parts }
        };
        let hits = snapshots.map(|snapshot| snapshot.map(whole)).collect();
        Self { hits, conversion: Conversion::default(), access: Access::Lease }
    }

    /// The tensors whose payload goes to the reader.
    pub fn tensors(&self) -> impl Iterator<Item = (&Tensor, &Descriptor)> {
        self.hits.iter().flatten().filter(|_| self.access != Access::Describe).flat_map(Hit::tensors)
    }

    /// The size of the payload, selected and cast.
    pub fn byte_len(&self) -> usize {
        self.tensors().map(|(_, result)| result.byte_len()).sum()
    }

    /// The entries, describing their tensors either as stored or as selected and cast.
    pub fn entries(&self, as_stored: bool) -> Vec<pb::Entry> {
        let info = |(Tensor { head, .. }, result): (&Tensor, &Descriptor)| {
            pb::TensorInfo::new(
                &head.name,
                if as_stored { &head.descriptor } else { result },
                head.is_row_offsets,
            )
        };
        let entry = |hit: &Result<Hit>| match hit {
            Ok(hit) => pb::Entry {
                name: hit.name.clone(),
                tensors: hit.tensors().map(info).collect(),
                attributes: attributes_to_wire(&hit.snapshot.dataset.attributes),
                version: hit.snapshot.version,
                ..pb::Entry::default()
            },
            Err(error) => pb::Entry { error: Some(error.into()), ..pb::Entry::default() },
        };
        self.hits.iter().map(entry).collect()
    }

    fn selected<'a>(&self, tensor: &'a Tensor) -> ArrayRef<'a> {
        let select = if tensor.head.is_row_offsets { &[][..] } else { &self.conversion.select };
        tensor.array().select(select).expect("the selection was checked")
    }

    /// A reply that has all the payload in it.
    pub fn inline(&self) -> pb::Found {
        let mut data = BytesMut::with_capacity(self.byte_len());
        for (tensor, result) in self.tensors() {
            append_packed(&mut data, &self.selected(tensor), result.dtype());
        }
        pb::Found { entries: self.entries(false), data: data.freeze(), ..pb::Found::default() }
    }

    /// Hands the payload to `send` in chunks, until that fails. Large whole blocks are not copied.
    pub async fn stream<E, F>(&self, mut send: impl FnMut(Bytes) -> F) -> Result<(), E>
    where
        F: Future<Output = Result<(), E>>,
    {
        let mut packer = Packer::default();
        for hit in self.hits.iter().flatten() {
            for Part { index, descriptor } in hit.parts.iter().filter(|_| self.access != Access::Describe) {
                let tensor = &hit.snapshot.dataset.tensors[*index];
                if self.conversion.is_identity() && tensor.block.len() > CHUNK_BYTES / 8 {
                    if let Some(chunk) = packer.flush() {
                        send(chunk).await?;
                    }
                    let mut bytes = Bytes::from_owner(SharedBlock(tensor.block.clone()));
                    while !bytes.is_empty() {
                        send(bytes.split_to(bytes.len().min(CHUNK_BYTES))).await?;
                    }
                } else {
                    let array = self.selected(tensor);
                    for chunk in packer.pack(&array, descriptor.dtype()) {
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
}
