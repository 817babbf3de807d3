//! Whom a client trusts.

use std::io;
use std::path::Path;
use std::sync::Arc;

use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tensorwell_proto::tcp::{TLS_BUFFER_BYTES, cryptography};
use tensorwell_tensor::{ErrorKind, Result, fail};
use tokio::io::BufReader;
use tokio_rustls::TlsConnector;

use super::http2::{Transport, Wire};
use super::{Fault, Patience};

const HINT: &str = "set TENSORWELL_TLS_CA to the server's certificate.pem or to its authority's certificate";
const PLAINTEXT_HINT: &str = "set TENSORWELL_PLAINTEXT=1 if the server was started with --plaintext";

/// What one handshake needs.
pub(crate) struct Tls {
    config: ClientConfig,
    host: ServerName<'static>,
    source: String,
}

impl Tls {
    /// Trusts the keys in a file of certificates wherever they are, and whatever those sign for this host.
    pub fn trusting(file: &Path, host: &str) -> Result<Self> {
        let (provider, source) = (cryptography(), file.display().to_string());
        let read = || -> Result<_, Box<dyn std::error::Error>> {
            let text = crate::config::read_text(file)?;
            let (mut roots, mut keys) = (RootCertStore::empty(), Vec::new());
            for certificate in CertificateDer::pem_slice_iter(text.as_bytes()) {
                let certificate = certificate?;
                keys.extend(key_of(&certificate));
                roots.add(certificate)?;
            }
            let chains =
                WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone()).build()?;
            let builder =
                ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
            let verifier = Arc::new(Verifier { keys, chains });
            Ok(builder.dangerous().with_custom_certificate_verifier(verifier).with_no_client_auth())
        };
        let mut config = read().or_else(|cause| -> Result<_> {
            fail!(
                Unauthenticated,
                "cannot read a certificate from {source}: {cause}; {HINT}, or {PLAINTEXT_HINT}"
            )
        })?;
        config.alpn_protocols = vec![b"h2".into()];
        let host = ServerName::try_from(host.to_owned())
            .map_err(|_| ErrorKind::InvalidArgument.error(format!("TLS cannot name the host {host:?}")))?;
        Ok(Self { config, host, source })
    }

    pub(super) async fn handshake<T: Transport>(
        self,
        socket: T,
        wire: &Wire,
        patience: Patience,
    ) -> Result<impl Transport + use<T>, Fault> {
        let Self { config, host, source } = self;
        let socket = BufReader::with_capacity(TLS_BUFFER_BYTES, socket);
        let connect = TlsConnector::from(Arc::new(config))
            .connect_with(host, socket, |session| session.set_buffer_limit(Some(TLS_BUFFER_BYTES)));
        wire.complete(connect, patience).await?.or_else(|cause: io::Error| {
            match cause.get_ref().and_then(|inner| inner.downcast_ref()) {
                Some(rustls::Error::InvalidCertificate(why)) => {
                    fail!(
                        Unauthenticated,
                        "{source} does not vouch for the server's certificate ({why}); {HINT}"
                    )
                }
                Some(rustls::Error::InvalidMessage(_)) => {
                    fail!(Unauthenticated, "it does not speak TLS; {PLAINTEXT_HINT}")
                }
                _ => Err(cause.into()),
            }
        })
    }
}

fn key_of(certificate: &CertificateDer<'_>) -> Option<SubjectPublicKeyInfoDer<'static>> {
    Some(ParsedCertificate::try_from(certificate).ok()?.subject_public_key_info())
}

#[derive(Debug)]
struct Verifier {
    keys: Vec<SubjectPublicKeyInfoDer<'static>>,
    chains: Arc<WebPkiServerVerifier>,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        host: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        // The handshake's signature then proves that the server has the key.
        if key_of(certificate).is_some_and(|key| self.keys.contains(&key)) {
            return Ok(ServerCertVerified::assertion());
        }
        self.chains.verify_server_cert(certificate, intermediates, host, ocsp, now)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.chains.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.chains.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.chains.supported_verify_schemes()
    }
}
