use bytemuck::Pod;
use ndarray::ArrayViewMutD;
use tensorwell_proto::pb::{self, reply::Answer};
use tensorwell_shm::Lease;
use tensorwell_tensor::{ArrayRef, Descriptor, Element, Result, fail};

use super::room::{Memory, Room};
use super::stage::{self, Part};
use super::{Form, Prepared, Recipient};
use crate::Client;
use crate::buffer::{Buffer, cannot_map};
use crate::lane::Lane;
use crate::link::{Fault, Link, unexpected};
use crate::waiter::Countdown;

/// Room for a tensor that is computed in place. Its first contents are unspecified. Nothing is visible
/// before [`Self::commit`], and dropping it gives the room back.
pub struct Reservation {
    descriptor: Descriptor,
    // First, so that a mapping goes before its block does.
    memory: Memory,
    /// Keeps the block behind revocable memory readable after the commit.
    lease: Option<Lease>,
    pending: Option<Pending>,
}

struct Pending {
    client: Client,
    lane: Lane,
    entry: pb::Entry,
    granted: pb::Granted,
}

impl Client {
    /// Reserves room for a tensor: in the store's own memory on its node, and in a buffer elsewhere.
    pub async fn reserve_tensor(&self, name: &str, descriptor: Descriptor) -> Result<Reservation> {
        self.reserve(name, descriptor, false).await
    }

    /// The same for languages whose arrays cannot be taken back; see [`Reservation::finish`].
    pub async fn reserve_lasting(&self, name: &str, descriptor: Descriptor) -> Result<Reservation> {
        self.reserve(name, descriptor, true).await
    }

    async fn reserve(&self, name: &str, descriptor: Descriptor, lasting: bool) -> Result<Reservation> {
        let tensors = vec![pb::TensorInfo::new("", &descriptor, false)];
        let entry = pb::Entry { tensors, ..self.entry(name, &self.options.attributes)? };
        let (wait, mut lane) =
            (Countdown::start(self.options.wait()), self.lane(self.home(&entry.name).await?).await?);
        loop {
            match get_room(&mut lane, &descriptor, lasting, wait).await {
                Ok((memory, lease, granted)) => {
                    let pending = Some(Pending { client: self.clone(), lane, entry, granted });
                    return Ok(Reservation { descriptor, memory, lease, pending });
                }
                Err(fault) => lane.recover(fault).await?,
            }
        }
    }
}

async fn get_room(
    lane: &mut Lane,
    descriptor: &Descriptor,
    lasting: bool,
    wait: Countdown,
) -> Result<(Memory, Option<Lease>, pb::Granted), Fault> {
    let byte_len = descriptor.byte_len();
    let Answer::Granted(granted) = lane.reserve(vec![byte_len as u64], wait).await? else {
        return Err(Fault::unexpected());
    };
    if !Memory::is_shared(lane, byte_len, lasting)? {
        return Ok((Memory::Private(Buffer::zeroed(byte_len)?), None, granted));
    }
    let hold = match lane.link()? {
        Link::Local(link) if lasting => Some(link.hold_leases()?),
        _ => None,
    };
    Ok((Memory::map(lane, &granted, descriptor, lasting)?, hold, granted))
}

impl Reservation {
    /// Its dtype, shape and layout.
    pub fn descriptor(&self) -> &Descriptor {
        &self.descriptor
    }

    /// Its bytes, packed in its layout.
    pub fn as_bytes_mut(&mut self) -> &mut [u8] {
        self.memory.bytes()
    }

    /// Its elements, in the order of its layout.
    pub fn as_mut_slice<T: Element + Pod>(&mut self) -> Result<&mut [T]> {
        Room { descriptor: &self.descriptor, bytes: self.memory.bytes() }.into_slice()
    }

    /// An `ndarray` view.
    pub fn as_array_mut<T: Element + Pod>(&mut self) -> Result<ArrayViewMutD<'_, T>> {
        Room { descriptor: &self.descriptor, bytes: self.memory.bytes() }.into_array()
    }

    /// Stores the tensor, and returns its version.
    pub async fn commit(mut self) -> Result<u64> {
        self.publish().await
    }

    /// Commits, or not, a reservation from [`Client::reserve_lasting`]. Its bytes stay at their addresses
    /// for as long as it lives, cut off from the store; if not committed, they are unspecified.
    pub async fn finish(&mut self, commit: bool) -> Result<Option<u64>> {
        match &self.memory {
            Memory::Shared(_) => fail!(InvalidArgument, "this reservation was not made to last"),
            _ if commit => return self.publish().await.map(Some),
            Memory::Revocable(mapping) if self.pending.is_some() => mapping.discard().map_err(cannot_map)?,
            _ => {}
        }
        self.pending = None;
        Ok(None)
    }

    async fn publish(&mut self) -> Result<u64> {
        if let Memory::Revocable(mapping) = &self.memory {
            mapping.revoke().map_err(cannot_map)?;
        }
        let Some(Pending { client, mut lane, entry, granted }) = self.pending.take() else {
            fail!(InvalidArgument, "the reservation is finished already");
        };
        let wait = Countdown::start(client.options.wait());
        let mut put = client.put(&Recipient::Usual, vec![entry.clone()], Default::default(), vec![1], wait);
        put.lease = matches!(self.memory, Memory::Revocable(_));
        let answer = match &mut self.memory {
            Memory::Private(buffer) => {
                let part = Part {
                    array: ArrayRef::from_bytes(buffer, self.descriptor.clone())?,
                    stored: self.descriptor.clone(),
                };
                let attempt = async {
                    // The computation may have outlasted the connection, and nothing is in doubt yet.
                    if !lane.link()?.is_open() {
                        return Err(tensorwell_shm::socket::closed().into());
                    }
                    lane.fill(&[&part], &granted).await?;
                    lane.put(put, |_| {}, wait).await
                };
                match attempt.await {
                    Ok(answer) => answer,
                    Err(fault) => {
                        lane.recover(fault).await?;
                        return client
                            .store_on(
                                &mut lane,
                                &Recipient::Usual,
                                &[&Prepared { form: Form::Full(entry.into()), parts: [part].into() }],
                                wait,
                            )
                            .await?
                            .remove(0);
                    }
                }
            }
            _ => lane.put_staged(put, wait).await?,
        };
        match (answer, &self.memory) {
            (Answer::Found(mut found), Memory::Revocable(mapping)) => {
                let slot = found.mapped.first().and_then(|mapped| mapped.lease);
                match (found.entries.pop(), self.lease.as_ref().zip(slot)) {
                    (Some(entry), Some((hold, slot))) => {
                        self.lease = Some(hold.granted(slot));
                        Ok(entry.version)
                    }
                    (entry, _) => {
                        mapping.discard().map_err(cannot_map)?;
                        Err(entry.and_then(|entry| entry.error).map_or_else(unexpected, Into::into))
                    }
                }
            }
            (answer, _) => stage::outcomes(answer, 1).map_err(|fault| lane.give_up(fault))?.remove(0),
        }
    }
}
