"""Entries of one tensor and nothing else, and the tensors of small steps, take shorter ways. No user can tell."""

import contextlib
import itertools

import numpy as np
import pytest
from harness import KIB, MIB, eventually, same

import tensorwell as tw

only_grpc = pytest.mark.parametrize("carrier", ["grpc"])


def batch(count, start=0, prefix="x", length=128):
    return {f"{prefix}{index}": np.full(length, start + index) for index in range(count)}


def check(client, tensors):
    for found, expected in zip(client.get_many(tensors), tensors.values(), strict=True):
        same(found, expected)


def test_an_overwrite_leaves_views_and_copies_alone(client):
    client.add_tensor("a", [0])
    client.add_tensor("a", [1])
    client.copy("a", "b")
    client.add_tensor("a", [2])
    view = client.view_tensor("a")
    versions = [client.add_tensor("a", [value]) for value in [3, 4, 5]]
    assert (client.get_tensor("b"), view, client.get_tensor("a")) == (1, 2, 5)
    assert versions == sorted(set(versions)) and client.describe("a").version == versions[-1]


def test_an_overwrite_replaces_all_of_an_entry(client):
    square = np.arange(4.0).reshape(2, 2)
    for earlier in [{"attrs": {"unit": "m"}}, {"ttl": 0.2}]:
        client.add_tensor("a", square, **earlier)
        client.add_tensor("a", square)
        assert not client.describe("a").attrs
    client.add_tensor("clock", 0, ttl=0.3)
    eventually(lambda: client.names() == ["a"])
    for form in [np.asfortranarray(square), square.view(np.int64), square.reshape(4), square]:
        client.add_tensor("a", form)
        same(client.get_tensor("a"), form)
    client.add_dataset("a", {"field": square})
    client.add_tensor("a", square)
    assert "field" not in client.get_dataset("a")


def test_an_overwrite_wakes_a_waiter(client, pool):
    version = client.add_tensor("a", [0])
    waiter = pool.submit(client.get_tensor, "a", newer_than=version, wait=60)
    eventually(lambda: client.stats().waiting == 1)
    client.add_tensor("a", [1])
    assert waiter.result() == 1


@pytest.mark.parametrize("seed", range(3))
def test_batches_of_old_and_new_names_of_any_size(client, seed):
    random, stored = np.random.default_rng(seed), {}
    for turn, count in enumerate([3, 5000, 40, 5000, 5000]):
        names = random.permutation(6000)[:count] if turn % 2 else range(count)
        lengths = random.choice([0, 1, 128, 512, 513], count, p=[0.001, 0.001, 0.996, 0.001, 0.001])
        tensors = {f"x{name}": random.random(length) for name, length in zip(names, lengths, strict=True)}
        versions = client.add_many(tensors)
        assert [found.version for found in client.describe_many(tensors)] == versions
        stored |= tensors
        check(client, stored)
    client.delete_prefix("")
    eventually(lambda: client.stats().used_bytes == 0)


@pytest.mark.one_server
def test_a_full_store_takes_what_fits_of_a_batch(small_server):
    client, tensors = small_server.connect(), batch(20_000, length=512)
    with pytest.raises(tw.StoreFull) as refusal:
        client.add_many(tensors)
    results = dict(zip(tensors, refusal.value.results, strict=True))
    stored = {name: tensors[name] for name, result in results.items() if not isinstance(result, tw.StoreFull)}
    assert sorted(stored) == client.names() and client.stats().used_bytes > 54 * MIB
    check(client, stored)
    with pytest.raises(tw.StoreFull):
        client.add_tensor("one more", np.ones(512))


@pytest.mark.one_server
def test_a_batch_that_waits_for_room_holds_none(small_server, pool):
    client, tensors = small_server.connect(), batch(200, length=512)
    with pytest.raises(tw.StoreFull):
        client.add_many(batch(20_000, prefix="filler", length=512))
    client.delete_many([f"filler{index}" for index in range(100)])
    used = client.stats().used_bytes
    waiter = pool.submit(client.add_many, tensors, wait=60)
    eventually(lambda: client.stats().waiting == 1)
    assert client.stats().used_bytes == used
    client.delete_prefix("filler")
    waiter.result()
    check(client, tensors)


@pytest.mark.parametrize("stored_order", "CF")
@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("shape", [(3,), (3, 3), (1, 4), (40, 40)])
def test_a_stack_keeps_its_indices_in_a_buffer_of_either_layout(client, stored_order, order, shape):
    layers = np.random.default_rng(1).random((3, *shape))
    tensors = {f"x{index}": np.asarray(layer, order=stored_order) for index, layer in enumerate(layers)}
    client.add_many(tensors)
    for axis in range(-1, len(shape) + 1):
        expected = np.stack(layers, axis)
        same(client.get_stacked(tensors, axis, out=np.zeros(expected.shape, order=order)), expected)


