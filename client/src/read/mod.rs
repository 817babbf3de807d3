//! The verbs that read. Each is a [`Fetch`], and then something done with the [`Incoming`] answer.

mod incoming;
mod leg;
mod payload;
mod plain;
mod pull;
mod source;
mod spread;

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use bytes::Bytes;
pub use incoming::Incoming;
use leg::Leg;
use source::Known;
pub(crate) use source::{Form, Source};
use tensorwell_proto::pb::{self, request::Operation};
use tensorwell_proto::plain::{pack_descriptor, pack_names};
use tensorwell_tensor::limits::check_batch;
use tensorwell_tensor::{ArrayMut, Attributes, DType, Descriptor, ErrorKind, Result};

use crate::cluster::Peer;
use crate::lane::Lane;
use crate::{Client, Dataset, Description, Tensor};

/// What a read does with the payload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Access {
    /// Copies it.
    #[default]
    Get,
    /// Shares the store's memory where it can.
    View,
    /// Copies it and deletes the entry. Exactly one reader wins.
    Take,
    /// Leaves it.
    Describe,
}

/// What an entry must be. The server checks this, so a take that does not fit deletes nothing.
#[derive(Clone, Debug, Default)]
pub enum Expect {
    /// Anything.
    #[default]
    Dataset,
    /// One tensor.
    Tensor,
    /// One tensor that is not ragged.
    Plain,
    /// One such tensor of this dtype and rank.
    Array(DType, usize),
    /// One such tensor of this dtype and shape.
    Buffer(Descriptor),
}

/// A read in its most general form, from which the other verbs are made.
#[derive(Clone, Debug, Default)]
pub struct Fetch {
    /// What to do with the payload.
    pub access: Access,
    /// What each entry must be.
    pub expect: Expect,
    /// Read only the oldest entry among the names, instead of each.
    pub any: bool,
}

impl Fetch {
    /// Reads each name.
    pub fn each(access: Access, expect: Expect) -> Self {
        Self { access, expect, any: false }
    }

    /// Reads the oldest entry among the names.
    pub fn any(access: Access, expect: Expect) -> Self {
        Self { access, expect, any: true }
    }
}

/// What there is to know about a tensor that was read into a buffer.
#[derive(Clone, Debug)]
pub struct Receipt {
    /// The position of its name among those that were given.
    pub chosen: usize,
    /// The version of its entry.
    pub version: u64,
    /// The attributes of its entry.
    pub attributes: Attributes,
}

impl Client {
    /// Starts a read. The answer says what is coming before anything is copied.
    pub async fn fetch(&self, names: &[impl AsRef<str>], fetch: Fetch) -> Result<Incoming> {
        let full_names = self.pack_names(names)?;
        match self.only_server(names, &fetch).await? {
            Some(peer) => self.fetch_on(peer, full_names, names, fetch).await,
            None => Box::pin(self.fetch_spread(names, fetch)).await,
        }
    }

    fn pack_names(&self, names: &[impl AsRef<str>]) -> Result<Bytes> {
        check_batch(names.len())?;
        let names = names.iter().map(AsRef::as_ref);
        pack_names(
            names.map(|name| if self.source.is_some() { Ok(name.into()) } else { self.checked_name(name) }),
        )
    }

    /// The server to ask, unless the names may be on several.
    async fn only_server(&self, names: &[impl AsRef<str>], fetch: &Fetch) -> Result<Option<&Arc<Peer>>> {
        Ok(match (&self.source, self.peers().await?) {
            (Some(source), _) => Some(&source.home),
            (None, [only]) => Some(only),
            // A take of each of several names is refused.
            _ if names.len() == 1 || (fetch.access == Access::Take && !fetch.any) => {
                Some(self.home(&self.join(names.first().map_or("", AsRef::as_ref))).await?)
            }
            _ => None,
        })
    }

    pub(crate) async fn fetch_on(
        &self,
        peer: &Arc<Peer>,
        full_names: Bytes,
        names: &[impl AsRef<str>],
        fetch: Fetch,
    ) -> Result<Incoming> {
        Ok(Incoming::of(self.leg(peer, full_names, names, fetch).await?, self))
    }

