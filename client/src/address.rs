use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{env, fmt};

use tensorwell_proto::DEFAULT_PORT;
use tensorwell_tensor::{Error, Result, fail};

use crate::cluster::Etcd;
use crate::config::anchored;

/// Where a store is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// Its servers, in slot order. One is enough if they are members in etcd.
    List(Vec<Endpoint>),
    /// A file that holds such a list, once the store is ready.
    File(PathBuf),
    /// Its name in etcd.
    Etcd(Etcd),
}

/// Where one server is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    /// A name or an IP address.
    pub host: String,
    /// Never 0.
    pub port: u16,
}

impl Address {
    pub(crate) fn default_outside_jobs() -> Result<Self> {
        if let Some(job) = ["SLURM_JOB_ID", "PBS_JOBID"].into_iter().find(|name| env::var_os(name).is_some())
        {
            fail!(
                InvalidArgument,
                "{job} is set but TENSORWELL_ADDRESS is not, and the default port could be another job's store; \
                 set TENSORWELL_ADDRESS or start the job with `tensorwell run`"
            );
        }
        Ok(Self::List(vec![Endpoint { host: "127.0.0.1".into(), port: DEFAULT_PORT }]))
    }
}

impl Endpoint {
    /// Reads those that commas or lines part.
    pub(crate) fn list(text: &str, default_port: u16) -> Result<Vec<Self>> {
        let lines = text.trim().split('\n').map(|line| line.trim().trim_end_matches(','));
        lines.flat_map(|line| line.split(',')).map(|item| Self::parse(item.trim(), default_port)).collect()
    }

    pub(crate) fn join(list: &[Self]) -> String {
        list.iter().map(Self::to_string).collect::<Vec<_>>().join(",")
    }

    fn parse(text: &str, default_port: u16) -> Result<Self> {
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !text.ends_with(']') => (host, port.parse().ok().filter(|&port| port != 0)),
            _ => (text, Some(default_port)),
        };
        let bracketed = host.strip_prefix('[').and_then(|host| host.strip_suffix(']'));
        let is_name = |host: &&str| {
            host.chars().all(|letter| letter.is_alphanumeric() || "-._".contains(letter))
                && !host.chars().all(|letter| letter.is_ascii_digit())
        };
        match (bracketed.or(Some(host).filter(is_name)), port) {
            (Some(host), Some(port)) => Ok(Self { host: host.to_owned(), port }),
            _ => fail!(
                InvalidArgument,
                "{text:?} is not an address; write HOST:PORT, [IPV6]:PORT, a list with commas, @FILE or etcd://HOST:PORT/NAME"
            ),
        }
    }
}

impl FromStr for Endpoint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text.trim(), DEFAULT_PORT)
    }
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().strip_prefix('@') {
            Some(path) if !path.is_empty() => Ok(Self::File(anchored(Path::new(path)))),
            _ if text.trim().starts_with(Etcd::SCHEME) => text.parse().map(Self::Etcd),
            _ => Endpoint::list(text, DEFAULT_PORT).map(Self::List),
        }
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { host, port } if host.contains(':') => write!(f, "[{host}]:{port}"),
            Self { host, port } => write!(f, "{host}:{port}"),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List(list) => f.write_str(&Endpoint::join(list)),
            Self::File(path) => write!(f, "@{}", path.display()),
            Self::Etcd(etcd) => etcd.fmt(f),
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
        assert_eq!(read("a:1, b:2\r\nc,\n").unwrap(), "a:1,b:2,c:7637");
        assert_eq!(read("etcd://a,b:1/job/").unwrap(), "etcd://a:2379,b:1/job");
        for unclear in [
            "",
            "@",
            "7637",
            ":7637",
            "::1",
            "host:0",
            "host:99999",
            "http://host:1",
            "a:1,,b:2",
            "etcd://host",
            "etcd:///name",
        ] {
            assert_eq!(read(unclear).unwrap_err().kind(), crate::ErrorKind::InvalidArgument, "{unclear}");
        }
    }
}
