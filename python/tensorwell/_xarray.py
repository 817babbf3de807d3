"""Datasets to and from xarray.

What xarray knows of a variable `u` travels in attributes: `u:_dims`, `u:_dtype` for times and strings, and
`u:units` and its like. `_coords` lists the coordinates.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import xarray
from numpy.typing import NDArray

from ._errors import InvalidArgument, Mismatch
from ._types import Ragged


def _storable(values: NDArray[Any]) -> NDArray[Any]:
    """Times become counts, and strings gain an axis of code points or bytes."""
    if values.dtype.kind in "mM":
        return values.view(np.int64)
    units = np.uint32 if values.dtype.kind == "U" else np.uint8
    return np.ascontiguousarray(values[..., np.newaxis]).view(units)


def _restored(name: str, stored: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    if stored.dtype != _storable(np.empty(0, dtype)).dtype:
        raise Mismatch(f"{name!r} holds {dtype} values and has been cast to {stored.dtype}; read it without a dtype")
    return stored.view(dtype) if dtype.kind in "mM" else np.ascontiguousarray(stored).view(dtype)[..., 0]


def from_xarray(dataset: xarray.Dataset) -> tuple[dict[str, Any], dict[str, Any]]:
    tensors: dict[str, Any] = {}
    attrs = {**dataset.attrs, "_coords": [str(name) for name in dataset.coords]}
    for name, variable in dataset.variables.items():
        values = variable.values
        if values.dtype.kind == "O" and all(isinstance(item, str) for item in values.flat):
            values = values.astype(str)
        if values.dtype.kind in "mMUS":
            attrs[f"{name}:_dtype"] = values.dtype.str
            values = _storable(values)
        tensors[str(name)] = values
        attrs[f"{name}:_dims"] = [str(dim) for dim in variable.dims]
        attrs.update({f"{name}:{key}": value for key, value in variable.attrs.items()})
    return tensors, attrs


def to_xarray(tensors: Mapping[str, Any], attrs: Mapping[str, Any]) -> xarray.Dataset:
    owned: dict[str, dict[str, Any]] = {name: {} for name in tensors}
    owned.update({key.removesuffix(":_dims"): {} for key in attrs if key.endswith(":_dims")})
    overall = {}
    for key, value in attrs.items():
        colons = (at for at in reversed(range(len(key))) if key[at] == ":")
        if (at := next((at for at in colons if key[:at] in owned), None)) is None:
            overall[key] = value
        else:
            owned[key[:at]][key[at + 1 :]] = value

    variables = {}
    for name, stored in tensors.items():
        if isinstance(stored, Ragged):
            raise InvalidArgument(f"xarray cannot hold the ragged tensor {name!r}")
        own = owned[name]
        values = _restored(name, stored, np.dtype(own.pop("_dtype"))) if "_dtype" in own else stored
        dims = own.pop("_dims", [f"{name}_{axis}" for axis in range(values.ndim)])
        if len(dims) != values.ndim:
            raise Mismatch(f"{name!r} has the dimensions {dims} but rank {values.ndim}; select with ranges alone")
        variables[name] = xarray.Variable(dims, values, own)
    coords = {name: variables.pop(name) for name in overall.pop("_coords", []) if name in variables}
    return xarray.Dataset(variables, coords, overall)
