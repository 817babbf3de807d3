"""Streams whose writers, readers, connections and servers fail."""

import collections
import random
import signal
import threading
import time

import numpy as np
import pytest
from harness import MIB, SIZES, Proxy, eventually

import tensorwell as tw


def test_a_killed_writer_is_named_after_its_complete_steps_and_resumes(server, client):
    survivor = client.writer("flow", rank=0, ranks=2)
    victim = server.python("""
        out = client.writer("flow", rank=1, ranks=2)
        out.send({"u": 0}), out.send({"u": 1}), out.reserve_tensor("u", 2**20)
        if os.fork() == 0:  # A child that never uses the store must not keep its parent alive.
            sys.stdin.read()
            os._exit(0)
        print("ready")
        time.sleep(600)
    """)
    victim.stdout.readline()
    for turn in range(3):
        survivor.send({"u": turn})
    victim.kill()
    reader = client.reader("flow")
    assert [next(reader).index for _ in range(2)] == [0, 1]
    with pytest.raises(tw.WriterLost, match=r"lost writer rank 1.*resume at step 2"):
        next(reader)
    assert client.stats().used_bytes < MIB
    with survivor, client.writer("flow", rank=1, ranks=2, resume=True) as out:
        assert out.send({"u": out.index}) == 2
    assert [step.get_tensor("u", join=0).tolist() for step in reader] == [[2, 2]]


def test_a_job_that_dies_whole_resumes_at_one_step(client):
    writers = [client.writer("flow", rank=rank, ranks=2) for rank in range(2)]
    for out in [*writers, writers[0]]:
        out.send()
    for out in writers:
        out.abandon("the job was cancelled")
    writers = [client.writer("flow", rank=rank, ranks=2, resume=True) for rank in range(2)]
    assert [out.index for out in writers] == [1, 1]


@pytest.mark.full
def test_a_writer_does_not_wait_for_ever_for_a_lost_rank(client):
    out = client.writer("flow", ranks=2, capacity=1)
    client.writer("flow", rank=1, ranks=2).abandon("diverged")
    out.send()
    with pytest.raises(tw.WriterLost, match=r"rank 1.*diverged"):
        out.send()


def test_the_last_step_of_a_killed_reader_goes_to_one_that_is_at_the_end(server, client):
    with client.writer("flow") as out:
        out.send({"u": 7})
    victim = server.python("step = next(client.reader('flow')); print(step.index); time.sleep(600)")
    victim.stdout.readline()
    threading.Timer(0.2, victim.kill).start()
    assert [step["u"] for step in client.reader("flow")] == [7]


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_stream_does_not_end_cleanly_with_its_server(server, ending):
    client = server.connect(timeout=0.2)
    out, reader = client.writer("flow"), client.reader("flow")
    threading.Timer(0.2, server.stop, [ending]).start()
    with pytest.raises(tw.Unavailable):
        next(reader)
    eventually(lambda: server.process.returncode is not None)
    with pytest.raises((tw.Unavailable, tw.OutcomeUnknown)):
        out.send()


@pytest.mark.parametrize(
    ("first", "then", "printed"),
    [
        ("reader.next()", "reader.next(wait=0.05)", "Timeout"),
        ("reader.next(wait=2)", "time.sleep(2); print('asking'); reader.next()", "asking"),
        ("next(reader.batches(8))", "reader.next()", "InvalidArgument"),
        ("next(reader.batches(8))", "next(reader.batches(4))", "InvalidArgument"),
    ],
)
def test_a_read_after_ctrl_c_is_not_taken_for_the_one_that_was_interrupted(server, client, first, then, printed):
    child = server.python(f"""
        reader = client.reader("flow")
        try:
            {first}
        except KeyboardInterrupt:
            pass
        try:
            {then}
        except tw.Error as error:
            print(type(error).__name__)
        print([row for batch in reader.batches(8) for row in batch["u"].tolist()])
    """)
    eventually(lambda: client.stats().waiting == 1)
    child.send_signal(signal.SIGINT)
    assert child.stdout.readline() == f"{printed}\n"
    with client.writer("flow", sample_axis=0) as out:
        out.send({"u": np.arange(10)})
    assert child.stdout.read() == f"{list(range(printed == 'asking', 10))}\n"


@pytest.mark.one_server
@pytest.mark.parametrize("carrier", ["grpc"])
@pytest.mark.parametrize("is_durable", [False, True])
def test_ctrl_c_in_a_reconnection_loses_no_step(start, tmp_path, is_durable):
    server = start(*(["--data-dir", tmp_path / "data"] if is_durable else []))
    client = server.connect()
    code = """
        reader = client.reader("flow")
        try:
            next(reader)
        except KeyboardInterrupt:
            print("interrupted")
        print([step.index for step in reader])
    """
    with Proxy(server) as proxy, client.writer("flow") as out:
        child = server.python(code, TENSORWELL_ADDRESS=proxy.address)
        eventually(lambda: client.stats().waiting == 1)

        def interrupt():
            child.send_signal(signal.SIGINT)
            assert child.stdout.readline() == "interrupted\n"

        # The step's ticket is lost, and the new connection is held up until the reader has been interrupted.
        proxy.cut_after("down", 0, lambda: proxy.pause_after("up", 0, interrupt))
        out.send({"u": [0]})
        eventually(lambda: proxy.cuts == 2)
        out.send({"u": [1]})
        out.close()
        assert child.wait(20) == 0 and child.stdout.read() == "[0, 1]\n"


