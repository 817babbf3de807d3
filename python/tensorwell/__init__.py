"""The Python client of Tensorwell, an in-memory tensor store for simulations and ML."""

from ._calls import FunctionInfo, Model, Outputs, PendingCall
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
    WorkerFailed,
    WriterLost,
)
from ._interop import to_dlpack, to_torch
from ._native import VERSION
from ._reader import Reader, Step
from ._types import Block, Dataset, Description, GroupInfo, Ragged, Snapshot, Stats, StreamInfo, TensorInfo
from ._worker import Inputs, Worker
from ._writer import Writer

__version__ = VERSION

__all__ = [
    "Block",
    "Client",
    "Conflict",
    "Dataset",
    "Description",
    "Error",
    "FunctionInfo",
    "GroupInfo",
    "Inputs",
    "Internal",
    "InvalidArgument",
    "Mismatch",
    "Model",
    "NotFound",
    "OutOfMemory",
    "OutcomeUnknown",
    "Outputs",
    "PendingCall",
    "Ragged",
    "Reader",
    "Reservation",
    "Snapshot",
    "Stats",
    "Step",
    "StoreFull",
    "StreamInfo",
    "TensorInfo",
    "Timeout",
    "Unauthenticated",
    "Unavailable",
    "Worker",
    "WorkerFailed",
    "Writer",
    "WriterLost",
    "connect",
    "to_dlpack",
    "to_torch",
]
