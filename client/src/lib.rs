//! The client of Tensorwell, an in-memory tensor store. The C, Fortran and Python clients are skins over it.
//!
//! [`Client`] is async and needs a tokio runtime; [`blocking::Client`] needs none and starts no thread.
//!
//! ```no_run
//! use std::time::Duration;
//! use tensorwell::{blocking::Client, ndarray::array};
//!
//! let client = Client::connect()?;
//! client.add_tensor("u", &array![[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])?;
//! let u = client.waiting(Duration::from_secs(5)).view_tensor("u")?;
//! assert_eq!(u.as_array::<f64>()?[[1, 2]], 6.0);
//! # Ok::<(), tensorwell::Error>(())
//! ```

mod address;
pub mod blocking;
mod buffer;
mod call;
mod client;
pub mod cluster;
mod config;
mod connect;
mod credentials;
mod dataset;
pub mod foreign;
mod lane;
mod link;
mod list;
mod manage;
mod options;
mod read;
mod stats;
mod stream;
mod tensor;
mod waiter;
mod write;

pub use address::{Address, Endpoint};
pub use call::{Call, FunctionInfo, Model, PendingCall, Worker, WorkerOptions};
pub use client::Client;
pub use config::{Carrier, Config, Scope};
pub use credentials::{CERTIFICATE_FILE, Token, Trust};
pub use dataset::{Dataset, Description, Origin, TensorInfo};
pub use options::Options;
pub use read::{Access, Expect, Fetch, Incoming, Receipt};
pub use stats::{ServerInfo, Snapshot, Stats};
pub use stream::{
    GroupInfo, Policy, Reader, ReaderOptions, Step, StreamInfo, StreamSettings, Team, Writer, WriterOptions,
};
pub use tensor::Tensor;
pub use tensorwell_proto::{DEFAULT_PORT, seconds_from_wire as duration_from_seconds};
pub use tensorwell_shm::Allocator;
pub use tensorwell_tensor::{
    ArrayMut, ArrayRef, Attribute, AttributeType, AttributeValue, Attributes, Conversion, DType, Descriptor,
    Element, Error, ErrorKind, FunctionSettings, Layout, Placement, Result, Scalar, Slice, Strides, Values,
    check_row_offsets, fail, limits,
};
pub use write::{DatasetBuilder, Keeper, NewDataset, NewTensor, Reservation, Room};
pub use {half, ndarray, num_complex};
