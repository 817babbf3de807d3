use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use smallvec::SmallVec;
use tensorwell_proto::pb;
use tensorwell_tensor::{Mosaic, Result, Slice, axis_from_end, fail};

use super::step::Step;
use crate::memory::{Block, SharedBlock};
use crate::store::Part;

/// The reader looks through all that came with a ticket at each of its reads.
const MAX_TENSORS_ALONG: usize = 1024;

/// A step, or a row of one.
#[derive(Clone)]
pub struct Sample {
    pub step: Arc<Step>,
    pub row: Option<usize>,
}

impl Sample {
    /// The sample of a step with this number.
    pub fn of(step: &Arc<Step>, number: usize) -> Self {
        Self { step: step.clone(), row: step.rows.as_ref().map(|_| number) }
    }

    fn tensor(&self, name: &str, join_axis: Option<isize>) -> Result<Mosaic<SharedBlock>> {
        let (Some(row), Some(axis), Some(rows)) = (self.row, self.step.sample_axis(), &self.step.rows) else {
            return Ok(self.step.whole(name, join_axis)?.into_owned());
        };
        rows.clone()?;
        if let Some(label) = self.step.label(name, row)? {
            return Ok(label);
        }
        let whole = self.step.whole(name, None)?;
        match whole.descriptor().shape().len() {
            0 => Ok(whole.into_owned()),
            rank => {
                let axis = axis_from_end(axis, rank)?;
                if join_axis.is_some_and(|join| axis_from_end(join, rank).ok() != Some(axis)) {
                    fail!(
                        InvalidArgument,
                        "rows come from the ranks' tensors joined along the sample axis, and no other"
                    );
                }
                let mut slices: SmallVec<_, 4> = std::iter::repeat_n(Slice::ALL, axis).collect();
                slices.push(Slice::Index(row as i64));
                whole.select(&slices)
            }
        }
    }
}

/// The samples that a reader was dealt at once, which are never none.
pub struct Hand(pub SmallVec<Sample, 1>);

impl Hand {
    /// A step with all its rows.
    pub fn whole(step: Arc<Step>) -> Self {
        Self([Sample { step, row: None }].into())
    }

    pub fn describe(&self, ticket: u64, dropped: u64) -> Box<pb::Step> {
        let Sample { step, row } = &self.0[0];
        // So a batch that would leave out a tensor of some of its steps finds it missing in the others.
        let fullest = self.0.iter().map(|sample| &sample.step).min_by_key(|step| Reverse(step.names().len()));
        Box::new(pb::Step {
            ticket,
            index: step.index,
            member: step.member.to_string(),
            row: row.map(|row| row as u64),
            names: fullest.unwrap_or(step).names().map(String::from).collect(),
            attributes: step.attributes(),
            dropped,
            samples: self.0.len() as u32,
        })
    }

    /// The tensor of a name and its row offsets, or its blocks.
    pub fn gather(&self, name: &str, how: &pb::Gather) -> Result<Vec<Part>> {
        let (first, join_axis) = (&self.0[0], how.join_axis.map(|axis| axis as isize));
        let is_step = first.row.is_none() && !how.stacked;
        if how.blocks {
            if !is_step {
                fail!(InvalidArgument, "a step has blocks, but a row or a batch has not");
            }
            return first.step.blocks(name);
        }
        let levels = first.step.row_offsets(name)?;
        let is_ragged =
            |sample: &Sample| sample.step.row_offsets(name).is_ok_and(|levels| !levels.is_empty());
        if !is_step && (!levels.is_empty() || self.0[1..].iter().any(is_ragged)) {
            fail!(Mismatch, "a ragged tensor cannot be read by rows or in batches");
        }
        let mosaic = match how.stacked {
            true => Mosaic::stack(self.0.iter().map(|sample| sample.tensor(name, join_axis)))?,
            false => first.tensor(name, join_axis)?,
        };
        Ok(std::iter::once(Part::new("", mosaic)).chain(levels).collect())
    }

    /// The blocks of its steps that are on this server, by their offsets in the segment.
    pub fn own_blocks(&self) -> HashMap<u64, Arc<Block>> {
        let steps: HashMap<_, _> = self.0.iter().map(|sample| (sample.step.serial, &sample.step)).collect();
        let tensors = steps.into_values().flat_map(|step| &step.parts).flat_map(|part| &part.dataset.tensors);
        let blocks = tensors.filter_map(|tensor| tensor.here.clone()).filter(|block| block.len() > 0);
        blocks.map(|block| (block.offset() as u64, block)).collect()
    }

    /// Refuses a part of a tensor that has a hole.
    pub fn check_covered(&self, name: &str, part: &Mosaic<SharedBlock>) -> Result<()> {
        let Some(index) = part.hole() else { return Ok(()) };
        fail!(
            Mismatch,
            "the blocks of {} leave a hole at index {index:?} of what is asked for, counting from 0; give a fill value",
            self.0[0].step.senders(name)?
        )
    }

    /// The plain tensors of its first sample that can be read without further ado, if they are small.
    pub fn whole_if_within(&self, max_bytes: usize) -> Vec<Part> {
        let (mut parts, mut bytes) = (Vec::new(), 0);
        for name in self.0[0].step.names().take(MAX_TENSORS_ALONG) {
            if let Ok(mut found) = self.gather(name, &pb::Gather::default())
                && let [part] = &mut found[..]
                && part.mosaic.is_covered()
                && part.is_here()
            {
                bytes += part.byte_len();
                if bytes > max_bytes {
                    return Vec::new();
                }
                part.name = name.into();
                parts.append(&mut found);
            }
        }
        parts
    }
}
