"""Between the package's types and the tuples that cross to the native module."""

from __future__ import annotations

import operator
import sys
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from numpy.typing import DTypeLike

from . import _attributes
from ._errors import Error, InvalidArgument
from ._interop import as_dtype, as_source
from ._types import Block, Dataset, Description, Ragged, TensorInfo

if TYPE_CHECKING:
    from ._native import _Entry, _NewTensor, _Place

_T = TypeVar("_T")
Casts: TypeAlias = DTypeLike | Mapping[str, DTypeLike] | None
"""A dtype for all tensors, or for those that it names."""


def unpacked(
    tensors: Mapping[Any, Any], attrs: Mapping[str, Any] | None, dtype: Casts
) -> tuple[Mapping[str, Any], Mapping[str, Any] | None, Casts]:
    """Takes apart a dataset, a step or an xarray dataset, which bring attributes of their own."""
    own = getattr(tensors, "attrs", None)
    if own is not None and "xarray" in sys.modules and isinstance(tensors, sys.modules["xarray"].Dataset):
        from ._xarray import from_xarray

        tensors, own = from_xarray(tensors)
    if not own:
        return tensors, attrs, dtype
    if dtype is not None and not isinstance(dtype, Mapping):
        # Times and strings are stored as integers that a cast would ruin.
        dtype = {name: dtype for name in tensors if f"{name}:_dtype" not in own}
    return tensors, {**own, **(attrs or {})}, dtype


def new_tensor(name: str, value: Any, dtype: DTypeLike | None) -> _NewTensor:
    stored, place = None if dtype is None else as_dtype(dtype), None
    if isinstance(value, Block):
        value, place = value.array, place_of(value.offset, value.shape)
    if isinstance(value, Ragged):
        return name, as_source(value.values), stored, value.row_offsets, place
    return name, as_source(value), stored, (), place


def new_tensors(tensors: Mapping[str, Any], dtype: Casts) -> list[_NewTensor]:
    if not hasattr(tensors, "items"):
        raise InvalidArgument(f"expected a dict of tensors by name, not a {type(tensors).__name__}")
    dtypes: Mapping[str, Any] = dtype if isinstance(dtype, Mapping) else dict.fromkeys(tensors, dtype)
    if dtype is not None and (unknown := dtypes.keys() - tensors.keys()):
        raise InvalidArgument(f"dtype names tensors that are not given: {sorted(unknown)}")
    return [new_tensor(name, value, dtypes.get(name)) for name, value in tensors.items()]


def extents(shape: int | Iterable[int]) -> list[int]:
    numbers = [operator.index(extent) for extent in (shape if isinstance(shape, Iterable) else [shape])]
    if any(abs(extent) >= 2**63 for extent in numbers):
        raise InvalidArgument(f"shape {tuple(numbers)} overflows 63 bits")
    return numbers


def place_of(offset: int | Iterable[int] | None, shape: int | Iterable[int] | None) -> _Place:
    if offset is None and shape is None:
        return None
    if offset is None or shape is None:
        raise InvalidArgument("a block needs both its offset and the shape of the global array")
    return extents(offset), extents(shape)


def only(results: list[_T | Error]) -> _T:
    [result] = results
    if isinstance(result, Error):
        raise result
    return result


def ragged(values: Any, levels: list[Any]) -> Any:
    return Ragged(values, *levels) if levels else values


def tensor(entry: _Entry) -> Any:
    [(_, values, levels)] = entry[3]
    return ragged(values, levels)


def dataset(entry: _Entry) -> Dataset:
    name, version, attributes, tensors = entry
    by_name = {key: ragged(values, levels) for key, values, levels in tensors}
    return Dataset(name, version, by_name, _attributes.from_native(attributes))


def description(entry: _Entry) -> Description:
    name, version, attributes, tensors = entry
    infos = {
        key: TensorInfo(dtype, shape, strides, order, tuple(count - 1 for _, (count,), _, _ in levels))
        for key, (dtype, shape, strides, order), levels in tensors
    }
    return Description(name, version, _attributes.from_native(attributes), infos)
