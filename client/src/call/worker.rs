use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Either, select};
use smallvec::SmallVec;
use tensorwell_proto::pb::{self, read::From, request::Operation};
use tensorwell_proto::seconds_to_wire;
use tensorwell_shm::Lease;
use tensorwell_shm::fork::Epoch;
use tensorwell_tensor::{ArrayRef, Attributes, Descriptor, Error, ErrorKind, FunctionSettings, Result, fail};

use crate::cluster::Peer;
use crate::lane::Lane;
use crate::link::Link;
use crate::write::{Draft, Recipient};
use crate::{Access, Client, Dataset, Expect, Fetch, Keeper, NewTensor, Options, Room, Tensor};

/// Enough of a message for a traceback, and little enough for a gRPC status.
const MAX_MESSAGE_CHARS: usize = 2000;

/// Who a worker is.
#[derive(Clone, Debug)]
pub struct WorkerOptions {
    /// That of its model, from 1. Calls go to the highest unless they pin another.
    pub version: u64,
    /// What it is to compute on, which its calls are told.
    pub device: String,
    /// It gets calls only where no other worker could.
    pub standby: bool,
    /// Its batching and casting.
    pub settings: FunctionSettings,
}

impl Default for WorkerOptions {
    fn default() -> Self {
        Self { version: 1, device: "cpu".into(), standby: false, settings: FunctionSettings::default() }
    }
}

/// The inputs of a call, or of a batch of them. On the server's node they are views, unless cast or joined, or
/// the process has forked since the worker was opened.
#[derive(Debug)]
pub struct Call {
    /// The inputs, in order, and the attributes.
    pub inputs: Dataset,
}

impl Call {
    /// The input at a position.
    pub fn input(&self, position: usize) -> Result<&Tensor> {
        match self.inputs.tensors().get(position) {
            Some(input) => Ok(input),
            None => fail!(
                Mismatch,
                "the call has {} inputs, so none at position {position}",
                self.inputs.tensors().len()
            ),
        }
    }

    /// The inputs that are named `GROUP/...`, in order.
    pub fn group(&self, name: &str) -> Vec<&Tensor> {
        let is_member =
            |input: &&Tensor| input.name().strip_prefix(name).is_some_and(|rest| rest.starts_with('/'));
        self.inputs.tensors().iter().filter(is_member).collect()
    }
}

/// Serves one version of a function: it takes a call, gives outputs, and replies. Dropping it, or cancelling one of
/// its waits, is its death, and its call goes to another worker.
pub struct Worker {
    /// Those of the answer that it is giving.
    pub attributes: Attributes,
    client: Client,
    device: String,
    draft: Draft,
    /// Keep its connections able to view, until it learns of a fork.
    lines: Vec<Lease>,
    opened: Epoch,
    /// A worker takes calls from its node's server and from its function's home. If those are two, these are its
    /// waits on the ones whose call it is not answering.
    waits: Option<Vec<BoxFuture<'static, Result<Job>>>>,
}

/// The inputs of a call, and the lane that is to answer it.
type Job = (Result<Dataset>, Lane);

async fn next_job(client: Client, lane: Lane, access: Access) -> Result<Job> {
    let incoming = client.fetch_from(lane, From::Job, "", Fetch::each(access, Expect::Dataset)).await?;
    Ok(incoming.into_dataset_and_lane().await)
}

impl Client {
    async fn open_worker(&self, peer: &Arc<Peer>, open: Operation, lines: &mut Vec<Lease>) -> Result<Lane> {
        let mut lane = self.lane(peer).await?;
        lines.extend(if let Link::Local(link) = lane.link()? { link.leases.hold() } else { None });
        lane.attach(open).await?;
        lane.advance();
        Ok(lane)
    }

    /// Opens a worker. Its inputs come in this client's layout if it has one. Otherwise they are row-major if
    /// the function batches or moves an axis, and else in the caller's.
    pub async fn worker(&self, function: &str, options: &WorkerOptions) -> Result<Worker> {
        let WorkerOptions { version, device, standby, settings } = options.clone();
        let FunctionSettings { batch, batch_delay, batch_axis, dtype } = settings;
        let (batch_delay_seconds, dtype) =
            (seconds_to_wire(batch_delay), dtype.map_or(0, |dtype| dtype as i32));
        let open = pb::OpenWorker {
            function: function.into(),
            version,
            standby,
            batch,
            batch_delay_seconds,
            batch_axis,
            dtype,
        };
        let home = self.home(function).await?;
        let near = self.near(home).unwrap_or(home);
        let (open, mut lines, opened) = (Operation::OpenWorker(open.into()), Vec::new(), Epoch::now());
        let lane = self.open_worker(near, open.clone(), &mut lines).await?;
        let client = self.with(Options {
            wait: Some(tensorwell_proto::OUTPUT_WAIT),
            layout: self.options.layout,
            ..Options::default()
        });
        let mut waits = None;
        if near.slot != home.slot {
            let far = self.open_worker(home, open, &mut lines).await?;
            waits = Some(vec![next_job(client.waiting(Duration::MAX), far, Access::View).boxed()]);
        }
        Ok(Worker {
            waits,
            attributes: Attributes::new(),
            client,
            device,
            draft: Draft::new(lane, false),
            lines,
            opened,
        })
    }
}

