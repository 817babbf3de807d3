"""The rows that compare times."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

import ml_dtypes
import numpy as np

from . import flight, in_python, isolation, servers
from .report import Report
from .servers import Carrier, Store
from .timing import KIB, MIB, Times, count_for, measure, native, size_name

SMALL, LARGE = [KIB, 64 * KIB, MIB], [16 * MIB, 256 * MIB]
LANGUAGES = ["Fortran", "C", "Rust", "Python"]
COPIES = ["add", "get"]

Subjects = dict[str, Callable[[], Times]]


@dataclass
class Bench:
    report: Report
    store: Store
    redis_port: int

    def ours(self, carrier: Carrier, size: int) -> Subjects:
        count, env = count_for(size), self.store.env(carrier)
        subjects: Subjects = {
            f"{language} {carrier}": partial(native, language, "tensorwell", size, count, env=env)
            for language in LANGUAGES[:-1]
        }
        return subjects | {f"Python {carrier}": lambda: in_python.tensors(self.store.connect(carrier), size, count)}

    def redis(self, size: int) -> Subjects:
        count, port = count_for(size), self.redis_port
        subjects: Subjects = {
            f"Redis from {language}": partial(native, language, "redis", size, count, port)
            for language in ["C", "Rust"]
        }
        return subjects | {"Redis from Python": partial(in_python.redis_tensors, port, size, count)}


def redis_for(language: str) -> str:
    return f"Redis from {'C' if language == 'Fortran' else language}"


def small_local(bench: Bench) -> None:
    for size, target in zip(SMALL, [10, 8, 4], strict=True):
        limits = {name: partial(native, "Rust", name, size, count_for(size), 1) for name in ["memcpy", "bare"]}
        bench.report.take(size, bench.ours("local", size) | bench.redis(size) | limits)
        for language, operation in product(LANGUAGES, COPIES):
            bench.report.versus("L1", f"{language} local", redis_for(language), operation, size, target, "bare")


def large_local(bench: Bench) -> None:
    for size in LARGE:
        count, threaded = count_for(size), bench.store.env("local") | {"TENSORWELL_COPY_THREADS": "2"}
        copies = {
            "memcpy": partial(native, "Rust", "memcpy", size, count, 1),
            "memcpy, 2 threads": partial(native, "Rust", "memcpy", size, count, 2),
            "two versions, 2 threads": partial(native, "Rust", "memcpy-two-versions", size, count, 2),
            "Rust local, 2 threads": partial(native, "Rust", "tensorwell", size, count, env=threaded),
        }
        bench.report.take(size, bench.ours("local", size) | copies)
        for operation in COPIES:
            for language in LANGUAGES:
                bench.report.versus("L2", f"{language} local", "memcpy", operation, size, 0.9)
            ours, bare = "Rust local, 2 threads", "two versions, 2 threads"
            bench.report.versus("L2", ours, "memcpy, 2 threads", operation, size, 0.9, bare)


def first_add(bench: Bench) -> None:
    size = 256 * MIB

    def fresh() -> Times:
        with servers.store() as store:
            return {"add": native("Rust", "tensorwell", size, 1, env=store.env("local"))["add"]}

    bench.report.take(size, {"fresh server": fresh, "first touch": partial(native, "Rust", "first-touch", size, 1)}, 7)
    bench.report.versus("L3", "fresh server", "first touch", "add", size, 2)


def views(bench: Bench) -> None:
    report = bench.report
    for size, times in isolation.run("bench.ray_peer", SMALL + LARGE).items():
        report.take(size, {"Ray": times.copy}, 1)
        report.take(size, bench.ours("local", size))
        report.versus("L4", "Python local", "Ray", "view", size, 10)
    size = LARGE[-1]
    ratio = sum(report.median("Ray", step, size) for step in ["add", "view"]) / report.median(
        "Python local", "reserve", size
    )
    report.at_least("L5", "Python reserve, commit and view 256 MiB, against Ray's put and get", ratio, 100)


def after_silence(bench: Bench) -> None:
    port, env, count = bench.redis_port, bench.store.env("local"), 100
    subjects: Subjects = {
        "Python local, paused": partial(in_python.tensors, bench.store.connect("local"), KIB, count, 0.005),
        "Redis from Python, paused": partial(in_python.redis_tensors, port, KIB, count, 0.005),
    }
    for language in ["C", "Rust"]:
        subjects[f"{language} local, paused"] = partial(native, language, "tensorwell-paused", KIB, count, env=env)
        subjects[f"Redis from {language}, paused"] = partial(native, language, "redis-paused", KIB, count, port)
    subjects["doorbell, paused"] = partial(native, "Rust", "doorbell-paused", KIB, count)
    bench.report.take(KIB, subjects)
    for language in LANGUAGES[1:]:
        ours, theirs = f"{language} local, paused", f"Redis from {language}, paused"
        bench.report.versus("L6", ours, theirs, "add", KIB, 1, "doorbell, paused")


def _over_the_network(bench: Bench, sizes: list[int]) -> None:
    with servers.flight() as port:
        for size in sizes:
            peers = {
                "raw TCP": partial(native, "Rust", "tcp", size, count_for(size)),
                "Flight": partial(flight.times, port, size, min(count_for(size), 500)),
            }
            if size in LARGE:
                peers["staged TCP"] = partial(native, "Rust", "tcp-staged", size, count_for(size))
            bench.report.take(size, bench.ours("grpc", size) | bench.redis(size) | peers)


def large_grpc(bench: Bench) -> None:
    report, size = bench.report, LARGE[-1]
    _over_the_network(bench, LARGE)
    for each, language, operation in product(LARGE, LANGUAGES, COPIES):
        report.versus("G1", f"{language} grpc", "raw TCP", operation, each, 0.9, "staged TCP")
    for language in LANGUAGES:
        for peer in [redis_for(language), "Flight"]:
            theirs, ours, bare = (
                sum(report.median(who, step, size) for step in COPIES) for who in [peer, f"{language} grpc", "raw TCP"]
            )
            what = f"{language} grpc add plus get 256 MiB, against {peer}"
            report.at_least("G1", what, theirs / ours, 2, theirs / bare)


def small_grpc(bench: Bench) -> None:
    report = bench.report
    _over_the_network(bench, SMALL)
    for language, operation in product(LANGUAGES, COPIES):
        report.versus("G2", f"{language} grpc", "Flight", operation, KIB, 4)
    for language, operation in product(["C", "Rust"], COPIES):
        trips = report.median(f"{language} grpc", operation, KIB) / report.median("raw TCP", operation, KIB)
        report.at_most("G2", f"{language} grpc {operation} 1 KiB, in raw TCP round trips", trips, 1.5)


def batches(bench: Bench) -> None:
    port, env, count = bench.redis_port, bench.store.env("grpc"), 60
    subjects: Subjects = {
        "Python grpc, batch": partial(in_python.batches, bench.store.connect("grpc"), KIB, count),
        "Redis from Python, batch": partial(in_python.redis_batches, port, KIB, count),
    }
    for language in ["C", "Rust"]:
        subjects[f"{language} grpc, batch"] = partial(native, language, "tensorwell-batch", KIB, count, env=env)
        subjects[f"Redis from {language}, batch"] = partial(native, language, "redis-batch", KIB, count, port)
    subjects["staged TCP, batch"] = partial(native, "Rust", "tcp-staged", in_python.BATCH * KIB, count)
    bench.report.take(KIB, subjects)
    for language, operation in product(LANGUAGES[1:], COPIES):
        ours, theirs = f"{language} grpc, batch", f"Redis from {language}, batch"
        bench.report.versus("G3", ours, theirs, operation, KIB, 2, "staged TCP, batch")


def datasets(bench: Bench) -> None:
    carriers: list[Carrier] = ["local", "grpc"]
    for carrier, size in product(carriers, [MIB, *LARGE]):
        client, count, env = bench.store.connect(carrier), count_for(size), bench.store.env(carrier)
        subjects: Subjects = {
            f"Python {carrier}, one field": partial(in_python.tensors, client, size, count),
            f"Python {carrier}, 10 fields": partial(in_python.datasets, client, size, count),
            f"Rust {carrier}, one field": partial(native, "Rust", "tensorwell", size, count, env=env),
            f"Rust {carrier}, 10 fields": partial(native, "Rust", "tensorwell-dataset", size, count, env=env),
        }
        bench.report.take(size, subjects)
        for language, operation in [("Python", "add"), ("Python", "get-new"), ("Rust", "add")]:
            one, ten = (
                bench.report.median(f"{language} {carrier}, {n}", operation, size) for n in ["one field", "10 fields"]
            )
            what = f"{language} {carrier} {operation} {size_name(size)}, time of 10 fields over that of one"
            bench.report.at_most("D1", what, ten / one, 1.2)


def kernel(bench: Bench) -> None:
    client = bench.store.connect("local")
    work: dict[str, tuple[Any, Any, Any, float]] = {
        "layout change": (..., None, "F", 2),
        "inner box": (np.s_[1:-1, 1:-1, 1:-1], None, "C", 1),
        "every other": (np.s_[::2, ::2, ::2], None, "C", 1),
        "to float32": (..., np.float32, "C", 1),
        "to float16": (..., np.float16, "C", 1),
        "to bfloat16": (..., ml_dtypes.bfloat16, "C", 1),
    }

    for shape in [(67, 101, 83), (301, 203, 157), (256, 256, 256)]:
        # Exact in float32, since ml_dtypes rounds twice on its way to bfloat16.
        values = np.random.default_rng(1).random(shape, np.float32).astype(np.float64)
        client.add_tensor("x", values)
        for operation, (select, dtype, order, target) in work.items():
            expected = np.array(values[select], dtype, order=order)
            out = np.zeros_like(expected)
            get = partial(client.get_tensor, "x", select=select, dtype=dtype, out=out)
            assert np.array_equal(get(), expected)
            ways = {
                f"get {operation}": get,
                f"NumPy {operation}": partial(np.copyto, out, values[select], "unsafe"),
                "plain copy": partial(np.copyto, values.copy(), values),
                "get one element": partial(client.get_tensor, "x", select=np.s_[:1, :1, :1], out=np.zeros((1, 1, 1))),
            }
            bench.report.take(values.nbytes, {name: partial(_copies, way, values.nbytes) for name, way in ways.items()})
            ours, theirs, bare, request = (bench.report.median(name, "copy", values.nbytes) for name in ways)
            what = f"Python local get of float64 {shape}, {operation}, against NumPy"
            # Where NumPy is bound by memory, the least is its time and a request's.
            least = bare if order == "F" else theirs + request if out.itemsize > 2 else None
            bench.report.at_least("K1", what, theirs / ours, target, least and theirs / least)
    client.delete("x")


def _copies(way: Callable[[], object], size: int) -> Times:
    return {"copy": measure(way, count_for(size))}
