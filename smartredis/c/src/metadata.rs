use std::ffi::{c_char, c_void};

use bytemuck::{Pod, cast_slice, pod_read_unaligned};
use tensorwell::{AttributeType, Values};
use tensorwell_smartredis::{DataSet, Result, refuse};

use crate::boundary::{SRError, SRMetaDataType, bytes, exported, give, text};
use crate::objects::object;

/// In the order of `SRMetaDataType`, from 1.
const TYPES: [AttributeType; 7] = {
    use AttributeType::*;
    [F64, F32, I32, I64, U32, U64, String]
};

fn type_code(values: &Values) -> Result<SRMetaDataType> {
    match TYPES.iter().zip(1..).find(|(known, _)| **known == values.value_type()) {
        Some((_, code)) => Ok(code),
        None => refuse!(Type, "the metadata is {}, for which SmartRedis has no type", values.value_type()),
    }
}

unsafe fn one<T: Pod>(data: *const c_void) -> Result<Vec<T>> {
    // SAFETY: passed on.
    Ok(vec![pod_read_unaligned(unsafe { bytes(data.cast(), size_of::<T>()) }?)])
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn add_meta_scalar(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
    data: *const c_void,
    meta_type: SRMetaDataType,
) -> SRError {
    exported!({
        let value = match meta_type {
            1 => Values::F64(one(data)?),
            2 => Values::F32(one(data)?),
            3 => Values::I32(one(data)?),
            4 => Values::I64(one(data)?),
            5 => Values::U32(one(data)?),
            6 => Values::U64(one(data)?),
            _ => refuse!(Runtime, "{meta_type} is not a type of scalar"),
        };
        object::<DataSet>(dataset)?.lock().add_meta(text(name, name_length)?, value)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn add_meta_string(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
    data: *const c_char,
    data_length: usize,
) -> SRError {
    exported!({
        let value = Values::String(vec![text(data, data_length)?.into()]);
        object::<DataSet>(dataset)?.lock().add_meta(text(name, name_length)?, value)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_meta_scalars(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
    length: *mut usize,
    meta_type: *mut SRMetaDataType,
    scalar_data: *mut *mut c_void,
) -> SRError {
    exported!({
        let (owner, name) = (object::<DataSet>(dataset)?, text(name, name_length)?);
        let dataset = owner.lock();
        let values = dataset.meta(name)?;
        let (count, packed): (_, &[u8]) = match values {
            Values::F64(values) => (values.len(), cast_slice(values)),
            Values::F32(values) => (values.len(), cast_slice(values)),
            Values::I32(values) => (values.len(), cast_slice(values)),
            Values::I64(values) => (values.len(), cast_slice(values)),
            Values::U32(values) => (values.len(), cast_slice(values)),
            Values::U64(values) => (values.len(), cast_slice(values)),
            _ => refuse!(Runtime, "metadata {name:?} is {}, not numbers", values.value_type()),
        };
        give(scalar_data, owner.keep::<u64>(bytemuck::pod_collect_to_vec(packed)).cast())?;
        give(meta_type, type_code(values)?)?;
        give(length, count)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_meta_strings(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
    data: *mut *mut *mut c_char,
    n_strings: *mut usize,
    lengths: *mut *mut usize,
) -> SRError {
    exported!({
        let owner = object::<DataSet>(dataset)?;
        let dataset = owner.lock();
        owner.give_texts(dataset.meta_strings(text(name, name_length)?)?, (data, n_strings, lengths))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_metadata_field_names(
    dataset: *mut c_void,
    data: *mut *mut *mut c_char,
    n_strings: *mut usize,
    lengths: *mut *mut usize,
) -> SRError {
    exported!({
        let owner = object::<DataSet>(dataset)?;
        let dataset = owner.lock();
        owner.give_texts(&dataset.field_names(), (data, n_strings, lengths))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn get_metadata_field_type(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
    mdtype: *mut SRMetaDataType,
) -> SRError {
    exported!(give(mdtype, type_code(object::<DataSet>(dataset)?.lock().field(text(name, name_length)?)?)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn twsr_has_field(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
    has: *mut bool,
) -> SRError {
    exported!(give(has, object::<DataSet>(dataset)?.lock().field(text(name, name_length)?).is_ok()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn twsr_clear_field(
    dataset: *mut c_void,
    name: *const c_char,
    name_length: usize,
) -> SRError {
    exported!({
        object::<DataSet>(dataset)?.lock().clear_field(text(name, name_length)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn twsr_dataset_name(
    dataset: *mut c_void,
    name: *mut *mut c_char,
    length: *mut usize,
) -> SRError {
    exported!({
        let owner = object::<DataSet>(dataset)?;
        let own = owner.lock().name.clone();
        give(length, own.len())?;
        give(name, owner.keep_text(own))
    })
}
