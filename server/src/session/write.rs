use std::time::Duration;

use bytes::Bytes;
use smallvec::SmallVec;
use tensorwell_proto::pb::{self, reply::Answer};
use tensorwell_proto::plain::unpack_entries;
use tensorwell_proto::{seconds_from_wire, tcp};
use tensorwell_tensor::limits::{check_batch, check_ttl};
use tensorwell_tensor::{Descriptor, Result, fail};

use super::grants::Grants;
use super::{Found, Outcome, Role, Session};
use crate::memory::{Block, Blocks, Charge};
use crate::store::{Dataset, NewEntry, Outline, Store, name_bookkeeping_bytes};
use crate::stream::{self, RankPart, Share};
use crate::wait::Wait;

/// Enough for the longest name and the highest rank, and then for ordinary names.
const ALLOWANCE_BYTES: usize = 2048;
const ALLOWANCE_BYTES_PER_BLOCK: usize = 448;

/// Where a tensor's bytes are.
enum Payload {
    Granted(Block),
    Inline(Bytes),
}

/// The payload of a put that has not been given to its tensors yet.
struct Upload {
    grants: Grants,
    numbers: std::vec::IntoIter<u32>,
    data: Bytes,
}

impl Upload {
    fn locate(&mut self, outline: &Outline) -> Result<SmallVec<Payload, 1>> {
        let locate = |size| match self.numbers.next().unwrap_or(0) {
            0 if size <= self.data.len() => Ok(Payload::Inline(self.data.split_to(size))),
            0 => fail!(InvalidArgument, "the payload is {} bytes short", size - self.data.len()),
            number => self.grants.take(number).map(Payload::Granted),
        };
        outline.sizes().map(locate).collect()
    }

    fn finish(&self) -> Result<()> {
        if !self.data.is_empty() {
            fail!(InvalidArgument, "the payload is {} bytes too long", self.data.len());
        }
        Ok(())
    }
}

/// An entry's name, its outline, and the version that it may replace.
type Outlined = (String, Outline, Option<u64>);

fn outlined(pb::Entry { name, tensors, attributes, if_version, .. }: pb::Entry) -> Result<Outlined> {
    let outline = Outline::new(tensors, attributes, false).map_err(|error| error.about(&name))?;
    Ok((name, outline, if_version))
}

fn plain(entry: Result<(&str, Descriptor)>) -> Result<Outlined> {
    entry.map(|(name, descriptor)| (name.into(), Outline::plain(descriptor), None))
}

impl Session {
    pub async fn reserve(&mut self, reserve: pb::Reserve) -> Result<pb::Granted> {
        self.check_writable()?;
        let sizes: SmallVec<usize, 1> =
            reserve.sizes.iter().map(|&size| size.min(isize::MAX as u64) as usize).collect();
        let (pool, wait) = (&self.store.pool, Wait::from_seconds(reserve.wait_seconds)?);
        let bookkeeping = ALLOWANCE_BYTES + sizes.len() * ALLOWANCE_BYTES_PER_BLOCK;
        let mut shares = Vec::new();
        let Some((blocks, allowance)) = self.acquire(&sizes, bookkeeping, wait, &mut shares).await? else {
            return Ok(pb::Granted { offsets: Vec::new(), dropped: true });
        };
        self.grants.shares.append(&mut shares);
        let mapped = self.grants.is_mapped();
        let offsets = blocks.iter().filter(|_| mapped).map(|block| block.offset() as u64).collect();
        let buffers =
            (!mapped).then(|| pool.buffers(sizes.iter().sum::<usize>().min(tcp::WINDOW_BYTES as usize)));
        self.grants.extend(blocks, allowance, buffers);
        Ok(pb::Granted { offsets, dropped: false })
    }

    /// Memory for an entry or, for a writer, its step. None if its stream drops that step.
    async fn acquire(
        &self,
        sizes: &[usize],
        bookkeeping: usize,
        wait: Wait,
        shares: &mut Vec<Share>,
    ) -> Result<Option<(Blocks, Charge)>> {
        match &self.role {
            Role::Writer(writer) => Box::pin(writer.acquire(sizes, bookkeeping, wait, shares)).await,
            Role::Relayed(writer) => Box::pin(writer.acquire(sizes, bookkeeping, wait, shares)).await,
            _ => self.store.pool.acquire(sizes, bookkeeping, wait).await.map(Some),
        }
    }

