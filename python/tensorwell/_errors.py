"""One exception for each kind of error. The native module finds them by name."""

from __future__ import annotations


class Error(Exception):
    """Any error from Tensorwell."""

    results: list[int | Error] | None = None
    """If `add_many` raised it, what became of each item."""


class NotFound(Error, LookupError):
    """Nothing has that name."""


class Timeout(Error, TimeoutError):
    """A wait ran out."""


class StoreFull(Error):
    """The server's memory limit leaves no room."""


class Mismatch(Error, ValueError):
    """The dtype, shape or type differs from the one asked for."""


class InvalidArgument(Error, ValueError):
    """An argument is malformed or beyond a limit, or a selection is out of range."""


class Unavailable(Error, ConnectionError):
    """The server cannot be reached. The operation did not happen."""


class OutcomeUnknown(Error):
    """The server was lost after the request went out, so the operation may have happened."""


class Unauthenticated(Error):
    """The token is missing or wrong."""


class Conflict(Error):
    """The condition of a conditional add does not hold."""


class WriterLost(Error):
    """A stream's writer died or gave up."""


class WorkerFailed(Error):
    """The function that was called failed, or its worker died."""


class OutOfMemory(Error, MemoryError):
    """This process cannot allocate or map the memory it needs."""


class Internal(Error):
    """A fault in Tensorwell."""
