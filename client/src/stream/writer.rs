use std::time::Duration;

use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_tensor::{ArrayRef, Attribute, Attributes, Descriptor, ErrorKind, Placement, Result, fail};

use super::StreamSettings;
use crate::link::unexpected;
use crate::write::{Draft, Recipient};
use crate::{Client, Keeper, NewTensor, Room};

/// Who a writer is.
#[derive(Clone, Debug)]
pub struct WriterOptions {
    /// Counted from 0.
    pub rank: u32,
    /// How many writers make each step together.
    pub ranks: u32,
    /// Which simulation of an ensemble this is.
    pub member: String,
    /// Carry on where this rank left off, if it was here before.
    pub resume: bool,
    /// How long to wait while the stream or the store is full, in place of `TENSORWELL_TIMEOUT`.
    pub wait: Option<Duration>,
    /// For a stream that this writer is the first of.
    pub settings: StreamSettings,
}

impl Default for WriterOptions {
    fn default() -> Self {
        Self {
            rank: 0,
            ranks: 1,
            member: String::new(),
            resume: false,
            wait: None,
            settings: StreamSettings::default(),
        }
    }
}

/// One rank's end of a stream. Each tensor goes to the server as it is added, and [`Self::send`] ends the
/// step. Dropping it without [`Self::close`], or cancelling one of its calls, is its death.
pub struct Writer {
    /// Those of the next step.
    pub attributes: Attributes,
    client: Client,
    draft: Draft,
    index: u64,
    /// A call has begun and not ended.
    busy: bool,
}

impl Client {
    /// Opens a writer. Its tensors are cast if this client's options say so.
    pub async fn writer(&self, name: &str, options: &WriterOptions) -> Result<Writer> {
        let WriterOptions { rank, ranks, member, resume, wait, settings } = options.clone();
        let (stream, settings) = (self.full_name(name)?, Some((&settings).into()));
        let (peers, home) = (self.peers().await?, self.home(&stream).await?);
        // Without servers of their own, neighbouring ranks share one, and a member's ranks use them all.
        let turn = rank as usize * peers.len() / ranks.max(1) as usize;
        let near = self.near(home).unwrap_or(&peers[(home.slot.index as usize + turn) % peers.len()]);
        let way_home = self.way_home(near, home).await?;
        let open = pb::OpenWriter {
            stream,
            rank,
            ranks: Some(ranks),
            member,
            resume,
            settings,
            continues_at: None,
            home: way_home,
        };
        let mut lane = self.lane(near).await?;
        let Answer::Position(pb::WriterPosition { index }) = lane
            .attach(Operation::OpenWriter(open.into()))
            .await
            .inspect_err(|error| home.doubt_after(error))?
        else {
            return Err(unexpected());
        };
        lane.advance();
        let client = self.waiting(wait.unwrap_or(self.config().timeout));
        let mut writer = Writer {
            attributes: Attributes::new(),
            client,
            draft: Draft::new(lane, true),
            index,
            busy: false,
        };
        writer.move_to(index);
        Ok(writer)
    }
}

/// Runs part of a step. If that is cut short, nobody knows what the server has, so the writer dies.
macro_rules! guarded {
    ($writer:ident, $call:expr) => {{
        $writer.check_whole()?;
        if $writer.tensor_count() == 0 {
            $writer.draft.lane.revive().await?;
        }
        $writer.busy = true;
        let result = $call.await;
        $writer.busy = result.as_ref().is_err_and(|error| error.kind() == ErrorKind::Interrupted);
        result
    }};
}

impl Writer {
    /// The index of the next step, counted from 0. A writer that resumes learns here where it is.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// How long it waits while the stream or the store is full.
    pub fn wait_mut(&mut self) -> &mut Duration {
        self.client.options.wait.get_or_insert_default()
    }

    /// The number of tensors and blocks in the next step so far.
    pub fn tensor_count(&self) -> usize {
        self.draft.tensor_count()
    }

    /// Sets or replaces an attribute of the next step.
    pub fn set_attribute(&mut self, name: &str, value: impl Into<Attribute>) -> Result<()> {
        self.attributes.set(name, value)
    }

