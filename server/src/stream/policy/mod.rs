//! Which steps a group of readers keeps, and which sample it gets next. A policy does no locking or waiting.

mod fifo;
mod reservoir;

use std::sync::Arc;

use fifo::Fifo;
use reservoir::Reservoir;
use tensorwell_proto::pb::{self, saved_stream};

use super::hand::Sample;
use super::settings::Settings;
use super::step::Step;

pub trait Policy: Send {
    /// Whether a step may be begun beside the unfinished ones, and the samples that a reader has yet to fetch.
    fn has_place(&self, unfinished: usize, unfetched: usize) -> bool;
    /// Takes a complete step that has samples.
    fn insert(&mut self, step: Arc<Step>);
    /// `draining` says that no more steps are to be expected.
    fn draw(&mut self, draining: bool) -> Option<Sample>;
    /// Gives up a step for its memory, if it may.
    fn evict(&mut self) -> bool;
    /// How many steps it has.
    fn depth(&self) -> usize;
    /// How many of those have samples that were never drawn.
    fn lag(&self) -> usize;
    /// The lowest serial number among those.
    fn oldest_unseen(&self) -> Option<u64>;
    /// How many steps went with samples that were never drawn.
    fn dropped(&self) -> u64;
    /// Its state, which names its steps by their serial numbers, and those steps.
    fn save(&self) -> (saved_stream::Group, Vec<Arc<Step>>);
    /// Makes a new policy what another was.
    fn restore(&mut self, saved: &saved_stream::Group, steps: Vec<Arc<Step>>);
}

/// The policy of a stream's group of this number.
pub fn new(settings: &Settings, group: usize) -> Box<dyn Policy> {
    match settings.policy {
        pb::Policy::Reservoir => Box::new(Reservoir::new(
            settings.capacity,
            settings.min_fill,
            settings.seed.wrapping_add(group as u64),
        )),
        _ => Box::new(Fifo::new(settings.capacity, settings.drops())),
    }
}
