"""The client's methods that read."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from numpy.typing import DTypeLike

from . import _entries
from ._errors import Error, InvalidArgument
from ._interop import as_dtype, as_source, as_target
from ._native import Client as NativeClient
from ._types import Dataset, Description

if TYPE_CHECKING:
    from ._native import _Entry

Order: TypeAlias = Literal["C", "F"] | None


def listed(names: Iterable[str]) -> list[str]:
    if isinstance(names, str):
        raise InvalidArgument(f"expected a list of names, not the one name {names!r}")
    return list(names)


def reading(
    native: NativeClient,
    wait: float | None,
    newer_than: int | None = None,
    select: object = None,
    dtype: DTypeLike | None = None,
    order: Order = None,
    tensors: Iterable[str] | None = None,
    join: int | None = None,
    fill: object = None,
) -> NativeClient:
    """The client with the options of one read."""
    is_whole = select is None and tensors is None and join is None and fill is None
    if is_whole and dtype is None and not (wait or newer_than or order):
        return native
    cast = None if dtype is None else as_dtype(dtype)
    picked = None if tensors is None else listed(tensors)
    value = None if fill is None else as_source(fill)
    if value is not None and value.ndim:
        raise InvalidArgument(f"a fill value is one number, not an array of shape {value.shape}")
    return native.for_reads(wait or 0, max(newer_than or 0, 0), select, cast, order, picked, join, value)


def read_one(native: NativeClient, names: list[str], take: bool, out: Any) -> tuple[str, int, Any]:
    if out is not None:
        chosen, version = native.read_into(names, take, as_target(out))
        return names[chosen], version, out
    entry = _entries.only(native.read(names, take, True))
    return entry[0], entry[1], _entries.tensor(entry)


def view(native: NativeClient, name: str, single: bool, copy: bool | None) -> _Entry:
    if copy:
        raise InvalidArgument("a view takes copy=None or copy=False; a get always copies")
    if copy is False and native.carrier() != "local":
        raise InvalidArgument("copy=False cannot be met: this client reaches its server over gRPC")
    return native.view(name, single, copy is False)


class Reads:
    """In all of these, `wait` is how many seconds to wait for the name, and `newer_than` ignores versions up to
    that one. `select` takes a part, as in `np.s_[10:20, ::2]`; `dtype` casts; `order` picks the layout of a new
    array; `out` is an array of the right dtype and shape to read into; `tensors` picks from a dataset.
    `with_version` makes the result `(tensor, version)`.
    """

    _native: NativeClient

    def get_tensor(
        self,
        name: str,
        *,
        wait: float | None = None,
        newer_than: int | None = None,
        select: object = None,
        dtype: DTypeLike | None = None,
        order: Order = None,
        out: Any = None,
        with_version: bool = False,
    ) -> Any:
        """An ordinary writable array, or a `Ragged` of one."""
        _, version, tensor = read_one(reading(self._native, wait, newer_than, select, dtype, order), [name], False, out)
        return (tensor, version) if with_version else tensor

    def take_tensor(
        self,
        name: str,
        *,
        wait: float | None = None,
        newer_than: int | None = None,
        select: object = None,
        dtype: DTypeLike | None = None,
        order: Order = None,
        out: Any = None,
        with_version: bool = False,
    ) -> Any:
        """Gets a tensor and deletes it. Exactly one caller wins."""
        _, version, tensor = read_one(reading(self._native, wait, newer_than, select, dtype, order), [name], True, out)
        return (tensor, version) if with_version else tensor

    def take_any(
        self,
        names: Iterable[str],
        *,
        wait: float | None = None,
        newer_than: int | None = None,
        select: object = None,
        dtype: DTypeLike | None = None,
        order: Order = None,
        out: Any = None,
    ) -> tuple[str, Any]:
        """Takes the oldest tensor among the names, and says which it was."""
        native = reading(self._native, wait, newer_than, select, dtype, order)
        name, _, tensor = read_one(native, listed(names), True, out)
        return name, tensor

    def view_tensor(
        self,
        name: str,
        *,
        wait: float | None = None,
        newer_than: int | None = None,
        copy: bool | None = None,
        with_version: bool = False,
    ) -> Any:
        """A read-only array that never changes. On the server's node it is the store's own memory.

        Elsewhere it is a copy, which `copy=False` makes an error.
        """
        entry = view(reading(self._native, wait, newer_than), name, True, copy)
        return (_entries.tensor(entry), entry[1]) if with_version else _entries.tensor(entry)

    def get_dataset(
        self,
        name: str,
        tensors: Iterable[str] | None = None,
        *,
        wait: float | None = None,
        newer_than: int | None = None,
        select: object = None,
        dtype: DTypeLike | None = None,
        order: Order = None,
    ) -> Dataset:
        """A dataset of ordinary writable arrays."""
        native = reading(self._native, wait, newer_than, select, dtype, order, tensors)
        return _entries.dataset(_entries.only(native.read([name], False, False)))

    def take_dataset(
        self,
        name: str,
        tensors: Iterable[str] | None = None,
        *,
        wait: float | None = None,
        newer_than: int | None = None,
        select: object = None,
        dtype: DTypeLike | None = None,
        order: Order = None,
    ) -> Dataset:
        """Gets a dataset and deletes all of it. Exactly one caller wins."""
        native = reading(self._native, wait, newer_than, select, dtype, order, tensors)
        return _entries.dataset(_entries.only(native.read([name], True, False)))

    def view_dataset(
        self,
        name: str,
        tensors: Iterable[str] | None = None,
        *,
        wait: float | None = None,
        newer_than: int | None = None,
        copy: bool | None = None,
    ) -> Dataset:
        """A dataset of read-only arrays; see `view_tensor`."""
        return _entries.dataset(view(reading(self._native, wait, newer_than, tensors=tensors), name, False, copy))

    def get_many(
        self,
        names: Iterable[str],
        *,
        wait: float | None = None,
        select: object = None,
        dtype: DTypeLike | None = None,
        order: Order = None,
    ) -> list[Any]:
        """For each name, in one round trip, its tensor or the `Error` that `get_tensor` would raise."""
        found = reading(self._native, wait, None, select, dtype, order).read(listed(names), False, True)
        return [entry if isinstance(entry, Error) else _entries.tensor(entry) for entry in found]

    def get_datasets(
        self,
        names: Iterable[str],
        tensors: Iterable[str] | None = None,
        *,
        wait: float | None = None,
        select: object = None,
        dtype: DTypeLike | None = None,
        order: Order = None,
    ) -> list[Dataset | Error]:
        """The same for datasets."""
        found = reading(self._native, wait, None, select, dtype, order, tensors).read(listed(names), False, False)
        return [entry if isinstance(entry, Error) else _entries.dataset(entry) for entry in found]

    def get_stacked(
        self,
        names: Iterable[str],
        axis: int = 0,
        *,
        wait: float | None = None,
        select: object = None,
        dtype: DTypeLike | None = None,
        order: Order = None,
        out: Any = None,
    ) -> Any:
        """Tensors of one dtype and shape as one array, with a new axis at position `axis`."""
        native = reading(self._native, wait, None, select, dtype, order)
        stack = native.read_stacked(listed(names), axis, None if out is None else as_target(out))
        return stack if out is None else out

    def describe(self, name: str, *, wait: float | None = None, newer_than: int | None = None) -> Description:
        """All about an entry but its payload."""
        return _entries.description(_entries.only(reading(self._native, wait, newer_than).describe([name])))

    def describe_many(self, names: Iterable[str], *, wait: float | None = None) -> list[Description | Error]:
        """For each name, in one round trip, its description or an `Error`."""
        found = reading(self._native, wait).describe(listed(names))
        return [entry if isinstance(entry, Error) else _entries.description(entry) for entry in found]

    def exists(self, name: str, *, wait: float | None = None, newer_than: int | None = None) -> bool:
        """Whether an entry is there, or comes within the wait."""
        return reading(self._native, wait, newer_than).exists(name)
