//! The `TensorStore` service: each method is a short session of its own.

use std::sync::Arc;

use bytes::Bytes;
use futures_util::stream::{self, BoxStream};
use futures_util::{Stream, StreamExt, TryStreamExt};
use prost::Message;
use tensorwell_proto::pb::{self, manage_stream::Action, read::Access, tensor_store_server::TensorStore};
use tensorwell_proto::{CHUNK_BYTES, tcp};
use tensorwell_tensor::ErrorKind;
use tokio::sync::{Semaphore, mpsc};
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Request, Response, Status, Streaming};

use super::{plain_streams, status};
use crate::access::Rights;
use crate::session::{self, Found, Session};
use crate::shared::Shared;
use crate::store::{Outline, Store};
use tensorwell::Carrier;

type Reply<T> = Result<Response<T>, Status>;
pub(super) type Replies<T> = BoxStream<'static, Result<T, Status>>;

#[derive(Clone)]
pub struct Plain {
    shared: Arc<Shared>,
    rights: Rights,
    /// These clients send payload unasked, so each upload that waits for room holds a window of it.
    waiting_uploads: Arc<Semaphore>,
}

impl Plain {
    pub fn new(shared: Arc<Shared>) -> Self {
        let waiting_uploads = Semaphore::new((shared.pool.headroom() / tcp::WINDOW_BYTES as usize).max(4));
        Self { shared, rights: Rights::Read, waiting_uploads: waiting_uploads.into() }
    }

    pub fn with(self, rights: Rights) -> Self {
        Self { rights, ..self }
    }

    fn session(&self) -> Session {
        Session::new(&self.shared, Carrier::Grpc, self.rights, false)
    }

    fn manage_stream(&self, request: Request<pb::StreamRequest>, action: Action) -> Reply<pb::StreamInfo> {
        let manage = pb::ManageStream { request: Some(request.into_inner()), action: action as i32 };
        self.session().manage_stream(manage).map(Response::new).map_err(status)
    }

    async fn add(
        &self,
        mut add: pb::AddDatasetsRequest,
        rest: impl Stream<Item = Result<Bytes, Status>>,
    ) -> Result<pb::Stored, Status> {
        add.entries.iter().try_for_each(|entry| Store::check_new_name(&entry.name)).map_err(status)?;
        self.upload(&mut add, rest).await?.put_uploaded(add, None).await.map_err(status)
    }

    /// A session whose grants hold the payload.
    async fn upload(
        &self,
        add: &mut pb::AddDatasetsRequest,
        rest: impl Stream<Item = Result<Bytes, Status>>,
    ) -> Result<Session, Status> {
        let sizes = payload_sizes(add).map_err(status)?;
        let mut session = self.session();
        let reserve = |wait_seconds| pb::Reserve { sizes: sizes.clone(), wait_seconds };
        let (pool, bytes) = (&self.shared.pool, sizes.iter().copied().fold(0, u64::saturating_add));
        // During a snapshot, even a reserve without a wait would wait for room.
        let reserved =
            match pool.is_lent() && bytes > pool.usable_and_free().1 as u64 {
                true => Err(ErrorKind::StoreFull
                    .error("no room while a snapshot is written, and too many uploads wait")),
                false => session.reserve(reserve(0.0)).await,
            };
        if let Err(refusal) = reserved {
            if refusal.kind() != ErrorKind::StoreFull {
                return Err(status(refusal));
            }
            let _permit = self.waiting_uploads.try_acquire().map_err(|_| status(refusal))?;
            session.reserve(reserve(add.wait_seconds)).await.map_err(status)?;
        }
        let mut chunks = std::pin::pin!(stream::iter([Ok(std::mem::take(&mut add.data))]).chain(rest));
        while !session.is_overfilled()
            && let Some(chunk) = chunks.try_next().await?
        {
            session.fill(&chunk);
        }
        Ok(session)
    }

