"""The least that a stream could do: one process copies each step into shared memory, and another sums it there."""

from __future__ import annotations

import multiprocessing
import time
from typing import Any

import numpy as np

from .timing import MIB, Times, paces, steps_for

_SPAWN = multiprocessing.get_context("spawn")
# Counters, a cache line or more apart.
_WRITTEN, _READ = 0, 32


def _slots(memory: Any, size: int) -> list[Any]:
    return list(np.frombuffer(memory).reshape(-1, size // 8))


def _write(memory: Any, counts: Any, size: int) -> None:
    slots, values = _slots(memory, size), np.ones(size // 8)
    for step in range(steps_for(size)):
        while step - counts[_READ] == len(slots):
            pass
        slots[step % len(slots)][:] = values
        counts[_WRITTEN] = step + 1


def times(size: int) -> Times:
    memory, counts = _SPAWN.RawArray("b", size * (8 if size <= MIB else 2)), _SPAWN.RawArray("q", _READ + 1)
    writer = _SPAWN.Process(target=_write, args=(memory, counts, size), daemon=True)
    writer.start()
    slots, stamps = _slots(memory, size), []
    for step in range(steps_for(size)):
        while counts[_WRITTEN] == step:
            assert not writer.exitcode
        assert slots[step % len(slots)].sum() == size // 8
        counts[_READ] = step + 1
        stamps.append(time.perf_counter())
    writer.join()
    return {"step": paces(stamps)}
