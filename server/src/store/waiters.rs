use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::Notify;

/// Who waits for which names.
#[derive(Default)]
pub(super) struct Waiters {
    /// Keyed by address within a name, so that leaving takes no search.
    by_name: HashMap<Box<str>, HashMap<usize, Arc<Notify>>>,
    count: usize,
    /// Those who wait for any change under a prefix. They are few.
    watchers: Vec<(Box<str>, Arc<Notify>)>,
}

impl Waiters {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn join(&mut self, names: &[String], waiter: &Arc<Notify>) {
        self.count += 1;
        for name in names {
            self.by_name
                .entry(name.as_str().into())
                .or_default()
                .insert(Arc::as_ptr(waiter).addr(), waiter.clone());
        }
    }

    pub fn leave(&mut self, names: &[String], waiter: &Arc<Notify>) {
        self.count -= 1;
        for name in names {
            if let Some(waiters) = self.by_name.get_mut(name.as_str()) {
                waiters.remove(&Arc::as_ptr(waiter).addr());
                if waiters.is_empty() {
                    self.by_name.remove(name.as_str());
                }
            }
        }
    }

    pub fn watch(&mut self, prefix: &str, watcher: &Arc<Notify>) {
        self.watchers.push((prefix.into(), watcher.clone()));
    }

    pub fn unwatch(&mut self, watcher: &Arc<Notify>) {
        self.watchers.retain(|(_, other)| !Arc::ptr_eq(other, watcher));
    }

    pub fn wake(&self, name: &str) {
        let watchers = self.watchers.iter().filter(|(prefix, _)| name.starts_with(&**prefix));
        watchers.for_each(|(_, watcher)| watcher.notify_one());
        self.by_name.get(name).into_iter().flat_map(HashMap::values).for_each(|waiter| waiter.notify_one());
    }

    pub fn wake_all(&self) {
        self.watchers.iter().for_each(|(_, watcher)| watcher.notify_one());
        self.by_name.values().flat_map(HashMap::values).for_each(|waiter| waiter.notify_one());
    }
}
