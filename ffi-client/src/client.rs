//! Connecting, and the calls that move no payload.

use std::ffi::c_char;

use tensorwell::blocking::Client;
use tensorwell::{Carrier, Config, Snapshot, Token, duration_from_seconds, fail};

use crate::boundary::exported;
use crate::constants::*;
use crate::handles::{Object, not_a, object, tw_free};
use crate::pointers::{self, NewHandle, c_string, give, give_each};
use crate::types::*;

pub(crate) const DEFAULTS: *const tw_options = std::ptr::null();

/// Connects. `config` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_connect(config: *const tw_config, client: *mut tw_client) -> tw_result {
    exported!({
        let (output, given) = (NewHandle::at(client)?, config.as_ref());
        let mut config = Config::from_env(c_string(
            given.map_or(std::ptr::null(), |given| given.address),
            "the address",
        )?)?;
        if let Some(given) = given {
            if let Some(token) = c_string(given.token, "the token")? {
                config.token = Token::Given(token.into());
            }
            if let Some(transport) = c_string(given.transport, "the transport")? {
                config.transport = Carrier::parse_choice(transport)?;
            }
            if let Some(prefix) = c_string(given.prefix, "the prefix")? {
                config.prefix = prefix.into();
            }
            if let Some(scope) = c_string(given.scope, "the scope")? {
                config.scope = scope.parse()?;
            }
            if given.timeout != 0.0 {
                config.connect_timeout = duration_from_seconds(given.timeout)?;
            }
            if given.copy_threads != 0 {
                config.copy_threads = given.copy_threads;
            }
        }
        output.set(Object::Client(Client::connect_with(config)?))
    })
}

/// Frees a client, as `tw_free` does. Views stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn tw_close(client: tw_client) {
    tw_free(client);
}

/// A client on the same connection whose names are in a namespace within this one's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_with_prefix(
    client: tw_client,
    prefix: *const c_char,
    prefix_length: usize,
    inner: *mut tw_client,
) -> tw_result {
    exported!({
        let client = pointers::client(client, DEFAULTS)?.with_prefix(pointers::name(prefix, prefix_length)?);
        NewHandle::at(inner)?.set(Object::Client(client))
    })
}

/// How payload travels to and from the server.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_get_carrier(client: tw_client, carrier: *mut tw_carrier) -> tw_result {
    exported!(give(carrier, pointers::client(client, DEFAULTS)?.carrier()? as tw_carrier))
}

/// Whether an entry is there, or comes within the wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_exists(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    options: *const tw_options,
    exists: *mut bool,
) -> tw_result {
    exported!(give(exists, pointers::client(client, options)?.exists(pointers::name(name, name_length)?)?))
}

/// The names that start with a prefix, sorted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_names(
    client: tw_client,
    prefix: *const c_char,
    prefix_length: usize,
    list: *mut tw_name_list,
    count: *mut usize,
) -> tw_result {
    exported!({
        let output = NewHandle::at(list)?;
        let names = pointers::client(client, DEFAULTS)?.names(pointers::name(prefix, prefix_length)?)?;
        give(count, names.len())?;
        output.set(Object::Names(names))
    })
}

/// One name of a list, or of a step's tensors, valid until that is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_name_at(list: tw_name_list, index: usize, name: *mut tw_text) -> tw_result {
    exported!({
        let list = object(list)?;
        let names = match &*list {
            Object::Names(names) => names,
            Object::Step(step) => &step.names,
            _ => return Err(not_a("a list of names")),
        };
        match names.get(index) {
            Some(found) => give(name, tw_text::of(found)),
            None => fail!(NotFound, "there are {} names, so none at index {index}", names.len()),
        }
    })
}

/// Deletes an entry. One that is not there is no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_delete(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    existed: *mut bool,
) -> tw_result {
    exported!(give(existed, pointers::client(client, DEFAULTS)?.delete(pointers::name(name, name_length)?)?))
}

/// Deletes many entries in one round trip. `existed` has room for one flag each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_delete_many(
    client: tw_client,
    names: *const tw_text,
    count: usize,
    existed: *mut bool,
) -> tw_result {
    exported!(give_each(
        existed,
        pointers::client(client, DEFAULTS)?.delete_many(&pointers::names(names, count)?)?
    ))
}

/// Deletes every name that starts with a prefix. An empty one clears the client's namespace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_delete_prefix(
    client: tw_client,
    prefix: *const c_char,
    prefix_length: usize,
    count: *mut u64,
) -> tw_result {
    exported!(give(
        count,
        pointers::client(client, DEFAULTS)?.delete_prefix(pointers::name(prefix, prefix_length)?)?
    ))
}

/// Moves an entry to another name, replacing what is there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_rename(
    client: tw_client,
    source: *const c_char,
    source_length: usize,
    target: *const c_char,
    target_length: usize,
    version: *mut u64,
) -> tw_result {
    exported!({
        let (source, target) =
            (pointers::name(source, source_length)?, pointers::name(target, target_length)?);
        give(version, pointers::client(client, DEFAULTS)?.rename(source, target)?)
    })
}

/// Gives an entry a second name. The two share their bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_copy(
    client: tw_client,
    source: *const c_char,
    source_length: usize,
    target: *const c_char,
    target_length: usize,
    version: *mut u64,
) -> tw_result {
    exported!({
        let (source, target) =
            (pointers::name(source, source_length)?, pointers::name(target, target_length)?);
        give(version, pointers::client(client, DEFAULTS)?.copy(source, target)?)
    })
}

/// How full and how busy the store is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_stats(client: tw_client, stats: *mut tw_store_stats) -> tw_result {
    exported!({
        let found = pointers::client(client, DEFAULTS)?.stats()?;
        let converted = tw_store_stats {
            entries: found.entries,
            used_bytes: found.used_bytes,
            resident_bytes: found.resident_bytes,
            limit_bytes: found.limit_bytes,
            connections: found.connections,
            waiting: found.waiting,
            operations: found.operations,
            received_bytes: found.received_bytes,
            sent_bytes: found.sent_bytes,
        };
        give(stats, converted)
    })
}

/// Saves the store in the server's `--data-dir`, and returns once that is durable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_snapshot(client: tw_client, info: *mut tw_snapshot_info) -> tw_result {
    exported!({
        let Snapshot { entries, streams, bytes } = pointers::client(client, DEFAULTS)?.snapshot()?;
        give(info, tw_snapshot_info { entries, streams, bytes })
    })
}
