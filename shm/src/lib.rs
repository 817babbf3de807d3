//! The local path's machinery: shared segments, the message ring, leases, descriptor passing and fork
//! handling. All its unsafe code and all Linux-only calls are here.
//!
//! Rust cannot see what another process does to shared bytes. The slices handed out here are sound
//! because of the protocol above them: the server grants a block to one writer, and once published it
//! stays unchanged until its last reader has let go.

#![allow(unsafe_code)]

mod allocator;
mod courtesy;
pub mod fork;
pub mod host;
mod layout;
mod lease;
mod loan;
mod mapping;
pub mod raw;
mod revocable;
mod ring;
mod segment;
pub mod socket;
mod windows;

pub use allocator::Allocator;
use courtesy::selfish_spin;
pub use courtesy::{hurry_when_crowded, is_crowded, offer_cpu};
pub use layout::Control;
pub use lease::{Lease, LeaseLine, MAX_LEASES, Releases};
pub use loan::lend;
pub use mapping::{HUGE_PAGE_BYTES, Mapping, Span, SpanMut, Writes, page_bytes};
pub use revocable::Revocable;
pub use ring::{Ring, Side, Want};
pub use segment::Segment;
pub use windows::Windows;
