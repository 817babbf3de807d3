"""Ray's object store. Ray probes outside addresses as it starts, so it runs where there is only loopback."""

from __future__ import annotations

import numpy as np

from . import isolation
from .timing import MIB, Times, count_for, measure


def _times(sizes: list[int]) -> list[Times]:
    import ray

    def one_size(size: int) -> Times:
        values, count = np.arange(size // 8, dtype=np.float64), min(3 * count_for(size), 1000)
        measure(lambda: ray.put(values), count)
        stored = ray.put(values)
        assert np.array_equal(ray.get(stored), values)
        return {"add": measure(lambda: ray.put(values), count), "view": measure(lambda: ray.get(stored), 1000)}

    ray.init(num_cpus=1, object_store_memory=2048 * MIB, include_dashboard=False, _node_ip_address="127.0.0.1")
    try:
        return [one_size(size) for size in sizes]
    finally:
        ray.shutdown()


if __name__ == "__main__":
    isolation.answer(_times)
