use crate::{Descriptor, Result, Shape, Tuple, fail};

/// Where a block lies in a global array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The index of the block's first element, counted from 0.
    pub offset: Shape,
    /// The shape of the global array.
    pub shape: Shape,
}

impl Placement {
    /// A block at `offset` in an array of `shape`.
    pub fn new(offset: &[usize], shape: &[usize]) -> Self {
        Self { offset: Shape::from(offset), shape: Shape::from(shape) }
    }

    /// Checks numbers that nobody has looked at, as they come from another language or the wire.
    pub fn from_codes(offset: &[i64], shape: &[i64]) -> Result<Self> {
        let unsigned = |numbers: &[i64]| numbers.iter().map(|&number| number.try_into().ok()).collect();
        match (unsigned(offset), unsigned(shape)) {
            (Some(offset), Some(shape)) => Ok(Self { offset, shape }),
            _ => fail!(
                InvalidArgument,
                "a block cannot lie at {} in an array of shape {}, counting from 0",
                Tuple(offset),
                Tuple(shape)
            ),
        }
    }

    /// The global array. Refuses a block that does not lie within it; an empty one may lie anywhere.
    pub fn whole(&self, block: &Descriptor) -> Result<Descriptor> {
        let extents = block.shape();
        let within = |axis: usize| self.offset[axis].saturating_add(extents[axis]) <= self.shape[axis];
        if [self.offset.len(), self.shape.len()] != [extents.len(); 2]
            || !(extents.contains(&0) || (0..extents.len()).all(within))
        {
            fail!(
                InvalidArgument,
                "a block of shape {} at {} is not within an array of shape {}, counting from 0",
                Tuple(extents),
                Tuple(&self.offset),
                Tuple(&self.shape)
            );
        }
        Descriptor::new(block.dtype(), &self.shape, block.layout())
    }
}
