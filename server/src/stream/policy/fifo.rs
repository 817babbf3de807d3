use std::collections::VecDeque;
use std::sync::Arc;

use tensorwell_proto::pb::saved_stream::{Group, Kept};

use super::{Policy, Sample, Step};

/// Each sample once, oldest first: `queue` or, if it drops, `latest`.
pub struct Fifo {
    capacity: usize,
    drops: bool,
    /// Each with the number of its samples that have been drawn.
    steps: VecDeque<(Arc<Step>, usize)>,
    dropped: u64,
}

impl Fifo {
    pub fn new(capacity: usize, drops: bool) -> Self {
        Self { capacity, drops, steps: VecDeque::new(), dropped: 0 }
    }
}

impl Policy for Fifo {
    fn has_place(&self, unfinished: usize, unfetched: usize) -> bool {
        self.drops || self.steps.len() + unfinished + unfetched < self.capacity
    }

    fn insert(&mut self, step: Arc<Step>) {
        if self.steps.len() >= self.capacity {
            self.evict();
        }
        self.steps.push_back((step, 0));
    }

    fn draw(&mut self, _draining: bool) -> Option<Sample> {
        let (step, drawn) = self.steps.front_mut()?;
        let sample = Sample::of(step, *drawn);
        *drawn += 1;
        if *drawn == step.samples() {
            self.steps.pop_front();
        }
        Some(sample)
    }

    fn evict(&mut self) -> bool {
        let evicted = self.drops && self.steps.pop_front().is_some();
        self.dropped += u64::from(evicted);
        evicted
    }

    fn depth(&self) -> usize {
        self.steps.len()
    }

    fn lag(&self) -> usize {
        self.steps.len()
    }

    fn oldest_unseen(&self) -> Option<u64> {
        self.steps.front().map(|(step, _)| step.serial)
    }

    fn dropped(&self) -> u64 {
        self.dropped
    }

    fn save(&self) -> (Group, Vec<Arc<Step>>) {
        let kept = |(step, drawn): &(Arc<Step>, usize)| {
            (Kept { serial: step.serial, draws: *drawn as u64, shuffle: 0 }, step.clone())
        };
        let (kept, steps) = self.steps.iter().map(kept).unzip();
        (Group { kept, dropped: self.dropped, ..Group::default() }, steps)
    }

    fn restore(&mut self, saved: &Group, steps: Vec<Arc<Step>>) {
        self.dropped = saved.dropped;
        self.steps = steps.into_iter().zip(saved.kept.iter().map(|kept| kept.draws as usize)).collect();
        self.steps.retain(|(step, drawn)| *drawn < step.samples());
    }
}
