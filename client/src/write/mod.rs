//! The verbs that write. Payload is [staged](stage) in blocks that the server grants, unless it is small
//! enough to ride in the put that then publishes it.

mod builder;
mod draft;
mod put;
mod reservation;
mod room;
mod stage;

pub use builder::DatasetBuilder;
pub(crate) use draft::Draft;
use put::{Form, Prepared};
pub use reservation::Reservation;
pub use room::{Keeper, Room};
use smallvec::SmallVec;
use stage::Part;
use tensorwell_proto::{attributes_to_wire, pb};
use tensorwell_tensor::limits::{TensorNames, check_batch, check_ttl};
use tensorwell_tensor::{
    ArrayRef, Attributes, DType, Descriptor, ErrorKind, Placement, Result, check_row_offsets, fail,
};

use crate::cluster::{Peer, in_order};
use crate::lane::Lane;
use crate::waiter::Countdown;
use crate::{Client, Options};
use std::sync::Arc;

/// A tensor to add, borrowed until the add returns.
#[derive(Clone, Debug)]
pub struct NewTensor<'a> {
    /// Its name within a dataset.
    pub name: &'a str,
    /// Its values.
    pub array: ArrayRef<'a>,
    /// The dtype to store it as, ahead of the client's options.
    pub dtype: Option<DType>,
    /// Its levels of row offsets, outermost first, if it is ragged.
    pub row_offsets: Vec<&'a [i64]>,
    /// Where it lies in a global array, if it is a block of a step.
    pub block: Option<Placement>,
}

impl<'a> NewTensor<'a> {
    /// A tensor to be stored as it is.
    pub fn new(name: &'a str, array: impl Into<ArrayRef<'a>>) -> Self {
        Self { name, array: array.into(), dtype: None, row_offsets: Vec::new(), block: None }
    }

    /// A block of a step, whose first element is at `offset` in a global array of `shape`.
    pub fn block(name: &'a str, array: impl Into<ArrayRef<'a>>, offset: &[usize], shape: &[usize]) -> Self {
        Self { block: Some(Placement::new(offset, shape)), ..Self::new(name, array) }
    }

    /// Validates it, and appends its description and its arrays.
    fn unfold(
        &self,
        options: &Options,
        infos: &mut Vec<pb::TensorInfo>,
        parts: &mut impl Extend<Part<'a>>,
    ) -> Result<()> {
        let source = self.array.descriptor();
        let stored = source.with_dtype(self.dtype.or(options.conversion.dtype).unwrap_or(source.dtype()))?;
        if stored.dtype() != source.dtype() {
            self.array.check_fits(stored.dtype())?;
        }
        check_row_offsets(source.shape(), &self.row_offsets)?;
        if self.block.is_some() && !self.row_offsets.is_empty() {
            fail!(InvalidArgument, "a block of a global array cannot be ragged");
        }
        infos.push(info(self.name, &stored, self.block.as_ref())?);
        parts.extend([Part { array: self.array.clone(), stored }]);
        for level in self.row_offsets.iter().map(|&level| ArrayRef::from(level)) {
            infos.push(pb::TensorInfo::new("", level.descriptor(), true));
            parts.extend([Part { stored: level.descriptor().clone(), array: level }]);
        }
        Ok(())
    }
}

/// Describes a tensor, or a block that lies within its global array.
fn info(name: &str, stored: &Descriptor, block: Option<&Placement>) -> Result<pb::TensorInfo> {
    block.map(|block| block.whole(stored)).transpose()?;
    Ok(pb::TensorInfo { placement: block.map(Into::into), ..pb::TensorInfo::new(name, stored, false) })
}

/// An entry to add, borrowed until the add returns.
#[derive(Clone, Debug)]
pub struct NewDataset<'a> {
    /// The entry's name.
    pub name: &'a str,
    /// Its tensors. One alone may go without a name.
    pub tensors: &'a [NewTensor<'a>],
    /// Its attributes.
    pub attributes: &'a Attributes,
}

/// Who gets what is put.
pub(crate) enum Recipient {
    /// The store or, from a worker, its callers.
    Usual,
    Stream,
    Function(Box<pb::CallTarget>),
}

