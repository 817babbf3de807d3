//! Casts of contiguous runs. Every cast rounds once, to nearest even.

use half::slice::HalfFloatSliceExt;
use half::{bf16, f16};
use num_complex::{Complex32, Complex64};

use super::cpu::CPU;
use super::dispatched;
use super::plan::Cursor;
use super::prefetch::prefetch;
use crate::DType;

/// Casts that many elements, which must be valid on both sides.
pub(super) type CastRun = unsafe fn(Cursor, usize);
/// Looks among that many readable elements for one that does not fit, and prints it.
pub(super) type FindMisfit = unsafe fn(*const u8, usize) -> Option<String>;

/// Any element, exactly. The variant is known at compile time, so it costs nothing.
#[derive(Clone, Copy)]
enum Value {
    Signed(i64),
    Unsigned(u64),
    Single(f32),
    Double(f64),
    Complex(f64, f64),
}

trait Scalar: Copy {
    /// The least and greatest value, for the integers.
    const RANGE: Option<(i64, u64)> = None;
    fn value(self) -> Value;
    fn nearest(value: Value) -> Self;
}

macro_rules! integers {
    ($variant:ident: $($integer:ty),+) => {$(
        impl Scalar for $integer {
            const RANGE: Option<(i64, u64)> = Some((Self::MIN as i64, Self::MAX as u64));
            #[inline(always)]
            fn value(self) -> Value {
                Value::$variant(self.into())
            }
            #[inline(always)]
            fn nearest(value: Value) -> Self {
                match value {
                    Value::Signed(value) => value as Self,
                    Value::Unsigned(value) => value as Self,
                    Value::Single(value) => value.round_ties_even() as Self,
                    Value::Double(value) | Value::Complex(value, _) => value.round_ties_even() as Self,
                }
            }
        }
    )+};
}
integers!(Signed: i8, i16, i32, i64);
integers!(Unsigned: u8, u16, u32, u64);

macro_rules! floats {
    ($($variant:ident: $float:ty, $complex:ty;)+) => {$(
        impl Scalar for $float {
            #[inline(always)]
            fn value(self) -> Value {
                Value::$variant(self)
            }
            #[inline(always)]
            fn nearest(value: Value) -> Self {
                match value {
                    Value::Signed(value) => value as Self,
                    Value::Unsigned(value) => value as Self,
                    Value::Single(value) => value as Self,
                    Value::Double(value) | Value::Complex(value, _) => value as Self,
                }
            }
        }

        impl Scalar for $complex {
            #[inline(always)]
            fn value(self) -> Value {
                Value::Complex(self.re.into(), self.im.into())
            }
            #[inline(always)]
            fn nearest(value: Value) -> Self {
                match value {
                    Value::Complex(re, im) => Self::new(re as $float, im as $float),
                    real => Self::new(<$float>::nearest(real), 0.0),
                }
            }
        }
    )+};
}
floats! {
    Single: f32, Complex32;
    Double: f64, Complex64;
}

/// A bool as it is stored: any byte but zero is true.
#[derive(Clone, Copy)]
struct Truth(u8);

impl Scalar for Truth {
    #[inline(always)]
    fn value(self) -> Value {
        Value::Unsigned((self.0 != 0).into())
    }
    #[inline(always)]
    fn nearest(value: Value) -> Self {
        Self((f64::nearest(value) != 0.0).into())
    }
}

/// An f32 rounded to odd, on the way to a 16-bit float: rounding that again equals rounding once.
/// The `half` crate's own conversions from f64 round twice.
#[derive(Clone, Copy)]
struct Odd(f32);

impl Scalar for Odd {
    #[inline(always)]
    fn value(self) -> Value {
        Value::Single(self.0)
    }
    #[inline(always)]
    fn nearest(value: Value) -> Self {
        let odd_double = |size: u64| match size >> 53 {
            0 => size as f64,
            _ => ((size & !0x7ff) | (u64::from(size & 0x7ff != 0) << 11)) as f64,
        };
        let double = match value {
            Value::Single(value) => return Self(value),
            Value::Signed(value) => odd_double(value.unsigned_abs()).copysign(value as f64),
            Value::Unsigned(value) => odd_double(value),
            Value::Double(value) | Value::Complex(value, _) => value,
        };
        let single = double as f32;
        let (rounded, exact) = (f64::from(single).abs(), double.abs());
        let toward_zero = single.to_bits() - u32::from(rounded > exact);
        Self(f32::from_bits(toward_zero | u32::from(rounded != exact)))
    }
}

macro_rules! halves {
    ($($half:ty),+) => {$(
        impl Scalar for $half {
            #[inline(always)]
            fn value(self) -> Value {
                Value::Single(self.to_f32())
            }
            #[inline(always)]
            fn nearest(value: Value) -> Self {
                Self::from_f32(Odd::nearest(value).0)
            }
        }
    )+};
}
halves!(bf16, f16);

/// A cast asks for this many elements at a time, this many ahead of where it is.
const PREFETCHED: usize = 128;
const PREFETCH_AHEAD: usize = 512;

