"""`tensorwell model`, with real ONNX Runtime and PyTorch."""

import subprocess
import sys

import numpy as np
import pytest
from harness import MODEL_INPUTS as X
from harness import eventually

import tensorwell as tw


def refusal(server, *arguments):
    ended = subprocess.run(["tensorwell", "model", *arguments], env=server.env(), text=True, capture_output=True)
    assert ended.returncode in (1, 2)
    return ended.stderr


def test_what_is_missing_is_named(server, tmp_path):
    (tmp_path / "m.onnx").write_bytes(b"x")
    (tmp_path / "m.pt").write_bytes(b"PK\3\4")
    assert "No such file" in refusal(server, tmp_path / "none.onnx")
    assert "pip install onnxruntime" in refusal(server, tmp_path / "m.onnx", "--python", "false")
    assert "cannot load ONNX Runtime" in refusal(server, tmp_path / "m.onnx", "--onnxruntime", tmp_path / "m.onnx")
    assert "install torch and tensorwell" in refusal(server, tmp_path / "m.pt", "--python", "false")
    assert "use cpu, cuda:N or all" in refusal(server, "--device", "gpu")


@pytest.mark.full
@pytest.mark.parametrize(("kind", "batch"), [("onnx", 0), ("onnx", 100), ("pt", 100), ("pt2", 100)])
def test_a_file_gives_what_the_model_gives(server, client, saved, kind, batch):
    path, expected = saved(kind)
    spans = [slice(0, 11), slice(2, 4), slice(5, 6), slice(0, 0), slice(3, 10)]
    pending = [client.submit("net", [X[:, span]]) for span in spans]
    process = server.spawn(
        "tensorwell", "model", path, "--dtype", "float32", "--batch-axis", "-1", "--batch", str(batch)
    )
    for span, call in zip(spans, pending, strict=True):
        [y] = call.wait()
        assert y.dtype == "float64" and y.flags.f_contiguous
        np.testing.assert_allclose(y, expected[:, span], atol=1e-6)
    assert client.describe_function("net").batches == (1 if batch else 5)

    wanted = r"first weights are float32 \(8, 3\)" if kind == "pt" else r"wants .*float32 \(any, 3\), not"
    for bad in [np.ones((4, 2)), np.ones((3, 2), "int64")]:
        with pytest.raises(tw.WorkerFailed if kind == "pt" else tw.Mismatch, match=wanted):
            client.call("net", [bad])
    client.stop_workers("net")
    assert process.wait() == 0


@pytest.mark.full
def test_stored_models_are_swapped_under_load_and_deleted(server, client, saved, pool):
    host, expected = server.spawn("tensorwell", "model", "--workers", "2"), {}
    settings = {"dtype": "float32", "batch_axis": 1, "batch": 64}

    def call():
        answers = []
        while "end" not in expected:
            answers.append(client.call("net", [X]))
        return answers

    callers = [pool.submit(call) for _ in range(3)]
    for seed, kind in enumerate(["onnx", "pt", "pt2", "onnx"]):
        path, outputs = saved(kind, seed)
        version = client.add_model("net", path, **settings)
        expected[version] = outputs
        assert client.call("net", [X], pin=version).version == version
    broken = client.add_model("net", b"not a model")
    with pytest.raises(tw.WorkerFailed, match="cannot be loaded: it is no ONNX"):
        client.call("net", [X], pin=broken)
    assert client.call("net", [X]).version == version
    expected["end"] = None
    answers = [answer for caller in callers for answer in caller.result()]
    assert len({answer.version for answer in answers}) == 4
    assert all(np.allclose(answer[0], expected[answer.version], atol=1e-6) for answer in answers)
    client.delete_model("net")
    eventually(lambda: not client.function_names())
    assert host.poll() is None


@pytest.mark.full
@pytest.mark.parametrize("carrier", ["local"])
def test_onnx_runtime_is_told_not_to_report_and_a_missing_gpu_is_an_error(server, client, saved, monkeypatch):
    path, _ = saved("onnx")
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    process = server.spawn("tensorwell", "model", path, "--python", sys.executable)
    client.call("net", [X.T.astype("float32")])
    with open(f"/proc/{process.pid}/environ") as environment:
        assert "ORT_DISABLE_TELEMETRY=1" in environment.read()
    assert "cannot use cuda:99" in refusal(server, path, "--device", "cuda:99")
    assert process.poll() is None
