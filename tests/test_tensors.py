"""Single tensors: values, layouts, names and the verbs."""

import math
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from harness import DTYPES, MIB, SIZES, eventually, same

import tensorwell as tw

ARRANGEMENTS = {
    "packed": lambda a: a,
    "fortran": np.asfortranarray,
    "transposed": lambda a: a.T,
    "stepped": lambda a: a[:, ::2],
    "reversed": lambda a: a[::-1, :, ::-1],
    "permuted": lambda a: a.transpose(1, 2, 0),
    "broadcast": lambda a: np.broadcast_to(a[:1], a.shape),
    "unaligned": lambda a: np.frombuffer(b"?" + a.tobytes(), a.dtype, offset=1).reshape(a.shape),
}


@pytest.mark.parametrize("shape", [(2, 3, 5), (23, 31, 17), (67, 101, 83)])
def test_indices_never_change(client, shape):
    whole = np.arange(math.prod(shape), dtype=float).reshape(shape)
    for arrange in ARRANGEMENTS.values():
        array = arrange(whole)
        client.add_tensor("a", array)
        for read in [client.get_tensor("a"), client.view_tensor("a"), client.get_tensor("a", order="F")]:
            same(read, array)
        padded = np.full((*array.shape[:2], 2 * array.shape[2]), -1.0, order="F")
        for out in [np.empty(array.shape), np.empty(array.shape, order="F"), padded[::-1, :, ::2]]:
            assert client.get_tensor("a", out=out) is out
            same(out, array)
        assert (padded[:, :, 1::2] == -1).all()


def test_bytes_stay_in_the_writers_layout(client):
    client.add_tensor("f", np.zeros((4, 6), order="F"))
    found = client.describe("f")
    assert (found.dtype, found.shape, found.strides, found.order, found.nbytes) == (float, (4, 6), (8, 32), "F", 192)
    assert client.get_tensor("f").flags.f_contiguous
    assert client.get_tensor("f", order="C").flags.c_contiguous


def test_a_get_is_an_ordinary_array_and_a_view_is_read_only(client):
    client.add_tensor("a", np.ones(SIZES[-1]))
    copy, view = client.get_tensor("a"), client.view_tensor("a")
    assert copy.flags.owndata
    copy[:] = 2
    with pytest.raises(ValueError, match="read-only"):
        view[0] = 2
    assert client.get_tensor("a").max() == 1
    if client.carrier == "grpc":
        with pytest.raises(tw.InvalidArgument, match="copy=False"):
            client.view_tensor("a", copy=False)
    else:
        same(client.view_tensor("a", copy=False), view)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_any_bits_come_back(client, dtype):
    random = np.random.default_rng(1)
    for count in [7, 70_001]:
        array = random.integers(2 if dtype.kind == "b" else 256, size=count * dtype.itemsize, dtype="u1").view(dtype)
        client.add_tensor("a", array)
        same(client.get_tensor("a"), array)
        same(client.view_tensor("a"), array)


@pytest.mark.parametrize("shape", [(0, 3), (), (3, 0, 2), (1,) * 32])
def test_empty_tensors_and_scalars_wake_waiters(client, shape):
    array = np.full(shape, 2.5)
    with ThreadPoolExecutor() as pool:
        waiter = pool.submit(client.get_tensor, "a", wait=math.inf)
        eventually(lambda: client.stats().waiting == 1)
        client.add_tensor("a", array)
        same(waiter.result(), array)
    same(client.view_tensor("a"), array)
    with client.reserve_tensor("b", shape) as reserved:
        reserved[...] = 2.5
    same(client.take_tensor("b"), array)


@pytest.mark.parametrize("count", SIZES)
def test_6_a_mismatch_names_both_and_touches_nothing(client, count):
    client.add_tensor("a", np.ones((count, 1)))
    for out in [np.zeros((count, 1), "float32"), np.zeros((count - 1, 1)), np.zeros(count), np.zeros((1, count))]:
        for read in [client.get_tensor, client.take_tensor]:
            with pytest.raises(tw.Mismatch) as error:
                read("a", out=out)
            assert f"float64 ({count}, 1)" in str(error.value)
            assert f"{out.dtype} {out.shape}" in str(error.value)
            assert not out.any()
    assert client.exists("a")