    async fn read(&self, read: pb::ReadRequest, access: Access) -> Result<Found, Status> {
        let read = pb::Read { read: Some(read.into()), access: access as i32, ..Default::default() };
        let found = Some(self.session().read(read).await.map_err(status)?).filter(Found::is_here);
        found.ok_or_else(|| {
            Status::failed_precondition(
                "the step's blocks are on other servers, which only Tensorwell's clients pull from",
            )
        })
    }

    async fn read_tensor(&self, read: pb::ReadRequest) -> Reply<Replies<pb::TensorReply>> {
        let read = pb::Read {
            read: Some(pb::ReadRequest { any: true, ..read }.into()),
            plain: true,
            ..Default::default()
        };
        let found = self.session().read(read).await.map_err(status)?;
        let mut entry = found.entries().remove(0);
        if let Some(error) = entry.error {
            return Err(status(error.into()));
        }
        let pb::TensorInfo { dtype, shape, layout, .. } = entry.tensors.remove(0);
        let pb::Entry { name, attributes, version, .. } = entry;
        let head = pb::TensorReply { name, dtype, shape, layout, attributes, version, data: Bytes::new() };
        Ok(download(&self.shared, vec![head], found, |data| pb::TensorReply { data, ..Default::default() }))
    }
}

fn datasets(shared: &Shared, found: Found) -> Response<Replies<pb::DatasetsReply>> {
    let (mut heads, mut filled) = (vec![pb::DatasetsReply::default()], 0);
    for entry in found.entries() {
        if filled > 0 && filled + entry.encoded_len() > CHUNK_BYTES {
            heads.push(pb::DatasetsReply::default());
            filled = 0;
        }
        filled += entry.encoded_len();
        heads.last_mut().expect("there is a head").entries.push(entry);
    }
    download(shared, heads, found, |data| pb::DatasetsReply { data, ..Default::default() })
}

/// Checks all that can be checked before anything is allocated.
fn payload_sizes(add: &pb::AddDatasetsRequest) -> tensorwell_tensor::Result<Vec<u64>> {
    tensorwell_tensor::limits::check_batch(add.entries.len())?;
    Session::check_ttl(add.ttl_seconds)?;
    let mut sizes = Vec::new();
    for entry in &add.entries {
        let outline = Outline::new(entry.tensors.clone(), entry.attributes.clone(), false);
        sizes.extend(outline.map_err(|error| error.about(&entry.name))?.sizes().map(|size| size as u64));
    }
    Ok(sizes)
}

pub(super) async fn first<T>(messages: &mut Streaming<T>) -> Result<T, Status> {
    messages.message().await?.ok_or_else(|| Status::invalid_argument("the call sent no message"))
}

fn download<T: Send + 'static>(
    shared: &Shared,
    heads: Vec<T>,
    found: Found,
    wrap: fn(Bytes) -> T,
) -> Response<Replies<T>> {
    let ((sender, chunks), download) = (mpsc::channel(1), shared.downloads.token());
    tokio::spawn(async move {
        let _download = download;
        session::download(found.pieces(), CHUNK_BYTES, |chunk| sender.send(chunk)).await
    });
    Response::new(stream::iter(heads).chain(ReceiverStream::new(chunks).map(wrap)).map(Ok).boxed())
}

#[tonic::async_trait]
impl TensorStore for Plain {
    type GetTensorStream = Replies<pb::TensorReply>;
    type TakeTensorStream = Replies<pb::TensorReply>;
    type GetDatasetsStream = Replies<pb::DatasetsReply>;
    type DescribeStream = Replies<pb::DatasetsReply>;
    type CallStream = Replies<pb::DatasetsReply>;
    type WriteStreamStream = Replies<pb::WriterPosition>;
    type ReadStreamStream = Replies<pb::Step>;