dispatched! {
    unsafe fn cast_run<S: Scalar, T: Scalar>(at: Cursor, count: usize) {
        let (source, target) = (at.source.cast::<S>(), at.target.cast::<T>());
        let pays = CPU.always_prefetches;
        let batch = if pays { PREFETCHED } else { count.max(1) };
        for start in (0..count).step_by(batch) {
            if pays {
                prefetch(source.wrapping_add(start + PREFETCH_AHEAD).cast(), PREFETCHED * size_of::<S>());
                prefetch(target.wrapping_add(start + PREFETCH_AHEAD).cast(), PREFETCHED * size_of::<T>());
            }
            for index in start..count.min(start + batch) {
                // SAFETY: the element is in the caller's run.
                unsafe { target.add(index).write_unaligned(T::nearest(source.add(index).read_unaligned().value())) };
            }
        }
    }
}

/// The CPU converts f16 only to and from f32, so other casts pass through this many at a time.
const HALF_BATCH: usize = 512;

/// Calls `convert` for each batch of a run, with room for it as f32 and as f16.
fn in_batches<S, T>(at: Cursor, count: usize, convert: impl Fn(Cursor, &mut [f32], &mut [f16])) {
    let (mut singles, mut halves) = ([0.0; HALF_BATCH], [f16::ZERO; HALF_BATCH]);
    for start in (0..count).step_by(HALF_BATCH) {
        let source = at.source.wrapping_add(start * size_of::<S>());
        let target = at.target.wrapping_add(start * size_of::<T>());
        let count = HALF_BATCH.min(count - start);
        convert(Cursor { source, target }, &mut singles[..count], &mut halves[..count]);
    }
}

unsafe fn cast_to_half<S: Scalar>(at: Cursor, count: usize) {
    // SAFETY: the batch is in the caller's run, and as long as the two slices.
    in_batches::<S, f16>(at, count, |at, singles, halves| unsafe {
        cast_run::<S, Odd>(Cursor { target: singles.as_mut_ptr().cast(), ..at }, singles.len());
        halves.convert_from_f32_slice(singles);
        at.target.copy_from_nonoverlapping(halves.as_ptr().cast(), size_of_val(halves));
    });
}

unsafe fn cast_from_half<T: Scalar>(at: Cursor, count: usize) {
    // SAFETY: the batch is in the caller's run, and as long as the two slices.
    in_batches::<f16, T>(at, count, |at, singles, halves| unsafe {
        at.source.copy_to_nonoverlapping(halves.as_mut_ptr().cast(), size_of_val(halves));
        halves.convert_to_f32_slice(singles);
        cast_run::<f32, T>(Cursor { source: singles.as_ptr().cast(), ..at }, singles.len());
    });
}

#[inline(always)]
fn fits(value: Value, (least, greatest): (i64, u64)) -> bool {
    match value {
        Value::Signed(value) => (value >= least) & (value <= greatest.min(i64::MAX as u64) as i64),
        Value::Unsigned(value) => value <= greatest,
        real => {
            let rounded = f64::nearest(real).round_ties_even();
            (rounded >= least as f64) & (rounded < greatest as f64 + 1.0)
        }
    }
}

dispatched! {
    unsafe fn find_misfit<S: Scalar, T: Scalar>(source: *const u8, count: usize) -> Option<String> {
        let range = T::RANGE?;
        // SAFETY: the element is in the caller's run.
        let values = (0..count).map(|index| unsafe { source.cast::<S>().add(index).read_unaligned() }.value());
        // A pass with no early exit vectorises.
        if values.clone().fold(true, |all, value| all & fits(value, range)) {
            return None;
        }
        values.clone().find(|&value| !fits(value, range)).map(print)
    }
}

#[cold]
fn print(value: Value) -> String {
    match value {
        Value::Signed(value) => value.to_string(),
        Value::Unsigned(value) => value.to_string(),
        real => format!("{:?}", f64::nearest(real)),
    }
}

/// Evaluates `$body` with `$name` standing for the scalar type of `$dtype`.
macro_rules! with_scalar {
    ($dtype:expr, $name:ident => $body:expr) => {
        with_scalar!(@arms $dtype, $name, $body, Bool Truth, I8 i8, I16 i16, I32 i32, I64 i64, U8 u8, U16 u16,
            U32 u32, U64 u64, F16 f16, BF16 bf16, F32 f32, F64 f64, Complex64 Complex32, Complex128 Complex64)
    };
    (@arms $dtype:expr, $name:ident, $body:expr, $($variant:ident $scalar:ty),+) => {
        match $dtype {
            $(DType::$variant => {
                type $name = $scalar;
                $body
            })+
        }
    };
}

pub(super) fn caster(from: DType, to: DType) -> CastRun {
    match (from, to) {
        (_, DType::F16) => with_scalar!(from, S => cast_to_half::<S>),
        (DType::F16, _) => with_scalar!(to, T => cast_from_half::<T>),
        _ => with_scalar!(from, S => with_scalar!(to, T => cast_run::<S, T>)),
    }
}

/// None where every value fits.
pub(super) fn misfit_finder(from: DType, to: DType) -> Option<FindMisfit> {
    let range = |dtype| with_scalar!(dtype, T => T::RANGE);
    let (least, greatest) = range(to)?;
    if from == DType::Bool || range(from).is_some_and(|(low, high)| low >= least && high <= greatest) {
        return None;
    }
    Some(with_scalar!(from, S => with_scalar!(to, T => find_misfit::<S, T> as FindMisfit)))
}
