//! Holds a slot under an etcd lease.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::{Duration, Instant};

use tensorwell::Endpoint;
use tensorwell::cluster::{Etcd, Holder, Slot};
use tensorwell_tensor::{ErrorKind, Result, fail};
use tokio_util::sync::CancellationToken;

const RENEWAL: Duration = Duration::from_millis(500);
/// An outage begins up to a renewal late, and the first renewal after it may be a slow one.
const MARGIN_SECONDS: u64 = 2;
/// A server that has been waiting leaves a slot free for so long. If etcd has only lost the lease, the server that
/// has the data is back by then.
const DEFERENCE: Duration = Duration::from_millis(2500);
/// However many clients ask for the members, etcd is asked no more often than this.
const FRESH: Duration = Duration::from_millis(500);

/// A slot that this server has, or had.
pub struct Membership {
    etcd: Etcd,
    length: Duration,
    hold: Mutex<Hold>,
    members: tokio::sync::Mutex<(Option<Instant>, Vec<String>)>,
    superseded: CancellationToken,
}

struct Hold {
    holder: Holder,
    /// etcd lets nobody else have the slot before this.
    safe_until: Instant,
    is_given_up: bool,
}

impl Membership {
    /// Waits for the slot or, without an index, for any. An outage of etcd that is shorter than `lease` goes unnoticed.
    pub async fn claim(
        etcd: Etcd,
        index: Option<u32>,
        count: u32,
        endpoint: Endpoint,
        lease: Duration,
    ) -> io::Result<Arc<Self>> {
        let length = Duration::from_secs(lease.as_secs_f64().ceil() as u64 + MARGIN_SECONDS);
        let (mut holder, mut excuse) =
            (Holder { slot: Slot { index: 0, count }, endpoint, lease: 0 }, String::new());
        let mut free_since = None;
        let safe_until = loop {
            let may_claim =
                excuse.is_empty() || free_since.is_some_and(|since: Instant| since.elapsed() >= DEFERENCE);
            let attempt = take(&etcd, &mut holder, index, length, may_claim).await;
            free_since =
                matches!(attempt, Ok(Attempt::Free)).then(|| free_since.unwrap_or_else(Instant::now));
            let why = match attempt {
                Ok(Attempt::SafeUntil(safe_until)) => break safe_until,
                Ok(Attempt::Free) => "one is free, but its last server may come back".into(),
                Ok(Attempt::HeldBy(other)) => format!("{} has {}", other.endpoint, other.slot),
                Err(error) if error.kind() == ErrorKind::Unavailable => error.to_string(),
                Err(error) => return Err(io::Error::other(error)),
            };
            if std::mem::replace(&mut excuse, why) != excuse {
                tracing::warn!("waiting for a slot: {excuse}");
            }
            tokio::time::sleep(RENEWAL).await;
        };
        let (hold, members) = (
            Hold { holder, safe_until, is_given_up: false }.into(),
            (None, vec![String::new(); count as usize]).into(),
        );
        let membership = Arc::new(Self { etcd, length, hold, members, superseded: CancellationToken::new() });
        // On a thread of its own, so that no load or long request lets the lease run out.
        let (runtime, kept) = (
            tokio::runtime::Builder::new_current_thread().enable_all().build()?,
            Arc::downgrade(&membership),
        );
        std::thread::Builder::new().name("lease".into()).spawn(move || runtime.block_on(keep(kept)))?;
        Ok(membership)
    }

