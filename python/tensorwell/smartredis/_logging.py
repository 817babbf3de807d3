"""The log that `SR_LOG_FILE` and `SR_LOG_LEVEL` set up."""

from __future__ import annotations

from enum import IntEnum

from ._native import write_log
from .util import typecheck


class SRLoggingLevel(IntEnum):
    LLQuiet = 1
    LLInfo = 2
    LLDebug = 3
    LLDeveloper = 4


def log_data(context: str, level: SRLoggingLevel, data: str) -> None:
    write_log(context, level, 0, data)


def log_warning(context: str, level: SRLoggingLevel, data: str) -> None:
    write_log(context, level, 1, data)


def log_error(context: str, level: SRLoggingLevel, data: str) -> None:
    write_log(context, level, 2, data)


class SRObject:
    """Something that logs under its own name."""

    def __init__(self, context: str) -> None:
        typecheck(context, "context", str)
        self._context = context

    def _logger_name(self) -> str:
        return self._context

    def log_data(self, level: SRLoggingLevel, data: str) -> None:
        log_data(self._logger_name(), level, data)

    def log_warning(self, level: SRLoggingLevel, data: str) -> None:
        log_warning(self._logger_name(), level, data)

    def log_error(self, level: SRLoggingLevel, data: str) -> None:
        log_error(self._logger_name(), level, data)


class LogContext(SRObject):
    """A name to log under."""
