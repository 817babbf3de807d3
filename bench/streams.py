"""The rows about streams."""

from __future__ import annotations

import os
import subprocess
import time
from functools import partial
from typing import Any

import numpy as np
import redis

from . import bare_stream, isolation
from .servers import Carrier
from .speed import LARGE, SMALL, Bench
from .timing import KIB, MIB, Times, measure, native, paces, program, size_name, steps_for

SAMPLES, SAMPLE_BYTES, BATCH = 16384, 4 * KIB, 256
# One fewer than a stream holds, since its reader keeps the last.
TURN_STEPS = 7


def _from_fortran(bench: Bench, carrier: Carrier, size: int) -> Times:
    """On one node each step is viewed and summed; over gRPC it is received into a buffer, as a relay's is."""
    command = [str(program("Fortran")), "tensorwell-stream", str(size), str(steps_for(size))]
    buffer, stamps = np.full((8, 4, size // 256), -1.0, order="F"), []
    with subprocess.Popen(command, env={**os.environ, **bench.store.env(carrier)}):
        for step in bench.store.connect(carrier).reader("flow"):
            if carrier == "local":
                assert step["u"].sum() == size // 8
            else:
                step.get_tensor("u", out=buffer)
            stamps.append(time.perf_counter())
    assert len(stamps) == steps_for(size) and (carrier == "local" or (buffer == 1).all())
    return {"step": paces(stamps)}


def _in_turns(bench: Bench, size: int) -> Times:
    """The pace of the slower end, were no core shared: one process fills the stream and empties it by turns."""
    client, values, times = bench.store.connect("local"), np.ones((8, 4, size // 256), order="F"), []
    with client.reader("flow") as steps, client.writer("flow") as out:

        def read() -> None:
            assert next(steps)["u"].sum() == size // 8

        for _ in range(steps_for(size) // TURN_STEPS):
            ends = [measure(partial(out.send, {"u": values}), TURN_STEPS), measure(read, TURN_STEPS)]
            times.append(float(np.max(np.median(ends, axis=1))))
    client.delete_stream("flow")
    return {"step": times}


def _relay(subject: str, size: int) -> Times:
    return {"step": paces(list(np.cumsum(native("Rust", subject, size, steps_for(size))["step"]) / 1e6))}


def steps(bench: Bench) -> None:
    report = bench.report
    for size, times in isolation.run("bench.adios_peer", SMALL + LARGE).items():
        report.take(size, {"ADIOS2 SST": times.copy}, 1)
        ours = partial(_from_fortran, bench, "local", size)
        report.take(size, {"Fortran to Python, local": ours, "bare stream": partial(bare_stream.times, size)})
        report.versus("S1", "Fortran to Python, local", "ADIOS2 SST", "step", size, 4, "bare stream")
    for size in SMALL:
        report.take(size, {"each end alone": partial(_in_turns, bench, size)})
        ratio = report.median("ADIOS2 SST", "step", size) / report.median("each end alone", "step", size)
        report.aside("S1", f"the slower end alone, step of {size_name(size)}, against ADIOS2 SST", ratio)
    for size in LARGE:
        report.take(
            size,
            {
                "Fortran to Python, grpc": partial(_from_fortran, bench, "grpc", size),
                "TCP relay": partial(_relay, "relay", size),
                "staged TCP relay": partial(_relay, "relay-staged", size),
            },
        )
        report.versus("S1", "Fortran to Python, grpc", "TCP relay", "step", size, 0.8, "staged TCP relay")


def shuffled_batches(bench: Bench) -> None:
    import torch

    from tensorwell.torch import StreamDataset

    samples = np.repeat(np.arange(SAMPLES, dtype=np.float32), SAMPLE_BYTES // 4).reshape(SAMPLES, -1)
    client, peer, random = (
        bench.store.connect("local"),
        redis.Redis("127.0.0.1", bench.redis_port),
        np.random.default_rng(1),
    )

    def timed(draw: Any, count: int) -> Times:
        batch = draw()
        assert batch.shape == (BATCH, SAMPLE_BYTES // 4) and (batch == batch[:, :1]).all() and batch.std() > SAMPLES / 5
        return {"batch": measure(draw, count)}

    def from_redis(pipelined: bool) -> Any:
        source = peer.pipeline(transaction=False) if pipelined else peer
        found = [source.get(key) for key in random.integers(SAMPLES, size=BATCH).tolist()]
        joined = bytearray().join(source.execute() if pipelined else found)
        return torch.frombuffer(joined, dtype=torch.float32).view(BATCH, -1)

    peer.mset({key: sample.tobytes() for key, sample in enumerate(samples)})
    with client.writer("samples", policy="reservoir", sample_axis=0) as out:
        for rows in np.split(samples, 256):
            out.send({"x": rows})
        batches = iter(StreamDataset("samples", BATCH, client=client))
        subjects = {
            "StreamDataset": partial(timed, lambda: next(batches)["x"], 500),
            "Redis, a get each": partial(timed, partial(from_redis, False), 40),
            "Redis, pipelined": partial(timed, partial(from_redis, True), 100),
        }
        bench.report.take(BATCH * SAMPLE_BYTES, subjects)
    client.delete_stream("samples")
    peer.flushall()
    for theirs, target in [("Redis, a get each", 20), ("Redis, pipelined", 2)]:
        bench.report.versus("S2", "StreamDataset", theirs, "batch", BATCH * SAMPLE_BYTES, target)


def crowd(bench: Bench) -> None:
    report, env = bench.report, bench.store.env("local")
    for size in [64 * KIB, MIB]:
        count = 1024 * MIB // size
        subjects = {
            "1 writer": partial(native, "Rust", "tensorwell-crowd", size, count, 1, env=env),
            "64 writers": partial(native, "Rust", "tensorwell-crowd", size, count, 64, env=env),
            "Redis, 64 writers": partial(native, "Rust", "redis-crowd", size, count, 64, bench.redis_port),
        }
        report.take(size, subjects, 5)
        report.versus("M1", "64 writers", "1 writer", "step", size, 0.7)
        ours, theirs = (report.percentile(subject, "send", size, 99) for subject in list(subjects)[1:])
        report.at_least("M1", f"64 writers' p99 of a send of {size_name(size)}, against Redis", theirs / ours, 1)
