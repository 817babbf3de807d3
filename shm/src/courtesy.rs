//! Offering the CPU to others in the middle of a spin.
//!
//! Where a client, the server and a third process share few cores, that is several times quicker than sleeping
//! and being woken. But a busy solver that is offered the CPU keeps it for a whole time slice.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::host::set_time_slice;

/// Whoever keeps the CPU for this long is not taking turns.
const KEPT: Duration = Duration::from_micros(500);
/// After that a thread makes no offer for so many times as long. The factor grows if that keeps happening, as it
/// does beside a solver and not after a program's start, which bounds the share of time that the thread loses.
const SULK_FACTORS: RangeInclusive<u32> = 2..=128;
/// So many good offers in a row wipe the slate.
const FORGIVEN_AFTER: u32 = 10_000;
const LONGEST_SULK: Duration = Duration::from_secs(1);
/// The least that Linux allows.
const SHORTEST_SLICE: Duration = Duration::from_micros(100);

/// An offer that comes back sooner than this was taken by nobody.
const DECLINED: Duration = Duration::from_nanos(1500);
/// How long a spin then lasts before it offers again.
const UNWANTED_SPIN: Duration = Duration::from_micros(10);
/// Otherwise: about the time in which a server that is awake answers.
const WANTED_SPIN: Duration = Duration::from_micros(4);

thread_local! {
    static IS_WANTED: Cell<bool> = const { Cell::new(true) };
    /// The next sulk's factor, and the good offers since the last.
    static GRUDGE: Cell<(u32, u32)> = const { Cell::new((*SULK_FACTORS.start(), 0)) };
    static SULKS_UNTIL: Cell<Option<Instant>> = const { Cell::new(None) };
    static IS_SERVING: Cell<bool> = const { Cell::new(false) };
}

/// Has this thread take short time slices while its CPU is crowded. The kernel then lets it interrupt a solver as soon
/// as it is woken. At other times that would have its offers declined.
pub fn hurry_when_crowded() {
    IS_SERVING.set(true);
}

fn sulk_until(end: Option<Instant>) {
    if SULKS_UNTIL.replace(end).is_some() != end.is_some() && IS_SERVING.get() {
        set_time_slice(end.map(|_| SHORTEST_SLICE));
    }
}

/// How long this thread may spin between offers.
pub(crate) fn selfish_spin() -> Duration {
    if IS_WANTED.get() { WANTED_SPIN } else { UNWANTED_SPIN }
}

/// Whether others have lately kept this thread's CPU for long, so that a long spin would be in their way.
pub fn is_crowded(now: Instant) -> bool {
    SULKS_UNTIL.get() > Some(now)
}

/// Offers this thread's CPU, unless that has turned out badly of late, and says whether it did.
pub fn offer_cpu(now: Instant) -> bool {
    if is_crowded(now) {
        return false;
    }
    sulk_until(None);
    std::thread::yield_now();
    let away = now.elapsed();
    IS_WANTED.set(away > DECLINED);
    GRUDGE.set(match GRUDGE.get() {
        (factor, _) if away > KEPT => {
            sulk_until(Some(now + away + LONGEST_SULK.min(away * factor)));
            ((2 * factor).min(*SULK_FACTORS.end()), 0)
        }
        (_, FORGIVEN_AFTER) => (*SULK_FACTORS.start(), 0),
        (factor, good) => (factor, good + 1),
    });
    true
}