impl Client {
    /// Stores a tensor, replacing what has its name, and returns its version.
    pub async fn add_tensor<'a>(&self, name: &str, array: impl Into<ArrayRef<'a>>) -> Result<u64> {
        self.add_dataset(name, &[NewTensor::new("", array)], &self.options.attributes).await
    }

    /// Stores tensors and attributes as one entry, atomically, and returns its version.
    pub async fn add_dataset(
        &self,
        name: &str,
        tensors: &[NewTensor<'_>],
        attributes: &Attributes,
    ) -> Result<u64> {
        let prepared = self.prepare(name, tensors, attributes)?;
        self.store(self.home(prepared.name()).await?, &[&prepared]).await?.remove(0)
    }

    /// Stores many tensors together, each under its own name and with a result of its own.
    pub async fn add_many(&self, tensors: &[NewTensor<'_>]) -> Result<Vec<Result<u64>>> {
        check_batch(tensors.len())?;
        let attributes = &self.options.attributes;
        let prepared = tensors.iter().map(|tensor| match self.plain(tensor.name, tensor, attributes) {
            Some(plain) => Ok(plain),
            None => self.prepare(tensor.name, &[NewTensor { name: "", ..tensor.clone() }], attributes),
        });
        self.store_each(prepared.collect()).await
    }

    /// Stores many entries together, with a result for each.
    pub async fn add_datasets(&self, datasets: &[NewDataset<'_>]) -> Result<Vec<Result<u64>>> {
        check_batch(datasets.len())?;
        let prepared = datasets.iter().map(|new| self.prepare(new.name, new.tensors, new.attributes));
        self.store_each(prepared.collect()).await
    }

    async fn store_each(&self, prepared: Vec<Result<Prepared<'_>>>) -> Result<Vec<Result<u64>>> {
        let valid: Vec<_> = prepared.iter().flatten().collect();
        let outcomes = match self.peers().await? {
            [only] => self.store_what_fits(only, valid).await?,
            _ => {
                let shares = self.shares(valid.iter().map(|prepared| prepared.name())).await?;
                let (wait, valid) = (Countdown::start(self.options.wait()), &valid);
                let stores = shares.iter().map(|(peer, places)| async move {
                    self.waiting(wait.some_left())
                        .store_what_fits(peer, places.iter().map(|&place| valid[place]).collect())
                        .await
                });
                in_order(&shares, self.waiter.all(stores).await?)
            }
        };
        let mut outcomes = outcomes.into_iter();
        Ok(prepared
            .into_iter()
            .map(|entry| entry.and_then(|_| outcomes.next().expect("an outcome for each entry")))
            .collect())
    }

    async fn store_what_fits(
        &self,
        peer: &Arc<Peer>,
        entries: Vec<&Prepared<'_>>,
    ) -> Result<Vec<Result<u64>>> {
        match self.store(peer, &entries).await {
            // They do not all fit, but some may.
            Err(error) if error.kind() == ErrorKind::StoreFull => {
                let (at_once, mut outcomes) = (self.waiting(std::time::Duration::ZERO), Vec::new());
                for entry in &entries {
                    match at_once.store(peer, &[entry]).await {
                        Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
                        Err(lost)
                            if matches!(lost.kind(), ErrorKind::Unavailable | ErrorKind::OutcomeUnknown) =>
                        {
                            outcomes.push(Err(lost));
                            outcomes.resize(entries.len(), Err(put::unsent()));
                            break;
                        }
                        stored => outcomes.push(stored.and_then(|mut outcomes| outcomes.remove(0))),
                    }
                }
                Ok(outcomes)
            }
            outcomes => outcomes,
        }
    }

    fn prepare<'a>(
        &self,
        name: &'a str,
        tensors: &[NewTensor<'a>],
        attributes: &Attributes,
    ) -> Result<Prepared<'a>> {
        if let [alone @ NewTensor { name: "", .. }] = tensors
            && let Some(plain) = self.plain(name, alone, attributes)
        {
            return Ok(plain);
        }
        self.unfold(self.entry(name, attributes)?, tensors, false).map_err(|error| error.about(name))
    }

    /// The short form of a valid entry that is one tensor as it is, and nothing else.
    #[inline(always)]
    fn plain<'a>(
        &self,
        name: &'a str,
        tensor: &NewTensor<'a>,
        attributes: &Attributes,
    ) -> Option<Prepared<'a>> {
        let (options, source) = (&self.options, tensor.array.descriptor());
        let is_as_it_is =
            tensor.dtype.or(options.conversion.dtype).is_none_or(|dtype| dtype == source.dtype());
        let is_bare = tensor.row_offsets.is_empty() && tensor.block.is_none() && attributes.is_empty();
        if !(is_as_it_is && is_bare && options.if_version.is_none() && check_ttl(options.ttl).is_ok()) {
            return None;
        }
        let part = Part { stored: source.with_dtype(source.dtype()).ok()?, array: tensor.array.clone() };
        Some(Prepared { form: Form::Plain(self.checked_name(name).ok()?), parts: [part].into() })
    }

    fn unfold<'a>(
        &self,
        mut entry: pb::Entry,
        tensors: &[NewTensor<'a>],
        in_step: bool,
    ) -> Result<Prepared<'a>> {
        let mut parts = SmallVec::new();
        entry.tensors.reserve_exact(tensors.len());
        match tensors {
            [alone] if alone.name.is_empty() && alone.block.is_none() && !in_step => {
                alone.unfold(&self.options, &mut entry.tensors, &mut parts)?;
            }
            _ => {
                let mut names = TensorNames::new(in_step);
                for tensor in tensors {
                    names.add(tensor.name, tensor.block.is_some())?;
                    tensor
                        .unfold(&self.options, &mut entry.tensors, &mut parts)
                        .map_err(|error| error.about(tensor.name))?;
                }
            }
        }
        Ok(Prepared { form: Form::Full(entry.into()), parts })
    }

    /// Puts tensors that are no entry: a part of a step, whose index it returns, or the outputs or inputs of a call.
    pub(crate) async fn hand_over(
        &self,
        lane: &mut Lane,
        to: Recipient,
        tensors: &[NewTensor<'_>],
        attributes: &Attributes,
    ) -> Result<u64> {
        let entry = pb::Entry { attributes: attributes_to_wire(attributes), ..Default::default() };
        let prepared = self.unfold(entry, tensors, matches!(to, Recipient::Stream))?;
        self.store_on(lane, &to, &[&prepared], Countdown::start(self.options.wait())).await?.remove(0)
    }

    /// An entry that has no tensors yet.
    fn entry(&self, name: &str, attributes: &Attributes) -> Result<pb::Entry> {
        check_ttl(self.options.ttl)?;
        let (name, attributes) = (self.full_name(name)?, attributes_to_wire(attributes));
        Ok(pb::Entry { name, attributes, if_version: self.options.if_version, ..Default::default() })
    }
}
