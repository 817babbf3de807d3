//! Shortcuts for entries that are one tensor and nothing else. Each does what the general operation would, or
//! declines and leaves it to that, so none waits or has an error of its own.

use std::sync::Arc;

use bytes::BytesMut;
use smallvec::SmallVec;
use tensorwell_proto::pb::{self, read::Access, read::From, reply::Answer, request::Operation};
use tensorwell_proto::plain::{self, Head, unpack_entries};
use tensorwell_proto::{GRPC_INLINE_BYTES, append_bytes};
use tensorwell_tensor::limits::MAX_BATCH;
use tensorwell_tensor::{Descriptor, Result};

use super::download::Piece;
use super::{Outcome, Role, Session};
use crate::memory::Block;
use crate::store::Snapshot;

/// Plain entries that a read found. It holds their blocks.
pub struct Plain {
    entries: SmallVec<Snapshot, 1>,
    pub byte_len: usize,
    pub wants_views: bool,
}

/// How payload gets to its reader.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery<'a> {
    InReply,
    AfterReply,
    /// With a lease for each entry, or for none.
    InPlace(&'a [u32]),
}

const IS_PLAIN: &str = "it was plain when it was found";

impl Plain {
    pub fn write_reply(&self, delivery: Delivery<'_>, out: &mut BytesMut) {
        let leases = if let Delivery::InPlace(leases) = delivery { Some(leases) } else { None };
        let heads = self.entries.iter().enumerate().map(|(place, entry)| {
            let (descriptor, block) = entry.dataset.as_plain().expect(IS_PLAIN);
            let lease = leases.and_then(|leases| leases.get(place).copied()).unwrap_or(0);
            Head { version: entry.version, offset: block.offset(), lease, descriptor }
        });
        let write_data = |out: &mut BytesMut| {
            if delivery == Delivery::InReply {
                self.blocks().for_each(|block| append_bytes(block.bytes(), out));
            }
        };
        plain::Found::write(heads, leases.is_some(), write_data, out);
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Arc<Block>> {
        self.entries.iter().map(|entry| entry.dataset.as_plain().expect(IS_PLAIN).1)
    }

    pub fn pieces(&self) -> Vec<Piece<'_>> {
        self.blocks().map(|block| Piece::AsItIs(block, 0..block.len())).collect()
    }
}

fn is_well_formed(put: &pb::Put) -> bool {
    let add = |(count, bytes): (usize, usize), entry: Result<(_, Descriptor)>| {
        Some((count + 1, bytes.checked_add(entry.ok()?.1.byte_len())?))
    };
    let totals = unpack_entries(&put.plain).try_fold((0, 0), add);
    put.wait_seconds >= 0.0
        && totals.is_some_and(|(count, bytes)| count <= MAX_BATCH && bytes == put.data.len())
}

impl Session {
    pub(super) fn shortcut(&self, operation: Option<&Operation>) -> Option<Outcome> {
        match operation.filter(|_| matches!(self.role, Role::None) && !self.shared.gate.is_shut())? {
            Operation::Read(read) => self.read_plain(read).map(Outcome::Plain),
            Operation::Put(put) => self.overwrite(put).map(Answer::Overwritten).map(Outcome::Answer),
            _ => None,
        }
    }

    /// A get or view of whole entries that are all there.
    fn read_plain(&self, read: &pb::Read) -> Option<Plain> {
        let only_waits = |more: &pb::ReadRequest| {
            *more == pb::ReadRequest { wait_seconds: more.wait_seconds.max(0.0), ..Default::default() }
        };
        let wants_views = read.access == Access::Lease as i32;
        if read.from != From::Store as i32
            || !(wants_views || read.access == Access::Copy as i32)
            || read.expect_rank.is_some()
            || !read.read.as_deref().is_none_or(only_waits)
        {
            return None;
        }
        let (buffer, mut found) =
            (read.buffer().ok()?, Plain { entries: SmallVec::new(), byte_len: 0, wants_views });
        for name in read.unpack_names() {
            let entry = self.store.current(name.ok()?).filter(|_| found.entries.len() < MAX_BATCH)?;
            let (descriptor, block) =
                entry.dataset.as_plain().filter(|(_, block)| block.len() > 0 || !wants_views)?;
            buffer.as_ref().map_or(Ok(()), |buffer| descriptor.check_buffer(buffer)).ok()?;
            found.byte_len += block.len();
            found.entries.push(entry);
        }
        self.traffic().sent.inc_by(found.byte_len as u64);
        Some(found)
    }

    /// Puts small tensors into the blocks of those that they replace, up to the first that needs a new one. Getting
    /// that could take a wait, which no operation may begin once it has changed the store.
    fn overwrite(&self, put: &pb::Put) -> Option<pb::Overwritten> {
        let is_bare = put.entries.is_empty() && put.ttl_seconds.is_none() && put.call.is_none() && !put.lease;
        let is_free = put.grants.is_empty() && self.grants.is_empty();
        if !(is_bare && is_free && is_well_formed(put) && self.check_writable().is_ok()) {
            return None;
        }
        let mut data = &put.data[..];
        let overwritten = unpack_entries(&put.plain).map_while(|entry| {
            let (name, descriptor) = entry.ok()?;
            let (bytes, rest) = data.split_at_checked(descriptor.byte_len())?;
            // The store is locked during the copy.
            let version = (bytes.len() <= GRPC_INLINE_BYTES)
                .then(|| self.store.overwrite(name, &descriptor, bytes))??;
            data = rest;
            Some(version)
        });
        let versions: Vec<_> = overwritten.collect();
        self.traffic().received.inc_by((put.data.len() - data.len()) as u64);
        (!versions.is_empty()).then_some(pb::Overwritten { versions })
    }
}
