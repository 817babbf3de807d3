use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::sync::Arc;

use crate::fork::ForkSafe;
use crate::{Mapping, Segment, Span, SpanMut, Writes};

const WINDOW_BYTES: usize = 128 << 20;
/// Keeps far below the kernel's default limit of 65,530 mappings.
const MAX_CACHED: usize = 2048;

/// A client's mappings of the store's segment: only the parts that it has touched, kept so that
/// their page tables stay warm.
#[derive(Debug)]
pub struct Windows {
    segment: Arc<Segment>,
    /// By start, end and kind.
    cache: ForkSafe<BTreeMap<(usize, usize, Writes), Arc<Mapping>>>,
}

impl Windows {
    /// Maps nothing yet.
    pub fn new(segment: Segment) -> Self {
        Self { segment: Arc::new(segment), cache: ForkSafe::new(BTreeMap::new()) }
    }

    /// The segment.
    pub fn segment(&self) -> &Arc<Segment> {
        &self.segment
    }

    /// A published block, mapped read-only.
    pub fn read(&self, block: Range<usize>) -> io::Result<Span> {
        self.span(block, Writes::Fault)
    }

    /// A granted block.
    pub fn write(&self, block: Range<usize>) -> io::Result<SpanMut> {
        self.span(block, Writes::Shared).map(SpanMut)
    }

    fn span(&self, range: Range<usize>, writes: Writes) -> io::Result<Span> {
        self.segment.check_range(&range)?;
        let start = range.start - range.start % WINDOW_BYTES;
        let end = range.end.max(start + 1).next_multiple_of(WINDOW_BYTES).min(self.segment.size());
        let mapping = self.cache.with(|cache| {
            if let Some(mapping) = cache.get(&(start, end, writes)) {
                return io::Result::Ok(mapping.clone());
            }
            let map = || Mapping::new(&self.segment, start..end, writes);
            let mapping = match map() {
                Ok(mapping) if cache.len() < MAX_CACHED => mapping,
                // Under `ulimit -v` the cached windows may be what is in the way.
                _ => {
                    cache.clear();
                    map()?
                }
            };
            Ok(cache.entry((start, end, writes)).or_insert(Arc::new(mapping)).clone())
        })?;
        Ok(Span { mapping, range })
    }
}
