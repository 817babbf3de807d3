"""Guarantee 5: servers that are late, paused, killed or cut off."""

import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from harness import KIB, MIB, SIZES, TOKEN, Proxy, compiled, eventually, free_port, same

import tensorwell as tw

only_grpc = pytest.mark.parametrize("carrier", ["grpc"])


@pytest.mark.parametrize("by_file", [False, True])
def test_a_client_waits_for_a_late_server(start, carrier, tmp_path, by_file):
    port = free_port()
    address = f"@{tmp_path}/address0" if by_file else f"127.0.0.1:{port}"
    with ThreadPoolExecutor() as pool:
        connecting = pool.submit(tw.connect, address, token=TOKEN, transport=carrier)
        time.sleep(2)
        start(port=port)
        assert connecting.result().stats().entries == 0


@pytest.mark.parametrize("listening", [False, True])
def test_no_server_is_one_error_with_the_address(listening):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if listening:
            silent.listen()
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(tw.Unavailable, match=f"{address}.*tensorwell serve.*TENSORWELL_ADDRESS"):
            tw.connect(address, token=TOKEN, timeout=0.3)


def test_a_transfer_outlasts_a_pause(server, client):
    arrays = [np.full(8 * MIB, turn) for turn in range(6)]
    with ThreadPoolExecutor() as pool:
        adding = pool.submit(lambda: [client.add_tensor("a", array) for array in arrays])
        eventually(lambda: client.stats().used_bytes > 0)
        with server.paused():
            time.sleep(2)
        assert np.diff(adding.result()).tolist() == [1] * 5
    same(client.get_tensor("a"), arrays[-1])


def test_no_call_hangs_on_a_server_that_stays_paused(server, monkeypatch):
    monkeypatch.setenv("TENSORWELL_REPLY_TIMEOUT", "0.3")
    reader, writer = server.connect(), server.connect()
    with server.paused():
        with pytest.raises(tw.Unavailable, match="does not answer"):
            reader.get_tensor("a", wait=0.1)
        with pytest.raises(tw.OutcomeUnknown):
            writer.add_tensor("b", [1])
    assert not reader.exists("a")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_wait_without_end_ends_with_the_server(server, ending):
    client = server.connect(timeout=0.2)
    with ThreadPoolExecutor() as pool:
        waiter = pool.submit(client.get_tensor, "a", wait=float("inf"))
        eventually(lambda: client.stats().waiting == 1)
        assert server.stop(ending) == (0 if ending == signal.SIGTERM else -ending)
        with pytest.raises(tw.Unavailable, match="shutting down" if ending == signal.SIGTERM else server.address):
            waiter.result()


@pytest.mark.parametrize("source", ["tests/c/outlive.c", "tests/fortran/outlive.f90"])
def test_a_server_killed_during_an_add_is_an_error_code(server, client, source):
    writer = server.spawn(compiled(source), TENSORWELL_CONNECT_TIMEOUT="0.2")
    assert client.exists("a", wait=60)
    server.stop(signal.SIGKILL)
    assert writer.wait() == 0


def test_a_client_carries_on_with_a_restarted_server(start):
    first = start()
    client = first.connect()
    version, reservation = client.add_tensor("a", [1]), client.reserve_tensor("r", MIB)
    client.stats()
    first.stop(signal.SIGKILL)
    start(port=first.port)
    assert client.add_tensor("b", np.ones(MIB)) > version
    if client.carrier == "local":  # Over gRPC the array is the client's own, and can still be sent.
        with pytest.raises(tw.Unavailable):
            reservation.commit()
    assert client.names() == ["b"]


def test_a_take_whose_server_restarts_has_an_unknown_outcome(start):
    first = start()
    client = first.connect()
    with ThreadPoolExecutor() as pool:
        taker = pool.submit(client.take_tensor, "a", wait=60)
        eventually(lambda: client.stats().waiting == 1)
        first.stop(signal.SIGKILL)
        start(port=first.port)
        with pytest.raises(tw.OutcomeUnknown):
            taker.result()


@only_grpc
@pytest.mark.parametrize("count", [*SIZES, MIB])
@pytest.mark.parametrize("share", [0, 0.5])
def test_a_take_whose_reply_is_cut_happens_once_and_arrives(server, client, proxy, count, share):
    taker, array = server.connect(proxy.address), np.arange(count)
    client.add_tensor("a", array)
    proxy.cut_after("down", share * array.nbytes, then=lambda: client.add_tensor("a", [-1], if_absent=True))
    same(taker.take_tensor("a"), array)
    assert proxy.cuts == 1
    assert client.take_tensor("a") == -1
    eventually(lambda: client.stats().used_bytes == 0)


