use bytes::BytesMut;
use tensorwell_proto::pb::{self, read::Access};
use tensorwell_proto::{Packable, attributes_to_wire};
use tensorwell_tensor::{Result, Scalar};

use super::download::Piece;
use crate::store::{Part, Snapshot};

/// The entries that a read found. It holds their blocks.
#[derive(Default)]
pub struct Found {
    pub hits: Vec<Result<Hit>>,
    pub access: Access,
    pub fill: Option<Scalar>,
    pub step: Option<Box<pb::Step>>,
}

#[derive(Default)]
pub struct Hit {
    /// Empty where the reader knows it.
    pub name: String,
    pub version: u64,
    pub attributes: Vec<pb::Attribute>,
    pub parts: Vec<Part>,
}

impl Hit {
    /// The tensors at these places of an entry.
    pub fn of(snapshot: &Snapshot, places: impl IntoIterator<Item = usize>) -> Self {
        let Snapshot { dataset, version } = snapshot;
        let parts = places.into_iter().map(|place| dataset.tensors[place].part()).collect();
        Self {
            name: String::new(),
            version: *version,
            attributes: attributes_to_wire(&dataset.attributes),
            parts,
        }
    }

    pub fn byte_len(&self) -> usize {
        self.parts.iter().map(Part::byte_len).fold(0, usize::saturating_add)
    }
}

impl Found {
    /// Whole entries, to be leased.
    pub fn leased(snapshots: impl Iterator<Item = Result<Snapshot>>) -> Self {
        let whole = |snapshot: Snapshot| Hit::of(&snapshot, 0..snapshot.dataset.tensors.len());
        let hits = snapshots.map(|snapshot| snapshot.map(whole)).collect();
        Self { hits, access: Access::Lease, ..Self::default() }
    }

    /// The tensors whose payload goes to the reader.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.hits.iter().flatten().filter(|_| self.access != Access::Describe).flat_map(|hit| &hit.parts)
    }

    /// Whether all the payload is on this server.
    pub fn is_here(&self) -> bool {
        self.parts().all(Part::is_here)
    }

    /// A reply that says where the payload is to be pulled from.
    pub fn scattered(&self, own_slot: u32) -> pb::Found {
        pb::Found { scattered: self.parts().map(|part| part.scattered(own_slot)).collect(), ..self.head() }
    }

    /// The size of the payload, selected and cast.
    pub fn byte_len(&self) -> usize {
        self.parts().map(Part::byte_len).fold(0, usize::saturating_add)
    }

    pub fn entries(&self) -> Vec<pb::Entry> {
        let entry = |hit: &Result<Hit>| match hit {
            Ok(hit) => pb::Entry {
                name: hit.name.clone(),
                tensors: hit.parts.iter().map(Part::info).collect(),
                attributes: hit.attributes.clone(),
                version: hit.version,
                ..pb::Entry::default()
            },
            Err(error) => pb::Entry { error: Some(error.into()), ..pb::Entry::default() },
        };
        self.hits.iter().map(entry).collect()
    }

    /// A reply that has none of the payload in it.
    pub fn head(&self) -> pb::Found {
        pb::Found { entries: self.entries(), step: self.step.clone(), ..pb::Found::default() }
    }

    /// A reply that has all the payload in it.
    pub fn inline(&self) -> pb::Found {
        let mut data = BytesMut::with_capacity(self.byte_len());
        self.parts().for_each(|part| (&part.mosaic, self.fill.as_ref()).append(&[], part.dtype, &mut data));
        pb::Found { data: data.freeze(), ..self.head() }
    }

    pub fn pieces(&self) -> Vec<Piece<'_>> {
        self.parts().map(|part| Piece::of(part, self.fill.as_ref())).collect()
    }
}
