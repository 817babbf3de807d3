"""Policies, groups, ensembles and the ends of streams."""

import collections
import math
import time

import numpy as np
import pytest
from harness import MIB, eventually

import tensorwell as tw


def write(client, count, name="flow", size=1, **options):
    with client.writer(name, **options) as out:
        for _ in range(count):
            out.send({"u": np.full(size, out.index)})


def indices(reader):
    return [step.index for step in reader]


def test_a_queue_blocks_at_capacity_and_loses_nothing(client, pool):
    writing = pool.submit(write, client, 20, capacity=3)
    eventually(lambda: client.stats().waiting == 1)
    info = client.describe_stream("flow")
    assert (info.policy, info.capacity, info.depth, info.lag, info.writers, info.ended) == ("queue", 3, 3, 3, 1, False)
    assert indices(client.reader("flow")) == list(range(20))
    writing.result()
    assert (client.stream_names(), client.stats().used_bytes) == ([], 0)


def test_waits_take_deadlines_and_say_what_they_wait_for(server, client, monkeypatch):
    reader = client.reader("flow", wait=0.05)
    with pytest.raises(tw.Timeout, match="no writer has opened it"):
        next(reader)
    monkeypatch.setenv("TENSORWELL_TIMEOUT", "0.05")
    fast, slow = (server.connect().writer("flow", rank=rank, ranks=2, capacity=1) for rank in range(2))
    fast.send({"u": 1})
    with pytest.raises(tw.Timeout, match="step 0 waits for writer rank 1"):
        reader.next(wait=0)
    for size in [1, MIB]:
        with pytest.raises(tw.Timeout, match="the stream is full"):
            fast.send({"u": np.ones(size)})
    slow.send()
    assert (next(reader).index, fast.send({"u": 2}, wait=60)) == (0, 1)


def test_a_queue_is_bounded_by_memory_too(small_server, pool):
    client = small_server.connect()
    writing = pool.submit(write, client, 12, size=2 * MIB, capacity=100)
    eventually(lambda: client.stats().waiting == 1 and client.describe_stream("flow").depth == 3)
    assert [step["u"][-1] for step in client.reader("flow")] == list(range(12))
    writing.result()


def test_a_fast_rank_leaves_room_for_a_slow_one(small_server, pool):
    client = small_server.connect()
    options = {"size": 2 * MIB, "ranks": 3, "capacity": 100, "wait": 60}
    fast = [pool.submit(write, client, 6, rank=rank, **options) for rank in range(2)]
    eventually(lambda: client.stats().waiting == 2)
    slow = pool.submit(write, client, 6, rank=2, **options)
    assert [step.get_tensor("u", join=0).sum() for step in client.reader("flow")] == [6 * MIB * n for n in range(6)]
    assert [writer.result() for writer in [*fast, slow]] == [None] * 3