    fn hold(&self) -> MutexGuard<'_, Hold> {
        self.hold.lock().expect("the hold is consistent")
    }

    /// The slot.
    pub fn slot(&self) -> Slot {
        self.hold().holder.slot
    }

    pub(crate) fn cluster_name(&self) -> &str {
        self.etcd.name()
    }

    /// Ends once another server is known to have the slot.
    pub async fn superseded(&self) {
        self.superseded.cancelled().await;
    }

    /// Frees the slot for a replacement at once.
    pub async fn give_up(&self) {
        let lease = {
            let mut hold = self.hold();
            (hold.safe_until, hold.is_given_up) = (Instant::now(), true);
            hold.holder.lease
        };
        // Otherwise it runs out.
        let _ = self.etcd.revoke(lease).await;
    }

    pub(crate) fn check(&self) -> Result<()> {
        let Hold { holder: Holder { slot, endpoint, .. }, safe_until, .. } = &*self.hold();
        if Instant::now() >= *safe_until {
            fail!(
                Unavailable,
                "the lease of {endpoint} on {slot} has run out, so it takes no writes until it reaches {}",
                self.etcd
            );
        }
        Ok(())
    }

    /// Their addresses by slot, as last known. Empty where none has been seen.
    pub(crate) async fn members(&self) -> Vec<String> {
        let (asked, members) = &mut *self.members.lock().await;
        if asked.is_none_or(|asked| asked.elapsed() > FRESH) {
            let holders = tokio::time::timeout(FRESH, self.etcd.holders()).await.ok().and_then(Result::ok);
            for Holder { slot, endpoint, .. } in holders.into_iter().flatten() {
                members
                    .get_mut(slot.index as usize)
                    .into_iter()
                    .for_each(|member| *member = endpoint.to_string());
            }
            *asked = Some(Instant::now());
        }
        members.clone()
    }

    async fn renew(&self) -> Result<()> {
        let (mut holder, asked) = (self.hold().holder.clone(), Instant::now());
        // A lease that was granted a moment ago may not have the slot yet.
        let has_slot = self.check().is_ok();
        let renewed = if has_slot && self.etcd.renew(holder.lease).await? {
            Ok(Attempt::SafeUntil(asked + self.length))
        } else {
            self.hold().safe_until = asked;
            let index = Some(holder.slot.index);
            take(&self.etcd, &mut holder, index, self.length, true).await
        };
        let mut hold = self.hold();
        hold.holder = holder;
        match renewed? {
            Attempt::SafeUntil(safe_until) if !hold.is_given_up => hold.safe_until = safe_until,
            Attempt::HeldBy(_) => self.superseded.cancel(),
            _ => {}
        }
        Ok(())
    }
}

enum Attempt {
    SafeUntil(Instant),
    HeldBy(Holder),
    /// And not claimed.
    Free,
}

/// Tries for a slot.
async fn take(
    etcd: &Etcd,
    own: &mut Holder,
    index: Option<u32>,
    length: Duration,
    may_claim: bool,
) -> Result<Attempt> {
    let asked = Instant::now();
    if own.lease == 0 || !etcd.renew(own.lease).await? {
        own.lease = etcd.grant(length.as_secs() as i64).await?;
    }
    loop {
        let holders = etcd.holders().await?;
        if let Some(other) = holders.iter().find(|other| other.slot.count != own.slot.count) {
            fail!(Mismatch, "{etcd} has {} slots, not {}", other.slot.count, own.slot.count);
        }
        if let Some(held) = holders.iter().find(|held| held.lease == own.lease) {
            own.slot = held.slot;
            return Ok(Attempt::SafeUntil(asked + length));
        }
        let taken: std::collections::HashMap<_, _> =
            holders.iter().map(|held| (held.slot.index, held)).collect();
        let wanted = index.map_or(0..own.slot.count, |index| index..index + 1);
        // At random, so that servers which start together seldom collide.
        match fastrand::choice(wanted.clone().filter(|index| !taken.contains_key(index)).collect::<Vec<_>>())
        {
            Some(free) if may_claim => own.slot.index = free,
            Some(_) => return Ok(Attempt::Free),
            None => return Ok(Attempt::HeldBy(taken[&wanted.start].clone())),
        }
        etcd.claim(own).await?;
    }
}

async fn keep(membership: Weak<Membership>) {
    let mut had_slot = true;
    loop {
        tokio::time::sleep(RENEWAL).await;
        let Some(membership) =
            membership.upgrade().filter(|kept| !kept.hold().is_given_up && !kept.superseded.is_cancelled())
        else {
            return;
        };
        let _ =
            membership.renew().await.inspect_err(|error| tracing::debug!("cannot renew the lease: {error}"));
        match (std::mem::replace(&mut had_slot, membership.check().is_ok()), membership.check()) {
            (true, Err(error)) => tracing::warn!("{error}"),
            (false, Ok(())) => tracing::info!("it has {} again", membership.slot()),
            _ => {}
        }
    }
}