impl Worker {
    /// What it was started to compute on.
    pub fn device(&self) -> &str {
        &self.device
    }

    fn begin(&mut self) {
        self.attributes = Attributes::new();
        if self.draft.lane.owed > 0 || self.draft.lane.transferring {
            // A reply was cancelled, or inputs were left, part of the way.
            self.draft.lane.cut();
        }
        self.draft.clear();
        self.draft.lane.advance();
    }

    /// The next call, or none once the worker has been stopped or superseded.
    pub async fn next_within(&mut self, wait: Duration) -> Result<Option<Call>> {
        self.begin();
        // A view that is alive at a fork is freed only with its line, so a function that forks would fill the store.
        let access = if self.opened.has_forked() { Access::Get } else { Access::View };
        if access == Access::Get {
            self.lines.clear();
        }
        let (lane, waiter) = (self.draft.lane.lend(), self.client.waiter);
        let inputs;
        (inputs, self.draft.lane) = match &mut self.waits {
            None => next_job(self.client.waiting(wait), lane, access).await?,
            Some(waits) => {
                if waits.len() < 2 {
                    waits.push(next_job(self.client.waiting(Duration::MAX), lane, access).boxed());
                }
                match waiter.drive(select(pin!(waiter.first(waits)), pin!(waiter.sleep(wait)))).await? {
                    Either::Left((job, _)) => job??,
                    Either::Right(_) => {
                        fail!(Timeout, "no call came after waiting {:.3} s", wait.as_secs_f64())
                    }
                }
            }
        };
        self.draft.lane.advance();
        match inputs {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            inputs => Ok(Some(Call { inputs: inputs? })),
        }
    }

    /// Room for the output at a position, to be computed in place. Its first contents are unspecified.
    pub async fn allocate_output(&mut self, position: usize, descriptor: Descriptor) -> Result<Room<'_>> {
        self.draft.reserve(&self.client, &position.to_string(), descriptor, None, None).await
    }

    /// The same, with bytes that stay at their addresses for as long as the keeper lives.
    pub async fn allocate_lasting(
        &mut self,
        position: usize,
        descriptor: Descriptor,
    ) -> Result<(Room<'_>, Keeper)> {
        let keeper = Keeper::default();
        Ok((
            self.draft
                .reserve(&self.client, &position.to_string(), descriptor, None, Some(keeper.clone()))
                .await?,
            keeper,
        ))
    }

    /// All that has been allocated for this call, in that order.
    pub fn rooms(&mut self) -> impl Iterator<Item = Room<'_>> {
        self.draft.rooms()
    }

    /// Copies an array to the output at a position.
    pub async fn set_output<'a>(&mut self, position: usize, array: impl Into<ArrayRef<'a>>) -> Result<()> {
        self.draft.add(&self.client, &NewTensor::new(&position.to_string(), array.into())).await
    }

    /// Answers with the outputs so far and `more`, each with its position. If they are refused, so is the call.
    pub async fn reply(&mut self, more: &[(usize, ArrayRef<'_>)]) -> Result<()> {
        let names: SmallVec<_, 2> = more.iter().map(|(position, _)| position.to_string()).collect();
        let more: SmallVec<_, 1> =
            names.iter().zip(more).map(|(name, (_, array))| NewTensor::new(name, array.clone())).collect();
        match self.draft.hand_over(&self.client, Recipient::Usual, &more, &self.attributes).await {
            Err(error) if self.draft.lane.owed == 0 && self.draft.lane.link().is_ok() => {
                self.fail(&error).await
            }
            handed => handed.map(drop),
        }
    }

    /// Fails the call. A mismatch or a full store reaches the caller as such, and anything else as `WorkerFailed`.
    pub async fn fail(&mut self, error: &Error) -> Result<()> {
        let is_passed_on = matches!(error.kind(), ErrorKind::Mismatch | ErrorKind::StoreFull);
        let kind = if is_passed_on { error.kind() } else { ErrorKind::WorkerFailed };
        let message = error.to_string().chars().take(MAX_MESSAGE_CHARS).collect();
        self.begin();
        self.draft
            .lane
            .call(Operation::Fail(pb::Error { kind: kind as i32, message }), Duration::ZERO)
            .await
            .map(drop)
    }
}