def test_members_partial_steps_do_not_deadlock_a_full_store(small_server, pool):
    client = small_server.connect()
    options = {"size": 3 * MIB // 2, "ranks": 2, "members": 4, "wait": 60}
    first = [pool.submit(write, client, 3, member=member, **options) for member in "abcd"]
    eventually(lambda: client.stats().waiting == 4)
    second = [pool.submit(write, client, 3, member=member, rank=1, **options) for member in "abcd"]
    assert len(indices(client.reader("flow"))) == 12
    assert [writer.result() for writer in first + second] == [None] * 8


def test_a_step_that_can_never_fit_is_an_error(small_server):
    client = small_server.connect()
    first, second = (client.writer("flow", rank=rank, ranks=2) for rank in range(2))
    first.send({"u": np.ones(5 * MIB)})
    with pytest.raises(tw.StoreFull, match="can never fit"):
        second.send({"u": np.ones(5 * MIB)})


def test_latest_never_waits_and_counts_its_drops(client):
    write(client, 10, policy="latest", capacity=3)
    assert client.describe_stream("flow").dropped == 7
    assert [(step.index, step.dropped) for step in client.reader("flow")] == [(7, 7), (8, 7), (9, 7)]


def test_latest_drops_the_oldest_for_memory_and_the_newest_for_views(small_server):
    client = small_server.connect()
    out, reader, views = (
        client.writer("flow", policy="latest"),
        small_server.connect(transport="local").reader("flow"),
        [],
    )
    for turn in range(5):
        out.send({"u": np.full(2 * MIB, turn)})
    views = [next(reader)["u"] for _ in range(3)]
    out.reserve_tensor("u", 2 * MIB)[:] = 5
    assert (out.send(), out.send({"u": np.ones(2 * MIB)})) == (5, 6)
    assert [view[-1] for view in views] == [2, 3, 4]
    views.clear()
    eventually(lambda: client.stats().used_bytes < 20 * MIB)
    out.send({"u": np.ones(2 * MIB)})
    step = next(reader)
    assert (step.index, step.dropped) == (7, 4)


def test_latest_completes_steps_although_a_rank_lags(client):
    for rank in range(2):
        write(client, 50, rank=rank, ranks=2, policy="latest", capacity=4)
    steps = [(step.index, step.get_tensor("u", join=0).tolist()) for step in client.reader("flow")]
    assert steps[-1][0] == 49 and all(values == [index] * 2 for index, values in steps)


def test_a_reservoir_samples_uniformly_by_its_seed(client):
    def sample(name, seed):
        with client.writer(name, policy="reservoir", capacity=10, min_fill=10, seed=seed) as out:
            reader = client.reader(name)
            for _ in range(10):
                with pytest.raises(tw.Timeout):
                    reader.next(wait=0)
                out.send({"u": out.index})
            return next(reader.batches(5000))["u"].tolist()

    drawn = sample("a", 1)
    assert drawn == sample("b", 1) != sample("c", 2)
    assert all(420 < count < 580 for count in np.bincount(drawn, minlength=10))


def test_a_reservoir_evicts_only_what_was_seen_and_drains(client, pool):
    writing = pool.submit(write, client, 200, policy="reservoir", capacity=8)
    eventually(lambda: client.stats().waiting == 1)
    seen = indices(client.reader("flow"))
    assert set(seen) == set(range(200)) and seen != sorted(seen)
    writing.result()


@pytest.mark.parametrize("policy", ["queue", "reservoir"])
def test_rows_are_samples(client, policy):
    x = np.arange(4 * 30.0).reshape(4, 30)
    for rank, span in enumerate([slice(0, 11), slice(11, 30)]):
        with client.writer("flow", rank=rank, ranks=2, policy=policy, sample_axis=-1) as out:
            for turn in range(2):
                out.send({"x": tw.Block(x[:, span] + turn / 2, (0, span.start), x.shape), "y": x[0, span] + turn / 2})
    reader = client.reader("flow", dtype="float32")
    step = next(reader)
    assert step["x"].tolist() == (x[:, step.row] + step.index / 2).tolist()
    first, batches = step["y"], list(reader.batches(16))
    assert [batch["x"].shape for batch in batches] == [(16, 4)] * 3 + [(11, 4)]
    assert all((batch["x"] == batch["y"][:, None] + x[:, 0]).all() and batch["x"].dtype == "f4" for batch in batches)
    assert sorted([first, *np.concatenate([batch["y"] for batch in batches])]) == list(np.arange(60) / 2)


def test_a_batch_survives_a_timeout_and_comes_before_a_loss(client):
    out, reader = client.writer("flow"), client.reader("flow", wait=0.05)
    out.send({"u": 0})
    with pytest.raises(tw.Timeout):
        next(reader.batches(3))
    for turn in range(1, 4):
        out.send({"u": turn})
    out.abandon("enough")
    batches = reader.batches(3)
    assert [next(batches)["u"].tolist() for _ in range(2)] == [[0, 1, 2], [3]]
    with pytest.raises(tw.WriterLost):
        next(batches)


@pytest.mark.parametrize("second", [{"u": [1, 2]}, {"u": 1, "v": 1}, {"v": 1}])
@pytest.mark.parametrize("dealt_together", [True, False])
def test_a_batch_of_unlike_steps_is_refused_and_its_samples_stay(client, second, dealt_together):
    out, reader = client.writer("flow"), client.reader("flow", wait=0.05)
    out.send({"u": 0})
    if not dealt_together:
        with pytest.raises(tw.Timeout):
            next(reader.batches(2))
    out.send(second)
    out.close()
    with pytest.raises((tw.Mismatch, tw.NotFound)):
        next(reader.batches(2))
    with pytest.raises(tw.InvalidArgument, match="a batch of 2 samples has been begun"):
        next(reader)
    reader.close()
    assert indices(client.reader("flow", wait=5)) == ([0, 1] if dealt_together else [1])


def test_each_group_sees_every_step_and_its_readers_share_them(client):
    client.create_stream("flow", groups=["train", "plot"])
    write(client, 6)
    first, second = (client.reader("flow", group="train") for _ in range(2))
    assert [next(reader).index for reader in [first, second, second, first]] == [0, 1, 2, 3]
    assert client.describe_stream("flow").groups == {"train": tw.GroupInfo(2, 2, 0), "plot": tw.GroupInfo(0, 6, 0)}
    with pytest.raises(tw.NotFound, match=r'no reader group "default"; it was made with \["plot", "train"\]'):
        client.reader("flow")
    assert indices(client.reader("flow", group="plot")) == list(range(6))
    assert indices(first) + indices(second) == [4, 5]
    assert client.stream_names() == []


def test_a_step_goes_to_another_reader_unless_it_was_read(client):
    write(client, 3)
    with client.reader("flow") as reader:
        assert next(reader).index == 0
    with pytest.raises(ZeroDivisionError), client.reader("flow") as reader:
        assert next(reader).index == 1
        raise ZeroDivisionError
    eventually(lambda: client.describe_stream("flow").lag == 2)
    assert indices(client.reader("flow")) == [1, 2]


def test_an_observer_can_read_a_small_tensor_again_after_its_step_has_gone(client):
    observer, out = client.reader("flow", observe=True), client.writer("flow")
    out.send({"u": np.arange(100)})
    step = next(observer)
    client.delete_stream("flow")
    assert [step["u"].sum(), step.get_tensor("u").sum(), step["u"].sum()] == [4950] * 3


def test_an_observer_sees_the_newest_step_and_holds_nobody_up(small_server):
    client = small_server.connect()
    observer, reader = client.reader("flow", observe=True), client.reader("flow")
    with client.writer("flow", wait=60) as out:
        for turn in range(3):
            out.send({"u": np.full(MIB, turn)})
        assert next(observer)["u"][0] == 2
        assert [next(reader).index for _ in range(3)] == [0, 1, 2]
        with pytest.raises(tw.Timeout):
            reader.next(wait=0)
        out.send({"u": np.ones(7 * MIB)})
    assert indices(observer) == indices(reader) == [3]


def test_an_ensemble_ends_after_its_members_or_a_finish(client):
    write(client, 2, member="a", members=2)
    reader = client.reader("flow")
    assert [next(reader).member for _ in range(2)] == ["a", "a"]
    with pytest.raises(tw.Timeout, match="1 of 2 members have come"):
        reader.next(wait=0)
    for rank in range(2):
        write(client, 1, member="b", rank=rank, ranks=2)
    assert [(step.member, step.index) for step in reader] == [("b", 0)]

    write(client, 1, member="a", members=math.inf)
    late = client.writer("flow", member="b")
    assert not client.finish_stream("flow").ended
    with pytest.raises(tw.Conflict, match="has been finished"):
        client.writer("flow", member="c")
    late.send()
    late.close()
    assert [step.member for step in client.reader("flow")] == ["a", "b"]


def test_readers_choose_whether_to_carry_on_past_a_lost_member(client):
    client.create_stream("flow", members=2, groups=["strict", "lenient"])
    with pytest.raises(FloatingPointError), client.writer("flow", member="a") as out:
        out.send()
        raise FloatingPointError("diverged")
    write(client, 2, member="b")
    strict = client.reader("flow", group="strict")
    assert next(strict).member == "a"
    with pytest.raises(tw.WriterLost, match=r'rank 0 of member "a".*FloatingPointError: diverged.*resume at step 1'):
        next(strict)
    assert len(client.describe_stream("flow").lost) == 1
    assert collections.Counter(step.member for step in client.reader("flow", group="lenient", skip_lost=True)) == {
        "a": 1,
        "b": 2,
    }


def test_ranks_that_close_unevenly_are_no_clean_end(client):
    write(client, 3, rank=0, ranks=2)
    write(client, 2, rank=1, ranks=2)
    reader = client.reader("flow")
    assert [next(reader).index for _ in range(2)] == [0, 1]
    with pytest.raises(tw.WriterLost, match="rank 1 closed after 2 steps, but another sent 3"):
        next(reader)


def test_closing_with_tensors_unsent_is_no_clean_end(client):
    with pytest.raises(tw.InvalidArgument, match="1 tensors of step 0 unsent"), client.writer("flow") as out:
        out.reserve_tensor("u", 5)
    with pytest.raises(tw.WriterLost, match="unsent"):
        next(client.reader("flow"))


def test_a_finished_streams_name_is_used_afresh(client):
    for policy in ["queue", "latest"]:
        write(client, 2, policy=policy)
        with pytest.raises(tw.Conflict, match="resume it, or delete it"):
            client.writer("flow")
        assert indices(client.reader("flow")) == [0, 1]


def test_writers_must_agree(client):
    first = client.writer("flow", ranks=2, capacity=4)
    for options, error, message in [
        ({"ranks": 2}, tw.Conflict, "rank 0 has a writer already"),
        ({"rank": 1, "ranks": 3}, tw.Mismatch, "2 ranks, not 3"),
        ({"rank": 1, "ranks": 2, "capacity": 5}, tw.Mismatch, "capacity 4, not 5"),
        ({"rank": 2, "ranks": 2}, tw.InvalidArgument, "count from 0"),
        ({"policy": "newest"}, tw.InvalidArgument, "use queue, latest or reservoir"),
        ({"capacty": 3}, TypeError, "capacty"),
    ]:
        with pytest.raises(error, match=message):
            client.writer("flow", **options)
    assert first.send() == 0


def test_streams_are_listed_in_namespaces_and_deleted(client, pool):
    member = client.with_prefix("env1")
    writing = pool.submit(write, member, 9, size=MIB, capacity=2)
    eventually(lambda: client.stats().waiting == 1)
    assert (client.stream_names(), member.stream_names(), client.names()) == (["env1/flow"], ["flow"], [])
    reader = member.reader("flow")
    assert (member.delete_stream("flow"), member.delete_stream("flow")) == (True, False)
    for end in [writing.result, reader.next]:
        with pytest.raises(tw.NotFound, match="has been deleted"):
            end()
    eventually(lambda: client.stats().used_bytes == 0)


@pytest.mark.one_server
def test_memory_is_flat_over_100000_steps_with_a_slow_reader(server, client):
    writer = server.python("""
        with client.writer("flow") as out:
            for index in range(100_000):
                out.send({"u": np.full(700 if index % 10 == 0 else 8, index)}, {"t": index})
    """)
    samples = []
    for index, step in enumerate(client.reader("flow")):
        assert step["u"][-1] == step.index == index
        if index % 1000 == 0:
            time.sleep(0.005)
        if index in (10_000, 99_000):
            with open(f"/proc/{writer.pid}/status") as theirs, open("/proc/self/status") as ours:
                private = [int(status.read().split("RssAnon:")[1].split()[0]) * 1024 for status in [theirs, ours]]
            samples.append([server.memory(), *private])
    assert index == 99_999
    assert (np.diff(samples, axis=0) < MIB).all()
