"""Calls that a caller's node passes on to their function's home."""

import signal

import numpy as np
import pytest
from harness import MIB, eventually
from test_cluster import name_on

import tensorwell as tw

pytestmark = pytest.mark.parametrize("carrier", ["local"])
FUNCTION = name_on(0, "f")


@pytest.fixture
def server(start):
    return start(slots=3, memory="128MiB")


def test_a_call_follows_a_home_that_has_been_replaced(server, on_node, pool):
    caller = on_node(1)
    for turn in range(2):
        pool.submit(on_node(0, timeout=0.2).worker(FUNCTION).serve, lambda inputs, _: inputs)
        assert [caller.call(FUNCTION, [[number]], wait=20)[0] for number in range(30)] == list(range(30))
        if turn == 0:
            server.processes[0].kill()
            server.processes[0].wait()
            server.replace(0)


def test_outputs_wait_for_room_before_they_come(server, on_node, pool):
    def peak():
        with open(f"/proc/{server.processes[1].pid}/status") as status:
            return int(status.read().split("VmHWM:")[1].split()[0]) * 1024

    caller = on_node(1)
    caller.add_tensor(name_on(1), np.ones(12 * MIB))
    pool.submit(on_node(0, timeout=0.2).worker(FUNCTION).serve, lambda *_: np.ones(6 * MIB))
    before, calls = peak(), [pool.submit(caller.call, FUNCTION) for _ in range(2)]
    eventually(lambda: caller.stats().waiting == 2)
    assert peak() - before < 24 * MIB
    caller.delete(name_on(1))
    assert [call.result()[0].sum() for call in calls] == [6 * MIB] * 2


@pytest.mark.full
def test_a_call_that_pins_a_dead_workers_version_fails(server, on_node, pool):
    pool.submit(on_node(0, timeout=0.2).worker(FUNCTION).serve, lambda inputs, _: inputs)
    code = f"client.serve({FUNCTION!r}, lambda *_: os.kill(os.getpid(), {signal.SIGKILL:d}), version=2)"
    server.python(code, TENSORWELL_NODE=server.addresses[1])
    caller = on_node(1)
    eventually(lambda: caller.describe_function(FUNCTION).workers == 2)
    with pytest.raises(tw.WorkerFailed, match="no other came"):
        caller.call(FUNCTION, pin=2, wait=30)
