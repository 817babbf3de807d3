//! A complete step, and how its ranks' tensors make whole ones.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use smallvec::SmallVec;
use tensorwell_proto::{attributes_to_wire, pb};
use tensorwell_tensor::{Descriptor, Mosaic, Result, Shape, axis_from_end, fail, per_axis};

use super::Share;
use super::report::rank_list;
use crate::memory::SharedBlock;
use crate::store::{Dataset, Part, Tensor};

/// What a rank's part costs beside its dataset.
pub fn part_bookkeeping_bytes(tensors: usize) -> usize {
    512 + 448 * tensors
}

/// What one rank sent.
pub struct RankPart {
    /// Its charge covers [`part_bookkeeping_bytes`] too.
    pub dataset: Arc<Dataset>,
    pub shares: Vec<Share>,
}

pub struct Step {
    /// Its place in the order in which its stream's steps were completed.
    pub serial: u64,
    pub index: u64,
    pub member: Arc<str>,
    /// By rank.
    pub parts: Vec<RankPart>,
    fields: IndexMap<Box<str>, Field>,
    sample_axis: Option<isize>,
    /// If samples are rows, how many it has, or why it has none.
    pub rows: Option<Result<usize>>,
}

/// The tensors of one name.
#[derive(Default)]
struct Field {
    /// The rank of each, and its place in that rank's part.
    pieces: SmallVec<(u32, usize), 1>,
    whole: OnceLock<Result<Mosaic<SharedBlock>>>,
}

impl Step {
    pub fn new(
        serial: u64,
        index: u64,
        member: Arc<str>,
        parts: Vec<RankPart>,
        sample_axis: Option<i32>,
    ) -> Self {
        let mut fields = IndexMap::<Box<str>, Field>::new();
        for (part, rank) in parts.iter().zip(0..) {
            let tensors = part.dataset.tensors.iter().enumerate();
            for (place, Tensor { head, .. }) in tensors.filter(|(_, tensor)| !tensor.head.is_row_offsets()) {
                fields.entry(head.name().into()).or_default().pieces.push((rank, place));
            }
        }
        let sample_axis = sample_axis.map(|axis| axis as isize);
        let mut step = Self { serial, index, member, parts, fields, sample_axis, rows: None };
        step.rows = sample_axis.map(|axis| step.count_rows(axis));
        step
    }

    /// A tensor of rank 0 belongs to every row.
    fn count_rows(&self, axis: isize) -> Result<usize> {
        let mut rows = None;
        for (name, _) in self.fields.iter().filter(|(_, field)| self.labelled_by(field).is_none()) {
            let whole = self.whole(name, None).map_err(|error| error.about(name))?;
            let shape = whole.descriptor().shape();
            if !shape.is_empty() {
                let extent = shape[axis_from_end(axis, shape.len()).map_err(|error| error.about(name))?];
                let (first, count) = *rows.get_or_insert((name, extent));
                if count != extent {
                    fail!(
                        Mismatch,
                        "along the sample axis {first:?} has {count} rows but {name:?} has {extent}"
                    );
                }
            }
        }
        Ok(rows.map_or(1, |(_, count)| count))
    }

    /// If a field is a scalar from each of several ranks: the first field that has rows for those to go with.
    fn labelled_by(&self, field: &Field) -> Option<&Field> {
        let is_scalar =
            |field| self.tensors(field).all(|(_, tensor)| tensor.head.descriptor.shape().is_empty());
        (field.pieces.len() > 1 && is_scalar(field))
            .then(|| self.fields.values().find(|other| !is_scalar(other)))?
    }

    /// The scalar of a name from the rank that sent a row, if several ranks sent one.
    pub fn label(&self, name: &str, row: usize) -> Result<Option<Mosaic<SharedBlock>>> {
        let field = self.field(name)?;
        let (Some(rows), Some(axis)) = (self.labelled_by(field), self.sample_axis) else { return Ok(None) };
        let mut passed = 0;
        for (rank, Tensor { head, .. }) in
            self.tensors(rows).filter(|(_, tensor)| tensor.head.placement().is_none())
        {
            let shape = head.descriptor.shape();
            passed += if shape.is_empty() { 1 } else { shape[axis_from_end(axis, shape.len())?] };
            if passed > row {
                let Some((_, own)) = self.tensors(field).find(|&(sender, _)| sender == rank) else {
                    fail!(Mismatch, "rank {rank} sent row {row} but no scalar of that name");
                };
                return Ok(Some(Mosaic::whole(own.block(), &own.head.descriptor)));
            }
        }
        fail!(Mismatch, "the rows of blocks belong to no one rank, so only one may send a scalar")
    }

