//! One connection to the server. It moves messages and knows nothing of what they mean.

mod grpc;
mod http2;
mod local;
mod tls;

use std::io;
use std::time::Duration;

use bytes::BytesMut;
pub(crate) use grpc::GrpcLink;
pub(crate) use http2::{Http2, dial};
pub(crate) use local::LocalLink;
use prost::Message;
use tensorwell_proto::MAX_REQUEST_BYTES;
use tensorwell_proto::framing::{self, Frame, PREFIX_BYTES};
use tensorwell_proto::pb::{self, reply::Answer};
use tensorwell_tensor::{Error, ErrorKind, Result, fail};
pub(crate) use tls::Tls;

use crate::waiter::Waiter;

/// Why an attempt failed.
#[derive(Debug)]
pub(crate) enum Fault {
    /// The connection is gone, and another attempt may succeed.
    Broken(io::Error),
    /// The server has said nothing for too long.
    Silent,
    /// Another attempt would not help.
    Failed(Error),
}

impl From<io::Error> for Fault {
    fn from(cause: io::Error) -> Self {
        Self::Broken(cause)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Fault {
    pub fn farewell() -> Self {
        io::Error::other("the server is shutting down").into()
    }

    pub fn unexpected() -> Self {
        unexpected().into()
    }
}

pub(crate) fn unexpected() -> Error {
    ErrorKind::Internal.error("the server's answer does not fit the request")
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Broken(cause) => cause.fmt(f),
            Self::Silent => f.write_str("it does not answer"),
            Self::Failed(error) => error.fmt(f),
        }
    }
}

/// How to wait, and for how long without any sign of life.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    pub waiter: Waiter,
    pub length: Duration,
}

impl Patience {
    pub fn plus(self, more: Duration) -> Self {
        Self { length: self.length.saturating_add(more), ..self }
    }
}

/// A reply is as large as the server makes it.
const MAX_REPLY_BYTES: usize = u32::MAX as usize;

pub(crate) enum Link {
    Grpc(Box<GrpcLink>),
    Local(Box<LocalLink>),
}

impl Link {
    pub fn grpc(&mut self) -> Result<&mut GrpcLink> {
        if let Self::Grpc(link) = self { Ok(link) } else { Err(unexpected()) }
    }

    /// Readies a request for [`Self::send`], with the fields that `more` appends.
    pub fn encode(&mut self, request: &pb::Request, more: impl FnOnce(&mut BytesMut)) -> Result<()> {
        let outbox = match self {
            Self::Grpc(link) => &mut link.outbox,
            Self::Local(link) => &mut link.outbox,
        };
        framing::encode_with(outbox, |out| {
            request.encode_raw(out);
            more(out);
        });
        // Some requests can grow without bound, with their names, attributes or items.
        if outbox.len() > PREFIX_BYTES + MAX_REQUEST_BYTES {
            *outbox = BytesMut::new();
            fail!(
                InvalidArgument,
                "names and attributes of one request are over the limit of {MAX_REQUEST_BYTES} bytes"
            );
        }
        Ok(())
    }

    pub async fn send(&mut self, patience: Patience) -> Result<(), Fault> {
        match self {
            Self::Grpc(link) => link.send(),
            Self::Local(link) => link.send(patience).await,
        }
    }

    /// Sends a small request that has no answer, when nothing else is under way.
    pub fn notify(&mut self, request: &pb::Request) -> Result<(), Fault> {
        self.encode(request, |_| {})?;
        match self {
            Self::Grpc(link) => link.notify(),
            Self::Local(link) => link.notify(),
        }
    }

    pub async fn receive(&mut self, patience: Patience) -> Result<Frame<pb::Reply>, Fault> {
        match self {
            Self::Grpc(link) => link.receive(patience).await,
            Self::Local(link) => link.receive(patience).await,
        }
    }

    /// Whether an idle connection is still open, as far as this end can tell.
    pub fn is_open(&mut self) -> bool {
        match self {
            Self::Grpc(link) => link.is_open(),
            Self::Local(link) => link.is_open(),
        }
    }
}

fn welcome(reply: pb::Reply) -> Result<pb::Welcome, Fault> {
    match reply.answer {
        Some(Answer::Welcome(welcome)) => Ok(welcome),
        Some(Answer::Farewell(_)) => Err(Fault::farewell()),
        Some(Answer::Error(error)) => Err(Error::from(error).into()),
        _ => Err(Fault::unexpected()),
    }
}
