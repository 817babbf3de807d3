//! A host may have floats trap, flush to zero or round another way. Casts must do none of that.

/// Runs `cast` in the CPU's default mode, and leaves the host's mode and flags as they were.
#[cfg(target_arch = "x86_64")]
pub(super) fn in_default_mode<T>(cast: impl FnOnce() -> T) -> T {
    use std::arch::asm;

    const DEFAULT: u32 = 0x1f80;
    const FLAGS: u32 = 0x3f;
    let mode = || {
        let mut mode = 0u32;
        // SAFETY: it writes the four bytes of `mode`.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut mode, options(nostack, preserves_flags)) };
        mode
    };
    // SAFETY: the mode is the one that Rust assumes, or else the one that this thread came with.
    let set = |mode: u32| unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const mode, options(nostack)) };
    let hosts = mode();
    if hosts & !FLAGS != DEFAULT {
        set(DEFAULT);
    }
    let done = cast();
    if mode() != hosts {
        set(hosts);
    }
    done
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) fn in_default_mode<T>(cast: impl FnOnce() -> T) -> T {
    cast()
}
