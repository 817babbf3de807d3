"""Datasets, attributes, ragged tensors, batches, conditions and namespaces."""

from concurrent.futures import ThreadPoolExecutor

import ml_dtypes
import numpy as np
import pytest
from harness import MIB, SIZES, same

import tensorwell as tw


@pytest.mark.parametrize("count", SIZES)
def test_a_dataset_whole_or_in_part(client, count):
    fields = {"u": np.arange(3.0 * count).reshape(3, count).T, "empty": np.zeros((0, 2), "i1"), "id": np.arange(5)}
    version = client.add_dataset("d", fields, attrs={"time": 0.5})
    for read in [client.get_dataset, client.view_dataset]:
        found = read("d")
        assert (list(found), found.attrs, found.version, found.name) == (list(fields), {"time": 0.5}, version, "d")
        for place, name in enumerate(fields):
            same(found[name], fields[name])
            assert found[place] is found[name]
        assert list(read("d", ["id", "u"])) == ["id", "u"]
    described = client.describe("d")
    assert described.tensors["u"] == tw.TensorInfo(np.dtype(float), (count, 3), (8, 8 * count), "F")
    assert (list(described.tensors), described.attrs) == (list(fields), {"time": 0.5})
    with pytest.raises(tw.NotFound, match='"v"'):
        client.take_dataset("d", ["u", "v"])
    with pytest.raises(tw.Mismatch, match="3 tensors"):
        client.take_tensor("d")
    same(client.take_dataset("d", ["u"])["u"], fields["u"])
    assert not client.exists("d")


def test_a_tensor_is_a_dataset_of_one(client):
    client.add_tensor("a", [1], attrs={"unit": "m"})
    client.add_dataset("d", {"u": [2]})
    client.add_dataset("copy", client.get_dataset("a", ["a"]))
    client.add_dataset("bare", {}, {"only": "attributes"})
    assert (client.get_tensor("d"), client.get_dataset("copy")["a"]) == (2, 1)
    assert client.describe("copy").attrs == {"unit": "m"}
    assert (len(client.view_dataset("bare")), client.get_dataset("bare").attrs) == (0, {"only": "attributes"})


def test_a_view_of_one_field_holds_only_that_field(client):
    client.add_dataset("d", {"u": np.ones(MIB), "v": np.ones(MIB)})
    kept = client.view_dataset("d")["u"]
    client.delete("d")
    assert client.stats().used_bytes < 9 * MIB
    assert kept.all()


def test_attributes_keep_their_types(client):
    values = [True, -(2**63), 0.1, "grüß\0", b"\xff\0", np.dtype("complex64"), np.dtype(ml_dtypes.bfloat16)]
    values += [np.int32(-7), np.uint32(2**32 - 1), np.uint64(2**64 - 1), np.float32(0.1)]
    attrs = {f"one{place}": value for place, value in enumerate(values)}
    attrs |= {f"list{place}": [value] * (1 + place % 2) for place, value in enumerate(values)}
    client.add_tensor("a", 0, attrs=attrs)
    assert repr(client.describe("a").attrs) == repr(attrs)
    client.add_tensor("a", 0, attrs={"e": [], "n": np.arange(2, dtype="f4"), "m": (1, 2.5), "u": 2**63, "t": np.int8})
    expected = {
        "e": [],
        "n": [np.float32(0), np.float32(1)],
        "m": [1.0, 2.5],
        "u": np.uint64(2**63),
        "t": np.dtype("i1"),
    }
    assert repr(client.describe("a").attrs) == repr(expected)


def test_8_a_dataset_at_its_limits(client):
    client.add_dataset("d", dict.fromkeys(map(str, range(65_536)), 1), {"blob": bytes(16 * MIB - 4)})
    found = client.get_dataset("d")
    assert (len(found), found["65535"], len(found.attrs["blob"])) == (65_536, 1, 16 * MIB - 4)


