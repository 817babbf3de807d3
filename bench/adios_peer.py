"""ADIOS2's SST engine between two processes: each step is written, read and summed."""

from __future__ import annotations

import multiprocessing
import time
from typing import Any

import numpy as np

from . import isolation
from .timing import OUTPUT, Times, paces, steps_for

_STREAM = str(OUTPUT / "sst")


def _open(mode: str, preload: str) -> tuple[Any, Any, Any]:
    from adios2 import Adios, bindings

    adios = Adios()
    io = adios.declare_io("bench")
    io.set_engine("SST")
    io.set_parameters({"QueueLimit": "8", "QueueFullPolicy": "Block", "SpeculativePreloadMode": preload})
    return adios, io, io.open(_STREAM, getattr(bindings.Mode, mode))


def _write(size: int, preload: str) -> None:
    values = np.ones((size // 256, 4, 8))
    _adios, io, engine = _open("Write", preload)
    variable = io.define_variable("u", values, values.shape, [0] * 3, values.shape, True)
    for _ in range(steps_for(size)):
        engine.begin_step()
        engine.put(variable, values)
        engine.end_step()
    engine.close()


def _pace(size: int, preload: str) -> list[float]:
    from adios2 import bindings

    writer = multiprocessing.get_context("spawn").Process(target=_write, args=(size, preload))
    writer.start()
    values, stamps = np.zeros((size // 256, 4, 8)), []
    _adios, io, engine = _open("Read", preload)
    while engine.begin_step() == bindings.StepStatus.OK:
        engine.get(io.inquire_variable("u"), values)
        engine.end_step()
        assert values.sum() == size // 8
        stamps.append(time.perf_counter())
    engine.close()
    writer.join()
    return paces(stamps)


def _times(sizes: list[int]) -> list[Times]:
    """With or without preloading, whichever is quicker."""
    return [{"step": min((_pace(size, preload) for preload in ["OFF", "ON"]), key=np.median)} for size in sizes]


if __name__ == "__main__":
    isolation.answer(_times)