    pub async fn put(&mut self, put: pb::Put) -> Result<Outcome> {
        let pb::Put { entries, data, wait_seconds, ttl_seconds, .. } = put;
        // Before any refusal, since the client numbers its grants afresh after every answer to a put.
        let mut upload = Upload { grants: self.grants.clear(), numbers: put.grants.into_iter(), data };
        self.check_writable()?;
        let count = entries.len() + unpack_entries(&put.plain).count();
        check_batch(count)?;
        let (wait, ttl) = (Wait::from_seconds(wait_seconds)?, Self::check_ttl(ttl_seconds)?);
        if put.call.is_some() || self.role.is_writer() || matches!(self.role, Role::Worker(_)) {
            let outcomes = vec![Ok(Box::pin(self.hand_over(put.call, entries, upload, wait)).await?).into()];
            return Ok(Outcome::Answer(Answer::Stored(pb::Stored { outcomes })));
        }

        upload.grants.finish_upload()?;
        let mut staged = SmallVec::<_, 1>::with_capacity(count);
        for entry in entries.into_iter().map(outlined).chain(unpack_entries(&put.plain).map(plain)) {
            let (name, outline, if_version) = entry?;
            Store::check_new_name(&name).and_then(|()| self.check_placement(&name))?;
            let payloads = upload.locate(&outline).map_err(|error| error.about(&name))?;
            let extra = name_bookkeeping_bytes(&name);
            staged.push(match self.stage(outline, payloads, extra, &mut upload.grants, wait).await {
                Ok(staged) => {
                    let (dataset, charge) = staged.expect("only a step is dropped");
                    Ok(NewEntry { name, dataset, charge, ttl, if_version })
                }
                Err(error) => Err(error.about(&name)),
            });
        }
        upload.finish()?;
        // The lease may have run out during a wait for room.
        self.check_writable()?;

        let published = staged.into_iter().map(|entry| self.store.publish(entry?));
        Ok(if put.lease {
            Outcome::Found(Found::leased(published))
        } else {
            let outcomes =
                published.map(|snapshot| snapshot.map(|snapshot| snapshot.version).into()).collect();
            Outcome::Answer(Answer::Stored(pb::Stored { outcomes }))
        })
    }

    /// A put of all the grants, in order, that answers with versions.
    pub async fn put_uploaded(
        &mut self,
        add: pb::AddDatasetsRequest,
        call: Option<Box<pb::CallTarget>>,
    ) -> Result<pb::Stored> {
        let (pb::AddDatasetsRequest { entries, data, wait_seconds, ttl_seconds }, grants) =
            (add, self.grants.numbers());
        let put = pb::Put { entries, data, wait_seconds, ttl_seconds, grants, call, ..Default::default() };
        match self.put(put).await? {
            Outcome::Answer(Answer::Stored(stored)) => Ok(stored),
            _ => unreachable!("a put without a lease answers with versions"),
        }
    }

    /// Puts one dataset that is no entry: a call's inputs or outputs, or a part of the step whose index it returns.
    async fn hand_over(
        &mut self,
        call: Option<Box<pb::CallTarget>>,
        entries: Vec<pb::Entry>,
        mut upload: Upload,
        wait: Wait,
    ) -> Result<u64> {
        let Ok([pb::Entry { tensors, attributes, .. }]) = <[_; 1]>::try_from(entries) else {
            fail!(InvalidArgument, "a step or a call is put by itself");
        };
        let outline = Outline::new(tensors, attributes, self.role.is_writer())?;
        if self.role.is_dropped() {
            return self.role.send(None);
        }
        upload.grants.finish_upload()?;
        let payloads = upload.locate(&outline)?;
        upload.finish()?;
        let extra = stream::part_bookkeeping_bytes(payloads.len());
        let staged = self.stage(outline, payloads, extra, &mut upload.grants, wait).await?;
        if self.role.is_writer() {
            let shares = upload.grants.shares;
            return self.role.send(staged.map(|(mut dataset, charge)| {
                dataset.charge.absorb(charge);
                RankPart { dataset: dataset.into(), shares }
            }));
        }
        let (dataset, charge) = staged.expect("only a step is dropped");
        match call {
            Some(target) => self.submit(*target, dataset, charge).await.map(|()| 0),
            None => self.reply(dataset, charge).map(|()| 0),
        }
    }

    pub fn check_ttl(seconds: Option<f64>) -> Result<Option<Duration>> {
        let ttl = seconds.map(seconds_from_wire).transpose()?;
        check_ttl(ttl).map(|()| ttl)
    }

    /// Gets all the memory that a dataset needs and `extra` bookkeeping, so that publishing it cannot wait.
    async fn stage(
        &self,
        outline: Outline,
        payloads: SmallVec<Payload, 1>,
        extra: usize,
        grants: &mut Grants,
        wait: Wait,
    ) -> Result<Option<(Dataset, Charge)>> {
        let inline = payloads.iter().filter_map(|payload| match payload {
            Payload::Inline(bytes) => Some(bytes.len()),
            Payload::Granted(_) => None,
        });
        let sizes: SmallVec<usize, 1> = inline.collect();
        let bookkeeping = extra + outline.bookkeeping_bytes();
        let acquired = match sizes.is_empty().then(|| grants.take_allowance(bookkeeping)).flatten() {
            Some(charge) => Some((Blocks::new(), charge)),
            None => self.acquire(&sizes, bookkeeping, wait, &mut grants.shares).await?,
        };
        let Some((fresh, mut dataset_charge)) = acquired else { return Ok(None) };
        self.traffic().received.inc_by(outline.sizes().sum::<usize>() as u64);
        let charge = dataset_charge.split(extra).expect("that is part of the bookkeeping");
        let mut fresh = fresh.into_iter();
        let blocks = payloads.into_iter().map(|payload| match payload {
            Payload::Granted(block) => block,
            Payload::Inline(bytes) => {
                let mut block = fresh.next().expect("a block for each inline tensor");
                block.write(0, &bytes);
                block
            }
        });
        Ok(Some((outline.fill(blocks, dataset_charge)?, charge)))
    }
}