    async fn add_tensor(
        &self,
        request: Request<Streaming<pb::AddTensorRequest>>,
    ) -> Reply<pb::AddTensorReply> {
        let mut messages = request.into_inner();
        let pb::AddTensorRequest {
            name,
            dtype,
            shape,
            layout,
            data,
            attributes,
            wait_seconds,
            ttl_seconds,
            if_version,
        } = first(&mut messages).await?;
        let tensors = vec![pb::TensorInfo { dtype, shape, layout, ..Default::default() }];
        let entries = vec![pb::Entry { name, tensors, attributes, if_version, ..Default::default() }];
        let add = pb::AddDatasetsRequest { entries, data, wait_seconds, ttl_seconds };
        let outcome = self.add(add, messages.map_ok(|message| message.data)).await?.outcomes.remove(0);
        let version = tensorwell_tensor::Result::from(outcome).map_err(status)?;
        Ok(Response::new(pb::AddTensorReply { version }))
    }

    async fn get_tensor(&self, request: Request<pb::GetTensorRequest>) -> Reply<Self::GetTensorStream> {
        let pb::GetTensorRequest { name, wait_seconds, newer_than, select, dtype } = request.into_inner();
        self.read_tensor(pb::ReadRequest {
            names: vec![name],
            wait_seconds,
            newer_than,
            select,
            dtype,
            ..Default::default()
        })
        .await
    }

    async fn take_tensor(&self, request: Request<pb::TakeTensorRequest>) -> Reply<Self::TakeTensorStream> {
        let pb::TakeTensorRequest { names, wait_seconds } = request.into_inner();
        self.read_tensor(pb::ReadRequest { names, wait_seconds, take: true, ..Default::default() }).await
    }

    async fn add_datasets(&self, request: Request<Streaming<pb::AddDatasetsRequest>>) -> Reply<pb::Stored> {
        let mut messages = request.into_inner();
        let add = first(&mut messages).await?;
        let data = async |message: pb::AddDatasetsRequest| match message.entries.is_empty() {
            true => Ok(message.data),
            false => Err(Status::invalid_argument("all entries must be in the first message")),
        };
        self.add(add, messages.and_then(data)).await.map(Response::new)
    }

    async fn get_datasets(&self, request: Request<pb::ReadRequest>) -> Reply<Self::GetDatasetsStream> {
        self.read(request.into_inner(), Access::Copy).await.map(|found| datasets(&self.shared, found))
    }

    async fn describe(&self, request: Request<pb::ReadRequest>) -> Reply<Self::DescribeStream> {
        self.read(request.into_inner(), Access::Describe).await.map(|found| datasets(&self.shared, found))
    }

