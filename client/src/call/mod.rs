//! Calls: arrays go to a named function that a worker serves, and its outputs come back.

mod model;
mod worker;

use std::time::Duration;

pub use model::Model;
use smallvec::SmallVec;
use tensorwell_proto::pb::{self, read::From, reply::Answer, request::Operation};
use tensorwell_tensor::{ArrayMut, ArrayRef, Result, fail};
pub use worker::{Call, Worker, WorkerOptions};

use crate::lane::Lane;
use crate::manage::call;
use crate::waiter::Countdown;
use crate::write::Recipient;
use crate::{Access, Client, Dataset, Description, Expect, Fetch, Incoming, NewTensor, Tensor};

/// The state of a function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FunctionInfo {
    /// The one that calls get unless they pin another, or 0 if there is no worker.
    pub version: u64,
    /// All that are being served, in order.
    pub versions: Vec<u64>,
    /// Its workers.
    pub workers: u64,
    /// Calls that no worker has yet.
    pub queued: u64,
    /// Calls that have been answered.
    pub answered: u64,
    /// How often a worker was given a call or a batch.
    pub batches: u64,
}

/// A call that has been submitted. Its deadline counts from then, and dropping it cancels it.
pub struct PendingCall {
    client: Client,
    function: String,
    lane: Lane,
    deadline: Countdown,
    /// The names for its outputs, if this client is to store them.
    stored_outputs: Vec<String>,
}

/// A call whose inputs have yet to go.
pub(crate) struct NewCall {
    pub client: Client,
    target: Box<pb::CallTarget>,
    deadline: Countdown,
}

impl NewCall {
    pub fn recipient(&self) -> Recipient {
        Recipient::Function(self.target.clone())
    }

    pub fn pending(self, mut lane: Lane) -> PendingCall {
        lane.advance();
        lane.holding = true;
        PendingCall {
            client: self.client,
            function: self.target.function,
            lane,
            deadline: self.deadline,
            stored_outputs: Vec::new(),
        }
    }
}

/// Names the tensors that have no name by their positions.
fn with_positions<'a>(
    tensors: &[NewTensor<'a>],
    positions: &'a mut SmallVec<String, 2>,
) -> SmallVec<NewTensor<'a>, 1> {
    positions.extend((0..tensors.len()).map(|position| position.to_string()));
    let named = |(tensor, position): (&NewTensor<'a>, &'a String)| NewTensor {
        name: if tensor.name.is_empty() { position } else { tensor.name },
        ..tensor.clone()
    };
    tensors.iter().zip(positions.iter()).map(named).collect()
}

