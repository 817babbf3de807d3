//! Connecting, prefixes, waits and datasets.

use std::fmt;
use std::time::{Duration, Instant};

use tensorwell::{Access, Address, Description, ErrorKind, Expect, Fetch, Options, blocking};

use crate::config::native_address;
use crate::keys::{self, Keys};
use crate::{ConfigOptions, DataSet, Error, Kind, Result, log, refuse};

/// As long as SmartRedis waits for a command, and for a model.
const COMMAND_TIMEOUT: Duration = Duration::from_secs(100);
const MODEL_TIMEOUT: Duration = Duration::from_secs(60_000);

#[derive(Clone)]
pub struct Client {
    pub logger_name: String,
    pub(crate) store: blocking::Client,
    pub(crate) keys: Keys,
    pub(crate) loading_timeout: Duration,
    pub(crate) model_timeout: Duration,
}

/// The time that so many polls would have taken, which the server waits instead.
#[derive(Clone, Copy)]
pub struct Poll(pub(crate) Duration);

impl Poll {
    pub const ONCE: Self = Self(Duration::ZERO);

    pub fn new(interval_ms: i32, tries: i32) -> Self {
        Self(Duration::from_millis(interval_ms.max(0) as u64 * tries.max(0) as u64))
    }
}

/// Nothing, if what was waited for did not come.
pub(crate) fn if_there<T>(outcome: tensorwell::Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::Timeout) => Ok(None),
        outcome => Ok(Some(outcome?)),
    }
}

impl Client {
    pub fn connect(
        options: &ConfigOptions,
        logger_name: &str,
        interrupted: Option<fn() -> bool>,
    ) -> Result<Self> {
        log::check_settings()?;
        let client = Self {
            logger_name: logger_name.into(),
            store: blocking::Client::lazy(options.native()?, interrupted),
            keys: Keys::new(options)?,
            loading_timeout: options
                .length("SR_CMD_TIMEOUT", Duration::from_secs)?
                .unwrap_or(COMMAND_TIMEOUT),
            model_timeout: options
                .length("SR_MODEL_TIMEOUT", Duration::from_millis)?
                .unwrap_or(MODEL_TIMEOUT),
        };
        client.store.carrier()?;
        Ok(client)
    }

    pub fn use_prefix(&mut self, kind: Kind, is_used: bool) {
        self.keys.use_prefix(kind, is_used);
    }

    pub fn set_data_source(&mut self, source: &str) -> Result<()> {
        self.keys.set_source(source)
    }

    pub fn poll(&self, kind: Kind, name: &str, poll: Poll) -> Result<bool> {
        let (key, waiting) = (self.keys.to_read(kind, name)?, self.store.waiting(poll.0));
        match kind {
            Kind::Tensor => self.wait_for(vec![key.clone()], &key, poll),
            Kind::Model => Ok(if_there(waiting.model_version(&key))?.is_some()),
            Kind::Dataset | Kind::List => Ok(waiting.exists(&key)?),
        }
    }

    /// A key is a full name in Redis's terms, of anything.
    pub fn poll_key(&self, key: &str, poll: Poll) -> Result<bool> {
        let (key, mark) = (keys::escaped(key.into()), keys::unlike_a_dataset(key));
        let own = format!("{key}{mark}");
        let mut entries = vec![key.clone(), own.clone(), tensorwell::Model::entry_name(&own)?];
        entries.dedup();
        self.wait_for(entries, &key, poll)
    }

    /// Waits for one of the entries, or for the dataset that `key` is a part of.
    fn wait_for(&self, mut entries: Vec<String>, key: &str, poll: Poll) -> Result<bool> {
        let (member, start, mut newer_than) = (keys::member(key), Instant::now(), 0);
        entries.extend(member.map(|(dataset, _)| dataset.into()));
        let lacks = |found: &Description| {
            member.is_some_and(|(dataset, part)| {
                found.name == dataset && part != "meta" && found.position(part).is_err()
            })
        };
        loop {
            let wait = poll.0.saturating_sub(start.elapsed());
            let store = self.store.with(Options { wait: Some(wait), newer_than, ..Options::default() });
            let found = store.fetch(&entries, Fetch::any(Access::Describe, Expect::Dataset));
            match if_there(found.and_then(|found| found.into_descriptions().remove(0)))? {
                Some(found) if lacks(&found) => newer_than = found.version,
                found => return Ok(found.is_some()),
            }
        }
    }

    pub fn put_dataset(&self, dataset: &DataSet) -> Result<()> {
        let (tensors, attributes) = dataset.contents()?;
        self.store.add_dataset(&self.keys.to_write(Kind::Dataset, &dataset.name)?, &tensors, &attributes)?;
        Ok(())
    }

    pub fn get_dataset(&self, name: &str) -> Result<DataSet> {
        let found = self.store.get_dataset(&self.keys.to_read(Kind::Dataset, name)?);
        Ok(DataSet::read(name, found.map_err(Error::missing_is_key)?))
    }

    pub fn copy_dataset(&self, source: &str, target: &str) -> Result<()> {
        let (source, target) = self.route(Kind::Dataset, source, target)?;
        self.store.copy(&source, &target).map(drop).map_err(Error::missing_is_key)
    }

    pub fn rename_dataset(&self, source: &str, target: &str) -> Result<()> {
        let (source, target) = self.route(Kind::Dataset, source, target)?;
        self.store.rename(&source, &target).map(drop).map_err(Error::missing_is_key)
    }

    pub fn delete_dataset(&self, name: &str) -> Result<()> {
        if !self.store.delete(&self.keys.to_read(Kind::Dataset, name)?)? {
            refuse!(Runtime, "there is no dataset named {name:?}");
        }
        Ok(())
    }

    /// The keys of a copy or a rename.
    pub(crate) fn route(&self, kind: Kind, source: &str, target: &str) -> Result<(String, String)> {
        Ok((self.keys.to_read(kind, source)?, self.keys.to_write(kind, target)?))
    }

    /// Deletes everything.
    pub fn flush(&self, address: &str) -> Result<()> {
        let own = &self.store.config().address;
        let is_own = match (native_address(address).parse()?, own) {
            (Address::List(some), Address::List(all)) => some.iter().all(|server| all.contains(server)),
            // Only the servers know all that a file or etcd lists.
            (Address::List(some), _) => {
                let all = self.store.servers()?;
                some.iter().all(|given| all.iter().any(|server| server.endpoint.as_ref() == Some(given)))
            }
            (given, own) => given == *own,
        };
        if !is_own {
            refuse!(Runtime, "{address:?} is not this client's store, which is at {own}");
        }
        self.store.delete_prefix("")?;
        Ok(())
    }
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Client ({}): Tensorwell at {}", self.logger_name, self.store.config().address)
    }
}
