"""Python values to and from typed attributes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from ._errors import InvalidArgument

if TYPE_CHECKING:
    from ._native import _Attribute

# NumPy's narrower numbers have no attribute type of their own, and widen exactly.
_WIDENED = {"int8": "int32", "int16": "int32", "uint8": "uint32", "uint16": "uint32", "float16": "float32"}
_PLAIN_TYPES = {bool: "bool", int: "int64", float: "float64", str: "string", bytes: "bytes", np.dtype: "dtype"}
# Python's own numbers are 64 bits wide; the others come back as NumPy scalars, and so keep their width.
_SCALARS = {"int32": np.int32, "uint32": np.uint32, "uint64": np.uint64, "float32": np.float32}


def _type_of(value: object) -> str:
    if isinstance(value, np.number | np.bool_):
        return _WIDENED.get(value.dtype.name, value.dtype.name)
    return next((name for plain, name in _PLAIN_TYPES.items() if isinstance(value, plain)), type(value).__name__)


def _typed(name: str, value: Any) -> _Attribute:
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf" and value.ndim == 1:
        return name, _type_of(value.dtype.type()), value.tolist(), True
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value[()]
    is_list = isinstance(value, list | tuple | np.ndarray)
    items = [
        np.dtype(item) if isinstance(item, type) and issubclass(item, np.generic) else item
        for item in (value if is_list else [value])
    ]
    types = {_type_of(item) for item in items} or {"int64"}
    values: list[Any] = [item.item() if isinstance(item, np.generic) else item for item in items]
    if types == {"int64", "float64"} and all(float(item) == item for item in values if isinstance(item, int)):
        types = {"float64"}
    if len(types) > 1:
        raise InvalidArgument(f"attribute {name!r} mixes the types {' and '.join(sorted(types))}")
    if types == {"int64"} and not all(-(2**63) <= item < 2**63 for item in values):
        if not all(0 <= item < 2**64 for item in values):
            raise InvalidArgument(f"attribute {name!r} does not fit in 64 bits")
        types = {"uint64"}
    return name, types.pop(), values, is_list


def to_native(attrs: Mapping[str, Any] | None) -> list[_Attribute]:
    return [_typed(name, value) for name, value in attrs.items()] if attrs else []


def from_native(attributes: list[_Attribute]) -> dict[str, Any]:
    attrs = {}
    for name, value_type, values, is_list in attributes:
        typed = list(map(_SCALARS[value_type], values)) if value_type in _SCALARS else values
        attrs[name] = typed if is_list else typed[0]
    return attrs
