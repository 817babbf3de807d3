"""The client: its connection, and the methods that move no payload."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal

from ._calls import Calls
from ._native import Client as NativeClient
from ._reads import Reads, listed, reading
from ._streams import Streams
from ._types import Snapshot, Stats
from ._writes import Reservation, Writes

__all__ = ["Client", "Reservation", "connect"]


class Client(Reads, Writes, Streams, Calls):
    """A connection to a store, from `connect`. Threads may share it, and it survives a fork and pickling."""

    def __init__(self, native: NativeClient, settings: dict[str, Any]) -> None:
        self._native = native
        self._settings = settings

    @property
    def address(self) -> str:
        return self._native.address

    @property
    def prefix(self) -> str:
        """The namespace of this client's names."""
        return self._native.prefix

    @property
    def carrier(self) -> Literal["local", "grpc"]:
        """How payload travels: "local" is shared memory."""
        return self._native.carrier()

    def with_prefix(self, prefix: str) -> Client:
        """A client on the same connection whose names are in a namespace within this one's."""
        return Client(self._native.with_prefix(prefix), self._settings)

    def names(self, prefix: str = "") -> list[str]:
        """The names that start with `prefix`, sorted."""
        return self._native.names(prefix)

    def delete(self, name: str) -> bool:
        """Deletes an entry, and says whether it was there."""
        return self._native.delete_many([name])[0]

    def delete_many(self, names: Iterable[str]) -> list[bool]:
        """Deletes many entries in one round trip, and says of each whether it was there."""
        return self._native.delete_many(listed(names))

    def delete_prefix(self, prefix: str) -> int:
        """Deletes every name that starts with `prefix`, and counts them. "" clears this client's namespace."""
        return self._native.delete_prefix(prefix)

    def rename(self, source: str, target: str) -> int:
        """Moves an entry to another name, replacing what is there, and returns its new version."""
        return self._native.rename(source, target)

    def copy(self, source: str, target: str) -> int:
        """Gives an entry a second name, and returns the version of that. The two share their bytes."""
        return self._native.copy(source, target)

    def append(self, name: str, *items: str) -> int:
        """Adds strings to the end of a list, together, and returns its new length."""
        return self._native.append(name, items)

    def get_list(self, name: str, *, at_least: int = 0, wait: float | None = None) -> list[str]:
        """A list that has at least so many items, or comes to within the wait. A missing one is empty."""
        return reading(self._native, wait, None).get_list(name, max(at_least, 0))

    def stats(self) -> Stats:
        return Stats(*self._native.stats())

    def snapshot(self) -> Snapshot:
        """Saves the store in the server's `--data-dir`, and returns once that is durable."""
        return Snapshot(*self._native.snapshot())

    def close(self) -> None:
        """Closes the connection, for clients from `with_prefix` too. Views stay valid."""
        self._native.close()

    def __enter__(self) -> Client:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        # A token from the environment is left out: the other process reads its own.
        found = {"address": self.address, "prefix": self.prefix, "token_file": self._native.token_file}
        return _lazy, ({**self._settings, **found},)

    def __repr__(self) -> str:
        return f"<tensorwell.Client {self.address}{f' prefix={self.prefix!r}' if self.prefix else ''}>"


def _lazy(settings: dict[str, Any]) -> Client:
    return Client(NativeClient(**settings), settings)


def connect(
    address: str | None = None,
    *,
    token: str | None = None,
    transport: Literal["local", "grpc", "auto"] | None = None,
    prefix: str | None = None,
    timeout: float | None = None,
    copy_threads: int | None = None,
    scope: Literal["cluster", "node"] | None = None,
) -> Client:
    """Connects to "host:port", a list with commas, "@file" or "etcd://host:port/name", trying for `timeout` seconds.

    What is not given comes from the `TENSORWELL_` environment variables, and then from the defaults.
    """
    client = _lazy(
        {
            "address": address,
            "token": token,
            "token_file": None,
            "transport": transport,
            "prefix": prefix,
            "timeout": timeout,
            "copy_threads": copy_threads,
            "scope": scope,
        }
    )
    client._native.carrier()
    return client