    async fn leg(
        &self,
        peer: &Arc<Peer>,
        full_names: Bytes,
        names: &[impl AsRef<str>],
        fetch: Fetch,
    ) -> Result<Box<Leg>> {
        let known = self.known(names, &fetch).and_then(|known| known.answer(fetch.access));
        Leg::start(self, self.lane(peer).await?, Operation::Read(self.read(full_names, fetch)), names, known)
            .await
    }

    fn known(&self, names: &[impl AsRef<str>], fetch: &Fetch) -> Option<&Known> {
        self.source.as_ref()?.known(names, fetch, &self.options)
    }

    /// Reads the answer to a lane's call, or its worker's next job. The server keeps either for a retry.
    pub(crate) async fn fetch_from(
        &self,
        lane: Lane,
        from: pb::read::From,
        function: &str,
        fetch: Fetch,
    ) -> Result<Incoming> {
        let mut read = pb::Read { from: from as i32, ..self.read(pack_names([Ok("")])?, fetch) };
        read.read.get_or_insert_default().take = true;
        Ok(Incoming::of(Leg::start(self, lane, Operation::Read(read), &[function], None).await?, self))
    }

    fn read(&self, names: Bytes, fetch: Fetch) -> pb::Read {
        let options = &self.options;
        let is_whole =
            options.conversion.is_identity() && options.tensors.is_empty() && self.source.is_none();
        let is_usual = is_whole && options.newer_than == 0 && !fetch.any && fetch.access != Access::Take;
        let request = (!is_usual).then(|| {
            let mut request = Box::new(pb::ReadRequest {
                step: self.source.as_ref().map(|source| source.gather(options)),
                newer_than: options.newer_than,
                tensors: options.tensors.clone(),
                any: fetch.any,
                take: fetch.access == Access::Take,
                ..Default::default()
            });
            request.set_conversion(&options.conversion);
            request
        });
        let access = match fetch.access {
            Access::View if options.conversion.dtype.is_none() => pb::read::Access::Lease,
            Access::Describe => pb::read::Access::Describe,
            _ => pb::read::Access::Copy,
        };
        let mut read = pb::Read { names, read: request, access: access as i32, ..Default::default() };
        read.single = matches!(fetch.expect, Expect::Tensor);
        read.plain = !matches!(fetch.expect, Expect::Dataset | Expect::Tensor);
        match fetch.expect {
            Expect::Array(dtype, rank) => {
                (read.expect_dtype, read.expect_rank) = (dtype as i32, Some(rank as u32))
            }
            Expect::Buffer(buffer) => read.expect = pack_descriptor(&buffer),
            _ => {}
        }
        read
    }

    /// Reads one entry, into memory of its own or as a view.
    pub async fn read_one(&self, names: &[impl AsRef<str>], fetch: Fetch) -> Result<Dataset> {
        match self.known(names, &fetch).filter(|_| self.options.layout.is_none()).and_then(Known::tensor) {
            Some(tensor) => Ok(tensor.into()),
            None => self.fetch(names, fetch).await?.into_dataset().await,
        }
    }

    /// A private copy of a tensor.
    pub async fn get_tensor(&self, name: &str) -> Result<Tensor> {
        self.read_one(&[name], Fetch::each(Access::Get, Expect::Tensor)).await?.into_tensor()
    }

    /// A tensor without a copy on the server's node, and a copy elsewhere.
    pub async fn view_tensor(&self, name: &str) -> Result<Tensor> {
        self.read_one(&[name], Fetch::each(Access::View, Expect::Tensor)).await?.into_tensor()
    }

    /// Gets a tensor and deletes it. Exactly one caller wins.
    pub async fn take_tensor(&self, name: &str) -> Result<Tensor> {
        self.read_one(&[name], Fetch::each(Access::Take, Expect::Tensor)).await?.into_tensor()
    }

    /// Takes the oldest tensor among the names. [`Tensor::name`] says which it was.
    pub async fn take_any(&self, names: &[impl AsRef<str>]) -> Result<Tensor> {
        self.read_one(names, Fetch::any(Access::Take, Expect::Tensor)).await?.into_tensor()
    }

