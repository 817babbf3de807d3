"""Ray's object store. Ray probes outside addresses as it starts, so it runs where there is only loopback."""

from __future__ import annotations

import json
import os
import socket
import subprocess
import sys

import numpy as np

from .timing import MIB, OUTPUT, Times, count_for, measure

_RESULT = OUTPUT / "ray.json"


def times(sizes: list[int]) -> dict[int, Times]:
    isolated = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    command = [*isolated, sys.executable, "-m", __name__, *map(str, sizes)]
    # Ray writes a token under the home directory.
    env = {**os.environ, "RAY_USAGE_STATS_ENABLED": "0", "HOME": str(OUTPUT.absolute())}
    subprocess.run(command, check=True, env=env, stdout=subprocess.DEVNULL)
    return dict(zip(sizes, json.loads(_RESULT.read_text()), strict=True))


def _main(sizes: list[int]) -> None:
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise SystemExit("Ray is run only in a network namespace that has nothing but loopback")
    import ray

    def one_size(size: int) -> Times:
        values, count = np.arange(size // 8, dtype=np.float64), min(3 * count_for(size), 1000)
        measure(lambda: ray.put(values), count)
        stored = ray.put(values)
        assert np.array_equal(ray.get(stored), values)
        return {"add": measure(lambda: ray.put(values), count), "view": measure(lambda: ray.get(stored), 1000)}

    ray.init(num_cpus=1, object_store_memory=2048 * MIB, include_dashboard=False, _node_ip_address="127.0.0.1")
    try:
        _RESULT.write_text(json.dumps([one_size(size) for size in sizes]))
    finally:
        ray.shutdown()


if __name__ == "__main__":
    _main(list(map(int, sys.argv[1:])))
