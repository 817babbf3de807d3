//! A lane is a connection that carries one operation at a time. A call borrows an idle lane or opens a
//! new one, so no call waits behind another, and cancelling a call is closing its lane.

use std::sync::Arc;
use std::time::Duration;

use bytes::{Bytes, BytesMut};
use futures_util::FutureExt;
use tensorwell_proto::framing::Frame;
use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_shm::fork::Epoch;
use tensorwell_tensor::{Error, ErrorKind, Result, fail};

use crate::cluster::Peer;
use crate::connect::Connector;
use crate::link::{Fault, Link, Patience};
use crate::waiter::Waiter;

/// One call gives up after its connection has broken this often.
const MAX_BREAKS: u32 = 10;
/// How long a drop waits for the server, since nothing can interrupt it.
const LEAVE_WAIT: Duration = Duration::from_secs(1);

/// What lets the server recognise a repeated request.
#[derive(Clone, Copy)]
pub(crate) struct Identity {
    client_id: [u8; 16],
    sequence: u64,
    pub born: Epoch,
    /// Its server said that the store outlasts a restart.
    persistent: bool,
}

/// A lane in use. Dropping it hands it back, or closes it if an exchange was cut short.
pub(crate) struct Lane {
    pub peer: Arc<Peer>,
    pub patience: Patience,
    link: Option<Link>,
    identity: Identity,
    /// Answers that the server owes.
    pub owed: usize,
    /// Payload is part of the way through the connection.
    pub transferring: bool,
    /// The server holds blocks for this lane until it is told to let go.
    pub holding: bool,
    /// How many blocks have been asked for since the last put.
    pub grants: u32,
    /// How much this operation has put into them.
    pub staged_bytes: usize,
    /// A request that changes the store has gone out, and its result has not arrived.
    pub in_doubt: bool,
    /// That was on an earlier connection.
    was_in_doubt: bool,
    /// If it is a stream's writer or reader, or a worker: what makes it that again after a restart.
    pub attached: Option<Box<Operation>>,
    /// A reconnection was cancelled, and the server may still have its session.
    is_adrift: bool,
    is_suspect: bool,
    breaks: u32,
}

impl Lane {
    pub async fn take(peer: &Arc<Peer>, waiter: Waiter) -> Result<Self> {
        let (link, mut identity) = match peer.take_idle()? {
            Some((link, identity)) => (Some(link), identity),
            None => {
                let mut client_id = [0; 16];
                getrandom::fill(&mut client_id)
                    .map_err(|cause| ErrorKind::Internal.error(cause.to_string()))?;
                (None, Identity { client_id, sequence: 0, born: Epoch::now(), persistent: false })
            }
        };
        identity.sequence += 1;
        let mut lane = Self {
            patience: Patience { waiter, length: peer.config().reply_timeout },
            peer: peer.clone(),
            link,
            identity,
            owed: 0,
            transferring: false,
            holding: false,
            grants: 0,
            staged_bytes: 0,
            in_doubt: false,
            was_in_doubt: false,
            attached: None,
            is_adrift: false,
            is_suspect: false,
            breaks: 0,
        };
        if lane.link.is_none() {
            lane.connect(false).await?;
        }
        Ok(lane)
    }

    /// Moves its connection and state to another, for a while.
    pub fn lend(&mut self) -> Self {
        Self { peer: self.peer.clone(), link: self.link.take(), attached: self.attached.take(), ..*self }
    }

    /// Begins another operation.
    pub fn advance(&mut self) {
        self.identity.sequence += 1;
        (self.in_doubt, self.was_in_doubt, self.breaks, self.staged_bytes) = (false, false, 0, 0);
    }

    /// Whether only the same session on the server will do.
    fn must_resume(&self) -> bool {
        self.in_doubt || self.attached.is_some()
    }

    /// Whether the server remembers this lane.
    async fn connect(&mut self, resuming: bool) -> Result<bool> {
        let (waiter, client_id) = (self.patience.waiter, self.identity.client_id);
        let connector = Connector { peer: &self.peer, waiter, client_id, resuming };
        let (link, welcome) = Box::pin(connector.connect()).await?;
        (self.link, self.identity.persistent, self.was_in_doubt) =
            (Some(link), welcome.persistent, self.in_doubt);
        Ok(resuming && welcome.resumed)
    }

    pub fn link(&mut self) -> Result<&mut Link> {
        if self.identity.born.is_inherited() {
            fail!(
                InvalidArgument,
                "an operation that a process began cannot be finished by its forked child"
            );
        }
        self.link
            .as_mut()
            .ok_or_else(|| ErrorKind::Unavailable.error("the connection was lost earlier in this operation"))
    }