    async fn exists(&self, request: Request<pb::ExistsRequest>) -> Reply<pb::ExistsReply> {
        let pb::ExistsRequest { name, wait_seconds, newer_than } = request.into_inner();
        let read = pb::ReadRequest { names: vec![name], wait_seconds, newer_than, ..Default::default() };
        match self.read(read, Access::Describe).await?.hits.remove(0) {
            Err(error) if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::Timeout) => {
                Err(status(error))
            }
            hit => Ok(Response::new(pb::ExistsReply { exists: hit.is_ok() })),
        }
    }

    async fn names(&self, request: Request<pb::NamesRequest>) -> Reply<pb::NamesReply> {
        Ok(Response::new(self.session().names(request.get_ref())))
    }

    async fn delete(&self, request: Request<pb::DeleteRequest>) -> Reply<pb::DeleteReply> {
        self.session().delete(request.get_ref()).await.map(Response::new).map_err(status)
    }

    async fn rename(&self, request: Request<pb::LinkRequest>) -> Reply<pb::Stored> {
        self.session().link(request.get_ref(), false).await.map(Response::new).map_err(status)
    }

    async fn copy(&self, request: Request<pb::LinkRequest>) -> Reply<pb::Stored> {
        self.session().link(request.get_ref(), true).await.map(Response::new).map_err(status)
    }

    async fn append(&self, request: Request<pb::AppendRequest>) -> Reply<pb::ListReply> {
        self.session().append(request.get_ref()).await.map(Response::new).map_err(status)
    }

    async fn get_list(&self, request: Request<pb::GetListRequest>) -> Reply<pb::ListReply> {
        self.session().get_list(request.get_ref()).await.map(Response::new).map_err(status)
    }

    async fn stats(&self, _: Request<pb::StatsRequest>) -> Reply<pb::StatsReply> {
        Ok(Response::new(self.shared.stats()))
    }

    async fn snapshot(&self, _: Request<pb::SnapshotRequest>) -> Reply<pb::SnapshotReply> {
        self.session().snapshot().await.map(Response::new).map_err(status)
    }

    async fn write_stream(
        &self,
        request: Request<Streaming<pb::WriteStreamRequest>>,
    ) -> Reply<Self::WriteStreamStream> {
        Ok(Response::new(plain_streams::write(self.session(), request.into_inner())))
    }

    async fn read_stream(
        &self,
        request: Request<Streaming<pb::ReadStreamRequest>>,
    ) -> Reply<Self::ReadStreamStream> {
        Ok(Response::new(plain_streams::read(self.session(), request.into_inner())))
    }

    async fn create_stream(&self, request: Request<pb::StreamRequest>) -> Reply<pb::StreamInfo> {
        self.manage_stream(request, Action::Create)
    }

    async fn describe_stream(&self, request: Request<pb::StreamRequest>) -> Reply<pb::StreamInfo> {
        self.manage_stream(request, Action::Describe)
    }

    async fn finish_stream(&self, request: Request<pb::StreamRequest>) -> Reply<pb::StreamInfo> {
        self.manage_stream(request, Action::Finish)
    }

    async fn delete_stream(&self, request: Request<pb::StreamRequest>) -> Reply<pb::StreamInfo> {
        self.manage_stream(request, Action::Delete)
    }

    async fn stream_names(&self, request: Request<pb::NamesRequest>) -> Reply<pb::NamesReply> {
        Ok(Response::new(self.session().stream_names(request.get_ref())))
    }

    async fn call(&self, request: Request<Streaming<pb::CallRequest>>) -> Reply<Self::CallStream> {
        let mut messages = request.into_inner();
        let pb::CallRequest { target, mut inputs, attributes, data, wait_seconds } =
            first(&mut messages).await?;
        for (place, input) in inputs.iter_mut().enumerate().filter(|(_, input)| input.name.is_empty()) {
            input.name = place.to_string();
        }
        let (target, wait_seconds) = (target.unwrap_or_default(), wait_seconds.unwrap_or(f64::INFINITY));
        let entries = vec![pb::Entry {
            name: target.function.clone(),
            tensors: inputs,
            attributes,
            ..Default::default()
        }];
        let mut add = pb::AddDatasetsRequest { entries, data, wait_seconds, ttl_seconds: None };
        let mut session = self.upload(&mut add, messages.map_ok(|message| message.data)).await?;
        session.put_uploaded(add, Some(target.into())).await.map_err(status)?;
        let read = Some(pb::ReadRequest { wait_seconds, ..Default::default() }.into());
        let read = pb::Read { read, from: pb::read::From::Answer as i32, ..Default::default() };
        let found = session.read_call(read).await.map_err(status)?;
        found.hits[0].as_ref().map_err(|error| status(error.clone()))?;
        Ok(datasets(&self.shared, found))
    }

    async fn describe_function(&self, request: Request<pb::FunctionRequest>) -> Reply<pb::FunctionInfo> {
        self.shared.functions.describe(&request.get_ref().name).map(Response::new).map_err(status)
    }

    async fn stop_workers(&self, request: Request<pb::FunctionRequest>) -> Reply<pb::FunctionInfo> {
        self.session().stop_workers(request.get_ref()).map(Response::new).map_err(status)
    }

    async fn function_names(&self, request: Request<pb::NamesRequest>) -> Reply<pb::NamesReply> {
        Ok(Response::new(self.session().function_names(request.get_ref())))
    }
}
