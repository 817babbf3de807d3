//! Between the arrays of callers and those of a worker. Nothing is copied here: whoever reads them does that.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use tensorwell_proto::{attributes_to_wire, pb, seconds_from_wire};
use tensorwell_tensor::{DType, FunctionSettings, Layout, Result, Slice, axis_from_end, fail};

use crate::memory::Charge;
use crate::store::{Dataset, Part};

/// The inputs or the outputs of a call.
#[derive(Clone)]
pub struct Message {
    pub parts: Vec<Part>,
    pub attributes: Vec<pb::Attribute>,
    charged: Arc<(Dataset, Charge)>,
}

impl Message {
    /// The tensors of a dataset, and then `more`.
    pub fn new(dataset: Dataset, charge: Charge, more: Vec<Part>) -> Result<Self> {
        let parts: Vec<Part> = dataset.tensors.iter().map(|tensor| tensor.part()).chain(more).collect();
        if parts.iter().any(|part| part.is_row_offsets) {
            fail!(
                InvalidArgument,
                "a call carries no ragged tensors; give values and row offsets by themselves"
            );
        }
        Ok(Self {
            parts,
            attributes: attributes_to_wire(&dataset.attributes),
            charged: Arc::new((dataset, charge)),
        })
    }

    /// What it was made of.
    pub fn dataset(&self) -> &Dataset {
        &self.charged.0
    }

    /// Orders outputs by their names, which are their positions.
    pub fn in_order(mut self) -> Result<Self> {
        self.parts.sort_by_key(|part| part.name.parse::<usize>().ok());
        if let Some(gap) = (0..self.parts.len()).find(|&place| self.parts[place].name.parse() != Ok(place)) {
            fail!(WorkerFailed, "the worker gave {} outputs but none at position {gap}", self.parts.len());
        }
        Ok(self)
    }

    /// The extent of the first axis, if all its tensors have the same.
    pub fn rows(&self) -> Option<usize> {
        let mut extents = self.parts.iter().map(|part| part.mosaic.descriptor().shape().first().copied());
        let first = extents.next()??;
        extents.all(|extent| extent == Some(first)).then_some(first)
    }

    /// Whether the two could be one batch.
    pub fn is_like(&self, other: &Self) -> bool {
        let alike = |(ours, theirs): (&Part, &Part)| {
            ours.name == theirs.name && ours.mosaic.has_rows_like(&theirs.mosaic)
        };
        self.parts.len() == other.parts.len()
            && self.parts.iter().zip(&other.parts).all(alike)
            && self.attributes == other.attributes
    }

    pub fn append(&mut self, other: Self) -> Result<()> {
        self.parts
            .iter_mut()
            .zip(other.parts)
            .try_for_each(|(ours, theirs)| ours.mosaic.append(theirs.mosaic))
    }

    pub fn select_rows(&self, start: usize, count: usize) -> Result<Self> {
        let (mut some, rows) = (self.clone(), [Slice::from(start as i64..(start + count) as i64)]);
        for part in &mut some.parts {
            part.mosaic = part.mosaic.select(&rows)?;
        }
        Ok(some)
    }
}

/// What a worker wants its calls to look like.
pub struct Form {
    /// The most rows in a batch.
    pub batch: usize,
    pub delay: Duration,
    axis: isize,
    dtype: Option<DType>,
}

impl Form {
    pub fn new(open: &pb::OpenWorker) -> Result<Self> {
        let dtype = (open.dtype != 0).then(|| DType::from_code(open.dtype)).transpose()?;
        let delay = seconds_from_wire(open.batch_delay_seconds)?;
        FunctionSettings { batch: open.batch, batch_delay: delay, batch_axis: open.batch_axis, dtype }
            .check()?;
        Ok(Self { batch: open.batch as usize, delay, axis: open.batch_axis as isize, dtype })
    }

    /// Where the batch axis is in a caller's array, if that is not the first. A vector has only the one.
    fn caller_axis(&self, part: &Part) -> Result<Option<usize>> {
        match part.mosaic.descriptor().shape().len() {
            0 | 1 => Ok(None),
            rank => Ok(Some(axis_from_end(self.axis, rank)?).filter(|&axis| axis > 0)),
        }
    }

    /// A caller's inputs as the worker sees them.
    pub fn inward(&self, inputs: &Message) -> Result<Message> {
        let mut seen = inputs.clone();
        for part in &mut seen.parts {
            if let Some(axis) = self.caller_axis(part).map_err(|error| error.about("batch_axis"))? {
                part.mosaic.move_axis(axis, 0);
                part.mosaic.set_layout(Layout::RowMajor);
            }
            // A joined batch is row-major, and a call must look the same when it is alone.
            if self.batch > 0 {
                part.mosaic.set_layout(Layout::RowMajor);
            }
            part.dtype = self.dtype.filter(|_| part.dtype.is_float()).unwrap_or(part.dtype);
        }
        Ok(seen)
    }

    /// A worker's outputs as the caller of these inputs sees them.
    pub fn outward(&self, mut outputs: Message, inputs: &Message) -> Result<Message> {
        let floats = inputs
            .parts
            .iter()
            .map(|part| part.dtype)
            .filter(|dtype| dtype.is_float() && self.dtype.is_some());
        let widest_float = floats.min_by_key(|dtype| Reverse(dtype.size()));
        let first_matrix = inputs
            .parts
            .iter()
            .map(|part| part.mosaic.descriptor())
            .min_by_key(|input| input.shape().len() < 2);
        for part in &mut outputs.parts {
            if let Some(axis) = self.caller_axis(part).map_err(|error| error.about("batch_axis"))? {
                part.mosaic.move_axis(0, axis);
            }
            first_matrix.inspect(|input| part.mosaic.set_layout(input.layout()));
            part.dtype = widest_float.filter(|_| part.dtype.is_float()).unwrap_or(part.dtype);
        }
        Ok(outputs)
    }
}