@only_grpc
@pytest.mark.parametrize("count", [*SIZES, MIB])
def test_an_add_is_applied_once_wherever_it_is_cut(server, client, proxy, count):
    writer, array = server.connect(proxy.address), np.arange(count)
    # The last but one lets a grant through and cuts the answer to the put; the window updates vary.
    cuts = [("up", 0), ("up", array.nbytes // 2), ("up", array.nbytes), ("down", 0), ("down", 20)]
    for turn, cut in enumerate(cuts):
        before = client.add_tensor("clock", 0)
        proxy.cut_after(*cut)
        assert writer.add_tensor(f"a{turn}", array, if_absent=True) == before + 1 == client.describe(f"a{turn}").version
        same(client.get_tensor(f"a{turn}"), array)
        assert proxy.cuts == turn + 1


@only_grpc
def test_other_changes_whose_reply_is_cut_happen_once(server, client, proxy):
    other = server.connect(proxy.address)
    with other.reserve_tensor("a", MIB) as array:
        array[:] = 7
        proxy.cut_after("up", MIB)
    for change in [lambda: other.rename("a", "b"), lambda: other.copy("b", "c"), lambda: other.delete("b")]:
        proxy.cut_after("down", 0)
        assert change()
    assert (proxy.cuts, client.names()) == (4, ["c"])
    assert (client.get_tensor("c") == 7).all()


@only_grpc
def test_a_get_that_is_cut_gives_one_whole_version(server, client, proxy):
    reader = server.connect(proxy.address)
    client.add_tensor("a", np.zeros(MIB))
    proxy.cut_after("down", 4 * MIB, then=lambda: client.add_tensor("a", np.ones(MIB)))
    array, version = reader.get_tensor("a", with_version=True)
    assert array.all()
    assert version == client.describe("a").version


@only_grpc
@pytest.mark.parametrize("size", [4 * MIB, 9 * MIB + 8])
def test_payload_that_waits_in_the_kernel_outlasts_its_entry(server, client, proxy, size):
    def reuse_its_memory():
        for _ in range(20):
            client.add_tensor("a", -array)
            time.sleep(0.01)

    reader, array = server.connect(proxy.address), np.arange(size // 8)
    client.add_tensor("a", array)
    proxy.pause_after("down", size - 512 * KIB, reuse_its_memory)
    same(reader.get_tensor("a"), array)
    same(reader.take_tensor("a"), -array)
    eventually(lambda: client.stats().used_bytes == 0)


@only_grpc
def test_a_take_that_is_cut_at_its_confirmation_arrives(server, client, proxy):
    taker, array = server.connect(proxy.address), np.arange(MIB)
    client.add_tensor("a", array)
    proxy.pause_after("down", array.nbytes - 1, lambda: proxy.cut_after("up", 0))
    same(taker.take_tensor("a"), array)
    assert proxy.cuts == 2
    eventually(lambda: client.stats().used_bytes == 0)


@only_grpc
def test_a_wait_carries_on_after_a_cut(server, client, proxy):
    reader = server.connect(proxy.address)
    proxy.cut_after("up", 0)
    threading.Timer(0.3, client.add_tensor, ["a", [1]]).start()
    assert reader.take_tensor("a", wait=60) == 1
    assert proxy.cuts == 1


@only_grpc
def test_only_the_selected_and_narrowed_bytes_cross_the_wire(server, proxy):
    client, array = server.connect(proxy.address), np.ones((1024, 1024))
    client.add_tensor("a", array, dtype="float32")
    assert 4 * MIB < proxy.relayed["up"] < 4.01 * MIB
    client.get_tensor("a", select=np.s_[::4], dtype="float16")
    assert 0.5 * MIB < proxy.relayed["down"] < 0.51 * MIB


def test_clients_that_stall_in_mid_transfer_hold_up_nobody(server, client):
    code = """
    values = np.ones(4 << 20)
    client.add_tensor("u", values)
    print()
    while True:
        client.get_tensor("u", out=values) if int(os.environ["READS"]) else client.add_tensor("u", values)"""
    for reads in "010101":
        stalled = server.python(code, READS=reads)
        stalled.stdout.readline()
        time.sleep(0.02)
        stalled.send_signal(signal.SIGSTOP)
    for values in [np.arange(3), np.arange(4 * MIB)]:
        client.add_tensor("u", values)
        same(client.take_tensor("u"), values)


@pytest.mark.one_server
def test_a_small_reservation_outlasts_a_restart(start):
    server = start()
    client = server.connect()
    with client.reserve_tensor("a", 8) as room:
        room[:] = 3
        server.stop()
        start(port=server.port)
    assert client.get_tensor("a").sum() == 24


@pytest.mark.one_server
@only_grpc
def test_a_batch_that_goes_entry_by_entry_gives_a_lost_server_up_once(start):
    server = start(memory="16MiB")
    with Proxy(server) as proxy, pytest.raises(tw.Error) as error:
        client = server.connect(proxy.address, timeout=0.2)
        proxy.cut_after("up", 3 * MIB, lambda: server.stop(signal.SIGKILL))
        client.add_many({str(number): np.zeros(MIB, "uint8") for number in range(25)})
    assert all("before this entry was sent" in str(result) for result in error.value.results[5:])
