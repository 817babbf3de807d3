//! What SmartRedis 0.6.1's calls mean, in terms of the public Tensorwell client. Its C and Python interfaces
//! are skins over this, and its C++ and Fortran ones over the C one.

#![allow(missing_docs, reason = "the names and their meanings are those of SmartRedis's own manual")]

mod client;
mod config;
mod dataset;
mod error;
mod keys;
mod lists;
pub mod log;
mod models;
mod tensors;

pub use client::{Client, Poll};
pub use config::ConfigOptions;
pub use dataset::DataSet;
pub use error::{Code, Error, Result, no_administration};
pub use keys::Kind;
pub use models::{ModelOptions, Placing, read_file};
