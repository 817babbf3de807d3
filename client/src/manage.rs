//! The verbs that list, delete and rename.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_proto::plain::pack_names;
use tensorwell_proto::{seconds_from_wire, seconds_to_wire};
use tensorwell_tensor::limits::check_batch;
use tensorwell_tensor::{ErrorKind, Result};

use crate::cluster::{Peer, Slot, in_order};
use crate::waiter::Countdown;
use crate::{Access, Client, Expect, Fetch, Options, Tensor};

/// Sends a request to a server, and unwraps the one kind of answer that it has.
macro_rules! call {
    ($client:expr, $peer:expr, $operation:expr, $answer:path, $patience:expr) => {
        match $client.lane($peer).await?.call($operation, $patience).await? {
            $answer(answer) => answer,
            _ => return Err($crate::link::unexpected()),
        }
    };
}
pub(crate) use call;

impl Client {
    /// The names that start with `prefix`, sorted. They come in pages, so a name that is added or deleted
    /// meanwhile may or may not be among them.
    pub async fn names(&self, prefix: &str) -> Result<Vec<String>> {
        self.list(Operation::Names, prefix).await
    }

    pub(crate) async fn list(
        &self,
        operation: fn(pb::NamesRequest) -> Operation,
        prefix: &str,
    ) -> Result<Vec<String>> {
        let list = |peer| async move {
            let (mut names, mut after) = (Vec::new(), String::new());
            loop {
                let request = pb::NamesRequest { prefix: self.join(prefix).into(), after, limit: 0 };
                let mut page = call!(self, peer, operation(request), Answer::Names, Duration::ZERO);
                names.extend(page.names.iter().map(|name| self.relative(prefix, name)));
                match page.names.pop() {
                    Some(last) if page.more => after = last,
                    _ => return Ok(names),
                }
            }
        };
        let mut names: Vec<_> =
            self.together(self.peers().await?.iter().map(list)).await?.into_iter().flatten().collect();
        names.sort();
        names.dedup();
        Ok(names)
    }

    /// The names that start with `prefix` and their versions, as soon as they are not those `known`, or
    /// after the wait.
    pub async fn watch(&self, prefix: &str, known: &BTreeMap<String, u64>) -> Result<BTreeMap<String, u64>> {
        let peers = self.peers().await?;
        let watch = |slot: usize, wait| async move {
            let own = known.iter().filter(|(name, _)| Slot::index_of(&self.join(name), peers.len()) == slot);
            let (count, newest) =
                own.fold((0, 0), |(count, newest), (_, &version)| (count + 1, version.max(newest)));
            let watch = pb::Watch {
                prefix: self.join(prefix).into(),
                count,
                newest,
                wait_seconds: seconds_to_wire(wait),
            };
            Ok(call!(self, &peers[slot], Operation::Watch(watch), Answer::Listing, wait))
        };
        let (wait, is_spread) = (Countdown::start(self.options.wait()), peers.len() > 1);
        loop {
            if is_spread && !wait.left().is_zero() {
                let mut watches = (0..peers.len()).map(|slot| Box::pin(watch(slot, wait.left()))).collect();
                self.waiter.first(&mut watches).await??;
            }
            let patience = if is_spread { Duration::ZERO } else { wait.left() };
            let listings = self.together((0..peers.len()).map(|slot| watch(slot, patience))).await?;
            let listed =
                listings.into_iter().flat_map(|listing| listing.names.into_iter().zip(listing.versions));
            let listed = listed.map(|(name, version)| (self.relative(prefix, &name), version)).collect();
            // What one server saw come may have gone before all were asked.
            if listed != *known || wait.left().is_zero() {
                return Ok(listed);
            }
        }
    }

    /// Deletes an entry, and says whether it was there.
    pub async fn delete(&self, name: &str) -> Result<bool> {
        let name = self.full_name(name)?;
        Ok(self.delete_on(self.home(&name).await?, vec![name], None).await? == [true])
    }

    /// Deletes many entries in one round trip, and says of each whether it was there.
    pub async fn delete_many(&self, names: &[impl AsRef<str>]) -> Result<Vec<bool>> {
        check_batch(names.len())?;
        let names: Vec<_> = names.iter().map(|name| self.full_name(name.as_ref())).collect::<Result<_>>()?;
        let shares = self.shares(names.iter().map(String::as_str)).await?;
        let deletes = shares.iter().map(|(peer, places)| {
            self.delete_on(peer, places.iter().map(|&place| names[place].clone()).collect(), None)
        });
        let existed = self
            .deleting_together(deletes)
            .await?
            .into_iter()
            .map(|existed| Ok(existed.into_iter().map(Ok).collect()));
        in_order(&shares, existed.collect()).into_iter().collect()
    }

