//! Sending payload without a copy.
//!
//! The kernel can send the store's own pages, but it keeps them until the peer has read them, and does not say when
//! that is. So a session that lends keeps its blocks, and the last byte, until its client has confirmed the rest.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;

use crate::memory::Pool;

/// Says whether a connection may lend.
#[derive(Default)]
pub struct Lending {
    sessions: AtomicUsize,
    is_wanted: AtomicBool,
}

impl Lending {
    pub fn note_session(&self) {
        self.sessions.fetch_add(1, Relaxed);
    }

    /// A proxy may put several sessions on a connection. The socket cannot tell whose bytes will be confirmed.
    pub fn is_possible(&self) -> bool {
        self.sessions.load(Relaxed) == 1
    }

    pub fn set_wanted(&self, is_wanted: bool) {
        self.is_wanted.store(is_wanted, Relaxed);
    }

    fn is_on(&self) -> bool {
        self.is_wanted.load(Relaxed) && self.is_possible()
    }
}

/// A socket that, while it may, sends bytes that lie in the pool by lending their pages.
pub struct Lender {
    pub stream: TcpStream,
    pub pool: Arc<Pool>,
    pub lending: Arc<Lending>,
}

impl AsyncRead for Lender {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for Lender {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let Self { stream, pool, lending } = self.get_mut();
        let mut candidates = slices.iter().enumerate().filter(|_| lending.is_on());
        let Some((place, range)) = candidates.find_map(|(place, slice)| Some((place, pool.range_of(slice)?)))
        else {
            return Pin::new(stream).poll_write_vectored(context, slices);
        };
        loop {
            ready!(stream.poll_write_ready(context))?;
            match stream
                .try_io(Interest::WRITABLE, || pool.segment().send(&*stream, &slices[..place], range.clone()))
            {
                Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => {}
                sent => return Poll::Ready(sent),
            }
        }
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
