//! The plain structs of the interface.

use std::ffi::{c_char, c_void};

use tensorwell::Descriptor;

use crate::constants::*;

/// Any of the handles below.
pub type tw_handle = u64;
/// A connection to a store.
pub type tw_client = tw_handle;
/// A dataset: one that is being built, or one that was read or described.
pub type tw_dataset = tw_handle;
/// A tensor: one that the caller fills, or one that was read or described.
pub type tw_tensor = tw_handle;
/// Attributes by themselves, for `tw_options`.
pub type tw_attributes = tw_handle;
/// Room for a tensor that is computed in place.
pub type tw_reservation = tw_handle;
/// A read whose shape is known and whose payload has not been copied.
pub type tw_incoming = tw_handle;
/// A list of names.
pub type tw_name_list = tw_handle;

/// Bytes and their length, with no NUL at the end.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct tw_text {
    pub data: *const c_char,
    pub length: usize,
}

impl tw_text {
    pub(crate) fn of(bytes: &(impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { data: bytes.as_ref().as_ptr().cast(), length: bytes.as_ref().len() }
    }
}

/// How to connect. Where a field is NULL or 0, the environment and then the default decide.
#[repr(C)]
pub struct tw_config {
    /// "host:port", a list of those, "@file" or "etcd://host:port/name".
    pub address: *const c_char,
    pub token: *const c_char,
    /// "grpc", "local" or "auto".
    pub transport: *const c_char,
    /// The namespace of all names.
    pub prefix: *const c_char,
    /// How many seconds to keep trying.
    pub timeout: f64,
    /// How many threads share a large copy.
    pub copy_threads: usize,
    /// "cluster", or "node" for the separate namespace of this node's server.
    pub scope: *const c_char,
}

/// An array in the caller's memory.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct tw_array {
    /// The element whose indices are all 0. Adds only read it.
    pub data: *mut c_void,
    pub dims: *const usize,
    pub n_dims: usize,
    pub dtype: tw_dtype,
    pub layout: tw_layout,
    /// In bytes, or NULL if the array is packed in its layout.
    pub strides: *const isize,
}

/// What to take along one axis, counting from 0, or from the end if negative.
#[repr(C)]
pub struct tw_slice {
    pub kind: tw_slice_kind,
    pub start: i64,
    pub stop: i64,
    pub step: i64,
}

/// One level of row offsets of a ragged tensor: 0, then where each row ends.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct tw_row_offsets {
    pub offsets: *const i64,
    pub count: usize,
}

/// What a call does beyond the plain verb. Each call heeds the fields that concern it.
#[repr(C)]
pub struct tw_options {
    /// How many seconds reads wait for a name, and adds for room. For a call, 0 is `TENSORWELL_TIMEOUT`,
    /// or without end.
    pub wait: f64,
    /// What is added goes after this many seconds, unless 0.
    pub ttl: f64,
    /// Reads count only later versions.
    pub newer_than: u64,
    /// For `TW_IF_VERSION`.
    pub version: u64,
    pub condition: tw_condition,
    /// Reads and adds cast to this dtype, unless 0.
    pub dtype: tw_dtype,
    /// Reads that allocate use this layout, unless 0.
    pub layout: tw_layout,
    /// Reads of one tensor refuse any but a plain one of this dtype and `expect_rank`, unless 0.
    pub expect_dtype: tw_dtype,
    pub expect_rank: usize,
    /// Reads take these slices of the leading axes.
    pub select: *const tw_slice,
    pub n_select: usize,
    /// Reads of datasets take only the tensors of these names.
    pub tensors: *const tw_text,
    pub n_tensors: usize,
    /// Adds of single tensors, and calls, carry these. Reads of single tensors replace them with the tensor's.
    pub attributes: tw_attributes,
    /// Calls need this version of the model, unless 0.
    pub pin: u64,
    /// Reads from a step put this one element of `fill_dtype` where no block is, unless it is NULL.
    pub fill: *const c_void,
    pub fill_dtype: tw_dtype,
    /// Counted from 0, or from the end if negative.
    pub join_axis: i32,
    /// Reads from a step join the ranks' own tensors along `join_axis`.
    pub join: bool,
}

/// All about a tensor but its payload and attributes.
#[repr(C)]
pub struct tw_info {
    pub dtype: tw_dtype,
    pub layout: tw_layout,
    pub n_dims: usize,
    pub dims: [usize; TW_MAX_RANK],
    /// In bytes.
    pub strides: [isize; TW_MAX_RANK],
    pub byte_size: usize,
    /// That of its entry, or 0 if it was not read from a store.
    pub version: u64,
    /// How many levels of row offsets it has.
    pub ragged_levels: usize,
}

/// A number for each axis, then zeros.
pub(crate) fn padded<T: Copy + Default>(numbers: &[T]) -> [T; TW_MAX_RANK] {
    std::array::from_fn(|axis| numbers.get(axis).copied().unwrap_or_default())
}

impl tw_info {
    pub(crate) fn of(descriptor: &Descriptor, strides: &[isize], version: u64, ragged_levels: usize) -> Self {
        let shape = descriptor.shape();
        Self {
            dtype: descriptor.dtype() as i32,
            layout: descriptor.layout() as i32,
            n_dims: shape.len(),
            dims: padded(shape),
            strides: padded(strides),
            byte_size: descriptor.byte_len(),
            version,
            ragged_levels,
        }
    }
}

/// The result of one item of a batch. `tw_last_error` has the message of the first that failed.
#[repr(C)]
pub struct tw_outcome {
    pub result: tw_result,
    pub version: u64,
    /// From a read that succeeded, for the caller to free; otherwise 0.
    pub dataset: tw_dataset,
}

/// How full and how busy a store is.
#[repr(C)]
pub struct tw_store_stats {
    pub entries: u64,
    /// Payload and bookkeeping of entries, unfinished writes and leased blocks.
    pub used_bytes: u64,
    /// All that counts towards the limit: `used_bytes`, warm free blocks and connections' buffers.
    pub resident_bytes: u64,
    pub limit_bytes: u64,
    pub connections: u64,
    /// Requests that are waiting for a name or for room.
    pub waiting: u64,
    /// Since the start: requests that have been answered, and payload that has been written and read.
    pub operations: u64,
    pub received_bytes: u64,
    pub sent_bytes: u64,
}

/// What a snapshot holds.
#[repr(C)]
pub struct tw_snapshot_info {
    pub entries: u64,
    pub streams: u64,
    /// Its size on disk.
    pub bytes: u64,
}
