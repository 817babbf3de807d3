//! The strided-copy kernel. [`array`] holds the borrowed arrays, [`plan`] orders their axes, and
//! [`walk`] cuts them into tiles that [`tile`] moves, [`reorder`] transposes and [`cast`] converts.

mod array;
mod cast;
mod cpu;
mod floats;
mod plan;
mod prefetch;
mod reorder;
mod stream;
mod tile;
mod transpose;
mod walk;

pub use array::{ArrayMut, ArrayRef, reach};
pub use stream::copy_bytes;
pub use tile::piece_bytes;

/// How to go about a copy. A number converts into it as its threads.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// How many threads may share it.
    pub threads: usize,
    /// The size of all that it is a part of, which says whether the result could stay in the cache.
    pub total_bytes: usize,
}

impl From<usize> for Effort {
    fn from(threads: usize) -> Self {
        Self { threads, total_bytes: 0 }
    }
}

pub fn may_not_fit(from: crate::DType, to: crate::DType) -> bool {
    cast::misfit_finder(from, to).is_some()
}

/// Defines an unsafe function that is compiled twice, and runs the AVX2 build where the CPU has it.
macro_rules! dispatched {
    (
        $(#[$meta:meta])*
        $visibility:vis unsafe fn $name:ident<$($generic:ident: $bound:path),+>($($argument:ident: $type:ty),+)
        $(-> $output:ty)? $body:block
    ) => {
        $(#[$meta])*
        $visibility unsafe fn $name<$($generic: $bound),+>($($argument: $type),+) $(-> $output)? {
            #[inline(always)]
            unsafe fn portable<$($generic: $bound),+>($($argument: $type),+) $(-> $output)? $body

            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") {
                #[target_feature(enable = "avx2")]
                unsafe fn wide<$($generic: $bound),+>($($argument: $type),+) $(-> $output)? {
                    // SAFETY: the caller's contract is passed on.
                    unsafe { portable::<$($generic),+>($($argument),+) }
                }
                // SAFETY: the CPU has AVX2, and the caller's contract is passed on.
                return unsafe { wide::<$($generic),+>($($argument),+) };
            }
            // SAFETY: the caller's contract is passed on.
            unsafe { portable::<$($generic),+>($($argument),+) }
        }
    };
}
use dispatched;

/// Evaluates `$body` with `$name` standing for an integer of so many bytes.
macro_rules! of_size {
    ($size:expr, $name:ident => $body:expr) => {
        of_size!(@arms $size, $name, $body, 1 u8, 2 u16, 4 u32, 8 u64, 16 u128)
    };
    (@arms $size:expr, $name:ident, $body:expr, $($bytes:literal $integer:ty),+) => {
        match $size {
            $($bytes => {
                type $name = $integer;
                $body
            })+
            other => unreachable!("no dtype has {other} bytes"),
        }
    };
}
use of_size;
