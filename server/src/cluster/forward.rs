//! Takes a call that no worker on this server can answer to its function's home.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tensorwell::{Access, ArrayMut, ArrayRef, Client, FunctionInfo, Incoming, NewTensor};
use tensorwell_proto::{attributes_to_wire, pb};
use tensorwell_tensor::Result;

use super::Cluster;
use crate::call::{Message, check_grace};
use crate::memory::Block;
use crate::store::{Dataset, Outline};
use crate::wait::Wait;

const ASK_AGAIN: Duration = Duration::from_millis(100);
/// A home that cannot be reached in this time is looked up.
const FIRST_DIAL: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Forwarder {
    cluster: Arc<Cluster>,
    home: pb::Home,
    client: Client,
}

impl Forwarder {
    pub fn new(cluster: &Arc<Cluster>, home: &pb::Home) -> Result<Self> {
        let successor = cluster.successors.get(&home.address).map(|client| client.clone());
        let client = successor.map_or_else(|| cluster.reach(home), Ok)?;
        Ok(Self { cluster: cluster.clone(), home: home.clone(), client })
    }

    /// The version of the model that answered, and its outputs. A call whose worker has died has only a while
    /// in which to find another.
    pub async fn call(
        mut self,
        function: &str,
        pin: u64,
        inputs: &Dataset,
        orphaned: Option<Instant>,
    ) -> Result<(u64, Message)> {
        self.follow_home().await;
        let answer = tokio::select! {
            answer = self.submit(function, pin, inputs) => answer?,
            Some(Err(hopeless)) = async { Some(self.watch(function, pin, orphaned?).await) } => return Err(hopeless),
        };
        self.receive(answer).await
    }

    /// Callers know the home from when they last needed it themselves, and it may have been replaced since.
    async fn follow_home(&mut self) {
        if !matches!(tokio::time::timeout(FIRST_DIAL, self.client.session()).await, Ok(Ok(_)))
            && let Some(successor) = self.cluster.look_up(self.home.slot).await
        {
            self.cluster.successors.insert(self.home.address.clone(), successor.clone());
            self.client = successor;
        }
    }

    async fn submit(&self, function: &str, pin: u64, inputs: &Dataset) -> Result<Incoming> {
        let client =
            self.client.waiting(Duration::MAX).pinning(pin).with_attributes(inputs.attributes.clone());
        let mut arrays = Vec::new();
        for input in &inputs.tensors {
            arrays.push(NewTensor::new(
                input.head.name(),
                ArrayRef::from_bytes(input.bytes(), input.head.descriptor.clone())?,
            ));
        }
        client.submit(function, &arrays).await?.fetch(Access::Get).await.map_err(|error| {
            // Whoever passes this on names the function again.
            let message = error.to_string();
            error.kind().error(message.strip_prefix(&format!("{function:?}: ")).unwrap_or(&message))
        })
    }

    /// Fails once the home has had no worker for the call for too long. It may count the dead one for a while yet.
    async fn watch(&self, function: &str, pin: u64, mut unserved_since: Instant) -> Result<()> {
        let serves = |info: FunctionInfo| info.versions.iter().any(|&version| pin == 0 || version == pin);
        loop {
            if self.client.describe_function(function).await.is_ok_and(serves) {
                unserved_since = Instant::now();
            }
            check_grace(unserved_since)?;
            tokio::time::sleep(ASK_AGAIN).await;
        }
    }

    /// Gets room first, so that the outputs are never outside the memory limit.
    async fn receive(&self, answer: Incoming) -> Result<(u64, Message)> {
        let described = answer.entry()?;
        let infos = described
            .tensors()
            .iter()
            .map(|output| pb::TensorInfo::new(&output.name, &output.descriptor, false));
        let (version, outline) = (
            described.version,
            Outline::new(infos.collect(), attributes_to_wire(&described.attributes), false)?,
        );
        let (sizes, wait): (Vec<_>, _) =
            (outline.sizes().collect(), Wait::from_seconds(tensorwell_proto::OUTPUT_WAIT.as_secs_f64())?);
        let (mut blocks, mut charge) =
            self.cluster.pool.acquire(&sizes, outline.bookkeeping_bytes(), wait).await?;
        let mut spans: Vec<_> = blocks.iter_mut().map(Block::span_mut).collect();
        let targets =
            spans.iter_mut().zip(answer.parts()).map(|(span, part)| ArrayMut::from_bytes(span, part.clone()));
        let mut targets = targets.collect::<Result<Vec<_>>>()?;
        answer.read_into(&mut targets).await?;
        let none = charge.split(0).expect("any charge covers nothing");
        Ok((version, Message::new(outline.fill(blocks.into_iter(), charge)?, none, Vec::new())?))
    }
}
