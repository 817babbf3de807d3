use std::sync::Arc;

use fastrand::Rng;
use ftree::FenwickTree;
use slab::Slab;
use tensorwell_proto::pb::saved_stream::{Group, Kept};

use super::{Policy, Sample, Step};

/// Samples at random, each as likely as any other, and lets a step go only when all its samples were seen.
///
/// A step gives its rows in one shuffled order after another. Drawing them independently would take
/// some ten passes before the last had been seen, with the writers waiting meanwhile.
pub struct Reservoir {
    capacity: usize,
    /// 0 once it has been reached.
    min_fill: usize,
    random: Rng,
    slots: Slab<Slot>,
    /// By slot: its samples or, while draining, those that were never drawn.
    weights: FenwickTree<usize>,
    total_weight: usize,
    /// The slots whose samples have all been drawn.
    seen: Vec<usize>,
    draining: bool,
}

struct Slot {
    step: Arc<Step>,
    draws: usize,
    shuffle: u64,
    weight: usize,
}

impl Reservoir {
    pub fn new(capacity: usize, min_fill: usize, seed: u64) -> Self {
        let (random, slots, weights) = (Rng::with_seed(seed), Slab::new(), FenwickTree::new());
        Self {
            capacity,
            min_fill,
            random,
            slots,
            weights,
            total_weight: 0,
            seen: Vec::new(),
            draining: false,
        }
    }

    fn set_weight(&mut self, key: usize, weight: usize) {
        let old = std::mem::replace(&mut self.slots[key].weight, weight);
        self.weights.sub_at(key, old);
        self.weights.add_at(key, weight);
        self.total_weight = self.total_weight - old + weight;
    }

    fn reweigh(&mut self, key: usize) {
        let Slot { step, draws, .. } = &self.slots[key];
        self.set_weight(key, step.samples().saturating_sub(if self.draining { *draws } else { 0 }));
    }

    fn keep(&mut self, step: Arc<Step>, draws: usize, shuffle: u64) {
        let is_seen = draws >= step.samples();
        let key = self.slots.insert(Slot { step, draws, shuffle, weight: 0 });
        if key == self.weights.len() {
            self.weights.push(0);
        }
        self.seen.extend(is_seen.then_some(key));
        self.reweigh(key);
    }

    fn evict_seen(&mut self) -> bool {
        let Some(place) = self.random.choice(0..self.seen.len()) else { return false };
        let key = self.seen.swap_remove(place);
        self.set_weight(key, 0);
        self.slots.remove(key);
        true
    }
}

impl Policy for Reservoir {
    fn has_place(&self, unfinished: usize, _unfetched: usize) -> bool {
        self.lag() + unfinished < self.capacity
    }

    fn insert(&mut self, step: Arc<Step>) {
        // It may be beyond its capacity, after writers on other servers have left.
        while self.slots.len() >= self.capacity && self.evict_seen() {}
        let shuffle = self.random.u64(..);
        self.keep(step, 0, shuffle);
        if self.slots.len() >= self.min_fill {
            self.min_fill = 0;
        }
    }

    fn draw(&mut self, draining: bool) -> Option<Sample> {
        if std::mem::replace(&mut self.draining, draining) != draining {
            let keys: Vec<_> = self.slots.iter().map(|(key, _)| key).collect();
            keys.into_iter().for_each(|key| self.reweigh(key));
        }
        while draining && self.evict_seen() {}
        if self.total_weight == 0 || (self.min_fill > 0 && !draining) {
            return None;
        }
        let key = self.weights.index_of(self.random.usize(1..=self.total_weight));
        let slot = &mut self.slots[key];
        let samples = slot.step.samples();
        let sample = Sample::of(&slot.step, shuffled(slot.draws % samples, samples, slot.shuffle));
        slot.draws += 1;
        if slot.draws.is_multiple_of(samples) {
            slot.shuffle = self.random.u64(..);
        }
        if slot.draws == samples {
            self.seen.push(key);
        }
        if draining {
            self.reweigh(key);
        }
        Some(sample)
    }

    fn evict(&mut self) -> bool {
        // It is as full as memory allows.
        self.min_fill = 0;
        self.evict_seen()
    }

    fn depth(&self) -> usize {
        self.slots.len()
    }

    fn lag(&self) -> usize {
        self.slots.len() - self.seen.len()
    }

    fn oldest_unseen(&self) -> Option<u64> {
        let unseen = self.slots.iter().filter(|(_, slot)| slot.draws < slot.step.samples());
        unseen.map(|(_, slot)| slot.step.serial).min()
    }

    fn dropped(&self) -> u64 {
        0
    }

    fn save(&self) -> (Group, Vec<Arc<Step>>) {
        let kept = |(_, Slot { step, draws, shuffle, .. }): (_, &Slot)| {
            (Kept { serial: step.serial, draws: *draws as u64, shuffle: *shuffle }, step.clone())
        };
        let (kept, steps) = self.slots.iter().map(kept).unzip();
        (Group { kept, filled: self.min_fill == 0, ..Group::default() }, steps)
    }

    fn restore(&mut self, saved: &Group, steps: Vec<Arc<Step>>) {
        self.min_fill = if saved.filled { 0 } else { self.min_fill };
        steps
            .into_iter()
            .zip(&saved.kept)
            .for_each(|(step, kept)| self.keep(step, kept.draws as usize, kept.shuffle));
    }
}

/// The number at a place in a shuffle of `0..count`, which takes no memory.
fn shuffled(place: usize, count: usize, key: u64) -> usize {
    let mask = count.next_power_of_two() as u64 - 1;
    let (mut number, mut keys) = (place as u64, Rng::with_seed(key));
    let rounds: [_; 4] = std::array::from_fn(|_| (keys.u64(..) | 1, keys.u64(..)));
    // Each round permutes `0..=mask`, so following the permutation must come back below `count`.
    loop {
        for (factor, shift) in rounds {
            number = number.wrapping_mul(factor).wrapping_add(shift) & mask;
            number ^= number >> (mask.count_ones() / 2).max(1);
        }
        if number < count as u64 {
            return (number as usize + keys.usize(..count)) % count;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shuffle_has_every_number_once_and_any_of_them_first() {
        for count in [1, 2, 3, 5, 8, 100, 1025] {
            let mut firsts = vec![0; count];
            for key in 0..count as u64 * 200 {
                firsts[shuffled(0, count, key)] += 1;
            }
            assert!(firsts.iter().all(|times| (130..270).contains(times)), "{firsts:?}");
            let mut numbers: Vec<_> = (0..count).map(|place| shuffled(place, count, 7)).collect();
            numbers.sort_unstable();
            assert!(numbers.into_iter().eq(0..count));
        }
    }
}
