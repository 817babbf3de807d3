//! Between the caller's pointers and Rust's values, and from errors and panics to codes.

use std::ffi::{c_char, c_int};

use tensorwell::foreign::{catch_quietly, last_error, set_last_error};
use tensorwell_smartredis::{Code, Result, log, refuse};

// The enums of sr_enums.h, in which C may pass any number.
pub type SRError = c_int;
pub type SRTensorType = c_int;
pub type SRMemoryLayout = c_int;
pub type SRMetaDataType = c_int;
pub type SRLoggingLevel = c_int;

/// Defines the body of an exported function, which may use `?` and follow the caller's pointers.
macro_rules! exported {
    ($body:expr) => {
        // SAFETY: the caller passes pointers that are NULL or valid.
        $crate::boundary::guard(|| unsafe {
            tensorwell::foreign::run_deferred();
            $body
        })
    };
}
pub(crate) use exported;

pub fn guard(call: impl FnOnce() -> Result<()>) -> SRError {
    let outcome = catch_quietly(call).unwrap_or_else(|panic| Err(Code::Internal.error(panic)));
    let Err(error) = outcome else { return 0 };
    log::failure(&error);
    set_last_error(&error.message);
    error.code as SRError
}

pub unsafe fn items<'a, T>(first: *const T, count: usize) -> Result<&'a [T]> {
    match count {
        0 => Ok(&[]),
        _ if first.is_null() || !first.is_aligned() => {
            refuse!(Parameter, "an argument is NULL or misaligned")
        }
        _ if count > isize::MAX as usize / size_of::<T>() => refuse!(Parameter, "a length is negative"),
        // SAFETY: the caller vouches for this many.
        _ => Ok(unsafe { std::slice::from_raw_parts(first, count) }),
    }
}

pub unsafe fn bytes<'a>(first: *const c_char, length: usize) -> Result<&'a [u8]> {
    // SAFETY: passed on.
    unsafe { items(first.cast(), length) }
}

pub unsafe fn text<'a>(first: *const c_char, length: usize) -> Result<&'a str> {
    // SAFETY: passed on.
    std::str::from_utf8(unsafe { bytes(first, length) }?)
        .or_else(|cause| refuse!(Parameter, "a name or a string is not UTF-8: {cause}"))
}

/// Leaves out the empty ones, by which SmartRedis's Fortran programs say that there are none.
pub unsafe fn texts<'a>(
    firsts: *mut *const c_char,
    lengths: *const usize,
    count: usize,
) -> Result<Vec<&'a str>> {
    // SAFETY: passed on.
    unsafe {
        let each = items(firsts, count)?.iter().zip(items(lengths, count)?);
        each.filter(|(_, length)| **length > 0).map(|(&first, &length)| text(first, length)).collect()
    }
}

pub unsafe fn give<T>(output: *mut T, value: T) -> Result<()> {
    // SAFETY: the caller vouches for the room.
    unsafe { items(output, 1).map(|_| ()).inspect(|()| output.write(value)) }
}

#[unsafe(no_mangle)]
pub extern "C" fn SRGetLastError() -> *const c_char {
    last_error()
}

#[unsafe(no_mangle)]
pub extern "C" fn SRGetLastErrorLocation() -> *const c_char {
    c"Tensorwell's SmartRedis interface".as_ptr()
}

/// Makes a type error or a runtime error the last one, and returns its code.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn twsr_refuse(code: SRError, message: *const c_char, length: usize) -> SRError {
    let code = if code == Code::Type as SRError { Code::Type } else { Code::Runtime };
    exported!(Err(code.error(text(message, length)?.into())))
}