    /// How many samples it has. One whose rows make no sense is one sample, whose reader learns why.
    pub fn samples(&self) -> usize {
        if let Some(Ok(rows)) = self.rows { rows } else { 1 }
    }

    pub fn sample_axis(&self) -> Option<isize> {
        self.sample_axis
    }

    pub fn bytes(&self) -> usize {
        self.parts.iter().flat_map(|part| &part.shares).map(Share::bytes).sum()
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.fields.keys().map(|name| &**name)
    }

    /// Where ranks differ, the lowest one's.
    pub fn attributes(&self) -> Vec<pb::Attribute> {
        let (mut known, mut merged) = (HashSet::new(), Vec::new());
        for RankPart { dataset, .. } in &self.parts {
            let is_new: Vec<_> = dataset.attributes.iter().map(|(name, _)| known.insert(name)).collect();
            if is_new.contains(&true) {
                let own = attributes_to_wire(&dataset.attributes).into_iter().zip(is_new);
                merged.extend(own.filter_map(|(attribute, is_new)| is_new.then_some(attribute)));
            }
        }
        merged
    }

    fn field(&self, name: &str) -> Result<&Field> {
        match self.fields.get(name) {
            Some(field) => Ok(field),
            None => fail!(NotFound, "step {} has no tensor of that name", self.index),
        }
    }

