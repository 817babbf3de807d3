use std::borrow::Cow;
use std::sync::Arc;

use tensorwell_tensor::Result;
use tensorwell_tensor::limits::check_name;

use crate::cluster::Cluster;
use crate::link::Link;
use crate::options::option_methods;
use crate::read::Source;
use crate::waiter::Waiter;
use crate::{Carrier, Config, Options};

/// A connection to a store, for use in a tokio runtime. It is cheap to clone, and any number of tasks
/// may use it at once. Dropping a call's future cancels the call.
///
/// Copies happen inside the call, so a large one occupies its runtime thread for that long.
#[derive(Clone)]
pub struct Client {
    pub(crate) cluster: Arc<Cluster>,
    /// Empty, or ends with a slash.
    prefix: Arc<str>,
    pub(crate) options: Options,
    pub(crate) waiter: Waiter,
    /// What its reads are from, if not the store's entries.
    pub(crate) source: Option<Source>,
}

impl Client {
    /// Connects as the environment says.
    pub async fn connect() -> Result<Self> {
        Self::connect_with(Config::from_env(None)?).await
    }

    /// Connects to `host:port`, a list of those, `@file` or `etcd://host:port/name`.
    pub async fn connect_to(address: &str) -> Result<Self> {
        Self::connect_with(Config::from_env(Some(address))?).await
    }

    /// Connects with these settings.
    pub async fn connect_with(config: Config) -> Result<Self> {
        let client = Self::lazy(config);
        client.carrier().await?;
        Ok(client)
    }

    /// A client that connects at its first call.
    pub fn lazy(config: Config) -> Self {
        Self::of(Cluster::new(config))
    }

    pub(crate) fn of(cluster: Cluster) -> Self {
        let (prefix, cluster) = (cluster.directory.config.prefix.clone(), Arc::new(cluster));
        Self { cluster, prefix: "".into(), options: Options::default(), waiter: Waiter::Task, source: None }
            .with_prefix(&prefix)
    }

    /// The settings that it was made with.
    pub fn config(&self) -> &Config {
        &self.cluster.directory.config
    }

    /// How payload travels to and from the server or, in a cluster, this node's.
    pub async fn carrier(&self) -> Result<Carrier> {
        Ok(if matches!(self.any_lane().await?.link()?, Link::Local(_)) {
            Carrier::Local
        } else {
            Carrier::Grpc
        })
    }

    /// What kept its last connection from shared memory, if that was tried.
    pub fn why_not_local(&self) -> Option<String> {
        self.cluster.known_peers().iter().find_map(|peer| peer.why_not_local())
    }

    /// Closes the connections of this client and all its clones. Views stay valid.
    pub fn close(&self) {
        self.cluster.close();
    }

    /// A client whose names are in a namespace within this one's. A leading slash starts from the top.
    #[must_use]
    pub fn with_prefix(&self, prefix: &str) -> Self {
        let joined = self.join(prefix);
        let path = joined.trim_end_matches('/');
        Self { prefix: if path.is_empty() { "".into() } else { format!("{path}/").into() }, ..self.clone() }
    }

    /// The namespace, without its last slash.
    pub fn prefix(&self) -> &str {
        self.prefix.trim_end_matches('/')
    }

    /// The options of this client's calls.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The same connection and namespace with other options.
    #[must_use]
    pub fn with(&self, options: Options) -> Self {
        let Self { cluster, prefix, waiter, source, .. } = self;
        Self {
            cluster: cluster.clone(),
            prefix: prefix.clone(),
            options,
            waiter: *waiter,
            source: source.clone(),
        }
    }

    option_methods!();

    /// The server's form of a name, or of the start of one.
    pub(crate) fn join<'a>(&self, name: &'a str) -> Cow<'a, str> {
        if name.starts_with('/') || self.prefix.is_empty() {
            name.trim_start_matches('/').into()
        } else {
            [&self.prefix, name].concat().into()
        }
    }

    pub(crate) fn checked_name<'a>(&self, name: &'a str) -> Result<Cow<'a, str>> {
        let full = self.join(name);
        check_name(if name.is_empty() { name } else { &full })?;
        Ok(full)
    }

    pub(crate) fn full_name(&self, name: &str) -> Result<String> {
        self.checked_name(name).map(Cow::into_owned)
    }

    /// The form of a stored name in which it was found by a search for `start`.
    pub(crate) fn relative(&self, start: &str, full: &str) -> String {
        if start.starts_with('/') { format!("/{full}") } else { full[self.prefix.len()..].to_owned() }
    }
}

impl std::fmt::Debug for Client {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Client")
            .field("address", &self.config().address)
            .field("prefix", &self.prefix())
            .finish()
    }
}
