//! The C interface. Its conventions are stated once, at the top of the header; see `cbindgen.toml`.
//!
//! Every function is unsafe for one reason: its pointers must be NULL or valid for what the header says.
//! Only [`pointers`] and [`dlpack`] follow them.

#![allow(unsafe_code, non_camel_case_types, clippy::missing_safety_doc, clippy::too_many_arguments)]

mod attributes;
mod boundary;
mod call;
mod client;
mod constants;
mod dataset;
mod dlpack;
mod handles;
mod list;
mod model;
mod pointers;
mod read;
mod reader;
mod stream;
mod tensor;
mod types;
mod worker;
mod write;
mod writer;

#[global_allocator]
static ALLOCATOR: tensorwell::Allocator = tensorwell::Allocator;
