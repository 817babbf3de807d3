"""SmartRedis 0.6.1's Python interface, over a Tensorwell store."""

from ._client import Client
from ._dataset import Dataset
from ._logging import LogContext, SRLoggingLevel, SRObject, log_data, log_error, log_warning
from ._native import ConfigOptions
from .dataset_utils import DatasetConverter

LLQuiet, LLInfo, LLDebug, LLDeveloper = SRLoggingLevel

__all__ = [
    "Client",
    "ConfigOptions",
    "Dataset",
    "DatasetConverter",
    "LLDebug",
    "LLDeveloper",
    "LLInfo",
    "LLQuiet",
    "LogContext",
    "SRObject",
    "log_data",
    "log_error",
    "log_warning",
]
