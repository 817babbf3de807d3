"""The rows about inputs that nothing was tuned to."""

from __future__ import annotations

import multiprocessing
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, product
from typing import Any

import numpy as np
import redis

from .speed import COPIES, LANGUAGES, Bench, Subjects
from .timing import MIB, OUTPUT, Times, measure, native, size_name

# A round trip or two, which a copy alone does not make.
FIXED_MICROSECONDS = 10


def _arrays() -> dict[str, Any]:
    random = np.random.default_rng(1).random
    return {
        "an odd size": random(1_234_567),
        "rank 6, column-major": np.asfortranarray(random((7, 11, 5, 13, 9, 17))),
        "3 x n, column-major": np.asfortranarray(random((3, 400_001))),
        "3 x nx x ny x nz, column-major": np.asfortranarray(random((3, 96, 64, 50))),
        "n x 3, column-major": np.asfortranarray(random((400_001, 3))),
        "2 of 3 columns": random((500_001, 3))[:, :2],
        "a strided section": random((203, 157, 101))[1:-1:2, ::-1, 3:-3],
        "int8, column-major": np.asfortranarray((random((1999, 3001)) * 99).astype(np.int8)),
    }


def _both_ways(write: Any, read: Any) -> Times:
    return {"add": measure(write, 15), "get": measure(read, 15)}


def _copy_to_next(targets: Iterator[Any], array: Any) -> None:
    np.copyto(next(targets), array)


def shapes(bench: Bench) -> None:
    report, client, name = bench.report, bench.store.connect("local"), "é" * 500
    for what, array in _arrays().items():
        kept, out = np.empty_like(array), np.empty(array.shape, array.dtype)
        ours = partial(_both_ways, partial(client.add_tensor, name, array), partial(client.get_tensor, name, out=out))
        read = partial(np.copyto, out, kept)
        theirs = partial(_both_ways, partial(np.copyto, kept, array), read)
        # An add leaves the last version whole.
        in_turns = partial(_both_ways, partial(_copy_to_next, cycle([kept, kept.copy("K")]), array), read)
        subjects = {what: ours, f"NumPy, {what}": theirs, f"two versions, {what}": in_turns}
        report.take(array.nbytes, subjects)
        assert np.array_equal(client.get_tensor(name, out=np.zeros_like(out)), array)
        for operation in COPIES:
            mine, *bare = (report.median(subject, operation, array.nbytes) for subject in subjects)
            numpy, two_versions = (each + FIXED_MICROSECONDS for each in bare)
            line = f"Python local {operation} of {what}, row-major out, against NumPy's copy"
            report.at_least("U1", line, numpy / mine, 0.9, numpy / two_versions if operation == "add" else None)
    client.delete(name)


def sections(bench: Bench) -> None:
    """Of an array of rank 6, under a name of 1,000 bytes."""
    report, size, env = bench.report, 17 * 360_360, bench.store.env("local")
    subjects: Subjects = {
        f"{language} sections": partial(native, language, "tensorwell-sections", size, 20, env=env)
        for language in LANGUAGES[:-1]
    }
    report.take(size, subjects | {"assignment": partial(native, "Fortran", "assignment-sections", size, 20, env=env)})
    for subject, case, copy in product(subjects, ["whole", "thin", "strided"], COPIES):
        limit = report.median("assignment", f"{copy}-{case}", size) + FIXED_MICROSECONDS
        ratio = limit / report.median(subject, f"{copy}-{case}", size)
        report.at_least("U2", f"{subject}, {copy} of the {case} one, against Fortran's assignment", ratio, 0.9)


def fields(bench: Bench) -> None:
    report, client, env = bench.report, bench.store.connect("local"), bench.store.env("local")
    for count in [1000, 10_000]:
        small = {f"f{index}": np.full(5, index) for index in range(count)}
        subjects: Subjects = {
            f"{language} fields": partial(native, language, "tensorwell-fields", count, 15, env=env)
            for language in LANGUAGES[:-1]
        }
        ways = partial(client.add_dataset, "x", small), partial(client.get_dataset, "x")
        report.take(count, subjects | {"Python fields": partial(_both_ways, *ways)})
    client.delete("x")
    for language, copy in product(LANGUAGES, COPIES):
        few, many = (report.median(f"{language} fields", copy, count) for count in [1000, 10_000])
        report.at_most("U3", f"{language} {copy} of a dataset, time of 10,000 small fields over 1,000", many / few, 13)


