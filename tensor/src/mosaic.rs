//! A tensor whose elements lie in any number of blocks. Every read is one: a stored tensor is a mosaic of
//! one tile, a step's array has a tile for each rank's block, and a batch has one for each sample.

use std::ops::Range;

use smallvec::SmallVec;

use crate::descriptor::{copied, per_axis};
use crate::selection::{Cut, cuts};
use crate::{ArrayMut, ArrayRef, Descriptor, Effort, Layout, Result, Scalar, Shape, Slice, Strides, fail};

/// A box of a mosaic, which is never empty, and where its elements are.
#[derive(Clone, Debug)]
pub struct Tile<B> {
    /// What holds the elements.
    pub block: B,
    /// The byte offset of the first element in the block.
    pub offset: usize,
    /// The index of the first element in the mosaic.
    pub at: Shape,
    /// The extent of each axis.
    pub shape: Shape,
    /// The distance in bytes between neighbours in the block.
    pub strides: Strides,
}

impl<B> Tile<B> {
    /// The bytes of the block from its lowest element to its highest, unless they cannot be counted.
    pub fn reach(&self, element_size: usize) -> Option<Range<usize>> {
        crate::kernel::reach(self.offset, &self.shape, &self.strides, element_size)
    }

    /// The indices that it covers along an axis.
    pub fn span(&self, axis: usize) -> Range<usize> {
        self.at[axis]..self.at[axis] + self.shape[axis]
    }

    /// The part of it that lies in a selection, if any does.
    fn cut(&self, cuts: &[Cut]) -> Option<Self>
    where
        B: Clone,
    {
        if cuts.iter().enumerate().any(|(axis, cut)| cut.within(self.span(axis)).is_empty()) {
            return None;
        }
        let (mut offset, mut at, mut shape, mut strides) =
            (self.offset, Shape::new(), Shape::new(), Strides::new());
        for (axis, cut) in cuts.iter().enumerate() {
            let (taken, stride) = (cut.within(self.span(axis)), self.strides[axis]);
            let first = cut.start + taken.start as i64 * cut.step - self.at[axis] as i64;
            offset = offset.wrapping_add_signed(first as isize * stride);
            if cut.keeps_axis {
                at.push(taken.start);
                shape.push(taken.len());
                strides.push(if taken.len() > 1 { stride * cut.step as isize } else { stride });
            }
        }
        Some(Self { block: self.block.clone(), offset, at, shape, strides })
    }
}

/// A tensor, as tiles that lie within it.
#[derive(Clone, Debug)]
pub struct Mosaic<B> {
    descriptor: Descriptor,
    tiles: SmallVec<Tile<B>, 1>,
}

impl<B> Mosaic<B> {
    /// One that has no tiles yet.
    pub fn new(descriptor: Descriptor) -> Self {
        Self { descriptor, tiles: SmallVec::new() }
    }

    /// A packed tensor in one block.
    pub fn whole(block: B, descriptor: &Descriptor) -> Self {
        let mut mosaic = Self::new(descriptor.clone());
        mosaic.place(block, descriptor, per_axis(descriptor.shape().len(), |_| 0));
        mosaic
    }

    /// Adds a packed block at an index.
    pub fn place(&mut self, block: B, packed: &Descriptor, at: Shape) {
        self.push(Tile { block, offset: 0, at, shape: copied(packed.shape()), strides: packed.strides() });
    }

    /// Adds a tile, unless it is empty.
    pub fn push(&mut self, tile: Tile<B>) {
        if !tile.shape.contains(&0) {
            self.tiles.push(tile);
        }
    }

    /// Its dtype and shape, and the layout in which it is packed unless told otherwise.
    pub fn descriptor(&self) -> &Descriptor {
        &self.descriptor
    }

    /// Its tiles, in the order in which they were added.
    pub fn tiles(&self) -> &[Tile<B>] {
        &self.tiles
    }

    /// The tile that is all of it, if there is one.
    pub fn only_tile(&self) -> Option<&Tile<B>> {
        self.tiles.first().filter(|tile| tile.shape[..] == *self.descriptor.shape())
    }

    /// The tile that is all of it, if its elements lie end to end in this layout.
    pub fn packed_tile(&self, layout: Layout) -> Option<&Tile<B>> {
        let size = self.descriptor.dtype().size();
        self.only_tile().filter(|tile| layout.packs(&tile.shape, &tile.strides, size))
    }

    /// Whether tiles that do not overlap leave no hole.
    pub fn is_covered(&self) -> bool {
        let covered: usize = self.tiles.iter().map(|tile| tile.shape.iter().product::<usize>()).sum();
        covered == self.descriptor.element_count()
    }

