use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;
use std::{env, fmt, fs, io};

use tensorwell_proto::seconds_from_wire;
use tensorwell_tensor::{Error, ErrorKind, Result, fail};

use crate::{Address, Token, Trust};

/// How a client finds and talks to its server.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// `TENSORWELL_ADDRESS`.
    pub address: Address,
    /// `TENSORWELL_TOKEN`, `TENSORWELL_TOKEN_FILE` or `TENSORWELL_CONFIG_DIR`.
    pub token: Token,
    /// `TENSORWELL_TLS_CA` or `TENSORWELL_PLAINTEXT`.
    pub trust: Trust,
    /// `TENSORWELL_TRANSPORT` forces a carrier.
    pub transport: Option<Carrier>,
    /// `TENSORWELL_SOCKET_DIR`: where the server's socket is, if it is mounted elsewhere here.
    pub socket_dir: Option<PathBuf>,
    /// `TENSORWELL_SCOPE`.
    pub scope: Scope,
    /// `TENSORWELL_NODE`: the host, or host and port, of this node's server, where its address does not tell.
    pub node: Option<String>,
    /// `TENSORWELL_PREFIX`: the namespace of all names.
    pub prefix: String,
    /// `TENSORWELL_CONNECT_TIMEOUT`: how long to keep trying to connect, or to reconnect.
    pub connect_timeout: Duration,
    /// `TENSORWELL_REPLY_TIMEOUT`: how long the server may be silent, beyond a wait that was asked for.
    pub reply_timeout: Duration,
    /// `TENSORWELL_TIMEOUT`: how long streams and calls wait, unless they are told.
    pub timeout: Duration,
    /// `TENSORWELL_COPY_THREADS`: how many threads share a large copy.
    pub copy_threads: usize,
}

impl Config {
    /// The settings in the environment, with `address` in place of `TENSORWELL_ADDRESS` if it is given.
    pub fn from_env(address: Option<&str>) -> Result<Self> {
        let seconds = |text: &str| match text.parse() {
            Ok(seconds) => seconds_from_wire(seconds),
            Err(_) => fail!(InvalidArgument, "{text:?} is not a number of seconds"),
        };
        let patience = |text: &str| match seconds(text)? {
            Duration::ZERO => fail!(InvalidArgument, "no server answers in no time; for no limit write inf"),
            length => Ok(length),
        };
        let threads = |text: &str| match text.parse() {
            Ok(threads @ 1..) => Ok(threads),
            _ => fail!(InvalidArgument, "{text:?} is not a number of threads"),
        };
        Ok(Self {
            address: match address {
                Some(address) => address.parse()?,
                None => setting("TENSORWELL_ADDRESS", str::parse)?
                    .map_or_else(Address::default_outside_jobs, Ok)?,
            },
            token: Token::from_env()?,
            trust: Trust::from_env()?,
            transport: setting("TENSORWELL_TRANSPORT", Carrier::parse_choice)?.flatten(),
            socket_dir: path_setting("TENSORWELL_SOCKET_DIR"),
            scope: setting("TENSORWELL_SCOPE", str::parse)?.unwrap_or_default(),
            node: setting("TENSORWELL_NODE", |text| Ok(text.to_owned()))?,
            prefix: setting("TENSORWELL_PREFIX", |text| Ok(text.to_owned()))?.unwrap_or_default(),
            connect_timeout: setting("TENSORWELL_CONNECT_TIMEOUT", seconds)?
                .unwrap_or(Duration::from_secs(30)),
            reply_timeout: setting("TENSORWELL_REPLY_TIMEOUT", patience)?.unwrap_or(Duration::from_secs(30)),
            timeout: setting("TENSORWELL_TIMEOUT", seconds)?.unwrap_or(Duration::MAX),
            copy_threads: setting("TENSORWELL_COPY_THREADS", threads)?.unwrap_or(1),
        })
    }
}

/// A variable that is blank counts as unset.
pub(crate) fn setting<T>(name: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
    let named = |cause: &dyn fmt::Display| ErrorKind::InvalidArgument.error(format!("{name}: {cause}"));
    match env::var(name) {
        Ok(text) if !text.trim().is_empty() => parse(text.trim()).map(Some).map_err(|error| named(&error)),
        Err(env::VarError::NotUnicode(_)) => Err(named(&"not valid UTF-8")),
        _ => Ok(None),
    }
}

pub(crate) fn path_setting(name: &str) -> Option<PathBuf> {
    let given = env::var_os(name)?;
    let path = given.as_bytes().trim_ascii();
    (!path.is_empty()).then(|| anchored(Path::new(OsStr::from_bytes(path))))
}

/// Keeps a path valid when the host program changes directory.
pub(crate) fn anchored(path: &Path) -> PathBuf {
    let path = tensorwell_shm::host::with_home(path);
    std::path::absolute(&path).unwrap_or(path)
}

/// The text of a file, as editors save it.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    Ok(fs::read_to_string(path)?.trim_start_matches('\u{feff}').trim().to_owned())
}

/// The way in which messages and payload travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    /// Over the network.
    Grpc = 1,
    /// Through shared memory, on the server's node.
    Local = 2,
}

impl Carrier {
    /// `grpc` or `local`.
    pub fn name(self) -> &'static str {
        if self == Self::Grpc { "grpc" } else { "local" }
    }

    /// Reads a carrier's name, or `auto` as none.
    pub fn parse_choice(text: &str) -> Result<Option<Self>> {
        match text.trim().to_ascii_lowercase().as_str() {
            "grpc" => Ok(Some(Self::Grpc)),
            "local" => Ok(Some(Self::Local)),
            "auto" => Ok(None),
            _ => fail!(InvalidArgument, "{text:?} is not a transport; use grpc, local or auto"),
        }
    }
}

/// Whose names a client works with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// Those of the whole store.
    #[default]
    Cluster,
    /// Those of a separate namespace on its own node's server, through shared memory.
    Node,
}

impl FromStr for Scope {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "cluster" => Ok(Self::Cluster),
            "node" => Ok(Self::Node),
            _ => fail!(InvalidArgument, "{text:?} is not a scope; use cluster or node"),
        }
    }
}
