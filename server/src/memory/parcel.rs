use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

/// The blocks that the writers on another server sent for one step. Dropping it lets that server free them.
pub struct Parcel {
    pub slot: u32,
    pub number: u64,
    register: Arc<Parcels>,
    is_accepted: AtomicBool,
}

impl Parcel {
    /// Until now it may be offered again, so its server must not be told to free it.
    pub fn accept(&self) {
        self.is_accepted.store(true, SeqCst);
    }
}

/// The parcels that this server's streams refer to, by the slot that keeps them.
#[derive(Default)]
pub struct Parcels(Mutex<HashMap<u32, Account>>);

#[derive(Default)]
struct Account {
    alive: BTreeMap<u64, Weak<Parcel>>,
    /// Those that have gone since their server last heard.
    freed: Vec<u64>,
}

impl Parcels {
    fn accounts(&self) -> MutexGuard<'_, HashMap<u32, Account>> {
        self.0.lock().expect("the parcels are consistent")
    }

    pub fn refer_to(self: &Arc<Self>, slot: u32, number: u64) -> Arc<Parcel> {
        let mut accounts = self.accounts();
        let known = accounts.entry(slot).or_default().alive.entry(number).or_default();
        known.upgrade().unwrap_or_else(|| {
            let parcel = Arc::new(Parcel { slot, number, register: self.clone(), is_accepted: false.into() });
            *known = Arc::downgrade(&parcel);
            parcel
        })
    }

    /// Those that have gone lately, and those among `asked` that are not alive.
    pub fn take_freed(&self, slot: u32, asked: &[u64]) -> Vec<u64> {
        let mut accounts = self.accounts();
        let Account { alive, freed } = accounts.entry(slot).or_default();
        freed.drain(..).chain(asked.iter().copied()).filter(|number| !alive.contains_key(number)).collect()
    }
}

impl Drop for Parcel {
    fn drop(&mut self) {
        let mut accounts = self.register.accounts();
        let account = accounts.entry(self.slot).or_default();
        if account.alive.get(&self.number).is_some_and(|known| known.strong_count() == 0) {
            account.alive.remove(&self.number);
            account.freed.extend(self.is_accepted.get_mut().then_some(self.number));
        }
    }
}

/// A published block.
#[derive(Clone)]
pub enum SharedBlock {
    Here(Arc<super::Block>),
    /// The one of this number in a parcel on another server.
    Away(Arc<Parcel>, u64),
}

impl SharedBlock {
    pub fn here(&self) -> Option<&Arc<super::Block>> {
        if let Self::Here(block) = self { Some(block) } else { None }
    }
}

impl AsRef<[u8]> for SharedBlock {
    fn as_ref(&self) -> &[u8] {
        self.here().map_or(&[], |block| block.bytes())
    }
}
