use bytes::Bytes;
use smallvec::SmallVec;
use tensorwell_proto::attributes_from_wire;
use tensorwell_proto::pb::{self, read::Access, reply::Answer, request::Operation};
use tensorwell_shm::Lease;
use tensorwell_tensor::{ArrayMut, Descriptor, Effort, Layout, Result, Scalar, Shape, axis_from_end, fail};

use super::payload::{Download, Mapped, Payload};
use crate::buffer::cannot_map;
use crate::lane::Lane;
use crate::link::{Fault, Link};
use crate::waiter::Countdown;
use crate::{Client, Dataset, Description, Origin, Tensor, TensorInfo};

/// The answer to a read: it is known what is coming, and nothing has been copied yet.
pub struct Incoming {
    lane: Lane,
    read: pb::Read,
    wait: Countdown,
    fill: Option<Scalar>,
    layout: Option<Layout>,
    entries: Vec<Result<Description>>,
    /// Which of the names a read of any of them found.
    chosen: usize,
    payload: Payload,
}

impl Incoming {
    /// Asks the server, unless its answer is `known`.
    pub(super) async fn start(
        client: &Client,
        lane: Lane,
        read: pb::Read,
        names: &[impl AsRef<str>],
        known: Option<pb::Found>,
    ) -> Result<Self> {
        let options = &client.options;
        let mut incoming = Self {
            wait: Countdown::start(options.wait),
            lane,
            read,
            fill: options.fill,
            layout: options.layout,
            entries: Vec::new(),
            chosen: 0,
            payload: Payload::Sent(Bytes::new()),
        };
        match known {
            Some(found) => incoming.accept(found, None).map_err(|fault| incoming.lane.give_up(fault))?,
            None => incoming.request().await?,
        }
        for (entry, name) in incoming.entries.iter_mut().zip(&names[incoming.chosen..]) {
            if let Ok(entry) = entry {
                entry.set_name(name.as_ref());
            }
        }
        Ok(incoming)
    }

    async fn request(&mut self) -> Result<()> {
        while let Err(fault) = self.attempt().await {
            self.lane.recover(fault).await?;
        }
        Ok(())
    }

    async fn attempt(&mut self) -> Result<(), Fault> {
        let mut read = self.read.clone();
        let request = read.read.as_mut().expect("a read has a request");
        request.wait_seconds = self.wait.seconds();
        let take = request.take;
        let hold = match self.lane.link()? {
            Link::Local(link) if read.access == Access::Lease as i32 => {
                // A line is retired only by a fork, after which a new connection brings a new one.
                Some(link.leases.hold().ok_or_else(|| std::io::Error::other("the process forked"))?)
            }
            _ => None,
        };
        self.lane.send(Operation::Read(read)).await?;
        let Answer::Found(found) = self.lane.answer(self.wait.left()).await? else {
            return Err(Fault::unexpected());
        };
        self.lane.holding = take || found.needs_holding();
        self.accept(found, hold)
    }

    fn accept(&mut self, found: pb::Found, hold: Option<Lease>) -> Result<(), Fault> {
        let pb::Found { entries, data, mapped, .. } = found;
        let request = self.read.read.as_ref().expect("a read has a request");
        if entries.len() != if request.any { 1 } else { request.names.len() } {
            return Err(Fault::unexpected());
        }
        if request.any {
            self.chosen = request.names.iter().position(|name| *name == entries[0].name).unwrap_or(0);
        }
        // All at once, so that each is given back whatever fails.
        let leases: SmallVec<[_; 1]> =
            mapped.iter().map(|part| Some(hold.as_ref()?.granted(part.lease?))).collect();
        self.entries = entries.into_iter().map(describe).collect();
        self.payload = match self.lane.link()? {
            Link::Local(link) if !mapped.is_empty() => {
                let map = |((part, mapped), lease): ((_, &pb::Mapped), Option<Lease>)| {
                    let mosaic = mapped.mosaic(part, |range| link.windows.read(range).map_err(cannot_map))?;
                    Ok(Mapped { mosaic, lease: lease.map(|lease| (lease, link.windows.segment().clone())) })
                };
                Payload::Mapped(
                    parts(&self.entries).zip(&mapped).zip(leases).map(map).collect::<Result<_>>()?,
                )
            }
            _ => {
                self.lane.transferring = data.len() < self.parts().map(Descriptor::byte_len).sum();
                Payload::Sent(data)
            }
        };
        Ok(())
    }

