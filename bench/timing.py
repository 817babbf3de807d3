"""Taking times, in this process or in a native program."""

from __future__ import annotations

import os
import shlex
import subprocess
import time
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

import numpy as np

KIB, MIB = 2**10, 2**20
OUTPUT = Path("build/bench")

Times = dict[str, list[float]]
"""Microseconds for each call of each operation."""


def size_name(size: int) -> str:
    return f"{size // MIB} MiB" if size >= MIB else f"{size // KIB} KiB"


def count_for(size: int) -> int:
    """Calls in one round: enough to outlast the tens of milliseconds that a new client shares the server's core."""
    return int(np.clip(400 * MIB // size, 6, 20000))


def steps_for(size: int) -> int:
    """Steps in one round of a stream."""
    return int(np.clip(2048 * MIB // size, 30, 6000))


def paces(stamps: list[float]) -> list[float]:
    """Microseconds a step, in ten windows after the first third: steps come in bursts, and first take new memory."""
    steady = stamps[len(stamps) // 3 - 1 :]
    window = (len(steady) - 1) // 10
    return list(np.diff(steady[::window]) / window * 1e6)


def warm(times: list[float]) -> list[float]:
    """Leaves out the first calls, which take new memory."""
    return times[max(2, len(times) // 10) :]


def measure(call: Callable[[], object], count: int, pause: float = 0) -> list[float]:
    times = []
    for _ in range(count):
        if pause:
            time.sleep(pause)
        started = time.perf_counter_ns()
        call()
        times.append((time.perf_counter_ns() - started) / 1000)
    return times


@cache
def program(language: str) -> Path:
    if language == "Rust":
        return Path(os.environ["RUST_PROGRAMS"], "tensorwell-bench")
    compiler, source, package, more = {
        "C": ("cc", "bench.c", "tensorwell", ["-lhiredis"]),
        "Fortran": (os.environ["FC"], "bench.f90", "tensorwell-fortran", []),
    }[language]
    asked = ["pkg-config", "--cflags", "--libs", package, "tensorwell-smartredis"]
    flags = shlex.split(subprocess.check_output(asked, text=True))
    built = OUTPUT / language
    subprocess.run([compiler, "-O2", "-o", built, f"bench/native/{source}", *flags, *more], check=True)
    return built


def native(language: str, subject: str, *numbers: int, env: Mapping[str, str] | None = None) -> Times:
    command = [str(program(language)), subject, *map(str, numbers)]
    output = subprocess.check_output(command, env={**os.environ, **(env or {})}, text=True)
    return {name: list(map(float, times)) for name, *times in map(str.split, output.splitlines())}
