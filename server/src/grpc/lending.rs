//! Sending payload without a copy.
//!
//! The kernel can send the store's own pages, but it keeps them until the peer has read them, and does not say when
//! that is. So a session that lends keeps its blocks, and the last byte, until its client has confirmed the rest.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use tensorwell_proto::lent_chunk_bytes;
use tensorwell_tensor::Result;
use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;

use crate::memory::Pool;
use crate::session::{Piece, download};

/// Lending less would save less time than its confirmation takes.
const MIN_LENT_BYTES: usize = 4 << 20;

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

    /// None if so much is better copied.
    pub fn begin(self: &Arc<Self>, byte_len: usize) -> Option<Loan> {
        (byte_len >= MIN_LENT_BYTES && self.is_possible()).then(|| {
            self.is_wanted.store(true, Relaxed);
            Loan { lending: self.clone(), byte_len }
        })
    }

    /// A proxy may put several sessions on a connection. The socket cannot tell whose bytes will be confirmed.
    fn is_possible(&self) -> bool {
        self.sessions.load(Relaxed) == 1
    }

    fn is_on(&self) -> bool {
        self.is_wanted.load(Relaxed) && self.is_possible()
    }
}

/// One download. Its connection lends until it is dropped.
pub struct Loan {
    lending: Arc<Lending>,
    byte_len: usize,
}

impl Loan {
    /// Gives that byte, which is to follow the client's confirmation.
    pub async fn send_all_but_the_last_byte<F: Future<Output = Result<()>>>(
        &self,
        pieces: Vec<Piece<'_>>,
        send: impl Fn(Bytes) -> F,
    ) -> Result<Bytes> {
        let (mut left, mut last) = (self.byte_len, Bytes::new());
        let send = |mut chunk: Bytes| {
            left -= chunk.len();
            if left == 0 {
                last = chunk.split_off(chunk.len() - 1);
            }
            send(chunk)
        };
        download(pieces, lent_chunk_bytes(self.byte_len), send).await?;
        Ok(last)
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.lending.is_wanted.store(false, Relaxed);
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
