//! Finds where the tiles of a mosaic overlap or leave a hole, without comparing every pair.

use std::ops::Range;

use crate::{Mosaic, Shape, Tile};

/// So few tiles are compared pair by pair.
const FEW: usize = 8;

fn shared(one: &Range<usize>, other: &Range<usize>) -> usize {
    one.end.min(other.end).saturating_sub(one.start.max(other.start))
}

impl<B> Mosaic<B> {
    /// Two tiles that share an element, if any do.
    pub fn overlap(&self) -> Option<(&Tile<B>, &Tile<B>)> {
        let rank = self.descriptor().shape().len();
        let mut crowds = vec![self.tiles().iter().collect::<Vec<_>>()];
        while let Some(crowd) = crowds.pop() {
            let cuts = (0..rank).filter(|_| crowd.len() > FEW).filter_map(|axis| halves(&crowd, axis));
            if let Some(halves) = cuts.min_by_key(|[low, high]| low.len().max(high.len())) {
                crowds.extend(halves);
                continue;
            }
            for (place, &one) in crowd.iter().enumerate() {
                let meets =
                    |other: &&&Tile<B>| (0..rank).all(|axis| shared(&one.span(axis), &other.span(axis)) > 0);
                if let Some(other) = crowd[place + 1..].iter().find(meets) {
                    return Some((one, other));
                }
            }
        }
        None
    }

    /// The index of an element that no tile covers, if there is one. Tiles must not overlap.
    pub fn hole(&self) -> Option<Shape> {
        if self.is_covered() {
            return None;
        }
        let mut suspect: Vec<_> = self.descriptor().shape().iter().map(|&extent| 0..extent).collect();
        let is_covered = |part: &[Range<usize>]| {
            let inside = |tile: &Tile<B>| -> usize {
                part.iter().enumerate().map(|(axis, span)| shared(span, &tile.span(axis))).product()
            };
            self.tiles().iter().map(inside).sum::<usize>() == part.iter().map(Range::len).product()
        };
        for axis in 0..suspect.len() {
            while let Range { start, end } = suspect[axis]
                && end - start > 1
            {
                suspect[axis].end = start.midpoint(end);
                if is_covered(&suspect) {
                    suspect[axis] = start.midpoint(end)..end;
                }
            }
        }
        Some(suspect.iter().map(|span| span.start).collect())
    }
}

/// The tiles on either side of a cut near the middle of an axis, unless too many lie on both.
fn halves<'a, B>(crowd: &[&'a Tile<B>], axis: usize) -> Option<[Vec<&'a Tile<B>>; 2]> {
    let mut starts: Vec<_> = crowd.iter().map(|tile| tile.at[axis]).collect();
    starts.sort_unstable();
    let cut = *starts[starts.len() / 2..].iter().find(|&&start| start > starts[0])?;
    let low: Vec<_> = crowd.iter().copied().filter(|tile| tile.at[axis] < cut).collect();
    let high: Vec<_> = crowd.iter().copied().filter(|tile| tile.span(axis).end > cut).collect();
    (high.len() < crowd.len() && low.len() + high.len() <= crowd.len() * 3 / 2).then_some([low, high])
}
