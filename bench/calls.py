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

from .speed import COPIES, LANGUAGES, SMALL, Bench, redis_for
from .timing import KIB, Times, count_for, measure, native, program, size_name

CALLERS = 16
THIS_MODULE = [sys.executable, "-m", __name__]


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


def _costs(bench: Bench, worker: str, placed: str = "") -> Iterator[tuple[str, float, float]]:
    """For each size and caller: its name, and its time and a bare call's over Redis's."""
    report, env = bench.report, bench.store.env("local")
    echo = {"Rust": [str(program("Rust")), "tensorwell-worker", "0", "0"], "Python": [*THIS_MODULE, "echo"]}
    with _worker(bench, *echo[worker]):
        for size in SMALL:
            count = count_for(size)
            callers = {
                language: partial(native, language, "tensorwell-call", size, count, env=env)
                for language in LANGUAGES[:-1]
            }
            callers["Python"] = partial(_from_python, bench.store.connect("local"), size, count)
            subjects = {f"{caller} to {worker}{placed}": run for caller, run in callers.items()}
            others = bench.redis(size) | {"bare call": partial(native, "Rust", "bare-call", size, count)}
            report.take(size, subjects | others)
            for caller, subject in zip(callers, subjects, strict=True):
                # The caller sets the input and gets the output; the worker does the reverse.
                theirs = sum(report.median(redis_for(end), step, size) for end in [caller, worker] for step in COPIES)
                ours, bare = (report.median(who, "call", size) / theirs for who in [subject, "bare call"])
                yield f"{subject}, call of {size_name(size)}, over Redis's sets and gets", ours, bare


def overhead(bench: Bench) -> None:
    """The function returns its input, so all of a call's time is cost."""
    report, env = bench.report, bench.store.env("local")
    for worker in ["Rust", "Python"]:
        for what, ours, bare in _costs(bench, worker):
            report.at_most("C1", what, ours, 0.25, bare)
    # Redis's times stay those from above.
    with bench.store.on_a_core_of_its_own():
        for what, ours, _ in _costs(bench, "Rust", ", server apart"):
            report.aside("C1", what, ours)

    for batch in [0, CALLERS * KIB // 8]:
        with _worker(bench, *THIS_MODULE, "network", str(batch)):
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
