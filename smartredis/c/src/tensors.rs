use std::ffi::{c_char, c_void};
use std::sync::Arc;

use tensorwell::Access;
use tensorwell_smartredis::{Client, refuse};

use crate::arrays::{Memory, Outputs, layout_of};
use crate::boundary::{SRError, SRMemoryLayout, SRTensorType, exported, text};
use crate::objects::{client, object};

const CONTIGUOUS: SRMemoryLayout = 2;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn put_tensor(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    data: *mut c_void,
    dims: *const usize,
    n_dims: usize,
    tensor_type: SRTensorType,
    mem_layout: SRMemoryLayout,
) -> SRError {
    exported!({
        let (client, name) = (client(c_client)?, text(name, name_length)?);
        let memory = Memory::new(data, (dims, n_dims), tensor_type, mem_layout)?;
        if !memory.is_nested {
            return client.put_tensor(name, memory.source());
        }
        client.put_gathered(name, memory.descriptor.clone(), |packed| memory.gather(packed))
    })
}

/// The memory stays until the client is deleted, so a loop should unpack instead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_tensor(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    data: *mut *mut c_void,
    dims: *mut *mut usize,
    n_dims: *mut usize,
    tensor_type: *mut SRTensorType,
    mem_layout: SRMemoryLayout,
) -> SRError {
    exported!({
        let (layout, is_nested) = layout_of(mem_layout)?;
        let incoming = client(c_client)?.fetch_tensor(text(name, name_length)?, Access::Get, layout)?;
        let (owner, tensor) = (object::<Arc<Client>>(c_client)?, incoming.into_dataset()?.into_tensor()?);
        Outputs { data, dims, n_dims, tensor_type }.give(&owner, tensor, is_nested)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack_tensor(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    data: *mut c_void,
    dims: *const usize,
    n_dims: usize,
    tensor_type: SRTensorType,
    mem_layout: SRMemoryLayout,
) -> SRError {
    exported!({
        if mem_layout == CONTIGUOUS && n_dims > 1 {
            refuse!(Runtime, "contiguous memory to unpack into is given as one dimension, not {n_dims}");
        }
        let mut memory = Memory::new(data, (dims, n_dims), tensor_type, mem_layout)?;
        let access = if memory.is_nested { Access::View } else { Access::Get };
        let incoming =
            client(c_client)?.fetch_tensor(text(name, name_length)?, access, memory.descriptor.layout())?;
        if memory.is_nested {
            return memory.fill(incoming.into_dataset()?.single()?);
        }
        let target = memory.target(&incoming.entry()?.single()?.descriptor)?;
        Ok(incoming.read_one_into(target).map(drop)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn rename_tensor(
    c_client: *mut c_void,
    old_name: *const c_char,
    old_name_length: usize,
    new_name: *const c_char,
    new_name_length: usize,
) -> SRError {
    exported!(
        client(c_client)?.rename_tensor(text(old_name, old_name_length)?, text(new_name, new_name_length)?)
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn copy_tensor(
    c_client: *mut c_void,
    src_name: *const c_char,
    src_name_length: usize,
    dest_name: *const c_char,
    dest_name_length: usize,
) -> SRError {
    exported!(
        client(c_client)?.copy_tensor(text(src_name, src_name_length)?, text(dest_name, dest_name_length)?)
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn delete_tensor(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
) -> SRError {
    exported!(client(c_client)?.delete_tensor(text(name, name_length)?))
}
