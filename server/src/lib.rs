//! The Tensorwell server, as a library.
//!
//! `store` keeps named datasets in `memory`. `session` is the one dispatcher of operations. `grpc` and
//! `local` are carriers, which only move messages and payload.

mod grpc;
mod local;
mod memory;
mod server;
mod session;
mod store;
mod wait;

pub use server::{Config, Server};
