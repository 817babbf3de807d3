use std::sync::Arc;

use bytes::Bytes;
use tensorwell_proto::pb;
use tensorwell_tensor::{Descriptor, Result};

use super::{Access, Expect, Fetch};
use crate::Options;
use crate::cluster::Peer;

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

struct Known {
    name: String,
    descriptor: Descriptor,
    data: Bytes,
}

impl Source {
    pub fn new(home: Arc<Peer>, ticket: u64, tensors: Vec<pb::TensorInfo>, mut data: Bytes) -> Result<Self> {
        let known = tensors.into_iter().map(|tensor| {
            let descriptor = tensor.descriptor()?;
            let data = data.split_to(descriptor.byte_len().min(data.len()));
            descriptor.check_payload(data.len())?;
            Ok(Known { name: tensor.name, descriptor, data })
        });
        Ok(Self { form: Form::Whole, home, ticket, known: known.collect::<Result<_>>()? })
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

    /// What the server would answer, if that is a tensor that came along, as it is.
    pub(super) fn answer(
        &self,
        names: &[impl AsRef<str>],
        fetch: &Fetch,
        options: &Options,
    ) -> Option<pb::Found> {
        let [name] = names else { return None };
        let Known { name, descriptor, data } = self.known.iter().find(|known| known.name == name.as_ref())?;
        let fits = match &fetch.expect {
            Expect::Array(dtype, rank) => descriptor.check_array(*dtype, *rank).is_ok(),
            Expect::Buffer(buffer) => descriptor.check_buffer(buffer).is_ok(),
            _ => true,
        };
        let is_plain = self.form == Form::Whole && options.conversion.is_identity() && options.join.is_none();
        (fits && is_plain && fetch.access != Access::Take).then(|| {
            let tensors = vec![pb::TensorInfo::new("", descriptor, false)];
            let entries = vec![pb::Entry { name: name.clone(), tensors, ..Default::default() }];
            pb::Found { entries, data: data.clone(), ..Default::default() }
        })
    }
}
