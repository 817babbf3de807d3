"""The Python client as a guest in someone else's process."""

import array
import multiprocessing
import os
import pickle
import signal
from concurrent.futures import ThreadPoolExecutor

import ml_dtypes
import numpy as np
import pytest
from harness import DTYPES, MIB, TOKEN, eventually, same

import tensorwell as tw


def test_parent_and_child_both_work_after_a_fork(server, client):
    parent = server.python("""
        client.add_tensor("before", [0])
        who = "parent" if os.fork() else "child"
        for turn in range(200):
            client.add_tensor(who, np.full(5000, turn))
            assert client.view_tensor(who)[-1] == turn
        if who == "parent":
            assert os.wait()[1] == 0
    """)
    assert parent.wait() == 0
    assert client.names() == ["before", "child", "parent"]


def test_a_fork_while_other_threads_use_the_client(server):
    parent = server.python("""
        import threading
        def work():
            while True:
                client.add_tensor("a", np.ones(50_000))
                client.view_tensor("a", wait=60)
        for _ in range(3):
            threading.Thread(target=work, daemon=True).start()
        for _ in range(40):
            if not os.fork():
                os._exit(int(client.view_tensor("a", wait=60).sum() != 50_000))
            assert os.wait()[1] == 0
        os._exit(0)
    """)
    assert parent.wait() == 0


def test_a_client_survives_pickling(client):
    client.with_prefix("env1").add_tensor("a", [7])
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(client.with_prefix("env1").get_tensor, ["a"]) == 7
        with pytest.raises(tw.NotFound, match='"a"'):
            pool.apply(client.get_tensor, ["a"])
    assert pickle.loads(pickle.dumps(client)).carrier == client.carrier


def test_a_token_from_the_environment_stays_out_of_pickles(server, monkeypatch):
    monkeypatch.setenv("TENSORWELL_TOKEN", TOKEN)
    pickled = pickle.dumps(tw.connect(server.address))
    assert TOKEN.encode() not in pickled
    assert pickle.loads(pickled).names() == []


def test_the_client_starts_no_thread_and_installs_no_handler(server):
    def footprint():
        with open("/proc/self/status") as status:
            return [line for line in status if line.startswith(("Threads", "SigCgt", "SigIgn", "SigBlk"))]

    before = footprint()
    with server.connect(f"localhost:{server.port}") as client:
        client.add_tensor("a", np.ones(4 * MIB))
        client.take_tensor("a", wait=1)
        assert footprint() == before


def test_threads_share_a_copy_when_asked(server):
    client, array = server.connect(copy_threads=3), np.arange(3 * MIB + 3).reshape(3, -1)
    client.add_tensor("a", array)
    same(client.get_tensor("a"), array)
    same(client.get_tensor("a", order="F"), array)


def test_ctrl_c_ends_a_wait_and_the_client_goes_on(server, client):
    waiter = server.python("""
        import signal
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            client.take_tensor("a", wait=float("inf"))
        except KeyboardInterrupt:
            print(client.add_tensor("b", [1]) > 0)
    """)
    eventually(lambda: client.stats().waiting == 1)
    waiter.send_signal(signal.SIGINT)
    assert waiter.stdout.read() == "True\n"


@pytest.mark.parametrize("handler", ["lambda *_: reader.close()", "signal.default_int_handler"])
def test_a_signal_ends_the_use_of_a_reader_that_is_waiting(server, client, handler):
    """Whether this thread's own wait is in the way, or another's."""
    waiter = server.python(f"""
        import signal, threading
        reader, is_own = client.reader("flow"), "lambda" in {handler!r}
        signal.signal(signal.SIGINT, {handler})
        if not is_own:
            threading.Thread(target=reader.next, daemon=True).start()
            while not client.stats().waiting:
                pass
        try:
            print()
            reader.next() if is_own else reader.close()
        except (tw.InvalidArgument, KeyboardInterrupt) as error:
            print(isinstance(error, tw.Error) == is_own)
        os._exit(0)
    """)
    waiter.stdout.readline()
    eventually(lambda: client.stats().waiting == 1)
    waiter.send_signal(signal.SIGINT)
    assert waiter.stdout.read() == "True\n"


def test_eight_threads_each_get_their_own_error(client):
    def provoke(thread):
        for _ in range(100):
            with pytest.raises(tw.NotFound, match=f'"missing{thread}"'):
                client.get_tensor(f"missing{thread}")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(provoke, range(8)))


def test_closing_twice_is_harmless_and_leaves_no_descriptor(server):
    before = len(os.listdir("/proc/self/fd"))
    client = server.connect()
    client.add_tensor("a", np.ones(MIB))
    client.view_tensor("a")
    client.close()
    client.close()
    assert len(os.listdir("/proc/self/fd")) <= before
    with pytest.raises(tw.InvalidArgument, match="closed"):
        client.stats()


class OnlyDLPack:
    def __init__(self, array):
        self.__dlpack__ = tw.to_dlpack(array).__dlpack__
        self.__dlpack_device__ = lambda: (1, 0)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_dlpack_in_and_out(client, dtype):
    values = np.arange(60_000).reshape(300, 200).astype("float32").astype(dtype)[:, ::2]
    client.add_tensor("a", OnlyDLPack(values))
    client.add_tensor("b", OnlyDLPack(client.view_tensor("a")))
    same(client.get_tensor("b"), values)


def test_buffers_scalars_and_other_byte_orders(client):
    given = [
        (array.array("h", [1, 2]), np.array([1, 2], "int16")),
        (b"ab", np.array([97, 98], "uint8")),
        (np.array([1.5, 2], ">f8"), np.array([1.5, 2])),
        (np.array([1], np.longlong), np.array([1], "int64")),
        (ml_dtypes.bfloat16(1.5), np.array(1.5, ml_dtypes.bfloat16)),
        (True, np.array(True)),
    ]
    for value, expected in given:
        client.add_tensor("a", value)
        same(client.get_tensor("a"), expected)
    client.add_tensor("a", np.array([3.0, 4.0]))
    assert client.get_tensor("a", out=array.array("d", [0, 0])).tolist() == [3, 4]


def test_another_thread_ends_a_wait(client, pool):
    reader, writer, pending = client.reader("quiet"), client.writer("full", capacity=1), client.submit("nobody")
    writer.send()
    waits = [pool.submit(wait) for wait in [reader.next, writer.send, pending.wait]]
    eventually(lambda: client.stats().waiting == 2)
    reader.close()
    writer.abandon("enough")
    pending.cancel()
    for wait in waits:
        with pytest.raises(tw.InvalidArgument, match="cancelled"):
            wait.result(20)
    eventually(lambda: client.function_names() == [])
