//! Takes a call that no worker on this server can answer to its function's home.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tensorwell::{ArrayRef, Client, NewTensor};
use tensorwell_proto::{attributes_to_wire, pb};
use tensorwell_tensor::Result;

use crate::call::{Message, check_grace};
use crate::memory::Pool;
use crate::store::{Dataset, Outline};
use crate::wait::Wait;

const ASK_AGAIN: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct Forwarder {
    pub home: Client,
    pub pool: Arc<Pool>,
}

impl Forwarder {
    /// The version of the model that answered, and its outputs. A call whose worker has died has only a while
    /// in which to find another.
    pub async fn call(
        &self,
        function: &str,
        pin: u64,
        inputs: &Dataset,
        orphaned: Option<Instant>,
    ) -> Result<(u64, Message)> {
        while let Some(since) = orphaned
            && !self.home.describe_function(function).await.is_ok_and(|info| info.workers > 0)
        {
            check_grace(since)?;
            tokio::time::sleep(ASK_AGAIN).await;
        }
        let client = self.home.waiting(Duration::MAX).pinning(pin).with_attributes(inputs.attributes.clone());
        let mut arrays = Vec::new();
        for input in &inputs.tensors {
            arrays.push(NewTensor::new(
                input.head.name(),
                ArrayRef::from_bytes(input.bytes(), input.head.descriptor.clone())?,
            ));
        }
        let unnamed = |error: tensorwell::Error| {
            // Whoever passes this on names the function again.
            let message = error.to_string();
            error.kind().error(message.strip_prefix(&format!("{function:?}: ")).unwrap_or(&message))
        };
        let answer = client.submit(function, &arrays).await?.wait().await.map_err(unnamed)?;

        let infos = answer
            .tensors()
            .iter()
            .map(|output| pb::TensorInfo::new(output.name(), output.descriptor(), false));
        let outline = Outline::new(infos.collect(), attributes_to_wire(&answer.attributes), false)?;
        let (sizes, wait): (Vec<_>, _) =
            (outline.sizes().collect(), Wait::from_seconds(tensorwell_proto::OUTPUT_WAIT.as_secs_f64())?);
        let (mut blocks, mut charge) = self.pool.acquire(&sizes, outline.bookkeeping_bytes(), wait).await?;
        blocks.iter_mut().zip(answer.tensors()).for_each(|(block, output)| block.write(0, output.as_bytes()));
        let none = charge.split(0).expect("any charge covers nothing");
        Ok((answer.version, Message::new(outline.fill(blocks.into_iter(), charge)?, none, Vec::new())?))
    }
}
