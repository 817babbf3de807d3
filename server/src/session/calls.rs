//! The operations of callers and workers.

use futures_util::FutureExt;
use tensorwell_proto::CHUNK_BYTES;
use tensorwell_proto::pb::{self, read::From};
use tensorwell_tensor::limits::check_batch;
use tensorwell_tensor::{Error, Result, fail};

use super::found::{Found, Hit};
use super::query::Query;
use super::{Role, Session, download};
use crate::call::{Message, Pending, Worker};
use crate::cluster::Forwarder;
use crate::memory::Charge;
use crate::store::{Dataset, Part};
use crate::wait::Wait;

impl Session {
    pub fn open_worker(&mut self, open: &pb::OpenWorker) -> Result<pb::Done> {
        self.check_writable()?;
        self.role.check_none()?;
        self.role = Role::Worker(Worker::open(&self.shared.functions, open)?);
        Ok(pb::Done {})
    }

    pub fn stop_workers(&self, request: &pb::FunctionRequest) -> Result<pb::FunctionInfo> {
        self.check_writable().map(|()| self.shared.functions.stop_workers(request))
    }

    fn worker(&mut self) -> Result<&mut Worker> {
        match &mut self.role {
            Role::Worker(worker) => Ok(worker),
            _ => fail!(InvalidArgument, "no worker is open"),
        }
    }

    pub(super) fn reply(&mut self, outputs: Dataset, charge: Charge) -> Result<()> {
        self.worker()?.reply(Message::new(outputs, charge, Vec::new())?);
        Ok(())
    }

    pub fn fail(&mut self, error: pb::Error) -> Result<pb::Done> {
        self.grants.clear();
        self.worker()?.fail(Error::from(error));
        Ok(pb::Done {})
    }

    pub(super) async fn submit(
        &mut self,
        target: pb::CallTarget,
        inputs: Dataset,
        charge: Charge,
    ) -> Result<()> {
        self.role.check_none()?;
        check_batch(target.stored_inputs.len())?;
        let forwarder =
            target.home.as_ref().map(|home| Forwarder::new(&self.shared.cluster, home)).transpose()?;
        if forwarder.is_some() && !target.stored_inputs.is_empty() {
            fail!(InvalidArgument, "a call that may go to another server has no stored inputs");
        }
        let mut stored = Vec::new();
        for (name, place) in target.stored_inputs.iter().zip(inputs.tensors.len()..) {
            let (_, found) = self.store.find(std::slice::from_ref(name), 0, Wait::No).await?;
            let [tensor] = &found.dataset.tensors[..] else {
                fail!(Mismatch, "{name:?} is not one plain tensor, so it cannot be an input");
            };
            stored.push(Part { name: place.to_string(), ..tensor.part() });
        }
        self.role = Role::Caller(Box::new(Pending::submit(
            &self.shared.functions,
            target,
            Message::new(inputs, charge, stored)?,
            forwarder,
        )?));
        Ok(())
    }

    /// Reads the answer to its call, or its worker's next job.
    pub async fn read_call(&mut self, mut read: pb::Read) -> Result<Found> {
        let request = read.read.take().unwrap_or_default();
        let (query, wait) = (Query::new(&read, &request)?, Wait::from_seconds(request.wait_seconds)?);
        let hit = match &self.role {
            Role::Caller(pending) if read.from == From::Answer as i32 => {
                let function = pending.function().to_owned();
                let hit = async { query.answer(self.answer(wait).await?).await };
                hit.await.map_err(|error| error.about(&function))
            }
            _ if read.from == From::Answer as i32 => {
                fail!(
                    Unavailable,
                    "the call was lost: the server has restarted, or the connection was cut for too long"
                )
            }
            _ => self.worker()?.next(wait).await.map(|inputs| hit_of(0, inputs)),
        };
        Ok(self.sent(Found { hits: vec![hit], access: query.access, ..Found::default() }))
    }

    async fn answer(&mut self, wait: Wait) -> Result<Hit> {
        let Role::Caller(pending) = &mut self.role else { unreachable!("the role was checked") };
        let (version, outputs) = pending.outputs(wait).await?;
        let (mut hit, names) = (hit_of(*version, outputs.clone()), pending.stored_outputs.clone());
        if !names.is_empty() {
            Box::pin(self.store_outputs(names, std::mem::take(&mut hit.parts))).await?;
        }
        Ok(hit)
    }

    /// Copies each into a block of its own, since it may be a part of a batch, or be cast.
    async fn store_outputs(&mut self, names: Vec<String>, parts: Vec<Part>) -> Result<()> {
        if names.len() != parts.len() {
            fail!(Mismatch, "it gives {} outputs but there are {} names for them", parts.len(), names.len());
        }
        let entry = |(name, part): (String, &Part)| pb::Entry {
            name,
            tensors: vec![pb::TensorInfo { name: String::new(), ..part.info() }],
            ..Default::default()
        };
        let entries = names.into_iter().zip(&parts).map(entry).collect();
        self.reserve(pb::Reserve {
            sizes: parts.iter().map(|part| part.byte_len() as u64).collect(),
            wait_seconds: tensorwell_proto::OUTPUT_WAIT.as_secs_f64(),
        })
        .await?;
        let found = Found { hits: vec![Ok(Hit { parts, ..Hit::default() })], ..Found::default() };
        let fill = |chunk: bytes::Bytes| {
            self.grants.fill(&chunk);
            tokio::task::coop::consume_budget().map(Ok::<_, Error>)
        };
        download(found.pieces(), CHUNK_BYTES, fill).await?;
        let stored =
            self.put_uploaded(pb::AddDatasetsRequest { entries, ..Default::default() }, None).await?;
        stored.outcomes.into_iter().try_for_each(|outcome| Result::from(outcome).map(drop))
    }
}

fn hit_of(version: u64, message: Message) -> Hit {
    Hit { name: String::new(), version, attributes: message.attributes, parts: message.parts }
}
