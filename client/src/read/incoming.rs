use smallvec::SmallVec;
use tensorwell_tensor::{ArrayMut, Descriptor, Layout, Result, Shape, axis_from_end, fail};

use super::leg::{Leg, check_targets, parts};
use super::payload::Payload;
use super::spread::Spread;
use crate::lane::Lane;
use crate::{Client, Dataset, Description};

/// The answer to a read: it is known what is coming, and nothing has been copied yet.
pub struct Incoming(pub(super) Answers);

/// All boxed, since an answer is handed on many times.
pub(super) enum Answers {
    One(Box<Leg>),
    /// From a stream's home, about blocks that are on other servers too.
    Scattered(Box<Leg>, Box<Client>),
    Several(Box<Spread>),
}

impl Incoming {
    pub(super) fn of(leg: Box<Leg>, client: &Client) -> Self {
        Self(match leg.payload {
            Payload::Scattered(_) => Answers::Scattered(leg, client.clone().into()),
            _ => Answers::One(leg),
        })
    }

    fn first_leg(&self) -> &Leg {
        match &self.0 {
            Answers::One(leg) | Answers::Scattered(leg, _) => leg,
            Answers::Several(spread) => &spread.legs[0].0,
        }
    }

    /// What was found under each name, as it will be read.
    pub fn entries(&self) -> &[Result<Description>] {
        match &self.0 {
            Answers::One(leg) | Answers::Scattered(leg, _) => &leg.entries,
            Answers::Several(spread) => &spread.entries,
        }
    }

    /// The first entry, which is the only one of a read of one name or of any.
    pub fn entry(&self) -> Result<&Description> {
        match self.entries().first() {
            Some(entry) => entry.as_ref().map_err(Clone::clone),
            None => fail!(InvalidArgument, "there are no names to read"),
        }
    }

    /// The position among the names of the one that a read of any of them found.
    pub fn chosen(&self) -> usize {
        self.first_leg().chosen
    }

    /// The arrays that are coming, in order: each tensor of each entry, followed by its row offsets.
    pub fn parts(&self) -> impl Iterator<Item = &Descriptor> {
        parts(if self.first_leg().has_payload() { self.entries() } else { &[] })
    }

    /// The descriptor to allocate for a part.
    pub fn target_for(&self, part: &Descriptor) -> Descriptor {
        self.first_leg().target_for(part)
    }

    /// Leaves the payload.
    pub fn into_descriptions(self) -> Vec<Result<Description>> {
        match self.0 {
            Answers::One(leg) | Answers::Scattered(leg, _) => leg.entries,
            Answers::Several(spread) => spread.entries,
        }
    }

    /// Copies each of the [parts](Self::parts) into a target of its dtype and shape.
    pub async fn read_into(mut self, targets: &mut [ArrayMut<'_>]) -> Result<Vec<Result<Description>>> {
        check_targets(self.parts(), targets)?;
        match &mut self.0 {
            Answers::One(leg) => leg.copy(targets).await?,
            Answers::Scattered(leg, client) => Box::pin(client.pull(leg, targets)).await?,
            Answers::Several(spread) => Box::pin(spread.copy(targets)).await?,
        }
        Ok(self.into_descriptions())
    }

    /// Copies the one tensor that is coming.
    pub async fn read_one_into(self, target: ArrayMut<'_>) -> Result<Description> {
        self.entry()?;
        self.read_into(&mut [target]).await?.remove(0)
    }

    /// The entries with their payload: views if they were asked for and can be had, and otherwise copies.
    pub async fn into_datasets(mut self) -> Result<Vec<Result<Dataset>>> {
        match &mut self.0 {
            Answers::One(leg) => leg.datasets().await,
            Answers::Several(spread) => Box::pin(spread.datasets()).await,
            Answers::Scattered(leg, client) => {
                let mut tensors = Box::pin(client.pull_tensors(leg)).await?.into_iter();
                Ok(leg
                    .entries
                    .drain(..)
                    .map(|entry| entry.map(|entry| entry.with_payload(&mut tensors)))
                    .collect())
            }
        }
    }

    /// A worker's job, and the lane for further use.
    pub(crate) async fn into_dataset_and_lane(self) -> (Result<Dataset>, Lane) {
        let Answers::One(mut leg) = self.0 else { unreachable!("a job comes from one server") };
        (leg.datasets().await.and_then(|mut found| found.remove(0)), leg.lane)
    }

    /// The one entry that is coming, as if it had no tensors.
    pub(crate) fn emptied(mut self, found: Dataset) -> Self {
        if let Answers::One(leg) = &mut self.0 {
            leg.entries =
                vec![Ok(Description::new(found.name, found.version, found.attributes, SmallVec::new()))];
            leg.payload = Payload::Sent(Default::default());
        }
        self
    }

    /// Reads the one entry that is coming, and stays.
    pub(crate) async fn dataset(&mut self) -> Result<Dataset> {
        let Answers::One(leg) = &mut self.0 else { unreachable!("an answer comes from one server") };
        leg.datasets().await?.remove(0)
    }

    /// The one entry that is coming, with its payload.
    pub async fn into_dataset(self) -> Result<Dataset> {
        self.entry()?;
        self.into_datasets().await?.remove(0)
    }

    /// What the tensors make when they are stacked along a new axis at position `axis`, which counts from
    /// the end if it is negative.
    pub fn stacked(&self, axis: isize) -> Result<Descriptor> {
        let first = self.entry()?;
        let model = &first.single()?.descriptor;
        for entry in self.entries() {
            let entry = entry.as_ref().map_err(Clone::clone)?;
            let other = &entry.single()?.descriptor;
            if model.check_buffer(other).is_err() {
                fail!(Mismatch, "cannot stack {:?}, {model}, with {:?}, {other}", first.name, entry.name);
            }
        }
        let axis = axis_from_end(axis, model.shape().len() + 1)?;
        let mut shape = Shape::from(model.shape());
        shape.insert(axis, self.entries().len());
        let keeps_each_together = if axis == 0 { Layout::RowMajor } else { Layout::ColumnMajor };
        Descriptor::new(model.dtype(), &shape, self.first_leg().layout.unwrap_or(keeps_each_together))
    }

    /// Copies the tensors into a stack.
    pub async fn read_stacked(self, stack: ArrayMut<'_>, axis: isize) -> Result<()> {
        self.stacked(axis)?.check_buffer(stack.descriptor())?;
        let axis = axis_from_end(axis, stack.descriptor().shape().len())?;
        self.read_into(&mut stack.unstack(axis)?).await.map(drop)
    }
}
