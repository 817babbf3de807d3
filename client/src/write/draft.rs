use bytes::BytesMut;
use smallvec::SmallVec;
use tensorwell_proto::pb::{self, reply::Answer};
use tensorwell_proto::{LOCAL_INLINE_BYTES, attributes_to_wire};
use tensorwell_tensor::limits::TensorNames;
use tensorwell_tensor::{ArrayRef, Attributes, Descriptor, Error, ErrorKind, Placement, Result};

use super::room::{InPlace, Keeper, Memory, Room};
use super::stage::{self, Part, Staged};
use super::{NewTensor, Recipient, info};
use crate::Client;
use crate::buffer::Buffer;
use crate::lane::Lane;
use crate::link::Fault;
use crate::waiter::Countdown;

/// How much of small tensors waits here for the put, instead of costing a round trip each.
const MAX_HELD_BYTES: usize = 1 << 20;

/// The tensors of a dataset or a step so far, in the blocks that a lane has been granted.
pub(crate) struct Draft {
    // Before `lane`, so that a mapping goes before its block does.
    rooms: Vec<InPlace>,
    pub lane: Lane,
    names: TensorNames,
    tensors: Vec<pb::TensorInfo>,
    grants: Vec<u32>,
    held: BytesMut,
    /// Why tensors that were accepted are not on the server after all.
    spoiled: Option<Error>,
}

impl Draft {
    pub fn new(lane: Lane, in_step: bool) -> Self {
        let (names, held) = (TensorNames::new(in_step), BytesMut::new());
        Self { rooms: Vec::new(), lane, names, tensors: Vec::new(), grants: Vec::new(), held, spoiled: None }
    }

    pub fn tensor_count(&self) -> usize {
        self.names.count()
    }

    fn check(&self) -> Result<()> {
        self.spoiled.clone().map_or(Ok(()), Err)
    }

    pub async fn add(&mut self, client: &Client, tensor: &NewTensor<'_>) -> Result<()> {
        self.check()?;
        self.names.check(tensor.name, tensor.block.is_some())?;
        let (mut infos, mut parts) = (Vec::new(), SmallVec::<Part<'_>, 1>::new());
        tensor.unfold(&client.options, &mut infos, &mut parts).map_err(|error| error.about(tensor.name))?;
        self.place(&parts.iter().collect::<SmallVec<_, 1>>(), Countdown::start(client.options.wait()))
            .await?;
        self.tensors.append(&mut infos);
        self.names.add(tensor.name, tensor.block.is_some())
    }

    async fn place(&mut self, parts: &[&Part<'_>], wait: Countdown) -> Result<()> {
        if stage::byte_len(parts) <= LOCAL_INLINE_BYTES && self.held.len() < MAX_HELD_BYTES {
            stage::append(parts, &mut self.held);
            self.grants.extend(parts.iter().map(|_| 0));
            return Ok(());
        }
        loop {
            let unsettled = self.begin();
            match self.lane.stage(parts, wait).await {
                Ok(Staged::Granted(grants)) => {
                    self.grants.extend(grants);
                    self.spoiled = None;
                    return Ok(());
                }
                Ok(Staged::AlreadyStored(_)) => self.recover(Fault::unexpected(), true).await?,
                Err(fault) => self.recover(fault, unsettled).await?,
            }
        }
    }

    /// Spoils it until the request that follows has ended, and says whether earlier ones are unanswered.
    fn begin(&mut self) -> bool {
        self.spoiled = Some(ErrorKind::Interrupted.error("an earlier add was cancelled"));
        self.lane.owed > 0
    }

    /// Ok if a request for blocks is to be made again. A mere refusal of it spoils nothing.
    async fn recover(&mut self, fault: Fault, unsettled: bool) -> Result<()> {
        self.spoiled = match fault {
            Fault::Failed(refusal) if !unsettled && self.lane.owed == 0 && !self.lane.transferring => {
                self.spoiled = None;
                return Err(refusal);
            }
            fault => self.lane.recover(fault).await.err().or_else(|| {
                let lost = || {
                    ErrorKind::Unavailable
                        .error("the connection was cut, and the tensors so far went with it")
                };
                self.grants.iter().any(|&grant| grant > 0).then(lost)
            }),
        };
        self.check()
    }

    /// Adds a tensor that is yet to be computed. Its bytes outlive the draft if there is a keeper.
    pub async fn reserve(
        &mut self,
        client: &Client,
        name: &str,
        descriptor: Descriptor,
        block: Option<&Placement>,
        keeper: Option<Keeper>,
    ) -> Result<Room<'_>> {
        self.check()?;
        self.names.check(name, block.is_some())?;
        let mut unplaced = Some(info(name, &descriptor, block).map_err(|error| error.about(name))?);
        let (wait, lasting, mut memory) = (Countdown::start(client.options.wait()), keeper.is_some(), None);
        let byte_len = descriptor.byte_len();
        while byte_len > LOCAL_INLINE_BYTES && Memory::is_shared(&mut self.lane, byte_len, lasting)? {
            let unsettled = self.begin();
            match self.lane.reserve(vec![byte_len as u64], wait).await {
                Ok(Answer::Granted(granted)) => {
                    self.spoiled = None;
                    let mapped = (!granted.dropped)
                        .then(|| Memory::map(&mut self.lane, &granted, &descriptor, lasting));
                    memory = mapped.transpose().map_err(|fault| self.lane.give_up(fault))?;
                    self.tensors.extend(unplaced.take());
                    self.grants.push(self.lane.grants);
                    break;
                }
                Ok(_) => self.recover(Fault::unexpected(), true).await?,
                Err(fault) => self.recover(fault, unsettled).await?,
            }
        }
        self.names.add(name, block.is_some())?;
        let memory = match memory {
            Some(memory) => memory,
            None => Memory::Private(self.spoiled_unless(Buffer::zeroed(byte_len))?),
        };
        self.rooms.push(InPlace { descriptor, memory, unplaced, keeper });
        Ok(self.rooms.last_mut().expect("there is a room").room())
    }

    fn spoiled_unless<T>(&mut self, result: Result<T>) -> Result<T> {
        result.inspect_err(|error| self.spoiled = Some(error.clone()))
    }

    pub fn rooms(&mut self) -> impl Iterator<Item = Room<'_>> {
        self.rooms.iter_mut().map(InPlace::room)
    }

