//! A list is an entry with no tensors, whose strings are one attribute. It grows in place unless it is shared.

use std::ops::RangeInclusive;
use std::sync::Arc;

use tensorwell_tensor::{Attributes, Result, fail};

use super::{Dataset, NEVER, Store, name_bookkeeping_bytes};
use crate::memory::Charge;
use crate::wait::Wait;

const ITEMS: &str = "items";
/// An item's slot, which may be in a vector twice as long as is needed, and its allocation's overhead.
const ITEM_BOOKKEEPING_BYTES: usize = 80;
const LIST_BOOKKEEPING_BYTES: usize = 704;

fn cost(items: &[String]) -> usize {
    items.iter().map(|item| ITEM_BOOKKEEPING_BYTES + item.len()).sum()
}

pub fn items_of<'a>(name: &str, list: Option<&'a Dataset>) -> Result<&'a [String]> {
    match list.map(|list| (list.tensors.is_empty(), list.attributes.get_list(ITEMS))) {
        None => Ok(&[]),
        Some((true, Ok(items))) => Ok(items),
        Some(_) => fail!(Mismatch, "{name:?} is not a list"),
    }
}

enum Attempt {
    Length(usize),
    /// It needs a charge of this many bytes.
    Costs(usize),
}

impl Store {
    /// Returns the list's new length.
    pub async fn append(&self, name: &str, items: &[String]) -> Result<usize> {
        Self::check_new_name(name)?;
        let mut bytes = cost(items);
        loop {
            let (_, charge) = self.pool.acquire(&[], bytes, Wait::No).await?;
            match self.try_append(name, items, charge)? {
                Attempt::Length(length) => return Ok(length),
                Attempt::Costs(more) => bytes = more,
            }
        }
    }

    fn try_append(&self, name: &str, items: &[String], mut charge: Charge) -> Result<Attempt> {
        let mut index = self.open_index()?;
        let mut slot = self.entries.get_mut(name).filter(|entry| self.is_live(entry));
        let length = items_of(name, slot.as_ref().map(|entry| &*entry.snapshot.dataset))?.len() + items.len();
        if let Some(entry) = slot.as_deref_mut()
            && let Some(list) = Arc::get_mut(&mut entry.snapshot.dataset)
        {
            list.attributes.extend(ITEMS, items.to_vec()).map_err(|error| error.about(name))?;
            list.charge.absorb(charge.split(cost(items)).expect("every charge covers the new items"));
            let old_version = std::mem::replace(&mut entry.snapshot.version, index.next_version());
            if let Some(key) = index.by_expiry.remove(&(entry.expires, old_version)) {
                index.by_expiry.insert((entry.expires, entry.snapshot.version), key);
            }
            index.waiters.wake(name);
            return Ok(Attempt::Length(length));
        }
        let (old, expires) =
            slot.map_or((None, NEVER), |entry| (Some(entry.snapshot.clone()), entry.expires));
        let mut attributes = old.map_or_else(Attributes::new, |old| old.dataset.attributes.clone());
        let own_bytes = LIST_BOOKKEEPING_BYTES + attributes.heap_bytes() + cost(items);
        let name_bytes = name_bookkeeping_bytes(name);
        let (Some(own), Some(for_name)) = (charge.split(own_bytes), charge.split(name_bytes)) else {
            return Ok(Attempt::Costs(own_bytes + name_bytes));
        };
        attributes.extend(ITEMS, items.to_vec()).map_err(|error| error.about(name))?;
        let list = Dataset { tensors: Default::default(), attributes, charge: own };
        self.link(&mut index, name, Arc::new(list), expires, for_name);
        Ok(Attempt::Length(length))
    }

    /// The list, once it has one of these lengths.
    pub async fn list(
        &self,
        name: &String,
        lengths: RangeInclusive<u64>,
        wait: Wait,
    ) -> Result<Option<Arc<Dataset>>> {
        let mut length = 0;
        let look = || {
            let list = self.current(name).map(|found| found.dataset);
            length = items_of(name, list.as_deref())?.len() as u64;
            Ok(lengths.contains(&length).then_some(list))
        };
        self.wait_for(std::slice::from_ref(name), wait, look).await?.ok_or_else(|| {
            let (how, limit) =
                if length < *lengths.start() { ("least", lengths.start()) } else { ("most", lengths.end()) };
            wait.missed().error(format!("list {name:?} has {length} items, not at {how} {limit}{wait}"))
        })
    }
}
