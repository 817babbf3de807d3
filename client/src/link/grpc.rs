//! A gRPC session, on an HTTP/2 connection of its own.

use std::io;
use std::task::{Context, Poll, Waker, ready};

use bytes::{Bytes, BytesMut};
use futures_util::FutureExt;
use tensorwell_proto::framing::{self, Deframer, Frame};
use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_proto::{CHUNK_BYTES, Packer, SESSION_PATH, WANTS_TLS_HEADER, lent_chunk_bytes};
use tensorwell_tensor::fail;

use super::http2::closed;
use super::{Fault, Http2, MAX_REPLY_BYTES, Patience, welcome};

const GRPC_UNAVAILABLE: &str = "14";
const GRPC_UNAUTHENTICATED: &str = "16";

pub(crate) struct GrpcLink {
    /// Kept for its buffer.
    pub packer: Packer,
    driver: Http2,
    requests: h2::SendStream<Bytes>,
    replies: h2::RecvStream,
    deframer: Deframer,
    pub(super) outbox: BytesMut,
}

impl GrpcLink {
    /// None if the server wants TLS, and this connection has none.
    pub async fn open(
        mut driver: Http2,
        token: &str,
        hello: pb::Hello,
        patience: Patience,
    ) -> Result<Option<(Self, pb::Welcome)>, Fault> {
        let (mut response, mut requests) = driver.call(SESSION_PATH, Some(token))?;
        let mut outbox = BytesMut::new();
        framing::encode(&pb::Request { operation: Some(Operation::Hello(hello)), sequence: 0 }, &mut outbox);
        requests.send_data(outbox.split().freeze(), false)?;

        let response =
            driver.run(patience, |context| response.poll_unpin(context).map_err(Fault::from)).await?;
        match response.headers().get("grpc-status") {
            None if response.status().is_success() => {}
            _ if response.headers().contains_key(WANTS_TLS_HEADER) => return Ok(None),
            Some(code) if code == GRPC_UNAVAILABLE => return Err(Fault::farewell()),
            Some(code) if code == GRPC_UNAUTHENTICATED => fail!(Unauthenticated, "the token is wrong"),
            _ => fail!(Unavailable, "it is not a Tensorwell server"),
        }
        let mut link = Self {
            packer: Packer::default(),
            driver,
            requests,
            replies: response.into_body(),
            deframer: Deframer::new(MAX_REPLY_BYTES),
            outbox,
        };
        match link.receive(patience).await? {
            Frame::Message(reply) => Ok(Some((link, welcome(reply)?))),
            Frame::Data(_) => Err(Fault::unexpected()),
        }
    }

    /// Queues what is in the outbox. It leaves with the next wait.
    pub fn send(&mut self) -> Result<(), Fault> {
        Ok(self.requests.send_data(self.outbox.split().freeze(), false)?)
    }

    pub fn notify(&mut self) -> Result<(), Fault> {
        self.send()?;
        self.driver.turn()
    }

    /// The size at which to cut a run that is lent. Under TLS the server has the more work, and needs it in cache.
    pub fn chunk_bytes(&self, run_bytes: usize) -> usize {
        if self.driver.has_tls { CHUNK_BYTES } else { lent_chunk_bytes(run_bytes) }
    }

    /// Sends chunks of payload, each once the kernel has the last, and returns when it has them all.
    pub async fn upload(
        &mut self,
        chunks: impl IntoIterator<Item = Bytes>,
        patience: Patience,
    ) -> Result<(), Fault> {
        for chunk in chunks {
            self.requests.send_data(framing::data_header(chunk.len()), false)?;
            self.requests.send_data(chunk, false)?;
            self.flush(patience).await?;
        }
        Ok(())
    }

    async fn flush(&mut self, patience: Patience) -> Result<(), Fault> {
        let (requests, wire) = (&mut self.requests, self.driver.wire.clone());
        requests.reserve_capacity(1);
        let flushed = |context: &mut Context<'_>| match requests.poll_reset(context) {
            Poll::Ready(_) => Poll::Ready(Err(closed())),
            Poll::Pending if requests.capacity() > 0 && !wire.is_write_blocked() => Poll::Ready(Ok(())),
            Poll::Pending => Poll::Pending,
        };
        self.driver.run(patience, flushed).await
    }

    pub async fn receive(&mut self, patience: Patience) -> Result<Frame<pb::Reply>, Fault> {
        loop {
            match self.deframer.next_frame().map_err(io::Error::other)? {
                Some(Frame::Message(pb::Reply { answer: Some(Answer::Confirm(done)) })) => {
                    framing::encode(
                        &pb::Request { operation: Some(Operation::Confirm(done)), sequence: 0 },
                        &mut self.outbox,
                    );
                    self.send()?;
                    continue;
                }
                Some(frame) => return Ok(frame),
                None => {}
            }
            let replies = &mut self.replies;
            let next = |context: &mut Context<'_>| {
                Poll::Ready(Ok(ready!(replies.poll_data(context)).ok_or_else(closed)??))
            };
            let piece = self.driver.run(patience, next).await?;
            self.replies.flow_control().release_capacity(piece.len())?;
            self.deframer.push(piece);
        }
    }

    /// Whether the server still answers, which one that has begun to restart does not.
    pub async fn is_answered(&mut self, patience: Patience) -> bool {
        let ask = pb::Request { operation: Some(Operation::Stats(pb::StatsRequest {})), sequence: 0 };
        framing::encode(&ask, &mut self.outbox);
        self.send().is_ok()
            && matches!(
                self.receive(patience).await,
                Ok(Frame::Message(pb::Reply { answer: Some(Answer::Stats(_)) }))
            )
    }

    pub fn is_open(&mut self) -> bool {
        while let Ok(is_more) = self.driver.catch_up()
            && self.replies.poll_data(&mut Context::from_waker(Waker::noop())).is_pending()
        {
            if !is_more {
                return true;
            }
        }
        false
    }
}
