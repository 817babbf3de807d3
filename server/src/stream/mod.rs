//! Bounded sequences of steps, which many ranks write together and groups of readers share. Knows no
//! transport.
//!
//! A [`Writer`] puts its part into its [`member`]'s unfinished step. The last part makes that a
//! [`step`], which goes to the [`policy`] of each [`group`]. A [`Reader`] draws a [`Hand`] from there.
//!
//! Locks are taken in this order: the names, one stream's state, the [`budget`], the pool.

mod budget;
mod group;
mod hand;
mod member;
mod policy;
mod reader;
mod report;
mod saved;
mod settings;
mod state;
mod step;
mod team;
mod writer;

use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Duration;

pub use budget::{Budget, Request, Share};
use dashmap::DashMap;
pub use hand::Hand;
pub use reader::Reader;
use state::State;
use step::Step;
pub use step::{RankPart, part_bookkeeping_bytes};
use tensorwell_proto::pb;
use tensorwell_tensor::{ErrorKind, Result, fail};
use tokio::sync::Notify;
pub use writer::Writer;

use crate::gate::Gate;
use crate::memory::{Pool, shutting_down};
use crate::store::{Store, page_bounds, unix_nanoseconds};

const MAX_STREAMS: usize = 65_536;
/// How often a long wait is looked at, to log it or to find that it cannot end.
const STALL_CHECK: Duration = Duration::from_secs(5);

pub struct Streams {
    pool: Arc<Pool>,
    budget: Arc<Budget>,
    by_name: Mutex<Names>,
    tickets: DashMap<u64, Ticket>,
    serial: AtomicU64,
    waiting: AtomicUsize,
    /// Writers and readers that go once it is shut will come back, and are not lost.
    gate: Arc<Gate>,
}

type Names = BTreeMap<Arc<str>, Arc<Stream>>;

enum Ticket {
    Held(Arc<Hand>),
    /// An observer keeps nothing from being freed.
    Seen(Weak<Step>),
    /// From before a restart.
    Restored(Weak<Hand>),
}

struct Stream {
    state: Mutex<State>,
    /// Wakes its readers.
    changed: Notify,
}

impl Stream {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("the stream is consistent")
    }
}

impl Streams {
    pub fn new(pool: Arc<Pool>, budget: Arc<Budget>, gate: Arc<Gate>) -> Self {
        let serial = unix_nanoseconds().into();
        Self {
            pool,
            budget,
            by_name: Mutex::default(),
            tickets: DashMap::new(),
            serial,
            waiting: 0.into(),
            gate,
        }
    }

