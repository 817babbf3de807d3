"""A reader of a stream, and its steps."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from types import TracebackType
from typing import TYPE_CHECKING, Any

from numpy.typing import DTypeLike

from . import _attributes, _entries, _native
from ._reads import Order, read_one, reading, view
from ._types import Block, Dataset, TensorInfo

if TYPE_CHECKING:
    from ._native import _Step


class Step(Mapping[str, Any]):
    """A step, or a row of one. Its tensors can be read until its reader moves on; the arrays then stay valid.

    `step[name]` is `view_tensor(name)`. Blocks are assembled, with `fill` where there is none; the ranks' own
    tensors are joined along the axis `join`. Only what `select` touches is moved.
    """

    index: int
    """Counted from 0 within its member."""
    member: str
    row: int | None
    """Which row it is, if the stream's samples are rows."""
    dropped: int
    """How many steps the reader's group has missed so far."""

    def __init__(self, reader: Reader, found: _Step) -> None:
        self._source, self.index, self.member, self.row, names, attributes, self.dropped = found
        self._names = dict.fromkeys(names)
        self.attrs = _attributes.from_native(attributes)
        # A reader that is dropped gives its step away.
        self._reader = reader

    def get_tensor(
        self,
        name: str,
        *,
        select: object = None,
        dtype: DTypeLike | None = None,
        order: Order = None,
        out: Any = None,
        join: int | None = None,
        fill: object = None,
    ) -> Any:
        """An ordinary writable array."""
        return read_one(reading(self._source, None, None, select, dtype, order, None, join, fill), [name], False, out)[
            2
        ]

    def view_tensor(
        self,
        name: str,
        *,
        select: object = None,
        join: int | None = None,
        fill: object = None,
        copy: bool | None = None,
    ) -> Any:
        """A read-only array. On the server's node it is the store's own memory, if that is one run of one block."""
        return _entries.tensor(
            view(reading(self._source, None, None, select, None, None, None, join, fill), name, True, copy)
        )

    def blocks(self, name: str) -> list[Block]:
        """Each block or own tensor of a name by itself, read-only, in the order of the ranks."""
        entry, origins = self._source.blocks(name)
        arrays = [_entries.ragged(values, levels) for _, values, levels in entry[3]]
        return [
            Block(array, place and tuple(place[0]), place and tuple(place[1]), rank)
            for array, (rank, place) in zip(arrays, origins, strict=True)
        ]

    def describe(self, name: str, *, join: int | None = None) -> TensorInfo:
        """The dtype and shape of a tensor, without moving it."""
        found = reading(self._source, None, join=join).describe([name])
        return _entries.description(_entries.only(found)).tensors[name]

    def __getitem__(self, name: str) -> Any:
        if name not in self._names:
            raise KeyError(name)
        return _entries.tensor(self._source.view(name, True, False))

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        member = f" of {self.member!r}" if self.member else ""
        return f"<Step {self.index}{member}: {list(self)}, attrs {list(self.attrs)}>"


class Reader(Iterator[Step]):
    """From `Client.reader`. A step counts as read when the next is asked for, or the reader is closed.

    If the reader dies, is dropped, or leaves its context by an exception before that, the step goes to another.
    """

    def __init__(self, native: _native.Reader) -> None:
        self._reader = native

    def next(self, *, wait: float | None = None) -> Step | None:
        """The next step, or None at the end. After a `Timeout` it can be called again."""
        found = self._reader.next(wait)
        return None if found is None else Step(self, found)

    def __next__(self) -> Step:
        if (step := self.next()) is None:
            raise StopIteration
        return step

    def batches(self, size: int) -> Iterator[Dataset]:
        """Batches of samples, each tensor stacked along a new first axis. The last may be short."""
        while (batch := self._reader.next_batch(max(size, 0))) is not None:
            yield _entries.dataset(batch)

    def close(self) -> None:
        """Marks the last step as read, and leaves."""
        self._reader.close(True)

    def __enter__(self) -> Reader:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self._reader.close(kind is None)
