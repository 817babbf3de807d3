use smallvec::SmallVec;
use tensorwell_proto::pb;
use tensorwell_tensor::limits::check_batch;
use tensorwell_tensor::{Attributes, Descriptor, ErrorKind, Layout, Result, Slice, fail};

use super::{Reader, Step};
use crate::read::Form;
use crate::waiter::Countdown;
use crate::{Access, Dataset, Expect, Fetch, Tensor};

/// The batch that a reader is filling. It outlasts a call that times out.
pub(super) struct Batch {
    /// Whether the last batch is made up to its size with repeats.
    pads: bool,
    tensors: SmallVec<Tensor, 1>,
    filled: usize,
    /// Samples that have been dealt and not yet copied.
    dealt: Option<Step>,
}

fn rows(range: std::ops::Range<usize>) -> [Slice; 1] {
    [(range.start as i64..range.end as i64).into()]
}

impl Batch {
    pub fn new(pads: bool) -> Self {
        Self { pads, tensors: SmallVec::new(), filled: 0, dealt: None }
    }

    pub fn has_samples(&self) -> bool {
        self.filled > 0 || self.has_uncopied() || !self.tensors.is_empty()
    }

    pub fn has_uncopied(&self) -> bool {
        self.dealt.is_some()
    }

    async fn copy_dealt(&mut self, size: usize) -> Result<()> {
        let Some(step) = &self.dealt else { return Ok(()) };
        let names = match (&self.tensors[..], &step.options().tensors[..]) {
            ([], []) => step.names.clone(),
            ([], wanted) => wanted.to_vec(),
            (begun, []) if step.names.len() > begun.len() => {
                fail!(
                    Mismatch,
                    "a batch's steps have different tensors, some {:?}; name those to read",
                    step.names
                )
            }
            (begun, _) => begun.iter().map(|tensor| tensor.name.clone()).collect(),
        };
        let incoming =
            step.in_form(Form::Stacked)?.fetch(&names, Fetch::each(Access::Get, Expect::Plain)).await?;
        for (entry, name) in incoming.entries().iter().zip(names).skip(self.tensors.len()) {
            let stack = &entry.as_ref().map_err(Clone::clone)?.single()?.descriptor;
            let shape = [&[size], &stack.shape()[1..]].concat();
            self.tensors.push(Tensor::zeros(Descriptor::new(stack.dtype(), &shape, Layout::RowMajor)?)?);
            self.tensors.last_mut().expect("it was pushed").name = name;
        }
        incoming.entries().iter().try_for_each(|entry| entry.as_ref().map(drop).map_err(Clone::clone))?;
        let mut wholes: Vec<_> = self.tensors.iter_mut().filter_map(Tensor::array_mut).collect();
        let (samples, window) = (step.samples, rows(self.filled..self.filled + step.samples));
        let mut targets = wholes.iter_mut().map(|whole| whole.select(&window)).collect::<Result<Vec<_>>>()?;
        // Samples that were lost with a server are reported once.
        incoming
            .read_into(&mut targets)
            .await
            .inspect_err(|error| drop(self.dealt.take_if(|_| error.kind() == ErrorKind::WriterLost)))?;
        self.filled += samples;
        self.dealt = None;
        Ok(())
    }

    fn take(&mut self, size: usize) -> Result<Option<Dataset>> {
        let (mut tensors, filled) = (std::mem::take(&mut self.tensors), std::mem::take(&mut self.filled));
        for tensor in tensors.iter_mut().filter(|_| (1..size).contains(&filled)) {
            if self.pads {
                let bytes = tensor.as_bytes_mut().expect("a batch is writable");
                let row_bytes = bytes.len() / size;
                (filled..size).for_each(|row| {
                    bytes.copy_within(
                        row % filled * row_bytes..(row % filled + 1) * row_bytes,
                        row * row_bytes,
                    )
                });
            } else {
                let name = std::mem::take(&mut tensor.name);
                *tensor = Tensor::copy_of(&tensor.array().select(&rows(0..filled))?, Layout::RowMajor)?;
                tensor.name = name;
            }
        }
        Ok((filled > 0).then(|| Dataset::new(String::new(), 0, Attributes::new(), tensors)))
    }
}

impl Reader {
    /// The next `size` samples, each tensor stacked along a new first axis, or none at the end. The last batch
    /// may be short, except in a team, where it is padded with repeats. Its samples count as read at once.
    pub async fn next_batch(&mut self, size: usize) -> Result<Option<Dataset>> {
        check_batch(size)?;
        if size == 0 {
            fail!(InvalidArgument, "a batch cannot be of 0 samples");
        }
        self.begin(Some(size))?;
        let wait = Countdown::start(self.wait);
        loop {
            self.batch.copy_dealt(size).await?;
            let filled = self.batch.filled;
            let next =
                pb::Next { batch: Some((size - filled) as u32), continues: filled > 0, wait_seconds: None };
            match self.ask(next, wait).await {
                Ok(None) => return self.batch.take(size),
                Ok(dealt) => self.batch.dealt = dealt,
                // The next call gets the error again.
                Err(error) if filled > 0 && error.kind() == ErrorKind::WriterLost => {
                    return self.batch.take(size);
                }
                Err(error) => return Err(error),
            }
        }
    }
}
