use std::ops::Deref;
use std::sync::OnceLock;
use std::time::Duration;

use tensorwell_proto::attributes_from_wire;
use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_tensor::{Attributes, ErrorKind, Result, Slice, fail};

use super::batch::Batch;
use crate::lane::Lane;
use crate::link::{Fault, Patience, unexpected};
use crate::read::{Form, Source};
use crate::waiter::Countdown;
use crate::{Client, Dataset};

/// Who a reader is.
#[derive(Clone, Debug)]
pub struct ReaderOptions {
    /// Empty for `default`.
    pub group: String,
    /// Counted from 0. The readers of one rank share the steps.
    pub rank: u32,
    /// How many ranks of the group each get every step.
    pub ranks: u32,
    /// Look at the newest step, in no group, consuming nothing and holding nobody up.
    pub observe: bool,
    /// Carry on past members whose writers were lost.
    pub skip_lost: bool,
    /// Its place in a data-parallel job.
    pub team: Option<Team>,
    /// How long to wait for a step, in place of `TENSORWELL_TIMEOUT`.
    pub wait: Option<Duration>,
}

impl Default for ReaderOptions {
    fn default() -> Self {
        Self {
            group: String::new(),
            rank: 0,
            ranks: 1,
            observe: false,
            skip_lost: false,
            team: None,
            wait: None,
        }
    }
}

/// A data-parallel job, whose ranks share the samples and all get equally many batches.
#[derive(Clone, Copy, Debug)]
pub struct Team {
    /// Counted from 0.
    pub rank: u32,
    /// How many ranks the job has.
    pub ranks: u32,
    /// How many readers each rank has.
    pub workers: u32,
}

/// A reader of a stream. A step counts as read at the next call. If the reader is dropped before that, the
/// step goes to another.
pub struct Reader {
    pub(super) client: Client,
    /// None after the end.
    lane: Option<Lane>,
    pub(super) wait: Duration,
    pub(super) batch: Batch,
    /// That of its last read, if that was of a batch.
    batch_size: Option<usize>,
    /// The server may have dealt what its last request asked for, so that must be repeated and not followed.
    is_unanswered: bool,
}

/// A step or a row of one. It is also a client whose reads are of its tensors, until its reader moves on.
#[derive(Clone, Debug)]
pub struct Step<C = Client> {
    /// Counted from 0 within its member.
    pub index: u64,
    /// The simulation that sent it.
    pub member: String,
    /// Which row it is, if the stream's samples are rows.
    pub row: Option<u64>,
    /// Those of its tensors.
    pub names: Vec<String>,
    /// Those of all ranks. Where they differ, the lowest rank's count.
    pub attributes: Attributes,
    /// How many steps the reader's group has missed so far.
    pub dropped: u64,
    pub(crate) samples: usize,
    pub(crate) client: C,
}

impl<C> Deref for Step<C> {
    type Target = C;

    fn deref(&self) -> &C {
        &self.client
    }
}

impl Step {
    fn new(client: &Client, lane: &mut Lane, step: pb::Step, found: pb::Found) -> Result<Self> {
        let pb::Step { ticket, index, member, row, names, attributes, dropped, samples } = step;
        let mut client = client.clone();
        client.source = Some(Source::new(lane, ticket, found)?);
        let (attributes, samples) = (attributes_from_wire(attributes)?, samples as usize);
        Ok(Self { index, member, row, names, attributes, dropped, samples, client })
    }

    pub(crate) fn with_client<C>(self, wrap: impl FnOnce(Client) -> C) -> Step<C> {
        let Self { index, member, row, names, attributes, dropped, samples, client } = self;
        Step { index, member, row, names, attributes, dropped, samples, client: wrap(client) }
    }
}

impl Client {
    /// From a step: each block or own tensor of a name by itself, with its [origin](crate::Tensor::origin).
    /// They are views on the server's node.
    pub async fn blocks(&self, name: &str) -> Result<Dataset> {
        let mut client = self.in_form(Form::Blocks)?;
        client.options.conversion.select.clear();
        client.view_dataset(name).await
    }

    pub(super) fn in_form(&self, form: Form) -> Result<Self> {
        let mut client = self.clone();
        match &mut client.source {
            Some(source) => source.form = form,
            None => fail!(InvalidArgument, "only a step has blocks"),
        }
        let select = &mut client.options.conversion.select;
        if form == Form::Stacked && !select.is_empty() {
            // A selection is of each sample.
            select.insert(0, Slice::ALL);
        }
        Ok(client)
    }

