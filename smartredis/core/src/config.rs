use std::collections::HashMap;
use std::env::{self, VarError};
use std::time::Duration;

use tensorwell::Config;

use crate::{Result, refuse};

/// The environment's variables with a suffix, and values that override them.
#[derive(Clone, Default)]
pub struct ConfigOptions {
    suffix: String,
    overrides: HashMap<String, String>,
}

impl ConfigOptions {
    pub fn from_environment(suffix: &str) -> Self {
        let suffix = if suffix.is_empty() { String::new() } else { format!("_{suffix}") };
        Self { suffix, overrides: HashMap::new() }
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.overrides.insert(name.into(), value.to_string());
    }

    fn value(&self, name: &str) -> Result<Option<String>> {
        if name.is_empty() {
            refuse!(Key, "an option's name cannot be empty");
        }
        match self.overrides.get(name).cloned().map_or_else(|| env::var(self.variable(name)), Ok) {
            Err(VarError::NotUnicode(_)) => refuse!(Parameter, "{} is not UTF-8", self.variable(name)),
            value => Ok(value.ok()),
        }
    }

    fn variable(&self, name: &str) -> String {
        [name, &self.suffix].concat()
    }

    pub fn is_configured(&self, name: &str) -> Result<bool> {
        Ok(self.value(name)?.is_some())
    }

    pub fn string(&self, name: &str) -> Result<String> {
        self.value(name)?.map_or_else(|| refuse!(Key, "{} is not set", self.variable(name)), Ok)
    }

    pub fn integer(&self, name: &str) -> Result<i64> {
        let text = self.string(name)?;
        text.trim()
            .parse()
            .or_else(|_| refuse!(Parameter, "{} is {text:?}, not an integer", self.variable(name)))
    }

    /// One of the layer's own, for which blank counts as unset.
    pub(crate) fn setting(&self, name: &str) -> Result<Option<String>> {
        Ok(self.value(name)?.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()))
    }

    pub(crate) fn length(&self, name: &str, unit: fn(u64) -> Duration) -> Result<Option<Duration>> {
        let positive = |_| match self.integer(name)? {
            count @ 1.. => Ok(unit(count as u64)),
            count => refuse!(Parameter, "{} is {count}, and must be more than 0", self.variable(name)),
        };
        self.setting(name)?.map(positive).transpose()
    }

    /// The native settings, with those that SmartRedis has put in their place.
    pub(crate) fn native(&self) -> Result<Config> {
        let address = self.setting("SSDB")?;
        // A suffix names a second store, for which the first one's address is no default.
        if address.is_none() && (!self.suffix.is_empty() || self.setting("TENSORWELL_ADDRESS")?.is_none()) {
            refuse!(Runtime, "{} must be set to the store's HOST:PORT", self.variable("SSDB"));
        }
        let mut config = Config::from_env(address.as_deref().map(native_address).as_deref())?;
        config.connect_timeout =
            self.length("SR_CONN_TIMEOUT", Duration::from_secs)?.unwrap_or(config.connect_timeout);
        config.reply_timeout =
            self.length("SR_CMD_TIMEOUT", Duration::from_secs)?.unwrap_or(config.reply_timeout);
        Ok(config)
    }
}

pub(crate) fn native_address(address: &str) -> String {
    address.replace("tcp://", "")
}