    /// Lets its link send borrowed payload. One that has not sent it all by the end is closed.
    pub fn lend_to_link(
        &mut self,
        bytes: &[u8],
        send: impl FnOnce(&mut Link, Bytes) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.link()?;
        tensorwell_shm::lend(bytes, &mut self.link, send).transpose()?;
        if self.link.is_some() { Ok(()) } else { Err(tensorwell_shm::socket::closed().into()) }
    }

    /// Sends a request that has an answer.
    pub async fn send(&mut self, operation: Operation) -> Result<(), Fault> {
        self.send_kept(&mut pb::Request { operation: Some(operation), sequence: 0 }, |_| {}).await
    }

    /// The same for a request that may have to be sent again, with the fields that `more` appends.
    pub async fn send_kept(
        &mut self,
        request: &mut pb::Request,
        more: impl FnOnce(&mut BytesMut),
    ) -> Result<(), Fault> {
        let operation = request.operation.as_ref().expect("a request has an operation");
        let changes_store = match operation {
            Operation::Put(_) | Operation::Delete(_) | Operation::Rename(_) | Operation::Copy(_) => true,
            Operation::OpenWriter(_) | Operation::OpenReader(_) | Operation::Leave(_) => true,
            Operation::OpenWorker(_) | Operation::Fail(_) | Operation::StopWorkers(_) => true,
            Operation::Append(_) | Operation::Relay(_) => true,
            Operation::ManageStream(manage) => manage.action != pb::manage_stream::Action::Describe as i32,
            Operation::Read(read) => read.read.as_ref().is_some_and(|read| read.take),
            _ => false,
        };
        // A reserve is the first half of a put, and a next moves a reader on, so their repeats must be recognised too.
        let numbered = changes_store || matches!(operation, Operation::Reserve(_) | Operation::Next(_));
        request.sequence = if numbered { self.identity.sequence } else { 0 };
        let (patience, link) = (self.patience, self.link()?);
        link.encode(request, more)?;
        self.owed += 1;
        self.in_doubt |= changes_store;
        self.link()?.send(patience).await
    }

    /// The next answer, which may take `wait` longer than usual.
    pub fn answer(&mut self, wait: Duration) -> impl Future<Output = Result<Answer, Fault>> {
        self.answer_within(self.patience.plus(wait))
    }

    pub async fn answer_within(&mut self, patience: Patience) -> Result<Answer, Fault> {
        let Frame::Message(pb::Reply { answer: Some(answer) }) = self.link()?.receive(patience).await? else {
            return Err(Fault::unexpected());
        };
        self.owed -= 1;
        match answer {
            Answer::Error(error) => {
                // So speaks a server that has lost its slot.
                self.is_suspect |= error.kind == ErrorKind::Unavailable as i32;
                Err(Error::from(error).into())
            }
            Answer::Farewell(_) => {
                // A restart is no sign of a bad connection, and a long wait may sit out many.
                (self.in_doubt, self.breaks) = (self.was_in_doubt, 0);
                Err(Fault::farewell())
            }
            answer => Ok(answer),
        }
    }

    /// One request and its answer, over as many connections as it takes.
    pub async fn call(&mut self, operation: Operation, wait: Duration) -> Result<Answer> {
        loop {
            let attempt = async {
                self.send(operation.clone()).await?;
                self.answer(wait).await
            };
            match attempt.await {
                Ok(answer) => return Ok(answer),
                Err(fault) => self.recover(fault).await?,
            }
        }
    }

    /// Reconnects after a failed attempt, if another one is safe and could help.
    pub fn recover(&mut self, fault: Fault) -> impl Future<Output = Result<()>> {
        // Boxed, or every operation's future would have room for it.
        Box::pin(self.reconnect(fault))
    }

    async fn reconnect(&mut self, mut fault: Fault) -> Result<()> {
        loop {
            // Only a loan to a gRPC link ends a link in mid-transfer.
            let resumable = self
                .link
                .as_ref()
                .map_or(self.transferring || self.is_adrift, |link| matches!(link, Link::Grpc(_)));
            self.breaks += 1;
            let start_over = !self.must_resume() || self.can_attach_again();
            let retry =
                matches!(fault, Fault::Broken(_)) && self.breaks < MAX_BREAKS && (resumable || start_over);
            let error = self.give_up(fault);
            if !retry {
                return Err(error);
            }
            self.is_adrift = resumable;
            let cause = match self.connect(resumable && self.must_resume()).await {
                Ok(true) => return Ok(()),
                Ok(false) if start_over => match Box::pin(self.attach_again()).await {
                    Ok(()) => return Ok(()),
                    Err(broken @ Fault::Broken(_)) => {
                        fault = broken;
                        continue;
                    }
                    Err(fault) => self.give_up(fault),
                },
                Ok(false) => error.clone(),
                Err(cause) => cause,
            };
            let is_interrupted = cause.kind() == ErrorKind::Interrupted;
            self.is_adrift &= is_interrupted;
            self.cut();
            return Err(if self.in_doubt && !is_interrupted { error } else { cause });
        }
    }

