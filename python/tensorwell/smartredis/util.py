"""SmartRedis's names for types."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

_SHARED: dict[str, type] = {"DOUBLE": np.float64, "FLOAT": np.float32, "INT32": np.int32, "INT64": np.int64}
_OF_TENSORS = {**_SHARED, "INT8": np.int8, "INT16": np.int16, "UINT8": np.uint8, "UINT16": np.uint16}
_OF_SCALARS = {**_SHARED, "UINT32": np.uint32, "UINT64": np.uint64}
_ALL = {**_OF_TENSORS, **_OF_SCALARS, "STRING": str}


def typecheck(arg: object, name: str, kind: type | tuple[type, ...]) -> None:
    if not isinstance(arg, kind):
        raise TypeError(f"{name} must be {kind}, not {type(arg)}")


def _name_among(types: dict[str, type], array: NDArray[Any]) -> str:
    for name, kind in types.items():
        if array.dtype == kind:
            return name
    raise TypeError(f"{array.dtype} is none of {', '.join(types)}")


class Dtypes:
    @staticmethod
    def tensor_from_numpy(array: NDArray[Any]) -> str:
        return _name_among(_OF_TENSORS, array)

    @staticmethod
    def metadata_from_numpy(array: NDArray[Any]) -> str:
        return _name_among(_OF_SCALARS, array)

    @staticmethod
    def from_string(type_name: str) -> type:
        if type_name not in _ALL:
            raise TypeError(f"{type_name!r} is none of {', '.join(_ALL)}")
        return _ALL[type_name]
