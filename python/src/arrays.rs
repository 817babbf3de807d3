//! NumPy arrays to and from the client's types. All the unsafe code of the binding but DLPack's is here.

use std::ffi::c_int;
use std::ptr::null_mut;

use numpy::npyffi::{self, NPY_ARRAY_WRITEABLE, NpyTypes, PY_ARRAY_API, npy_intp};
use numpy::{PyArrayDescr, PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use std::sync::OnceLock;
use tensorwell::{ArrayMut, ArrayRef, DType, Descriptor, Keeper, Layout, Room, Scalar, Tensor, fail};

use crate::errors::Outcome;

pub type Array<'py> = Bound<'py, PyUntypedArray>;
pub type NumpyDType<'py> = Bound<'py, PyArrayDescr>;

pub fn numpy_dtype(py: Python<'_>, dtype: DType) -> PyResult<NumpyDType<'_>> {
    static KNOWN: [OnceLock<Py<PyArrayDescr>>; DType::ALL.len()] =
        [const { OnceLock::new() }; DType::ALL.len()];
    let look_up = || match dtype {
        DType::BF16 => PyArrayDescr::new(py, py.import("ml_dtypes")?.getattr("bfloat16")?),
        _ => PyArrayDescr::new(py, dtype.name()),
    };
    // No lock is held during the look-up, which may let another thread fork.
    let known = &KNOWN[dtype as usize - 1];
    match known.get() {
        Some(known) => Ok(known.bind(py).clone()),
        None => look_up().inspect(|found| drop(known.set(found.clone().unbind()))),
    }
}

pub fn dtype_of(given: &NumpyDType<'_>) -> Outcome<DType> {
    for &dtype in DType::ALL.iter().rev().filter(|dtype| dtype.size() == given.itemsize()) {
        // Spares the import of ml_dtypes to those who use none of its types.
        if (dtype != DType::BF16 || given.kind() == b'V')
            && numpy_dtype(given.py(), dtype)?.is_equiv_to(given)
        {
            return Ok(dtype);
        }
    }
    fail!(
        InvalidArgument,
        "dtype {given} cannot be stored; use a bool, integer, float or complex in this machine's byte order"
    )
}

pub fn layout_of(order: &str) -> Outcome<Layout> {
    match order {
        "C" => Ok(Layout::RowMajor),
        "F" => Ok(Layout::ColumnMajor),
        _ => fail!(InvalidArgument, "order must be \"C\" or \"F\", not {order:?}"),
    }
}

fn descriptor(array: &Array<'_>) -> Outcome<Descriptor> {
    Ok(Descriptor::new(dtype_of(&array.dtype())?, array.shape(), Layout::RowMajor)?)
}

fn fields(array: &Array<'_>) -> *const npyffi::PyArrayObject_fields {
    // SAFETY: it is a live NumPy array.
    unsafe { npyffi::_PyArray_GET_ITEM_DATA(array.as_array_ptr()) }
}

pub fn source<'a>(array: &'a Array<'_>) -> Outcome<ArrayRef<'a>> {
    // SAFETY: the reference keeps the memory. As with any NumPy function that releases the GIL, other
    // threads must leave the array alone meanwhile.
    Ok(unsafe { ArrayRef::from_raw((*fields(array)).data.cast(), descriptor(array)?, array.strides()) })
}

pub fn scalar_of(array: &Array<'_>) -> Outcome<Scalar> {
    let value = source(array)?;
    Ok(Scalar::from_bytes(value.descriptor().dtype(), value.as_bytes(Layout::RowMajor).unwrap_or_default())?)
}

pub fn target<'a>(array: &'a Array<'_>) -> Outcome<ArrayMut<'a>> {
    // SAFETY: as in `source`, and the array is writable.
    unsafe {
        let raw = &*fields(array);
        if raw.flags & NPY_ARRAY_WRITEABLE == 0 {
            fail!(InvalidArgument, "the array to read into is read-only");
        }
        Ok(ArrayMut::from_raw(raw.data.cast(), descriptor(array)?, array.strides()))
    }
}

/// # Safety
/// `data` must be null, for NumPy to allocate, or hold the tensor for as long as the array lives.
unsafe fn new_array<'py>(
    py: Python<'py>,
    descriptor: &Descriptor,
    data: *mut u8,
    flags: c_int,
) -> PyResult<Array<'py>> {
    let (shape, strides) = (descriptor.shape(), descriptor.strides());
    let dtype = numpy_dtype(py, descriptor.dtype())?.into_dtype_ptr();
    // SAFETY: NumPy only reads the shape and strides, whose items are of its index type's size.
    unsafe {
        let class = npyffi::get_type_object(py, NpyTypes::PyArray_Type);
        let (dims, strides) = (shape.as_ptr().cast::<npy_intp>().cast_mut(), strides.as_ptr().cast_mut());
        let array = PY_ARRAY_API.PyArray_NewFromDescr(
            py,
            class,
            dtype,
            shape.len() as c_int,
            dims,
            strides,
            data.cast(),
            flags,
            null_mut(),
        );
        Ok(Bound::from_owned_ptr_or_err(py, array)?.cast_into_unchecked())
    }
}

