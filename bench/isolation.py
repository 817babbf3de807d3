"""Peers that may probe outside addresses run in a network namespace that has only loopback."""

from __future__ import annotations

import json
import os
import socket
import subprocess
import sys
from collections.abc import Callable

from .timing import OUTPUT, Times

_RESULT = OUTPUT / "isolated.json"


def run(module: str, sizes: list[int]) -> dict[int, Times]:
    """Runs a module that calls `answer`."""
    isolated = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    # Ray writes a token under the home directory.
    env = {**os.environ, "RAY_USAGE_STATS_ENABLED": "0", "HOME": str(OUTPUT.absolute())}
    subprocess.run(
        [*isolated, sys.executable, "-m", module, *map(str, sizes)], check=True, env=env, stdout=subprocess.DEVNULL
    )
    return dict(zip(sizes, json.loads(_RESULT.read_text()), strict=True))


def answer(times: Callable[[list[int]], list[Times]]) -> None:
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise SystemExit("this peer is run only in a network namespace that has nothing but loopback")
    _RESULT.write_text(json.dumps(times(list(map(int, sys.argv[1:])))))