def test_versions_grow_across_overwrite_delete_and_rename(client):
    versions = [client.add_tensor("a", [1]), client.add_tensor("a", [2])]
    assert client.get_tensor("a", with_version=True)[1] == client.describe("a").version == versions[-1]
    assert client.delete("a")
    assert not client.delete("a")
    versions += [client.add_tensor("a", [3]), client.rename("a", "b"), client.copy("b", "c")]
    assert versions == sorted(set(versions))
    assert versions[-1] < 2**63
    assert client.names() == ["b", "c"]
    assert client.rename("b", "b") == versions[-2]
    for missing in [lambda: client.rename("a", "b"), lambda: client.copy("a", "b"), lambda: client.describe("a")]:
        with pytest.raises(tw.NotFound, match='"a"'):
            missing()
    assert client.get_tensor("b") == 3


@pytest.mark.one_server
def test_a_copy_shares_the_bytes(client):
    client.add_tensor("a", np.ones(MIB))
    before = client.stats().used_bytes
    client.copy("a", "b")
    assert client.stats().used_bytes - before < 1000
    client.add_tensor("a", [0])
    assert client.get_tensor("b").sum() == MIB


def test_newer_than_waits_for_the_next_version(client):
    version = client.add_tensor("a", [1])
    with pytest.raises(tw.NotFound, match=f"newer than version {version}"):
        client.get_tensor("a", newer_than=version)
    with pytest.raises(tw.Timeout):
        client.view_tensor("a", newer_than=version, wait=0.05)
    assert not client.exists("a", newer_than=version, wait=0.05)
    with ThreadPoolExecutor() as pool:
        waiter = pool.submit(client.get_tensor, "a", newer_than=version, wait=60)
        eventually(lambda: client.stats().waiting == 1)
        client.add_tensor("b", [2])
        client.rename("b", "a")
        assert waiter.result() == 2


def test_take_any_takes_the_oldest_and_waits_for_any(client):
    names = ["env0/state", "env1/state", "env2/state"]
    client.add_tensor(names[2], [2])
    client.add_tensor(names[0], [0])
    assert [client.take_any(names), client.take_any(names)] == [(names[2], 2), (names[0], 0)]
    with ThreadPoolExecutor() as pool:
        waiter = pool.submit(client.take_any, names, wait=60, out=np.zeros(1, int))
        eventually(lambda: client.stats().waiting >= 1)
        client.add_tensor(names[1], [1])
        assert waiter.result() == (names[1], 1)
    with pytest.raises(tw.NotFound):
        client.take_any(names)


def test_entries_expire_and_free_their_memory_unasked(client):
    client.add_tensor("overwritten", [1], ttl=0.3)
    client.add_tensor("overwritten", [2])
    client.add_tensor("lasting", [1], ttl=3600)
    kept = client.stats().used_bytes
    started = time.monotonic()
    client.add_tensor("brief", np.ones(MIB), ttl=0.5)
    eventually(lambda: client.stats().used_bytes == kept)
    assert time.monotonic() - started >= 0.5
    assert client.names() == ["lasting", "overwritten"]


@pytest.mark.parametrize("name", ["{tag}x", "a/b/c", " with spaces ", "température", "温度", "a\nb\0", "x" * 1024])
def test_names_are_text(client, name):
    client.add_tensor(name, [1])
    assert client.names(name[:2]) == [name]
    assert client.take_tensor(name) == 1


def test_names_come_in_pages(client):
    names = [f"n/{index:05}/{'x' * 900}" for index in range(7000)]
    client.add_many(dict.fromkeys([*names, "m", "n", "o"], 1))
    assert client.names("n/") == names
    assert client.delete_prefix("n/") == len(names)
    assert client.names() == ["m", "n", "o"]