@only_grpc
@pytest.mark.parametrize("count", [8, MIB])
def test_a_plain_add_is_applied_once_wherever_it_is_cut(server, client, proxy, count):
    writer = server.connect(proxy.address)
    for turn, cut in enumerate([("up", 0), ("up", 4 * count), ("up", 8 * count), ("down", 0)]):
        before = client.add_tensor("a", np.zeros(count))
        proxy.cut_after(*cut)
        assert writer.add_tensor("a", np.ones(count)) == before + 1 == client.describe("a").version
        assert client.get_tensor("a").all() and proxy.cuts == turn + 1


@only_grpc
@pytest.mark.parametrize("cut", [("up", 1500 * KIB), ("down", 0), ("down", 15 * KIB)])
def test_a_batch_is_applied_once_wherever_it_is_cut(server, client, proxy, cut):
    writer, tensors = server.connect(proxy.address), batch(3000, start=1)
    before = client.add_many(batch(1700))[-1]
    proxy.cut_after(*cut)
    assert writer.add_many(tensors) == list(range(before + 1, before + 3001))
    assert proxy.cuts == 1
    check(client, tensors)


@only_grpc
def test_a_buffer_that_a_cut_left_half_filled_is_not_called_untouched(server, client, proxy):
    reader, out = server.connect(proxy.address), np.zeros(MIB)
    client.add_tensor("a", np.ones(MIB))
    proxy.cut_after("down", 4 * MIB, then=lambda: client.add_tensor("a", np.full(MIB, 2.0)))
    assert (reader.get_tensor("a", out=out) == 2).all()
    for change in [lambda: client.add_tensor("a", [1.0]), lambda: client.delete("a")]:
        client.add_tensor("a", np.ones(MIB))
        proxy.cut_after("down", 4 * MIB, then=change)
        with pytest.raises(tw.Unavailable, match="mid-read"):
            reader.get_tensor("a", out=out)


def send(out, value):
    out.send({"u": np.full((64, KIB), value), "v": np.full(MIB // 8, -value), "time": value, "none": np.zeros(0)})


def test_a_reader_that_views_may_read_its_steps_in_any_way(client):
    with client.writer("flow") as out:
        for value in range(5):
            send(out, value)
    kept = []
    for value, step in enumerate(client.reader("flow")):
        kept.append([step["u"], step["u"], step.view_tensor("u", select=np.s_[3]), step.get_tensor("u", order="F")])
        assert (step["time"], step["none"].size, step.view_tensor("v")[-1]) == (value, 0, -value)
    client.add_many(batch(20, start=-99, length=64 * KIB))
    assert [[np.unique(array).item() for array in arrays] for arrays in kept] == [[value] * 4 for value in range(5)]


@pytest.mark.parametrize("rows", [4, 5, 70, 128, 129])
def test_small_steps_of_blocks_arrive_whole_while_their_memory_is_reused(client, rows):
    whole, kept = np.asfortranarray(np.arange(rows * 128.0).reshape(rows, 128)), []
    with client.writer("flow", capacity=2) as out, client.reader("flow") as reader:
        for turn in range(6):
            halves = [tw.Block(whole[:, left : left + 64] + turn, (0, left), whole.shape) for left in [64, 0]]
            out.send({"u": halves, "none": np.zeros(0)})
            step = next(reader)
            kept.append([step["u"], step.get_tensor("u", order="C"), step.get_tensor("u", out=np.zeros_like(whole))])
    for turn, arrays in enumerate(kept):
        for array in arrays:
            same(array, whole + turn)


def test_an_observer_holds_no_small_step(client):
    with client.writer("flow") as out, client.reader("flow", observe=True) as observer:
        out.send({"u": np.ones(12 * KIB)})
        same(next(observer)["u"], np.ones(12 * KIB))
        client.delete_stream("flow")
        eventually(lambda: client.stats().used_bytes < 32 * KIB)


def test_all_of_very_many_small_tensors_of_a_step_are_read(client):
    with client.writer("flow") as out:
        out.send(batch(3000, length=1))
    step = next(client.reader("flow"))
    assert [array.item() for array in step.values()] == list(range(3000))


@pytest.mark.parametrize("leaves", [False, True])
def test_steps_that_are_kept_hold_no_memory_once_their_reader_has_moved_on(client, leaves):
    with client.writer("flow") as out:
        for value in range(4):
            send(out, value)
    with client.reader("flow") as reader:
        steps = [step for step in itertools.islice(reader, 3 if leaves else None) if step["time"] >= 0]
    with contextlib.suppress(tw.NotFound):
        client.delete_stream("flow")
    eventually(lambda: client.stats().used_bytes < MIB // 2)
    with pytest.raises(tw.Error):
        steps[-1]["v"]


def test_a_reader_that_has_forked_gets_its_memory_back(small_server):
    code = """
    for step in client.reader("flow"):
        u = step["u"]
        assert u[0] == step.index
        if step.index % 3 == 2:
            os.wait() if os.fork() else os._exit(0)"""
    reader = small_server.python(code)
    with small_server.connect().writer("flow", capacity=2, wait=60) as out:
        for value in range(60):
            out.send({"u": np.full(MIB // 2, value), "unused": np.zeros(MIB // 2)})
    assert reader.wait() == 0
