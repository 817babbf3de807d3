//! Connecting, prefixes and waits.

use std::ffi::{c_char, c_int, c_void};
use std::sync::Arc;

use tensorwell_smartredis::{Client, ConfigOptions, Kind, Poll, Result, no_administration};

use crate::boundary::{SRError, exported, give, guard, text};
use crate::objects::{client, create, described, free, object};

fn connect(options: &ConfigOptions, logger_name: &str) -> Result<Arc<Client>> {
    Client::connect(options, logger_name, None).map(Arc::new)
}

fn switch_prefix(c_client: *mut c_void, kind: Kind, is_used: bool) -> SRError {
    guard(|| {
        object::<Arc<Client>>(c_client).map(|it| Arc::make_mut(&mut *it.lock()).use_prefix(kind, is_used))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateClient(
    config_options: *mut c_void,
    logger_name: *const c_char,
    logger_name_length: usize,
    new_client: *mut *mut c_void,
) -> SRError {
    exported!(create(new_client, || {
        let options = object::<ConfigOptions>(config_options)?.lock().clone();
        connect(&options, text(logger_name, logger_name_length)?)
    }))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn SimpleCreateClient(
    logger_name: *const c_char,
    logger_name_length: usize,
    new_client: *mut *mut c_void,
) -> SRError {
    exported!(create(new_client, || connect(
        &ConfigOptions::default(),
        text(logger_name, logger_name_length)?
    )))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn SmartRedisCClient(
    _cluster: bool,
    logger_name: *const c_char,
    logger_name_length: usize,
    new_client: *mut *mut c_void,
) -> SRError {
    // SAFETY: passed on.
    unsafe { SimpleCreateClient(logger_name, logger_name_length, new_client) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn DeleteCClient(c_client: *mut *mut c_void) -> SRError {
    exported!(free(c_client))
}

#[unsafe(no_mangle)]
pub extern "C" fn client_to_string(c_client: *mut c_void) -> *const c_char {
    described::<Arc<Client>>(c_client)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn set_data_source(
    c_client: *mut c_void,
    source_id: *const c_char,
    source_id_length: usize,
) -> SRError {
    exported!(
        Arc::make_mut(&mut *object::<Arc<Client>>(c_client)?.lock())
            .set_data_source(text(source_id, source_id_length)?)
    )
}

#[unsafe(no_mangle)]
pub extern "C" fn use_tensor_ensemble_prefix(c_client: *mut c_void, use_prefix: bool) -> SRError {
    switch_prefix(c_client, Kind::Tensor, use_prefix)
}

#[unsafe(no_mangle)]
pub extern "C" fn use_dataset_ensemble_prefix(c_client: *mut c_void, use_prefix: bool) -> SRError {
    switch_prefix(c_client, Kind::Dataset, use_prefix)
}

#[unsafe(no_mangle)]
pub extern "C" fn use_model_ensemble_prefix(c_client: *mut c_void, use_prefix: bool) -> SRError {
    switch_prefix(c_client, Kind::Model, use_prefix)
}

#[unsafe(no_mangle)]
pub extern "C" fn use_list_ensemble_prefix(c_client: *mut c_void, use_prefix: bool) -> SRError {
    switch_prefix(c_client, Kind::List, use_prefix)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn key_exists(
    c_client: *mut c_void,
    key: *const c_char,
    key_length: usize,
    exists: *mut bool,
) -> SRError {
    exported!(give(exists, client(c_client)?.poll_key(text(key, key_length)?, Poll::ONCE)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn poll_key(
    c_client: *mut c_void,
    key: *const c_char,
    key_length: usize,
    poll_frequency_ms: c_int,
    num_tries: c_int,
    exists: *mut bool,
) -> SRError {
    exported!({
        let poll = Poll::new(poll_frequency_ms, num_tries);
        give(exists, client(c_client)?.poll_key(text(key, key_length)?, poll)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tensor_exists(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    exists: *mut bool,
) -> SRError {
    exported!(give(exists, client(c_client)?.poll(Kind::Tensor, text(name, name_length)?, Poll::ONCE)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn poll_tensor(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    poll_frequency_ms: c_int,
    num_tries: c_int,
    exists: *mut bool,
) -> SRError {
    exported!({
        let poll = Poll::new(poll_frequency_ms, num_tries);
        give(exists, client(c_client)?.poll(Kind::Tensor, text(name, name_length)?, poll)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn dataset_exists(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    exists: *mut bool,
) -> SRError {
    exported!(give(exists, client(c_client)?.poll(Kind::Dataset, text(name, name_length)?, Poll::ONCE)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn poll_dataset(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    poll_frequency_ms: c_int,
    num_tries: c_int,
    exists: *mut bool,
) -> SRError {
    exported!({
        let poll = Poll::new(poll_frequency_ms, num_tries);
        give(exists, client(c_client)?.poll(Kind::Dataset, text(name, name_length)?, poll)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn model_exists(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    exists: *mut bool,
) -> SRError {
    exported!(give(exists, client(c_client)?.poll(Kind::Model, text(name, name_length)?, Poll::ONCE)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn poll_model(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    poll_frequency_ms: c_int,
    num_tries: c_int,
    exists: *mut bool,
) -> SRError {
    exported!({
        let poll = Poll::new(poll_frequency_ms, num_tries);
        give(exists, client(c_client)?.poll(Kind::Model, text(name, name_length)?, poll)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn twsr_flush(
    c_client: *mut c_void,
    address: *const c_char,
    address_length: usize,
) -> SRError {
    exported!(client(c_client)?.flush(text(address, address_length)?))
}

/// Refuses a call that administers Redis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn twsr_administer(call: *const c_char, call_length: usize) -> SRError {
    exported!(Err(no_administration(text(call, call_length)?)))
}
