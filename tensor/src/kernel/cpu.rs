//! What the kernel needs to know of the processor.

use std::sync::LazyLock;

pub(super) static CPU: LazyLock<Cpu> = LazyLock::new(Cpu::new);

pub(super) struct Cpu {
    /// Whether to ask ahead of what is contiguous, or in the last cache already. It makes AMD's CPUs up to a quarter slower.
    pub always_prefetches: bool,
    /// On Xeons from Skylake to Cooper Lake, one core writes long runs through the cache a fifth quicker than past it.
    pub prefers_the_cache: bool,
    /// From here on, writing past the cache is quicker than writing through it. The C library decides that for
    /// each run by itself, and so never for the fields of a dataset, and counts caches that this core cannot use.
    /// None where the kernel cannot write past it.
    pub min_streamed_bytes: Option<usize>,
}

impl Cpu {
    #[cfg(target_arch = "x86_64")]
    fn new() -> Self {
        let cpu = raw_cpuid::CpuId::new();
        let sizes = cpu.get_cache_parameters().into_iter().flatten().map(|cache| {
            cache.associativity()
                * cache.physical_line_partitions()
                * cache.coherency_line_size()
                * cache.sets()
        });
        Self {
            always_prefetches: cpu.get_vendor_info().is_some_and(|vendor| vendor.as_str() == "GenuineIntel"),
            prefers_the_cache: cpu
                .get_feature_info()
                .is_some_and(|cpu| (cpu.family_id(), cpu.model_id()) == (6, 0x55)),
            min_streamed_bytes: Some((sizes.max().unwrap_or(usize::MAX) / 4).clamp(2 << 20, 12 << 20)),
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn new() -> Self {
        Self { always_prefetches: false, prefers_the_cache: false, min_streamed_bytes: None }
    }
}
