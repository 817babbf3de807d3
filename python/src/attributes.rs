//! Attributes cross as `(name, type, values, is_list)`. `_attributes.py` picks the types.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use tensorwell::{Attribute, Attributes, Values, fail};

use crate::arrays::{NumpyDType, dtype_of, numpy_dtype};
use crate::errors::Outcome;

pub type Crossing<'py> = (String, String, Bound<'py, PyAny>, bool);

pub fn from_python(given: Vec<Crossing<'_>>) -> Outcome<Attributes> {
    let mut attributes = Attributes::new();
    for (name, value_type, values, is_list) in given {
        let values = match value_type.as_str() {
            "bool" => Values::Bool(values.extract()?),
            "int32" => Values::I32(values.extract()?),
            "int64" => Values::I64(values.extract()?),
            "uint32" => Values::U32(values.extract()?),
            "uint64" => Values::U64(values.extract()?),
            "float32" => Values::F32(values.extract()?),
            "float64" => Values::F64(values.extract()?),
            "string" => Values::String(values.extract()?),
            "bytes" => Values::Bytes(values.extract::<Vec<Vec<u8>>>()?.into_iter().map(Into::into).collect()),
            "dtype" => Values::DType(
                values.extract::<Vec<NumpyDType<'_>>>()?.iter().map(dtype_of).collect::<Outcome<_>>()?,
            ),
            _ => fail!(InvalidArgument, "attribute {name:?} cannot be of type {value_type}"),
        };
        attributes.set(&name, Attribute::new(values, is_list)?)?;
    }
    Ok(attributes)
}

pub fn to_python<'py>(py: Python<'py>, attributes: &Attributes) -> PyResult<Vec<Crossing<'py>>> {
    let cross = |(name, attribute): (&str, &Attribute)| {
        let values = match attribute.values() {
            Values::Bool(values) => values.into_bound_py_any(py),
            Values::I32(values) => values.into_bound_py_any(py),
            Values::I64(values) => values.into_bound_py_any(py),
            Values::U32(values) => values.into_bound_py_any(py),
            Values::U64(values) => values.into_bound_py_any(py),
            Values::F32(values) => values.into_bound_py_any(py),
            Values::F64(values) => values.into_bound_py_any(py),
            Values::String(values) => values.into_bound_py_any(py),
            Values::Bytes(values) => {
                values.iter().map(|bytes| PyBytes::new(py, bytes)).collect::<Vec<_>>().into_bound_py_any(py)
            }
            Values::DType(values) => values
                .iter()
                .map(|&dtype| numpy_dtype(py, dtype))
                .collect::<PyResult<Vec<_>>>()?
                .into_bound_py_any(py),
        };
        Ok((name.to_owned(), attribute.value_type().name().to_owned(), values?, attribute.is_list()))
    };
    attributes.iter().map(cross).collect()
}
