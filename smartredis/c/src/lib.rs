//! SmartRedis's C interface. Its symbols have no prefix, so it is a library of its own.
//!
//! Each function needs its pointers to be NULL or valid.

#![allow(unsafe_code, non_snake_case, missing_docs, clippy::missing_safety_doc, clippy::too_many_arguments)]

mod arrays;
mod boundary;
mod client;
mod config;
mod dataset;
mod lists;
mod logger;
mod metadata;
mod models;
mod objects;
mod scripts;
mod tensors;

#[global_allocator]
static ALLOCATOR: tensorwell::Allocator = tensorwell::Allocator;
