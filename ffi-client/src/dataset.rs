//! Building and reading datasets.

use std::ffi::{c_char, c_void};
use std::sync::Mutex;

use tensorwell::blocking::{Client, DatasetBuilder};
use tensorwell::{Access, Expect, Fetch, NewTensor, Result};

use crate::boundary::{exported, outcomes};
use crate::constants::*;
use crate::handles::{self, Object, lock, not_a, object, used_up};
use crate::pointers::{self, NewHandle, give, give_each};
use crate::read::access_of;
use crate::tensor::{TensorHandle, with_tensor};
use crate::types::*;

fn with_builder<T>(
    dataset: tw_dataset,
    act: impl FnOnce(&mut Option<DatasetBuilder>) -> Result<T>,
) -> Result<T> {
    match &*object(dataset)? {
        Object::Builder(builder) => act(&mut lock(builder)),
        _ => Err(not_a("a dataset that is being built")),
    }
}

pub(crate) fn add(dataset: tw_dataset, tensor: &NewTensor<'_>) -> Result<()> {
    match &*object(dataset)? {
        Object::Writer(writer) => lock(writer).as_mut().ok_or_else(used_up)?.add(tensor),
        _ => with_builder(dataset, |builder| builder.as_mut().ok_or_else(used_up)?.add(tensor)),
    }
}

pub(crate) fn finish(dataset: tw_dataset) -> Result<DatasetBuilder> {
    with_builder(dataset, |builder| builder.take().ok_or_else(used_up))
}

/// Starts a dataset. Each tensor is copied to the server as it is added, and nothing is visible before
/// `tw_add_dataset`. The options' `wait` and `dtype` hold for all its tensors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_dataset_new(
    client: tw_client,
    options: *const tw_options,
    dataset: *mut tw_dataset,
) -> tw_result {
    exported!({
        let output = NewHandle::at(dataset)?;
        output.set(Object::Builder(Box::new(Mutex::new(Some(
            pointers::client(client, options)?.new_dataset()?,
        )))))
    })
}

/// Adds a packed array to a dataset. This and the next two also add to a writer's next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_dataset_add_tensor(
    dataset: tw_dataset,
    name: *const c_char,
    name_length: usize,
    data: *const c_void,
    dims: *const usize,
    n_dims: usize,
    dtype: tw_dtype,
    layout: tw_layout,
) -> tw_result {
    exported!({
        let array =
            tw_array { data: data.cast_mut(), dims, n_dims, dtype, layout, strides: std::ptr::null() };
        add(dataset, &NewTensor::new(pointers::name(name, name_length)?, pointers::source(&array)?))
    })
}

/// Adds an array of any strides to a dataset, cast to `stored_dtype` unless that is 0, and ragged if it
/// has levels of row offsets, outermost first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_dataset_add_array(
    dataset: tw_dataset,
    name: *const c_char,
    name_length: usize,
    array: *const tw_array,
    stored_dtype: tw_dtype,
    levels: *const tw_row_offsets,
    n_levels: usize,
) -> tw_result {
    exported!({
        let (dtype, row_offsets) =
            (pointers::dtype_or_none(stored_dtype)?, pointers::row_offsets(levels, n_levels)?);
        add(
            dataset,
            &NewTensor {
                name: pointers::name(name, name_length)?,
                array: pointers::source(array)?,
                dtype,
                row_offsets,
                block: None,
            },
        )
    })
}

/// Adds a tensor handle to a dataset, under its name and with its row offsets.
#[unsafe(no_mangle)]
pub extern "C" fn tw_dataset_add_tensor_handle(dataset: tw_dataset, tensor: tw_tensor) -> tw_result {
    crate::boundary::guard(|| with_tensor(tensor, |tensor| add(dataset, &tensor.to_add()?)))
}

/// Publishes a dataset atomically. That uses it up, whatever the result; the handle must still be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_add_dataset(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    dataset: tw_dataset,
    options: *const tw_options,
    version: *mut u64,
) -> tw_result {
    exported!({
        let (client, name) = (pointers::client(client, options)?, pointers::name(name, name_length)?);
        give(version, finish(dataset)?.publish_with(&client, name)?)
    })
}