    /// What was found under each name, as it will be read.
    pub fn entries(&self) -> &[Result<Description>] {
        &self.entries
    }

    /// The first entry, which is the only one of a read of one name or of any.
    pub fn entry(&self) -> Result<&Description> {
        match self.entries.first() {
            Some(entry) => entry.as_ref().map_err(Clone::clone),
            None => fail!(InvalidArgument, "there are no names to read"),
        }
    }

    /// The position among the names of the one that a read of any of them found.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The arrays that are coming, in order: each tensor of each entry, followed by its row offsets.
    pub fn parts(&self) -> impl Iterator<Item = &Descriptor> {
        let has_payload = self.read.access != Access::Describe as i32;
        parts(&self.entries).filter(move |_| has_payload)
    }

    /// The descriptor to allocate for a part.
    pub fn target_for(&self, part: &Descriptor) -> Descriptor {
        part.with_layout(self.layout.unwrap_or(part.layout()))
    }

    /// Leaves the payload.
    pub fn into_descriptions(self) -> Vec<Result<Description>> {
        self.entries
    }

    /// Copies each of the [parts](Self::parts) into a target of its dtype and shape.
    pub async fn read_into(mut self, targets: &mut [ArrayMut<'_>]) -> Result<Vec<Result<Description>>> {
        self.copy(targets).await.map(|()| self.entries)
    }

    async fn copy(&mut self, targets: &mut [ArrayMut<'_>]) -> Result<()> {
        if self.parts().count() != targets.len() {
            fail!(
                InvalidArgument,
                "{} arrays are coming but there are {} buffers",
                self.parts().count(),
                targets.len()
            );
        }
        self.parts().zip(&*targets).try_for_each(|(part, target)| part.check_buffer(target.descriptor()))?;
        while let Err(fault) = self.transfer(targets).await {
            self.lane.recover(fault).await?;
            let (before, chosen) = (std::mem::take(&mut self.entries), self.chosen);
            Box::pin(self.request()).await?;
            let alike = |(old, new): (&Result<Description>, &Result<Description>)| match (old, new) {
                (Ok(old), Ok(new)) => old.is_like(new),
                (old, new) => old.is_err() && new.is_err(),
            };
            if chosen != self.chosen || !before.iter().zip(&self.entries).all(alike) {
                fail!(
                    Unavailable,
                    "the connection was cut in mid-read, and the entry has changed its shape or gone since"
                );
            }
            for (old, new) in before.iter().flatten().zip(self.entries.iter_mut().flatten()) {
                new.set_name(&old.name);
            }
        }
        Ok(())
    }

    /// Copies the one tensor that is coming.
    pub async fn read_one_into(self, target: ArrayMut<'_>) -> Result<Description> {
        self.entry()?;
        self.read_into(&mut [target]).await?.remove(0)
    }

    fn effort(&self) -> Effort {
        Effort {
            threads: self.lane.shared.config.copy_threads,
            total_bytes: self.parts().map(Descriptor::byte_len).sum(),
        }
    }

    async fn transfer(&mut self, targets: &mut [ArrayMut<'_>]) -> Result<(), Fault> {
        self.lane.link()?;
        let effort = self.effort();
        match &mut self.payload {
            Payload::Mapped(blocks) => {
                for (block, target) in blocks.iter().zip(targets) {
                    block.mosaic.paste(target, self.fill.as_ref(), effort)?;
                }
            }
            Payload::Sent(arrived) => {
                let mut download = Download { lane: &mut self.lane, arrived };
                let sent: SmallVec<[_; 1]> = parts(&self.entries).collect();
                for (sent, target) in sent.into_iter().zip(targets) {
                    download.read(sent, target).await?;
                }
            }
        }
        self.lane.transferring = false;
        Ok(())
    }

    /// The entries with their payload: views if they were asked for and can be had, and otherwise copies.
    pub async fn into_datasets(mut self) -> Result<Vec<Result<Dataset>>> {
        self.datasets().await
    }

    /// The one entry that is coming, and the lane for further use.
    pub(crate) async fn into_dataset_and_lane(mut self) -> (Result<Dataset>, Lane) {
        (self.datasets().await.and_then(|mut found| found.remove(0)), self.lane)
    }

    async fn datasets(&mut self) -> Result<Vec<Result<Dataset>>> {
        let wanted: SmallVec<[_; 1]> = parts(&self.entries).map(|part| self.target_for(part)).collect();
        let (mut tensors, effort) = (Vec::with_capacity(wanted.len()), self.effort());
        if let Payload::Mapped(blocks) = &mut self.payload {
            for (block, wanted) in blocks.iter_mut().zip(wanted) {
                tensors.push(block.take_view(&wanted).map_or_else(|| Tensor::zeros(wanted), Ok)?);
                if let Some(mut copy) = tensors.last_mut().and_then(Tensor::array_mut) {
                    block.mosaic.paste(&mut copy, self.fill.as_ref(), effort)?;
                }
            }
        } else {
            for wanted in wanted {
                tensors.push(Tensor::zeros(wanted)?);
            }
            let mut targets: SmallVec<[_; 1]> = tensors.iter_mut().filter_map(Tensor::array_mut).collect();
            self.copy(&mut targets).await?;
        }
        let mut tensors = tensors.into_iter();
        Ok(self.entries.drain(..).map(|entry| entry.map(|entry| entry.with_payload(&mut tensors))).collect())
    }

    /// The same for the one entry that is coming.
    pub async fn into_dataset(self) -> Result<Dataset> {
        self.entry()?;
        self.into_datasets().await?.remove(0)
    }

    /// What the tensors make when they are stacked along a new axis at position `axis`, which counts from
    /// the end if it is negative.
    pub fn stacked(&self, axis: isize) -> Result<Descriptor> {
        let first = self.entry()?;
        let model = &first.single()?.descriptor;
        for entry in &self.entries {
            let entry = entry.as_ref().map_err(Clone::clone)?;
            let other = &entry.single()?.descriptor;
            if model.check_buffer(other).is_err() {
                fail!(Mismatch, "cannot stack {:?}, {model}, with {:?}, {other}", first.name, entry.name);
            }
        }
        let axis = axis_from_end(axis, model.shape().len() + 1)?;
        let mut shape = Shape::from_slice(model.shape());
        shape.insert(axis, self.entries.len());
        let keeps_each_together = if axis == 0 { Layout::RowMajor } else { Layout::ColumnMajor };
        Descriptor::new(model.dtype(), &shape, self.layout.unwrap_or(keeps_each_together))
    }

    /// Copies the tensors into a stack.
    pub async fn read_stacked(self, stack: ArrayMut<'_>, axis: isize) -> Result<()> {
        self.stacked(axis)?.check_buffer(stack.descriptor())?;
        let axis = axis_from_end(axis, stack.descriptor().shape().len())?;
        self.read_into(&mut stack.unstack(axis)?).await.map(drop)
    }
}

fn parts(entries: &[Result<Description>]) -> impl Iterator<Item = &Descriptor> {
    entries.iter().flatten().flat_map(Description::tensors).flat_map(TensorInfo::parts)
}

fn describe(entry: pb::Entry) -> Result<Description> {
    if let Some(error) = entry.error {
        return Err(error.into());
    }
    let mut tensors = SmallVec::<[TensorInfo; 1]>::new();
    for tensor in entry.tensors {
        let (descriptor, placement) = (tensor.descriptor()?, tensor.placement()?);
        let origin = tensor.writer_rank.map(|rank| Box::new(Origin { rank, placement }));
        match tensors.last_mut().filter(|_| tensor.is_row_offsets) {
            Some(ragged) => ragged.row_offsets.push(descriptor),
            None => {
                tensors.push(TensorInfo { name: tensor.name, descriptor, row_offsets: Vec::new(), origin })
            }
        }
    }
    Ok(Description::new(String::new(), entry.version, attributes_from_wire(entry.attributes)?, tensors))
}
