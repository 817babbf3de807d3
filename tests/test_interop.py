"""PyTorch and xarray."""

import importlib
import warnings

import numpy as np
import pytest
from harness import DTYPES, SIZES, same

import tensorwell as tw

pytestmark = pytest.mark.full


@pytest.fixture
def torch():
    return importlib.import_module("torch")


@pytest.fixture
def xarray():
    return importlib.import_module("xarray")


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_torch_in_and_out(client, torch, dtype):
    tensor = torch.arange(60).reshape(3, 4, 5).to(getattr(torch, dtype.name)).permute(2, 0, 1)[::2]
    client.add_tensor("a", tensor)
    same(client.get_tensor("a"), np.arange(60.0).reshape(3, 4, 5).astype(dtype).transpose(2, 0, 1)[::2])
    out = torch.zeros(tensor.shape, dtype=tensor.dtype)
    for found in [client.get_tensor("a", out=out), tw.to_torch(client.view_tensor("a"))]:
        assert found.dtype == tensor.dtype
        assert found.tolist() == tensor.tolist()


def test_torch_tensors_with_gradients_or_lazy_signs(client, torch):
    client.add_dataset("d", {"w": torch.nn.Parameter(torch.ones(2)), "z": torch.tensor([1j]).conj()})
    found = tw.to_torch(client.get_dataset("d"))
    assert (found["w"].tolist(), found["z"].tolist()) == ([1, 1], [-1j])
    assert client.get_dataset("d", ["w"], dtype=torch.bfloat16)["w"].dtype.name == "bfloat16"
    assert tw.to_torch(np.arange(3).sum()) == 3
    assert tw.to_torch(np.arange(3)[::-1]).tolist() == [2, 1, 0]


@pytest.mark.parametrize("count", SIZES)
def test_writing_through_torch_never_reaches_the_store(client, torch, count):
    client.add_tensor("a", np.ones(count))
    earlier = client.view_tensor("a")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for convert in [tw.to_torch, torch.from_numpy, torch.as_tensor]:
            view = client.view_tensor("a")
            tensor = convert(view)
            assert tensor.data_ptr() == view.ctypes.data
            del view
            assert tensor.mul_(5).sum() == 5 * count
    for found in [earlier, client.view_tensor("a"), client.get_tensor("a")]:
        same(found, np.ones(count))


def test_xarray_round_trip(client, xarray):
    dataset = xarray.Dataset(
        {
            "sea:temp": (("time", "site"), np.arange(6.0).reshape(2, 3), {"units": "K", "range": [0.0, 5.0]}),
            "lag": ("site", np.array([1, 2, "NaT"], "timedelta64[ns]")),
            "depth": ((), np.float32(3)),
        },
        {"time": np.array(["2020-01-01", "2020-01-02"], "datetime64[ns]"), "site": ["a", "bé", ""], "height": 2.0},
        {"title": "a: test", "note:x": 1},
    )
    client.add_dataset("d", dataset)
    xarray.testing.assert_identical(client.view_dataset("d").to_xarray(), dataset)
    part = client.get_dataset("d", ["depth", "height"]).to_xarray()
    with pytest.raises(tw.Mismatch, match="'time' has the dimensions"):
        client.get_dataset("d", ["time"], select=0).to_xarray()
    xarray.testing.assert_identical(part, dataset[["depth"]])
    with pytest.raises(tw.Mismatch, match="has been cast"):
        client.get_dataset("d", ["time"], dtype="float64").to_xarray()
    client.add_dataset("cast", dataset, dtype="float64")
    xarray.testing.assert_identical(client.get_dataset("cast").to_xarray(), dataset)


def test_any_dataset_becomes_xarray(client, xarray):
    client.add_dataset("d", {"u": np.ones((2, 3)), "v": np.ones(4)}, {"u:_dims": ["x", "y"], "time": 0.5})
    found = client.get_dataset("d").to_xarray()
    assert (found["u"].dims, found["v"].dims, found.attrs) == (("x", "y"), ("v_0",), {"time": 0.5})