    /// Gives a writer or reader that failed to outlast a restart, or was cancelled in a reconnection, another chance.
    pub async fn revive(&mut self) -> Result<()> {
        if self.link.is_none() && (self.is_adrift || self.can_attach_again()) {
            self.recover(Fault::farewell()).await?;
        }
        Ok(())
    }

    /// A writer's position tells whether a step that is in doubt has arrived. Other roles may safely repeat.
    fn can_attach_again(&self) -> bool {
        self.attached.is_some() && self.identity.persistent
    }

    async fn attach_again(&mut self) -> Result<(), Fault> {
        let Some(opening) = self.attached.as_deref().cloned() else { return Ok(()) };
        let in_doubt = self.in_doubt;
        let opened = async {
            // If this is cancelled, its answer must not be taken for that of the next request.
            let mut lane = scopeguard::guard(&mut *self, |lane| {
                lane.identity.sequence += 1;
                lane.in_doubt = in_doubt;
                if lane.owed > 0 {
                    lane.cut();
                }
            });
            lane.send(opening).await?;
            lane.answer(Duration::ZERO).await
        };
        opened.await?;
        (self.in_doubt, self.was_in_doubt) = (false, false);
        Ok(())
    }

    /// Closes its connection, which ends whatever the server does for it.
    pub fn cut(&mut self) {
        (self.link, self.owed, self.transferring, self.holding, self.grants) = (None, 0, false, false, 0);
    }

    /// Gives back the blocks that the server holds for it.
    pub fn release(&mut self) {
        let release = pb::Request { operation: Some(Operation::Release(pb::Release {})), sequence: 0 };
        self.grants = 0;
        if std::mem::take(&mut self.holding) && self.link().is_ok_and(|link| link.notify(&release).is_err()) {
            self.cut();
        }
    }

    /// Opens a writer, a reader or a worker.
    pub async fn attach(&mut self, operation: Operation) -> Result<Answer> {
        let answer = self.call(operation.clone(), Duration::ZERO).await?;
        self.attached = Some(operation.into());
        Ok(answer)
    }

    /// Closes its writer or reader or, given a reason, gives up.
    pub async fn leave(&mut self, failure: Option<String>) -> Result<()> {
        self.advance();
        self.call(Operation::Leave(pb::Leave { failure }), Duration::ZERO).await?;
        (self.attached, self.holding) = (None, false);
        Ok(())
    }

    /// Closes a connection that has failed, and says what that means for the operation.
    pub fn give_up(&mut self, fault: Fault) -> Error {
        if let Fault::Failed(error) = fault {
            return error;
        }
        self.cut();
        self.peer.doubt();
        let (kind, outcome) = match self.in_doubt {
            true => (ErrorKind::OutcomeUnknown, "may or may not have happened"),
            false => (ErrorKind::Unavailable, "did not happen"),
        };
        kind.error(format!("lost the server at {} ({fault}); the operation {outcome}", self.peer))
    }
}

impl Drop for Lane {
    fn drop(&mut self) {
        if self.owed > 0 || self.transferring || self.identity.born.is_inherited() {
            return;
        }
        self.release();
        let Some(mut link) = self.link.take() else { return };
        if let Some(attached) = self.attached.take() {
            // Otherwise the server would first wait to see whether the connection comes back.
            let leave =
                Operation::Leave(pb::Leave { failure: Some("it was dropped without closing".into()) });
            let is_sent = link.notify(&pb::Request { operation: Some(leave), sequence: 0 }).is_ok();
            // This process's other readers would not wait for its step, and might see the end before it is back.
            if is_sent && matches!(*attached, Operation::OpenReader(_)) && self.patience.waiter.blocks() {
                let patience = Patience { waiter: Waiter::Thread(None), length: LEAVE_WAIT };
                link.receive(patience).now_or_never();
            }
            return;
        }
        if self.is_suspect {
            self.peer.doubt();
        } else if !self.identity.born.has_forked() {
            self.peer.keep_idle(link, self.identity);
        }
    }
}
