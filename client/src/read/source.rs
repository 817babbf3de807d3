use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use bytes::Bytes;
use tensorwell_proto::pb;
use tensorwell_tensor::{Descriptor, Result};

use super::{Access, Fetch};
use crate::buffer::Buffer;
use crate::cluster::Peer;
use crate::tensor::Storage;
use crate::{Options, Tensor};

/// A step on the server, whose tensors are read as if they were entries.
#[derive(Clone)]
pub(crate) struct Source {
    pub form: Form,
    pub home: Arc<Peer>,
    pub ticket: u64,
    pub along: Arc<Along>,
}

/// The tensors that came along with a ticket.
#[derive(Default)]
pub(crate) struct Along {
    small: Vec<Known>,
    /// Each serves one read. The lock is only ever tried, since a fork may have left it taken.
    views: Mutex<Vec<Tensor>>,
    is_viewed: AtomicBool,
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

impl Along {
    pub fn small(tensors: Vec<pb::TensorInfo>, mut data: Bytes) -> Result<Self> {
        let known = tensors.into_iter().map(|tensor| {
            let descriptor = tensor.descriptor()?;
            let data = data.split_to(descriptor.byte_len().min(data.len()));
            descriptor.check_payload(data.len())?;
            Ok(Known { name: tensor.name, descriptor, data })
        });
        Ok(Self { small: known.collect::<Result<_>>()?, ..Self::default() })
    }

    pub fn views(views: Vec<Tensor>) -> Self {
        Self { views: views.into(), ..Self::default() }
    }

    /// Whether one of the step's tensors has been asked for as a view, and as it is.
    pub fn is_viewed(&self) -> bool {
        self.is_viewed.load(Relaxed)
    }

    /// Gives back the views that nobody has asked for.
    pub fn let_go(&self) {
        let _ = self.views.try_lock().map(|mut views| views.clear());
    }
}

impl Source {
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

    /// The one name of a read that wants a tensor as it is.
    fn as_it_is<'a>(&self, names: &'a [impl AsRef<str>], options: &Options) -> Option<&'a str> {
        let [name] = names else { return None };
        (self.form == Form::Whole && options.conversion.is_identity() && options.join.is_none())
            .then(|| name.as_ref())
    }

    fn small(&self, name: &str, fetch: &Fetch) -> Option<&Known> {
        let known = self.along.small.iter().find(|known| known.name == name)?;
        (fetch.expect.admits(&known.descriptor) && fetch.access != Access::Take).then_some(known)
    }

    /// What the server would answer, if that is a small tensor that came along.
    pub(super) fn answer(
        &self,
        names: &[impl AsRef<str>],
        fetch: &Fetch,
        options: &Options,
    ) -> Option<pb::Found> {
        let Known { name, descriptor, data } = self.small(self.as_it_is(names, options)?, fetch)?;
        let tensors = vec![pb::TensorInfo::new("", descriptor, false)];
        let entries = vec![pb::Entry { name: name.clone(), tensors, ..Default::default() }];
        Some(pb::Found { entries, data: data.clone(), ..Default::default() })
    }

    /// What a view would give, if that came along.
    pub(super) fn view(&self, names: &[impl AsRef<str>], fetch: &Fetch, options: &Options) -> Option<Tensor> {
        let is_wanted = fetch.access == Access::View && options.layout.is_none();
        let name = self.as_it_is(names, options).filter(|_| is_wanted)?;
        self.along.is_viewed.store(true, Relaxed);
        if let Some(Known { descriptor, data, .. }) = self.small(name, fetch) {
            let mut copy = Tensor::new(descriptor.clone(), Storage::Private(Buffer::copy_of(data)));
            copy.name = name.into();
            return Some(copy);
        }
        let mut views = self.along.views.try_lock().ok()?;
        let place =
            views.iter().position(|view| view.name == name && fetch.expect.admits(view.descriptor()))?;
        Some(views.swap_remove(place))
    }
}
