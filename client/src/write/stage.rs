use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use bytes::BytesMut;
use futures_util::FutureExt;
use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_proto::{CHUNK_BYTES, GRPC_INLINE_BYTES, LOCAL_INLINE_BYTES, Packable};
use tensorwell_tensor::{ArrayMut, ArrayRef, Descriptor, Effort, ErrorKind, Result, fail};

use crate::buffer::cannot_map;
use crate::lane::Lane;
use crate::link::{Fault, Link};
use crate::waiter::Countdown;

/// Up to this much is uploaded without waiting for the grant: a refusal then wastes little.
const OPTIMISTIC_BYTES: usize = 4 << 20;
/// Smaller tensors are packed together instead.
const MIN_LENT_BYTES: usize = CHUNK_BYTES / 4;
const MAX_OWED_GRANTS: usize = 32;
/// The server is silent while it gets pages from the kernel, at no less than this rate.
const POPULATE_BYTES_PER_SECOND: u64 = 50 << 20;

/// An array to write, and the form in which it is stored.
pub(super) struct Part<'a> {
    pub array: ArrayRef<'a>,
    pub stored: Descriptor,
}

pub(super) fn byte_len(parts: &[&Part<'_>]) -> usize {
    parts.iter().fold(0, |sum, part| sum.saturating_add(part.stored.byte_len()))
}

/// Appends the payload of parts that ride in a message.
pub(super) fn append(parts: &[&Part<'_>], out: &mut BytesMut) {
    out.reserve(byte_len(parts));
    parts.iter().for_each(|part| part.array.append(&[], part.stored.dtype(), out));
}

pub(super) enum Staged {
    /// The numbers of the grants that hold the parts.
    Granted(RangeInclusive<u32>),
    /// An earlier attempt got through, and this is its answer.
    AlreadyStored(Answer),
}

/// There are fewer if the others are to be put again.
pub(super) fn outcomes(answer: Answer, count: usize) -> Result<Vec<Result<u64>>, Fault> {
    match answer {
        Answer::Stored(stored) if stored.outcomes.len() == count => {
            Ok(stored.outcomes.into_iter().map(Into::into).collect())
        }
        Answer::Overwritten(first) if (1..=count).contains(&first.versions.len()) => {
            Ok(first.versions.into_iter().map(Ok).collect())
        }
        _ => Err(Fault::unexpected()),
    }
}

/// Where a granted block lies in the segment.
pub(super) fn block(
    granted: &pb::Granted,
    index: usize,
    descriptor: &Descriptor,
) -> Result<Range<usize>, Fault> {
    let start = *granted.offsets.get(index).ok_or_else(Fault::unexpected)? as usize;
    Ok(start..start + descriptor.byte_len())
}

impl Lane {
    pub(super) fn inline_bytes(&mut self) -> Result<usize> {
        Ok(if matches!(self.link()?, Link::Local(_)) { LOCAL_INLINE_BYTES } else { GRPC_INLINE_BYTES })
    }

    async fn ask_for(&mut self, sizes: Vec<u64>, wait: Countdown) -> Result<(), Fault> {
        self.holding = true;
        self.send(Operation::Reserve(pb::Reserve { sizes, wait_seconds: wait.seconds() })).await
    }

    /// Asks for blocks and waits for them.
    pub(super) async fn reserve(&mut self, sizes: Vec<u64>, wait: Countdown) -> Result<Answer, Fault> {
        self.settle().await?;
        let (count, total) =
            (sizes.len() as u32, sizes.iter().fold(0u64, |sum, &size| sum.saturating_add(size)));
        self.ask_for(sizes, wait).await?;
        let answer = self
            .answer(wait.left().saturating_add(Duration::from_secs(total / POPULATE_BYTES_PER_SECOND)))
            .await?;
        self.grants += count;
        Ok(answer)
    }

    /// Reads the answers to the reserves that were not waited for.
    async fn settle(&mut self) -> Result<(), Fault> {
        while self.owed > 0 {
            self.answer(Duration::ZERO).await?;
        }
        Ok(())
    }

    /// Gets a block for each part and puts the part in it, with one copy.
    pub(super) async fn stage(&mut self, parts: &[&Part<'_>], wait: Countdown) -> Result<Staged, Fault> {
        let sizes = parts.iter().map(|part| part.stored.byte_len() as u64).collect();
        let first = self.grants + 1;
        let remote = matches!(self.link()?, Link::Grpc(_));
        let optimistic =
            byte_len(parts) <= OPTIMISTIC_BYTES && wait.seconds() == 0.0 && self.owed < MAX_OWED_GRANTS;
        if remote && optimistic && !self.in_doubt && self.attached.is_none() {
            self.ask_for(sizes, wait).await?;
            self.grants += parts.len() as u32;
            self.fill(parts, &pb::Granted::default()).await?;
        } else {
            match self.reserve(sizes, wait).await? {
                Answer::Granted(granted) => self.fill(parts, &granted).await?,
                answer => return Ok(Staged::AlreadyStored(answer)),
            }
        }
        Ok(Staged::Granted(first..=self.grants))
    }

    pub(super) async fn fill(&mut self, parts: &[&Part<'_>], granted: &pb::Granted) -> Result<(), Fault> {
        if granted.dropped {
            return Ok(());
        }
        self.staged_bytes = self.staged_bytes.saturating_add(byte_len(parts));
        let effort = Effort { threads: self.peer.config().copy_threads, total_bytes: self.staged_bytes };
        self.transferring = true;
        if let Link::Local(link) = self.link()? {
            for (index, part) in parts.iter().enumerate() {
                let mut span =
                    link.windows.write(block(granted, index, &part.stored)?).map_err(cannot_map)?;
                ArrayMut::from_bytes(&mut span, part.stored.clone())?.assign(&part.array, effort)?;
            }
        } else {
            self.upload(parts).await?;
        }
        self.transferring = false;
        Ok(())
    }

    async fn upload(&mut self, parts: &[&Part<'_>]) -> Result<(), Fault> {
        let (patience, mut packer) = (self.patience, std::mem::take(&mut self.link()?.grpc()?.packer));
        for Part { array, stored } in parts {
            let may_lend = stored.byte_len() >= MIN_LENT_BYTES && patience.waiter.blocks();
            let as_it_is =
                array.as_bytes(stored.layout()).filter(|_| stored.dtype() == array.descriptor().dtype());
            if let Some(bytes) = as_it_is.filter(|_| may_lend) {
                self.link()?.grpc()?.upload(packer.flush(), patience).await?;
                // HTTP/2 must own what it sends, so only a call that cannot be left half done is spared the copy.
                self.lend_to_link(bytes, |link, loan| {
                    let chunks =
                        loan.chunks(link.grpc()?.chunk_bytes(loan.len())).map(|chunk| loan.slice_ref(chunk));
                    link.grpc()?.upload(chunks, patience).now_or_never().expect("the waiter blocks")
                })?;
            } else {
                self.link()?.grpc()?.upload(packer.pack(array, stored.dtype()), patience).await?;
            }
        }
        let link = self.link()?.grpc()?;
        link.upload(packer.flush(), patience).await?;
        link.packer = packer;
        Ok(())
    }

    /// Publishes. A refusal of one of its reserves is the cause of whatever else goes wrong, and comes first.
    pub(super) async fn put(
        &mut self,
        put: pb::Put,
        more: impl FnOnce(&mut BytesMut),
        wait: Countdown,
    ) -> Result<Answer, Fault> {
        self.send_kept(&mut pb::Request { operation: Some(Operation::Put(put)), sequence: 0 }, more).await?;
        let mut refusal = None;
        loop {
            let (owed, answer) = (self.owed, self.answer(wait.left()).await);
            match answer {
                Err(fault) if self.owed == owed => return Err(fault),
                answer if self.owed == 0 => {
                    (self.holding, self.grants) = (false, 0);
                    return refusal.map_or(answer, Err);
                }
                answer => refusal = refusal.or(answer.err()),
            }
        }
    }

    /// Publishes blocks that cannot be staged again. After a cut, the put either got through or did not.
    pub(super) async fn put_staged(&mut self, put: pb::Put, wait: Countdown) -> Result<Answer> {
        let (had_grants, mut lost) = (self.grants > 0, false);
        // Rather than not knowing what became of a put to a server that was gone before it.
        if had_grants && self.owed == 0 && !self.link()?.is_open() {
            return Err(self.give_up(tensorwell_shm::socket::closed().into()));
        }
        loop {
            match self
                .put(put.clone(), |_| {}, if lost { Countdown::start(Duration::ZERO) } else { wait })
                .await
            {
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
