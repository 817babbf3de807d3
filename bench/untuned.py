"""The row about shapes and names that nothing was tuned to."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from .speed import Bench
from .timing import Times, measure

# A round trip or two, which a copy alone does not make.
FIXED_MICROSECONDS = 10


def _arrays() -> dict[str, Any]:
    random = np.random.default_rng(1).random
    return {
        "an odd size": random(1_234_567),
        "rank 6, column-major": np.asfortranarray(random((7, 11, 5, 13, 9, 17))),
        "3 x n, column-major": np.asfortranarray(random((3, 400_001))),
        "n x 3, column-major": np.asfortranarray(random((400_001, 3))),
        "2 of 3 columns": random((500_001, 3))[:, :2],
        "a strided section": random((203, 157, 101))[1:-1:2, ::-1, 3:-3],
        "int8, column-major": np.asfortranarray((random((1999, 3001)) * 99).astype(np.int8)),
    }


def _both_ways(write: Any, read: Any) -> Times:
    return {"add": measure(write, 15), "get": measure(read, 15)}


def shapes(bench: Bench) -> None:
    report, client, name = bench.report, bench.store.connect("local"), "é" * 500
    for what, array in _arrays().items():
        kept, out = np.empty_like(array), np.empty(array.shape, array.dtype)
        ours = partial(_both_ways, partial(client.add_tensor, name, array), partial(client.get_tensor, name, out=out))
        theirs = partial(_both_ways, partial(np.copyto, kept, array), partial(np.copyto, out, kept))
        report.take(array.nbytes, {f"NumPy, {what}": theirs, what: ours})
        assert np.array_equal(out, array)
        for operation in ["add", "get"]:
            limit = report.median(f"NumPy, {what}", operation, array.nbytes) + FIXED_MICROSECONDS
            ratio = limit / report.median(what, operation, array.nbytes)
            report.at_least(
                "U1", f"Python local {operation} of {what}, row-major out, against NumPy's copy", ratio, 0.9
            )

    for count in [1000, 10_000]:
        fields = {f"field{index}": np.full(5, index) for index in range(count)}
        many = partial(_both_ways, partial(client.add_dataset, name, fields), partial(client.get_dataset, name))
        report.take(count, {"small fields": many})
    for operation in ["add", "get"]:
        growth = report.median("small fields", operation, 10_000) / report.median("small fields", operation, 1000)
        report.at_most(
            "U1", f"Python local {operation} of a dataset, time of 10,000 small fields over 1,000", growth, 13
        )
    client.delete(name)
