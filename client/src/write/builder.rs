use tensorwell_proto::pb;
use tensorwell_tensor::{ArrayRef, Attribute, Attributes, Result, fail};

use super::{Draft, NewTensor, Recipient};
use crate::{Client, PendingCall};

/// A dataset that is put together a tensor at a time. Each tensor goes to the server as it is added, so
/// its source is free again at once; nothing is visible before [`Self::publish`].
pub struct DatasetBuilder {
    /// The attributes so far.
    pub attributes: Attributes,
    client: Client,
    draft: Draft,
}

impl Client {
    /// Starts a dataset.
    pub async fn new_dataset(&self) -> Result<DatasetBuilder> {
        let draft = Draft::new(self.lane().await?, false);
        Ok(DatasetBuilder { attributes: Attributes::new(), client: self.clone(), draft })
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
        self.draft.add(&self.client, tensor).await
    }

    /// Stores the dataset, atomically, and returns its version.
    pub async fn publish(self, name: &str) -> Result<u64> {
        let client = self.client.clone();
        self.publish_with(&client, name).await
    }

    /// The same with the namespace and options of another clone of its client.
    pub async fn publish_with(mut self, client: &Client, name: &str) -> Result<u64> {
        self.check_owner(client)?;
        let entry = client.entry(name, &self.attributes)?;
        self.draft
            .put(client, &Recipient::Usual, |tensors| Ok(vec![pb::Entry { tensors, ..entry }]))
            .await?
            .remove(0)
    }

    /// Stores each tensor as an entry of its own, as a batch, with a result for each.
    pub async fn publish_each(mut self, client: &Client) -> Result<Vec<Result<u64>>> {
        self.check_owner(client)?;
        let entry = |parts: &[pb::TensorInfo]| {
            let mut tensors = parts.to_vec();
            let name = std::mem::take(&mut tensors[0].name);
            Ok(pb::Entry { tensors, ..client.entry(&name, &self.attributes)? })
        };
        self.draft
            .put(client, &Recipient::Usual, |tensors| {
                tensors.chunk_by(|_, next| next.is_row_offsets).map(entry).collect()
            })
            .await
    }

    /// Calls a function with its tensors, in order, and its attributes, under the options of a clone of its client.
    pub async fn submit(mut self, client: &Client, function: &str) -> Result<PendingCall> {
        self.check_owner(client)?;
        let call = client.begin_call(function, &[] as &[&str], &[] as &[&str])?;
        self.draft.hand_over(&call.client, call.recipient(), &[], &self.attributes).await?;
        Ok(call.pending(self.draft.lane.lend()))
    }

    /// The number of tensors so far.
    pub fn tensor_count(&self) -> usize {
        self.draft.tensor_count()
    }

    fn check_owner(&self, client: &Client) -> Result<()> {
        if !std::sync::Arc::ptr_eq(&client.shared, &self.client.shared) {
            fail!(InvalidArgument, "a dataset is published by the client that started it");
        }
        Ok(())
    }
}