    fn by_name(&self) -> MutexGuard<'_, Names> {
        self.by_name.lock().expect("the names are consistent")
    }

    fn all(&self) -> Vec<Arc<Stream>> {
        self.by_name().values().cloned().collect()
    }

    fn next_serial(&self) -> u64 {
        self.serial.fetch_add(1, Relaxed)
    }

    /// Lets `enter` at the stream of a name, which stays only if it is then of use to someone.
    fn enter<T>(&self, name: &str, enter: impl FnOnce(&mut State) -> Result<T>) -> Result<(Arc<Stream>, T)> {
        Store::check_new_name(name)?;
        let mut by_name = self.by_name();
        let stream = match by_name.get(name) {
            Some(stream) => stream.clone(),
            None if by_name.len() == MAX_STREAMS => {
                fail!(StoreFull, "a store has at most {MAX_STREAMS} streams")
            }
            None => {
                Arc::new(Stream { state: Mutex::new(State::new(name, &self.pool)), changed: Notify::new() })
            }
        };
        let mut state = stream.state();
        let entered = enter(&mut state).map_err(|error| error.about(name))?;
        by_name.insert(state.name.clone(), stream.clone());
        drop(state);
        stream.changed.notify_waiters();
        Ok((stream, entered))
    }

    /// Frees a stream and its name if `is_over` says so. Whoever has it open still learns how it ended.
    fn retire_if(&self, name: &str, is_over: impl FnOnce(&State) -> bool) {
        let mut by_name = self.by_name();
        let Some(stream) = by_name.get(name).cloned() else { return };
        let mut state = stream.state();
        if is_over(&state) {
            state.retire();
            by_name.remove(name);
        }
    }

    /// Unlocks a stream after a change that may have been its last.
    fn settle(&self, state: MutexGuard<'_, State>) {
        let spent = state.is_spent().then(|| state.name.clone());
        drop(state);
        if let Some(name) = spent {
            self.retire_if(&name, State::is_spent);
        }
    }

    fn get(&self, name: &str) -> Result<Arc<Stream>> {
        match self.by_name().get(name).filter(|stream| stream.state().settings.is_some()) {
            Some(stream) => Ok(stream.clone()),
            None => fail!(NotFound, "there is no stream named {name:?}"),
        }
    }

    pub fn create(&self, name: &str, settings: &pb::StreamSettings) -> Result<pb::StreamInfo> {
        Ok(self.enter(name, |state| state.make(settings, false).map(|()| state.info()))?.1)
    }

    pub fn describe(&self, name: &str) -> Result<pb::StreamInfo> {
        Ok(self.get(name)?.state().info())
    }

    pub fn describe_all(&self) -> Vec<(Arc<str>, pb::StreamInfo)> {
        let describe = |state: &State| state.settings.is_some().then(|| (state.name.clone(), state.info()));
        self.all().iter().filter_map(|stream| describe(&stream.state())).collect()
    }

    pub fn finish(&self, name: &str) -> Result<pb::StreamInfo> {
        let stream = self.get(name)?;
        let mut state = stream.state();
        state.finishing = true;
        let info = state.info();
        self.settle(state);
        stream.changed.notify_waiters();
        Ok(info)
    }

    pub fn delete(&self, name: &str) -> Result<pb::StreamInfo> {
        let stream = self.get(name)?;
        let info = stream.state().info();
        self.abolish(&stream, ErrorKind::NotFound.error(format!("stream {name:?} has been deleted")));
        self.retire_if(name, |state| state.gone.is_some());
        Ok(info)
    }

    /// Ends all waits, and frees what no client is reading.
    pub fn close(&self) {
        let all = std::mem::take(&mut *self.by_name());
        all.values().for_each(|stream| self.abolish(stream, shutting_down()));
    }

    fn abolish(&self, stream: &Stream, reason: tensorwell_tensor::Error) {
        let mut state = stream.state();
        state.gone = Some(reason);
        state.retire();
        stream.changed.notify_waiters();
        self.pool.nudge();
    }

    /// The first `limit` names with a prefix that sort after `after`.
    pub fn names(&self, prefix: &str, after: &str, limit: usize) -> Vec<Arc<str>> {
        let by_name = self.by_name();
        let named = by_name.range::<str, _>(page_bounds(prefix, after));
        named
            .take_while(|(name, _)| name.starts_with(prefix))
            .filter(|(_, stream)| stream.state().settings.is_some())
            .map(|(name, _)| name.clone())
            .take(limit)
            .collect()
    }

    /// The number of requests that wait for a step, or for a place for one.
    pub fn waiting(&self) -> usize {
        self.waiting.load(Relaxed)
    }

    fn count_as_waiting(&self) -> impl Drop + '_ {
        self.waiting.fetch_add(1, Relaxed);
        scopeguard::guard(&self.waiting, |waiting| _ = waiting.fetch_sub(1, Relaxed))
    }

    /// What a ticket stands for.
    pub fn hand(&self, ticket: u64) -> Result<Arc<Hand>> {
        let gone = || {
            ErrorKind::NotFound
                .error("the step has gone: it can be read only until its reader moves on or closes")
        };
        match self.tickets.get(&ticket).as_deref() {
            Some(Ticket::Restored(hand)) => hand.upgrade().ok_or_else(gone),
            Some(Ticket::Held(hand)) => Ok(hand.clone()),
            Some(Ticket::Seen(step)) => match step.upgrade() {
                Some(step) => Ok(Arc::new(Hand::whole(step))),
                None => fail!(NotFound, "the observed step has gone, since its memory was needed"),
            },
            None => Err(gone()),
        }
    }

    /// Gives up a step, if the stream may, for a server that has no room for its next. Says whether it did.
    pub fn make_room_for(&self, name: &str) -> bool {
        let Ok(stream) = self.get(name) else { return false };
        let had_spares = !stream.state().spares.is_empty();
        self.drop_spares();
        self.drop_padding();
        let gave_way = had_spares || stream.state().evict();
        stream.changed.notify_waiters();
        gave_way
    }

    /// Lets go of the steps that are kept only for observers.
    pub fn drop_spares(&self) {
        self.by_name().values().for_each(|stream| stream.state().spares.clear());
    }

    /// The same for padding. A team may need that to end, so it gives way only to steps.
    fn drop_padding(&self) {
        self.by_name().values().for_each(|stream| stream.state().drop_padding());
    }
}

impl Stream {
    /// Runs `work`, logs what it waits for if that takes long, and ends it if `check` fails meanwhile.
    async fn watch<T>(
        &self,
        who: &str,
        work: Pin<&mut impl Future<Output = Result<T>>>,
        check: impl Fn() -> Result<()>,
    ) -> Result<T> {
        let stall = async {
            let mut waited = Duration::ZERO;
            loop {
                Box::pin(tokio::time::sleep(STALL_CHECK)).await;
                waited += STALL_CHECK;
                check()?;
                self.state().log_stall(who, waited);
            }
        };
        tokio::select! {
            biased;
            done = work => done,
            failed = stall => failed,
        }
    }
}
