"""SmartRedis itself, against the RedisAI at REDISAI_ADDRESS. SMARTREDIS_PYTHON is a Python that has it."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from importlib import import_module

import numpy as np

from .timing import Times, count_for, measure


def times(size: int) -> Times:
    command = [os.environ.get("SMARTREDIS_PYTHON", sys.executable), "-m", "bench.smartredis_peer", str(size)]
    env = {**os.environ, "SSDB": os.environ["REDISAI_ADDRESS"], "SR_DB_TYPE": "Standalone", "SR_LOG_LEVEL": "QUIET"}
    found: Times = json.loads(subprocess.check_output(command, env=env, text=True).splitlines()[-1])
    return found


def _times(size: int) -> Times:
    client, values = import_module("smartredis").Client(None), np.arange(size // 8, dtype=np.float64)
    found = {"add": measure(lambda: client.put_tensor("tensorwell-bench", values), count_for(size))}
    found["get"] = measure(lambda: client.get_tensor("tensorwell-bench"), count_for(size))
    assert np.array_equal(client.get_tensor("tensorwell-bench"), values)
    client.delete_tensor("tensorwell-bench")
    return found


if __name__ == "__main__":
    print(json.dumps(_times(int(sys.argv[1]))))
