//! Memory for a tensor that is computed in place.

use std::sync::{Arc, OnceLock};

use bytemuck::Pod;
use ndarray::ArrayViewMutD;
use tensorwell_proto::pb;
use tensorwell_shm::{Revocable, SpanMut};
use tensorwell_tensor::{Descriptor, Element, Result};

use super::stage;
use crate::buffer::{Buffer, cannot_map, elements_mut, ndarray_shape};
use crate::lane::Lane;
use crate::link::{Fault, Link};

/// A lasting room up to this size is copied at its commit, which costs less than a mapping.
const COPY_UP_TO_BYTES: usize = 64 << 10;

/// The bytes of a reserved tensor. Their first contents are unspecified.
pub struct Room<'a> {
    /// Its dtype, shape and layout.
    pub descriptor: &'a Descriptor,
    /// Packed in its layout.
    pub bytes: &'a mut [u8],
}

impl<'a> Room<'a> {
    /// Its elements, in the order of its layout.
    pub fn into_slice<T: Element + Pod>(self) -> Result<&'a mut [T]> {
        elements_mut(self.bytes, self.descriptor)
    }

    /// An `ndarray` view.
    pub fn into_array<T: Element + Pod>(self) -> Result<ArrayViewMutD<'a, T>> {
        let shape = ndarray_shape(self.descriptor);
        Ok(ArrayViewMutD::from_shape(shape, self.into_slice()?).expect("the size was checked"))
    }
}

pub(super) enum Memory {
    /// Copied or uploaded at the commit.
    Private(Buffer),
    Shared(SpanMut),
    Revocable(Revocable),
}

impl Memory {
    /// Whether a room of this size is to be the store's own memory.
    pub fn is_shared(lane: &mut Lane, byte_len: usize, lasting: bool) -> Result<bool> {
        Ok(matches!(lane.link()?, Link::Local(_)) && (!lasting || byte_len > COPY_UP_TO_BYTES))
    }

    /// Maps the one block that was granted.
    pub fn map(
        lane: &mut Lane,
        granted: &pb::Granted,
        descriptor: &Descriptor,
        lasting: bool,
    ) -> Result<Self, Fault> {
        let (Link::Local(link), block) = (lane.link()?, stage::block(granted, 0, descriptor)?) else {
            return Err(Fault::unexpected());
        };
        let mapped = match lasting {
            true => Revocable::new(link.windows.segment(), block).map(Self::Revocable),
            false => link.windows.write(block).map(Self::Shared),
        };
        Ok(mapped.map_err(cannot_map)?)
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        match self {
            Self::Private(buffer) => buffer,
            Self::Shared(span) => span,
            Self::Revocable(span) => span,
        }
    }
}

/// Keeps the bytes of a room writable at their addresses after it has been sent or given up, for
/// languages whose arrays cannot be taken back. They are then cut off from the store, and unspecified.
#[derive(Clone, Default)]
pub struct Keeper(Arc<OnceLock<Memory>>);

/// A room of a draft.
pub(super) struct InPlace {
    pub descriptor: Descriptor,
    pub memory: Memory,
    /// Its description, if it has no block yet.
    pub unplaced: Option<pb::TensorInfo>,
    pub keeper: Option<Keeper>,
}

impl InPlace {
    pub fn room(&mut self) -> Room<'_> {
        Room { descriptor: &self.descriptor, bytes: self.memory.bytes() }
    }

    /// Cuts lasting memory off from the store, and hands it to its keeper.
    pub fn let_go(&mut self) -> Result<()> {
        if let Memory::Revocable(mapping) = &self.memory {
            mapping.discard().map_err(cannot_map)?;
            self.hand_over();
        }
        Ok(())
    }

    fn hand_over(&mut self) {
        if let Some(Keeper(kept)) = self.keeper.take() {
            let _ = kept.set(std::mem::replace(&mut self.memory, Memory::Private(Buffer::default())));
        }
    }
}

impl Drop for InPlace {
    fn drop(&mut self) {
        let _ = self.let_go();
        self.hand_over();
    }
}
