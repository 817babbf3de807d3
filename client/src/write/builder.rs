use std::time::Duration;

use bytes::BytesMut;
use smallvec::SmallVec;
use tensorwell_proto::pb::{self, reply::Answer};
use tensorwell_proto::{LOCAL_INLINE_BYTES, append_packed};
use tensorwell_tensor::limits::TensorNames;
use tensorwell_tensor::{ArrayRef, Attribute, Attributes, Error, ErrorKind, Result, fail};

use super::NewTensor;
use super::stage::{self, Part, Staged};
use crate::Client;
use crate::lane::Lane;
use crate::link::Fault;
use crate::waiter::Countdown;

/// How much of small tensors waits here for the publish, instead of costing a round trip each.
const MAX_HELD_BYTES: usize = 1 << 20;

/// A dataset that is put together a tensor at a time. Each tensor goes to the server as it is added, so
/// its source is free again at once; nothing is visible before [`Self::publish`].
pub struct DatasetBuilder {
    /// The attributes so far.
    pub attributes: Attributes,
    client: Client,
    lane: Lane,
    names: TensorNames,
    tensors: Vec<pb::TensorInfo>,
    grants: Vec<u32>,
    held: BytesMut,
    /// Why tensors that were accepted are not on the server after all.
    spoiled: Option<Error>,
}

impl Client {
    /// Starts a dataset.
    pub async fn new_dataset(&self) -> Result<DatasetBuilder> {
        Ok(DatasetBuilder {
            attributes: Attributes::new(),
            client: self.clone(),
            lane: self.lane().await?,
            names: TensorNames::default(),
            tensors: Vec::new(),
            grants: Vec::new(),
            held: BytesMut::new(),
            spoiled: None,
        })
    }
}

impl DatasetBuilder {
    /// Sets or replaces an attribute.
    pub fn set_attribute(&mut self, name: &str, value: impl Into<Attribute>) -> Result<()> {
        self.attributes.set(name, value)
    }

    /// Adds a tensor as it is.
    pub async fn add_tensor<'a>(&mut self, name: &'a str, array: impl Into<ArrayRef<'a>>) -> Result<()> {
        self.add(&NewTensor::new(name, array)).await
    }

    /// Adds a tensor, which may be cast or ragged.
    pub async fn add(&mut self, tensor: &NewTensor<'_>) -> Result<()> {
        self.check()?;
        self.names.check(tensor.name)?;
        let (mut infos, mut parts) = (Vec::new(), SmallVec::<[Part<'_>; 1]>::new());
        tensor
            .unfold(&self.client.options, &mut infos, &mut parts)
            .map_err(|error| error.about(tensor.name))?;
        let parts: SmallVec<[_; 1]> = parts.iter().collect();
        if stage::byte_len(&parts) <= LOCAL_INLINE_BYTES && self.held.len() < MAX_HELD_BYTES {
            parts.iter().for_each(|part| append_packed(&mut self.held, &part.array, part.stored.dtype()));
            self.grants.extend(parts.iter().map(|_| 0));
        } else {
            // Stays set if the call is cancelled.
            self.spoiled = Some(ErrorKind::Interrupted.error("an earlier add to this dataset was cancelled"));
            let unsettled = self.lane.owed > 0;
            match self.lane.stage(&parts, Countdown::start(self.client.options.wait)).await {
                Ok(Staged::Granted(grants)) => self.grants.extend(grants),
                Ok(Staged::AlreadyStored(_)) => return Err(self.spoil(Fault::unexpected())),
                Err(Fault::Failed(refusal)) if !unsettled && refusal.kind() == ErrorKind::StoreFull => {
                    self.spoiled = None;
                    return Err(refusal);
                }
                Err(fault) => return Err(self.spoil(fault)),
            }
            self.spoiled = None;
        }
        self.tensors.append(&mut infos);
        self.names.add(tensor.name)
    }

    fn check(&self) -> Result<()> {
        self.spoiled.clone().map_or(Ok(()), Err)
    }

    fn spoil(&mut self, fault: Fault) -> Error {
        self.spoiled.insert(self.lane.give_up(fault)).clone()
    }

    /// Stores the dataset, atomically, and returns its version.
    pub async fn publish(self, name: &str) -> Result<u64> {
        let client = self.client.clone();
        self.publish_with(&client, name).await
    }

    /// The same with the namespace and options of another clone of its client.
    pub async fn publish_with(mut self, client: &Client, name: &str) -> Result<u64> {
        let entry =
            pb::Entry { tensors: std::mem::take(&mut self.tensors), ..client.entry(name, &self.attributes)? };
        self.finish(client, vec![entry]).await?.remove(0)
    }

    /// Stores each tensor as an entry of its own, as a batch, with a result for each.
    pub async fn publish_each(self, client: &Client) -> Result<Vec<Result<u64>>> {
        let entry = |parts: &[pb::TensorInfo]| {
            let mut tensors = parts.to_vec();
            let name = std::mem::take(&mut tensors[0].name);
            Ok(pb::Entry { tensors, ..client.entry(&name, &self.attributes)? })
        };
        let entries =
            self.tensors.chunk_by(|_, next| next.is_row_offsets).map(entry).collect::<Result<_>>()?;
        self.finish(client, entries).await
    }

    /// The number of tensors so far.
    pub fn tensor_count(&self) -> usize {
        self.tensors.iter().filter(|tensor| !tensor.is_row_offsets).count()
    }

    async fn finish(mut self, client: &Client, entries: Vec<pb::Entry>) -> Result<Vec<Result<u64>>> {
        self.check()?;
        if !std::sync::Arc::ptr_eq(&client.shared, &self.client.shared) {
            fail!(InvalidArgument, "a dataset is published by the client that started it");
        }
        let (count, wait) = (entries.len(), Countdown::start(client.options.wait));
        let answer =
            self.lane.put_staged(client.put(entries, self.held.freeze(), self.grants, wait), wait).await?;
        stage::outcomes(answer, count).map_err(|fault| self.lane.give_up(fault))
    }
}

impl Lane {
    /// Publishes blocks that cannot be staged again. After a cut, the put either got through or did not.
    pub(super) async fn put_staged(&mut self, put: pb::Put, wait: Countdown) -> Result<Answer> {
        let (had_grants, mut lost) = (self.grants > 0, false);
        // Rather than not knowing what became of a put to a server that was gone before it.
        if had_grants && self.owed == 0 && !self.link()?.is_open() {
            return Err(self.give_up(std::io::Error::other("the connection was closed").into()));
        }
        loop {
            match self.put(put.clone(), if lost { Countdown::start(Duration::ZERO) } else { wait }).await {
                Ok(answer) => return Ok(answer),
                Err(Fault::Failed(error)) if lost && error.kind() == ErrorKind::InvalidArgument => {
                    fail!(Unavailable, "the connection was cut before the publish; nothing was stored")
                }
                Err(fault) => self.recover(fault).await?,
            }
            lost = had_grants;
        }
    }
}
