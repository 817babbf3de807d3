use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tensorwell_proto::pb;
use tensorwell_tensor::limits::check_batch;
use tensorwell_tensor::{ErrorKind, Result, fail};
use tokio::sync::Notify;
use tokio::time::Instant;

use super::function::Function;
use super::{Functions, Hold, Message};
use crate::cluster::Forwarder;
use crate::store::Store;
use crate::wait::Wait;
use tokio_util::task::AbortOnDropHandle;

/// How often a wait is looked at, to log it or to find that it cannot end.
const CHECK: Duration = Duration::from_secs(1);
const FIRST_LOG: Duration = Duration::from_secs(10);

/// What a caller and a worker share.
pub struct Call {
    pub serial: u64,
    /// The version that it needs, or 0.
    pub pin: u64,
    pub inputs: Message,
    pub submitted: Instant,
    /// With the version of the model.
    outputs: OnceLock<Result<(u64, Message)>>,
    answered: Notify,
}

impl Call {
    /// Only the first answer counts.
    pub fn answer(&self, outputs: Result<(u64, Message)>) {
        let _ = self.outputs.set(outputs);
        self.answered.notify_one();
    }

    pub fn is_answered(&self) -> bool {
        self.outputs.get().is_some()
    }
}

/// A caller's end of a call. Dropping it cancels the call.
pub struct Pending {
    hold: Hold,
    call: Arc<Call>,
    /// The names under which the outputs are to be stored.
    pub stored_outputs: Vec<String>,
    /// Where it goes if this server has no worker for it.
    forwarder: Option<Forwarder>,
    forwarded: OnceLock<AbortOnDropHandle<()>>,
}

impl Pending {
    pub fn submit(
        functions: &Arc<Functions>,
        target: pb::CallTarget,
        inputs: Message,
        forwarder: Option<Forwarder>,
    ) -> Result<Self> {
        let pb::CallTarget { function, version: pin, stored_outputs, .. } = target;
        check_batch(stored_outputs.len())?;
        stored_outputs.iter().try_for_each(|name| Store::check_new_name(name))?;
        let (hold, submitted) = (functions.hold(&function)?, Instant::now());
        let call = Arc::new(Call {
            serial: hold.serial,
            pin,
            inputs,
            submitted,
            outputs: OnceLock::new(),
            answered: Notify::new(),
        });
        hold.with(|function| function.submit(call.clone()));
        let pending = Self { hold, call, stored_outputs, forwarder, forwarded: OnceLock::new() };
        pending.forward_if_unserved();
        Ok(pending)
    }

    fn forward_if_unserved(&self) {
        let Some(forwarder) = &self.forwarder else { return };
        let take = |function: &mut Function| {
            function.best_for(self.call.pin).is_none().then(|| function.queue.remove(&self.call.serial))?
        };
        if let Some(queued) = self.hold.with(take) {
            let (forwarder, call, function) = (forwarder.clone(), self.call.clone(), self.hold.name.clone());
            let forward = async move {
                call.answer(forwarder.call(&function, call.pin, call.inputs.dataset(), queued.orphaned).await)
            };
            self.forwarded.get_or_init(|| AbortOnDropHandle::new(tokio::spawn(forward)));
        }
    }

    pub fn function(&self) -> &str {
        &self.hold.name
    }

    /// The version of the model that answered, and its outputs.
    pub async fn outputs(&self, wait: Wait) -> Result<&(u64, Message)> {
        let (call, mut next_log) = (&self.call, FIRST_LOG);
        let explain = || match self.forwarded.get() {
            Some(_) => "no worker serves it on this node, and none elsewhere has answered".into(),
            None => self.hold.with(|function| function.explain(call)),
        };
        loop {
            if let Some(outputs) = call.outputs.get() {
                return outputs.as_ref().map_err(Clone::clone);
            }
            self.forward_if_unserved();
            self.hold.with(|function| function.check_hope(call))?;
            if call.submitted.elapsed() >= next_log {
                next_log *= 2;
                let waited = call.submitted.elapsed().as_secs();
                tracing::warn!("a call of {:?} has waited {waited} s: {}", self.function(), explain());
            }
            if !wait.on(async { drop(tokio::time::timeout(CHECK, call.answered.notified()).await) }).await {
                fail!(
                    Timeout,
                    "no answer came in {:.3} s: {}",
                    call.submitted.elapsed().as_secs_f64(),
                    explain()
                );
            }
        }
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        if !self.call.is_answered() {
            self.call.answer(Err(ErrorKind::Interrupted.error("the call was cancelled")));
            self.hold.with(|function| function.queue.remove(&self.call.serial));
        }
    }
}
