"""The row about the SmartRedis interfaces."""

from __future__ import annotations

import os
from functools import partial
from unittest.mock import patch

import numpy as np

from tensorwell.smartredis import Client

from . import in_python
from .speed import COPIES, LARGE, SMALL, Bench, Subjects
from .timing import Times, count_for, measure, native, size_name


def _from_python(env: dict[str, str], size: int, count: int) -> Times:
    with patch.dict(os.environ, env):
        client = Client()
    values = np.arange(size // 8, dtype=np.float64)
    times = {
        "add": measure(lambda: client.put_tensor("x", values), count),
        "get-new": measure(lambda: client.get_tensor("x"), count),
    }
    assert np.array_equal(client.get_tensor("x"), values)
    client.delete_tensor("x")
    return times


def overhead(bench: Bench) -> None:
    report, env = bench.report, bench.store.env("local")
    for size in SMALL[1:] + LARGE:
        count = count_for(size)
        subjects: Subjects = {
            f"{language}, {interface}": partial(native, language, interface, size, count, env=env)
            for language in ["Fortran", "C"]
            for interface in ["tensorwell", "smartredis"]
        }
        subjects["Python, tensorwell"] = partial(in_python.tensors, bench.store.connect("local"), size, count)
        report.take(size, subjects | {"Python, smartredis": partial(_from_python, env, size, count)}, 5)
        for language, operations in {"Fortran": COPIES, "C": COPIES, "Python": ["add", "get-new"]}.items():
            for operation in operations:
                ours, own = (report.median(f"{language}, {it}", operation, size) for it in ["smartredis", "tensorwell"])
                what = f"{language} {operation} {size_name(size)}, time through SmartRedis's interface over ours"
                report.at_most("R1", what, ours / own, 1.3)
