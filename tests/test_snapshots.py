"""Restarts without loss."""

import contextlib
import itertools
import os
import random
import shutil
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
from harness import DTYPES, MIB, ROOT, Proxy, compiled, eventually, same, tensorwell

import tensorwell as tw

any_carrier = pytest.mark.parametrize("carrier", ["local"])
FIELD = np.asfortranarray(np.arange(24.0).reshape(4, 6))
ATTRIBUTES = {"time": 0.5, "step": 7, "title": "été", "flags": [True, False], "blob": b"\0\1"}
CENTURY = 100 * 365 * 86400


@pytest.fixture
def data(tmp_path):
    return tmp_path / "the data" / "store"


@pytest.fixture
def durable(start, data):
    """Starts a server on the data directory, and on the port of the one before."""
    ports = [0]

    def durable(*arguments, **options):
        server = start("--data-dir", data, *arguments, port=ports[-1], **options)
        ports.append(server.port)
        return server

    return durable


def fill(client):
    """One of all that a snapshot holds. The fixture of format 1 was made by this, and is checked as it was."""
    for dtype in DTYPES:
        client.add_tensor(f"dtype/{dtype.name}", FIELD.astype(dtype))
    tensors = {"u": FIELD, "none": np.zeros((0, 3)), "one": np.float32(2), "rows": tw.Ragged(np.arange(5), [0, 2, 5])}
    client.add_dataset("dataset", tensors, attrs=ATTRIBUTES)
    client.copy("dataset", "twin")
    client.add_tensor("mortal", [1], ttl=CENTURY)
    client.append("list", "a", "b")
    client.add_model("net", b"weights", batch=8)
    client.add_tensor("version", client.describe("dataset").version)

    writers = [client.writer("flow", rank=rank, ranks=2, groups=["fast", "slow"]) for rank in range(2)]
    for index, (rank, writer) in list(itertools.product(range(4), enumerate(writers)))[:-1]:
        writer.send({"u": tw.Block(FIELD[2 * rank :][:2] + index, (2 * rank, 0), (4, 6))}, attrs={"time": index})
    reader = iter(client.reader("flow", group="fast"))
    assert [next(reader).index for _ in range(2)] == [0, 1]
    with client.writer("samples", policy="reservoir", sample_axis=0) as writer:
        writer.send({"x": np.arange(10)})
    with client.reader("samples") as samples:
        client.add_tensor("drawn", [int(step["x"]) for step in itertools.islice(samples, 4)])
    return writers, reader


def check(client):
    for dtype in DTYPES:
        same(found := client.get_tensor(f"dtype/{dtype.name}"), FIELD.astype(dtype))
        assert found.flags.f_contiguous
    for dataset in map(client.get_dataset, ["dataset", "twin"]):
        assert list(dataset) == ["u", "none", "one", "rows"] and dataset["none"].shape == (0, 3)
        assert {name: np.asarray(value).tolist() for name, value in dataset.attrs.items()} == ATTRIBUTES
        assert (dataset["one"], dataset["rows"][1].tolist()) == (2, [2, 3, 4])
    assert client.describe("dataset").version == client.get_tensor("version") < client.add_tensor("new", [1])
    assert client.exists("mortal") and client.append("list", "c") == 3 and client.get_list("list") == ["a", "b", "c"]
    assert (
        client.get_tensor("/models/net").tobytes() == b"weights" and client.describe("/models/net").attrs["batch"] == 8
    )

    # The job died as a whole, so it resumes at the step that was not complete.
    writers = [client.writer("flow", rank=rank, ranks=2, resume=True) for rank in range(2)]
    assert [writer.index for writer in writers] == [3, 3]
    for writer in writers:
        writer.close()
    for group, first in [("fast", 1), ("slow", 0)]:
        steps = [(step.attrs["time"], step["u"].tolist()) for step in client.reader("flow", group=group)]
        assert steps == [(index, (FIELD + index).tolist()) for index in range(first, 3)]
    rest = [int(step["x"]) for step in client.reader("samples")]
    assert sorted([*rest, *client.get_tensor("drawn")]) == list(range(10))