/// Publishes each tensor of a dataset as an entry of its own. `results` has room for one outcome each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_add_each(
    client: tw_client,
    dataset: tw_dataset,
    options: *const tw_options,
    results: *mut tw_outcome,
) -> tw_result {
    exported!({
        let client = pointers::client(client, options)?;
        pointers::slice(results, tensor_count(dataset)?, "results")?;
        give_each(
            results,
            outcomes(finish(dataset)?.publish_each(&client)?.into_iter().map(|version| Ok((version?, 0)))),
        )
    })
}

/// The version of each entry, and the entry.
fn read(client: &Client, names: &[&str], access: Access) -> Result<Vec<Result<(u64, Object)>>> {
    let incoming = client.fetch(names, Fetch::each(access, Expect::Dataset))?;
    Ok(if access == Access::Describe {
        let found = incoming.into_descriptions().into_iter();
        found.map(|found| found.map(|found| (found.version, Object::Description(found)))).collect()
    } else {
        let found = incoming.into_datasets()?.into_iter();
        found.map(|found| found.map(|found| (found.version, Object::Dataset(found)))).collect()
    })
}

/// Gets, views, takes or describes a dataset, or those of its tensors that the options name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_read_dataset(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    access: tw_access,
    options: *const tw_options,
    dataset: *mut tw_dataset,
) -> tw_result {
    exported!({
        let (output, name) = (NewHandle::at(dataset)?, pointers::name(name, name_length)?);
        output.set(read(&*pointers::client(client, options)?, &[name], access_of(access)?)?.remove(0)?.1)
    })
}

/// Gets, views or describes many entries in one round trip. `results` has room for one outcome each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_read_many(
    client: tw_client,
    names: *const tw_text,
    count: usize,
    access: tw_access,
    options: *const tw_options,
    results: *mut tw_outcome,
) -> tw_result {
    exported!({
        pointers::slice(results, count, "results")?;
        let found =
            read(&*pointers::client(client, options)?, &pointers::names(names, count)?, access_of(access)?)?;
        give_each(
            results,
            outcomes(
                found
                    .into_iter()
                    .map(|found| found.map(|(version, object)| (version, handles::insert(object)))),
            ),
        )
    })
}

fn tensor_count(dataset: tw_dataset) -> Result<usize> {
    match &*object(dataset)? {
        Object::Dataset(dataset) => Ok(dataset.tensors().len()),
        Object::Description(dataset) => Ok(dataset.tensors().len()),
        _ => with_builder(dataset, |builder| Ok(builder.as_ref().ok_or_else(used_up)?.tensor_count())),
    }
}

/// The number of tensors in a dataset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_dataset_tensor_count(dataset: tw_dataset, count: *mut usize) -> tw_result {
    exported!(give(count, tensor_count(dataset)?))
}

/// The version of a dataset that was read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_dataset_version(dataset: tw_dataset, version: *mut u64) -> tw_result {
    exported!(match &*object(dataset)? {
        Object::Dataset(dataset) => give(version, dataset.version),
        Object::Description(dataset) => give(version, dataset.version),
        _ => Err(not_a("a dataset that was read")),
    })
}

/// A new handle to the tensor at a position. It shares the dataset's payload, and may outlive its handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_dataset_tensor_at(
    dataset: tw_dataset,
    index: usize,
    tensor: *mut tw_tensor,
) -> tw_result {
    exported!(
        NewHandle::at(tensor)?
            .set(Object::Tensor(Mutex::new(TensorHandle::member(object(dataset)?, index)?)))
    )
}

/// The same by name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_dataset_tensor(
    dataset: tw_dataset,
    name: *const c_char,
    name_length: usize,
    tensor: *mut tw_tensor,
) -> tw_result {
    exported!({
        let (dataset, name) = (object(dataset)?, pointers::name(name, name_length)?);
        let index = match &*dataset {
            Object::Dataset(dataset) => dataset.position(name)?,
            Object::Description(dataset) => dataset.position(name)?,
            _ => return Err(not_a("a dataset that was read")),
        };
        NewHandle::at(tensor)?.set(Object::Tensor(Mutex::new(TensorHandle::member(dataset, index)?)))
    })
}