impl Client {
    /// Runs a function. The answer has its outputs in order, in the inputs' layout, and its model's version.
    pub async fn call(&self, function: &str, inputs: &[ArrayRef<'_>]) -> Result<Dataset> {
        let inputs: SmallVec<_, 1> = inputs.iter().map(|array| NewTensor::new("", array.clone())).collect();
        self.submit(function, &inputs).await?.wait().await
    }

    /// Starts a call. Inputs need no names; those named `GROUP/...` make a group.
    pub async fn submit(&self, function: &str, inputs: &[NewTensor<'_>]) -> Result<PendingCall> {
        self.submit_stored(function, inputs, &[] as &[&str], &[] as &[&str]).await
    }

    /// The same with stored tensors as further inputs. If there are names for the outputs, the wait stores those
    /// instead of returning them.
    pub async fn submit_stored(
        &self,
        function: &str,
        inputs: &[NewTensor<'_>],
        stored_inputs: &[impl AsRef<str>],
        stored_outputs: &[impl AsRef<str>],
    ) -> Result<PendingCall> {
        let (mut call, mut positions) =
            (self.begin_call(function, stored_inputs, stored_outputs)?, SmallVec::new());
        let home = self.home(function).await?;
        let near = self.near(home).unwrap_or(home);
        call.target.home = self.way_home(near, home).await?;
        // Stored tensors may be on any server, so in a cluster they pass through the caller.
        let (mut fetched, mut stored_outputs) = (Vec::new(), Vec::new());
        if self.peers().await?.len() > 1 {
            stored_outputs = std::mem::take(&mut call.target.stored_outputs);
            call.target.stored_inputs.clear();
            if !stored_inputs.is_empty() {
                fetched = Box::pin(self.with(Default::default()).view_plain(stored_inputs)).await?;
            }
        }
        let fetched = fetched.iter().map(|tensor| NewTensor::new("", tensor));
        let inputs: SmallVec<_, 1> = inputs.iter().cloned().chain(fetched).collect();
        let (inputs, mut lane) = (with_positions(&inputs, &mut positions), self.lane(near).await?);
        call.client.hand_over(&mut lane, call.recipient(), &inputs, &self.options.attributes).await?;
        Ok(PendingCall { stored_outputs, ..call.pending(lane) })
    }

    async fn view_plain(&self, names: &[impl AsRef<str>]) -> Result<Vec<Tensor>> {
        let found =
            self.fetch(names, Fetch::each(Access::View, Expect::Plain)).await?.into_datasets().await?;
        found.into_iter().map(|dataset| dataset?.into_tensor()).collect()
    }

    /// Stores a call's outputs under full names.
    async fn store_outputs(&self, mut answer: Incoming, names: &[String]) -> Result<Incoming> {
        let outputs = answer.dataset().await?;
        if names.len() != outputs.tensors().len() {
            let (function, count) = (&outputs.name, outputs.tensors().len());
            fail!(
                Mismatch,
                "{function:?}: it gives {count} outputs but there are {} names for them",
                names.len()
            );
        }
        let tensors: Vec<_> =
            names.iter().zip(outputs.tensors()).map(|(name, output)| NewTensor::new(name, output)).collect();
        self.with_prefix("/")
            .waiting(tensorwell_proto::OUTPUT_WAIT)
            .add_many(&tensors)
            .await?
            .into_iter()
            .try_for_each(|version| version.map(drop))?;
        Ok(answer.emptied(outputs))
    }

    pub(crate) fn begin_call(
        &self,
        function: &str,
        stored_inputs: &[impl AsRef<str>],
        stored_outputs: &[impl AsRef<str>],
    ) -> Result<NewCall> {
        let target = Box::new(pb::CallTarget {
            function: function.into(),
            version: self.options.pin,
            home: None,
            stored_inputs: stored_inputs
                .iter()
                .map(|name| self.full_name(name.as_ref()))
                .collect::<Result<_>>()?,
            stored_outputs: stored_outputs
                .iter()
                .map(|name| self.full_name(name.as_ref()))
                .collect::<Result<_>>()?,
        });
        let wait = self.options.wait.unwrap_or(self.config().timeout);
        let options = crate::Options { wait: Some(wait), layout: self.options.layout, ..Default::default() };
        Ok(NewCall { client: self.with(options), target, deadline: Countdown::start(wait) })
    }

    /// The versions, workers and queue of a function.
    pub async fn describe_function(&self, name: &str) -> Result<FunctionInfo> {
        let request = pb::FunctionRequest { name: name.into(), through_version: None };
        let pb::FunctionInfo { version, versions, workers, queued, answered, batches } = call!(
            self,
            self.home(name).await?,
            Operation::DescribeFunction(request),
            Answer::Function,
            Duration::ZERO
        );
        Ok(FunctionInfo { version, versions, workers, queued, answered, batches })
    }

    /// Has a function's workers, of all versions or those up to one, return after what they are working on.
    pub async fn stop_workers(&self, name: &str, through_version: Option<u64>) -> Result<()> {
        let request = pb::FunctionRequest { name: name.into(), through_version };
        call!(
            self,
            self.home(name).await?,
            Operation::StopWorkers(request),
            Answer::Function,
            Duration::ZERO
        );
        Ok(())
    }

    /// The functions that have a worker or a caller, sorted. They are in no namespace.
    pub async fn function_names(&self) -> Result<Vec<String>> {
        self.with_prefix("/").list(Operation::FunctionNames, "").await
    }
}

impl PendingCall {
    /// Waits for the answer, which says what is coming before anything is copied.
    pub async fn fetch(mut self, access: Access) -> Result<Incoming> {
        // However late it is, an answer that has come is read.
        self.client.options.wait = Some(self.deadline.left());
        let incoming = self
            .client
            .fetch_from(self.lane, From::Answer, &self.function, Fetch::each(access, Expect::Dataset))
            .await?;
        if let Err(error) = incoming.entry() {
            self.client.home(&self.function).await?.doubt_after(&error);
            return Err(error);
        }
        match &self.stored_outputs[..] {
            [] => Ok(incoming),
            names => Box::pin(self.client.store_outputs(incoming, names)).await,
        }
    }

    /// The outputs, in order, and the version of the model.
    pub async fn wait(self) -> Result<Dataset> {
        self.fetch(Access::Get).await?.into_dataset().await
    }

    /// Copies the outputs into buffers of their dtypes and shapes. On a mismatch none is written.
    pub async fn wait_into(self, outputs: &mut [ArrayMut<'_>]) -> Result<Description> {
        let function = self.function.clone();
        let incoming = self.fetch(Access::Get).await?;
        if incoming.parts().count() != outputs.len() {
            fail!(Mismatch, "{function:?} gives {} outputs, not {}", incoming.parts().count(), outputs.len());
        }
        for (position, (part, output)) in incoming.parts().zip(&*outputs).enumerate() {
            if let Err(error) = part.check_buffer(output.descriptor()) {
                fail!(Mismatch, "{function:?}: output {position}: {error}");
            }
        }
        incoming.read_into(outputs).await?.remove(0)
    }
}
