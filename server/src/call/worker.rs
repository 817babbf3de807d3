use std::sync::Arc;

use tensorwell_proto::pb;
use tensorwell_tensor::{Error, ErrorKind, Result, fail};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use super::function::{Function, Queued, Rank};
use super::job::Form;
use super::{Functions, Hold, Message};
use crate::memory::shutting_down;
use crate::wait::Wait;

/// How many queued calls are looked at to fill a batch, which keeps a long queue from slowing each job.
const MAX_BATCH_CALLS: usize = 4096;

/// One worker of one version. Dropping it is its death.
pub struct Worker {
    hold: Hold,
    rank: Rank,
    form: Form,
    changed: Arc<Notify>,
    /// The calls that it is to answer, each with its number of rows.
    job: Vec<(Queued, usize)>,
}

#[allow(clippy::large_enum_variant, reason = "it is returned, and not kept")]
enum Offer {
    Job(Message),
    /// A batch has been begun, and is due then.
    At(Instant),
    Nothing,
}

impl Worker {
    pub fn open(functions: &Arc<Functions>, open: &pb::OpenWorker) -> Result<Self> {
        if open.version == 0 {
            fail!(InvalidArgument, "the versions of a model count from 1");
        }
        let (form, hold) = (Form::new(open)?, functions.hold(&open.function)?);
        let rank = Rank { is_regular: !open.standby, version: open.version };
        let changed = hold.with(|function| {
            function.join(hold.serial, rank);
            function.changed.clone()
        });
        Ok(Self { hold, rank, form, changed, job: Vec::new() })
    }

    /// The inputs of its next job.
    pub async fn next(&mut self, wait: Wait) -> Result<Message> {
        self.fail(ErrorKind::WorkerFailed.error("the worker went on without answering"));
        let changed = self.changed.clone();
        loop {
            let (woken, mut job) = (changed.notified(), Vec::new());
            let offer = self.hold.with(|function| self.take(function, &mut job))?;
            self.job = job;
            let is_in_time = match offer {
                Offer::Job(inputs) => return Ok(inputs),
                Offer::At(due) => wait.on(async { drop(timeout_at(due, woken).await) }).await,
                Offer::Nothing => wait.on(woken).await,
            };
            if !is_in_time {
                fail!(Timeout, "no call came{wait}");
            }
        }
    }

    fn take(&self, function: &mut Function, job: &mut Vec<(Queued, usize)>) -> Result<Offer> {
        if function.closed {
            return Err(shutting_down());
        }
        if !function.has_worker(self.hold.serial) {
            fail!(NotFound, "the worker has been stopped");
        }
        let gets = [0, self.rank.version]
            .map(|pin| Some(pin).filter(|&pin| function.best_for(pin) == Some(self.rank)));
        let eligible = function.queue.values().filter(|queued| gets.contains(&Some(queued.call.pin)));
        let (mut batch, mut members, mut rows, mut due) = (None::<Message>, Vec::new(), 0, None);
        let mut refused = Vec::new();
        for Queued { call, alone, .. } in eligible.take(MAX_BATCH_CALLS) {
            let Ok(inputs) =
                self.form.inward(&call.inputs).map_err(|error| refused.push((call.clone(), error)))
            else {
                continue;
            };
            let joinable = inputs.rows().filter(|_| !alone && self.form.batch > 0);
            match (&mut batch, joinable) {
                (None, _) => {
                    (batch, due) = (Some(inputs), joinable.map(|_| call.submitted + self.form.delay))
                }
                (Some(batch), Some(more)) if batch.is_like(&inputs) => {
                    if rows + more > self.form.batch {
                        due = None;
                        break;
                    }
                    batch.append(inputs)?;
                }
                _ => continue,
            }
            members.push((call.serial, joinable.unwrap_or(0)));
            rows += joinable.unwrap_or(0);
            due.take_if(|_| rows >= self.form.batch);
            if due.is_none() {
                break;
            }
        }
        for (call, error) in &refused {
            function.queue.remove(&call.serial);
            call.answer(Err(error.clone()));
        }
        match (batch, due) {
            (None, _) if refused.is_empty() => Ok(Offer::Nothing),
            (None, _) => Ok(Offer::At(Instant::now())),
            (_, Some(due)) if !self.form.delay.is_zero() && due > Instant::now() => Ok(Offer::At(due)),
            (Some(inputs), _) => {
                job.extend(
                    members
                        .into_iter()
                        .filter_map(|(serial, rows)| Some((function.queue.remove(&serial)?, rows))),
                );
                function.batches += 1;
                function.note_use(self.rank.version);
                Ok(Offer::Job(inputs))
            }
        }
    }

    /// Gives each call of its job its own rows of the outputs.
    pub fn reply(&mut self, outputs: Message) {
        let outputs = match outputs.in_order() {
            Ok(outputs) => outputs,
            Err(error) => return self.fail(error),
        };
        let is_batch = self.job.len() > 1;
        if is_batch && outputs.rows() != Some(self.job.iter().map(|(_, rows)| rows).sum()) {
            return self.fail(
                ErrorKind::WorkerFailed.error("the outputs do not have a row for each row of the batch"),
            );
        }
        self.hold.with(|function| function.answered += self.job.len() as u64);
        self.hold.functions.answered.inc_by(self.job.len() as u64);
        let mut start = 0;
        for (Queued { call, .. }, rows) in self.job.drain(..) {
            let own = if is_batch { outputs.select_rows(start, rows) } else { Ok(outputs.clone()) };
            call.answer(own.and_then(|own| Ok((self.rank.version, self.form.outward(own, &call.inputs)?))));
            start += rows;
        }
    }

    /// Fails its job. The calls of a batch are tried again one by one, since only one may be bad.
    pub fn fail(&mut self, error: Error) {
        match std::mem::take(&mut self.job).as_mut_slice() {
            [] => {}
            [(only, _)] => only.call.answer(Err(error)),
            batch => self
                .hold
                .with(|function| batch.iter().for_each(|(queued, _)| function.requeue(queued.by_itself()))),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.hold.with(|function| {
            let was_current =
                function.has_worker(self.hold.serial) && function.best_for(0) == Some(self.rank);
            function.leave(self.hold.serial);
            if let Some(older) = function.best_for(0).filter(|&best| was_current && best < self.rank) {
                let (name, lost) = (&self.hold.name, self.rank.version);
                tracing::warn!(
                    "version {lost} of {name:?} has lost its last worker; calls go to {}",
                    older.version
                );
            }
            function.orphan(self.job.drain(..).map(|(queued, _)| queued).collect());
        });
    }
}