def readers(bench: Bench) -> None:
    size, cores = MIB + 8, len(os.sched_getaffinity(0))
    subjects: Subjects = {
        f"{threads} readers": partial(
            native, "Rust", "tensorwell-readers", size, 4000 * cores, threads, env=bench.store.env("local")
        )
        for threads in [8 * cores, cores]
    }
    bench.report.take(size, subjects)
    crowd, few = subjects
    bench.report.versus("U4", crowd, few, "get", size, 0.7)


def _solve(add: Callable[[], object], core: int, results: Any) -> None:
    os.sched_setaffinity(0, {core})
    times = []
    for seconds in np.random.default_rng(core).uniform(0.002, 0.003, 300):
        until = time.perf_counter() + seconds
        while time.perf_counter() < until:
            pass
        times += measure(add, 1)
    results.put(times)


def _beside_solvers(add: Callable[[], object]) -> Times:
    fork = multiprocessing.get_context("fork")
    results = fork.Queue()
    ranks = [fork.Process(target=_solve, args=(add, core, results)) for core in os.sched_getaffinity(0)]
    for rank in ranks:
        rank.start()
    times = [each for _ in ranks for each in results.get(timeout=60)]
    for rank in ranks:
        rank.join()
    return {"add": times}


def busy_cores(bench: Bench) -> None:
    """Each core has a rank that computes for some milliseconds between adds, so the server has none."""
    report, size = bench.report, 70_001
    values, client, peer = (
        np.ones(size, np.uint8),
        bench.store.connect("local"),
        redis.Redis("127.0.0.1", bench.redis_port),
    )
    ways = {
        "Python local, busy cores": partial(client.add_tensor, "x", values),
        "Redis, busy cores": partial(peer.set, "x", values.data),
    }
    report.take(size, {subject: partial(_beside_solvers, add) for subject, add in ways.items()})
    assert np.array_equal(client.take_tensor("x"), values) and peer.getdel("x") == values.tobytes()
    for rank in [50, 99]:
        ours, theirs = (report.percentile(subject, "add", size, rank) for subject in ways)
        report.at_least(
            "U6", f"p{rank} of a Python add of 68 KiB while all cores compute, against Redis", theirs / ours, 2
        )


def _then_rename(write: Callable[[], object], draft: str, target: str) -> None:
    write()
    os.replace(draft, target)


def command(bench: Bench) -> None:
    report, env = bench.report, {**os.environ, **bench.store.env("local")}

    def running(*words: str) -> Any:
        return partial(subprocess.run, words, env=env, check=True, capture_output=True)

    with tempfile.TemporaryDirectory(dir=OUTPUT) as directory:
        source, draft, target = (f"{directory}/{name}.npy" for name in ["in", "draft", "out"])
        for shape in [(3, 43), (301, 203, 257)]:
            array = np.random.default_rng(1).random(shape)
            np.save(source, array)
            add, get = running("tensorwell", "add", "x", source), running("tensorwell", "get", "x", "-o", target)
            copy = ["dd", f"if={source}", "bs=1M"]
            # A get returns once its file is durable, and leaves the old one whole until then.
            plain, durable = running(*copy, f"of={target}"), running(*copy, f"of={target}", "conv=fsync")
            renamed = partial(_then_rename, running(*copy, f"of={draft}", "conv=fsync"), draft, target)
            ways = {"dd": (plain, durable), "dd and rename": (plain, renamed), "command": (add, get)}
            report.take(array.nbytes, {who: partial(_both_ways, *both) for who, both in ways.items()}, 1)
            assert np.array_equal(np.load(target), array)
    bench.store.connect("local").delete("x")
    for operation in COPIES:
        theirs, bare, ours = (report.median(who, operation, array.nbytes) for who in ways)
        what = f"tensorwell {operation} of a .npy of {size_name(array.nbytes)}, against dd"
        report.at_least("U5", what, theirs / ours, 0.9, theirs / bare if operation == "get" else None)
