"""Between the package's types and the tuples that cross to the native module."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from numpy.typing import DTypeLike

from . import _attributes
from ._errors import Error
from ._interop import as_dtype, as_source
from ._types import Dataset, Description, Ragged, TensorInfo

if TYPE_CHECKING:
    from ._native import _Entry, _NewTensor

_T = TypeVar("_T")


def new_tensor(name: str, value: Any, dtype: DTypeLike | None) -> _NewTensor:
    stored = None if dtype is None else as_dtype(dtype)
    if isinstance(value, Ragged):
        return name, as_source(value.values), stored, value.row_offsets
    return name, as_source(value), stored, ()


def only(results: list[_T | Error]) -> _T:
    [result] = results
    if isinstance(result, Error):
        raise result
    return result


def tensor(entry: _Entry) -> Any:
    [(_, values, levels)] = entry[3]
    return Ragged(values, *levels) if levels else values


def dataset(entry: _Entry) -> Dataset:
    name, version, attributes, tensors = entry
    by_name = {key: Ragged(values, *levels) if levels else values for key, values, levels in tensors}
    return Dataset(name, version, by_name, _attributes.from_native(attributes))


def description(entry: _Entry) -> Description:
    name, version, attributes, tensors = entry
    infos = {
        key: TensorInfo(dtype, shape, strides, order, tuple(count - 1 for _, (count,), _, _ in levels))
        for key, (dtype, shape, strides, order), levels in tensors
    }
    return Description(name, version, _attributes.from_native(attributes), infos)