def test_all_is_there_after_a_restart(durable):
    first = durable()
    still_open = fill(first.connect(timeout=0))
    assert first.stop() == 0
    check(durable().connect())
    del still_open


@any_carrier
def test_a_snapshot_of_format_1_opens(durable, data):
    data.mkdir(parents=True)
    shutil.copy(ROOT / "tests/snapshots/format-1", data / "snapshot")
    check(durable().connect())


@any_carrier
def test_copies_share_their_bytes_and_time_to_live_goes_on(durable, data):
    client = (first := durable()).connect()
    client.add_tensor("a", np.ones(8 * MIB, np.uint8))
    client.copy("a", "b")
    client.add_tensor("brief", [1], ttl=0.5)
    client.add_tensor("longer", [1], ttl=5)
    assert 8 * MIB < client.snapshot().bytes == (data / "snapshot").stat().st_size < 9 * MIB
    client.add_tensor("too late", [1])
    first.stop(signal.SIGKILL)
    time.sleep(0.5)
    durable()
    assert client.names() == ["a", "b", "longer"] and client.stats().used_bytes < 9 * MIB
    eventually(lambda: not client.exists("longer"))


@pytest.mark.parametrize("source", ["tests/c/snapshot.c", "tests/fortran/snapshot.f90"])
def test_a_programs_snapshot_outlasts_a_crash(durable, source):
    (first := durable()).run(compiled(source))
    first.stop(signal.SIGKILL)
    second = durable()
    assert second.connect().names() == ["far"] and second.connect(scope="node").get_tensor("near").sum() == 6


def test_clients_carry_on_through_a_restart(durable, pool):
    client, done = (server := durable()).connect(), threading.Event()

    def count():
        length = 0
        while not done.is_set():
            length += 1
            assert client.append("list", "") == length
        return length

    def write(rank):
        with client.writer("flow", rank=rank, ranks=2, capacity=2) as writer:
            for index in range(300):
                writer.send({"u": tw.Block(np.full(9000, index), (9000 * rank,), (18000,))})
                time.sleep(0.005)

    def read():
        # Slower than the writers, so that a restart finds it in mid-step.
        return [time.sleep(0.006) or int(step["u"][-1]) for step in client.reader("flow")]

    counted, waiter = pool.submit(count), pool.submit(client.take_tensor, "late", wait=60)
    writers, steps = [pool.submit(write, rank) for rank in range(2)], pool.submit(read)
    pool.submit(client.worker("twice").serve, lambda inputs, attrs: [2 * inputs[0]])
    for _ in range(3):
        time.sleep(0.3)
        assert server.stop() == 0
        server = durable()
    done.set()
    client.add_tensor("late", [5])
    assert waiter.result() == 5 and counted.result() == len(client.get_list("list"))
    assert [writer.result() for writer in writers] == [None, None]
    assert steps.result() == list(range(300))
    assert client.call("twice", [[2.0]])[0] == 4


def test_a_wait_sits_out_many_restarts(durable, pool):
    client = (server := durable()).connect()
    waiter = pool.submit(client.take_tensor, "late", wait=60)
    for _ in range(12):
        eventually(lambda: client.stats().waiting or waiter.done())
        assert server.stop() == 0
        server = durable()
    client.add_tensor("late", [5])
    assert waiter.result() == 5


@pytest.mark.one_server
@pytest.mark.parametrize("carrier", ["grpc"])
def test_a_writer_comes_back_wherever_its_return_is_cut(durable):
    server = durable()
    with Proxy(server) as proxy, server.connect(proxy.address).writer("flow", capacity=100) as writer:
        for index in range(20):
            assert server.stop() == 0
            server = durable()
            proxy.cut_after("down", 15 * index)
            assert writer.send({"u": [index]}) == index
    assert [step["u"][0] for step in server.connect().reader("flow")] == list(range(20))


