"""Checks that need CUDA, with PyTorch, CuPy and JAX. They run only when named: `pytest tests/on_a_gpu.py`."""

import cupy
import jax
import ml_dtypes
import numpy as np
import pytest
import torch
from harness import MODEL_INPUTS as X
from harness import SIZES, same

import tensorwell as tw

TO_GPU = {"torch": lambda array: tw.to_torch(array).cuda(), "cupy": cupy.asarray, "jax": jax.device_put}


@pytest.mark.parametrize("library", TO_GPU)
@pytest.mark.parametrize("count", SIZES)
def test_a_tensor_goes_to_the_gpu_and_back(client, library, count):
    array = np.arange(count, dtype="float32").reshape(4, -1)
    client.add_tensor("a", array)
    on_gpu = TO_GPU[library](client.view_tensor("a"))
    assert on_gpu.__dlpack_device__() == (2, 0)
    for make in [lambda x: x * 2, lambda x: x.T, lambda x: x[1:, ::2], lambda x: x > 3]:
        client.add_tensor("b", make(on_gpu))
        same(client.get_tensor("b"), make(array))


@pytest.mark.parametrize("library", ["torch", "jax"])
def test_bfloat16_comes_from_the_gpu(client, library):
    array = np.arange(100).astype(ml_dtypes.bfloat16)
    client.add_tensor("a", TO_GPU[library](array))
    same(client.get_tensor("a"), array)


@pytest.mark.parametrize("library", TO_GPU)
def test_a_buffer_on_the_gpu_is_refused_and_nothing_is_taken(client, library):
    client.add_tensor("a", np.ones(3, "float32"))
    with pytest.raises(tw.InvalidArgument, match=r"CPU|cpu"):
        client.take_tensor("a", out=TO_GPU[library](np.zeros(3, "float32")))
    assert client.exists("a")


def test_a_worker_may_answer_from_the_gpu(client, serve):
    serve("f", lambda inputs, _: tw.to_torch(inputs[0]).to(inputs.device) * 2, device="cuda:0")
    same(client.call("f", [X])[0], X * 2)


@pytest.mark.parametrize("device", ["cuda:0", "all"])
@pytest.mark.parametrize("kind", ["pt", "pt2"])
def test_a_model_runs_on_the_gpu(server, client, saved, kind, device):
    path, expected = saved(kind)
    free, _ = torch.cuda.mem_get_info()
    process = server.spawn("tensorwell", "model", path, "--dtype", "float32", "--batch-axis", "-1", "--device", device)
    np.testing.assert_allclose(client.call("net", [X], wait=90)[0], expected, atol=1e-5)
    assert torch.cuda.mem_get_info()[0] < free
    client.stop_workers("net")
    assert process.wait() == 0
