//! How a client proves itself to a server, and the server to the client.

use std::path::PathBuf;
use std::{env, fmt};

use tensorwell_tensor::{Result, fail};

use crate::config::{path_setting, read_text, setting};

/// The name of the server's certificate, beside the token.
pub const CERTIFICATE_FILE: &str = "certificate.pem";

fn config_dir() -> PathBuf {
    let user_config = || path_setting("XDG_CONFIG_HOME").or_else(|| Some(env::home_dir()?.join(".config")));
    let directory = path_setting("TENSORWELL_CONFIG_DIR").or_else(|| Some(user_config()?.join("tensorwell")));
    directory.unwrap_or_else(|| "/etc/tensorwell".into())
}

/// When a client uses TLS, and whom it then trusts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trust {
    /// Beyond loopback, or where the server asks for it: the certificate that lies beside the token.
    Pinned,
    /// Always: the certificates in this file, and those that they sign.
    Authority(PathBuf),
    /// Never.
    Plaintext,
}

impl Trust {
    /// What the environment says.
    pub fn from_env() -> Result<Self> {
        let is_plaintext = setting("TENSORWELL_PLAINTEXT", |text| match &*text.to_ascii_lowercase() {
            "1" | "true" | "t" | "yes" | "y" | "on" => Ok(true),
            "0" | "false" | "f" | "no" | "n" | "off" => Ok(false),
            _ => fail!(InvalidArgument, "{text:?} is neither true nor false"),
        })?;
        Ok(match (is_plaintext, path_setting("TENSORWELL_TLS_CA")) {
            (Some(true), Some(_)) => {
                fail!(InvalidArgument, "set TENSORWELL_PLAINTEXT or TENSORWELL_TLS_CA, not both")
            }
            (Some(true), None) => Self::Plaintext,
            (_, Some(file)) => Self::Authority(file),
            (_, None) => Self::Pinned,
        })
    }
}

/// Where the token comes from. It prints as its source, never as its value.
#[derive(Clone, PartialEq, Eq)]
pub enum Token {
    /// The token itself.
    Given(String),
    /// A file that holds it.
    File(PathBuf),
    /// The file under the user's config directory, which a server makes if it is missing.
    Default(PathBuf),
}

impl Token {
    /// The source that the environment names, for server and client alike.
    pub fn from_env() -> Result<Self> {
        if let Some(token) = setting("TENSORWELL_TOKEN", |text| Ok(text.to_owned()))? {
            return Ok(Self::Given(token));
        }
        if let Some(path) = path_setting("TENSORWELL_TOKEN_FILE") {
            return Ok(Self::File(path));
        }
        Ok(Self::Default(config_dir().join("token")))
    }

    /// Where a server keeps its certificate, and its clients look for it.
    pub fn directory(&self) -> PathBuf {
        match self {
            Self::File(path) | Self::Default(path) => path.parent().unwrap_or(path).to_owned(),
            Self::Given(_) => config_dir(),
        }
    }

    /// The token, as of now.
    pub fn read(&self) -> Result<String> {
        let token = match self {
            Self::Given(token) => token.trim().to_owned(),
            Self::File(path) | Self::Default(path) => read_text(path).or_else(|cause| -> Result<_> {
                let advice = if matches!(self, Self::Default(_)) {
                    "; set TENSORWELL_TOKEN or TENSORWELL_TOKEN_FILE"
                } else {
                    ""
                };
                fail!(Unauthenticated, "cannot read {self:?}: {cause}{advice}")
            })?,
        };
        if !(1..=4096).contains(&token.len()) || !token.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            fail!(Unauthenticated, "{self:?} must be one line of 1 to 4096 printable ASCII characters");
        }
        Ok(token)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(_) => f.write_str("the given token"),
            Self::File(path) | Self::Default(path) => write!(f, "the token in {}", path.display()),
        }
    }
}