    /// Publishes the entries that `entries` makes of the tensors.
    pub async fn put(
        &mut self,
        client: &Client,
        to: &Recipient,
        entries: impl FnOnce(Vec<pb::TensorInfo>) -> Result<Vec<pb::Entry>>,
    ) -> Result<Vec<Result<u64>>> {
        self.check()?;
        let wait = Countdown::start(client.options.wait());
        self.rooms.iter_mut().try_for_each(InPlace::let_go)?;
        for mut room in std::mem::take(&mut self.rooms) {
            if let Some(info) = room.unplaced.take() {
                let stored = room.descriptor.clone();
                let array = ArrayRef::from_bytes(room.memory.bytes(), stored.clone())?;
                self.place(&[&Part { array, stored }], wait).await?;
                self.tensors.push(info);
            }
        }
        let entries = entries(std::mem::take(&mut self.tensors))?;
        let count = entries.len();
        let put = client.put(to, entries, self.held.split().freeze(), std::mem::take(&mut self.grants), wait);
        stage::outcomes(self.lane.put_staged(put, wait).await?, count)
            .map_err(|fault| self.lane.give_up(fault))
    }

    /// Puts its tensors and `more` as one dataset that is no entry. If those are all, a cut costs nothing.
    pub async fn hand_over(
        &mut self,
        client: &Client,
        to: Recipient,
        more: &[NewTensor<'_>],
        attributes: &Attributes,
    ) -> Result<u64> {
        if self.tensor_count() == 0 && self.spoiled.is_none() {
            return client.hand_over(&mut self.lane, to, more, attributes).await;
        }
        for tensor in more {
            self.add(client, tensor).await?;
        }
        let entry = pb::Entry { attributes: attributes_to_wire(attributes), ..Default::default() };
        self.put(client, &to, |tensors| Ok(vec![pb::Entry { tensors, ..entry }])).await?.remove(0)
    }

    /// Starts afresh.
    pub fn clear(&mut self) {
        self.rooms.clear();
        self.names.clear();
        self.tensors.clear();
        self.grants.clear();
        self.held.clear();
        self.spoiled = None;
        self.lane.release();
    }
}
