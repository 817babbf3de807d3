//! The gRPC carrier: sessions for Tensorwell's own clients, and plain methods for any other. Its port also
//! answers `GET /health` and `GET /metrics`.

mod lending;
mod pages;
mod plain;
mod plain_streams;
mod session;

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Instant;

use http::{HeaderValue, header};
use hyper::body::Incoming;
use hyper_util::rt::{TokioExecutor, TokioIo};
use hyper_util::server::conn::auto;
use lending::{Lender, Lending};
use plain::Plain;
use tensorwell::Carrier;
use tensorwell_proto::pb::tensor_store_server::{SERVICE_NAME, TensorStoreServer};
use tensorwell_proto::tcp::TLS_BUFFER_BYTES;
use tensorwell_proto::{DESCRIPTORS, MAX_REQUEST_BYTES, SESSION_PATH, WANTS_TLS_HEADER, tcp};
use tensorwell_tensor::{Error, ErrorKind};
use tokio::io::BufReader;
use tokio::net::TcpStream;
use tokio_rustls::server::TlsStream;
use tokio_util::either::Either;
use tonic::body::Body;
use tonic::codegen::Service;
use tonic::{Code, Status};
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};

use crate::access::{Certificate, Rights};
use crate::lobby::Guest;
use crate::memory::shutting_down;
use crate::metrics::Verb;
use crate::shared::Shared;

/// HTTP/2's own buffers.
const CONNECTION_BYTES: usize = 64 << 10;
const MAX_STREAMS: u32 = 256;
/// The first byte of a TLS handshake, which begins no HTTP request.
const TLS_HANDSHAKE: u8 = 0x16;

type Transport = Either<Lender, Box<TlsStream<BufReader<TcpStream>>>>;

#[derive(Clone)]
pub struct Services {
    shared: Arc<Shared>,
    plain: Plain,
    health: HealthServer<HealthService>,
}

impl Services {
    pub fn new(shared: Arc<Shared>) -> Self {
        let (reporter, deaf) = (HealthReporter::new(), shared.deaf.clone());
        let health = HealthServer::new(HealthService::from_health_reporter(reporter.clone()));
        tokio::spawn(async move {
            reporter.set_service_status(SERVICE_NAME, tonic_health::ServingStatus::Serving).await;
            deaf.cancelled().await;
            for service in ["", SERVICE_NAME] {
                reporter.set_service_status(service, tonic_health::ServingStatus::NotServing).await;
            }
        });
        Self { plain: Plain::new(shared.clone()), shared, health }
    }

    /// Starts TLS if the client does. Also says whether the token may travel on this connection.
    async fn secure(&self, stream: TcpStream) -> io::Result<(Transport, bool)> {
        let plaintext =
            |stream| Either::Left(Lender { stream, pool: self.shared.pool.clone(), lending: Arc::default() });
        let Some(Certificate(acceptor)) = &self.shared.credentials.certificate else {
            return Ok((plaintext(stream), true));
        };
        let (mut first, is_near) = ([0], stream.peer_addr()?.ip().to_canonical().is_loopback());
        stream.peek(&mut first).await?;
        if first != [TLS_HANDSHAKE] {
            return Ok((plaintext(stream), is_near));
        }
        let buffered = BufReader::with_capacity(TLS_BUFFER_BYTES, stream);
        let accept =
            acceptor.accept_with(buffered, |session| session.set_buffer_limit(Some(TLS_BUFFER_BYTES)));
        Ok((Either::Right(Box::new(accept.await?)), true))
    }

    pub async fn serve(self, stream: std::net::TcpStream, guest: Guest) -> io::Result<()> {
        tcp::tune((&stream).into())?;
        let (closing, _buffers) =
            (self.shared.closing.clone(), self.shared.pool.connection(CONNECTION_BYTES));
        let secured = closing.run_until_cancelled(Box::pin(self.secure(TcpStream::from_std(stream)?))).await;
        let Some((stream, is_safe)) = secured.transpose()? else { return Ok(()) };
        let lending = if let Either::Left(lender) = &stream { Some(lender.lending.clone()) } else { None };
        let mut builder = auto::Builder::new(TokioExecutor::new());
        builder
            .http2()
            .max_frame_size(tcp::FRAME_BYTES)
            .max_concurrent_streams(MAX_STREAMS)
            .initial_stream_window_size(tcp::WINDOW_BYTES)
            // Every stream can fill its window, so one that waits for room holds up no other.
            .initial_connection_window_size(MAX_STREAMS * tcp::WINDOW_BYTES);
        let route = hyper::service::service_fn(move |request| {
            self.clone().route(request, is_safe, guest.clone(), lending.clone())
        });
        let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), route));
        let ended = match closing.run_until_cancelled(connection.as_mut()).await {
            Some(ended) => ended,
            None => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        };
        ended.map_err(io::Error::other)
    }

    fn rights(&self, request: &http::Request<Incoming>, is_safe: bool) -> tensorwell_tensor::Result<Rights> {
        if !is_safe {
            return Err(ErrorKind::Unauthenticated.error("the server wants TLS of peers beyond loopback"));
        }
        let credentials = request.headers().get(header::AUTHORIZATION).map_or(&[][..], HeaderValue::as_bytes);
        let token =
            credentials.split_at_checked(7).filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"bearer "));
        self.shared.credentials.rights(token.map_or(&[], |(_, token)| token))
    }

    async fn route(
        mut self,
        request: http::Request<Incoming>,
        is_safe: bool,
        guest: Guest,
        lending: Option<Arc<Lending>>,
    ) -> Result<http::Response<Body>, Infallible> {
        let (path, rights) =
            (request.uri().path(), self.rights(&request, is_safe).inspect(|_| guest.admit()));
        let (service, method) = path.trim_start_matches('/').split_once('/').unwrap_or_default();
        if request.method() != http::Method::POST {
            return Ok(pages::page(&self.shared, &request, rights));
        }
        // Orchestrators probe without credentials.
        if service == "grpc.health.v1.Health" {
            return self.health.call(request).await;
        }
        let rights = match rights {
            Ok(rights) => rights,
            Err(error) => {
                let mut refusal = status(error).into_http();
                refusal.headers_mut().extend(
                    (!is_safe).then(|| (header::HeaderName::from_static(WANTS_TLS_HEADER), 1.into())),
                );
                return Ok(refusal);
            }
        };
        let reflection = || {
            tonic_reflection::server::Builder::configure()
                .register_encoded_file_descriptor_set(DESCRIPTORS)
                .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
        };
        const VALID: &str = "the descriptors were compiled by the build";
        match service {
            _ if path == SESSION_PATH => {
                Ok(session::start(self.shared, rights, request.into_body(), lending))
            }
            "grpc.reflection.v1.ServerReflection" => {
                reflection().build_v1().expect(VALID).call(request).await
            }
            "grpc.reflection.v1alpha.ServerReflection" => {
                reflection().build_v1alpha().expect(VALID).call(request).await
            }
            _ => {
                let (verb, started) = (Verb::of_method(method), Instant::now());
                let mut plain = TensorStoreServer::new(self.plain.with(rights))
                    .max_decoding_message_size(MAX_REQUEST_BYTES);
                let response = self.shared.gate.pass(pin!(plain.call(request))).await.transpose()?;
                let response = response.unwrap_or_else(|| status(shutting_down()).into_http());
                let has_failed = response.headers().contains_key(Status::GRPC_STATUS);
                self.shared.metrics.of(Carrier::Grpc).note(verb, started.elapsed(), has_failed);
                Ok(response)
            }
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