    /// Copies a tensor into a buffer of its dtype and shape, with any strides.
    pub async fn get_tensor_into<'a>(&self, name: &str, buffer: impl Into<ArrayMut<'a>>) -> Result<Receipt> {
        self.read_into(&[name], Access::Get, buffer.into()).await
    }

    /// Takes a tensor into a buffer of its dtype and shape.
    pub async fn take_tensor_into<'a>(&self, name: &str, buffer: impl Into<ArrayMut<'a>>) -> Result<Receipt> {
        self.read_into(&[name], Access::Take, buffer.into()).await
    }

    /// Gets or takes the oldest tensor among the names into a buffer.
    pub async fn read_into(
        &self,
        names: &[impl AsRef<str>],
        access: Access,
        mut buffer: ArrayMut<'_>,
    ) -> Result<Receipt> {
        // The buffer gets a copy either way, and nobody would give a lease back.
        let access = if access == Access::Take { access } else { Access::Get };
        let fetch =
            Fetch { access, expect: Expect::Buffer(buffer.descriptor().clone()), any: names.len() != 1 };
        match self.fetch_into(names, fetch, &mut buffer, None).await? {
            Break(version) => Ok(Receipt { chosen: 0, version, attributes: Attributes::new() }),
            Continue(incoming) => {
                let (chosen, found) = (incoming.chosen(), Box::pin(incoming.read_one_into(buffer)).await?);
                Ok(Receipt { chosen, version: found.version, attributes: found.attributes })
            }
        }
    }

    /// A private copy of a dataset.
    pub async fn get_dataset(&self, name: &str) -> Result<Dataset> {
        self.read_one(&[name], Fetch::each(Access::Get, Expect::Dataset)).await
    }

    /// A dataset without a copy on the server's node, and a copy elsewhere.
    pub async fn view_dataset(&self, name: &str) -> Result<Dataset> {
        self.read_one(&[name], Fetch::each(Access::View, Expect::Dataset)).await
    }

    /// Gets a dataset and deletes it. Exactly one caller wins.
    pub async fn take_dataset(&self, name: &str) -> Result<Dataset> {
        self.read_one(&[name], Fetch::each(Access::Take, Expect::Dataset)).await
    }

    /// Gets many entries in one round trip, with a result for each.
    pub async fn get_many(&self, names: &[impl AsRef<str>]) -> Result<Vec<Result<Dataset>>> {
        self.fetch(names, Fetch::each(Access::Get, Expect::Dataset)).await?.into_datasets().await
    }

    /// Gets tensors of one dtype and shape as one tensor, with a new axis at position `axis`.
    pub async fn get_stacked(&self, names: &[impl AsRef<str>], axis: isize) -> Result<Tensor> {
        let incoming = self.fetch(names, Fetch::each(Access::Get, Expect::Plain)).await?;
        let mut stack = Tensor::zeros(incoming.stacked(axis)?)?;
        incoming.read_stacked(stack.array_mut().expect("a new tensor is writable"), axis).await?;
        Ok(stack)
    }

    /// The same into a buffer.
    pub async fn get_stacked_into<'a>(
        &self,
        names: &[impl AsRef<str>],
        axis: isize,
        buffer: impl Into<ArrayMut<'a>>,
    ) -> Result<()> {
        let (mut buffer, fetch) = (buffer.into(), Fetch::each(Access::Get, Expect::Plain));
        match self.fetch_into(names, fetch, &mut buffer, Some(axis)).await? {
            Break(_) => Ok(()),
            Continue(incoming) => incoming.read_stacked(buffer, axis).await,
        }
    }

    /// All about an entry but its payload.
    pub async fn describe(&self, name: &str) -> Result<Description> {
        self.describe_many(&[name]).await?.remove(0)
    }

    /// Describes many entries in one round trip, with a result for each.
    pub async fn describe_many(&self, names: &[impl AsRef<str>]) -> Result<Vec<Result<Description>>> {
        Ok(self.fetch(names, Fetch::each(Access::Describe, Expect::Dataset)).await?.into_descriptions())
    }

    /// Whether an entry is there, or comes within the wait.
    pub async fn exists(&self, name: &str) -> Result<bool> {
        match self.describe(name).await {
            Err(error) if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::Timeout) => Err(error),
            found => Ok(found.is_ok()),
        }
    }
}