    /// A part of it, with only the tiles that the part touches.
    pub fn select(&self, slices: &[Slice]) -> Result<Self>
    where
        B: Clone,
    {
        let (cuts, descriptor) = cuts(&self.descriptor, slices)?;
        Ok(Self { descriptor, tiles: self.tiles.iter().filter_map(|tile| tile.cut(&cuts)).collect() })
    }

    /// The same elements, to be packed in another layout.
    pub fn set_layout(&mut self, layout: Layout) {
        self.descriptor = self.descriptor.with_layout(layout);
    }

    /// Moves an axis to another place. The others keep their order.
    pub fn move_axis(&mut self, from: usize, to: usize) {
        fn shift<T>(numbers: &mut [T], from: usize, to: usize) {
            if from < to { numbers[from..=to].rotate_left(1) } else { numbers[to..=from].rotate_right(1) }
        }
        let mut shape = Shape::from(self.descriptor.shape());
        shift(&mut shape, from, to);
        self.descriptor =
            Descriptor::of_existing(self.descriptor.dtype(), &shape).with_layout(self.descriptor.layout());
        for tile in &mut self.tiles {
            shift(&mut tile.at, from, to);
            shift(&mut tile.shape, from, to);
            shift(&mut tile.strides, from, to);
        }
    }

    /// Whether another has its dtype and, but for the first axis, its shape.
    pub fn has_rows_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.descriptor, &other.descriptor);
        ours.dtype() == theirs.dtype()
            && ours.shape().get(1..).is_some_and(|row| theirs.shape().get(1..) == Some(row))
    }

    /// Puts the rows of another after its own. It is then row-major.
    pub fn append(&mut self, other: Self) -> Result<()> {
        if !self.has_rows_like(&other) {
            fail!(Mismatch, "cannot join {} with {}", self.descriptor, other.descriptor);
        }
        let mut shape = Shape::from(self.descriptor.shape());
        let rows = shape[0];
        shape[0] += other.descriptor.shape()[0];
        self.descriptor = Descriptor::new(self.descriptor.dtype(), &shape, Layout::RowMajor)?;
        for mut tile in other.tiles {
            tile.at[0] += rows;
            self.tiles.push(tile);
        }
        Ok(())
    }

    /// Mosaics of one dtype and shape as one, row-major, along a new first axis.
    pub fn stack(layers: impl ExactSizeIterator<Item = Result<Self>>) -> Result<Self> {
        let count = layers.len();
        let (mut model, mut tiles) = (None::<Descriptor>, SmallVec::with_capacity(count));
        for (index, layer) in layers.enumerate() {
            let Self { descriptor, tiles: own } = layer?;
            match &model {
                Some(model) if model.check_buffer(&descriptor).is_err() => {
                    fail!(Mismatch, "cannot stack {model} with {descriptor}")
                }
                Some(_) => {}
                None => model = Some(descriptor),
            }
            for mut tile in own {
                tile.at.insert(0, index);
                tile.shape.insert(0, 1);
                tile.strides.insert(0, 0);
                tiles.push(tile);
            }
        }
        let Some(model) = model else { fail!(InvalidArgument, "there is nothing to stack") };
        let shape = [&[count], model.shape()].concat();
        Ok(Self { descriptor: Descriptor::new(model.dtype(), &shape, Layout::RowMajor)?, tiles })
    }
}

impl<B: AsRef<[u8]>> Mosaic<B> {
    /// The elements of one of its tiles.
    pub fn array<'a>(&self, tile: &'a Tile<B>) -> Result<ArrayRef<'a>> {
        let descriptor = Descriptor::new(self.descriptor.dtype(), &tile.shape, self.descriptor.layout())?;
        ArrayRef::strided(tile.block.as_ref(), tile.offset, descriptor, &tile.strides)
    }

    /// Copies it, cast if need be, into an array of its shape. Holes get `fill`, if there is one.
    pub fn paste(&self, target: &mut ArrayMut<'_>, fill: Option<&Scalar>, effort: Effort) -> Result<()> {
        if let Some(tile) = self.only_tile() {
            return target.assign(&self.array(tile)?, effort);
        }
        if let Some(fill) = fill.filter(|_| !self.is_covered()) {
            target.assign(&fill.spread(self.descriptor.shape())?, effort)?;
        }
        self.tiles
            .iter()
            .try_for_each(|tile| target.window(&tile.at, &tile.shape)?.assign(&self.array(tile)?, effort))
    }
}
