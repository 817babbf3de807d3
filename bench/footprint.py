"""The rows about memory, idleness and many entries. Each has a fresh server."""

from __future__ import annotations

import resource
import time
from functools import partial

import numpy as np

from . import servers
from .speed import Bench
from .timing import KIB, MIB, native

SLACK = 64 * MIB


def memory(bench: Bench) -> None:
    report, random = bench.report, np.random.default_rng(1)
    source = np.ones(16 * MIB, np.uint8)
    with servers.store() as store, store.connect("local") as client:
        idle, sizes, samples = store.memory(), np.zeros(600, np.int64), []
        for turn in range(40 * len(sizes)):
            slot = turn if turn < len(sizes) else int(random.integers(len(sizes)))
            sizes[slot] = int(np.exp(random.uniform(np.log(KIB), np.log(source.size))))
            client.add_tensor(f"x{slot}", source[: sizes[slot]])
            if turn % len(sizes) == len(sizes) - 1:
                samples.append((store.memory() - SLACK, sizes.sum()))
        held, payload = np.transpose(samples)
        report.at_most("M2", "filled with mixed sizes: (memory - 64 MiB) / payload", held[0] / payload[0], 1.1)
        report.at_most("M2", "the same under churn, mean of its second half", np.mean((held / payload)[20:]), 1.1)
        # Peaks, since memory stays warm while the payload dips.
        first, second = (held[half].max() / payload[half].max() for half in np.s_[:20, 20:])
        report.at_most("M2", "the same for the peaks of its second half, over those of its first", second / first, 1.05)
        client.delete_prefix("")
        time.sleep(7)
        report.at_most("M2", "MiB more than at the start, 7 s after deleting all", (store.memory() - idle) / MIB, 16)
    with servers.store() as store:
        idle, entries, size = store.memory(), 1_000_000, 64
        native("Rust", "tensorwell-many", size, 1, entries, env=store.env("local"))
        report.at_most("M2", "bytes per entry beyond its payload", (store.memory() - idle) / entries - size, 400)


def idleness(bench: Bench) -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with servers.store() as store:
        clients = [store.connect("local" if index % 2 else "grpc") for index in range(1000)]
        for client in clients:
            client.add_tensor("x", np.zeros(8))
        time.sleep(1)
        before = store.cpu_seconds()
        time.sleep(5)
        percent = 100 * (store.cpu_seconds() - before) / 5
        bench.report.at_most(
            "M3", f"percent of a core, idle with {clients[0].stats().connections} connections", percent, 1
        )


def many_entries(bench: Bench) -> None:
    size = 64
    with servers.store() as small, servers.store() as large:
        among = partial(native, "Rust", "tensorwell-many", size, 20_000)
        subjects = {
            "1,000 entries": partial(among, 1000, env=small.env("local")),
            "10 million entries": partial(among, 10_000_000, env=large.env("local")),
        }
        bench.report.take(size, subjects, 7)
    for operation in ["add", "add-new", "get"]:
        few, many = (bench.report.median(subject, operation, size) for subject in subjects)
        bench.report.at_most(
            "M4", f"Rust local {operation}, time at 10 million entries over that at 1,000", many / few, 2
        )
