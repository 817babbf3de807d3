use bytes::Bytes;
use smallvec::SmallVec;
use tensorwell_proto::pb::{self, read::Access, reply::Answer, request::Operation};
use tensorwell_proto::{attributes_from_wire, plain};
use tensorwell_shm::Lease;
use tensorwell_tensor::{
    ArrayMut, Descriptor, Effort, Error, ErrorKind, Layout, Mosaic, Result, Scalar, fail,
};

use super::payload::{Download, Mapped, Payload};
use crate::buffer::cannot_map;
use crate::lane::Lane;
use crate::link::{Fault, Link, unexpected};
use crate::waiter::Countdown;
use crate::{Client, Dataset, Description, Origin, Tensor, TensorInfo};

/// What one server answers to a read.
pub(super) struct Leg {
    pub lane: Lane,
    /// A read or a pull.
    request: pb::Request,
    wait: Countdown,
    /// Keeps the line open for the leases that it has asked for.
    hold: Option<Lease>,
    pub fill: Option<Scalar>,
    pub layout: Option<Layout>,
    pub entries: Vec<Result<Description>>,
    /// Which of the names a read of any of them found.
    pub chosen: usize,
    pub payload: Payload,
}

impl Leg {
    /// One that has not asked yet.
    pub fn new(client: &Client, lane: Lane, question: Operation) -> Self {
        let options = &client.options;
        Self {
            wait: Countdown::start(options.wait()),
            hold: None,
            lane,
            request: pb::Request { operation: Some(question), sequence: 0 },
            fill: options.fill,
            layout: options.layout,
            entries: Vec::new(),
            chosen: 0,
            payload: Payload::Sent(Bytes::new()),
        }
    }

    /// Asks the server, unless its answer is `known`.
    pub async fn start(
        client: &Client,
        lane: Lane,
        question: Operation,
        names: &[impl AsRef<str>],
        known: Option<pb::Found>,
    ) -> Result<Box<Self>> {
        let mut leg = Box::new(Self::new(client, lane, question));
        match known {
            Some(found) => leg.accept(found).map_err(|fault| leg.lane.give_up(fault))?,
            None => leg.ask_for_entries().await?,
        }
        leg.name(names);
        Ok(leg)
    }

    /// Gives the entries the names that they were asked for by.
    pub fn name(&mut self, names: &[impl AsRef<str>]) {
        for (entry, name) in self.entries.iter_mut().zip(&names[self.chosen..]) {
            if let Ok(entry) = entry {
                entry.set_name(name.as_ref());
            }
        }
    }

    async fn ask_for_entries(&mut self) -> Result<()> {
        self.ask().await?.map_or(Ok(()), |plain| self.accept_plain(plain))
    }

    /// Accepts the answer, or gives it if it is in the short form.
    pub async fn ask(&mut self) -> Result<Option<plain::Found>> {
        loop {
            match self.attempt().await {
                Ok(plain) => return Ok(plain),
                Err(fault) => self.lane.recover(fault).await?,
            }
        }
    }

    async fn attempt(&mut self) -> Result<Option<plain::Found>, Fault> {
        let (take, lease) = match &mut self.request.operation {
            Some(Operation::Read(pb::Read { read: request, access, .. })) => {
                if let seconds @ f64::MIN_POSITIVE.. = self.wait.seconds() {
                    request.get_or_insert_default().wait_seconds = seconds;
                }
                (request.as_ref().is_some_and(|request| request.take), *access == Access::Lease as i32)
            }
            Some(Operation::Pull(pull)) => (false, pull.lease),
            _ => unreachable!("a leg reads or pulls"),
        };
        self.hold = match self.lane.link()? {
            Link::Local(link) if lease => Some(link.hold_leases()?),
            _ => None,
        };
        self.lane.send_kept(&mut self.request, |_| {}).await?;
        if self.read().is_some_and(|read| read.from != 0)
            && let Link::Local(link) = self.lane.link()?
        {
            link.make_way();
        }
        match self.lane.answer(self.wait.left()).await? {
            Answer::Found(found) => {
                self.lane.holding = take || found.needs_holding();
                self.accept(found).map(|()| None)
            }
            Answer::Plain(packed) => {
                let plain = plain::Found::unpack(packed)?;
                // Until more is known, payload may be on its way.
                (self.lane.holding, self.lane.transferring) = (plain.is_mapped && !lease, !plain.is_mapped);
                Ok(Some(plain))
            }
            _ => Err(Fault::unexpected()),
        }
    }

    pub fn accept_plain(&mut self, plain: plain::Found) -> Result<()> {
        let count = self.read().map_or(0, |read| read.unpack_names().count());
        let (mut entries, mut blocks, mut byte_len) = (Vec::with_capacity(count), Vec::new(), 0);
        // All at once, so that each is given back whatever fails.
        let leases = self.hold.take().map(|hold| {
            plain.heads().flatten().map(|head| hold.granted(head.lease)).collect::<SmallVec<_, 1>>()
        });
        let mut leases = leases.into_iter().flatten();
        for head in plain.heads() {
            let head = head?;
            byte_len += head.descriptor.byte_len();
            if let (true, Link::Local(link)) = (plain.is_mapped, self.lane.link()?) {
                let span = link.windows.read(head.offset..head.offset + head.descriptor.byte_len());
                blocks.push(Mapped {
                    mosaic: Mosaic::whole(span.map_err(cannot_map)?, &head.descriptor),
                    lease: leases.next().map(|lease| (lease, link.windows.segment().clone())),
                });
            }
            entries.push(Ok(Description::plain(head)));
        }
        if entries.len() != count {
            return Err(unexpected());
        }
        self.lane.transferring &= plain.data.len() < byte_len;
        self.payload = if plain.is_mapped { Payload::Mapped(blocks) } else { Payload::Sent(plain.data) };
        self.entries = entries;
        Ok(())
    }

