//! What the port answers to a plain HTTP request.

use http::{Request, Response, StatusCode, header};
use hyper::body::Incoming;
use tensorwell_tensor::Result;
use tonic::body::Body;

use crate::access::Rights;
use crate::metrics;
use crate::shared::Shared;

pub fn page(shared: &Shared, request: &Request<Incoming>, rights: Result<Rights>) -> Response<Body> {
    let (mut kind, has_token) =
        ("text/plain; charset=utf-8", request.headers().contains_key(header::AUTHORIZATION));
    let (code, text) = match (request.uri().path(), rights) {
        ("/health", _) if shared.deaf.is_cancelled() => {
            (StatusCode::SERVICE_UNAVAILABLE, "stopping\n".into())
        }
        ("/health", _) => (StatusCode::OK, "ok\n".into()),
        ("/metrics", Err(refusal)) if has_token => (StatusCode::UNAUTHORIZED, format!("{refusal}\n")),
        ("/metrics", rights) => {
            kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
            (StatusCode::OK, metrics::page(shared, rights.is_ok()))
        }
        _ => (StatusCode::NOT_FOUND, "Tensorwell speaks gRPC here, and has /health and /metrics\n".into()),
    };
    let response = Response::builder().status(code).header(header::CONTENT_TYPE, kind);
    response.body(Body::new(text)).expect("the header is valid")
}