/// An ordinary array whose contents are yet to be written.
pub fn empty<'py>(py: Python<'py>, descriptor: &Descriptor) -> PyResult<Array<'py>> {
    // SAFETY: NumPy allocates, and packed strides stay within what it allocates.
    unsafe { new_array(py, descriptor, null_mut(), 0) }
}

/// # Safety
/// `owner` must keep the tensor's bytes writable at `data` for as long as it lives.
pub unsafe fn over<'py>(
    owner: Bound<'py, PyAny>,
    descriptor: &Descriptor,
    data: *mut u8,
    writable: bool,
) -> PyResult<Array<'py>> {
    let py = owner.py();
    // SAFETY: the array takes over the reference to the owner.
    unsafe {
        let array = new_array(py, descriptor, data, if writable { NPY_ARRAY_WRITEABLE } else { 0 })?;
        match PY_ARRAY_API.PyArray_SetBaseObject(py, array.as_array_ptr(), owner.into_ptr()) {
            0 => Ok(array),
            _ => Err(PyErr::fetch(py)),
        }
    }
}

/// The memory behind a view. Writing to it harms nothing, since PyTorch ignores the read-only flag.
#[pyclass(frozen, module = "tensorwell._native")]
pub struct Memory(Tensor);

/// An array over a tensor.
pub fn view(py: Python<'_>, tensor: Tensor, copy_up_to: usize, writable: bool) -> Outcome<Array<'_>> {
    let mut tensor = tensor.into_writable(copy_up_to)?;
    let data = tensor.as_bytes_mut().expect("it was made writable").as_mut_ptr();
    let owner = Bound::new(py, Memory(tensor))?;
    // SAFETY: the bytes of a tensor stay where they are when it moves.
    Ok(unsafe { over(owner.clone().into_any(), owner.get().0.descriptor(), data, writable) }?)
}

/// The memory behind an array that was reserved in a step.
#[pyclass(frozen, module = "tensorwell._native")]
pub struct Kept {
    address: usize,
    _keeper: Keeper,
}

impl Kept {
    pub fn new(room: Room<'_>, keeper: Keeper) -> Self {
        Self { address: room.bytes.as_mut_ptr().expose_provenance(), _keeper: keeper }
    }

    pub fn into_array<'py>(self, py: Python<'py>, descriptor: &Descriptor) -> PyResult<Array<'py>> {
        let data = std::ptr::with_exposed_provenance_mut(self.address);
        // SAFETY: the keeper keeps the room's bytes writable at their addresses.
        unsafe { over(Bound::new(py, self)?.into_any(), descriptor, data, true) }
    }
}
