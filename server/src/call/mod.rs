//! Routes calls to the workers of named functions. Knows no transport, and runs no model.
//!
//! A [`Pending`] call waits in its [`function`]'s queue. A [`Worker`] takes a [`job`] from there: one call,
//! or several joined into a batch, whose outputs it splits up again.

mod function;
mod job;
mod pending;
mod worker;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use function::Function;
pub use function::check_grace;
pub use job::Message;
pub use pending::Pending;
use prometheus_client::metrics::counter::Counter;
use tensorwell_proto::pb;
use tensorwell_tensor::limits::check_name;
use tensorwell_tensor::{Result, fail};
pub use worker::Worker;

use crate::memory::shutting_down;
use crate::store::page_bounds;

/// The functions that have a worker or a caller.
#[derive(Default)]
pub struct Functions {
    table: Mutex<Table>,
    pub answered: Counter,
}

#[derive(Default)]
struct Table {
    by_name: BTreeMap<Arc<str>, Function>,
    serial: u64,
    closed: bool,
}

/// Keeps a function in the table.
struct Hold {
    functions: Arc<Functions>,
    name: Arc<str>,
    /// No other worker or call has it, and later ones have higher.
    serial: u64,
}

impl Functions {
    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().expect("the functions are consistent")
    }

    fn hold(self: &Arc<Self>, name: &str) -> Result<Hold> {
        check_name(name)?;
        let mut table = self.table();
        if table.closed {
            return Err(shutting_down());
        }
        let name = table.by_name.get_key_value(name).map_or_else(|| name.into(), |(known, _)| known.clone());
        table.by_name.entry(name.clone()).or_default().holders += 1;
        table.serial += 1;
        Ok(Hold { functions: self.clone(), name, serial: table.serial })
    }

    /// Asking counts as a use of its current version, which the caller may be about to pin.
    pub fn describe(&self, name: &str) -> Result<pb::FunctionInfo> {
        let mut table = self.table();
        let Some(function) = table.by_name.get_mut(name) else {
            fail!(NotFound, "function {name:?} has no worker and no caller");
        };
        let info = function.info();
        function.note_use(info.version);
        Ok(info)
    }

    pub fn describe_all(&self) -> Vec<(Arc<str>, pb::FunctionInfo)> {
        self.table().by_name.iter().map(|(name, function)| (name.clone(), function.info())).collect()
    }

    pub fn stop_workers(&self, request: &pb::FunctionRequest) -> pb::FunctionInfo {
        let mut table = self.table();
        let Some(function) = table.by_name.get_mut(request.name.as_str()) else { return Default::default() };
        let info = function.info();
        function.retired = function.retired.max(request.through_version.unwrap_or(0));
        function.stop(|version| version <= request.through_version.unwrap_or(u64::MAX));
        info
    }

    /// The first `limit` names with a prefix that sort after `after`.
    pub fn names(&self, prefix: &str, after: &str, limit: usize) -> Vec<Arc<str>> {
        let table = self.table();
        let names = table.by_name.range::<str, _>(page_bounds(prefix, after)).map(|(name, _)| name);
        names.take_while(|name| name.starts_with(prefix)).take(limit).cloned().collect()
    }

    /// Ends all waits.
    pub fn close(&self) {
        let mut table = self.table();
        table.closed = true;
        table.by_name.values_mut().for_each(Function::close);
    }
}

impl Hold {
    fn with<T>(&self, act: impl FnOnce(&mut Function) -> T) -> T {
        act(self.functions.table().by_name.get_mut(&self.name).expect("the function is held"))
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut table = self.functions.table();
        let function = table.by_name.get_mut(&self.name).expect("the function is held");
        function.holders -= 1;
        if function.holders == 0 {
            table.by_name.remove(&self.name);
        }
    }
}
