"""Selections, layouts and casts, against NumPy."""

import math

import numpy as np
import pytest
from harness import DTYPES, MIB, same

import tensorwell as tw


def random_array(random, dtype):
    rank = random.integers(6)
    longest = [0, 70_000, 400, 50, 14, 8][rank] if random.random() < 0.5 else 5
    shape = random.integers(longest + 1, size=rank)
    steps = random.choice([1, 1, 1, 2, -1], size=rank)
    # Quarters are exact in every float, and make ties for the integers.
    values = random.integers(0, 250, size=shape * abs(steps)) / 4
    if dtype.kind == "c":
        values = values + 0.5j
    stepped = np.asarray(values).astype(dtype)[(*(slice(None, None, step) for step in steps), ...)]
    return stepped.transpose(random.permutation(rank))


def random_selection(random, shape):
    def bound(low, high):
        return None if random.random() < 0.4 or low > high else int(random.integers(low, high + 1))

    def along(extent):
        if extent and random.random() < 0.2:
            return int(random.integers(-extent, extent))
        step = int(random.choice([1, 1, 1, 2, 3, -1, -2]))
        return slice(bound(-extent, extent - (step < 0)), bound(-extent, extent), step)

    slices = [along(extent) for extent in shape]
    start, stop = sorted(random.integers(len(shape) + 1, size=2))
    return (*slices[:start], ..., *slices[stop:])


def cast(array, dtype):
    exact = array.astype(complex if array.dtype.kind == "c" else float)
    return np.asarray(np.rint(exact) if dtype.kind in "iu" else exact).astype(dtype)


@pytest.mark.parametrize("stored", DTYPES, ids=str)
def test_random_reads_and_adds_agree_with_numpy(client, stored):
    random = np.random.default_rng(DTYPES.index(stored))
    allowed = [dtype for dtype in DTYPES if stored.kind != "c" or dtype.kind == "c"]
    for turn in range(90):
        array, dtype = random_array(random, stored), allowed[turn % len(allowed)]
        select = random_selection(random, array.shape)
        client.add_tensor("a", array)
        expected = cast(array[select], dtype)
        same(client.get_tensor("a", select=select, dtype=dtype, order=[None, "C", "F"][turn % 3]), expected)
        out = np.zeros((*expected.shape, 2), dtype, order="CF"[turn % 2])[..., 1]
        same(client.get_tensor("a", select=select, dtype=dtype, out=out), expected)
        client.add_tensor("a", array[select], dtype=dtype)
        same(client.get_tensor("a"), expected)


@pytest.mark.parametrize("dtype", ["float32", "float16"])
def test_floats_round_as_numpy_does(client, dtype):
    random = np.random.default_rng(1)
    values = random.standard_normal(200_000) * 10.0 ** random.integers(-46, 40, size=200_000)
    client.add_tensor("a", np.append(values, [math.inf, -0.0]))
    with np.errstate(over="ignore"):
        same(client.get_tensor("a", dtype=dtype), client.get_tensor("a").astype(dtype))


@pytest.mark.parametrize("count", [3, MIB])
@pytest.mark.parametrize(("misfit", "dtype"), [(300, "uint8"), (-1, "uint64"), (math.nan, "int32"), (1e19, "int64")])
def test_6_an_integer_that_does_not_fit_is_an_error(client, count, misfit, dtype):
    array, out = np.append(np.ones(count, int), misfit), np.zeros(count + 1, dtype)
    client.add_tensor("a", array)
    with pytest.raises(tw.Mismatch, match=f"does not fit in {dtype}"):
        client.take_tensor("a", dtype=dtype, out=out)
    with pytest.raises(tw.Mismatch, match=f"does not fit in {dtype}"):
        client.add_tensor("a", array, dtype=dtype)
    assert not out.any()
    assert client.get_tensor("a", select=np.s_[:-1], dtype=dtype).all()


@pytest.mark.parametrize(
    ("select", "message"),
    [
        (np.s_[4], "selection 4 is out of range on axis 0 of float64 .4, 6."),
        (np.s_[:, 2:7], "2:7 is out of range on axis 1"),
        (np.s_[-5:], "out of range"),
        (np.s_[::0], "zero"),
        (np.s_[1, 1, 1], "more axes"),
        (np.s_[..., 1, ...], "one ellipsis"),
        (np.s_[[1, 2]], "integers, slices"),
        (np.s_[None, 1], "integers, slices"),
        (np.s_[0.5:], "integers, slices"),
    ],
)
def test_a_bad_selection_is_an_error_and_takes_nothing(client, select, message):
    client.add_tensor("a", np.ones((4, 6)))
    with pytest.raises(tw.InvalidArgument, match=message):
        client.take_tensor("a", select=select)
    assert client.exists("a")


def test_6_a_cast_never_drops_an_imaginary_part(client):
    client.add_tensor("a", [1j])
    with pytest.raises(tw.Mismatch, match="imaginary"):
        client.get_tensor("a", dtype=float)


def test_a_dataset_converts_all_its_tensors_or_those_named(client):
    u, ids = np.arange(12.0).reshape(3, 4), np.arange(3)
    client.add_dataset("d", {"u": u, "id": ids}, dtype={"u": "bfloat16"})
    assert [str(info.dtype) for info in client.describe("d").tensors.values()] == ["bfloat16", "int64"]
    found = client.get_dataset("d", select=np.s_[1:], dtype="float32")
    same(found["u"], u[1:].astype("float32"))
    same(found["id"], ids[1:].astype("float32"))