def test_a_reader_keeps_its_step_through_two_restarts(durable):
    client = (server := durable()).connect()
    with client.writer("flow") as writer:
        for _ in range(2):
            writer.send({"u": np.ones(MIB)})
    step = next(reader := client.reader("flow"))
    for _ in range(2):
        assert server.stop() == 0
        server = durable()
    assert step["u"].sum() == MIB and [step.index for step in reader] == [1]


def test_stream_ends_that_sat_out_a_restart_go_on_where_they_were(durable):
    client, large = (first := durable()).connect(timeout=0.2), np.arange(MIB)
    early = client.writer("ranks", rank=0, ranks=2)
    early.send({"a": [1]})
    with client.writer("flow") as writer:
        for _ in range(3):
            writer.send({"u": large})
    slow, fast = iter(client.reader("flow")), iter(client.reader("flow"))
    step = next(slow)
    assert first.stop(signal.SIGHUP) == 0
    with pytest.raises((tw.Unavailable, tw.OutcomeUnknown)):
        early.send({"a": [2]})
    durable()
    client.writer("ranks", rank=1, ranks=2).send({"b": [1]})
    early.send({"a": [2]})
    assert client.describe_stream("ranks").steps == 1
    same(step["u"], large)
    assert next(slow).index == 1 and [step.index for step in fast] == [2] and list(slow) == []


def test_each_group_is_where_it_was_after_a_restart(durable):
    server = durable()
    client = server.connect()
    with client.writer("flow", groups=["done", "busy", "late"]) as writer:
        for _ in range(2):
            writer.send({"u": np.ones(MIB)})
    assert len(list(client.reader("flow", group="done"))) == 2
    step = next(busy := client.reader("flow", group="busy"))
    assert server.stop() == 0
    durable()
    assert len(list(client.reader("flow", group="late"))) == 2
    assert step["u"].sum() == MIB and [step.index for step in busy] == [1]
    assert client.stream_names() == []


@any_carrier
@pytest.mark.parametrize("size", [1000, 5000, 70_000, MIB + 1])
def test_a_store_that_is_full_to_the_brim_starts_again(durable, size):
    server = durable(memory="16MiB")
    client = server.connect()
    for length in [size, 100]:
        with contextlib.suppress(tw.StoreFull):
            for number in itertools.count():
                client.add_tensor(f"{length}/{number}", np.zeros(length, "uint8"))
    for number in range(1000):
        client.create_stream(str(number))
    entries = client.stats().entries
    assert server.stop() == 0
    assert durable(memory="16MiB").connect().stats().entries == entries


