//! `WriteStream` and `ReadStream`: a session that lasts as long as the call.

use std::sync::Arc;

use futures_util::StreamExt;
use tensorwell_proto::pb::{self, read_stream_request, write_stream_request};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Status, Streaming};

use super::plain::{Replies, first};
use super::status;
use crate::memory::shutting_down;
use crate::session::Session;
use crate::shared::Shared;
use crate::store::Outline;

type Sender<T> = mpsc::Sender<Result<T, Status>>;

/// Runs a conversation until it ends, or its client goes.
fn spawn<T: Send + 'static, F>(shared: Arc<Shared>, converse: impl FnOnce(Sender<T>) -> F) -> Replies<T>
where
    F: Future<Output = Result<(), Status>> + Send + 'static,
{
    let (sender, replies) = mpsc::channel(1);
    let conversation = converse(sender.clone());
    tokio::spawn(async move {
        tokio::select! {
            () = sender.closed() => {}
            ended = async { shared.gate.pass(std::pin::pin!(conversation)).await } => {
                if let Err(status) = ended.unwrap_or_else(|| Err(status(shutting_down()))) {
                    let _ = sender.send(Err(status)).await;
                }
            }
        }
    });
    ReceiverStream::new(replies).boxed()
}

async fn reply<T>(replies: &Sender<T>, message: T) -> Result<(), Status> {
    replies.send(Ok(message)).await.map_err(|_| Status::cancelled("the client has gone"))
}

pub fn write(
    mut session: Session,
    mut requests: Streaming<pb::WriteStreamRequest>,
) -> Replies<pb::WriterPosition> {
    use write_stream_request::Kind;
    spawn(session.shared.clone(), |replies| async move {
        let Some(Kind::Open(open)) = first(&mut requests).await?.kind else {
            return Err(Status::invalid_argument("a writer starts with `open`"));
        };
        reply(&replies, session.open_writer(&open).await.map_err(status)?).await?;
        loop {
            match requests.message().await?.unwrap_or_default() {
                pb::WriteStreamRequest { kind: Some(Kind::Part(part)), data } => {
                    let index = Box::pin(send(&mut session, part, &data, &mut requests)).await?;
                    reply(&replies, pb::WriterPosition { index: index + 1 }).await?;
                }
                pb::WriteStreamRequest { kind: Some(Kind::Close(_)), .. } => {
                    session.leave(None).await.map_err(status)?;
                    return Ok(());
                }
                _ => {
                    return Err(Status::invalid_argument(
                        "a writer sends each `part` with its data and no more, and then `close`",
                    ));
                }
            }
        }
    })
}

async fn send(
    session: &mut Session,
    part: write_stream_request::Part,
    data: &[u8],
    requests: &mut Streaming<pb::WriteStreamRequest>,
) -> Result<u64, Status> {
    let write_stream_request::Part { tensors, attributes, wait_seconds } = part;
    let outline = Outline::new(tensors.clone(), attributes.clone(), true).map_err(status)?;
    let (sizes, wait_seconds): (Vec<_>, _) =
        (outline.sizes().map(|size| size as u64).collect(), wait_seconds.unwrap_or(f64::INFINITY));
    // Counted here, since a step that is dropped has payload but no grants.
    let expected = sizes.iter().copied().fold(0, u64::saturating_add);
    session.reserve(pb::Reserve { sizes, wait_seconds }).await.map_err(status)?;
    session.fill(data);
    let mut received = data.len() as u64;
    while received < expected {
        let Some(pb::WriteStreamRequest { kind: None, data }) = requests.message().await? else {
            return Err(Status::invalid_argument(format!(
                "the tensors take {expected} bytes but the payload has {received}"
            )));
        };
        session.fill(&data);
        received += data.len() as u64;
    }
    let entries = vec![pb::Entry { tensors, attributes, ..Default::default() }];
    let add = pb::AddDatasetsRequest { entries, wait_seconds, ..Default::default() };
    Ok(session.put_uploaded(add, None).await.map_err(status)?.outcomes[0].version)
}

pub fn read(mut session: Session, mut requests: Streaming<pb::ReadStreamRequest>) -> Replies<pb::Step> {
    use read_stream_request::Kind;
    spawn(session.shared.clone(), |replies| async move {
        let Some(Kind::Open(open)) = first(&mut requests).await?.kind else {
            return Err(Status::invalid_argument("a reader starts with `open`"));
        };
        session.open_reader(&open).map_err(status)?;
        while let Some(request) = requests.message().await? {
            let step = match request.kind {
                Some(Kind::Next(next)) => match session.next(&next).await.map_err(status)?.step {
                    None if next.batch == Some(0) => continue,
                    step => step,
                },
                Some(Kind::Close(_)) => None,
                _ => return Err(Status::invalid_argument("a reader sends `next` or `close`")),
            };
            let Some(step) = step else {
                session.leave(None).await.map_err(status)?;
                break;
            };
            reply(&replies, *step).await?;
        }
        Ok(())
    })
}
