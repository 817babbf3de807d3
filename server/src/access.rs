//! Who gets in, and how the server proves itself.

use std::io;
use std::sync::Arc;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use subtle::ConstantTimeEq;
use tensorwell_proto::tcp::cryptography;
use tensorwell_tensor::{Result, fail};
use tokio_rustls::TlsAcceptor;

/// What clients must present, and what the server does.
#[derive(Clone, Default)]
pub struct Credentials {
    /// It admits to everything.
    pub token: String,
    /// It admits to reads over gRPC.
    pub read_token: Option<String>,
    /// With one, only peers on loopback may do without TLS.
    pub certificate: Option<Certificate>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Rights {
    Read,
    All,
}

impl Credentials {
    pub(crate) fn rights(&self, token: &[u8]) -> Result<Rights> {
        let is = |ours: &String| bool::from(token.ct_eq(ours.as_bytes()));
        match (is(&self.token), self.read_token.as_ref().is_some_and(is)) {
            (true, _) => Ok(Rights::All),
            (_, true) => Ok(Rights::Read),
            _ => fail!(Unauthenticated, "the token is missing or wrong"),
        }
    }
}

impl Rights {
    pub fn check_all(self) -> Result<()> {
        if self != Self::All {
            fail!(Unauthenticated, "the token is read-only");
        }
        Ok(())
    }
}

/// A certificate chain and its private key.
#[derive(Clone)]
pub struct Certificate(pub(crate) TlsAcceptor);

impl Certificate {
    /// A new self-signed certificate and its key, as PEM. It names no machine, since all of a user's share it.
    pub fn generate() -> io::Result<(String, String)> {
        let generate = || -> Result<_, rcgen::Error> {
            let mut parameters =
                rcgen::CertificateParams::new(["tensorwell", "localhost"].map(String::from))?;
            parameters.distinguished_name.push(rcgen::DnType::CommonName, "tensorwell");
            let key = rcgen::KeyPair::generate()?;
            Ok((parameters.self_signed(&key)?.pem(), key.serialize_pem()))
        };
        generate().map_err(io::Error::other)
    }

    /// Reads PEM texts.
    pub fn from_pem(chain: &str, key: &str) -> io::Result<Self> {
        let chain = CertificateDer::pem_slice_iter(chain.as_bytes()).collect::<Result<Vec<_>, _>>();
        let chain = chain.ok().filter(|chain| !chain.is_empty());
        let chain = chain.ok_or_else(|| io::Error::other("there is no certificate in PEM form"))?;
        let key = PrivateKeyDer::from_pem_slice(key.as_bytes())
            .map_err(|_| io::Error::other("there is no unencrypted private key in PEM form"))?;
        let mut config = rustls::ServerConfig::builder_with_provider(cryptography())
            .with_safe_default_protocol_versions()
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key))
            .map_err(io::Error::other)?;
        config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
        Ok(Self(Arc::new(config).into()))
    }
}
