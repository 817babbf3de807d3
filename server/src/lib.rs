//! The Tensorwell server, as a library.
//!
//! `store` keeps named datasets in `memory`, and `stream` sequences of them. `session` is the one
//! dispatcher of operations. `grpc` and `local` are carriers, which only move messages and payload.

mod grpc;
mod local;
mod memory;
mod server;
mod session;
mod store;
mod stream;
mod wait;

pub use server::{Config, Server};
