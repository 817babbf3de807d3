//! A shortcut for plain entries that are alike, and are to lie end to end in one array as they were stored.

use std::ops::ControlFlow::{self, Break, Continue};

use tensorwell_proto::pb::request::Operation;
use tensorwell_proto::plain::{self, Head};
use tensorwell_tensor::{ArrayMut, Descriptor, Layout, Result, axis_from_end, copy_bytes};

use super::leg::{Leg, changed_in_mid_read};
use super::payload::Download;
use super::{Fetch, Incoming};
use crate::Client;
use crate::buffer::cannot_map;
use crate::link::{Fault, Link};

impl Client {
    /// Reads one entry into `target`, or a stack of them along an axis, and gives the first version. If that takes
    /// more than copying their bytes, it leaves them to come.
    pub(super) async fn fetch_into(
        &self,
        names: &[impl AsRef<str>],
        fetch: Fetch,
        target: &mut ArrayMut<'_>,
        axis: Option<isize>,
    ) -> Result<ControlFlow<u64, Incoming>> {
        let full_names = self.pack_names(names)?;
        let Some(peer) = self.only_server(names, &fetch).await?.filter(|_| self.source.is_none()) else {
            return Box::pin(self.fetch(names, fetch)).await.map(Continue);
        };
        let mut leg = Leg::new(self, self.lane(peer).await?, Operation::Read(self.read(full_names, fetch)));
        let mut was_cut = false;
        while let Some(mut plain) = leg.ask().await? {
            let Some((head, bytes)) =
                fit(&plain, names.len(), target, axis).filter(|_| self.config().copy_threads <= 1)
            else {
                leg.accept_plain(plain)?;
                break;
            };
            match copy(&mut leg, &mut plain, bytes, head.descriptor.byte_len()).await {
                Ok(()) => return Ok(Break(head.version)),
                Err(fault) => leg.lane.recover(fault).await?,
            }
            was_cut = true;
        }
        if was_cut {
            // Any other error would promise that the target is untouched.
            return Err(changed_in_mid_read());
        }
        leg.name(names);
        Ok(Continue(Incoming::of(leg.into(), self)))
    }
}

/// The first of `count` entries, and the bytes of the target, if they are alike and it is just their payload.
fn fit<'a>(
    plain: &plain::Found,
    count: usize,
    target: &'a mut ArrayMut<'_>,
    axis: Option<isize>,
) -> Option<(Head, &'a mut [u8])> {
    let mut heads = plain.heads();
    let first = heads.next()?.ok()?;
    let (sent, whole) = (&first.descriptor, target.descriptor().shape());
    let (layout, layers, layer) = match axis.map(|axis| axis_from_end(axis, whole.len())).transpose().ok()? {
        None => (sent.layout(), 1, whole),
        Some(0) => (Layout::RowMajor, whole[0], &whole[1..]),
        Some(axis) if axis + 1 == whole.len() => (Layout::ColumnMajor, whole[axis], &whole[..axis]),
        Some(_) => return None,
    };
    let is_packed = |sent: &Descriptor| layout.packs(sent.shape(), &sent.strides(), sent.dtype().size());
    let fits = (layers, layer, target.descriptor().dtype()) == (count, sent.shape(), sent.dtype())
        && (layout == sent.layout() || is_packed(sent))
        && heads.try_fold(1, |seen, head| (head.ok()?.descriptor == *sent).then_some(seen + 1))
            == Some(count);
    Some((first, target.as_bytes_mut(layout).filter(|_| fits)?))
}

async fn copy(leg: &mut Leg, plain: &mut plain::Found, bytes: &mut [u8], each: usize) -> Result<(), Fault> {
    let total_bytes = bytes.len();
    match leg.lane.link()? {
        Link::Local(link) if plain.is_mapped => {
            for (head, layer) in plain.heads().zip(bytes.chunks_mut(each.max(1))) {
                let offset = head?.offset;
                copy_bytes(
                    layer,
                    &link.windows.read(offset..offset + each).map_err(cannot_map)?,
                    total_bytes,
                );
            }
        }
        _ => {
            leg.lane.transferring = true;
            Download { lane: &mut leg.lane, arrived: &mut plain.data, effort: 1.into() }
                .fill(bytes, total_bytes)
                .await?;
            leg.lane.transferring = false;
        }
    }
    Ok(())
}