    fn accept(&mut self, found: pb::Found) -> Result<(), Fault> {
        let (pb::Found { entries, data, mapped, scattered, .. }, hold) = (found, self.hold.take());
        let choice = self.read().filter(|read| read.read.as_ref().is_some_and(|request| request.any));
        if entries.len()
            != self.read().filter(|_| choice.is_none()).map_or(1, |read| read.unpack_names().count())
        {
            return Err(Fault::unexpected());
        }
        if let Some(read) = choice {
            let chosen = read.unpack_names().position(|name| name == Ok(&entries[0].name));
            self.chosen = chosen.unwrap_or(0);
        }
        self.entries = entries.into_iter().map(describe).collect();
        self.payload = match self.lane.link()? {
            Link::Local(link) if !mapped.is_empty() => {
                Payload::Mapped(Mapped::all(parts(&self.entries), &mapped, hold.as_ref(), &link.windows)?)
            }
            _ if !scattered.is_empty() => Payload::Scattered(scattered),
            _ => {
                self.lane.transferring = data.len() < self.parts().map(Descriptor::byte_len).sum();
                Payload::Sent(data)
            }
        };
        Ok(())
    }

    fn read(&self) -> Option<&pb::Read> {
        if let Some(Operation::Read(read)) = &self.request.operation { Some(read) } else { None }
    }

    pub fn has_payload(&self) -> bool {
        self.read().is_none_or(|read| read.access != Access::Describe as i32)
    }

    pub fn wants_views(&self) -> bool {
        self.read().is_some_and(|read| read.access == Access::Lease as i32)
    }

    pub fn parts(&self) -> impl Iterator<Item = &Descriptor> {
        parts(if self.has_payload() { &self.entries } else { &[] })
    }

    /// The descriptor to allocate for a part.
    pub fn target_for(&self, part: &Descriptor) -> Descriptor {
        part.with_layout(self.layout.unwrap_or(part.layout()))
    }

    /// The targets are known to fit.
    pub async fn copy(&mut self, targets: &mut [ArrayMut<'_>]) -> Result<()> {
        while let Err(fault) = self.transfer(targets).await {
            self.lane.recover(fault).await?;
            let (before, chosen) = (std::mem::take(&mut self.entries), self.chosen);
            Box::pin(self.ask_for_entries()).await?;
            let alike = |(old, new): (&Result<Description>, &Result<Description>)| match (old, new) {
                (Ok(old), Ok(new)) => old.is_like(new),
                (old, new) => old.is_err() && new.is_err(),
            };
            if chosen != self.chosen || !before.iter().zip(&self.entries).all(alike) {
                return Err(changed_in_mid_read());
            }
            for (old, new) in before.iter().flatten().zip(self.entries.iter_mut().flatten()) {
                new.set_name(&old.name);
            }
        }
        Ok(())
    }

    fn effort(&self) -> Effort {
        Effort {
            threads: self.lane.peer.config().copy_threads,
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
            Payload::Scattered(_) => return Err(Fault::unexpected()),
            Payload::Sent(arrived) => {
                let mut download = Download { lane: &mut self.lane, arrived, effort };
                let sent: SmallVec<_, 1> = parts(&self.entries).collect();
                for (sent, target) in sent.into_iter().zip(targets) {
                    download.read(sent, target).await?;
                }
            }
        }
        self.lane.transferring = false;
        Ok(())
    }

    pub async fn datasets(&mut self) -> Result<Vec<Result<Dataset>>> {
        let wanted: SmallVec<_, 1> = parts(&self.entries).map(|part| self.target_for(part)).collect();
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
            let mut targets: SmallVec<_, 1> = tensors.iter_mut().filter_map(Tensor::array_mut).collect();
            self.copy(&mut targets).await?;
        }
        let mut tensors = tensors.into_iter();
        Ok(self.entries.drain(..).map(|entry| entry.map(|entry| entry.with_payload(&mut tensors))).collect())
    }
}

pub(super) fn changed_in_mid_read() -> Error {
    ErrorKind::Unavailable
        .error("the connection was cut in mid-read, and the entry has changed its form or gone since")
}

pub(super) fn parts(entries: &[Result<Description>]) -> impl Iterator<Item = &Descriptor> {
    entries.iter().flatten().flat_map(Description::tensors).flat_map(TensorInfo::parts)
}

pub(super) fn check_targets<'a>(
    parts: impl Iterator<Item = &'a Descriptor>,
    targets: &[ArrayMut<'_>],
) -> Result<()> {
    let parts: SmallVec<_, 1> = parts.collect();
    if parts.len() != targets.len() {
        fail!(InvalidArgument, "{} arrays are coming but there are {} buffers", parts.len(), targets.len());
    }
    parts.into_iter().zip(targets).try_for_each(|(part, target)| part.check_buffer(target.descriptor()))
}

fn describe(entry: pb::Entry) -> Result<Description> {
    if let Some(error) = entry.error {
        return Err(error.into());
    }
    let mut tensors = SmallVec::<TensorInfo, 1>::new();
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
