//! From the caller's pointers to Rust values, with every check that can be made.
//!
//! Each function here needs its pointers to be NULL or valid for as long as its result is used.

use std::ffi::{CStr, c_char};
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use smallvec::SmallVec;
use tensorwell::blocking::Client;
use tensorwell::limits::{check_batch, check_rank};
use tensorwell::{
    ArrayMut, ArrayRef, Attributes, DType, Descriptor, Expect, Layout, Options, Result, Scalar, Slice,
    duration_from_seconds, fail,
};

use crate::constants::*;
use crate::handles::{self, Object, not_a, object};
use crate::types::*;

pub(crate) unsafe fn slice<'a, T>(data: *const T, count: usize, what: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    if data.is_null() {
        fail!(InvalidArgument, "{what} is NULL");
    }
    if !data.is_aligned() || count > isize::MAX as usize / size_of::<T>() {
        fail!(InvalidArgument, "{what} is misaligned, or its length of {} is negative", count as isize);
    }
    // SAFETY: the caller vouches for this many elements.
    Ok(unsafe { std::slice::from_raw_parts(data, count) })
}

pub(crate) unsafe fn one<'a, T>(pointer: *const T, what: &str) -> Result<&'a T> {
    // SAFETY: passed on.
    Ok(&unsafe { slice(pointer, 1, what) }?[0])
}

pub(crate) fn utf8<'a>(bytes: &'a [u8], what: &str) -> Result<&'a str> {
    std::str::from_utf8(bytes).or_else(|cause| fail!(InvalidArgument, "{what} is not UTF-8: {cause}"))
}

pub(crate) unsafe fn name<'a>(data: *const c_char, length: usize) -> Result<&'a str> {
    // Twice the limit leaves the exact check to the client, and keeps a wild length from being read.
    if length > 2 * tensorwell::limits::MAX_NAME_BYTES {
        fail!(
            InvalidArgument,
            "a name of {length} bytes is over the limit of {}",
            tensorwell::limits::MAX_NAME_BYTES
        );
    }
    // SAFETY: passed on.
    utf8(unsafe { slice(data.cast(), length, "the name") }?, "the name")
}

pub(crate) unsafe fn names<'a>(names: *const tw_text, count: usize) -> Result<SmallVec<&'a str, 1>> {
    check_batch(count)?;
    // SAFETY: passed on.
    unsafe {
        slice(names, count, "the list of names")?.iter().map(|text| name(text.data, text.length)).collect()
    }
}

pub(crate) unsafe fn c_string<'a>(text: *const c_char, what: &str) -> Result<Option<&'a str>> {
    // SAFETY: the caller vouches for the NUL.
    (!text.is_null()).then(|| utf8(unsafe { CStr::from_ptr(text) }.to_bytes(), what)).transpose()
}

#[inline(always)]
pub(crate) unsafe fn descriptor(
    dims: *const usize,
    n_dims: usize,
    dtype: tw_dtype,
    layout: tw_layout,
) -> Result<Descriptor> {
    check_rank(n_dims)?;
    // SAFETY: passed on. Read as signed, a negative extent is refused as such.
    Descriptor::from_codes(dtype, unsafe { slice(dims.cast(), n_dims, "dims") }?, layout)
}

const _: () = assert!(size_of::<usize>() == size_of::<i64>());

/// Makes an array of the caller's with `make`, from its descriptor and strides.
#[inline(always)]
unsafe fn array<T>(
    given: *const tw_array,
    make: impl FnOnce(*mut u8, Descriptor, &[isize]) -> T,
) -> Result<T> {
    // SAFETY: passed on.
    unsafe {
        let array = one(given, "the array")?;
        let descriptor = descriptor(array.dims, array.n_dims, array.dtype, array.layout)?;
        if array.data.is_null() && descriptor.byte_len() > 0 {
            fail!(InvalidArgument, "the data of {descriptor} is NULL");
        }
        let packed = descriptor.strides();
        let strides =
            if array.strides.is_null() { &packed } else { slice(array.strides, array.n_dims, "strides")? };
        Ok(make(array.data.cast(), descriptor, strides))
    }
}

#[inline]
pub(crate) unsafe fn source<'a>(given: *const tw_array) -> Result<ArrayRef<'a>> {
    // SAFETY: the caller vouches for every element that the dims and strides reach.
    unsafe { array(given, |data, descriptor, strides| ArrayRef::from_raw(data, descriptor, strides)) }
}

#[inline]
pub(crate) unsafe fn target<'a>(given: *const tw_array) -> Result<ArrayMut<'a>> {
    // SAFETY: the caller vouches for every element that the dims and strides reach.
    unsafe { array(given, |data, descriptor, strides| ArrayMut::from_raw(data, descriptor, strides)) }
}

pub(crate) unsafe fn row_offsets<'a>(levels: *const tw_row_offsets, count: usize) -> Result<Vec<&'a [i64]>> {
    check_rank(count)?;
    // SAFETY: passed on.
    unsafe {
        slice(levels, count, "levels")?
            .iter()
            .map(|level| slice(level.offsets, level.count, "row offsets"))
            .collect()
    }
}

/// Writes an output that the caller may not want.
pub(crate) unsafe fn give<T>(output: *mut T, value: T) -> Result<()> {
    if !output.is_null() {
        // SAFETY: the caller vouches for the room.
        unsafe { output.write_unaligned(value) };
    }
    Ok(())
}

