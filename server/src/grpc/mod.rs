//! The gRPC carrier: sessions for Tensorwell's own clients, and plain methods for any other.

mod plain;
mod plain_streams;
mod session;

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::Arc;

use hyper::body::Incoming;
use hyper_util::rt::{TokioExecutor, TokioIo};
use plain::Plain;
use tensorwell_proto::pb::tensor_store_server::{SERVICE_NAME, TensorStoreServer};
use tensorwell_proto::{DESCRIPTORS, MAX_REQUEST_BYTES, SESSION_PATH, tcp};
use tensorwell_tensor::{Error, ErrorKind};
use tonic::body::Body;
use tonic::codegen::Service;
use tonic::{Code, Status};
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};

use crate::server::Shared;

/// HTTP/2's own buffers.
const CONNECTION_BYTES: usize = 64 << 10;
const MAX_STREAMS: u32 = 256;

#[derive(Clone)]
pub struct Services {
    shared: Arc<Shared>,
    plain: TensorStoreServer<Plain>,
    health: HealthServer<HealthService>,
}

impl Services {
    pub fn new(shared: Arc<Shared>) -> Self {
        let (reporter, closing) = (HealthReporter::new(), shared.closing.clone());
        let health = HealthServer::new(HealthService::from_health_reporter(reporter.clone()));
        tokio::spawn(async move {
            reporter.set_service_status(SERVICE_NAME, tonic_health::ServingStatus::Serving).await;
            closing.cancelled().await;
            for service in ["", SERVICE_NAME] {
                reporter.set_service_status(service, tonic_health::ServingStatus::NotServing).await;
            }
        });
        let plain =
            TensorStoreServer::new(Plain::new(shared.clone())).max_decoding_message_size(MAX_REQUEST_BYTES);
        Self { shared, plain, health }
    }

    pub async fn serve(self, stream: std::net::TcpStream) -> io::Result<()> {
        tcp::tune((&stream).into())?;
        let stream = TokioIo::new(tokio::net::TcpStream::from_std(stream)?);
        let _buffers = self.shared.store.pool.connection(CONNECTION_BYTES);
        let closing = self.shared.closing.clone();
        let mut connection = pin!(
            hyper::server::conn::http2::Builder::new(TokioExecutor::new())
                .max_frame_size(tcp::FRAME_BYTES)
                .max_concurrent_streams(MAX_STREAMS)
                .initial_stream_window_size(tcp::WINDOW_BYTES)
                // Every stream can fill its window, so one that waits for room holds up no other.
                .initial_connection_window_size(MAX_STREAMS * tcp::WINDOW_BYTES)
                .serve_connection(
                    stream,
                    hyper::service::service_fn(move |request| self.clone().route(request))
                )
        );
        let ended = match closing.run_until_cancelled(connection.as_mut()).await {
            Some(ended) => ended,
            None => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        };
        ended.map_err(io::Error::other)
    }

    async fn route(mut self, request: http::Request<Incoming>) -> Result<http::Response<Body>, Infallible> {
        let path = request.uri().path();
        let service = path.split('/').nth(1).unwrap_or_default();
        // Orchestrators probe without credentials.
        if service == "grpc.health.v1.Health" {
            return self.health.call(request).await;
        }
        let credentials =
            request.headers().get(http::header::AUTHORIZATION).map_or(&[][..], |value| value.as_bytes());
        let token =
            credentials.split_at_checked(7).filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"bearer "));
        if let Err(error) = self.shared.check_token(token.map_or(&[], |(_, token)| token)) {
            return Ok(status(error).into_http());
        }
        let reflection = || {
            tonic_reflection::server::Builder::configure()
                .register_encoded_file_descriptor_set(DESCRIPTORS)
                .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
        };
        const VALID: &str = "the descriptors were compiled by the build";
        match service {
            _ if path == SESSION_PATH => Ok(session::start(self.shared, request.into_body())),
            "grpc.reflection.v1.ServerReflection" => {
                reflection().build_v1().expect(VALID).call(request).await
            }
            "grpc.reflection.v1alpha.ServerReflection" => {
                reflection().build_v1alpha().expect(VALID).call(request).await
            }
            _ => self.plain.call(request).await,
        }
    }
}

fn status(error: Error) -> Status {
    let code = match error.kind() {
        ErrorKind::NotFound => Code::NotFound,
        ErrorKind::Timeout => Code::DeadlineExceeded,
        ErrorKind::StoreFull | ErrorKind::OutOfMemory => Code::ResourceExhausted,
        ErrorKind::Mismatch => Code::FailedPrecondition,
        ErrorKind::InvalidArgument => Code::InvalidArgument,
        ErrorKind::Unavailable => Code::Unavailable,
        ErrorKind::Unauthenticated => Code::Unauthenticated,
        ErrorKind::Conflict => Code::Aborted,
        ErrorKind::WorkerFailed => Code::Unknown,
        ErrorKind::WriterLost => Code::DataLoss,
        ErrorKind::OutcomeUnknown | ErrorKind::Interrupted | ErrorKind::Internal => Code::Internal,
    };
    Status::new(code, error.to_string())
}
