use std::time::Duration;

use bytes::Bytes;
use smallvec::SmallVec;
use tensorwell_proto::pb::{self, reply::Answer};
use tensorwell_proto::{seconds_from_wire, tcp};
use tensorwell_tensor::limits::check_batch;
use tensorwell_tensor::{Result, fail};

use super::grants::Grants;
use super::{Found, Outcome, Session};
use crate::memory::{Block, Blocks};
use crate::store::{NewEntry, Outline, Store, name_bookkeeping_bytes};
use crate::wait::Wait;

/// Enough for the longest name and the highest rank, and then for ordinary names.
const ALLOWANCE_BYTES: usize = 2048;
const ALLOWANCE_BYTES_PER_BLOCK: usize = 448;

/// Where a tensor's bytes are.
enum Payload {
    Granted(Block),
    Inline(Bytes),
}

impl Session {
    pub async fn reserve(&mut self, reserve: pb::Reserve) -> Result<pb::Granted> {
        let sizes: SmallVec<[usize; 1]> =
            reserve.sizes.iter().map(|&size| size.min(isize::MAX as u64) as usize).collect();
        let (pool, wait) = (&self.store.pool, Wait::from_seconds(reserve.wait_seconds)?);
        let (blocks, allowance) =
            pool.acquire(&sizes, ALLOWANCE_BYTES + sizes.len() * ALLOWANCE_BYTES_PER_BLOCK, wait).await?;
        let mapped = self.grants.is_mapped();
        let offsets = blocks.iter().filter(|_| mapped).map(|block| block.offset() as u64).collect();
        let buffers =
            (!mapped).then(|| pool.buffers(sizes.iter().sum::<usize>().min(tcp::WINDOW_BYTES as usize)));
        self.grants.extend(blocks, allowance, buffers);
        Ok(pb::Granted { offsets })
    }

    pub async fn put(&mut self, put: pb::Put) -> Result<Outcome> {
        let mut grants = self.grants.clear();
        grants.finish_upload()?;
        let pb::AddDatasetsRequest { entries, mut data, wait_seconds, ttl_seconds } =
            put.add.unwrap_or_default();
        check_batch(entries.len())?;
        let (wait, ttl) = (Wait::from_seconds(wait_seconds)?, Self::check_ttl(ttl_seconds)?);

        let mut numbers = put.grants.into_iter();
        let mut staged = SmallVec::<[_; 1]>::with_capacity(entries.len());
        for pb::Entry { name, tensors, attributes, if_version, .. } in entries {
            Store::check_new_name(&name)?;
            let outline = Outline::new(tensors, attributes).map_err(|error| error.about(&name))?;
            let locate = |size| match numbers.next().unwrap_or(0) {
                0 if size <= data.len() => Ok(Payload::Inline(data.split_to(size))),
                0 => fail!(InvalidArgument, "the payload of {name:?} is {} bytes short", size - data.len()),
                number => grants.take(number).map(Payload::Granted),
            };
            let payloads = outline.sizes().map(locate).collect::<Result<_>>()?;
            let entry = self.stage(name, outline, payloads, &mut grants, wait).await;
            staged.push(entry.map(|entry| NewEntry { ttl, if_version, ..entry }));
        }
        if !data.is_empty() {
            fail!(InvalidArgument, "the payload is {} bytes too long", data.len());
        }

        let published = staged.into_iter().map(|entry| self.store.publish(entry?));
        Ok(if put.lease {
            Outcome::Found(Found::leased(published))
        } else {
            let outcomes =
                published.map(|snapshot| snapshot.map(|snapshot| snapshot.version).into()).collect();
            Outcome::Answer(Answer::Stored(pb::Stored { outcomes }))
        })
    }

    pub fn check_ttl(seconds: Option<f64>) -> Result<Option<Duration>> {
        if seconds == Some(0.0) {
            fail!(InvalidArgument, "a time to live must be more than zero");
        }
        seconds.map(seconds_from_wire).transpose()
    }

    /// Gets all the memory that an entry needs, so that publishing it cannot wait.
    async fn stage(
        &self,
        name: String,
        outline: Outline,
        payloads: SmallVec<[Payload; 1]>,
        grants: &mut Grants,
        wait: Wait,
    ) -> Result<NewEntry> {
        let inline = payloads.iter().filter_map(|payload| match payload {
            Payload::Inline(bytes) => Some(bytes.len()),
            Payload::Granted(_) => None,
        });
        let sizes: SmallVec<[usize; 1]> = inline.collect();
        let name_bytes = name_bookkeeping_bytes(&name);
        let bookkeeping = name_bytes + outline.bookkeeping_bytes();
        let (fresh, mut dataset_charge) =
            match sizes.is_empty().then(|| grants.take_allowance(bookkeeping)).flatten() {
                Some(charge) => (Blocks::new(), charge),
                None => self.store.pool.acquire(&sizes, bookkeeping, wait).await?,
            };
        let charge = dataset_charge.split(name_bytes).expect("the name is part of the bookkeeping");
        let mut fresh = fresh.into_iter();
        let blocks = payloads.into_iter().map(|payload| match payload {
            Payload::Granted(block) => block,
            Payload::Inline(bytes) => {
                let mut block = fresh.next().expect("a block for each inline tensor");
                block.write(0, &bytes);
                block
            }
        });
        let dataset = outline.fill(blocks, dataset_charge).map_err(|error| error.about(&name))?;
        Ok(NewEntry { name, dataset, charge, ttl: None, if_version: None })
    }
}
