use std::fmt;

/// A server's place in its cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// Counted from 0.
    pub index: u32,
    /// How many servers the cluster has for its life.
    pub count: u32,
}

impl Slot {
    /// The most servers in a cluster.
    pub const MAX_COUNT: u32 = 65_536;

    /// Where a name lives: its XXH64 with seed 0, modulo the count. This never changes.
    pub fn index_of(name: &str, count: usize) -> usize {
        if count == 1 { 0 } else { (xxhash_rust::xxh64::xxh64(name.as_bytes(), 0) % count as u64) as usize }
    }
}

impl Default for Slot {
    fn default() -> Self {
        Self { index: 0, count: 1 }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "slot {}/{}", self.index, self.count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_the_documented_one() {
        // XXH64 of "abc" is 0x44BC2CF5AD770999.
        assert_eq!(Slot::index_of("abc", 65_536), 0x0999);
    }
}
