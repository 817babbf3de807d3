//! The operations that move no payload.

use std::sync::Arc;

use tensorwell_proto::pb;
use tensorwell_tensor::Result;
use tensorwell_tensor::limits::{check_batch, check_name};

use super::Session;
use crate::store::items_of;
use crate::wait::Wait;

/// A page of the longest names stays under gRPC's default message limit.
const PAGE_NAMES: usize = 3000;

fn page(request: &pb::NamesRequest, first: impl FnOnce(usize) -> Vec<Arc<str>>) -> pb::NamesReply {
    let limit = if request.limit == 0 { PAGE_NAMES } else { PAGE_NAMES.min(request.limit as usize) };
    let names = first(limit + 1);
    pb::NamesReply {
        more: names.len() > limit,
        names: names.iter().take(limit).map(|name| name.to_string()).collect(),
    }
}

impl Session {
    pub fn names(&self, request: &pb::NamesRequest) -> pb::NamesReply {
        page(request, |limit| self.store.names(&request.prefix, &request.after, limit))
    }

    pub fn stream_names(&self, request: &pb::NamesRequest) -> pb::NamesReply {
        page(request, |limit| self.streams.names(&request.prefix, &request.after, limit))
    }

    pub fn function_names(&self, request: &pb::NamesRequest) -> pb::NamesReply {
        page(request, |limit| self.shared.functions.names(&request.prefix, &request.after, limit))
    }

    pub async fn watch(&self, watch: &pb::Watch) -> Result<pb::Listing> {
        let is_known = |versions: &[u64]| {
            (versions.len() as u64, versions.iter().copied().max().unwrap_or(0))
                == (watch.count, watch.newest)
        };
        let (names, versions) =
            self.store.watch(&watch.prefix, is_known, Wait::from_seconds(watch.wait_seconds)?).await?;
        Ok(pb::Listing { names, versions })
    }

    pub async fn delete(&self, request: &pb::DeleteRequest) -> Result<pb::DeleteReply> {
        self.check_writable()?;
        check_batch(request.names.len())?;
        request
            .names
            .iter()
            .try_for_each(|name| check_name(name).and_then(|()| self.check_placement(name)))?;
        let delete = |name: &str| self.store.delete(name, |_| true);
        let (mut count, mut after) = (0, Arc::<str>::from(""));
        while let Some(prefix) = &request.prefix {
            let page = self.store.names(prefix, &after, PAGE_NAMES);
            count += page.iter().filter(|name| delete(name)).count();
            if page.len() < PAGE_NAMES {
                break;
            }
            after = page[PAGE_NAMES - 1].clone();
            tokio::task::yield_now().await;
        }
        let is_wanted = |version| request.if_version.is_none_or(|wanted| wanted == version);
        let existed: Vec<_> = request.names.iter().map(|name| self.store.delete(name, is_wanted)).collect();
        count += existed.iter().filter(|&&existed| existed).count();
        Ok(pb::DeleteReply { existed, count: count as u64 })
    }

    pub async fn link(&self, request: &pb::LinkRequest, keep_source: bool) -> Result<pb::Stored> {
        self.check_writable()?;
        self.check_placement(&request.source).and(self.check_placement(&request.target))?;
        let version = self.store.alias(&request.source, &request.target, keep_source).await?;
        Ok(pb::Stored { outcomes: vec![Ok(version).into()] })
    }

    pub async fn append(&self, request: &pb::AppendRequest) -> Result<pb::ListReply> {
        self.check_writable()?;
        check_batch(request.items.len()).and(self.check_placement(&request.name))?;
        let length = self.store.append(&request.name, &request.items).await? as u64;
        Ok(pb::ListReply { length, items: Vec::new() })
    }

    pub async fn get_list(&self, request: &pb::GetListRequest) -> Result<pb::ListReply> {
        check_name(&request.name).and(self.check_placement(&request.name))?;
        let lengths = request.min_length..=request.max_length.unwrap_or(u64::MAX);
        let list = self.store.list(&request.name, lengths, Wait::from_seconds(request.wait_seconds)?).await?;
        let items = items_of(&request.name, list.as_deref())?;
        let length = items.len() as i64;
        let place = |index: i64| if index < 0 { index + length } else { index }.clamp(0, length) as usize;
        let part = items.get(place(request.start)..place(request.stop.unwrap_or(length))).unwrap_or_default();
        Ok(pb::ListReply { length: length as u64, items: part.to_vec() })
    }

    pub async fn snapshot(&self) -> Result<pb::SnapshotReply> {
        self.rights.check_all()?;
        crate::snapshot::save_soon(&self.shared).await
    }
}