@pytest.mark.parametrize("count", SIZES)
def test_a_reservation_appears_at_its_commit_or_never(client, count):
    with client.reserve_tensor("a", (count, 2), "float32", order="F", attrs={"step": 1}) as array:
        array[:] = [1, 2]
        assert not client.exists("a")
        assert client.stats().used_bytes >= array.nbytes
    same(client.get_tensor("a"), array)
    assert (client.describe("a").order, client.describe("a").attrs) == ("F", {"step": 1})
    with pytest.raises(ZeroDivisionError), client.reserve_tensor("a", count) as abandoned:
        abandoned[:] = 1 // 0
    same(client.take_tensor("a"), array)
    del array
    client.reserve_tensor("dropped", count)
    assert client.stats().used_bytes == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda client: client.reserve_tensor("a", (2**40, 2**40)), "overflows"),
        (lambda client: client.reserve_tensor("a", (2**70,)), "overflows"),
        (lambda client: client.reserve_tensor("a", (3, -1)), "negative"),
        (lambda client: client.reserve_tensor("a", (1,) * 33), "limit of 32"),
        (lambda client: client.add_tensor("x" * 1025, [1]), "limit of 1024"),
        (lambda client: client.add_tensor("", [1]), "empty"),
        (lambda client: client.get_tensor("/"), "empty"),
        (lambda client: client.add_tensor("a", np.array(["text"])), "<U4"),
        (lambda client: client.add_tensor("a", np.array([None])), "object"),
        (lambda client: client.add_tensor("a", np.zeros(2, "V2")), "V2"),
        (lambda client: client.add_tensor("a", np.zeros(2, "datetime64[s]")), "datetime64"),
        (lambda client: client.add_tensor("a", np.ma.masked_equal([1, 2], 2)), "mask"),
        (lambda client: client.add_tensor("a", [np.ma.masked_equal([1, 2], 2)]), "mask"),
        (lambda client: client.take_tensor("a", out=np.ma.masked_all(4)), "mask"),
        (lambda client: client.add_tensor("a", [2**63 + 1, -1]), "no integer dtype"),
        (lambda client: client.add_dataset("a", [np.ones(2)]), "dict of tensors"),
        (lambda client: client.add_dataset("a", {"u": 1, "label": "text"}), '"label": dtype'),
        (lambda client: client.add_tensor("a", [1], ttl=0), "time to live"),
        (lambda client: client.get_tensor("kept", wait=-1), "zero or more"),
        (lambda client: client.get_tensor("kept", wait=math.nan), "NaN"),
        (lambda client: client.get_tensor("kept", order="X"), "order"),
        (lambda client: client.get_tensor("kept", out=np.broadcast_to(0, (1,))), "read-only"),
        (lambda client: client.get_tensor("kept", out=[0]), "list"),
        (lambda client: client.take_any([]), "no names"),
        (lambda client: client.take_any("kept"), "list of names"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_lost(client, call, message):
    client.add_tensor("kept", [7])
    with pytest.raises(tw.InvalidArgument, match=message):
        call(client)
    assert client.names() == ["kept"]
    assert client.get_tensor("kept") == 7


@pytest.mark.full
@pytest.mark.parametrize("size", [600 * MIB, 4100 * MIB])
def test_a_tensor_is_limited_by_memory_alone(start, size):
    client = start(memory="5GiB").connect()
    row = np.arange(MIB // 8)
    client.add_tensor("a", np.broadcast_to(row, (size // MIB, row.size)))
    assert client.describe("a").nbytes == size
    assert all(np.array_equal(found, row) for found in client.take_tensor("a"))


def test_a_reservation_may_be_conditional_or_given_up_in_its_context(client):
    version = client.add_tensor("u", [1])
    with pytest.raises(tw.Conflict), client.reserve_tensor("u", 3, if_absent=True):
        pass
    reservation = client.reserve_tensor("u", 3, if_version=version)
    with reservation:
        reservation.abort()
    assert client.take_any(["u"], newer_than=-1)[1] == [1]
    with pytest.raises(tw.InvalidArgument, match="negative"):
        client.add_tensor("u", [1], if_version=-1)


def test_a_list_of_large_integers_is_not_rounded(client):
    client.add_tensor("a", [[2**64 - 1, 2**63 + 1], [0, 1]])
    same(client.get_tensor("a"), np.array([[2**64 - 1, 2**63 + 1], [0, 1]], "uint64"))
