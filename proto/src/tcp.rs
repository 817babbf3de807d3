//! The TCP and HTTP/2 settings of both ends.

use std::{io, time::Duration};

use socket2::{SockRef, TcpKeepalive};

/// The largest HTTP/2 frame.
pub const FRAME_BYTES: u32 = 1 << 20;
/// How much of a stream may be under way, which is also the most that its receiver buffers.
pub const WINDOW_BYTES: u32 = 4 << 20;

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
