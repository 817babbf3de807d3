from __future__ import annotations

from typing import NoReturn

from . import _native
from ._logging import SRObject


class Dataset(_native.Dataset, SRObject):
    """Tensors and metadata, to be put together or as they were got."""

    def __init__(self, name: str) -> None:
        SRObject.__init__(self, name)
        self._set_name(name)

    def _logger_name(self) -> str:
        return self.get_name()

    @staticmethod
    def from_pybind(dataset: object) -> NoReturn:
        raise TypeError(f"{type(dataset)} is not one of SmartRedis's pybind11 objects, of which there are none here")

    set_data = from_pybind
