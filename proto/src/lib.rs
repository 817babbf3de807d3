//! Tensorwell's protocol: the messages, their conversion to the data model, and how they and their
//! payload are laid on a stream of bytes.

mod convert;
pub mod framing;
mod packer;
pub mod plain;
pub mod tcp;

pub use convert::{
    attributes_from_wire, attributes_to_wire, read_tile, seconds_from_wire, seconds_to_wire, write_tile,
};
pub use packer::{CHUNK_BYTES, Packable, Packer, append_bytes, lent_chunk_bytes};

/// The generated messages.
#[allow(missing_docs, clippy::all)]
pub mod pb {
    include!(concat!(env!("OUT_DIR"), "/tensorwell.v1.rs"));

    pub mod etcd {
        include!(concat!(env!("OUT_DIR"), "/tensorwell.etcd.rs"));
    }
}

/// The .proto files, compiled, for gRPC reflection.
#[cfg(feature = "server")]
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// The version of session.proto. Client and server must agree on it.
pub const PROTOCOL: u32 = 5;
/// The port of a server that is not told another.
pub const DEFAULT_PORT: u16 = 7637;
/// The path of the session method.
pub const SESSION_PATH: &str = "/tensorwell.v1.Carrier/Session";
/// The most payload that rides inside a message over gRPC.
pub const GRPC_INLINE_BYTES: usize = 32 << 10;
/// The most payload that rides inside a message through a ring.
pub const LOCAL_INLINE_BYTES: usize = 4 << 10;
/// The largest request, which has room for a dataset at all its limits.
pub const MAX_REQUEST_BYTES: usize = 192 << 20;
/// How long a call's outputs wait for room in a full store.
pub const OUTPUT_WAIT: std::time::Duration = std::time::Duration::from_secs(10);
/// A response header which says that the server wants TLS of this peer.
pub const WANTS_TLS_HEADER: &str = "tensorwell-wants-tls";