/// Writes an array of outputs that the caller may not want.
pub(crate) unsafe fn give_each<T>(outputs: *mut T, values: impl IntoIterator<Item = T>) -> Result<()> {
    let place = |index| if outputs.is_null() { outputs } else { outputs.wrapping_add(index) };
    // SAFETY: the caller vouches for room for all.
    values.into_iter().enumerate().try_for_each(|(index, value)| unsafe { give(place(index), value) })
}

/// Where a new handle goes. It is checked first, so that nothing is taken and then lost.
pub(crate) struct NewHandle(*mut tw_handle);

impl NewHandle {
    pub unsafe fn at(output: *mut tw_handle) -> Result<Self> {
        if output.is_null() {
            fail!(InvalidArgument, "the place for the new handle is NULL");
        }
        Ok(Self(output))
    }

    pub fn set(self, object: impl Into<Arc<Object>>) -> Result<()> {
        // SAFETY: `at` was vouched for.
        unsafe { give(self.0, handles::insert(object)) }
    }
}

fn slice_of(slice: &tw_slice) -> Result<Slice> {
    let &tw_slice { kind, start, stop, step } = slice;
    Ok(match kind {
        TW_SLICE_ALL => Slice::ALL,
        TW_SLICE_RANGE => Slice::stepped(start..stop, step),
        TW_SLICE_FROM => Slice::Range { start: Some(start), stop: None, step },
        TW_SLICE_INDEX => Slice::Index(start),
        _ => fail!(InvalidArgument, "unknown slice kind {kind}"),
    })
}

pub(crate) fn dtype_or_none(code: tw_dtype) -> Result<Option<DType>> {
    (code != 0).then(|| DType::from_code(code)).transpose()
}

/// A wait in which 0 is the default.
pub(crate) fn wait_of(seconds: f64) -> Result<Option<Duration>> {
    (seconds != 0.0).then(|| duration_from_seconds(seconds)).transpose()
}

pub(crate) unsafe fn options(given: *const tw_options) -> Result<Options> {
    let mut options = Options::default();
    // SAFETY: passed on.
    unsafe {
        let Some(given) = given.as_ref() else { return Ok(options) };
        options.wait = wait_of(given.wait)?;
        options.ttl = wait_of(given.ttl)?;
        options.newer_than = given.newer_than;
        options.if_version = match given.condition {
            TW_ALWAYS => None,
            TW_IF_ABSENT => Some(0),
            TW_IF_VERSION => Some(given.version),
            unknown => fail!(InvalidArgument, "unknown condition {unknown}"),
        };
        options.layout = (given.layout != 0).then(|| Layout::from_code(given.layout)).transpose()?;
        options.conversion.dtype = dtype_or_none(given.dtype)?;
        check_rank(given.n_select)?;
        options.conversion.select =
            slice(given.select, given.n_select, "select")?.iter().map(slice_of).collect::<Result<_>>()?;
        options.tensors = names(given.tensors, given.n_tensors)?.into_iter().map(String::from).collect();
        options.pin = given.pin;
        options.join = given.join.then_some(given.join_axis);
        if !given.fill.is_null() {
            let dtype = DType::from_code(given.fill_dtype)?;
            options.fill = Some(Scalar::from_bytes(dtype, slice(given.fill.cast(), dtype.size(), "fill")?)?);
        }
        if given.attributes != 0 {
            options.attributes =
                crate::attributes::read(given.attributes, |attributes| Ok(attributes.clone()))?;
        }
    }
    Ok(options)
}

/// The client of one call, which is a handle's own unless the call has options.
pub(crate) struct Caller(Arc<Object>, Option<Box<Client>>);

impl Deref for Caller {
    type Target = Client;

    fn deref(&self) -> &Client {
        self.1.as_deref().or_else(|| self.0.as_client()).expect("the handle was checked")
    }
}

/// A step is a client too.
pub(crate) unsafe fn client(handle: tw_client, given: *const tw_options) -> Result<Caller> {
    // SAFETY: passed on.
    let (options, object) = (unsafe { options(given) }?, object(handle)?);
    let client = object.as_client().ok_or_else(|| not_a("a client"))?;
    let derived = (options != *client.options()).then(|| client.with(options).into());
    Ok(Caller(object, derived))
}

/// What the options say that one tensor must be, or else `otherwise`.
pub(crate) unsafe fn expect(given: *const tw_options, otherwise: Expect) -> Result<Expect> {
    // SAFETY: passed on.
    let Some(given) = (unsafe { given.as_ref() }) else { return Ok(otherwise) };
    Ok(dtype_or_none(given.expect_dtype)?.map_or(otherwise, |dtype| Expect::Array(dtype, given.expect_rank)))
}

/// The client of a read of one tensor. It refuses options that could not be given its attributes, before a take.
pub(crate) unsafe fn reader_of_one(handle: tw_client, given: *const tw_options) -> Result<Caller> {
    // SAFETY: passed on.
    unsafe {
        if let Some(given) = given.as_ref().filter(|given| given.attributes != 0) {
            crate::attributes::change(given.attributes, |_| Ok(()))?;
        }
        client(handle, given)
    }
}

/// Hands the attributes of a tensor that was read to the options that asked for them.
pub(crate) unsafe fn give_attributes(given: *const tw_options, found: &Attributes) -> Result<()> {
    // SAFETY: passed on.
    match unsafe { given.as_ref() }.map_or(0, |given| given.attributes) {
        0 => Ok(()),
        handle => crate::attributes::change(handle, |attributes| {
            attributes.clone_from(found);
            Ok(())
        }),
    }
}
