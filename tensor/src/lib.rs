//! Tensorwell's data model: dtypes, shapes, layouts, attributes and their validation, and the one
//! kernel that copies, slices, reorders and casts. No I/O.

mod attribute;
mod coverage;
mod descriptor;
mod dtype;
mod error;
mod function;
#[allow(unsafe_code)]
mod kernel;
pub mod limits;
mod mosaic;
mod placement;
mod ragged;
mod scalar;
mod selection;

pub use attribute::{Attribute, AttributeType, AttributeValue, Attributes, Values};
pub use descriptor::{Descriptor, Layout, Shape, Strides, Tuple, per_axis};
pub use dtype::{DType, Element};
pub use error::{Error, ErrorKind, Result};
pub use function::FunctionSettings;
pub use kernel::{ArrayMut, ArrayRef, Effort, copy_bytes, piece_bytes};
pub use mosaic::{Mosaic, Tile};
pub use placement::Placement;
pub use ragged::check_row_offsets;
pub use scalar::Scalar;
pub use selection::{Conversion, Slice, axis_from_end, pieces};
