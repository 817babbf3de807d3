//! Keeps unfinished steps from filling the store so that none of them can finish.
//!
//! Complete steps go as they are read, but an unfinished one goes only if its last rank finds room. So the
//! oldest unfinished step in the store may always ask for memory, and the others share what is left after
//! room for it has been set aside.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard};

use bytesize::ByteSize;
use tensorwell_tensor::{Result, fail};

use crate::memory::Pool;

/// The oldest step is left at least this part of the streams' memory, whatever size it turns out to have.
const OLDEST_PART: usize = 2;
/// Ranks that are ahead of their slowest get no more than this part.
const AHEAD_PART: usize = 8;

pub struct Budget {
    pool: Arc<Pool>,
    ledger: Mutex<Ledger>,
    /// How many writers wait for room.
    short: AtomicUsize,
}

#[derive(Default)]
struct Ledger {
    last_age: u64,
    /// What each unfinished step has asked for, oldest first.
    unfinished: BTreeMap<u64, usize>,
    unfinished_bytes: usize,
    /// The size that any of those steps is expected to reach.
    expected: usize,
    /// What all steps have been granted.
    granted: usize,
}

/// What a step wants.
pub struct Request<'a> {
    /// Its key among the unfinished steps, which is set at its first request.
    pub age: &'a mut u64,
    pub bytes: usize,
    /// An earlier step of its member is unfinished.
    pub is_ahead: bool,
    /// The size of its stream's largest step so far.
    pub expected: usize,
    /// It is the oldest at its home, whose order all servers follow so that they work on the same step.
    pub is_due: bool,
}

/// Some of a step's memory.
pub struct Share {
    budget: Arc<Budget>,
    /// While its step is unfinished.
    age: Option<u64>,
    bytes: usize,
    granted: bool,
}

impl Budget {
    pub fn new(pool: Arc<Pool>) -> Self {
        Self { pool, ledger: Mutex::default(), short: 0.into() }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().expect("the budget is consistent")
    }

    /// Leave to acquire memory, unless older steps may need it. Ask again when the pool has changed.
    pub fn ask(self: &Arc<Self>, request: Request<'_>) -> Result<Option<Share>> {
        let Request { age, bytes, is_ahead, expected, is_due } = request;
        let mut ledger = self.ledger();
        let (usable, free) = self.pool.usable_and_free();
        let so_far = ledger.unfinished.get(age).copied();
        let total = so_far.unwrap_or(0).saturating_add(bytes);
        if total > usable {
            let (total, usable) = (ByteSize(total as u64), ByteSize(usable as u64));
            fail!(
                StoreFull,
                "a step of {total} or more can never fit: the server's --memory leaves {usable} for tensors"
            );
        }
        let expected = ledger.expected.max(expected).max(total);
        let oldest = ledger.unfinished.first_key_value().filter(|&(oldest, _)| oldest != age || is_ahead);
        if let Some((_, oldest_bytes)) = oldest.filter(|_| !is_due) {
            let available = usable.min(free + ledger.granted);
            let mut allowed = available.saturating_sub(ledger.expected.max(available / OLDEST_PART));
            if is_ahead {
                allowed = allowed.min(available / AHEAD_PART).min(available.saturating_sub(expected));
            }
            if ledger.unfinished_bytes - oldest_bytes + bytes > allowed {
                return Ok(None);
            }
        }
        if so_far.is_none() {
            ledger.last_age += 1;
            *age = ledger.last_age;
        }
        ledger.unfinished.insert(*age, total);
        ledger.unfinished_bytes += bytes;
        ledger.expected = expected;
        Ok(Some(Share { budget: self.clone(), age: Some(*age), bytes, granted: false }))
    }

    pub fn is_oldest(&self, age: u64) -> bool {
        self.ledger().unfinished.keys().next() == Some(&age)
    }

    /// Refuses the oldest step if it has outgrown all that was set aside, and younger ones have the rest.
    pub fn check_stuck(&self, age: u64) -> Result<()> {
        let (ledger, (usable, _)) = (self.ledger(), self.pool.usable_and_free());
        match ledger.unfinished.first_key_value() {
            Some((&oldest, &bytes)) if oldest == age && ledger.unfinished_bytes > usable => fail!(
                StoreFull,
                "a step of {} or more does not fit beside {} of other unfinished steps; raise the server's --memory",
                ByteSize(bytes as u64),
                ByteSize((ledger.unfinished_bytes - bytes) as u64)
            ),
            _ => Ok(()),
        }
    }

    /// Marks a time during which no step is to be kept for padding.
    pub fn shortage(&self) -> impl Drop + '_ {
        self.short.fetch_add(1, SeqCst);
        scopeguard::guard(&self.short, |short| _ = short.fetch_sub(1, SeqCst))
    }

    pub fn is_short(&self) -> bool {
        self.short.load(SeqCst) > 0
    }
}

impl Share {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Notes that the memory has been acquired.
    pub fn grant(&mut self) {
        self.granted = true;
        self.budget.ledger().granted += self.bytes;
    }

    /// Notes that nothing more is to be set aside for its step.
    pub fn finish(&mut self) {
        let Some(age) = self.age.take() else { return };
        let mut ledger = self.budget.ledger();
        let left = ledger.unfinished.get_mut(&age).expect("a share is in the ledger");
        *left -= self.bytes;
        if *left == 0 {
            ledger.unfinished.remove(&age);
        }
        ledger.unfinished_bytes -= self.bytes;
        if ledger.unfinished.is_empty() {
            ledger.expected = 0;
        }
        drop(ledger);
        self.budget.pool.nudge();
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.finish();
        if self.granted {
            self.budget.ledger().granted -= self.bytes;
        }
    }
}
