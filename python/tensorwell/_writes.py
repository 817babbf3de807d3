"""The client's methods that write."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import TracebackType
from typing import Any, Literal

from numpy.typing import DTypeLike, NDArray

from . import _attributes
from ._entries import Casts, extents, new_tensor, new_tensors, unpacked
from ._errors import Error, InvalidArgument
from ._interop import as_dtype
from ._native import Client as NativeClient
from ._native import Reservation as NativeReservation


class Reservation:
    """Room for a tensor that is computed in place. As a context it gives `array`, and commits on leaving."""

    def __init__(self, memory: NativeReservation, array: NDArray[Any]) -> None:
        self._memory = memory
        self.array = array
        """Its first contents are unspecified. Nothing done to it after the commit changes what is stored."""
        self.version: int | None = None
        self._is_aborted = False

    def commit(self) -> int:
        """Stores the tensor, and returns its version."""
        self.version = self._memory.finish(True)
        assert self.version is not None
        return self.version

    def abort(self) -> None:
        """Gives the room back, unless the tensor has been committed."""
        self._is_aborted = True
        self._memory.finish(False)

    def __enter__(self) -> NDArray[Any]:
        return self.array

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        if kind is not None:
            self.abort()
        elif self.version is None and not self._is_aborted:
            self.commit()


class Writes:
    """In all of these, `wait` is how many seconds to wait for room in a full store, and `ttl` after how many
    the entry goes. `if_absent` and `if_version` make the add conditional, and raise `Conflict`.
    """

    _native: NativeClient

    def _adding(
        self,
        attrs: Mapping[str, Any] | None,
        wait: float | None,
        ttl: float | None,
        if_absent: bool,
        if_version: int | None,
    ) -> NativeClient:
        if not (attrs or wait or if_absent) and ttl is None and if_version is None:
            return self._native
        if if_absent and if_version is not None:
            raise InvalidArgument("give if_absent or if_version, not both")
        if if_version is not None and if_version < 0:
            raise InvalidArgument("a version cannot be negative")
        return self._native.for_adds(wait or 0, ttl, 0 if if_absent else if_version, _attributes.to_native(attrs))

    def add_tensor(
        self,
        name: str,
        array: Any,
        *,
        dtype: DTypeLike | None = None,
        attrs: Mapping[str, Any] | None = None,
        wait: float | None = None,
        ttl: float | None = None,
        if_absent: bool = False,
        if_version: int | None = None,
    ) -> int:
        """Stores a tensor, cast to `dtype` if that is given, and returns its version.

        `array` is a NumPy array, a `Ragged`, or anything with DLPack or a buffer.
        """
        return self._adding(attrs, wait, ttl, if_absent, if_version).add(name, [new_tensor("", array, dtype)])

    def add_dataset(
        self,
        name: str,
        tensors: Mapping[Any, Any],
        attrs: Mapping[str, Any] | None = None,
        *,
        dtype: Casts = None,
        wait: float | None = None,
        ttl: float | None = None,
        if_absent: bool = False,
        if_version: int | None = None,
    ) -> int:
        """Stores tensors and attributes as one entry, atomically, and returns its version.

        `tensors` may be an xarray dataset, or a dataset or a step that was read, which bring their own attributes.
        `dtype` casts all the tensors, or those that it names.
        """
        tensors, attrs, dtype = unpacked(tensors, attrs, dtype)
        return self._adding(attrs, wait, ttl, if_absent, if_version).add(name, new_tensors(tensors, dtype))

    def add_many(
        self,
        tensors: Mapping[str, Any],
        *,
        dtype: DTypeLike | None = None,
        attrs: Mapping[str, Any] | None = None,
        wait: float | None = None,
        ttl: float | None = None,
        if_absent: bool = False,
    ) -> list[int]:
        """Stores each tensor under its own name, in one round trip, and returns their versions.

        If some fail, the others are still stored. The first failure is raised, and its `results` has a
        version or an error for each. A value that is no tensor at all is refused before any is stored.
        """
        results = self._adding(attrs, wait, ttl, if_absent, None).add_many(new_tensors(tensors, dtype))
        versions = [result for result in results if isinstance(result, int)]
        if len(versions) < len(results):
            failure = next(result for result in results if isinstance(result, Error))
            failure.results = results
            raise failure
        return versions

    def reserve_tensor(
        self,
        name: str,
        shape: int | Iterable[int],
        dtype: DTypeLike = "float64",
        order: Literal["C", "F"] = "C",
        *,
        attrs: Mapping[str, Any] | None = None,
        wait: float | None = None,
        ttl: float | None = None,
        if_absent: bool = False,
        if_version: int | None = None,
    ) -> Reservation:
        """Room for a tensor, in the store's own memory on its node."""
        native = self._adding(attrs, wait, ttl, if_absent, if_version)
        return Reservation(*native.reserve(name, extents(shape), as_dtype(dtype), order))
