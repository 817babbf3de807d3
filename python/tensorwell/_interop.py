"""Other libraries' tensors to and from NumPy, without a copy."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native
from ._errors import InvalidArgument
from ._types import Ragged

_DLPACK_CPU = 1
_DLPACK_UINT, _DLPACK_BFLOAT = 1, 4


def _bfloat16() -> np.dtype[Any]:
    import ml_dtypes

    dtype: np.dtype[Any] = np.dtype(ml_dtypes.bfloat16)
    return dtype


def _is_torch(value: object, kind: str) -> bool:
    return "torch" in sys.modules and isinstance(value, getattr(sys.modules["torch"], kind))


def as_dtype(dtype: DTypeLike) -> np.dtype[Any]:
    """Also takes "bfloat16" and PyTorch's dtypes."""
    if _is_torch(dtype, "dtype"):
        dtype = str(dtype).removeprefix("torch.")
    try:
        return _bfloat16() if isinstance(dtype, str) and dtype == "bfloat16" else np.dtype(dtype)
    except TypeError as cause:
        raise InvalidArgument(str(cause)) from None


class _Retagged:
    """A DLPack producer whose 16-bit tensors of one type come out as another."""

    def __init__(self, producer: Any, old: int, new: int) -> None:
        self._producer, self._codes = producer, (old, new)
        self.changed = False

    def __dlpack__(self, **options: Any) -> Any:
        capsule = self._producer.__dlpack__(**options)
        self.changed = _native.retag_capsule(capsule, *self._codes)
        return capsule

    def __dlpack_device__(self) -> tuple[int, int]:
        return _DLPACK_CPU, 0


def _from_torch(tensor: Any) -> NDArray[Any]:
    torch = sys.modules["torch"]
    is_bfloat16 = tensor.dtype == torch.bfloat16
    try:
        array: NDArray[Any] = (tensor.detach().view(torch.int16) if is_bfloat16 else tensor.detach()).numpy()
    except (TypeError, RuntimeError) as cause:
        raise InvalidArgument(f"the PyTorch tensor cannot be used: {cause}") from None
    return array.view(_bfloat16()) if is_bfloat16 else array


def _from_dlpack(value: Any) -> NDArray[Any]:
    producer = _Retagged(value, _DLPACK_BFLOAT, _DLPACK_UINT)
    on_cpu = value.__dlpack_device__()[0] == _DLPACK_CPU
    array = np.from_dlpack(producer) if on_cpu else np.from_dlpack(producer, device="cpu")
    return array.view(_bfloat16()) if producer.changed else array


def _is_masked(value: object) -> bool:
    return isinstance(value, np.ndarray) and hasattr(value, "mask") and bool(np.ma.is_masked(value))


def _has_mask(values: Sequence[Any]) -> bool:
    # A long list has few types, and seldom an array among them.
    return any(issubclass(kind, np.ndarray) for kind in set(map(type, values))) and any(map(_is_masked, values))


def _from_sequence(values: Sequence[Any]) -> NDArray[Any]:
    """NumPy rounds integers to float64 if only some of them need 64 bits without a sign."""
    array = np.asarray(values)
    if array.dtype != np.float64 or not (array >= 2**63).any():
        return array
    exact = np.array(values, object)
    if not all(isinstance(item, int | np.integer) for item in exact.flat):
        return array
    if exact.min() < 0:
        raise InvalidArgument(f"no integer dtype holds both {exact.min()} and {exact.max()}")
    return exact.astype(np.uint64)


def as_source(value: Any) -> NDArray[Any]:
    """An array with the same values, which shares the memory where it can."""
    if type(value) is np.ndarray:
        array = value
    elif isinstance(value, Ragged):
        raise InvalidArgument("a ragged tensor cannot go here; give its values and row offsets by themselves")
    elif _has_mask(value if isinstance(value, list | tuple) else [value]):
        raise InvalidArgument("the mask of a masked array would be lost; add array.filled(value)")
    elif isinstance(value, list | tuple):
        array = _from_sequence(value)
    elif _is_torch(value, "Tensor"):
        array = _from_torch(value.detach().cpu().resolve_conj().resolve_neg())
    elif hasattr(value, "__dlpack__") and not isinstance(value, np.ndarray):
        array = _from_dlpack(value)
    else:
        array = np.asarray(memoryview(value) if type(value) is bytes else value)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


def as_target(out: Any) -> NDArray[Any]:
    """An array that shares the memory."""
    if type(out) is not np.ndarray and _is_masked(out):
        raise InvalidArgument("the mask of a masked array would hide what is read; read into array.data")
    if isinstance(out, np.ndarray):
        return out
    if _is_torch(out, "Tensor"):
        return _from_torch(out)
    if hasattr(out, "__dlpack__") and out.__dlpack_device__()[0] == _DLPACK_CPU:
        return _from_dlpack(out)
    try:
        return np.asarray(memoryview(out))
    except TypeError:
        raise InvalidArgument(f"cannot read into a {type(out).__name__}; use an array in CPU memory") from None


def _writable(array: NDArray[Any]) -> NDArray[Any]:
    if array.flags.writeable:
        return array
    owner: object = array
    while isinstance(owner, np.ndarray):
        owner = owner.base
    if not isinstance(owner, _native.Memory):
        return array.copy(order="K")
    interface = {**array.__array_interface__, "data": (array.__array_interface__["data"][0], False)}
    return np.asarray(SimpleNamespace(__array_interface__=interface, owner=owner)).view(array.dtype)


def to_dlpack(array: NDArray[Any]) -> Any:
    """Something that any library's `from_dlpack` takes, even for a read-only view or bfloat16.

    A view is shared copy-on-write: writing to the result changes that view, and never the store.
    """
    if array.dtype.name == "bfloat16":
        return _Retagged(_writable(array.view(np.uint16)), _DLPACK_UINT, _DLPACK_BFLOAT)
    return _writable(array)


def to_torch(value: Any) -> Any:
    """PyTorch tensors, without a copy, from an array, a `Ragged` or a dataset."""
    import torch

    if isinstance(value, Mapping):
        return {name: to_torch(tensor) for name, tensor in value.items()}
    if isinstance(value, Ragged):
        return Ragged(to_torch(value.values), *value.row_offsets)
    value = np.asarray(value)
    # PyTorch has no negative strides, and aborts on meeting them in DLPack.
    return torch.from_dlpack(to_dlpack(value.copy() if min(value.strides, default=0) < 0 else value))