    /// Adds a tensor of this rank's own to the next step.
    pub async fn add_tensor<'a>(&mut self, name: &'a str, array: impl Into<ArrayRef<'a>>) -> Result<()> {
        self.add(&NewTensor::new(name, array)).await
    }

    /// Adds a block, whose first element is at `offset` in a global array of `shape`.
    pub async fn add_block<'a>(
        &mut self,
        name: &'a str,
        array: impl Into<ArrayRef<'a>>,
        offset: &[usize],
        shape: &[usize],
    ) -> Result<()> {
        self.add(&NewTensor::block(name, array, offset, shape)).await
    }

    /// Adds either, which may be cast. An add that is refused changes nothing.
    pub async fn add(&mut self, tensor: &NewTensor<'_>) -> Result<()> {
        guarded!(self, self.draft.add(&self.client, tensor))
    }

    /// Adds a tensor or a block that is computed in place before the step is sent.
    pub async fn reserve(
        &mut self,
        name: &str,
        descriptor: Descriptor,
        block: Option<&Placement>,
    ) -> Result<Room<'_>> {
        guarded!(self, self.draft.reserve(&self.client, name, descriptor, block, None))
    }

    /// The same, with bytes that stay at their addresses for as long as the keeper lives.
    pub async fn reserve_lasting(
        &mut self,
        name: &str,
        descriptor: Descriptor,
        block: Option<&Placement>,
    ) -> Result<(Room<'_>, Keeper)> {
        let keeper = Keeper::default();
        let room =
            guarded!(self, self.draft.reserve(&self.client, name, descriptor, block, Some(keeper.clone())))?;
        Ok((room, keeper))
    }

    /// All that has been reserved in the next step, in order.
    pub fn rooms(&mut self) -> impl Iterator<Item = Room<'_>> {
        self.draft.rooms()
    }

    /// Ends this rank's part of the step, and returns the step's index. Whether or not that succeeds, the
    /// next part starts empty.
    pub async fn send(&mut self) -> Result<u64> {
        self.send_with(&[]).await
    }

    /// The same with more tensors. A step that is given all at once is sent again if its connection is cut.
    pub async fn send_with(&mut self, tensors: &[NewTensor<'_>]) -> Result<u64> {
        let attributes = std::mem::take(&mut self.attributes);
        let sent =
            guarded!(self, self.draft.hand_over(&self.client, Recipient::Stream, tensors, &attributes));
        self.discard();
        sent.inspect(|index| self.move_to(index + 1))
    }

    fn move_to(&mut self, index: u64) {
        self.index = index;
        if let Some(Operation::OpenWriter(open)) = self.draft.lane.attached.as_deref_mut() {
            open.continues_at = Some(index);
        }
    }

    /// Forgets what has been added to the next step.
    pub fn discard(&mut self) {
        self.attributes = Attributes::new();
        self.draft.clear();
        if self.busy || self.draft.lane.owed > 0 {
            self.busy = true;
            self.draft.lane.cut();
        }
        self.draft.lane.advance();
    }

    fn check_whole(&mut self) -> Result<()> {
        if self.busy {
            self.discard();
            fail!(Unavailable, "an earlier call on this writer was cut short; open it again, and resume");
        }
        Ok(())
    }

    /// Says that this rank has sent its last step. It is an error to leave tensors unsent.
    pub async fn close(mut self) -> Result<()> {
        self.check_whole()?;
        if let unsent @ 1.. = self.tensor_count() {
            let message =
                format!("the writer was closed with {unsent} tensors of step {} unsent", self.index);
            self.abandon(&message).await;
            fail!(InvalidArgument, "{message}");
        }
        self.draft.lane.leave(None).await
    }

    /// Gives up. Readers get the complete steps, and then an error with this reason.
    pub async fn abandon(mut self, reason: &str) {
        self.discard();
        // If the server cannot be told, it finds out from the connection.
        let _ = self.draft.lane.leave(Some(reason.into())).await;
    }
}
