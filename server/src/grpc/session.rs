//! The `Session` method, on the HTTP/2 bodies themselves so that payload is copied only once.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::{Bytes, BytesMut};
use futures_util::{StreamExt, stream};
use http_body_util::{BodyExt, StreamBody};
use hyper::body::Incoming;
use tensorwell_proto::framing::{self, Deframer, Frame};
use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_proto::{CHUNK_BYTES, GRPC_INLINE_BYTES, MAX_REQUEST_BYTES};
use tensorwell_shm::offer_cpu;
use tensorwell_tensor::{Error, ErrorKind, Result, fail};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::body::Body;

use super::lending::Lending;
use crate::access::Rights;
use crate::session::{Delivery, Outcome, Piece, Session, check_protocol, download};
use crate::shared::Shared;
use tensorwell::Carrier;

const SPIN: Duration = Duration::from_micros(40);

pub fn start(
    shared: Arc<Shared>,
    rights: Rights,
    requests: Incoming,
    lending: Option<Arc<Lending>>,
) -> http::Response<Body> {
    lending.iter().for_each(|lending| lending.note_session());
    let (replies, outgoing) = mpsc::channel(2);
    let mut stream = Stream {
        requests,
        deframer: Deframer::new(MAX_REQUEST_BYTES),
        replies,
        outbox: BytesMut::new(),
        lending,
    };
    tokio::spawn(async move {
        if let Err(error) = Box::pin(run(&shared, rights, &mut stream)).await {
            tracing::debug!("a session ended: {error}");
            let _ = stream.send(&Answer::Error((&error).into())).await;
        }
    });
    let ok = http::HeaderMap::from_iter([(tonic::Status::GRPC_STATUS, http::HeaderValue::from_static("0"))]);
    let frames = ReceiverStream::new(outgoing)
        .map(http_body::Frame::data)
        .chain(stream::iter([http_body::Frame::trailers(ok)]));
    let mut response = http::Response::new(Body::new(StreamBody::new(frames.map(Ok::<_, Infallible>))));
    response.headers_mut().insert(http::header::CONTENT_TYPE, tonic::metadata::GRPC_CONTENT_TYPE);
    response
}

async fn run(shared: &Arc<Shared>, rights: Rights, stream: &mut Stream) -> Result<()> {
    let hello = match stream.receive().await? {
        Some(Frame::Message(pb::Request { operation: Some(Operation::Hello(hello)), .. })) => hello,
        _ => fail!(InvalidArgument, "a session starts with a hello"),
    };
    check_protocol(&hello)?;
    if let Some(members) = shared.cluster.members_for(&hello).await {
        return stream
            .send(&Answer::Welcome(pb::Welcome {
                members,
                cluster: shared.welcome.cluster.clone(),
                ..Default::default()
            }))
            .await;
    }
    shared.cluster.check_slot(&hello)?;
    if hello.client_id.len() != 16 {
        fail!(InvalidArgument, "a client id has 16 bytes");
    }
    let mut claim = shared
        .sessions
        .claim(rights, &hello, || Session::new(shared, Carrier::Grpc, rights, hello.node_scope))
        .await;
    let (mut welcome, superseded) =
        (pb::Welcome { resumed: claim.resumed, ..shared.welcome.clone() }, claim.superseded());
    if rights == Rights::Read {
        welcome.socket.clear();
    }
    // Biased, so that a request that the shutdown has ended gets its answer.
    let ended = tokio::select! {
        biased;
        ended = converse(stream, welcome, &mut claim.session) => ended,
        () = superseded => Ok(()),
        () = shared.closing.cancelled() => Ok(()),
    };
    tokio::spawn(claim.park());
    ended
}

