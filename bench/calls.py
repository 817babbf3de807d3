"""The rows about calls."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np

import tensorwell as tw

from .speed import LANGUAGES, SMALL, Bench, redis_for
from .timing import KIB, Times, count_for, measure, native, program, size_name

CALLERS = 16


@contextmanager
def _worker(bench: Bench, *command: str) -> Iterator[None]:
    with (
        subprocess.Popen(command, env={**os.environ, **bench.store.env("local")}),
        bench.store.connect("local") as client,
    ):
        client.call("f", [np.zeros(KIB // 8)])
        yield
        client.stop_workers("f")


def _from_python(client: tw.Client, size: int, count: int) -> Times:
    values = np.arange(size // 8, dtype=np.float64)
    out = [-values]
    times = measure(lambda: client.call("f", [values], out=out), count)
    assert np.array_equal(out[0], values)
    return {"call": times}


def overhead(bench: Bench) -> None:
    """The function returns its input, so all of a call's time is cost."""
    report, env = bench.report, bench.store.env("local")
    workers = {
        "Rust": [str(program("Rust")), "tensorwell-worker", "0", "0"],
        "Python": [sys.executable, "-m", __name__, "echo"],
    }
    for worker, command in workers.items():
        with _worker(bench, *command):
            for size in SMALL:
                count = count_for(size)
                subjects = {
                    language: partial(native, language, "tensorwell-call", size, count, env=env)
                    for language in LANGUAGES[:-1]
                }
                subjects["Python"] = partial(_from_python, bench.store.connect("local"), size, count)
                others = bench.redis(size) | {"bare call": partial(native, "Rust", "bare-call", size, count)}
                report.take(size, {f"{caller} to {worker}": run for caller, run in subjects.items()} | others)
                for caller in LANGUAGES:
                    # The caller sets the input and gets the output; the worker does the reverse.
                    theirs = sum(
                        report.median(redis_for(end), step, size) for end in [caller, worker] for step in ["add", "get"]
                    )
                    what = f"{caller} to {worker}, call of {size_name(size)}, over Redis's sets and gets"
                    ours, bare = (report.median(who, "call", size) for who in [f"{caller} to {worker}", "bare call"])
                    report.at_most("C1", what, ours / theirs, 0.25, bare / theirs)

    alone = partial(native, "Rust", "tensorwell-call-in-turns", KIB, count_for(KIB), env=env)
    report.take(KIB, {"Rust to itself": alone})
    theirs = 2 * sum(report.median("Redis from Rust", step, KIB) for step in ["add", "get"])
    what = "Rust to a worker on its own thread, call of 1 KiB, over Redis's sets and gets"
    report.aside("C1", what, report.median("Rust to itself", "call", KIB) / theirs)

    for batch in [0, CALLERS * KIB // 8]:
        with _worker(bench, sys.executable, "-m", __name__, "network", str(batch)):
            run = partial(native, "Rust", "tensorwell-callers", KIB, 200, CALLERS, env=env)
            report.take(KIB, {f"{CALLERS} callers, {'batched' if batch else 'one by one'}": run}, 5)
    report.versus("C1", f"{CALLERS} callers, batched", f"{CALLERS} callers, one by one", "call", KIB, 1)


def _serve_network(batch: int) -> None:
    """A small PyTorch network runs on each row, and the input is returned so that callers can check it."""
    import torch

    torch.set_num_threads(1)
    layers = [torch.nn.Linear(1, 16), torch.nn.ReLU(), torch.nn.Linear(16, 16), torch.nn.ReLU(), torch.nn.Linear(16, 1)]
    network = torch.nn.Sequential(*layers).double().requires_grad_(False)
    tw.connect().serve(
        "f", lambda inputs, _: (x := tw.to_torch(inputs[0])) + 0 * network(x[:, None])[:, 0], batch=batch
    )


if __name__ == "__main__":
    if sys.argv[1] == "echo":
        tw.connect().serve("f", lambda inputs, _: inputs)
    else:
        _serve_network(int(sys.argv[2]))
