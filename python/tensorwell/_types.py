"""What reads return, and what adds take beside arrays."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InvalidArgument, Mismatch

if TYPE_CHECKING:
    import xarray


def _level(offsets: ArrayLike) -> NDArray[np.int64]:
    level = np.asarray(offsets)
    if level.ndim != 1 or level.dtype.kind not in "iu":
        raise InvalidArgument(f"row offsets are a vector of integers, not {level.dtype} {level.shape}")
    return np.require(level, np.int64, ["C", "A"])


class Ragged:
    """Rows of unequal length: `values` cut along its first axis by levels of offsets, outermost first.

    Row `i` of one level is `values[offsets[i]:offsets[i + 1]]`.
    """

    def __init__(self, values: Any, *row_offsets: ArrayLike) -> None:
        if not row_offsets:
            raise InvalidArgument("a ragged tensor needs at least one level of row offsets")
        self.values = values
        self.row_offsets = tuple(map(_level, row_offsets))

    def __len__(self) -> int:
        return len(self.row_offsets[0]) - 1

    def __getitem__(self, index: int) -> Any:
        """One row: an array, or a `Ragged` if there are more levels."""
        index = range(len(self))[index]
        start, stop = self.row_offsets[0][index : index + 2]
        inner = []
        for level in self.row_offsets[1:]:
            inner.append(level[start : stop + 1] - level[start])
            start, stop = level[start], level[stop]
        return Ragged(self.values[start:stop], *inner) if inner else self.values[start:stop]

    def __repr__(self) -> str:
        return f"Ragged({self.values!r}, {', '.join(map(repr, self.row_offsets))})"


@dataclass(frozen=True, eq=False)
class Block:
    """A part of a step's global array of `shape`, whose first element is at `offset`."""

    array: Any
    offset: Sequence[int] | None
    """In a block that was read, None if it is a tensor of its rank's own."""
    shape: Sequence[int] | None
    rank: int | None = None
    """In a block that was read, the writer that sent it."""


class Dataset(Mapping[str, Any]):
    """One version of an entry: its tensors by name or by position, and its attributes."""

    def __init__(self, name: str, version: int, tensors: dict[str, Any], attrs: dict[str, Any]) -> None:
        self.name = name
        self.version = version
        self.attrs = attrs
        self._tensors = tensors
        self._in_order = list(tensors.values())

    def __getitem__(self, key: str | int) -> Any:
        return self._tensors[key] if isinstance(key, str) else self._in_order[key]

    def __contains__(self, key: object) -> bool:
        return key in self._tensors

    def __iter__(self) -> Iterator[str]:
        return iter(self._tensors)

    def __len__(self) -> int:
        return len(self._tensors)

    def __repr__(self) -> str:
        return f"<Dataset {self.name!r} version {self.version}: {list(self)}, attrs {list(self.attrs)}>"

    def to_xarray(self) -> xarray.Dataset:
        """The same arrays, not copied, as an xarray dataset."""
        from ._xarray import to_xarray

        return to_xarray(self, self.attrs)


@dataclass(frozen=True)
class TensorInfo:
    """A tensor without its payload."""

    dtype: np.dtype[Any]
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    order: Literal["C", "F"]
    row_counts: Sequence[int] = ()
    """If it is ragged, the number of rows of each level."""

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


@dataclass(frozen=True)
class Description:
    """An entry without its payload. That of a single tensor also has the fields of its `TensorInfo`."""

    name: str
    version: int
    attrs: dict[str, Any]
    tensors: dict[str, TensorInfo]

    @property
    def _single(self) -> TensorInfo:
        if len(self.tensors) != 1:
            raise Mismatch(f"{self.name!r} is a dataset of {len(self.tensors)} tensors; see .tensors")
        return next(iter(self.tensors.values()))

    @property
    def dtype(self) -> np.dtype[Any]:
        return self._single.dtype

    @property
    def shape(self) -> tuple[int, ...]:
        return self._single.shape

    @property
    def strides(self) -> tuple[int, ...]:
        return self._single.strides

    @property
    def order(self) -> Literal["C", "F"]:
        return self._single.order

    @property
    def nbytes(self) -> int:
        """The size of the values of all its tensors."""
        return sum(tensor.nbytes for tensor in self.tensors.values())


@dataclass(frozen=True)
class Stats:
    """How full and how busy a store is."""

    entries: int
    used_bytes: int
    """Payload and bookkeeping of entries, unfinished writes and leased blocks."""
    resident_bytes: int
    """All that counts towards the limit: `used_bytes`, warm free blocks and connections' buffers."""
    limit_bytes: int
    connections: int
    waiting: int
    """Requests that are waiting for a name or for room."""
    operations: int
    """Requests that have been answered since the start."""
    received_bytes: int
    """Payload that has been written since the start."""
    sent_bytes: int
    """Payload that has been read or viewed since the start."""


@dataclass(frozen=True)
class Snapshot:
    """What a snapshot holds."""

    entries: int
    streams: int
    bytes: int
    """Its size on disk."""


@dataclass(frozen=True)
class GroupInfo:
    """The state of a reader group."""

    readers: int
    lag: int
    """Steps that it has not seen, or not all of."""
    dropped: int
    """Steps that it has missed."""


@dataclass(frozen=True)
class StreamInfo:
    """The state of a stream."""

    policy: Literal["queue", "latest", "reservoir"]
    capacity: int
    steps: int
    """Steps that have been completed."""
    depth: int
    """Complete steps that it has now."""
    unfinished: int
    """Steps that some rank has yet to send."""
    writers: int
    members: int
    lost: list[str]
    """What became of each member that has lost a writer."""
    ended: bool
    """No more steps will come."""
    groups: dict[str, GroupInfo]

    @property
    def lag(self) -> int:
        """That of the group that lags most."""
        return max(group.lag for group in self.groups.values())

    @property
    def dropped(self) -> int:
        """That of the group that has missed most."""
        return max(group.dropped for group in self.groups.values())