@any_carrier
def test_a_snapshot_does_not_empty_a_stream_that_drops(durable, data, pool):
    client = durable(memory="64MiB").connect()
    writer = client.writer("flow", policy="latest", capacity=100)
    for _ in range(20):
        writer.send({"u": np.ones(MIB // 2)})
    depth = client.describe_stream("flow").depth
    # A pipe stands for a slow disk.
    os.mkfifo(data / "snapshot.unfinished")
    pool.submit(client.snapshot)
    with open(data / "snapshot.unfinished", "rb") as disk:
        disk.read(1)
        sending = pool.submit(writer.send, {"u": np.ones(MIB // 2)})
        eventually(lambda: client.stats().waiting)
        time.sleep(0.1)
        assert client.describe_stream("flow").depth >= depth - 1
        disk.read()
    assert sending.result() == 20


def test_a_writer_is_told_of_steps_that_a_crash_lost(durable):
    client = (first := durable()).connect()
    (writer := client.writer("flow")).send({"u": [0]})
    client.snapshot()
    writer.send({"u": [1]})
    first.stop(signal.SIGKILL)
    durable()
    with pytest.raises((tw.WriterLost, tw.OutcomeUnknown)):
        writer.send({"u": [2]})
    assert client.writer("flow", resume=True).index == 1


@any_carrier
def test_writers_carry_on_in_a_store_too_full_for_a_second_copy(durable, pool):
    client, array = (server := durable(memory="256MiB")).connect(), np.ones(MIB)
    for turn in range(27):
        client.add_tensor(f"a{turn}", array)
    saving, peak, turn = pool.submit(lambda: [client.snapshot().bytes for _ in range(3)]), 0, 0
    while not saving.done():
        client.add_tensor(f"a{(turn := turn + 1) % 27}", array)
        peak = max(peak, server.memory())
    assert min(saving.result()) > 27 * array.nbytes and peak < 280 * MIB


@any_carrier
def test_an_interval(durable, data):
    client = (first := durable("--snapshot-interval", "50ms")).connect()
    client.add_tensor("a", np.ones(1000))
    eventually(lambda: (data / "snapshot").exists() and (data / "snapshot").stat().st_size > 8000)
    first.stop(signal.SIGKILL)
    assert durable().connect().names() == ["a"]


@any_carrier
def test_a_damaged_snapshot_stops_the_start_and_stays(durable, data):
    client = (server := durable()).connect()
    client.add_dataset("d", {"u": np.arange(MIB)}, attrs=ATTRIBUTES)
    serve = ["serve", "--listen", "127.0.0.1:0", "--data-dir", data]
    assert "another server is using it" in tensorwell(*serve).stderr
    assert server.stop() == 0
    good = (data / "snapshot").read_bytes()
    assert "higher --memory" in tensorwell(*serve, "--memory", "4MiB").stderr

    flipped = [
        good[:at] + bytes([good[at] ^ 16]) + good[at + 1 :] for at in [0, *range(16, 200, 7), MIB, len(good) - 2]
    ]
    damaged = [(bad, "damaged") for bad in [*flipped, b"", good[:MIB], good[:-1], good + b"\0"]]
    for bad, cause in [*damaged, (good[:12] + b"\2" + good[13:], "format 2")]:
        (data / "snapshot").write_bytes(bad)
        refused = tensorwell(*serve)
        assert refused.returncode == 1 and cause in refused.stderr and "move it away" in refused.stderr
        assert (data / "snapshot").read_bytes() == bad


def test_without_a_data_directory_a_snapshot_is_refused(client):
    with pytest.raises(tw.InvalidArgument, match="--data-dir"):
        client.snapshot()


@pytest.mark.full
def test_a_full_disk_leaves_the_last_snapshot(tmp_path):
    fill_up = """
import numpy as np, pytest, tensorwell as tw
client = tw.connect()
client.add_tensor("small", [1])
client.snapshot()
client.add_tensor("large", np.ones(2**20))
with pytest.raises(tw.StoreFull, match="No space left"):
    client.snapshot()
assert client.names() == ["large", "small"]"""
    script = """mount -t tmpfs -o size=1m tmpfs "$1" && cd "$1"
    tensorwell run --data-dir . -- "$2" -c "$3 ; print('refused')"; echo $?; ls
    tensorwell run --data-dir . -- "$2" -c 'import tensorwell; print(*tensorwell.connect().names())'"""
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh", tmp_path, sys.executable, fill_up]
    assert subprocess.check_output(command, text=True).split() == ["refused", "1", "lock", "snapshot", "small"]


@pytest.mark.full
@any_carrier
def test_100_kills_leave_the_last_good_snapshot_whole(durable, data, pool):
    chance, names = random.Random(1), [f"a{number}" for number in range(8)]
    saved, interrupted = [-1], 0

    def churn(client, turn):
        while True:
            turn += 1
            for name in names:
                client.add_tensor(name, np.full(MIB // 8, turn))
            client.snapshot()
            saved.append(turn)

    for _ in range(100):
        client = (server := durable()).connect(timeout=0)
        turns = np.unique([client.view_tensor(name) for name in names]).tolist() if client.names() else [-1]
        assert turns in ([saved[-1]], [saved[-1] + 1])
        saved.append(turns[0])
        churning = pool.submit(churn, client, turns[0])
        time.sleep(chance.uniform(0, 0.1))
        server.stop(signal.SIGKILL)
        assert isinstance(churning.exception(), tw.Unavailable | tw.OutcomeUnknown)
        interrupted += (data / "snapshot.unfinished").exists()
    assert interrupted > 10 and saved[-1] > 10
