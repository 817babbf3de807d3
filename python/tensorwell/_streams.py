"""The client's methods for streams."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from numpy.typing import DTypeLike

from ._errors import InvalidArgument
from ._native import Client as NativeClient
from ._reader import Reader
from ._reads import listed, reading
from ._types import GroupInfo, StreamInfo
from ._writer import Writer

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._native import _Settings


class Settings(TypedDict, total=False):
    """What a stream is made with. What is given must agree with a stream that exists."""

    policy: Literal["queue", "latest", "reservoir"] | None
    capacity: int | None
    """In steps: 8, or 256 for a reservoir."""
    groups: Iterable[str] | None
    """The reader groups: "default" alone."""
    members: int | float | None
    """It ends after this many: 1, or `math.inf`, which is at `finish_stream`, if its first writer names one."""
    min_fill: int | None
    """A reservoir gives nothing before it has had this many steps: a quarter of its capacity."""
    seed: int | None
    sample_axis: int | None
    """A sample is a row along this axis, and not a step."""


def _settings(given: Settings) -> _Settings:
    if unknown := given.keys() - Settings.__annotations__.keys():
        raise TypeError(f"a stream has no setting {min(unknown)!r}")
    counts: list[Any] = [given.get(key) for key in ["capacity", "members", "min_fill", "seed"]]
    if counts[1] == 0 or any(count is not None and count < 0 for count in counts):
        raise InvalidArgument("capacity, min_fill and seed cannot be negative, and members must be at least 1")
    capacity, members, min_fill, seed = counts
    groups = listed(given.get("groups") or [])
    return (
        given.get("policy"),
        capacity,
        groups,
        0 if members == math.inf else members,
        min_fill,
        seed,
        given.get("sample_axis"),
    )


def _info(found: tuple[Any, ...]) -> StreamInfo:
    fields: tuple[Any, ...] = (*found[:-1], {name: GroupInfo(*counts) for name, *counts in found[-1]})
    return StreamInfo(*fields)


class Streams:
    """`wait` is how many seconds each send or read may wait: by default `TENSORWELL_TIMEOUT`, or without end."""

    _native: NativeClient

    def writer(
        self,
        name: str,
        *,
        rank: int = 0,
        ranks: int = 1,
        member: str = "",
        resume: bool = False,
        wait: float | None = None,
        **settings: Unpack[Settings],
    ) -> Writer:
        """Opens one of the `ranks` writers that make each step of a simulation, the `member`, together.

        With `resume` it carries on where this rank left off, if it was here before.
        """
        return Writer(self._native.writer(name, rank, ranks, member, resume, wait, _settings(settings)))

    def reader(
        self,
        name: str,
        *,
        group: str = "default",
        rank: int = 0,
        ranks: int = 1,
        observe: bool = False,
        skip_lost: bool = False,
        wait: float | None = None,
        tensors: Iterable[str] | None = None,
        select: object = None,
        dtype: DTypeLike | None = None,
        join: int | None = None,
        fill: object = None,
        team: tuple[int, int, int] | None = None,
    ) -> Reader:
        """Opens a reader, whether or not the stream is there yet.

        Each of a group's `ranks` gets every step, and the readers of one rank share them. One that `observe`s
        looks at the newest step and consumes nothing. `skip_lost` carries on past members that died.

        `select`, `dtype`, `join` and `fill` are the defaults of its steps and batches; `tensors` picks for batches.
        `team` is `(rank, ranks, readers of each rank)` in a job whose ranks need equally many batches.
        """
        native = reading(self._native, None, None, select, dtype, None, tensors, join, fill)
        return Reader(native.reader(name, group, rank, ranks, observe, skip_lost, team, wait))

    def create_stream(self, name: str, **settings: Unpack[Settings]) -> StreamInfo:
        """Makes a stream, which its first writer otherwise does."""
        return _info(self._native.create_stream(name, _settings(settings)))

    def describe_stream(self, name: str) -> StreamInfo:
        return _info(self._native.describe_stream(name))

    def finish_stream(self, name: str) -> StreamInfo:
        """Admits no further member, so that the stream ends once those that it has have closed."""
        return _info(self._native.finish_stream(name))

    def delete_stream(self, name: str) -> bool:
        """Drops a stream with its steps, and says whether it was there. Its writers and readers get `NotFound`."""
        return self._native.delete_stream(name)

    def stream_names(self, prefix: str = "") -> list[str]:
        """The names of the streams that start with `prefix`, sorted."""
        return self._native.stream_names(prefix)
