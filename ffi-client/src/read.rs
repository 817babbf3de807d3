//! Reading single tensors.

use std::ffi::c_char;
use std::sync::Mutex;

use tensorwell::{Access, Expect, Fetch, Result, fail};

use crate::boundary::exported;
use crate::constants::*;
use crate::handles::{Object, lock, not_a, object, used_up};
use crate::pointers::{self, NewHandle, give, give_attributes};
use crate::tensor::TensorHandle;
use crate::types::*;

pub(crate) fn access_of(code: tw_access) -> Result<Access> {
    Ok(match code {
        TW_GET => Access::Get,
        TW_VIEW => Access::View,
        TW_TAKE => Access::Take,
        TW_DESCRIBE => Access::Describe,
        _ => fail!(InvalidArgument, "unknown access {code}"),
    })
}

unsafe fn read_into(
    client: tw_client,
    names: &[&str],
    access: Access,
    array: *const tw_array,
    options: *const tw_options,
    chosen: *mut usize,
    version: *mut u64,
) -> Result<()> {
    // SAFETY: the exported callers pass their own contract on.
    unsafe {
        let found =
            pointers::reader_of_one(client, options)?.read_into(names, access, pointers::target(array)?)?;
        give_attributes(options, &found.attributes)?;
        give(chosen, found.chosen)?;
        give(version, found.version)
    }
}

/// Copies a tensor into an array of its dtype and shape, in any layout. On a mismatch nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_get_tensor(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    array: *const tw_array,
    options: *const tw_options,
    version: *mut u64,
) -> tw_result {
    exported!(read_into(
        client,
        &[pointers::name(name, name_length)?],
        Access::Get,
        array,
        options,
        std::ptr::null_mut(),
        version
    ))
}

/// Gets a tensor and deletes it. Exactly one caller wins.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_take_tensor(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    array: *const tw_array,
    options: *const tw_options,
    version: *mut u64,
) -> tw_result {
    exported!(read_into(
        client,
        &[pointers::name(name, name_length)?],
        Access::Take,
        array,
        options,
        std::ptr::null_mut(),
        version
    ))
}

/// Takes the oldest tensor among the names, and says which it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_take_any(
    client: tw_client,
    names: *const tw_text,
    count: usize,
    array: *const tw_array,
    options: *const tw_options,
    chosen: *mut usize,
    version: *mut u64,
) -> tw_result {
    exported!(read_into(
        client,
        &pointers::names(names, count)?,
        Access::Take,
        array,
        options,
        chosen,
        version
    ))
}

/// Copies tensors of one dtype and shape into an array that has one more axis, at position `axis`,
/// which counts from the end if it is negative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_get_stacked(
    client: tw_client,
    names: *const tw_text,
    count: usize,
    axis: isize,
    array: *const tw_array,
    options: *const tw_options,
) -> tw_result {
    exported!(pointers::client(client, options)?.get_stacked_into(
        &pointers::names(names, count)?,
        axis,
        pointers::target(array)?
    ))
}

/// Gets, views, takes or describes a tensor of any shape as a new handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_read_tensor(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    access: tw_access,
    options: *const tw_options,
    tensor: *mut tw_tensor,
) -> tw_result {
    exported!({
        let (output, fetch) = (
            NewHandle::at(tensor)?,
            Fetch::each(access_of(access)?, pointers::expect(options, Expect::Tensor)?),
        );
        let (client, names) =
            (pointers::reader_of_one(client, options)?, [pointers::name(name, name_length)?]);
        let tensor = TensorHandle::only(match access {
            TW_DESCRIBE => Object::Description(client.fetch(&names, fetch)?.into_descriptions().remove(0)?),
            _ => Object::Dataset(client.read_one(&names, fetch)?),
        })?;
        give_attributes(options, &tensor.attributes)?;
        output.set(Object::Tensor(Mutex::new(tensor)))
    })
}

/// A read-only tensor, without a copy on the server's node. It never changes until it is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_view_tensor(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    options: *const tw_options,
    tensor: *mut tw_tensor,
) -> tw_result {
    // SAFETY: the same contract.
    unsafe { tw_read_tensor(client, name, name_length, TW_VIEW, options, tensor) }
}

/// All about a tensor but its payload.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_describe(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    options: *const tw_options,
    info: *mut tw_info,
) -> tw_result {
    exported!({
        let found = pointers::client(client, options)?.describe(pointers::name(name, name_length)?)?;
        let tensor = found.single()?;
        give_attributes(options, &found.attributes)?;
        give(
            info,
            tw_info::of(
                &tensor.descriptor,
                &tensor.descriptor.strides(),
                found.version,
                tensor.row_offsets.len(),
            ),
        )
    })
}

/// Starts to get or take the oldest tensor among the names, so that the caller can allocate for it and
/// then call `tw_incoming_read`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_fetch(
    client: tw_client,
    names: *const tw_text,
    count: usize,
    access: tw_access,
    options: *const tw_options,
    incoming: *mut tw_incoming,
    info: *mut tw_info,
    chosen: *mut usize,
) -> tw_result {
    exported!({
        let (output, fetch) = (
            NewHandle::at(incoming)?,
            Fetch::any(access_of(access)?, pointers::expect(options, Expect::Plain)?),
        );
        let incoming = pointers::client(client, options)?.fetch(&pointers::names(names, count)?, fetch)?;
        let found = incoming.entry()?;
        let target = incoming.target_for(&found.single()?.descriptor);
        give(info, tw_info::of(&target, &target.strides(), found.version, 0))?;
        give(chosen, incoming.chosen())?;
        output.set(Object::Incoming(Box::new(Mutex::new(Some(incoming)))))
    })
}

/// Copies a fetched tensor into an array. The handle must still be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_incoming_read(
    incoming: tw_incoming,
    array: *const tw_array,
    options: *const tw_options,
    version: *mut u64,
) -> tw_result {
    exported!({
        let Object::Incoming(incoming) = &*object(incoming)? else { return Err(not_a("an incoming tensor")) };
        let (target, mut incoming) = (pointers::target(array)?, lock(incoming));
        // Checked before the handle is used up, so that a taken tensor is not lost to a wrong array.
        incoming
            .as_ref()
            .ok_or_else(used_up)?
            .entry()?
            .single()?
            .descriptor
            .check_buffer(target.descriptor())?;
        let found = incoming.take().ok_or_else(used_up)?.read_one_into(target)?;
        give_attributes(options, &found.attributes)?;
        give(version, found.version)
    })
}
