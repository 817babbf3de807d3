//! From SmartRedis's names to the store's.

use crate::{ConfigOptions, Result, refuse};

/// What a name is of. Each kind has ensemble prefixes switched on or off.
#[derive(Clone, Copy)]
pub enum Kind {
    Tensor,
    Dataset,
    Model,
    List,
}

#[derive(Clone)]
pub(crate) struct Keys {
    sources: Vec<String>,
    source: Option<String>,
    own: Option<String>,
    is_prefixed: [bool; 4],
}

impl Keys {
    pub fn new(options: &ConfigOptions) -> Result<Self> {
        let listed = options.setting("SSKEYIN")?.unwrap_or_default();
        let sources: Vec<String> =
            listed.split(',').map(str::trim).filter(|name| !name.is_empty()).map(String::from).collect();
        let (source, own) = (sources.first().cloned(), options.setting("SSKEYOUT")?);
        Ok(Self { sources, source, own, is_prefixed: [true, true, false, true] })
    }

    pub fn use_prefix(&mut self, kind: Kind, is_used: bool) {
        self.is_prefixed[kind as usize] = is_used;
    }

    pub fn set_source(&mut self, source: &str) -> Result<()> {
        if !self.sources.iter().any(|listed| listed == source) {
            refuse!(Runtime, "data source {source:?} is not among those of SSKEYIN, {:?}", self.sources);
        }
        self.source = Some(source.into());
        Ok(())
    }

    /// The key under which something is looked for.
    pub fn to_read(&self, kind: Kind, name: &str) -> Result<String> {
        self.key(self.source.as_deref(), kind, name)
    }

    /// The key under which something is put.
    pub fn to_write(&self, kind: Kind, name: &str) -> Result<String> {
        self.key(self.own.as_deref(), kind, name)
    }

    fn key(&self, prefix: Option<&str>, kind: Kind, name: &str) -> Result<String> {
        if name.is_empty() {
            refuse!(Parameter, "a name cannot be empty");
        }
        let (open, close) =
            if matches!(kind, Kind::Dataset) { ("{", "}") } else { ("", unlike_a_dataset(name)) };
        Ok(match prefix.filter(|_| self.is_prefixed[kind as usize]) {
            Some(prefix) => escaped([prefix, ".", open, name, close].concat()),
            None => escaped([open, name, close].concat()),
        })
    }
}

/// What follows a name like `{d}`, which is the key of dataset `d`, to keep the two apart.
pub(crate) fn unlike_a_dataset(name: &str) -> &'static str {
    if name.starts_with('{') && name.trim_end_matches('\'').ends_with('}') && member(name).is_none() {
        "'"
    } else {
        ""
    }
}

/// To the native client, `/a` is `a`. A dot more keeps the two apart.
pub(crate) fn escaped(key: String) -> String {
    if key.trim_start_matches('.').starts_with('/') { format!(".{key}") } else { key }
}

/// The dataset's key and the tensor's name in a key like `{dataset}.tensor`.
pub(crate) fn member(key: &str) -> Option<(&str, &str)> {
    let close = key.find("}.").filter(|&close| key[..close].contains('{'))?;
    Some((&key[..=close], &key[close + 2..]))
}

/// The name of the dataset that has this key.
pub(crate) fn dataset_name(key: &str) -> &str {
    key.split_once('{').and_then(|(_, rest)| rest.strip_suffix('}')).unwrap_or(key)
}
