use bytemuck::Pod;
use ndarray::ArrayViewMutD;
use smallvec::smallvec;
use tensorwell_proto::pb::{self, reply::Answer};
use tensorwell_shm::{Lease, Revocable, SpanMut};
use tensorwell_tensor::{ArrayRef, Descriptor, Element, ErrorKind, Result, fail};

use super::Prepared;
use super::stage::{self, Part};
use crate::Client;
use crate::buffer::{Buffer, cannot_map, elements_mut, ndarray_shape};
use crate::lane::Lane;
use crate::link::{Fault, Link};
use crate::waiter::Countdown;

/// A lasting reservation up to this size is copied at its commit, which costs less than a mapping.
const COPY_UP_TO_BYTES: usize = 64 << 10;

/// Room for a tensor that is computed in place. Its first contents are unspecified. Nothing is visible
/// before [`Self::commit`], and dropping it gives the room back.
pub struct Reservation {
    descriptor: Descriptor,
    // Before `pending`, so that a mapping goes before its block does.
    room: Room,
    pending: Option<Pending>,
}

struct Pending {
    client: Client,
    lane: Lane,
    entry: pb::Entry,
    granted: pb::Granted,
}

enum Room {
    /// Copied or uploaded at the commit.
    Private(Buffer),
    Shared(SpanMut),
    /// The lease keeps the block readable after the commit.
    Revocable(Revocable, Lease),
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
        let (wait, mut lane) = (Countdown::start(self.options.wait), self.lane().await?);
        loop {
            match Room::get(&mut lane, &descriptor, lasting, wait).await {
                Ok((room, granted)) => {
                    return Ok(Reservation {
                        descriptor,
                        room,
                        pending: Some(Pending { client: self.clone(), lane, entry, granted }),
                    });
                }
                Err(fault) => lane.recover(fault).await?,
            }
        }
    }
}

impl Room {
    async fn get(
        lane: &mut Lane,
        descriptor: &Descriptor,
        lasting: bool,
        wait: Countdown,
    ) -> Result<(Self, pb::Granted), Fault> {
        let byte_len = descriptor.byte_len();
        let Answer::Granted(granted) = lane.reserve(vec![byte_len as u64], wait).await? else {
            return Err(Fault::unexpected());
        };
        let room = match lane.link()? {
            Link::Local(link) if !lasting => {
                Self::Shared(link.windows.write(stage::block(&granted, 0, descriptor)?).map_err(cannot_map)?)
            }
            Link::Local(link) if byte_len > COPY_UP_TO_BYTES => {
                let hold = link.leases.hold().ok_or_else(|| std::io::Error::other("the process forked"))?;
                let block = stage::block(&granted, 0, descriptor)?;
                Self::Revocable(Revocable::new(link.windows.segment(), block).map_err(cannot_map)?, hold)
            }
            _ => Self::Private(Buffer::zeroed(byte_len)?),
        };
        Ok((room, granted))
    }
}

impl Reservation {
    /// Its dtype, shape and layout.
    pub fn descriptor(&self) -> &Descriptor {
        &self.descriptor
    }

    /// Its bytes, packed in its layout.
    pub fn as_bytes_mut(&mut self) -> &mut [u8] {
        match &mut self.room {
            Room::Private(buffer) => buffer,
            Room::Shared(span) => span,
            Room::Revocable(span, _) => span,
        }
    }

    /// Its elements, in the order of its layout.
    pub fn as_mut_slice<T: Element + Pod>(&mut self) -> Result<&mut [T]> {
        let descriptor = self.descriptor.clone();
        elements_mut(self.as_bytes_mut(), &descriptor)
    }

    /// An `ndarray` view.
    pub fn as_array_mut<T: Element + Pod>(&mut self) -> Result<ArrayViewMutD<'_, T>> {
        let shape = ndarray_shape(&self.descriptor);
        Ok(ArrayViewMutD::from_shape(shape, self.as_mut_slice()?).expect("the size was checked"))
    }

    /// Stores the tensor, and returns its version.
    pub async fn commit(mut self) -> Result<u64> {
        self.publish().await
    }

    /// Commits, or not, a reservation from [`Client::reserve_lasting`]. Its bytes stay at their addresses
    /// for as long as it lives, cut off from the store; if not committed, they are unspecified.
    pub async fn finish(&mut self, commit: bool) -> Result<Option<u64>> {
        match &self.room {
            Room::Shared(_) => fail!(InvalidArgument, "this reservation was not made to last"),
            _ if commit => return self.publish().await.map(Some),
            Room::Revocable(mapping, _) if self.pending.is_some() => mapping.discard().map_err(cannot_map)?,
            _ => {}
        }
        self.pending = None;
        Ok(None)
    }

    async fn publish(&mut self) -> Result<u64> {
        if let Room::Revocable(mapping, _) = &self.room {
            mapping.revoke().map_err(cannot_map)?;
        }
        let Some(Pending { client, mut lane, entry, granted }) = self.pending.take() else {
            fail!(InvalidArgument, "the reservation is finished already");
        };
        let wait = Countdown::start(client.options.wait);
        let mut put = client.put(vec![entry.clone()], Default::default(), vec![1], wait);
        put.lease = matches!(self.room, Room::Revocable(..));
        let answer = match &mut self.room {
            Room::Private(buffer) => {
                let part = Part {
                    array: ArrayRef::from_bytes(buffer, self.descriptor.clone())?,
                    stored: self.descriptor.clone(),
                };
                let attempt = async {
                    lane.fill(&[&part], &granted).await?;
                    lane.put(put, wait).await
                };
                match attempt.await {
                    Ok(answer) => answer,
                    Err(fault) => {
                        lane.recover(fault).await?;
                        return client
                            .store_on(&mut lane, &[&Prepared { entry, parts: smallvec![part] }], wait)
                            .await?
                            .remove(0);
                    }
                }
            }
            _ => lane.put_staged(put, wait).await?,
        };
        match (answer, &mut self.room) {
            (Answer::Found(mut found), Room::Revocable(mapping, lease)) => {
                match (found.entries.pop(), found.leases.pop()) {
                    (Some(entry), Some(slot)) => {
                        *lease = lease.granted(slot);
                        Ok(entry.version)
                    }
                    (entry, _) => {
                        mapping.discard().map_err(cannot_map)?;
                        Err(entry
                            .and_then(|entry| entry.error)
                            .map_or(ErrorKind::Internal.error("no lease came"), Into::into))
                    }
                }
            }
            (answer, _) => stage::outcomes(answer, 1).map_err(|fault| lane.give_up(fault))?.remove(0),
        }
    }
}
