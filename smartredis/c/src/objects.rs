//! What the caller holds as pointers are keys of a table. SmartRedis's Fortran datasets are copied and then
//! finalised twice, so a stale one must be an error instead of a crash.

use std::any::Any;
use std::ffi::{c_char, c_void};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use slotmap::{DefaultKey, Key, KeyData, SlotMap};
use tensorwell_shm::fork::ForkSafe;
use tensorwell_smartredis::{Client, ConfigOptions, DataSet, Result, refuse};

use crate::boundary::{SRError, give, guard, items};

/// A client, dataset, set of options or log context, and the memory that it has handed out.
pub struct Object<T> {
    value: Mutex<T>,
    /// With their addresses.
    kept: Mutex<Vec<(usize, Box<dyn Send>)>>,
}

static TABLE: LazyLock<ForkSafe<SlotMap<DefaultKey, Arc<dyn Any + Send + Sync>>>> =
    LazyLock::new(ForkSafe::default);

fn key(handle: *const c_void) -> DefaultKey {
    KeyData::from_ffi(handle.addr() as u64).into()
}

fn handle_of(key: DefaultKey) -> *mut c_void {
    std::ptr::without_provenance_mut(key.data().as_ffi() as usize)
}

pub fn insert<T: Send + 'static>(value: T) -> *mut c_void {
    let object = Arc::new(Object { value: Mutex::new(value), kept: Mutex::default() });
    handle_of(TABLE.with(|table| table.insert(object)))
}

pub unsafe fn create<T: Send + 'static>(
    output: *mut *mut c_void,
    make: impl FnOnce() -> Result<T>,
) -> Result<()> {
    // SAFETY: passed on.
    unsafe { give(output, std::ptr::null_mut()).and_then(|()| give(output, insert(make()?))) }
}

pub unsafe fn free(handle: *mut *mut c_void) -> Result<()> {
    // SAFETY: passed on.
    let key = key(unsafe { items(handle, 1) }?[0]);
    drop(TABLE.with(|table| table.remove(key)));
    // SAFETY: passed on.
    unsafe { give(handle, std::ptr::null_mut()) }
}

pub fn object<T: Send + 'static>(handle: *const c_void) -> Result<Arc<Object<T>>> {
    match TABLE.with(|table| table.get(key(handle)).cloned()).map(Arc::downcast) {
        Some(Ok(object)) => Ok(object),
        Some(Err(_)) => refuse!(Parameter, "an object is of another kind than this call takes"),
        None => refuse!(Parameter, "an object was never initialised, or has been freed"),
    }
}

/// It is not locked during a call, so one thread's wait does not hold up another.
pub fn client(handle: *const c_void) -> Result<Arc<Client>> {
    Ok(object::<Arc<Client>>(handle)?.lock().clone())
}

impl<T> Object<T> {
    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.value.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn hold(&self, address: usize, memory: impl Send + 'static) {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).push((address, Box::new(memory)));
    }

    fn forget(&self, memory: *const c_void) {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(place) = kept.iter().rposition(|(address, _)| *address == memory.addr()) {
            drop(kept.swap_remove(place));
        }
    }

    /// The items' address, for as long as this lives.
    pub fn keep<I: Send + 'static>(&self, mut items: Vec<I>) -> *mut I {
        let first = items.as_mut_ptr();
        self.hold(first.addr(), items);
        first
    }

    /// The same with a NUL behind.
    pub fn keep_text(&self, text: impl Into<Vec<u8>>) -> *mut c_char {
        let mut text = text.into();
        text.push(0);
        self.keep(text).cast()
    }

    pub unsafe fn give_texts(
        &self,
        texts: &[String],
        (firsts, count, lengths): (*mut *mut *mut c_char, *mut usize, *mut *mut usize),
    ) -> Result<()> {
        let copies: Vec<_> = texts.iter().map(|text| [text.as_bytes(), b"\0"].concat()).collect();
        let mut addresses: Vec<_> = copies.iter().map(|copy| copy.as_ptr().expose_provenance()).collect();
        let mut sizes: Vec<_> = texts.iter().map(String::len).collect();
        let (first, first_size) = (addresses.as_mut_ptr(), sizes.as_mut_ptr());
        self.hold(first.addr(), (copies, addresses, sizes));
        // SAFETY: passed on.
        unsafe {
            give(firsts, first.cast())?;
            give(lengths, first_size)?;
            give(count, texts.len())
        }
    }
}

/// A description for people, or else the error.
pub fn described<T: Send + ToString + 'static>(handle: *const c_void) -> *const c_char {
    let mut described = None;
    guard(|| {
        let object = object::<T>(handle)?;
        let text = tensorwell::foreign::terminated(&object.lock().to_string());
        described = Some(object.keep_text(text).cast_const());
        Ok(())
    });
    described.unwrap_or_else(|| crate::boundary::SRGetLastError())
}

/// Frees one thing that an object has handed out, once it has been copied.
#[unsafe(no_mangle)]
pub extern "C" fn twsr_forget(owner: *mut c_void, memory: *const c_void) -> SRError {
    guard(|| {
        (object::<DataSet>(owner).map(|it| it.forget(memory)))
            .or_else(|_| object::<Arc<Client>>(owner).map(|it| it.forget(memory)))
            .or_else(|_| object::<ConfigOptions>(owner).map(|it| it.forget(memory)))
    })
}

/// Makes `*target` a second handle to an object, or NULL if there is none. The handle that was there is freed at the
/// next call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn twsr_assign(target: *mut *mut c_void, handle: *mut c_void) -> SRError {
    // SAFETY: the caller passes a pointer that is NULL or valid.
    guard(|| unsafe {
        let old = key(items(target, 1)?[0]);
        if TABLE.with(|table| table.contains_key(old)) {
            tensorwell::foreign::defer(move || drop(TABLE.with(|table| table.remove(old))));
        }
        let second = TABLE.with(|table| table.get(key(handle)).cloned().map(|object| table.insert(object)));
        give(target, second.map_or(std::ptr::null_mut(), handle_of))
    })
}
