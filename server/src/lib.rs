//! The Tensorwell server, as a library.
//!
//! `store` keeps named datasets in `memory`, `stream` sequences of them, and `call` routes them to workers. `session` is the one
//! dispatcher of operations. `grpc` and `local` are carriers, which only move messages and payload.

mod accept;
mod access;
mod call;
mod cluster;
mod gate;
mod grpc;
mod lobby;
mod local;
mod memory;
mod metrics;
mod server;
mod session;
mod shared;
mod snapshot;
mod store;
mod stream;
mod wait;

pub use access::{Certificate, Credentials};
pub use cluster::{Membership, Place};
pub use server::{Config, Server};