    /// Opens a reader, whether or not the stream is there yet. Its steps are read with this client's options.
    pub async fn reader(&self, name: &str, options: &ReaderOptions) -> Result<Reader> {
        let ReaderOptions { group, rank, ranks, observe, skip_lost, team, wait } = options.clone();
        let batch = Batch::new(team.is_some_and(|team| team.ranks > 1));
        let team = team.map(|Team { rank, ranks, workers }| pb::open_reader::Team { rank, ranks, workers });
        let (stream, process) = (self.full_name(name)?, process());
        let open = pb::OpenReader {
            stream,
            group,
            rank,
            ranks: Some(ranks),
            observe,
            skip_lost,
            team,
            process,
            continues_with: None,
        };
        let mut lane = self.lane(self.home(&open.stream).await?).await?;
        lane.attach(Operation::OpenReader(open.clone().into())).await?;
        lane.attached =
            Some(Operation::OpenReader(pb::OpenReader { continues_with: Some(0), ..open }.into()).into());
        Ok(Reader {
            client: self.clone(),
            lane: Some(lane),
            wait: wait.unwrap_or(self.config().timeout),
            batch,
            batch_size: None,
            is_unanswered: false,
        })
    }
}

/// A number that no other process has, on any node.
fn process() -> u64 {
    static PROGRAM: OnceLock<u64> = OnceLock::new();
    PROGRAM.get_or_init(|| getrandom::u64().unwrap_or(0)) ^ u64::from(std::process::id())
}

async fn attempt(lane: &mut Lane, next: pb::Next, wait: Countdown) -> Result<Answer, Fault> {
    // The request of a call that was cancelled still stands, with a deadline of its own.
    if lane.owed > 0 {
        match lane.answer_within(Patience { length: wait.left(), ..lane.patience }).await {
            Err(Fault::Silent) => fail!(Timeout, "no step came in time"),
            Err(Fault::Failed(error)) if error.kind() == ErrorKind::Timeout => lane.advance(),
            answer => return answer,
        }
    }
    lane.send(Operation::Next(pb::Next { wait_seconds: Some(wait.seconds()), ..next })).await?;
    lane.answer(wait.left()).await
}

impl Reader {
    /// The next step, or none at the end. A call that is cancelled or times out loses nothing.
    #[allow(clippy::should_implement_trait, reason = "it is async")]
    pub async fn next(&mut self) -> Result<Option<Step>> {
        self.next_within(self.wait).await
    }

    /// The same with a wait of its own.
    pub async fn next_within(&mut self, wait: Duration) -> Result<Option<Step>> {
        self.begin(None)?;
        self.ask(pb::Next::default(), Countdown::start(wait)).await
    }

    /// Refuses to read in another way than a batch that was left unfinished, whose samples would be skipped.
    pub(super) fn begin(&mut self, batch_size: Option<usize>) -> Result<()> {
        let is_unfinished = self.batch.has_samples() || self.is_unanswered;
        if let Some(size) = self.batch_size.filter(|&size| is_unfinished && batch_size != Some(size)) {
            fail!(
                InvalidArgument,
                "a batch of {size} samples has been begun; ask for one of that size, or close the reader"
            );
        }
        self.batch_size = batch_size;
        Ok(())
    }

    pub(super) async fn ask(&mut self, next: pb::Next, wait: Countdown) -> Result<Option<Step>> {
        let Some(lane) = &mut self.lane else { return Ok(None) };
        if !std::mem::replace(&mut self.is_unanswered, true) {
            lane.advance();
        }
        let answer = async {
            lane.revive().await?;
            loop {
                match attempt(lane, next, wait).await {
                    Ok(answer) => return Ok(answer),
                    Err(fault) => lane.recover(fault).await?,
                }
            }
        };
        let answer: Result<_> = answer.await;
        self.is_unanswered = lane.owed > 0 || lane.link().is_err();
        let Answer::Found(mut found) = answer? else { return Err(unexpected()) };
        if let Some(Operation::OpenReader(open)) = lane.attached.as_deref_mut() {
            open.continues_with = found.step.as_ref().map(|step| step.ticket).or(open.continues_with);
        }
        if let Some(step) = found.step.take() {
            return Step::new(&self.client, lane, *step, found).map(Some);
        }
        if let Some(mut lane) = self.lane.take_if(|_| next.batch != Some(0)) {
            // The end has been seen, whatever becomes of the server.
            let _ = lane.leave(None).await;
        }
        Ok(None)
    }

    /// Marks the last step as read, and leaves. The samples of a batch that could not be copied go to another reader.
    pub async fn close(self) -> Result<()> {
        let failure = self.batch.has_uncopied().then(|| "its batch failed".into());
        self.leave(failure).await
    }

    /// Leaves, and gives the last step to another reader. A drop does that too, but cannot wait until it is done.
    pub async fn abandon(self) {
        // If the server cannot be told, it finds out from the connection.
        let _ = self.leave(Some("it gave up".into())).await;
    }

    async fn leave(self, failure: Option<String>) -> Result<()> {
        match self.lane {
            // Otherwise it is waiting for a step, and closing the connection gives that to another.
            Some(mut lane) if !self.is_unanswered => lane.leave(failure).await,
            _ => Ok(()),
        }
    }
}
