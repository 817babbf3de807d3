"""Vineyard, in a network namespace that has only loopback."""

from __future__ import annotations

import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from . import isolation, servers
from .timing import Times, count_for, measure


def _times(sizes: list[int]) -> list[Times]:
    import vineyard

    def one_size(size: int) -> Times:
        values, count = np.arange(size // 8, dtype=np.float64), min(3 * count_for(size), 300)
        stored = client.put(values)
        assert np.array_equal(client.get(stored), values)
        add = measure(lambda: client.delete(client.put(values)), count)
        return {"add": add, "view": measure(lambda: client.get(stored), 300)}

    with tempfile.TemporaryDirectory() as directory:
        socket = Path(directory, "socket")
        flags = [f"--socket={socket}", "--meta=local", "--size=2Gi", "--norpc"]
        with servers.running([sys.executable, "-m", "vineyard", *flags], GLOG_minloglevel="2") as daemon:
            while not socket.exists() and daemon.poll() is None:
                time.sleep(0.05)
            client = vineyard.connect(str(socket))
            return [one_size(size) for size in sizes]


if __name__ == "__main__":
    isolation.answer(_times)
