use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Disjoint byte ranges that join when they touch.
///
/// An offset allocator from a crate would not do: the pool must also move ranges between its warm and
/// cold sets, and cut whole pages out of them.
#[derive(Default)]
pub(super) struct Ranges {
    end_by_start: BTreeMap<usize, usize>,
    by_len: BTreeSet<(usize, usize)>,
    total: usize,
}

impl Ranges {
    pub fn total(&self) -> usize {
        self.total
    }

    pub fn insert(&mut self, mut range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        if let Some(before) = self.ending_at(range.start) {
            range.start = before.start;
            self.forget(&before);
        }
        if let Some(&end) = self.end_by_start.get(&range.end) {
            self.forget(&(range.end..end));
            range.end = end;
        }
        self.note(range);
    }

    pub fn ending_at(&self, offset: usize) -> Option<Range<usize>> {
        let (&start, &end) = self.end_by_start.range(..offset).next_back()?;
        (end == offset).then_some(start..end)
    }

    /// The shortest range of at least this length.
    pub fn best_fit(&self, len: usize) -> Option<Range<usize>> {
        self.by_len.range((len, 0)..).next().map(|&(len, start)| start..start + len)
    }

    /// Removes `part` from `whole`, which is one of the ranges.
    pub fn cut(&mut self, whole: &Range<usize>, part: &Range<usize>) {
        self.forget(whole);
        self.note(whole.start..part.start);
        self.note(part.end..whole.end);
    }

    /// Removes this many bytes from the best fit, and returns their offset.
    pub fn take(&mut self, len: usize) -> Option<usize> {
        let whole = self.best_fit(len)?;
        self.cut(&whole, &(whole.start..whole.start + len));
        Some(whole.start)
    }

    /// Removes whole aligned units, from the shortest ranges first, until they make `wanted` bytes.
    pub fn take_units(&mut self, mut wanted: usize, unit: usize) -> Vec<Range<usize>> {
        let mut cuts = Vec::new();
        for &(len, start) in self.by_len.range((unit, 0)..) {
            if wanted == 0 {
                break;
            }
            let end = (start + len) / unit * unit;
            let count = end.saturating_sub(start.next_multiple_of(unit)).min(wanted.next_multiple_of(unit));
            if count > 0 {
                cuts.push((start..start + len, end - count..end));
                wanted = wanted.saturating_sub(count);
            }
        }
        cuts.iter().for_each(|(whole, part)| self.cut(whole, part));
        cuts.into_iter().map(|(_, part)| part).collect()
    }

    fn note(&mut self, range: Range<usize>) {
        if !range.is_empty() {
            self.end_by_start.insert(range.start, range.end);
            self.by_len.insert((range.len(), range.start));
            self.total += range.len();
        }
    }

    fn forget(&mut self, range: &Range<usize>) {
        self.end_by_start.remove(&range.start);
        self.by_len.remove(&(range.len(), range.start));
        self.total -= range.len();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn no_byte_is_handed_out_twice_or_lost(steps in prop::collection::vec((0..3u8, 1..90usize), 0..200)) {
            let (mut free, mut taken) = (Ranges::default(), Vec::<Range<usize>>::new());
            free.insert(0..1000);
            for (action, number) in steps {
                match action {
                    0 => taken.extend(free.take(number).map(|start| start..start + number)),
                    1 => {
                        let units = free.take_units(number, 16);
                        prop_assert!(units.iter().all(|units| units.start % 16 == 0 && units.end % 16 == 0));
                        taken.extend(units);
                    }
                    _ if !taken.is_empty() => free.insert(taken.swap_remove(number % taken.len())),
                    _ => {}
                }
                taken.sort_by_key(|range| range.start);
                prop_assert!(taken.array_windows().all(|[one, next]| one.end <= next.start));
                prop_assert_eq!(free.total() + taken.iter().map(Range::len).sum::<usize>(), 1000);
            }
            taken.into_iter().for_each(|range| free.insert(range));
            prop_assert_eq!(free.best_fit(1), Some(0..1000));
        }
    }
}
