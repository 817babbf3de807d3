//! The Tensorwell server, as a library.
//!
//! `store` keeps named datasets in `memory`, `stream` sequences of them, and `call` routes them to workers. `session` is the one
//! dispatcher of operations. `grpc` and `local` are carriers, which only move messages and payload.

mod call;
mod grpc;
mod local;
mod memory;
mod server;
mod session;
mod store;
mod stream;
mod wait;

pub use server::{Config, Server};
