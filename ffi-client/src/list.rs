//! Lists of strings.

use std::ffi::c_char;

use crate::boundary::exported;
use crate::client::DEFAULTS;
use crate::constants::tw_result;
use crate::handles::Object;
use crate::pointers::{self, NewHandle, give, slice, utf8};
use crate::types::*;

/// Adds strings to the end of a list, together, and gives its new length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_append(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    items: *const tw_text,
    count: usize,
    length: *mut u64,
) -> tw_result {
    exported!({
        let text = |item: &tw_text| utf8(slice(item.data.cast(), item.length, "an item")?, "an item");
        let items = slice(items, count, "items")?.iter().map(text).collect::<Result<Vec<_>, _>>()?;
        give(length, pointers::client(client, DEFAULTS)?.append(pointers::name(name, name_length)?, &items)?)
    })
}

/// A list that has at least so many items, or comes to within the options' wait. tw_name_at gives each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_get_list(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    at_least: u64,
    options: *const tw_options,
    list: *mut tw_name_list,
    count: *mut usize,
) -> tw_result {
    exported!({
        let output = NewHandle::at(list)?;
        let items =
            pointers::client(client, options)?.get_list(pointers::name(name, name_length)?, at_least)?;
        give(count, items.len())?;
        output.set(Object::Names(items))
    })
}
