use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;
use std::{env, fmt, fs, io};

use tensorwell_proto::{DEFAULT_PORT, seconds_from_wire};
use tensorwell_tensor::{Error, ErrorKind, Result, fail};

use crate::{Token, Trust};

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
            prefix: setting("TENSORWELL_PREFIX", |text| Ok(text.to_owned()))?.unwrap_or_default(),
            connect_timeout: setting("TENSORWELL_CONNECT_TIMEOUT", seconds)?
                .unwrap_or(Duration::from_secs(30)),
            reply_timeout: setting("TENSORWELL_REPLY_TIMEOUT", seconds)?.unwrap_or(Duration::from_secs(30)),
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
    env::var_os(name).filter(|path| !path.is_empty()).map(|path| anchored(Path::new(&path)))
}

/// Keeps a path valid when the host program changes directory.
fn anchored(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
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

/// Where a server is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// A host and a port.
    Socket(String, u16),
    /// A file that holds those, once the server is ready.
    File(PathBuf),
}

impl Address {
    fn default_outside_jobs() -> Result<Self> {
        if let Some(job) = ["SLURM_JOB_ID", "PBS_JOBID"].into_iter().find(|name| env::var_os(name).is_some())
        {
            fail!(
                InvalidArgument,
                "{job} is set but TENSORWELL_ADDRESS is not, and the default port could be another job's store; \
                 set TENSORWELL_ADDRESS or start the job with `tensorwell run`"
            );
        }
        Ok(Self::Socket("127.0.0.1".into(), DEFAULT_PORT))
    }

    /// The host and port, as of now.
    pub(crate) fn current(&self) -> io::Result<(String, u16)> {
        match self {
            Self::Socket(host, port) => Ok((host.clone(), *port)),
            Self::File(path) => host_and_port(&read_text(path)?).map_err(io::Error::other),
        }
    }
}

fn host_and_port(text: &str) -> Result<(String, u16)> {
    if text.contains(',') {
        fail!(InvalidArgument, "{text:?} lists several servers, and this release talks to one");
    }
    let (host, port) = match text.rsplit_once(':') {
        Some((host, port)) if !text.ends_with(']') => (host, port.parse().ok().filter(|&port| port != 0)),
        _ => (text, Some(DEFAULT_PORT)),
    };
    let bracketed = host.strip_prefix('[').and_then(|host| host.strip_suffix(']'));
    let is_name = |host: &&str| {
        host.chars().all(|letter| letter.is_alphanumeric() || "-._".contains(letter))
            && !host.chars().all(|letter| letter.is_ascii_digit())
    };
    match (bracketed.or(Some(host).filter(is_name)), port) {
        (Some(host), Some(port)) => Ok((host.to_owned(), port)),
        _ => fail!(InvalidArgument, "{text:?} is not an address; write HOST:PORT, [IPV6]:PORT or @FILE"),
    }
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().strip_prefix('@') {
            Some(path) if !path.is_empty() => Ok(Self::File(anchored(Path::new(path)))),
            _ => host_and_port(text.trim()).map(|(host, port)| Self::Socket(host, port)),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Socket(host, port) if host.contains(':') => write!(f, "[{host}]:{port}"),
            Self::Socket(host, port) => write!(f, "{host}:{port}"),
            Self::File(path) => write!(f, "@{}", path.display()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        let read = |text: &str| text.parse::<Address>().map(|address| address.to_string());
        assert_eq!(read(" node-1.ib:80\r\n").unwrap(), "node-1.ib:80");
        assert_eq!(read("node1").unwrap(), "node1:7637");
        assert_eq!(read("[::1]").unwrap(), "[::1]:7637");
        assert_eq!(read("[::1]:5").unwrap(), "[::1]:5");
        assert_eq!(read("@/run/a b").unwrap(), "@/run/a b");
        for unclear in ["", "@", "7637", ":7637", "::1", "host:0", "host:99999", "http://host:1", "a:1,b:2"] {
            assert_eq!(read(unclear).unwrap_err().kind(), ErrorKind::InvalidArgument, "{unclear}");
        }
    }
}
