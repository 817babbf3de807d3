//! The TCP and HTTP/2 settings of both ends.

use std::{io, sync::Arc, time::Duration};

use rustls::CipherSuite;
use rustls::crypto::CryptoProvider;
use socket2::{SockRef, TcpKeepalive};

/// The largest HTTP/2 frame.
pub const FRAME_BYTES: u32 = 1 << 20;
/// How much of a stream may be under way, which is also the most that its receiver buffers.
pub const WINDOW_BYTES: u32 = 4 << 20;
/// TLS reads and writes the socket in pieces of up to this size, and not a record at a time.
pub const TLS_BUFFER_BYTES: usize = 128 << 10;

/// Sends at once, and finds a dead peer within about 30 s. A client may be silent for hours and cannot
/// answer HTTP/2 pings meanwhile, but its kernel answers these probes.
pub fn tune(socket: SockRef<'_>) -> io::Result<()> {
    socket.set_tcp_nodelay(true)?;
    let probes = TcpKeepalive::new().with_time(Duration::from_secs(15)).with_interval(Duration::from_secs(5));
    socket.set_tcp_keepalive(&probes.with_retries(3))?;
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(Duration::from_secs(30)))?;
    Ok(())
}

/// The ciphers of both ends.
#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, but it is small and builds with any C compiler"
)]
pub fn cryptography() -> Arc<CryptoProvider> {
    let mut provider = rustls::crypto::ring::default_provider();
    // AES-128 has fewer rounds than AES-256, and payload is large.
    provider.cipher_suites.sort_by_key(|suite| suite.suite() != CipherSuite::TLS13_AES_128_GCM_SHA256);
    Arc::new(provider)
}