    fn tensors<'a>(&'a self, field: &'a Field) -> impl Iterator<Item = (u32, &'a Tensor)> + Clone {
        field.pieces.iter().map(|&(rank, place)| (rank, &self.parts[rank as usize].dataset.tensors[place]))
    }

    /// The ranks that sent something of a name, in words.
    pub fn senders(&self, name: &str) -> Result<String> {
        Ok(rank_list(self.field(name)?.pieces.iter().map(|&(rank, _)| rank).collect::<BTreeSet<_>>()))
    }

    /// Each block or own tensor of a name by itself, followed by its row offsets.
    pub fn blocks(&self, name: &str) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        for of_rank in self.field(name)?.pieces.chunk_by(|one, next| one.0 == next.0) {
            for (number, &(rank, place)) in of_rank.iter().enumerate() {
                let (dataset, first) = (&self.parts[rank as usize].dataset, parts.len());
                parts.extend(dataset.with_row_offsets(place).map(|place| dataset.tensors[place].part()));
                let block: &mut Part = &mut parts[first];
                block.name = format!("{rank}/{number}");
                block.origin = Some((rank, dataset.tensors[place].head.placement().cloned().map(Box::new)));
            }
        }
        Ok(parts)
    }

    /// The levels of row offsets of a name. Only a tensor that one rank sent can be read whole with them.
    pub fn row_offsets(&self, name: &str) -> Result<Vec<Part>> {
        let pieces = &self.field(name)?.pieces;
        let levels = pieces.iter().flat_map(|&(rank, place)| {
            let dataset = &self.parts[rank as usize].dataset;
            dataset.with_row_offsets(place).skip(1).map(|level| dataset.tensors[level].part())
        });
        let levels: Vec<_> = levels.collect();
        if !levels.is_empty() && pieces.len() > 1 {
            fail!(Mismatch, "it is ragged and comes from {}; read its blocks", self.senders(name)?);
        }
        Ok(levels)
    }

    /// The blocks of a name assembled, or the ranks' own tensors joined. It may have holes.
    pub fn whole(&self, name: &str, join_axis: Option<isize>) -> Result<Cow<'_, Mosaic<SharedBlock>>> {
        let field = self.field(name)?;
        let mut tensors = self.tensors(field);
        let (first_rank, first) = tensors.clone().next().expect("a field has a piece");
        let is_block = first.head.placement().is_some();
        if join_axis.is_some()
            && !is_block
            && tensors.clone().all(|(_, tensor)| tensor.head.placement().is_none())
        {
            return self.join(name, field, join_axis).map(Cow::Owned);
        }
        let whole = field.whole.get_or_init(|| {
            if let Some((rank, _)) = tensors.find(|(_, tensor)| tensor.head.placement().is_some() != is_block)
            {
                let (with, without) = if is_block { (first_rank, rank) } else { (rank, first_rank) };
                fail!(Mismatch, "rank {with} sent a block of it but rank {without} a tensor of its own");
            }
            let keeps_to_itself = field.pieces.len() == 1;
            if is_block {
                self.assemble(field)
            } else {
                self.join(name, field, self.sample_axis.filter(|_| !keeps_to_itself))
            }
        });
        whole.as_ref().map(Cow::Borrowed).map_err(Clone::clone)
    }

    fn assemble(&self, field: &Field) -> Result<Mosaic<SharedBlock>> {
        let placed = self.tensors(field).map(|(rank, tensor)| {
            (rank, tensor, &tensor.head.descriptor, tensor.head.placement().expect("all are blocks"))
        });
        // The largest block's layout is the one that saves most reordering.
        let largest = placed.clone().min_by_key(|(_, _, descriptor, _)| usize::MAX - descriptor.byte_len());
        let (model_rank, _, descriptor, placement) = largest.expect("a field has a piece");
        let model = placement.whole(descriptor)?;
        let (mut mosaic, mut owners) = (Mosaic::new(model.clone()), Mosaic::new(model.clone()));
        for (rank, tensor, descriptor, placement) in placed {
            let whole = placement.whole(descriptor)?;
            if model.check_buffer(&whole).is_err() {
                fail!(Mismatch, "rank {model_rank} sent a block of {model} but rank {rank} one of {whole}");
            }
            mosaic.place(tensor.block(), descriptor, placement.offset.clone());
            owners.place(rank, descriptor, placement.offset.clone());
        }
        if let Some((one, other)) = owners.overlap() {
            let index: Vec<_> = one.at.iter().zip(&other.at).map(|(one, other)| one.max(other)).collect();
            let ranks = rank_list(BTreeSet::from([one.block, other.block]));
            fail!(Mismatch, "blocks of {ranks} overlap at index {index:?}, counting from 0");
        }
        Ok(mosaic)
    }

    /// Tensors of rank 0 join into a vector.
    fn join(&self, name: &str, field: &Field, axis: Option<isize>) -> Result<Mosaic<SharedBlock>> {
        let (first_rank, first) = self.tensors(field).next().expect("a field has a piece");
        let Some(axis) = axis else {
            if field.pieces.len() > 1 {
                let ranks = self.senders(name)?;
                fail!(
                    Mismatch,
                    "{ranks} each sent a tensor of their own; give an axis to join them along, or read the blocks"
                );
            }
            return Ok(Mosaic::whole(first.block(), &first.head.descriptor));
        };
        let with_rank = |own: &Descriptor| match own.shape() {
            [] => Descriptor::new(own.dtype(), &[1], own.layout()),
            _ => Ok(own.clone()),
        };
        let model = with_rank(&first.head.descriptor)?;
        let (axis, mut shape) = (axis_from_end(axis, model.shape().len())?, Shape::from(model.shape()));
        shape[axis] = 0;
        let mut placed = Vec::with_capacity(field.pieces.len());
        for (rank, tensor) in self.tensors(field) {
            let own = with_rank(&tensor.head.descriptor)?;
            let alike = |(at, extent): (usize, &usize)| at == axis || *extent == shape[at];
            if (own.dtype(), own.shape().len()) != (model.dtype(), shape.len())
                || !own.shape().iter().enumerate().all(alike)
            {
                fail!(
                    Mismatch,
                    "cannot join rank {first_rank}'s {model} and rank {rank}'s {own} along axis {axis}, counting from 0"
                );
            }
            let mut at: Shape = per_axis(shape.len(), |_| 0);
            at[axis] = shape[axis];
            shape[axis] = shape[axis].saturating_add(own.shape()[axis]);
            placed.push((tensor.block(), own, at));
        }
        let mut mosaic = Mosaic::new(Descriptor::new(model.dtype(), &shape, model.layout())?);
        placed.into_iter().for_each(|(block, own, at)| mosaic.place(block, &own, at));
        Ok(mosaic)
    }
}
