//! The attributes of a dataset, a step, a tensor or a `tw_attributes`.

use std::ffi::{c_char, c_void};
use std::sync::Mutex;

use tensorwell::limits::MAX_ATTRIBUTE_BYTES;
use tensorwell::{Attribute, AttributeType, Attributes, DType, Result, Values, fail};

use crate::boundary::exported;
use crate::constants::*;
use crate::handles::{Object, lock, not_a, object, used_up};
use crate::pointers::{self, NewHandle, give, give_each, slice};
use crate::types::*;

pub(crate) fn read<T>(owner: tw_handle, act: impl FnOnce(&Attributes) -> Result<T>) -> Result<T> {
    match &*object(owner)? {
        Object::Dataset(dataset) => act(&dataset.attributes),
        Object::Description(dataset) => act(&dataset.attributes),
        Object::Step(step) => act(&step.attributes),
        Object::Context(context) => context.with(|call, _| act(&call.inputs.attributes)),
        _ => change(owner, |attributes| act(attributes)),
    }
}

pub(crate) fn change<T>(owner: tw_handle, act: impl FnOnce(&mut Attributes) -> Result<T>) -> Result<T> {
    match &*object(owner)? {
        Object::Attributes(attributes) => act(&mut lock(attributes)),
        Object::Tensor(tensor) => act(&mut lock(tensor).attributes),
        Object::Builder(builder) => act(&mut lock(builder).as_mut().ok_or_else(used_up)?.attributes),
        Object::Writer(writer) => act(&mut lock(writer).as_mut().ok_or_else(used_up)?.attributes),
        Object::Context(context) => context.with(|_, worker| act(&mut worker.attributes)),
        Object::Dataset(_) | Object::Description(_) | Object::Step(_) => {
            fail!(InvalidArgument, "a dataset or a step that was read cannot be changed")
        }
        _ => Err(not_a("a dataset, a tensor or attributes")),
    }
}

fn type_of(code: tw_attribute_type) -> Result<AttributeType> {
    match AttributeType::ALL.iter().find(|&&known| known as i32 == code) {
        Some(&known) => Ok(known),
        None => fail!(InvalidArgument, "unknown attribute type {code}"),
    }
}

/// Empty attributes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_attributes_new(attributes: *mut tw_attributes) -> tw_result {
    exported!(NewHandle::at(attributes)?.set(Object::Attributes(Mutex::default())))
}

/// Sets an attribute to a copy of `count` values, which is 1 unless it is a list. The end of this header
/// has typed forms.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_set_attribute(
    owner: tw_handle,
    name: *const c_char,
    name_length: usize,
    value_type: tw_attribute_type,
    values: *const c_void,
    count: usize,
    is_list: bool,
) -> tw_result {
    exported!({
        const WHAT: &str = "the attribute's value";
        let too_large = |size| {
            fail!(
                InvalidArgument,
                "{size} values or bytes are over the limit of {MAX_ATTRIBUTE_BYTES} bytes of attributes"
            )
        };
        if count > MAX_ATTRIBUTE_BYTES {
            return too_large(count);
        }
        let texts = || {
            Ok::<_, tensorwell::Error>(
                slice::<tw_text>(values.cast(), count, WHAT)?
                    .iter()
                    .map(|text| slice::<u8>(text.data.cast(), text.length, WHAT)),
            )
        };
        let values = match type_of(value_type)? {
            AttributeType::Bool => {
                Values::Bool(slice::<u8>(values.cast(), count, WHAT)?.iter().map(|&byte| byte != 0).collect())
            }
            AttributeType::I32 => Values::I32(slice(values.cast(), count, WHAT)?.to_vec()),
            AttributeType::I64 => Values::I64(slice(values.cast(), count, WHAT)?.to_vec()),
            AttributeType::U32 => Values::U32(slice(values.cast(), count, WHAT)?.to_vec()),
            AttributeType::U64 => Values::U64(slice(values.cast(), count, WHAT)?.to_vec()),
            AttributeType::F32 => Values::F32(slice(values.cast(), count, WHAT)?.to_vec()),
            AttributeType::F64 => Values::F64(slice(values.cast(), count, WHAT)?.to_vec()),
            AttributeType::String => Values::String(
                texts()?.map(|text| Ok(pointers::utf8(text?, WHAT)?.into())).collect::<Result<_>>()?,
            ),
            AttributeType::Bytes => {
                Values::Bytes(texts()?.map(|bytes| Ok(bytes?.into())).collect::<Result<_>>()?)
            }
            AttributeType::DType => Values::DType(
                slice(values.cast(), count, WHAT)?
                    .iter()
                    .copied()
                    .map(DType::from_code)
                    .collect::<Result<_>>()?,
            ),
        };
        change(owner, |attributes| {
            attributes.set(pointers::name(name, name_length)?, Attribute::new(values, is_list)?)
        })
    })
}

/// Gets up to `capacity` values of exactly this type, and their number. Strings and bytes are borrowed
/// until the attribute is changed or its owner freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_get_attribute(
    owner: tw_handle,
    name: *const c_char,
    name_length: usize,
    value_type: tw_attribute_type,
    as_list: bool,
    capacity: usize,
    values: *mut c_void,
    count: *mut usize,
) -> tw_result {
    exported!({
        let (name, wanted) = (pointers::name(name, name_length)?, type_of(value_type)?);
        read(owner, |attributes| {
            let attribute = attributes.attribute(name)?;
            attribute.check_getter(wanted, as_list).map_err(|error| error.about(name))?;
            if attribute.count() > capacity {
                fail!(
                    Mismatch,
                    "attribute {name:?} has {} values but there is room for {capacity}",
                    attribute.count()
                );
            }
            match attribute.values() {
                Values::Bool(found) => give_each(values.cast(), found.iter().copied()),
                Values::I32(found) => give_each(values.cast(), found.iter().copied()),
                Values::I64(found) => give_each(values.cast(), found.iter().copied()),
                Values::U32(found) => give_each(values.cast(), found.iter().copied()),
                Values::U64(found) => give_each(values.cast(), found.iter().copied()),
                Values::F32(found) => give_each(values.cast(), found.iter().copied()),
                Values::F64(found) => give_each(values.cast(), found.iter().copied()),
                Values::String(found) => give_each(values.cast(), found.iter().map(tw_text::of)),
                Values::Bytes(found) => give_each(values.cast(), found.iter().map(tw_text::of)),
                Values::DType(found) => {
                    give_each(values.cast(), found.iter().map(|&dtype| dtype as tw_dtype))
                }
            }?;
            give(count, attribute.count())
        })
    })
}

/// An attribute's type, its number of values, and whether it is a list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_describe_attribute(
    owner: tw_handle,
    name: *const c_char,
    name_length: usize,
    value_type: *mut tw_attribute_type,
    count: *mut usize,
    is_list: *mut bool,
) -> tw_result {
    exported!({
        read(owner, |attributes| {
            let attribute = attributes.attribute(pointers::name(name, name_length)?)?;
            give(value_type, attribute.value_type() as tw_attribute_type)?;
            give(count, attribute.count())?;
            give(is_list, attribute.is_list())
        })
    })
}

/// The number of attributes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_attribute_count(owner: tw_handle, count: *mut usize) -> tw_result {
    exported!(read(owner, |attributes| give(count, attributes.len())))
}

/// The name of the attribute at a position, valid until its owner is changed or freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_attribute_name_at(
    owner: tw_handle,
    index: usize,
    name: *mut tw_text,
) -> tw_result {
    exported!(read(owner, |attributes| give(name, tw_text::of(attributes.at(index)?.0))))
}
