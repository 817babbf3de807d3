"""The Python client of Tensorwell, an in-memory tensor store for simulations and ML."""

from ._client import Client, Reservation, connect
from ._errors import (
    Conflict,
    Error,
    Internal,
    InvalidArgument,
    Mismatch,
    NotFound,
    OutcomeUnknown,
    OutOfMemory,
    StoreFull,
    Timeout,
    Unauthenticated,
    Unavailable,
)
from ._interop import to_dlpack, to_torch
from ._native import VERSION
from ._types import Dataset, Description, Ragged, Stats, TensorInfo

__version__ = VERSION

__all__ = [
    "Client",
    "Conflict",
    "Dataset",
    "Description",
    "Error",
    "Internal",
    "InvalidArgument",
    "Mismatch",
    "NotFound",
    "OutOfMemory",
    "OutcomeUnknown",
    "Ragged",
    "Reservation",
    "Stats",
    "StoreFull",
    "TensorInfo",
    "Timeout",
    "Unauthenticated",
    "Unavailable",
    "connect",
    "to_dlpack",
    "to_torch",
]
