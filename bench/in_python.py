"""Tensorwell and Redis, called from Python."""

from __future__ import annotations

from typing import Any

import numpy as np
import redis

import tensorwell as tw

from .timing import Times, measure

BATCH = 1000
FIELDS = 10


def _values(size: int) -> Any:
    return np.arange(size // 8, dtype=np.float64)


def tensors(client: tw.Client, size: int, count: int, pause: float = 0) -> Times:
    values = _values(size)
    buffer = -values

    def reserve() -> None:
        client.reserve_tensor("reserved", values.shape).commit()
        client.view_tensor("reserved")

    times = {"add": measure(lambda: client.add_tensor("x", values), count, pause)}
    if not pause:
        times["get"] = measure(lambda: client.get_tensor("x", out=buffer), count)
        times["get-new"] = measure(lambda: client.get_tensor("x"), count)
        assert np.array_equal(buffer, values)
    if not pause and client.carrier == "local":
        times["view"] = measure(lambda: client.view_tensor("x"), max(count, 300))
        times["reserve"] = measure(reserve, max(count, 300))
    assert np.array_equal(client.take_tensor("x"), values)
    client.delete("reserved")
    return times


def datasets(client: tw.Client, size: int, count: int) -> Times:
    fields = {f"f{index}": field for index, field in enumerate(np.array_split(_values(size), FIELDS))}
    times = {
        "add": measure(lambda: client.add_dataset("x", fields), count),
        "get-new": measure(lambda: client.get_dataset("x"), count),
    }
    assert np.array_equal(np.concatenate(list(client.take_dataset("x").values())), _values(size))
    return times


def batches(client: tw.Client, size: int, count: int) -> Times:
    batch = {f"x{index}": _values(size) for index in range(BATCH)}
    times = {
        "add": measure(lambda: client.add_many(batch), count),
        "get": measure(lambda: client.get_many(batch), count),
    }
    assert all(np.array_equal(found, _values(size)) for found in client.get_many(batch))
    client.delete_many(batch)
    return times


def redis_tensors(port: int, size: int, count: int, pause: float = 0) -> Times:
    values = _values(size)
    with redis.Redis("127.0.0.1", port, single_connection_client=True) as client:
        times = {"add": measure(lambda: client.set("x", values.data.cast("B")), count, pause)}
        if not pause:
            times["get"] = measure(lambda: np.frombuffer(client.get("x")), count)
        assert np.array_equal(np.frombuffer(client.getdel("x")), values)
    return times


def redis_batches(port: int, size: int, count: int) -> Times:
    batch = {f"x{index}": _values(size) for index in range(BATCH)}
    with redis.Redis("127.0.0.1", port) as client:
        pipeline = client.pipeline(transaction=False)

        def add() -> None:
            for name, values in batch.items():
                pipeline.set(name, values.data.cast("B"))
            pipeline.execute()

        def get() -> list[Any]:
            for name in batch:
                pipeline.get(name)
            return [np.frombuffer(found) for found in pipeline.execute()]

        times = {"add": measure(add, count), "get": measure(get, count)}
        assert all(np.array_equal(found, _values(size)) for found in get())
        client.flushall()
    return times