@pytest.mark.parametrize(
    ("tensors", "attrs", "message"),
    [
        (lambda: dict.fromkeys(map(str, range(65_537)), 1), {}, "65536 tensors"),
        (dict, {"blob": bytes(16 * MIB)}, "limit of 16777216"),
        (lambda: {"u": 1, "": 2}, {}, "empty"),
        (lambda: {"u": 1, "v": "text"}, {}, "cannot be stored"),
        (dict, {"a": None}, "NoneType"),
        (dict, {"a": [1, "b"]}, "mixes"),
        (dict, {"a": [[1]]}, "list"),
        (dict, {"a": 2**64}, "64 bits"),
        (dict, {"a": 1j}, "complex"),
        (lambda: {"r": tw.Ragged(np.ones(3), [1, 3])}, {}, "start with 0"),
        (lambda: {"r": tw.Ragged(np.ones(3), [0, 2, 1, 3])}, {}, "fall from 2 to 1"),
        (lambda: {"r": tw.Ragged(np.ones(3), [0, 2])}, {}, "end at 2 but divide 3"),
        (lambda: {"r": tw.Ragged(np.ones(3), [0, 3], [0, 1, 3])}, {}, "level 0 end at 3 but divide 2"),
        (lambda: {"r": tw.Ragged(1.0, [0])}, {}, "rank 0"),
        (lambda: {"r": tw.Ragged(np.ones(3), [0, 1.5, 3])}, {}, "integers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_8_a_bad_dataset_is_refused_whole(client, tensors, attrs, message):
    client.add_tensor("d", [7])
    with pytest.raises(tw.InvalidArgument, match=message):
        client.add_dataset("d", tensors(), attrs)
    assert client.get_tensor("d") == 7


@pytest.mark.parametrize("width", [2, 5000])
def test_ragged_tensors(client, width):
    values = np.arange(6.0 * width).reshape(6, width)
    client.add_tensor("r", tw.Ragged(values, [0, 2, 2, 3], [0, 1, 4, 6]))
    client.add_dataset("d", {"before": [1], "r": client.get_tensor("r"), "after": [2]})
    for found in [client.view_tensor("r"), client.get_dataset("d")["r"], client.view_dataset("d", ["r"])["r"]]:
        assert [len(row) for row in found] == [2, 0, 1]
        same(found[0][1], values[1:4])
        same(found[-1][0], values[4:])
    assert client.describe("d").tensors["r"].row_counts == (3, 3)
    narrowed = client.get_tensor("r", select=np.s_[:, 1], dtype="float32")
    same(narrowed.values, values[:, 1].astype("float32"))
    same(narrowed.row_offsets[1], np.array([0, 1, 4, 6]))
    with pytest.raises(tw.InvalidArgument, match="first axis"):
        client.get_tensor("r", select=np.s_[1:])
    with pytest.raises(tw.Mismatch, match="ragged"):
        client.take_tensor("r", out=np.empty_like(values))


@pytest.mark.parametrize("count", [1, 128, 1100])
def test_a_batch_has_a_result_for_each_name(client, count):
    names = [f"x{index}" for index in range(1000)]
    versions = client.add_many({name: np.full(count, index) for index, name in enumerate(names) if index != 500})
    found, described = client.get_many(names), client.describe_many(names)
    for results in [found, described, client.get_datasets(names)]:
        assert len(results) == 1000
        assert isinstance(results.pop(500), tw.NotFound)
    assert [array[-1] for array in found] == [*range(500), *range(501, 1000)]
    assert [description.version for description in described] == versions
    assert client.delete_many(names) == [index != 500 for index in range(1000)]
    assert client.get_many([]) == client.add_many({}) == client.delete_many([]) == []


def test_a_batch_stores_what_it_can(small_server):
    client = small_server.connect()
    client.add_tensor("taken", [0])
    batch = {"a": [1], "taken": [2], "": [3], "huge": np.broadcast_to(0.0, 2**30), "b": np.ones(MIB)}
    with pytest.raises(tw.Conflict) as error:
        client.add_many(batch, if_absent=True)
    assert list(map(type, error.value.results)) == [int, tw.Conflict, tw.InvalidArgument, tw.StoreFull, int]
    assert client.names() == ["a", "b", "taken"]


@pytest.mark.parametrize("shape", [(), (2, 3), (150, 101)])
def test_stacking(client, shape):
    arrays = [np.asarray(np.random.default_rng(seed).random(shape), order="CF"[seed % 2]) for seed in range(5)]
    names = list("abcde")
    client.add_many(dict(zip(names, arrays, strict=True)))
    for axis in range(-1, len(shape) + 1):
        same(client.get_stacked(names, axis), np.stack(arrays, axis))
    out = np.zeros((5, *shape), "float32")
    same(client.get_stacked(names, dtype="float32", out=out), np.stack(arrays).astype("float32"))
    client.add_tensor("odd", np.zeros(7))
    for error, others in [(tw.Mismatch, ["odd"]), (tw.NotFound, ["missing"]), (tw.Mismatch, [])]:
        out = np.zeros((6, *shape))
        with pytest.raises(error):
            client.get_stacked(names + others, out=out)
        assert not out.any()


def test_conditional_adds(client):
    version = client.add_tensor("a", [1], if_absent=True)
    with pytest.raises(tw.Conflict, match="exists"):
        client.add_tensor("a", np.ones(MIB), if_absent=True)
    newer = client.add_dataset("a", {"u": [2]}, if_version=version)
    with pytest.raises(tw.Conflict, match=f"version {newer}, not {version}"):
        client.add_tensor("a", [3], if_version=version)
    assert client.take_tensor("a") == 2
    with pytest.raises(tw.Conflict, match="gone"):
        client.add_tensor("a", [3], if_version=newer)
    assert client.stats().used_bytes == 0


def test_conditional_adds_lose_no_update(client):
    def increment(_):
        while True:
            count, version = client.get_tensor("count", with_version=True)
            try:
                return client.add_tensor("count", count + 1, if_version=version)
            except tw.Conflict:
                continue

    client.add_tensor("count", 0)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(increment, range(200)))
    assert client.get_tensor("count") == 200


def test_namespaces(server, client):
    for member in ["env1", "env10/"]:
        code = 'client.add_tensor("u", [1]); client.add_tensor("/shared", [2])'
        assert server.python(code, TENSORWELL_PREFIX=member).wait() == 0
    first = client.with_prefix("env1")
    first.with_prefix("deep").add_tensor("v", [3])
    assert client.names() == ["env1/deep/v", "env1/u", "env10/u", "shared"]
    assert (first.names(), first.names("/env10"), first.with_prefix("/").prefix) == (["deep/v", "u"], ["/env10/u"], "")
    assert first.take_any(["missing", "/shared"]) == ("/shared", 2)
    assert first.delete_prefix("") == 2
    assert client.names() == ["env10/u"]


def test_a_block_is_no_entry(client):
    with pytest.raises(tw.InvalidArgument, match="only a stream takes"):
        client.add_tensor("a", tw.Block(np.ones(3), (0,), (6,)))
