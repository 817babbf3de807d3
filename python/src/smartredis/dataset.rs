use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyString};
use tensorwell::{ArrayRef, AttributeType, DType, Layout, Tensor, Values};
use tensorwell_smartredis::{DataSet, refuse};

use super::{Outcome, source};
use crate::arrays::{self, Array, numpy_dtype};

/// Tensors and metadata in this process.
#[pyclass(subclass, module = "tensorwell.smartredis")]
pub struct Dataset(pub DataSet);

fn copied<'py>(py: Python<'py>, array: &ArrayRef<'_>) -> Outcome<Array<'py>> {
    let copy = arrays::empty(py, &array.descriptor().with_layout(Layout::RowMajor))?;
    arrays::target(&copy)?.assign(array, 1)?;
    Ok(copy)
}

#[pymethods]
impl Dataset {
    /// The arguments are for the subclass's `__init__`.
    #[new]
    #[pyo3(signature = (*_arguments, **_named))]
    fn new(_arguments: Bound<'_, PyAny>, _named: Option<Bound<'_, PyAny>>) -> Self {
        Self(DataSet::new(""))
    }

    fn _set_name(&mut self, name: String) {
        self.0.name = name;
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn get_name(&self) -> &str {
        &self.0.name
    }

    fn add_tensor(&mut self, name: &str, data: Array<'_>) -> Outcome<()> {
        let array = source(&data)?;
        let layout =
            if array.is_packed(Layout::ColumnMajor) { Layout::ColumnMajor } else { Layout::RowMajor };
        Ok(self.0.add_tensor(name, Tensor::copy_of(&array, layout)?)?)
    }

    fn get_tensor<'py>(&self, py: Python<'py>, name: &str) -> Outcome<Array<'py>> {
        copied(py, &self.0.tensor(name)?.array())
    }

    fn get_tensor_names(&self) -> Vec<String> {
        self.0.tensor_names()
    }

    fn get_tensor_dims(&self, name: &str) -> Outcome<Vec<usize>> {
        Ok(self.0.tensor(name)?.shape().into())
    }

    fn get_tensor_type<'py>(&self, py: Python<'py>, name: &str) -> Outcome<Bound<'py, PyAny>> {
        Ok(numpy_dtype(py, self.0.tensor(name)?.dtype())?.getattr("type")?)
    }

    fn add_meta_scalar(&mut self, py: Python<'_>, name: &str, data: Bound<'_, PyAny>) -> Outcome<()> {
        let array: Array<'_> =
            py.import("numpy")?.call_method1("asarray", (&data,))?.extract().map_err(PyErr::from)?;
        let value = arrays::source(&array).ok().filter(|value| value.descriptor().element_count() == 1);
        let item = || array.call_method0("item");
        let values = match value.map(|value| value.descriptor().dtype()) {
            Some(DType::F64) => Values::F64(vec![item()?.extract()?]),
            Some(DType::F32) => Values::F32(vec![item()?.extract()?]),
            Some(DType::I32) => Values::I32(vec![item()?.extract()?]),
            Some(DType::I64) => Values::I64(vec![item()?.extract()?]),
            Some(DType::U32) => Values::U32(vec![item()?.extract()?]),
            Some(DType::U64) => Values::U64(vec![item()?.extract()?]),
            _ => refuse!(Type, "{} is not one integer or float of 32 or 64 bits", data.repr()?),
        };
        Ok(self.0.add_meta(name, values)?)
    }

    fn add_meta_string(&mut self, name: &str, data: String) -> Outcome<()> {
        Ok(self.0.add_meta(name, Values::String(vec![data]))?)
    }

    fn get_meta_scalars<'py>(&self, py: Python<'py>, name: &str) -> Outcome<Array<'py>> {
        let values = match self.0.meta(name)? {
            Values::F64(values) => ArrayRef::from(&values[..]),
            Values::F32(values) => ArrayRef::from(&values[..]),
            Values::I32(values) => ArrayRef::from(&values[..]),
            Values::I64(values) => ArrayRef::from(&values[..]),
            Values::U32(values) => ArrayRef::from(&values[..]),
            Values::U64(values) => ArrayRef::from(&values[..]),
            Values::Bool(values) => ArrayRef::from(&values[..]),
            other => refuse!(Runtime, "metadata {name:?} is {}, not numbers", other.value_type()),
        };
        copied(py, &values)
    }

    fn get_meta_strings(&self, name: &str) -> Outcome<Vec<String>> {
        Ok(self.0.meta_strings(name)?.into())
    }

    fn get_metadata_field_names(&self) -> Vec<String> {
        self.0.field_names()
    }

    fn get_metadata_field_type<'py>(&self, py: Python<'py>, name: &str) -> Outcome<Bound<'py, PyAny>> {
        Ok(match self.0.field(name)?.value_type() {
            AttributeType::String => py.get_type::<PyString>().into_any(),
            AttributeType::Bytes => py.get_type::<PyBytes>().into_any(),
            AttributeType::Bool => py.get_type::<PyBool>().into_any(),
            named => py.import("numpy")?.getattr(named.name())?,
        })
    }
}
