use std::ffi::{c_char, c_void};

use tensorwell::Tensor;
use tensorwell_smartredis::{DataSet, refuse};

use crate::arrays::{Memory, Outputs, layout_of, type_code};
use crate::boundary::{SRError, SRMemoryLayout, SRTensorType, exported, give, guard, items, text};
use crate::objects::{client, create, described, free, object};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn CDataSet(
    name: *const c_char,
    name_length: usize,
    new_dataset: *mut *mut c_void,
) -> SRError {
    exported!(create(new_dataset, || Ok(DataSet::new(text(name, name_length)?))))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn DeallocateDataSet(dataset: *mut *mut c_void) -> SRError {
    exported!(free(dataset))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn twsr_clone_dataset(dataset: *mut c_void, copy: *mut *mut c_void) -> SRError {
    exported!(create(copy, || Ok(object::<DataSet>(dataset)?.lock().clone())))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn twsr_set_dataset_name(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
) -> SRError {
    exported!({
        object::<DataSet>(dataset)?.lock().name = text(name, name_length)?.into();
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn dataset_to_string(dataset: *mut c_void) -> *const c_char {
    described::<DataSet>(dataset)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn add_tensor(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
    data: *mut c_void,
    dims: *const usize,
    n_dims: usize,
    tensor_type: SRTensorType,
    mem_layout: SRMemoryLayout,
) -> SRError {
    exported!({
        let tensor = Memory::new(data, (dims, n_dims), tensor_type, mem_layout)?.to_tensor()?;
        object::<DataSet>(dataset)?.lock().add_tensor(text(name, name_length)?, tensor)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_dataset_tensor(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
    data: *mut *mut c_void,
    dims: *mut *mut usize,
    n_dims: *mut usize,
    tensor_type: *mut SRTensorType,
    mem_layout: SRMemoryLayout,
) -> SRError {
    exported!({
        let (owner, (layout, is_nested)) = (object::<DataSet>(dataset)?, layout_of(mem_layout)?);
        let copy = Tensor::copy_of(&owner.lock().tensor(text(name, name_length)?)?.array(), layout)?;
        Outputs { data, dims, n_dims, tensor_type }.give(&owner, copy, is_nested)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack_dataset_tensor(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
    data: *mut c_void,
    dims: *const usize,
    n_dims: usize,
    tensor_type: SRTensorType,
    mem_layout: SRMemoryLayout,
) -> SRError {
    exported!({
        let mut memory = Memory::new(data, (dims, n_dims), tensor_type, mem_layout)?;
        memory.fill(object::<DataSet>(dataset)?.lock().tensor(text(name, name_length)?)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_tensor_names(
    dataset: *mut c_void,
    data: *mut *mut *mut c_char,
    n_strings: *mut usize,
    lengths: *mut *mut usize,
) -> SRError {
    exported!({
        let owner = object::<DataSet>(dataset)?;
        let dataset = owner.lock();
        owner.give_texts(&dataset.tensor_names(), (data, n_strings, lengths))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_tensor_type(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
    ttype: *mut SRTensorType,
) -> SRError {
    exported!({
        let dtype = object::<DataSet>(dataset)?.lock().tensor(text(name, name_length)?)?.dtype();
        give(ttype, type_code(dtype)?)
    })
}

/// `*dims` has room for `*ndims`, which becomes the rank.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_tensor_dims(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
    dims: *mut *mut usize,
    ndims: *mut usize,
) -> SRError {
    exported!({
        let shape = object::<DataSet>(dataset)?.lock().tensor(text(name, name_length)?)?.shape().to_vec();
        let (buffer, room) = (items(dims, 1)?[0], items(ndims, 1)?[0]);
        give(ndims, shape.len())?;
        if room < shape.len() {
            refuse!(BadAlloc, "the tensor has {} dimensions, and there is room for {room}", shape.len());
        }
        items(buffer, shape.len())?;
        shape.into_iter().enumerate().try_for_each(|(axis, extent)| give(buffer.add(axis), extent))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn put_dataset(c_client: *mut c_void, dataset: *mut c_void) -> SRError {
    guard(|| client(c_client)?.put_dataset(&object::<DataSet>(dataset)?.lock()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_dataset(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
    dataset: *mut *mut c_void,
) -> SRError {
    exported!(create(dataset, || client(c_client)?.get_dataset(text(name, name_length)?)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn rename_dataset(
    c_client: *mut c_void,
    old_name: *const c_char,
    old_name_length: usize,
    new_name: *const c_char,
    new_name_length: usize,
) -> SRError {
    exported!(
        client(c_client)?.rename_dataset(text(old_name, old_name_length)?, text(new_name, new_name_length)?)
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn copy_dataset(
    c_client: *mut c_void,
    src_name: *const c_char,
    src_name_length: usize,
    dest_name: *const c_char,
    dest_name_length: usize,
) -> SRError {
    exported!(
        client(c_client)?.copy_dataset(text(src_name, src_name_length)?, text(dest_name, dest_name_length)?)
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn delete_dataset(
    c_client: *mut c_void,
    name: *const c_char,
    name_length: usize,
) -> SRError {
    exported!(client(c_client)?.delete_dataset(text(name, name_length)?))
}
