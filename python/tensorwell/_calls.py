"""The client's methods for calls, workers and models."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

import numpy as np
from numpy.typing import DTypeLike

from . import _attributes, _entries
from ._errors import InvalidArgument
from ._interop import as_dtype, as_target
from ._native import Client as NativeClient
from ._native import PendingCall as NativePendingCall
from ._reads import listed, reading
from ._worker import Function, Worker

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._native import _FunctionSettings, _NewTensor


class Settings(TypedDict, total=False):
    """What a function wants its calls to look like."""

    batch: int
    """Join calls along the batch axis, up to this many rows."""
    batch_delay: float
    """How many seconds a call may wait for others to join it: 0."""
    batch_axis: int
    """That of callers' arrays: 0. It is the first of the function's."""
    dtype: DTypeLike | None
    """Floats are cast to this on the way in, and to the caller's on the way out."""


@dataclass(frozen=True)
class Model:
    """A stored model."""

    file: bytes
    version: int
    attrs: dict[str, Any]
    settings: Settings


@dataclass(frozen=True)
class FunctionInfo:
    """The state of a function."""

    version: int
    """The one that calls get unless they pin another, or 0 if there is no worker."""
    versions: list[int]
    workers: int
    queued: int
    """Calls that no worker has yet."""
    answered: int
    batches: int
    """How often a worker was given a call or a batch."""


class Outputs(list[Any]):
    """The outputs of a call, in order."""

    version: int
    """That of the model that gave them."""
    attrs: dict[str, Any]


class PendingCall:
    """From `Client.submit`. Dropping it cancels the call."""

    def __init__(self, native: NativePendingCall) -> None:
        self._pending = native

    def wait(self, *, out: Sequence[Any] | None = None) -> Outputs:
        """The outputs: new arrays, or those in `out`, which must have their dtypes and shapes."""
        if out is None:
            _, version, attributes, tensors = _entries.only(self._pending.wait())
            outputs = Outputs([array for _, array, _ in tensors])
        else:
            outputs = Outputs(_positional(out))
            version, attributes = self._pending.wait_into([as_target(array) for array in outputs])
        outputs.version, outputs.attrs = version, _attributes.from_native(attributes)
        return outputs

    def cancel(self) -> None:
        self._pending.cancel()


def _positional(arrays: Sequence[Any]) -> Sequence[Any]:
    """Refuses an array by itself, whose rows would be taken for the arrays."""
    if not isinstance(arrays, list | tuple):
        raise InvalidArgument(f"expected a list of arrays, not one {type(arrays).__name__}")
    return arrays


def _inputs(inputs: Sequence[Any] | Mapping[str, Any]) -> list[_NewTensor]:
    if type(inputs) is list or not isinstance(inputs, Mapping):
        return [_entries.new_tensor("", array, None) for array in _positional(inputs)]
    named = []
    for name, value in inputs.items():
        is_group = isinstance(value, list | tuple) and not any(np.isscalar(item) for item in value)
        named += [(f"{name}/{at}", item) for at, item in enumerate(value)] if is_group else [(name, value)]
    return [_entries.new_tensor(name, array, None) for name, array in named]


def _settings(given: Settings) -> _FunctionSettings:
    if unknown := given.keys() - Settings.__annotations__.keys():
        raise TypeError(f"a function has no setting {min(unknown)!r}")
    if (batch := given.get("batch", 0)) < 0:
        raise InvalidArgument(f"a batch cannot have {batch} rows")
    dtype = given.get("dtype")
    return batch, given.get("batch_delay", 0), given.get("batch_axis", 0), None if dtype is None else as_dtype(dtype)


class Calls:
    """`wait` is a call's deadline in seconds: by default `TENSORWELL_TIMEOUT`, or none. With `pin`, only that
    version of the model will do.
    """

    _native: NativeClient

    def submit(
        self,
        function: str,
        inputs: Sequence[Any] | Mapping[str, Any] = (),
        attrs: Mapping[str, Any] | None = None,
        *,
        stored_inputs: Iterable[str] = (),
        stored_outputs: Iterable[str] = (),
        wait: float | None = None,
        pin: int | None = None,
    ) -> PendingCall:
        """Starts a call. `inputs` is a list of arrays, or a dict, in which a list of arrays is a group.

        `stored_inputs` name tensors that follow those. With `stored_outputs` the wait stores the outputs instead.
        """
        stored = listed(stored_inputs), listed(stored_outputs)
        return PendingCall(
            self._native.submit(function, _inputs(inputs), _attributes.to_native(attrs), *stored, wait, pin or 0)
        )

    def call(
        self,
        function: str,
        inputs: Sequence[Any] | Mapping[str, Any] = (),
        attrs: Mapping[str, Any] | None = None,
        *,
        stored_inputs: Iterable[str] = (),
        stored_outputs: Iterable[str] = (),
        wait: float | None = None,
        pin: int | None = None,
        out: Sequence[Any] | None = None,
    ) -> Outputs:
        """Runs a function: `submit`, and then its `wait`."""
        pending = self.submit(
            function, inputs, attrs, stored_inputs=stored_inputs, stored_outputs=stored_outputs, wait=wait, pin=pin
        )
        return pending.wait(out=out)

    def worker(self, name: str, *, version: int = 1, device: str = "cpu", **settings: Unpack[Settings]) -> Worker:
        """Opens a worker. Calls go to the workers of the highest `version`, unless they pin another."""
        return Worker(self._native.worker(name, version, _settings(settings)), device)

    def serve(
        self, name: str, function: Function, *, version: int = 1, device: str = "cpu", **settings: Unpack[Settings]
    ) -> None:
        """Answers calls with `function(inputs, attrs)`, until the worker is stopped or superseded."""
        self.worker(name, version=version, device=device, **settings).serve(function)

    def describe_function(self, name: str) -> FunctionInfo:
        return FunctionInfo(*self._native.describe_function(name))

    def stop_workers(self, name: str, *, through_version: int | None = None) -> None:
        """Has a function's workers return after what they are working on."""
        self._native.stop_workers(name, through_version)

    def function_names(self) -> list[str]:
        """The functions that have a worker or a caller, sorted."""
        return self._native.function_names()

    def add_model(
        self,
        name: str,
        file: bytes | str | os.PathLike[str],
        *,
        attrs: Mapping[str, Any] | None = None,
        **settings: Unpack[Settings],
    ) -> int:
        """Stores an ONNX, TorchScript or `torch.export` file, or its bytes, and returns its version.

        `tensorwell model` serves it as the function of that name.
        """
        contents = Path(file).read_bytes() if isinstance(file, str | os.PathLike) else bytes(file)
        native = self._native.for_adds(0, None, None, _attributes.to_native(attrs))
        return native.add_model(name, contents, _settings(settings))

    def get_model(self, name: str, *, wait: float | None = None) -> Model:
        file, version, attributes, (batch, delay, axis, dtype) = reading(self._native, wait).get_model(name)
        settings = Settings(batch=batch, batch_delay=delay, batch_axis=axis, dtype=dtype)
        attrs = {key: value for key, value in _attributes.from_native(attributes).items() if key not in settings}
        return Model(file, version, attrs, settings)

    def delete_model(self, name: str) -> bool:
        """Deletes a stored model, and says whether it was there."""
        return self._native.delete_model(name)

    def models(self) -> dict[str, int]:
        """The stored models, and their versions."""
        return self._native.models()
