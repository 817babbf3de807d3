"""Writers away from their stream's home, when streams are full, memory is short, and writers or servers go."""

import contextlib
import time

import numpy as np
import pytest
from harness import MIB, eventually
from test_cluster import name_on

import tensorwell as tw

pytestmark = pytest.mark.parametrize("carrier", ["local"])
STREAM = name_on(0)


@pytest.fixture
def server(start):
    return start(slots=3, memory="64MiB")


def mebibytes(count):
    return np.ones(int(count * MIB), "uint8")


def send_until_full(writer):
    with contextlib.suppress(tw.Timeout):
        while True:
            writer.send({"u": [writer.index]}, wait=0.3)
    return writer.index


def test_steps_sent_to_a_full_stream_outlast_a_close_and_a_resume(on_node):
    client = on_node(1)
    with client.writer(STREAM, member="m", capacity=2) as writer:
        count = send_until_full(writer)
    with client.writer(STREAM, member="m", resume=True) as writer:
        assert writer.index == count
    client.finish_stream(STREAM)
    assert [step["u"][0] for step in client.reader(STREAM)] == list(range(count))


def test_a_job_that_dies_as_a_whole_resumes_at_one_step(on_node):
    writers = [on_node(rank).writer(STREAM, rank=rank, ranks=2, capacity=4) for rank in range(2)]
    writers[0].send({"u": [0]})
    send_until_full(writers[1])
    for writer in writers:
        writer.abandon("the job died")
    writers = [on_node(rank).writer(STREAM, rank=rank, ranks=2, resume=True) for rank in range(2)]
    assert [writer.index for writer in writers] == [1, 1]


def test_members_that_fill_different_nodes_all_get_through(on_node, pool):
    nodes, part = [on_node(1), on_node(2)], mebibytes(4.5)
    nodes[0].create_stream(STREAM, members=16, capacity=64)

    def write(member, rank):
        with nodes[rank].writer(STREAM, member=str(member), rank=rank, ranks=2) as writer:
            time.sleep(member % 2 != rank)
            for _ in range(2):
                writer.send({"u": part})

    for member in range(16):
        for rank in range(2):
            pool.submit(write, member, rank)
    assert sum(1 for _ in nodes[0].reader(STREAM, wait=20)) == 32


def test_a_step_that_has_been_read_gives_its_nodes_memory_to_an_add(on_node):
    client, step = on_node(1), mebibytes(35)
    with client.writer(STREAM) as writer:
        for _ in range(5):
            writer.send({"u": step})
            with client.reader(STREAM) as reader:
                next(reader)
            client.add_tensor(name_on(1), step)
            client.delete(name_on(1))


def test_a_writer_short_of_memory_is_told_of_a_lost_rank(on_node):
    lost, writer = (on_node(rank).writer(STREAM, rank=rank, ranks=2, wait=60) for rank in range(2))
    lost.abandon("it died")
    with pytest.raises(tw.WriterLost, match="it died"):
        for _ in range(20):
            writer.send({"u": mebibytes(10)})


def test_the_writers_of_a_deleted_stream_do_not_hold_up_the_next(on_node):
    client = on_node(1)
    old = [client.writer(STREAM, rank=rank, ranks=2) for rank in range(2)]
    client.delete_stream(STREAM)
    with client.writer(STREAM) as writer:
        writer.send({"u": [1]})
        assert client.reader(STREAM, wait=20).next().index == 0
    del old


def test_a_home_that_is_replaced_frees_its_steps_and_takes_new_writers(server, on_node):
    old = on_node(1).writer(STREAM)
    old.send({"u": mebibytes(20)})
    eventually(lambda: on_node(1).describe_stream(STREAM).steps == 1)
    server.processes[0].kill()
    server.processes[0].wait()
    server.replace(0)
    client = on_node(1)
    eventually(lambda: client.stats().used_bytes < MIB)
    with client.writer(STREAM) as writer:
        assert writer.send({"u": [1]}) == 0


@pytest.mark.full
def test_a_close_does_not_claim_that_a_dead_home_has_the_steps(server, on_node):
    writer = on_node(1).writer(STREAM)
    server.processes[0].kill()
    server.processes[0].wait()
    with pytest.raises((tw.OutcomeUnknown, tw.Unavailable), match="home"):
        writer.send({"u": [1]})
        writer.close()


def test_a_writer_that_is_taken_over_from_in_mid_flow_loses_no_step(on_node, pool):
    client, sent = on_node(1), []
    client.create_stream(STREAM, capacity=10**6)

    def flow(writer):
        with contextlib.suppress(tw.Conflict):
            while True:
                sent.append(writer.send({"u": [writer.index]}))

    writer = client.writer(STREAM)
    for _ in range(20):
        flowing = pool.submit(flow, writer)
        time.sleep(0.005)
        writer = client.writer(STREAM, resume=True)
        flowing.result(20)
    writer.close()
    assert [step["u"][0] for step in client.reader(STREAM)] == sent == list(range(len(sent)))


def test_a_reservoir_returns_to_its_capacity(on_node):
    client = on_node(1)
    for member in "abcd":
        with client.writer(STREAM, member=member, policy="reservoir", capacity=2) as writer:
            for _ in range(2):
                writer.send({"u": [0]})
    reader = client.reader(STREAM)
    eventually(lambda: next(reader) and client.describe_stream(STREAM).lag == 0)
    with client.writer(STREAM, member="e") as writer:
        writer.send({"u": [0]})
    assert client.describe_stream(STREAM).depth == 2


def test_a_refused_resume_leaves_the_writer_alone(on_node, pool):
    client = on_node(1)
    with client.writer(STREAM, policy="latest") as writer:
        flowing = pool.submit(lambda: [writer.send() for _ in range(3000)])
        while not flowing.done():
            with pytest.raises(tw.Mismatch):
                client.writer(STREAM, ranks=2, resume=True)
        assert flowing.result() == list(range(3000))


def test_a_writer_carries_on_through_a_restart_of_its_node(start, tmp_path, monkeypatch):
    server = start("--data-dir", tmp_path / "data", slots=3)
    monkeypatch.setenv("TENSORWELL_NODE", server.addresses[1])
    client = server.connect(f"@{server.address_file}")
    writer = client.writer(STREAM, capacity=2)
    count, reader = send_until_full(writer), client.reader(STREAM, wait=20)
    server.processes[1].terminate()
    assert server.processes[1].wait() == 0
    server.replace(1)
    assert [reader.next()["u"][0] for _ in range(count)] == list(range(count))
    with pytest.raises(tw.Timeout):
        reader.next(wait=0.1)
    assert writer.send({"u": [count]}) == count
    writer.close()
    assert [step["u"][0] for step in reader] == [count]