    /// Runs one server's deletes beside the others', which happen even if it fails.
    async fn deleting_together<T>(
        &self,
        deletes: impl IntoIterator<Item = impl Future<Output = Result<T>>>,
    ) -> Result<Vec<T>> {
        let outcomes = self.waiter.all(deletes).await?;
        let others =
            if outcomes.iter().any(Result::is_ok) { "; other servers' names have been deleted" } else { "" };
        outcomes
            .into_iter()
            .collect::<Result<_>>()
            .map_err(|error| error.kind().error(format!("{error}{others}")))
    }

    async fn delete_on(
        &self,
        peer: &Arc<Peer>,
        names: Vec<String>,
        if_version: Option<u64>,
    ) -> Result<Vec<bool>> {
        let request = pb::DeleteRequest { names, prefix: None, if_version };
        Ok(call!(self, peer, Operation::Delete(request), Answer::Deleted, Duration::ZERO).existed)
    }

    /// Deletes every name that starts with `prefix`, and counts them. `""` clears this client's namespace.
    pub async fn delete_prefix(&self, prefix: &str) -> Result<u64> {
        // The server is silent while it works through what may be many millions of names.
        const LONG_DELETE: Duration = Duration::from_mins(10);
        let delete = |peer| async move {
            let request = pb::DeleteRequest { prefix: Some(self.join(prefix).into()), ..Default::default() };
            Ok(call!(self, peer, Operation::Delete(request), Answer::Deleted, LONG_DELETE).count)
        };
        Ok(self.deleting_together(self.peers().await?.iter().map(delete)).await?.into_iter().sum())
    }

    /// Moves an entry to another name, replacing what is there, and returns its new version.
    pub async fn rename(&self, source: &str, target: &str) -> Result<u64> {
        self.link(source, target, false).await
    }

    /// Gives an entry a second name, and returns the version of that. On one server the two share their bytes.
    pub async fn copy(&self, source: &str, target: &str) -> Result<u64> {
        self.link(source, target, true).await
    }

    async fn link(&self, source: &str, target: &str, keep_source: bool) -> Result<u64> {
        let request = pb::LinkRequest { source: self.full_name(source)?, target: self.full_name(target)? };
        let from = self.home(&request.source).await?;
        if Arc::ptr_eq(from, self.home(&request.target).await?) {
            let operation = if keep_source { Operation::Copy(request) } else { Operation::Rename(request) };
            return call!(self, from, operation, Answer::Stored, Duration::ZERO)
                .outcomes
                .pop()
                .unwrap_or_default()
                .into();
        }
        let (old, new) = Box::pin(self.with(Options::default()).carry(from, &request.source, target)).await?;
        // Only now, and not if it has been replaced meanwhile.
        if !keep_source && let Err(cause) = self.delete_on(from, vec![request.source], Some(old)).await {
            let kind =
                if cause.kind() == ErrorKind::Unavailable { ErrorKind::OutcomeUnknown } else { cause.kind() };
            return Err(kind
                .error(format!("{target:?} has been written, but {source:?} may be there still: {cause}")));
        }
        Ok(new)
    }

    /// Copies an entry from one server to another, and returns its versions on both.
    async fn carry(&self, from: &Arc<Peer>, source: &str, target: &str) -> Result<(u64, u64)> {
        // Read by no name, so that a tensor without one stays so.
        let fetch =
            self.fetch_on(from, pack_names([Ok(source)])?, &[""], Fetch::each(Access::View, Expect::Dataset));
        let dataset = fetch.await?.into_dataset().await?;
        let left = call!(self, from, Operation::TimeToLive(source.into()), Answer::Seconds, Duration::ZERO);
        let ttl = Some(seconds_from_wire(left)?).filter(|&left| left != Duration::MAX);
        let tensors: Vec<_> = dataset.tensors().iter().map(Tensor::as_new).collect::<Result<_>>()?;
        let version = self
            .with(Options { ttl, ..Options::default() })
            .add_dataset(target, &tensors, &dataset.attributes)
            .await?;
        Ok((dataset.version, version))
    }
}
