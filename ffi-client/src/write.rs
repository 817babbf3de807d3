//! Adding single tensors.

use std::ffi::{c_char, c_void};
use std::sync::Mutex;

use tensorwell::{NewTensor, Result};

use crate::boundary::{exported, outcomes};
use crate::constants::*;
use crate::handles::{Object, lock, not_a, object, used_up};
use crate::pointers::{self, NewHandle, give, give_each};
use crate::tensor::with_tensor;
use crate::types::*;

/// Stores a tensor, replacing what has its name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_add_tensor(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    array: *const tw_array,
    options: *const tw_options,
    version: *mut u64,
) -> tw_result {
    exported!({
        let client = pointers::client(client, options)?;
        give(version, client.add_tensor(pointers::name(name, name_length)?, pointers::source(array)?)?)
    })
}

/// Stores a tensor handle under its name, with its attributes and row offsets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_add_tensor_handle(
    client: tw_client,
    tensor: tw_tensor,
    options: *const tw_options,
    version: *mut u64,
) -> tw_result {
    exported!({
        let client = pointers::client(client, options)?;
        let add = |tensor: &mut crate::tensor::TensorHandle| {
            let mut attributes = tensor.attributes.clone();
            attributes.fill_in(&client.options().attributes)?;
            client.add_dataset(&tensor.name, &[NewTensor { name: "", ..tensor.to_add()? }], &attributes)
        };
        give(version, with_tensor(tensor, add)?)
    })
}

/// Stores many tensors together. `results` has room for one outcome each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_add_many(
    client: tw_client,
    names: *const tw_text,
    arrays: *const tw_array,
    count: usize,
    options: *const tw_options,
    results: *mut tw_outcome,
) -> tw_result {
    exported!({
        let (names, arrays) = (pointers::names(names, count)?, pointers::slice(arrays, count, "arrays")?);
        pointers::slice(results, count, "results")?;
        let tensor = |(name, array): (_, &tw_array)| {
            Ok(NewTensor::new(name, pointers::source(array).map_err(|error| error.about(name))?))
        };
        let tensors = names.into_iter().zip(arrays).map(tensor).collect::<Result<Vec<_>>>()?;
        let versions = pointers::client(client, options)?.add_many(&tensors)?;
        give_each(results, outcomes(versions.into_iter().map(|version| Ok((version?, 0)))))
    })
}

/// Reserves room for a tensor that is computed in place, at `data`, whose first contents are unspecified.
/// `data` is valid until `tw_commit`, or until the reservation is freed, which gives the room back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_reserve_tensor(
    client: tw_client,
    name: *const c_char,
    name_length: usize,
    dims: *const usize,
    n_dims: usize,
    dtype: tw_dtype,
    layout: tw_layout,
    options: *const tw_options,
    reservation: *mut tw_reservation,
    data: *mut *mut c_void,
) -> tw_result {
    exported!({
        let (output, descriptor) =
            (NewHandle::at(reservation)?, pointers::descriptor(dims, n_dims, dtype, layout)?);
        let mut reservation = pointers::client(client, options)?
            .reserve_tensor(pointers::name(name, name_length)?, descriptor)?;
        give(data, reservation.as_bytes_mut().as_mut_ptr().cast())?;
        output.set(Object::Reservation(Box::new(Mutex::new(Some(reservation)))))
    })
}

/// Stores a reserved tensor. The handle must still be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_commit(reservation: tw_reservation, version: *mut u64) -> tw_result {
    exported!({
        let Object::Reservation(reservation) = &*object(reservation)? else {
            return Err(not_a("a reservation"));
        };
        let reservation = lock(reservation).take().ok_or_else(used_up)?;
        give(version, reservation.commit()?)
    })
}
