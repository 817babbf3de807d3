//! What a library over this client needs in another language's program.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::mem::ManuallyDrop;

thread_local! {
    /// It has no destructor of its own, since the host's destructors and exit handlers may run later, and fail.
    static LAST_ERROR: RefCell<ManuallyDrop<Option<CString>>> = const { RefCell::new(ManuallyDrop::new(None)) };
    static SWEEPER: Sweeper = const { Sweeper };
    static DEFERRED: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// Frees the last error as its thread ends.
struct Sweeper;

impl Drop for Sweeper {
    fn drop(&mut self) {
        take_last_error();
    }
}

/// Puts a handle's end off until this thread's [`run_deferred`], or its end. Fortran shifts and swaps the elements of an
/// array from a plain copy of it, so one that is overwritten may yet be needed.
pub fn defer(free: impl FnOnce() + 'static) {
    let guard = Box::new(scopeguard::guard((), |()| free()));
    let _ = DEFERRED.try_with(|deferred| deferred.borrow_mut().push(guard));
}

/// Does what has been put off.
pub fn run_deferred() {
    let _ = DEFERRED.try_with(RefCell::take);
}

/// Text as C takes it.
pub fn terminated(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}

/// Keeps the message of this thread's last error.
pub fn set_last_error(message: &str) {
    let _ = SWEEPER.try_with(|_| {});
    LAST_ERROR.with_borrow_mut(|last| last.replace(terminated(message)));
}

/// Takes that message away.
pub fn take_last_error() -> Option<CString> {
    LAST_ERROR.with_borrow_mut(|last| last.take())
}

/// That message, or an empty one, until the next is set.
pub fn last_error() -> *const c_char {
    LAST_ERROR.with_borrow(|last| last.as_deref().unwrap_or_default().as_ptr())
}

/// What a call returns, or the message of its panic, which is not printed.
pub fn catch_quietly<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    static QUIET: std::sync::Once = std::sync::Once::new();
    QUIET.call_once(|| std::panic::set_hook(Box::new(|_| {})));
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(call))
        .map_err(|panic| format!("a fault in Tensorwell: {}", panic_message(&*panic)))
}

/// What a panic said.
pub(crate) fn panic_message(panic: &dyn std::any::Any) -> &str {
    panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied())
        .unwrap_or("a panic")
}
