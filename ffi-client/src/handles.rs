//! Handles are keys of a table, not pointers. Fortran copies its handles without telling anyone, so a
//! stale one must be an error instead of a crash.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use slotmap::{DefaultKey, Key, KeyData, SlotMap};
use tensorwell::blocking::{
    Client, DatasetBuilder, Incoming, PendingCall, Reader, Reservation, Step, Writer,
};
use tensorwell::{Attributes, Dataset, Description, Error, ErrorKind, Result, fail};
use tensorwell_shm::fork::ForkSafe;

use crate::boundary::{exported, guard};
use crate::constants::tw_result;
use crate::pointers::NewHandle;
use crate::tensor::TensorHandle;
use crate::types::tw_handle;
use crate::worker::Context;

/// Those in an `Option` are used up by their last call.
pub(crate) enum Object {
    Client(Client),
    Builder(Box<Mutex<Option<DatasetBuilder>>>),
    Dataset(Dataset),
    Description(Description),
    Tensor(Mutex<TensorHandle>),
    Attributes(Mutex<Attributes>),
    Reservation(Box<Mutex<Option<Reservation>>>),
    Incoming(Box<Mutex<Option<Incoming>>>),
    Names(Vec<String>),
    Writer(Box<Mutex<Option<Writer>>>),
    Reader(Box<Mutex<Option<Reader>>>),
    Step(Box<Step>),
    Pending(Box<Mutex<Option<PendingCall>>>),
    Context(Context),
}

impl Object {
    pub fn as_client(&self) -> Option<&Client> {
        match self {
            Self::Client(client) => Some(client),
            Self::Step(step) => Some(step),
            _ => None,
        }
    }
}

static TABLE: LazyLock<ForkSafe<SlotMap<DefaultKey, Arc<Object>>>> = LazyLock::new(ForkSafe::default);

pub(crate) fn insert(object: impl Into<Arc<Object>>) -> tw_handle {
    let object = object.into();
    TABLE.with(|table| table.insert(object)).data().as_ffi()
}

pub(crate) fn object(handle: tw_handle) -> Result<Arc<Object>> {
    match TABLE.with(|table| table.get(KeyData::from_ffi(handle).into()).cloned()) {
        Some(object) => Ok(object),
        None => fail!(InvalidArgument, "the handle was never opened, or has been closed"),
    }
}

pub(crate) fn not_a(wanted: &str) -> Error {
    ErrorKind::InvalidArgument.error(format!("the handle is not {wanted}"))
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn used_up() -> Error {
    ErrorKind::InvalidArgument.error("the handle has been published, committed, read or closed already")
}

/// Frees any handle. What it stands for goes with its last handle. 0 and freed handles are ignored.
#[unsafe(no_mangle)]
pub extern "C" fn tw_free(handle: tw_handle) {
    guard(|| {
        drop(TABLE.with(|table| table.remove(KeyData::from_ffi(handle).into())));
        Ok(())
    });
}

/// A second handle to the same thing, to be freed by itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_share(handle: tw_handle, shared: *mut tw_handle) -> tw_result {
    exported!(NewHandle::at(shared)?.set(object(handle)?))
}

/// Makes `*target` a second handle to what `source` stands for, or 0 if that is nothing. The handle that was there
/// is freed at this thread's next call other than this or `tw_free`, so that the elements of an array can be
/// shifted or swapped from a plain copy of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_assign(target: *mut tw_handle, source: tw_handle) {
    guard(|| {
        // SAFETY: the caller passes a pointer that is NULL or valid, as the header demands.
        if let Some(target) = unsafe { target.as_mut() } {
            let old = std::mem::replace(target, object(source).map_or(0, insert));
            if old != 0 {
                tensorwell::foreign::defer(move || tw_free(old));
            }
        }
        Ok(())
    });
}
