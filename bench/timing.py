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
    """Calls in one round."""
    return int(np.clip(400 * MIB // size, 6, 3000))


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
def _program(language: str) -> Path:
    if language == "Rust":
        return Path(os.environ["RUST_PROGRAMS"], "tensorwell-bench")
    compiler, source, package, more = {
        "C": ("cc", "bench.c", "tensorwell", ["-lhiredis"]),
        "Fortran": (os.environ["FC"], "bench.f90", "tensorwell-fortran", []),
    }[language]
    flags = shlex.split(subprocess.check_output(["pkg-config", "--cflags", "--libs", package], text=True))
    program = OUTPUT / language
    subprocess.run([compiler, "-O2", "-o", program, f"bench/native/{source}", *flags, *more], check=True)
    return program


def native(language: str, subject: str, *numbers: int, env: Mapping[str, str] | None = None) -> Times:
    command = [str(_program(language)), subject, *map(str, numbers)]
    output = subprocess.check_output(command, env={**os.environ, **(env or {})}, text=True)
    return {name: list(map(float, times)) for name, *times in map(str.split, output.splitlines())}
