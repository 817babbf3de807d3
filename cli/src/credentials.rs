//! The server's tokens and certificate: the user's own, or those that a first start makes.

use std::fs::{self, DirBuilder, Permissions};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use tempfile::{NamedTempFile, TempDir};
use tensorwell::{CERTIFICATE_FILE, Config, Token, Trust};
use tensorwell_server::{Certificate, Credentials};

const PRIVATE: u32 = 0o600;
const PUBLIC: u32 = 0o644;

#[derive(Args)]
#[group(id = "credentials")]
pub struct Arguments {
    /// Do without TLS, so that beyond loopback the token and all data travel unencrypted.
    #[arg(long, env = "TENSORWELL_PLAINTEXT", value_parser = clap::builder::BoolishValueParser::new())]
    plaintext: bool,
    /// A PEM certificate chain, in place of the one that is made beside the token.
    #[arg(long, env = "TENSORWELL_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// Its PEM private key.
    #[arg(long, env = "TENSORWELL_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// A file with a second token, for reading alone [default: read-token, if the token is the default one].
    #[arg(long, env = "TENSORWELL_READ_TOKEN_FILE", value_name = "FILE")]
    read_token_file: Option<PathBuf>,
    /// The octal mode of the tokens that a first start makes. 644 suits a volume that only their users have.
    #[arg(long, env = "TENSORWELL_CREDENTIALS_MODE", value_name = "MODE", default_value = "600", value_parser = mode)]
    credentials_mode: u32,
}

fn mode(text: &str) -> Result<u32> {
    let mode = u32::from_str_radix(text.trim(), 8).ok().filter(|mode| mode & !0o044 == PRIVATE);
    mode.context("write 600, 640 or 644")
}

/// 256 random bits, in hexadecimal.
pub fn fresh_token() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).context("cannot get random bytes for a token")?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

impl Arguments {
    /// `is_open` says that the server listens beyond loopback.
    pub fn load(&self, source: &Token, is_open: bool) -> Result<Credentials> {
        let mut read_token_file = self.read_token_file.clone();
        if let Token::Default(path) = source {
            let create = |path: &Path| self.create(path, self.credentials_mode, || Ok(fresh_token()? + "\n"));
            create(path).context("set TENSORWELL_CONFIG_DIR or TENSORWELL_TOKEN")?;
            // A token in a directory that cannot be written still serves.
            let beside = path.with_file_name("read-token");
            read_token_file = read_token_file.or_else(|| create(&beside).ok().map(|()| beside));
        }
        let (token, read_token) =
            (source.read()?, read_token_file.map(|path| Token::File(path).read()).transpose()?);
        ensure!(read_token.as_ref() != Some(&token), "the read-only token must differ from the token");
        let certificate = match self.tls_cert.as_deref().zip(self.tls_key.as_deref()) {
            Some(_) if self.plaintext => bail!("give --plaintext or --tls-cert, not both"),
            Some((chain, key)) => Some(read_certificate(chain, key)?),
            None if self.plaintext || !is_open => None,
            None => Some(
                self.own_certificate(&source.directory())
                    .context("give --tls-cert and --tls-key, or --plaintext")?,
            ),
        };
        Ok(Credentials { token, read_token, certificate })
    }

    /// How a client gets into a server that has these credentials.
    pub fn as_client(&self, address: &str, token: &Token) -> Result<Config> {
        let config = Config::from_env(Some(address))?;
        let trust = match (&self.tls_cert, config.trust) {
            _ if self.plaintext => Trust::Plaintext,
            (Some(own), Trust::Pinned) => Trust::Authority(std::path::absolute(own)?),
            (Some(_), trust) => trust,
            (None, _) => Trust::Pinned,
        };
        Ok(Config { token: token.clone(), trust, scope: Default::default(), prefix: String::new(), ..config })
    }

    /// A private directory where the user's credentials are, which other nodes see if they share the home.
    pub fn private_directory(&self, token: &str) -> Result<TempDir> {
        let parent = Token::Given(String::new()).directory();
        let make = || {
            DirBuilder::new().recursive(true).mode(0o700).create(&parent)?;
            tempfile::Builder::new()
                .prefix("run-")
                .permissions(Permissions::from_mode(0o700))
                .tempdir_in(&parent)
        };
        let directory = make()
            .with_context(|| format!("cannot write in {}; set TENSORWELL_CONFIG_DIR", parent.display()))?;
        self.create(&directory.path().join("token"), PRIVATE, || Ok(token.into())).map(|()| directory)
    }

    /// The key's file has the certificate too, so that servers which race cannot end with one of each.
    fn own_certificate(&self, directory: &Path) -> Result<Certificate> {
        const END: &str = "-----END CERTIFICATE-----";
        let (public, key) = (directory.join(CERTIFICATE_FILE), directory.join("key.pem"));
        if !public.exists() {
            self.create(&key, PRIVATE, || Ok(<[_; 2]>::from(Certificate::generate()?).concat()))?;
            let both = read_text(&key)?;
            let certificate = both.split_once(END).filter(|(before, _)| !before.contains("PRIVATE KEY"));
            let (certificate, _) =
                certificate.with_context(|| format!("{} is missing beside its key", public.display()))?;
            self.create(&public, PUBLIC, || Ok(format!("{certificate}{END}\n")))?;
        }
        read_certificate(&public, &key)
    }

    /// Of many servers that start at once, one writes the file, whole, and all read it.
    fn create(&self, path: &Path, mode: u32, text: impl FnOnce() -> Result<String>) -> Result<()> {
        let create = || -> Result<()> {
            let directory = path.parent().context("the path has no directory")?;
            let readers = self.credentials_mode & 0o044;
            DirBuilder::new().recursive(true).mode(0o700 | readers | readers >> 2).create(directory)?;
            let mut file = NamedTempFile::new_in(directory)?;
            file.write_all(text()?.as_bytes())?;
            file.as_file().set_permissions(Permissions::from_mode(mode))?;
            file.as_file().sync_all()?;
            match file.persist_noclobber(path) {
                Err(lost) if lost.error.kind() != ErrorKind::AlreadyExists => Err(lost.error.into()),
                _ => Ok(()),
            }
        };
        if path.exists() {
            Ok(())
        } else {
            create().with_context(|| format!("cannot write {}", path.display()))
        }
    }
}

fn read_text(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {} as PEM text", path.display()))?;
    Ok(text.replace('\u{feff}', ""))
}

fn read_certificate(chain: &Path, key: &Path) -> Result<Certificate> {
    Certificate::from_pem(&read_text(chain)?, &read_text(key)?).with_context(|| {
        format!("cannot use the certificate {} with the key {}", chain.display(), key.display())
    })
}
