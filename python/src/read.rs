//! Entries cross as `(name, version, attributes, tensors)`, and tensors as `(name, values, row_offsets)`.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyTuple;
use tensorwell::blocking::Incoming;
use tensorwell::{
    Access, Dataset, Description, Descriptor, Expect, Fetch, Layout, Origin, Slice, Tensor, TensorInfo, fail,
};

use crate::arrays::{self, Array, numpy_dtype};
use crate::attributes;
use crate::client::Client;
use crate::errors::{Outcome, exception};

/// An entry or an exception.
pub type Found<'py> = Bound<'py, PyAny>;

/// A view of up to this size is a copy, unless told otherwise: that is quicker than a mapping.
pub const COPY_UP_TO_BYTES: usize = 128 << 10;

fn each<'py, T>(
    py: Python<'py>,
    entries: Vec<tensorwell::Result<T>>,
    mut cross: impl FnMut(T) -> Outcome<Found<'py>>,
) -> Outcome<Vec<Found<'py>>> {
    entries
        .into_iter()
        .map(|entry| entry.map_or_else(|error| Ok(exception(py, &error)?), &mut cross))
        .collect()
}

/// An entry, with whatever `part` gives for each of its arrays.
fn entry<'py>(
    py: Python<'py>,
    found: &Description,
    mut part: impl FnMut(&Descriptor) -> PyResult<Bound<'py, PyAny>>,
) -> Outcome<Found<'py>> {
    let tensor = |tensor: &TensorInfo| {
        let values = part(&tensor.descriptor)?;
        (&tensor.name, values, tensor.row_offsets.iter().map(&mut part).collect::<PyResult<Vec<_>>>()?)
            .into_bound_py_any(py)
    };
    let tensors = found.tensors().iter().map(tensor).collect::<PyResult<Vec<_>>>()?;
    Ok((&found.name, found.version, attributes::to_python(py, &found.attributes)?, tensors)
        .into_bound_py_any(py)?)
}

/// An entry whose arrays are over the tensors that were read.
pub fn viewed(py: Python<'_>, mut found: Dataset, copy_up_to: usize, writable: bool) -> Outcome<Found<'_>> {
    let view = |tensor| arrays::view(py, tensor, copy_up_to, writable);
    let tensor = |mut tensor: Tensor| {
        let levels = tensor.take_row_offsets().into_iter().map(view).collect::<Outcome<Vec<_>>>()?;
        Ok((tensor.name().to_owned(), view(tensor)?, levels))
    };
    let tensors = found.take_tensors().map(tensor).collect::<Outcome<Vec<_>>>()?;
    Ok((&found.name, found.version, attributes::to_python(py, &found.attributes)?, tensors)
        .into_bound_py_any(py)?)
}

/// The entries that are coming, in ordinary arrays.
pub fn copied(py: Python<'_>, incoming: Incoming) -> Outcome<Vec<Found<'_>>> {
    let fresh = incoming
        .parts()
        .map(|part| arrays::empty(py, &incoming.target_for(part)))
        .collect::<PyResult<Vec<_>>>()?;
    let mut targets = fresh.iter().map(arrays::target).collect::<Outcome<Vec<_>>>()?;
    let entries = py.detach(|| incoming.read_into(&mut targets))?;
    let mut filled = fresh.iter();
    each(py, entries, |found| {
        entry(py, &found, |_| Ok(filled.next().expect("an array for each part").clone().into_any()))
    })
}

fn expect(single: bool) -> Expect {
    if single { Expect::Tensor } else { Expect::Dataset }
}

fn get_or_take(take: bool) -> Access {
    if take { Access::Take } else { Access::Get }
}

#[pymethods]
impl Client {
    /// A take is of any one of the names, and a get is of each.
    fn read<'py>(
        &self,
        py: Python<'py>,
        names: Vec<PyBackedStr>,
        take: bool,
        single: bool,
    ) -> Outcome<Vec<Found<'py>>> {
        let incoming = py.detach(|| {
            self.0.fetch(&names, Fetch { access: get_or_take(take), expect: expect(single), any: take })
        })?;
        copied(py, incoming)
    }

    /// The position of the name that was read, and its version.
    fn read_into(
        &self,
        py: Python<'_>,
        names: Vec<PyBackedStr>,
        take: bool,
        out: Array<'_>,
    ) -> Outcome<(usize, u64)> {
        let target = arrays::target(&out)?;
        let found = py.detach(|| self.0.read_into(&names, get_or_take(take), target))?;
        Ok((found.chosen, found.version))
    }

    fn read_stacked<'py>(
        &self,
        py: Python<'py>,
        names: Vec<PyBackedStr>,
        axis: isize,
        out: Option<Array<'py>>,
    ) -> Outcome<Array<'py>> {
        let incoming = py.detach(|| self.0.fetch(&names, Fetch::each(Access::Get, Expect::Plain)))?;
        let stack = match out {
            Some(out) => out,
            None => arrays::empty(py, &incoming.stacked(axis)?)?,
        };
        let target = arrays::target(&stack)?;
        py.detach(|| incoming.read_stacked(target, axis))?;
        Ok(stack)
    }

    fn view<'py>(&self, py: Python<'py>, name: &str, single: bool, never_copy: bool) -> Outcome<Found<'py>> {
        // Selecting all keeps a small step's tensor from being answered with the copy that came along with it.
        let whole = (never_copy && self.0.options().conversion.is_identity())
            .then(|| self.0.selecting(&[Slice::Ellipsis]));
        let (client, fetch) = (whole.as_ref().unwrap_or(&self.0), Fetch::each(Access::View, expect(single)));
        let found = py.detach(|| client.read_one(&[name], fetch))?;
        if never_copy
            && found.tensors().iter().any(|tensor| !tensor.is_view() && !tensor.as_bytes().is_empty())
        {
            fail!(InvalidArgument, "copy=False cannot be met: {name:?} is not one run of the store's memory");
        }
        viewed(py, found, if never_copy { 0 } else { COPY_UP_TO_BYTES }, false)
    }

    /// The blocks of a step's tensor, and the rank and place of each.
    fn blocks<'py>(&self, py: Python<'py>, name: &str) -> Outcome<(Found<'py>, Vec<Bound<'py, PyAny>>)> {
        let found = py.detach(|| self.0.blocks(name))?;
        let origin = |origin: &Origin| {
            let place = origin.placement.as_ref().map(|block| (&block.offset[..], &block.shape[..]));
            (origin.rank, place).into_bound_py_any(py)
        };
        let origins =
            found.tensors().iter().filter_map(Tensor::origin).map(origin).collect::<PyResult<_>>()?;
        Ok((viewed(py, found, COPY_UP_TO_BYTES, false)?, origins))
    }

    /// In place of each array there is `(dtype, shape, strides, order)`.
    fn describe<'py>(&self, py: Python<'py>, names: Vec<PyBackedStr>) -> Outcome<Vec<Found<'py>>> {
        let part = |part: &Descriptor| {
            let (shape, strides) = (PyTuple::new(py, part.shape())?, PyTuple::new(py, part.strides())?);
            let order = if part.layout() == Layout::RowMajor { "C" } else { "F" };
            (numpy_dtype(py, part.dtype())?, shape, strides, order).into_bound_py_any(py)
        };
        each(py, py.detach(|| self.0.describe_many(&names))?, |found| entry(py, &found, part))
    }
}