@pytest.mark.one_server
@pytest.mark.parametrize("carrier", ["grpc"])
def test_the_next_reader_gets_the_step_that_failed_however_slowly_that_is_told(server, client, proxy):
    with client.writer("flow") as out:
        out.send({"u": [0]})
    with pytest.raises(ZeroDivisionError), server.connect(proxy.address).reader("flow") as reader:
        next(reader)
        proxy.pause_after("up", 0, lambda: time.sleep(0.2))
        raise ZeroDivisionError
    assert [step.index for step in client.reader("flow")] == [0]


def test_ctrl_c_ends_a_wait_and_the_reader_carries_on(server, client):
    child = server.python("""
        reader = client.reader("flow")
        try:
            next(reader)
        except KeyboardInterrupt:
            print("interrupted")
        print([step.index for step in reader])
    """)
    eventually(lambda: client.stats().waiting == 1)
    child.send_signal(signal.SIGINT)
    assert child.stdout.readline() == "interrupted\n"
    with client.writer("flow") as out:
        out.send(), out.send()
    assert child.stdout.read() == "[0, 1]\n"


@pytest.mark.parametrize("carrier", ["grpc"])
@pytest.mark.parametrize("count", SIZES)
def test_a_cut_connection_loses_and_doubles_nothing(server, client, proxy, count):
    far, size = server.connect(proxy.address), 8 * count
    cuts = [("up", 0), ("up", size // 2), ("up", size), ("down", 0), ("down", 20)]
    with far.writer("flow") as out:
        for turn, cut in enumerate(cuts):
            proxy.cut_after(*cut)
            assert (out.send({"u": np.full(count, turn)}), proxy.cuts) == (turn, turn + 1) or cut == ("down", 20)
    reader, before = far.reader("flow"), proxy.cuts
    for turn, cut in enumerate([("up", 0), ("down", 0), ("down", size // 2), ("up", 0), ("down", 0)]):
        proxy.cut_after(*cut)
        assert (next(reader)["u"] == turn).all()
    assert (reader.next(), proxy.cuts) == (None, before + 5)


WRITING = """
    rank = int(os.environ["RANK"])
    with client.writer("flow", rank=rank, ranks=3, resume=True) as out:
        while (index := out.index) < 1500:
            if index == 1499:
                client.get_tensor("calm", wait=float("inf"))
            size = 5 + index % 4 * 3000
            out.send({"u": tw.Block(np.full(size, 3 * index + rank), [rank * size], [3 * size])})
            print(index)
            time.sleep(0.001)
"""
READING = """
    reader = client.reader("flow")
    while True:
        try:
            if (step := reader.next()) is None:
                break
        except tw.WriterLost:
            time.sleep(0.01)
            continue
        assert np.array_equal(step["u"], np.repeat(3 * step.index + np.arange(3), 5 + step.index % 4 * 3000))
        time.sleep(0.002)
        print(step.index)
"""


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.full), pytest.param(3, marks=pytest.mark.full)])
def test_every_acknowledged_step_is_read_although_writers_and_readers_are_killed(server, client, seed):
    def start(place):
        return server.python(WRITING if place < 3 else READING, RANK=str(place))

    choices, reader_kills = random.Random(seed), 0
    lives = [[start(place)] for place in range(5)]
    eventually(lambda: client.stream_names() and client.describe_stream("flow").steps)
    for _ in range(25):
        time.sleep(choices.uniform(0.05, 0.4))
        place = choices.randrange(5)
        lives[place][-1].kill()
        assert lives[place][-1].wait() == -signal.SIGKILL
        lives[place].append(start(place))
        reader_kills += place >= 3
    eventually(lambda: client.describe_stream("flow").steps == 1499 and client.stats().waiting == 5, 120)
    client.add_tensor("calm", True)

    printed = [[int(line) for life in each for line in life.stdout] for each in lives]
    assert [each[-1].wait() for each in lives] == [0] * 5
    read = collections.Counter(printed[3] + printed[4])
    assert set().union(*printed[:3]) <= set(read) == set(range(1500))
    assert read.total() - 1500 <= reader_kills
    client.delete("calm")
    eventually(lambda: client.stats().used_bytes == 0 and not client.stream_names())


@pytest.mark.one_server
@pytest.mark.parametrize("is_lost", [False, True])
def test_a_step_that_has_been_read_gives_way_to_entries(small_server, is_lost):
    client, array = small_server.connect(), np.ones(35 * MIB, "uint8")
    out = client.writer("flow")
    out.send({"u": array})
    if is_lost:
        out.abandon("enough")
    with client.reader("flow") as reader:
        next(reader)
    assert client.add_tensor("a", array)


@pytest.mark.one_server
def test_a_writer_behind_an_unfinished_step_goes_on_when_an_entry_is_deleted(small_server, pool):
    client = small_server.connect()
    client.add_tensor("filler", np.ones(45 * MIB, "uint8"))
    half = client.writer("unfinished", rank=0, ranks=2)
    half.send({"u": 1})
    sent = pool.submit(client.writer("flow", wait=20).send, {"u": np.ones(12 * MIB, "uint8")})
    eventually(lambda: client.stats().waiting == 1)
    client.delete("filler")
    assert sent.result() == 0


@pytest.mark.one_server
def test_a_group_with_more_ranks_than_fit_is_refused(small_server):
    client = small_server.connect()
    with pytest.raises(tw.StoreFull, match="a group of 1048576 ranks"):
        client.reader("flow", ranks=2**20)
    client.reader("flow", ranks=10_000).close()
