from __future__ import annotations

import inspect
import os
import textwrap
from collections.abc import Callable
from typing import Any

from . import _native
from ._logging import SRObject
from ._native import ConfigOptions
from .util import typecheck


def _source(function: Callable[..., Any]) -> str:
    return textwrap.dedent(inspect.getsource(function))


class Client(_native.Client, SRObject):
    """`Client(config_options=None, logger_name="Default")`, or `Client(cluster, address=None, logger_name=...)`."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        is_by_address = isinstance(arguments[0], bool) if arguments else bool(named.keys() & {"cluster", "address"})
        if is_by_address and not arguments:
            named.setdefault("cluster", False)
        construction = self.__address_construction if is_by_address else self.__standard_construction
        options, logger_name = construction(*arguments, **named)
        SRObject.__init__(self, logger_name)
        self._connect(ConfigOptions.create_from_environment("") if options is None else options, logger_name)

    def __address_construction(
        self, cluster: bool, address: str | None = None, logger_name: str = "Default"
    ) -> tuple[None, str]:
        if address:
            # Programs rely on it for the clients that they make later.
            os.environ["SSDB"] = address
        return None, logger_name

    @staticmethod
    def __standard_construction(
        config_options: ConfigOptions | None = None, logger_name: str = "Default"
    ) -> tuple[ConfigOptions | None, str]:
        return config_options, logger_name

    def set_function(self, name: str, function: Callable[..., Any], device: str = "CPU") -> None:
        self.set_script(name, _source(function), device)

    def set_function_multigpu(self, name: str, function: Callable[..., Any], first_gpu: int, num_gpus: int) -> None:
        self.set_script_multigpu(name, _source(function), first_gpu, num_gpus)

    def set_model_chunk_size(self, chunk_size: int) -> None:
        """A model of any size is stored whole."""
        typecheck(chunk_size, "chunk_size", int)

    def _refuse(self, call: str, **arguments: tuple[object, type]) -> Any:
        for name, (value, kind) in arguments.items():
            typecheck(value, name, kind)
        return self._administer(call)

    def get_db_node_info(self, addresses: list[str]) -> Any:
        return self._refuse("get_db_node_info", addresses=(addresses, list))

    def get_db_cluster_info(self, addresses: list[str]) -> Any:
        return self._refuse("get_db_cluster_info", addresses=(addresses, list))

    def get_ai_info(self, address: list[str], key: str, reset_stat: bool = False) -> Any:
        return self._refuse("get_ai_info", address=(address, list), key=(key, str), reset_stat=(reset_stat, bool))

    def config_get(self, expression: str, address: str) -> Any:
        return self._refuse("config_get", expression=(expression, str), address=(address, str))

    def config_set(self, config_param: str, value: str, address: str) -> None:
        self._refuse("config_set", config_param=(config_param, str), value=(value, str), address=(address, str))

    def save(self, addresses: list[str]) -> None:
        self._refuse("save", addresses=(addresses, list))
