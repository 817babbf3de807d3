//! What lies where in the small segment that each local connection has.

use std::io;
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64};

use crate::{MAX_LEASES, Mapping, Segment, Writes};

pub(crate) const RING_BYTES: usize = 16 << 10;
const RINGS_AT: usize = 4096;
const LINKS_AT: usize = RINGS_AT + 2 * RING_BYTES;
const TOTAL_BYTES: usize = LINKS_AT + MAX_LEASES * size_of::<AtomicU32>();

/// Alone on a pair of cache lines, which is what the prefetcher moves.
#[repr(C, align(128))]
pub(crate) struct Apart<T>(T);

impl<T> Deref for Apart<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// What one side tells the other.
#[repr(C)]
pub(crate) struct Board {
    /// All the bytes that it has ever written to its ring.
    pub written: Apart<AtomicU64>,
    /// All the bytes that it has ever read from the other's.
    pub consumed: Apart<AtomicU64>,
    /// What it sleeps for: a `Want`, or 0 while it is awake.
    pub asleep: Apart<AtomicU32>,
    /// The CPU that it last ran on, counted from 1.
    pub cpu: Apart<AtomicU32>,
    /// Not 0 while its next message waits for a third party.
    pub waiting: Apart<AtomicU32>,
}

#[repr(C)]
pub(crate) struct Header {
    pub boards: [Board; 2],
    /// The top of the stack of leases given back: a slot counted from 1, or 0.
    pub released: Apart<AtomicU32>,
    /// Whether the server will look at that stack without being told to.
    pub watched: Apart<AtomicU32>,
}

const _: () = assert!(size_of::<Header>() <= RINGS_AT);

/// A connection's mapped segment. Either process may write anything to it at any time.
#[derive(Clone, Debug)]
pub struct Control(Arc<Mapping>);

impl Control {
    /// The memory that a connection uses before it has many leases.
    pub const RESIDENT_BYTES: usize = LINKS_AT + 4096;

    /// Makes the segment, to be passed to the client, and maps it.
    pub fn create() -> io::Result<(Segment, Self)> {
        let segment = Segment::create("tensorwell-ring", TOTAL_BYTES)?;
        let control = Self::open(&segment)?;
        control.0.populate(0..Self::RESIDENT_BYTES);
        Ok((segment, control))
    }

    /// Maps the segment that the server passed.
    pub fn open(segment: &Segment) -> io::Result<Self> {
        Ok(Self(Arc::new(Mapping::new(segment, 0..TOTAL_BYTES, Writes::Shared)?)))
    }

    #[inline]
    pub(crate) fn header(&self) -> &Header {
        // SAFETY: the page is mapped and aligned, and a header is all atomics, which any bits make valid.
        unsafe { &*self.0.pointer(&(0..RINGS_AT)).cast() }
    }

    /// The `RING_BYTES` that a side writes.
    #[inline]
    pub(crate) fn ring(&self, side: usize) -> *mut u8 {
        let start = RINGS_AT + side * RING_BYTES;
        self.0.pointer(&(start..start + RING_BYTES))
    }

    /// Has this core own the cache lines of `count` bytes at a counter of a side's ring, before it writes there.
    #[inline]
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub(crate) fn claim_lines(&self, side: usize, counter: u64, count: usize) {
        const LINE_BYTES: usize = 64;
        const MAX_BYTES: usize = RING_BYTES / 4;
        // The line in which the last message ends is still to be read.
        #[cfg(target_arch = "x86_64")]
        for ahead in (LINE_BYTES..count.min(MAX_BYTES) + LINE_BYTES).step_by(LINE_BYTES) {
            let line = self.ring(side).wrapping_add((counter as usize + ahead) % RING_BYTES);
            // SAFETY: a prefetch touches nothing.
            unsafe {
                std::arch::asm!("prefetchw [{}]", in(reg) line, options(nostack, preserves_flags, readonly))
            };
        }
    }

    /// For each lease on the stack, the one below it.
    pub(crate) fn links(&self) -> &[AtomicU32] {
        // SAFETY: the range is mapped and aligned, and any bits make valid atomics.
        unsafe { std::slice::from_raw_parts(self.0.pointer(&(LINKS_AT..TOTAL_BYTES)).cast(), MAX_LEASES) }
    }
}
