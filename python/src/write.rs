use std::sync::{Mutex, PoisonError};

use numpy::PyReadonlyArray1;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use tensorwell::{Descriptor, NewTensor, Placement, blocking};

use crate::arrays::{self, Array, NumpyDType, dtype_of, layout_of};
use crate::client::Client;
use crate::errors::{Outcome, exception};

/// A block's offset, and the shape of its global array.
pub type GivenPlace = Option<(Vec<i64>, Vec<i64>)>;
/// Name, values, dtype to store, row offsets, and place.
pub type Given<'py> =
    (PyBackedStr, Array<'py>, Option<NumpyDType<'py>>, Vec<PyReadonlyArray1<'py, i64>>, GivenPlace);

pub fn placement(place: &GivenPlace) -> Outcome<Option<Placement>> {
    Ok(place.as_ref().map(|(offset, shape)| Placement::from_codes(offset, shape)).transpose()?)
}

pub fn new_tensors<'a>(tensors: &'a [Given<'_>]) -> Outcome<Vec<NewTensor<'a>>> {
    let new = |(name, array, dtype, levels, place): &'a Given<'_>| {
        Ok(NewTensor {
            name,
            array: arrays::source(array).map_err(|failure| failure.about(name))?,
            dtype: dtype.as_ref().map(dtype_of).transpose()?,
            row_offsets: levels
                .iter()
                .map(|level| level.as_slice().map_err(PyErr::from))
                .collect::<PyResult<_>>()?,
            block: placement(place)?,
        })
    };
    tensors.iter().map(new).collect()
}

pub fn descriptor(shape: &[i64], dtype: &NumpyDType<'_>, order: &str) -> Outcome<Descriptor> {
    Ok(Descriptor::from_codes(dtype_of(dtype)? as i32, shape, layout_of(order)? as i32)?)
}

#[pymethods]
impl Client {
    fn add(&self, py: Python<'_>, name: &str, tensors: Vec<Given<'_>>) -> Outcome<u64> {
        let tensors = new_tensors(&tensors)?;
        Ok(py.detach(|| self.0.add_dataset(name, &tensors, &self.0.options().attributes))?)
    }

    /// A version or an exception for each.
    fn add_many<'py>(&self, py: Python<'py>, tensors: Vec<Given<'py>>) -> Outcome<Vec<Bound<'py, PyAny>>> {
        let tensors = new_tensors(&tensors)?;
        let result = |outcome| match outcome {
            Ok(version) => u64::into_bound_py_any(version, py),
            Err(error) => exception(py, &error),
        };
        Ok(py.detach(|| self.0.add_many(&tensors))?.into_iter().map(result).collect::<PyResult<_>>()?)
    }

    fn reserve<'py>(
        &self,
        py: Python<'py>,
        name: &str,
        shape: Vec<i64>,
        dtype: NumpyDType<'py>,
        order: &str,
    ) -> Outcome<(Bound<'py, Reservation>, Array<'py>)> {
        let descriptor = descriptor(&shape, &dtype, order)?;
        let mut reservation = py.detach(|| self.0.reserve_lasting(name, descriptor.clone()))?;
        let data = reservation.as_bytes_mut().as_mut_ptr();
        let owner = Bound::new(py, Reservation(Mutex::new(reservation)))?;
        // SAFETY: a lasting reservation keeps its bytes writable at their addresses until it is dropped.
        let array = unsafe { arrays::over(owner.clone().into_any(), &descriptor, data, true) }?;
        Ok((owner, array))
    }
}

/// The memory behind a reserved array.
#[pyclass(frozen, module = "tensorwell._native")]
pub struct Reservation(Mutex<blocking::Reservation>);

#[pymethods]
impl Reservation {
    fn finish(&self, py: Python<'_>, commit: bool) -> Outcome<Option<u64>> {
        Ok(py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).finish(commit))?)
    }
}
