"""One rank's end of a stream."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Mapping
from types import TracebackType
from typing import TYPE_CHECKING, Any, Literal

from numpy.typing import DTypeLike, NDArray

from . import _attributes, _native
from ._entries import Casts, extents, new_tensor, new_tensors, place_of, unpacked
from ._errors import Error
from ._interop import as_dtype
from ._types import Block

if TYPE_CHECKING:
    from ._native import _NewTensor


def _is_blocks(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(item, Block) for item in value)


def _new_part(tensors: Mapping[str, Any], dtype: Casts) -> list[_NewTensor]:
    lists = {name: value for name, value in tensors.items() if _is_blocks(value)}
    if not lists:
        return new_tensors(tensors, dtype)
    # A scalar stands in for each list, so that a `dtype` which names it is understood.
    new = new_tensors({**tensors, **dict.fromkeys(lists, 0)}, dtype)
    blocks = [new_tensor(name, block, stored) for name, _, stored, _, _ in new for block in lists.get(name, ())]
    return [tensor for tensor in new if tensor[0] not in lists] + blocks


class Writer:
    """From `Client.writer`. As a context it closes on leaving or, on an exception, gives up."""

    def __init__(self, native: _native.Writer) -> None:
        self._writer = native

    @property
    def index(self) -> int:
        """That of the next step, counted from 0. A writer that resumes learns here where it is."""
        return self._writer.index()

    def send(
        self,
        tensors: Mapping[str, Any] | None = None,
        attrs: Mapping[str, Any] | None = None,
        *,
        dtype: Casts = None,
        wait: float | None = None,
    ) -> int:
        """Sends this rank's part of the next step, with what has been reserved, and returns the step's index.

        Each value is a tensor of this rank's own, a `Block`, or a list of any number of blocks.
        `dtype` casts all of them, or those that it names. A dataset or a step brings its own attributes.
        """
        try:
            tensors, attrs, dtype = unpacked({} if tensors is None else tensors, attrs, dtype)
            return self._writer.send(_new_part(tensors, dtype), _attributes.to_native(attrs), wait)
        except BaseException:
            # The next part starts empty, whatever was wrong with this one.
            with contextlib.suppress(Error):
                self._writer.discard()
            raise

    def reserve_tensor(
        self,
        name: str,
        shape: int | Iterable[int],
        dtype: DTypeLike = "float64",
        order: Literal["C", "F"] = "C",
        *,
        offset: Iterable[int] | None = None,
        global_shape: Iterable[int] | None = None,
    ) -> NDArray[Any]:
        """A tensor of the next step to compute in place or, given where it lies, a block.

        Its contents are unspecified at first, and again after `send`.
        """
        return self._writer.reserve(name, extents(shape), as_dtype(dtype), order, place_of(offset, global_shape))

    def close(self) -> None:
        """Says that this rank has sent its last step. A writer that goes without this counts as lost."""
        self._writer.close(None)

    def abandon(self, reason: str) -> None:
        """Gives up. Readers get the complete steps, and then `WriterLost` with this reason."""
        self._writer.close(reason.encode(errors="replace").decode())

    def __enter__(self) -> Writer:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        if kind is None:
            self.close()
        else:
            self.abandon(f"{kind.__name__}: {error}")
