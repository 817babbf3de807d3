"""Serving a function."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal, TypeAlias

from numpy.typing import DTypeLike, NDArray

from . import _attributes, _native
from ._entries import extents
from ._errors import InvalidArgument, Mismatch, StoreFull
from ._interop import as_dtype, as_source


class Inputs(list[NDArray[Any]]):
    """The read-only inputs of a call, or of a batch of them, in order."""

    names: list[str]
    device: str
    """The one that the worker was started for."""
    _worker: _native.Worker
    _allocated: dict[int, NDArray[Any]]

    def group(self, name: str) -> list[NDArray[Any]]:
        """The inputs that the caller gave as a list of that name."""
        return [array for own, array in zip(self.names, self, strict=True) if own.startswith(f"{name}/")]

    def allocate_output(
        self, position: int, shape: int | Iterable[int], dtype: DTypeLike = "float64", order: Literal["C", "F"] = "C"
    ) -> NDArray[Any]:
        """An output to compute in place, and then to return at that position. That saves its copy."""
        self._allocated[position] = self._worker.allocate(position, extents(shape), as_dtype(dtype), order)
        return self._allocated[position]


Function: TypeAlias = Callable[[Inputs, dict[str, Any]], Any]
"""From inputs and attributes to a list of outputs, or to one."""


def _described(error: Exception) -> str:
    if isinstance(error, Mismatch):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} (at {Path(frame.filename).name}:{frame.lineno})"


def _to_copy(outputs: Any, in_place: dict[int, NDArray[Any]]) -> list[tuple[int, NDArray[Any]]]:
    """The outputs that are not in place already, with their positions."""
    listed = outputs if isinstance(outputs, list | tuple) else [] if outputs is None else [outputs]
    for at, allocated in in_place.items():
        if at >= len(listed) or listed[at] is not allocated:
            raise InvalidArgument(f"the very array of allocate_output({at}, ...) must be returned at position {at}")
    return [(at, as_source(output)) for at, output in enumerate(listed) if at not in in_place]


class Worker:
    """From `Client.worker`. It counts as a worker from then on, and answers calls while in `serve`."""

    def __init__(self, native: _native.Worker, device: str) -> None:
        self._worker, self.device = native, device

    def serve(self, function: Function, *, wait: float | None = None) -> None:
        """Answers calls until the worker is stopped or superseded, or with `Timeout` if none comes in `wait` seconds.

        An exception in `function` fails only that call.
        """
        try:
            while self._answer_one(function, wait):
                pass
        finally:
            self._worker.close()

    def _answer_one(self, function: Function, wait: float | None) -> bool:
        if (call := self._worker.next(wait)) is None:
            return False
        inputs = Inputs([array for _, array, _ in call[3]])
        inputs.names, inputs.device = [name for name, _, _ in call[3]], self.device
        inputs._worker, inputs._allocated = self._worker, {}
        try:
            outputs = function(inputs, _attributes.from_native(call[2]))
            self._worker.reply(_to_copy(outputs, inputs._allocated))
        except Exception as error:
            kind = next((kind.__name__ for kind in (Mismatch, StoreFull) if isinstance(error, kind)), None)
            self._worker.fail(_described(error).encode(errors="replace").decode(), kind)
        return True
