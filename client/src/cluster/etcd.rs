//! A cluster's members in etcd: a key for each slot, which lasts as long as its server's lease.
//!
//! The five calls that this takes go over the client's own HTTP/2, which needs no thread and no protoc.

use std::fmt;
use std::io;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::task::{Poll, ready};
use std::time::Duration;

use bytes::BytesMut;
use futures_util::FutureExt;
use prost::Message;
use tensorwell_proto::framing;
use tensorwell_proto::pb::etcd as pb;
use tensorwell_tensor::{Error, ErrorKind, Result, fail};

use super::Slot;
use crate::Endpoint;
use crate::connect::dial_any;
use crate::link::{Fault, Http2, Patience};
use crate::waiter::Waiter;

const DEFAULT_PORT: u16 = 2379;
/// For each of etcd's addresses.
const PATIENCE: Duration = Duration::from_secs(1);
/// Which of them is tried first.
static FIRST: AtomicUsize = AtomicUsize::new(0);

/// `etcd://HOST:PORT/NAME`, where there may be several hosts, with commas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Etcd {
    endpoints: Vec<Endpoint>,
    name: String,
}

/// A server that has a slot.
#[derive(Clone, Debug)]
pub struct Holder {
    /// Which.
    pub slot: Slot,
    /// Where it is.
    pub endpoint: Endpoint,
    /// Its lease.
    pub lease: i64,
}

impl Etcd {
    pub(crate) const SCHEME: &str = "etcd://";

    /// The cluster's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn prefix(&self) -> String {
        format!("/tensorwell/{}/", self.name)
    }

    /// The servers that have slots now.
    pub async fn holders(&self) -> Result<Vec<Holder>> {
        self.holders_by(Waiter::Task).await
    }

    pub(crate) async fn holders_by(&self, waiter: Waiter) -> Result<Vec<Holder>> {
        // "0" is the character after "/".
        let (key, range_end) = (self.prefix().into(), format!("/tensorwell/{}0", self.name).into());
        let reply: pb::RangeResponse =
            self.call(waiter, "KV/Range", pb::RangeRequest { key, range_end }).await?;
        let holder = |pair: &pb::KeyValue| {
            let index = str::from_utf8(&pair.key).ok()?.rsplit('/').next()?.parse().ok()?;
            let (count, endpoint) = str::from_utf8(&pair.value).ok()?.split_once(' ')?;
            let count = count.parse().ok().filter(|&count| index < count && count <= Slot::MAX_COUNT)?;
            Some(Holder { slot: Slot { index, count }, endpoint: endpoint.parse().ok()?, lease: pair.lease })
        };
        let holders = reply.kvs.iter().map(holder).collect::<Option<_>>();
        holders.ok_or_else(|| {
            ErrorKind::InvalidArgument.error(format!("{self} has keys that are not Tensorwell's"))
        })
    }

    /// A new lease, which lasts so many seconds unless it is renewed.
    pub async fn grant(&self, seconds: i64) -> Result<i64> {
        let request = pb::LeaseGrantRequest { ttl: seconds };
        Ok(self.call::<pb::LeaseResponse>(Waiter::Task, "Lease/LeaseGrant", request).await?.id)
    }

    /// Says whether the lease was still there.
    pub async fn renew(&self, lease: i64) -> Result<bool> {
        let request = pb::LeaseRequest { id: lease };
        Ok(self.call::<pb::LeaseResponse>(Waiter::Task, "Lease/LeaseKeepAlive", request).await?.ttl > 0)
    }

    /// Frees a lease's slot at once.
    pub async fn revoke(&self, lease: i64) -> Result<()> {
        self.call(Waiter::Task, "Lease/LeaseRevoke", pb::LeaseRequest { id: lease }).await
    }

    /// Takes a slot unless another server has it.
    pub async fn claim(&self, Holder { slot, endpoint, lease }: &Holder) -> Result<()> {
        let key = bytes::Bytes::from(format!("{}{}", self.prefix(), slot.index));
        let put = pb::PutRequest {
            key: key.clone(),
            value: format!("{} {endpoint}", slot.count).into(),
            lease: *lease,
        };
        let request = pb::TxnRequest {
            compare: vec![pb::Compare { key, version: Some(0) }],
            success: vec![pb::RequestOp { request_put: Some(put) }],
        };
        self.call(Waiter::Task, "KV/Txn", request).await
    }

    async fn call<R: Message + Default>(
        &self,
        waiter: Waiter,
        method: &str,
        request: impl Message,
    ) -> Result<R> {
        let mut cause = String::new();
        let first = FIRST.load(Relaxed);
        for turn in first..first + self.endpoints.len() {
            // Beforehand, so that a call that is given up still passes a silent one over.
            FIRST.store(turn + 1, Relaxed);
            let endpoint = &self.endpoints[turn % self.endpoints.len()];
            match call_once(endpoint, method, &request, Patience { waiter, length: PATIENCE }).await {
                Ok(reply) => {
                    FIRST.store(turn, Relaxed);
                    return Ok(reply);
                }
                Err(Fault::Failed(error)) => return Err(error),
                Err(fault) => cause = fault.to_string(),
            }
        }
        fail!(Unavailable, "cannot use {self}: {cause}")
    }
}

async fn call_once<R: Message + Default>(
    endpoint: &Endpoint,
    method: &str,
    request: &impl Message,
    patience: Patience,
) -> Result<R, Fault> {
    let mut connection = Http2::open(dial_any(endpoint, patience).await?, None, patience).await?;
    let ((mut response, mut requests), mut framed) =
        (connection.call(&format!("/etcdserverpb.{method}"), None)?, BytesMut::new());
    framing::encode(request, &mut framed);
    requests.send_data(framed.split().freeze(), true)?;
    let (head, mut body) = connection
        .run(patience, |context| response.poll_unpin(context).map_err(Fault::from))
        .await?
        .into_parts();
    while let Some(piece) = connection
        .run(patience, |context| Poll::Ready(Ok(ready!(body.poll_data(context)).transpose()?)))
        .await?
    {
        body.flow_control().release_capacity(piece.len())?;
        framed.extend_from_slice(&piece);
    }
    let refusal = || {
        head.headers.get("grpc-message").and_then(|text| text.to_str().ok()).unwrap_or("it gave no answer")
    };
    let reply = framed.get(framing::PREFIX_BYTES..).ok_or_else(|| io::Error::other(refusal()))?;
    Ok(R::decode(reply).map_err(io::Error::other)?)
}

impl FromStr for Etcd {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text
            .trim()
            .trim_end_matches('/')
            .strip_prefix(Self::SCHEME)
            .and_then(|rest| rest.split_once('/'))
        {
            Some((hosts, name)) if !name.contains('/') => {
                Ok(Self { endpoints: Endpoint::list(hosts, DEFAULT_PORT)?, name: name.into() })
            }
            _ => fail!(InvalidArgument, "{text:?} is not etcd://HOST:PORT/NAME"),
        }
    }
}

impl fmt::Display for Etcd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/{}", Self::SCHEME, Endpoint::join(&self.endpoints), self.name)
    }
}