async fn converse(stream: &mut Stream, welcome: pb::Welcome, session: &mut Session) -> Result<()> {
    stream.send(&Answer::Welcome(welcome)).await?;
    let (mut has_answered, downloads) = (false, session.shared.downloads.clone());
    loop {
        let frame = tokio::select! {
            biased;
            frame = stream.receive() => frame?,
            () = stay_awake(), if std::mem::take(&mut has_answered) => continue,
        };
        let Some(frame) = frame else { break };
        let mut request = match frame {
            Frame::Message(request) => request,
            Frame::Data(data) => {
                session.fill(&data);
                continue;
            }
        };
        let outcome = tokio::select! {
            biased;
            () = stream.replies.closed() => break,
            outcome = session.dispatch(&mut request) => outcome,
        };
        match outcome {
            None => {}
            Some(Outcome::Answer(answer)) => stream.send(answer).await?,
            Some(Outcome::Found(found)) if found.byte_len() <= GRPC_INLINE_BYTES => {
                stream.send(&Answer::Found(found.inline())).await?;
            }
            Some(Outcome::Found(found)) => {
                let _download = downloads.token();
                stream.send(&Answer::Found(found.head())).await?;
                stream.send_payload(found.pieces(), found.byte_len()).await?;
            }
            Some(Outcome::Plain(plain)) if plain.byte_len <= GRPC_INLINE_BYTES => {
                stream.send_with(|out| plain.write_reply(Delivery::InReply, out)).await?;
            }
            Some(Outcome::Plain(plain)) => {
                let _download = downloads.token();
                stream.send_with(|out| plain.write_reply(Delivery::AfterReply, out)).await?;
                stream.send_payload(plain.pieces(), plain.byte_len).await?;
            }
        }
        session.delivered();
        has_answered = true;
    }
    Ok(())
}

/// Keeps the thread polling its sockets for a moment, since a client that has asked once often asks again.
async fn stay_awake() {
    let (started, mut now) = (Instant::now(), Instant::now());
    while now - started < SPIN {
        tokio::task::yield_now().await;
        now = Instant::now();
        if !offer_cpu(now) {
            break;
        }
    }
}

struct Stream {
    requests: Incoming,
    deframer: Deframer,
    replies: mpsc::Sender<Bytes>,
    outbox: BytesMut,
    /// None under TLS.
    lending: Option<Arc<Lending>>,
}

impl Stream {
    /// None once the client has gone, in whatever way.
    async fn receive(&mut self) -> Result<Option<Frame<pb::Request>>> {
        loop {
            if let Some(frame) = self.deframer.next_frame()? {
                return Ok(Some(frame));
            }
            match self.requests.frame().await.and_then(|frame| frame.ok()?.into_data().ok()) {
                Some(piece) => self.deframer.push(piece),
                None => return Ok(None),
            }
        }
    }

    async fn send(&mut self, answer: &Answer) -> Result<()> {
        self.send_with(|out| answer.encode(out)).await
    }

    async fn send_payload(&mut self, pieces: Vec<Piece<'_>>, byte_len: usize) -> Result<()> {
        let send = |chunk| send_data(&self.replies, chunk);
        let Some(loan) = self.lending.as_ref().and_then(|lending| lending.begin(byte_len)) else {
            return download(pieces, CHUNK_BYTES, send).await;
        };
        let last_byte = loan.send_all_but_the_last_byte(pieces, send).await?;
        self.send(&Answer::Confirm(pb::Done {})).await?;
        match self.receive().await? {
            Some(Frame::Message(pb::Request { operation: Some(Operation::Confirm(_)), .. })) => {}
            Some(_) => fail!(InvalidArgument, "a request came before the last payload was confirmed"),
            None => return Err(gone()),
        }
        drop(loan);
        send_data(&self.replies, last_byte).await
    }

    /// Sends the reply that `write` writes.
    async fn send_with(&mut self, write: impl FnOnce(&mut BytesMut)) -> Result<()> {
        framing::encode_with(&mut self.outbox, write);
        let large = self.outbox.len() > GRPC_INLINE_BYTES;
        let message = if large { std::mem::take(&mut self.outbox) } else { self.outbox.split() };
        send_bytes(&self.replies, message.freeze()).await
    }
}

async fn send_data(replies: &mpsc::Sender<Bytes>, chunk: Bytes) -> Result<()> {
    send_bytes(replies, framing::data_header(chunk.len())).await?;
    send_bytes(replies, chunk).await
}

async fn send_bytes(replies: &mpsc::Sender<Bytes>, bytes: Bytes) -> Result<()> {
    replies.send(bytes).await.map_err(|_| gone())
}

fn gone() -> Error {
    ErrorKind::Unavailable.error("the client has gone")
}
