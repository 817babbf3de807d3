use std::sync::{Arc, Mutex};

use bytes::Bytes;
use tensorwell_proto::pb;
use tensorwell_tensor::{Descriptor, Result};

use super::{Access, Expect, Fetch};
use crate::buffer::{Buffer, cannot_map};
use crate::cluster::Peer;
use crate::lane::Lane;
use crate::link::{Link, unexpected};
use crate::tensor::Storage;
use crate::{Options, Tensor};

/// A step on the server, whose tensors are read as if they were entries.
#[derive(Clone)]
pub(crate) struct Source {
    pub form: Form,
    pub home: Arc<Peer>,
    pub ticket: u64,
    /// The small tensors that came along with the ticket.
    known: Arc<[Known]>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Whole,
    Blocks,
    Stacked,
}

pub(super) struct Known {
    name: String,
    descriptor: Descriptor,
    along: Along,
}

enum Along {
    /// It serves any number of reads, which an observer needs, since its step may go.
    InTicket(Bytes),
    /// The first read gets it, so that it is copied only once. Later ones ask the server, which holds the step.
    FromSegment(Mutex<Option<Box<Tensor>>>),
}

impl Source {
    /// Copies the tensors that came along, if they are in the segment, so this must precede the lane's next request.
    pub fn new(lane: &mut Lane, ticket: u64, found: pb::Found) -> Result<Self> {
        let pb::Found { mut entries, mut data, mapped, .. } = found;
        let (tensors, mut places) = (entries.pop().ok_or_else(unexpected)?.tensors, mapped.iter());
        let mut known = Vec::with_capacity(tensors.len());
        for tensor in tensors {
            let descriptor = tensor.descriptor()?;
            let along = match (places.next(), lane.link()) {
                (Some(place), Ok(Link::Local(link))) => {
                    // The step is still to be had, and a read of this tensor will say what is wrong.
                    let map = |range| link.windows.read(range).map_err(cannot_map);
                    let Ok(mosaic) = place.mosaic(&descriptor, map) else { continue };
                    let mut copy = Tensor::zeros(descriptor.clone())?;
                    mosaic.paste(&mut copy.array_mut().expect("a copy is writable"), None, 1.into())?;
                    Along::FromSegment(Mutex::new(Some(copy.into())))
                }
                _ => {
                    let bytes = data.split_to(descriptor.byte_len().min(data.len()));
                    descriptor.check_payload(bytes.len())?;
                    Along::InTicket(bytes)
                }
            };
            known.push(Known { name: tensor.name, descriptor, along });
        }
        Ok(Self { form: Form::Whole, home: lane.peer.clone(), ticket, known: known.into() })
    }

    pub(super) fn gather(&self, options: &Options) -> Box<pb::Gather> {
        Box::new(pb::Gather {
            ticket: self.ticket,
            join_axis: options.join,
            fill: options.fill.map_or_else(Bytes::new, |fill| Bytes::copy_from_slice(fill.as_bytes())),
            fill_dtype: options.fill.map_or(0, |fill| fill.dtype() as i32),
            blocks: self.form == Form::Blocks,
            stacked: self.form == Form::Stacked,
        })
    }

    /// The tensor that a read asks for, if that came along and is wanted as it is.
    pub(super) fn known(
        &self,
        names: &[impl AsRef<str>],
        fetch: &Fetch,
        options: &Options,
    ) -> Option<&Known> {
        let [name] = names else { return None };
        let known = self.known.iter().find(|known| known.name == name.as_ref())?;
        let fits = match &fetch.expect {
            Expect::Array(dtype, rank) => known.descriptor.check_array(*dtype, *rank).is_ok(),
            Expect::Buffer(buffer) => known.descriptor.check_buffer(buffer).is_ok(),
            _ => true,
        };
        let is_plain = self.form == Form::Whole && options.conversion.is_identity() && options.join.is_none();
        (fits && is_plain && fetch.access != Access::Take).then_some(known)
    }
}

impl Known {
    /// What a read would give, unless the server must be asked after all.
    pub fn tensor(&self) -> Option<Tensor> {
        let mut tensor = match &self.along {
            Along::InTicket(bytes) => {
                Tensor::new(self.descriptor.clone(), Storage::Private(Buffer::copy_of(bytes).ok()?))
            }
            Along::FromSegment(copy) => *copy.try_lock().ok()?.take()?,
        };
        tensor.name.clone_from(&self.name);
        Some(tensor)
    }

    /// What the server would answer, likewise.
    pub fn answer(&self, access: Access) -> Option<pb::Found> {
        let data = match &self.along {
            _ if access == Access::Describe => Bytes::new(),
            Along::InTicket(bytes) => bytes.clone(),
            Along::FromSegment(_) => Bytes::from_owner(self.tensor()?),
        };
        let tensors = vec![pb::TensorInfo::new("", &self.descriptor, false)];
        let entries = vec![pb::Entry { name: self.name.clone(), tensors, ..Default::default() }];
        Some(pb::Found { entries, data, ..Default::default() })
    }
}
