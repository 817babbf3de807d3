//! Between messages and the data model. What comes from the wire is validated here.

use std::ops::Range;
use std::time::Duration;

use bytes::Bytes;
use tensorwell_tensor::{
    Attribute, Attributes, Conversion, DType, Descriptor, Error, ErrorKind, Mosaic, Placement, Result,
    Scalar, Slice, Tile, Values, fail,
};

use crate::pb::{self, attribute, attribute::Typed, slice};

/// A wait or lifetime in seconds. Infinity, or anything near it, is [`Duration::MAX`].
pub fn seconds_from_wire(seconds: f64) -> Result<Duration> {
    if seconds.is_nan() || seconds < 0.0 {
        fail!(InvalidArgument, "a time in seconds must be zero or more, not {seconds}");
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// The reverse of [`seconds_from_wire`].
pub fn seconds_to_wire(duration: Duration) -> f64 {
    if duration == Duration::MAX { f64::INFINITY } else { duration.as_secs_f64() }
}

impl From<&Error> for pb::Error {
    fn from(error: &Error) -> Self {
        Self { kind: error.kind() as i32, message: error.to_string() }
    }
}

impl From<pb::Error> for Error {
    fn from(error: pb::Error) -> Self {
        let kind = ErrorKind::ALL.into_iter().find(|&kind| kind as i32 == error.kind);
        kind.unwrap_or(ErrorKind::Internal).error(error.message)
    }
}

impl From<Result<u64>> for pb::stored::Outcome {
    fn from(outcome: Result<u64>) -> Self {
        Self { error: outcome.as_ref().err().map(Into::into), version: outcome.unwrap_or(0) }
    }
}

impl From<pb::stored::Outcome> for Result<u64> {
    fn from(outcome: pb::stored::Outcome) -> Self {
        outcome.error.map_or(Ok(outcome.version), |error| Err(error.into()))
    }
}

fn signed(numbers: &[usize]) -> Vec<i64> {
    numbers.iter().map(|&number| number as i64).collect()
}

impl From<&Placement> for Box<pb::Placement> {
    fn from(placement: &Placement) -> Self {
        Box::new(pb::Placement { offset: signed(&placement.offset), shape: signed(&placement.shape) })
    }
}

impl pb::Gather {
    /// The value for holes, if there is one.
    pub fn fill_value(&self) -> Result<Option<Scalar>> {
        let value = || Scalar::from_bytes(DType::from_code(self.fill_dtype)?, &self.fill);
        (self.fill_dtype != 0 || !self.fill.is_empty()).then(value).transpose()
    }
}

impl pb::Found {
    /// Whether the reader is to copy from blocks that no lease keeps in place.
    pub fn needs_holding(&self) -> bool {
        self.mapped.iter().any(|mapped| mapped.lease.is_none() && !mapped.tiles.is_empty())
    }
}

/// Appends a tile whose block starts at `start`.
pub fn write_tile<B>(tile: &Tile<B>, start: usize, numbers: &mut Vec<i64>) {
    numbers.push((start + tile.offset) as i64);
    numbers.extend(tile.at.iter().chain(&tile.shape).map(|&number| number as i64));
    numbers.extend(tile.strides.iter().map(|&stride| stride as i64));
}

/// The reverse of [`write_tile`]. Nothing says yet that the tile lies within its block.
pub fn read_tile<B>(numbers: &[i64], block: B) -> Result<Tile<B>> {
    let Some((&offset, axes)) = numbers.split_first().filter(|(_, axes)| axes.len().is_multiple_of(3)) else {
        fail!(InvalidArgument, "{} numbers are no tile", numbers.len());
    };
    let field = |place: usize| axes[place * axes.len() / 3..][..axes.len() / 3].iter();
    let [at, shape] = [0, 1].map(|place| field(place).map(|&number| number as usize).collect());
    Ok(Tile {
        block,
        offset: offset as usize,
        at,
        shape,
        strides: field(2).map(|&stride| stride as isize).collect(),
    })
}

impl pb::Mapped {
    /// Describes a mosaic whose blocks start at these offsets of the segment.
    pub fn new<B>(mosaic: &Mosaic<B>, start_of: impl Fn(&B) -> usize) -> Self {
        let mut tiles =
            Vec::with_capacity(mosaic.tiles().len() * (1 + 3 * mosaic.descriptor().shape().len()));
        for tile in mosaic.tiles() {
            write_tile(tile, start_of(&tile.block), &mut tiles);
        }
        Self { dtype: mosaic.descriptor().dtype() as i32, tiles, lease: None }
    }

    /// The mosaic of the tensor that this belongs to, with what `map` gives for each range of the segment.
    pub fn mosaic<B>(
        &self,
        tensor: &Descriptor,
        map: impl Fn(Range<usize>) -> Result<B>,
    ) -> Result<Mosaic<B>> {
        let (dtype, rank) = (DType::from_code(self.dtype)?, tensor.shape().len());
        let mut mosaic = Mosaic::new(Descriptor::new(dtype, tensor.shape(), tensor.layout())?);
        for numbers in self.tiles.chunks_exact(1 + 3 * rank) {
            let tile = read_tile(numbers, ())?;
            let Some(reach) = tile.reach(dtype.size()) else {
                fail!(Internal, "a tile is outside the segment")
            };
            let Tile { offset, at, shape, strides, .. } = tile;
            mosaic.push(Tile { offset: offset - reach.start, block: map(reach)?, at, shape, strides });
        }
        Ok(mosaic)
    }
}

impl pb::TensorInfo {
    /// Describes a tensor, or a level of row offsets.
    pub fn new(name: &str, descriptor: &Descriptor, is_row_offsets: bool) -> Self {
        Self {
            name: name.to_owned(),
            dtype: descriptor.dtype() as i32,
            shape: signed(descriptor.shape()),
            layout: descriptor.layout() as i32,
            is_row_offsets,
            ..Self::default()
        }
    }

    /// The validated dtype, shape and layout.
    pub fn descriptor(&self) -> Result<Descriptor> {
        Descriptor::from_codes(self.dtype, &self.shape, self.layout)
    }

    /// Where it lies in a global array, if it is a block.
    pub fn placement(&self) -> Result<Option<Box<Placement>>> {
        let placement =
            self.placement.as_ref().map(|given| Placement::from_codes(&given.offset, &given.shape));
        Ok(placement.transpose()?.map(Box::new))
    }
}

impl pb::ReadRequest {
    /// Asks for a selection and a cast.
    pub fn set_conversion(&mut self, conversion: &Conversion) {
        let kind = |slice: &Slice| match *slice {
            Slice::Index(index) => slice::Kind::Index(index),
            Slice::Range { start, stop, step } => {
                slice::Kind::Range(slice::Range { start, stop, step: Some(step) })
            }
            Slice::Ellipsis => slice::Kind::Ellipsis(true),
        };
        self.select = conversion.select.iter().map(|slice| pb::Slice { kind: Some(kind(slice)) }).collect();
        self.dtype = conversion.dtype.map_or(0, |dtype| dtype as i32);
    }

    /// The selection and cast that were asked for.
    pub fn conversion(&self) -> Result<Conversion> {
        let select = self.select.iter().map(|slice| match slice.kind {
            Some(slice::Kind::Index(index)) => Slice::Index(index),
            Some(slice::Kind::Range(slice::Range { start, stop, step })) => {
                Slice::Range { start, stop, step: step.unwrap_or(1) }
            }
            Some(slice::Kind::Ellipsis(_)) => Slice::Ellipsis,
            None => Slice::ALL,
        });
        let dtype = (self.dtype != 0).then(|| DType::from_code(self.dtype)).transpose()?;
        Ok(Conversion { select: select.collect(), dtype })
    }
}

/// Attributes as messages.
pub fn attributes_to_wire(attributes: &Attributes) -> Vec<pb::Attribute> {
    let typed = |values: &Values| match values.clone() {
        Values::Bool(values) => Typed::Bools(attribute::Bools { values }),
        Values::I32(values) => Typed::Int32s(attribute::Int32s { values }),
        Values::I64(values) => Typed::Int64s(attribute::Int64s { values }),
        Values::U32(values) => Typed::Uint32s(attribute::Uint32s { values }),
        Values::U64(values) => Typed::Uint64s(attribute::Uint64s { values }),
        Values::F32(values) => Typed::Float32s(attribute::Float32s { values }),
        Values::F64(values) => Typed::Float64s(attribute::Float64s { values }),
        Values::String(values) => Typed::Strings(attribute::Strings { values }),
        Values::Bytes(values) => {
            Typed::Blobs(attribute::Blobs { values: values.into_iter().map(Bytes::from).collect() })
        }
        Values::DType(values) => Typed::Dtypes(attribute::DTypes {
            values: values.into_iter().map(|dtype| dtype as i32).collect(),
        }),
    };
    let message = |(name, attribute): (&str, &Attribute)| pb::Attribute {
        name: name.to_owned(),
        is_list: attribute.is_list(),
        typed: Some(typed(attribute.values())),
    };
    attributes.iter().map(message).collect()
}

/// Validated attributes.
pub fn attributes_from_wire(messages: Vec<pb::Attribute>) -> Result<Attributes> {
    let mut attributes = Attributes::new();
    for pb::Attribute { name, is_list, typed } in messages {
        let values = match typed {
            Some(Typed::Bools(list)) => Values::Bool(list.values),
            Some(Typed::Int32s(list)) => Values::I32(list.values),
            Some(Typed::Int64s(list)) => Values::I64(list.values),
            Some(Typed::Uint32s(list)) => Values::U32(list.values),
            Some(Typed::Uint64s(list)) => Values::U64(list.values),
            Some(Typed::Float32s(list)) => Values::F32(list.values),
            Some(Typed::Float64s(list)) => Values::F64(list.values),
            Some(Typed::Strings(list)) => Values::String(list.values),
            Some(Typed::Blobs(list)) => {
                Values::Bytes(list.values.iter().map(|blob| blob[..].into()).collect())
            }
            Some(Typed::Dtypes(list)) => {
                Values::DType(list.values.into_iter().map(DType::from_code).collect::<Result<_>>()?)
            }
            None => fail!(InvalidArgument, "attribute {name:?} has no type"),
        };
        if attributes.contains(&name) {
            fail!(InvalidArgument, "attribute {name:?} is given twice");
        }
        attributes.set(&name, Attribute::new(values, is_list).map_err(|error| error.about(&name))?)?;
    }
    Ok(attributes)
}
