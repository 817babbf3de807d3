use tensorwell_proto::pb;
use tensorwell_tensor::limits::TensorNames;
use tensorwell_tensor::{ArrayRef, Attribute, Attributes, Result, fail};

use super::{Draft, NewTensor, Part, Recipient};
use crate::{Client, Options, PendingCall, Tensor};

/// A dataset that is put together a tensor at a time. Each tensor is copied as it is added, so its source is
/// free again at once; nothing is visible before [`Self::publish`].
pub struct DatasetBuilder {
    /// The attributes so far.
    pub attributes: Attributes,
    client: Client,
    tensors: Tensors,
}

#[allow(clippy::large_enum_variant, reason = "the large one is the usual one")]
enum Tensors {
    /// In the one server.
    Staged(Draft),
    /// Here, since only the dataset's name will tell which server gets them.
    Held(Vec<Tensor>, TensorNames),
}

impl Client {
    /// Starts a dataset.
    pub async fn new_dataset(&self) -> Result<DatasetBuilder> {
        let tensors = match self.peers().await? {
            [only] => Tensors::Staged(Draft::new(self.lane(only).await?, false)),
            _ => Tensors::Held(Vec::new(), TensorNames::new(false)),
        };
        Ok(DatasetBuilder { attributes: Attributes::new(), client: self.clone(), tensors })
    }
}

/// A private copy, as it is to be stored.
fn hold(tensor: &NewTensor<'_>, options: &Options) -> Result<Tensor> {
    let mut parts = Vec::new();
    tensor.unfold(options, &mut Vec::new(), &mut parts).map_err(|error| error.about(tensor.name))?;
    let mut copies = parts.into_iter().map(|Part { array, stored }| {
        let mut copy = Tensor::zeros(stored)?;
        copy.array_mut().expect("a copy is writable").assign(&array, 1).map(|()| copy)
    });
    let mut held = copies.next().expect("a tensor has values")?;
    (held.name, held.row_offsets) = (tensor.name.into(), copies.collect::<Result<_>>()?);
    Ok(held)
}

/// They have been cast already.
fn as_they_are(held: &[Tensor]) -> Result<Vec<NewTensor<'_>>> {
    held.iter().map(|tensor| Ok(NewTensor { dtype: Some(tensor.dtype()), ..tensor.as_new()? })).collect()
}

/// A client that waits as long as the one that began the dataset, whose adds have had no chance to.
fn as_patient(client: &Client, beginner: &Client) -> Client {
    client.waiting(client.options.wait().max(beginner.options.wait()))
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
        match &mut self.tensors {
            Tensors::Staged(draft) => draft.add(&self.client, tensor).await,
            Tensors::Held(held, names) => {
                names.check(tensor.name, tensor.block.is_some())?;
                held.push(hold(tensor, &self.client.options)?);
                names.add(tensor.name, false)
            }
        }
    }

    /// Stores the dataset, atomically, and returns its version.
    pub async fn publish(self, name: &str) -> Result<u64> {
        let client = self.client.clone();
        self.publish_with(&client, name).await
    }

    /// The same with the namespace and options of another clone of its client.
    pub async fn publish_with(mut self, client: &Client, name: &str) -> Result<u64> {
        self.check_owner(client)?;
        let draft = match &mut self.tensors {
            Tensors::Staged(draft) => draft,
            Tensors::Held(held, _) => {
                let client = as_patient(client, &self.client);
                return client.add_dataset(name, &as_they_are(held)?, &self.attributes).await;
            }
        };
        let entry = client.entry(name, &self.attributes)?;
        draft
            .put(client, &Recipient::Usual, |tensors| Ok(vec![pb::Entry { tensors, ..entry }]))
            .await?
            .remove(0)
    }

    /// Stores each tensor as an entry of its own, as a batch, with a result for each.
    pub async fn publish_each(mut self, client: &Client) -> Result<Vec<Result<u64>>> {
        self.check_owner(client)?;
        self.attributes.fill_in(&client.options.attributes)?;
        let draft = match &mut self.tensors {
            Tensors::Staged(draft) => draft,
            Tensors::Held(held, _) => {
                let client = as_patient(client, &self.client);
                return client.with_attributes(self.attributes).add_many(&as_they_are(held)?).await;
            }
        };
        let entry = |parts: &[pb::TensorInfo]| {
            let mut tensors = parts.to_vec();
            let name = std::mem::take(&mut tensors[0].name);
            Ok(pb::Entry { tensors, ..client.entry(&name, &self.attributes)? })
        };
        draft
            .put(client, &Recipient::Usual, |tensors| {
                tensors.chunk_by(|_, next| next.is_row_offsets).map(entry).collect()
            })
            .await
    }

    /// Calls a function with its tensors, in order, and its attributes, under the options of a clone of its client.
    pub async fn submit(mut self, client: &Client, function: &str) -> Result<PendingCall> {
        self.check_owner(client)?;
        self.attributes.fill_in(&client.options.attributes)?;
        let draft = match &mut self.tensors {
            Tensors::Staged(draft) => draft,
            Tensors::Held(held, _) => {
                return client.with_attributes(self.attributes).submit(function, &as_they_are(held)?).await;
            }
        };
        let call = client.begin_call(function, &[] as &[&str], &[] as &[&str])?;
        draft.hand_over(&call.client, call.recipient(), &[], &self.attributes).await?;
        Ok(call.pending(draft.lane.lend()))
    }

    /// The number of tensors so far.
    pub fn tensor_count(&self) -> usize {
        match &self.tensors {
            Tensors::Staged(draft) => draft.tensor_count(),
            Tensors::Held(held, _) => held.len(),
        }
    }

    fn check_owner(&self, client: &Client) -> Result<()> {
        if !std::sync::Arc::ptr_eq(&client.cluster, &self.client.cluster) {
            fail!(InvalidArgument, "a dataset is published by the client that started it");
        }
        Ok(())
    }
}
