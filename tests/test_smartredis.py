"""SmartRedis's interfaces."""

import os
import re
import subprocess
import sys
import time
import warnings
from pathlib import Path

import numpy as np
import pytest
from harness import MODEL_INPUTS, ROOT, TOKEN, VALGRIND, compiled, eventually, pkg_config, same, shell, tensorwell

import tensorwell as tw
from tensorwell.smartredis import Client, ConfigOptions, Dataset, DatasetConverter, error

PROGRAMS = [f"tests/smartredis/program.{suffix}" for suffix in ["c", "cpp", "F90"]]
FIELD = np.arange(24.0).reshape(4, 6)
PREFIX = Path(*pkg_config("--variable=prefix", "tensorwell"))


@pytest.fixture
def connect(server, monkeypatch):
    for name, value in {
        "SSDB": server.address,
        "TENSORWELL_TOKEN": TOKEN,
        "TENSORWELL_TRANSPORT": server.carrier,
    }.items():
        monkeypatch.setenv(name, value)

    def connect(**settings):
        options = ConfigOptions.create_from_environment("")
        for name, value in settings.items():
            options.override_string_option(name, value)
        return Client(options)

    return connect


def dataset_of(name, **tensors):
    dataset = Dataset(name)
    for key, values in tensors.items():
        dataset.add_tensor(key, values)
    return dataset


def test_a_tensor_named_like_a_datasets_key_leaves_it_alone(connect):
    client = connect()
    client.put_tensor("{d}", FIELD + 1)
    assert client.key_exists("{d}") and not client.dataset_exists("d")
    client.put_dataset(dataset_of("d", u=FIELD))
    same(client.get_tensor("{d}"), FIELD + 1)
    client.delete_tensor("{d}")
    same(client.get_dataset("d").get_tensor("u"), FIELD)


def test_a_native_datasets_ragged_tensor_stays_ragged(connect, client):
    client.add_dataset("{d}", {"u": FIELD, "rows": tw.Ragged(np.arange(3), [0, 1, 3])})
    compatible = connect()
    compatible.put_tensor("{d}.u", FIELD + 1)
    compatible.put_dataset(compatible.get_dataset("d"))
    assert client.get_dataset("{d}")["rows"][1].tolist() == [1, 2]


def run_and_check(server, client, *command):
    logged = server.run(*command, SSKEYIN="a,b", SSKEYOUT="a", SR_LOG_LEVEL="Quiet")
    assert re.fullmatch(r"[ef]@\d\d-\d\d-\d\d:WARNING: from a dataset\n", logged)
    assert client.get_list("a.l")[0] == "a.{e}"


@pytest.mark.parametrize("source", PROGRAMS)
def test_program(server, client, source):
    run_and_check(server, client, compiled(source))


@pytest.mark.full
@pytest.mark.parametrize("source", PROGRAMS)
def test_program_under_valgrind(server, client, source):
    run_and_check(server, client, *VALGRIND, compiled(source))


@pytest.mark.full
def test_program_built_with_flang(server, client):
    run_and_check(server, client, compiled(PROGRAMS[-1], os.environ["FLANG"]))


@pytest.mark.full
def test_cmake_finds_the_packages(tmp_path):
    shell(f'cmake "{ROOT}/tests/smartredis" -DCMAKE_PREFIX_PATH="{PREFIX}" && cmake --build .', tmp_path)
    script = "for program in ./program-*; do tensorwell run -- $program; done"
    assert shell(script, tmp_path, SSKEYIN="a,b", SSKEYOUT="a").count("from a dataset") == 3


def test_unprefixed_symbols_are_only_in_their_own_library():
    def exported(library):
        return set(subprocess.check_output(["nm", "-D", "--defined-only", "-j", library], text=True).split())

    assert "add_tensor" in exported(PREFIX / "lib/libtensorwell-smartredis.so")
    assert all(name.startswith("tw_") for name in exported(PREFIX / "lib/libtensorwell.so"))
    assert "add_tensor" not in exported(sys.modules["tensorwell._native"].__file__)


@pytest.mark.parametrize("array", [np.asfortranarray(FIELD), FIELD.T, FIELD[::-1, ::2].astype("uint16"), FIELD[:0]])
def test_any_array_keeps_its_values(connect, client, array):
    ours = connect()
    ours.put_tensor("t", array)
    ours.put_dataset(dataset_of("t", t=array))
    for found in [ours.get_tensor("t"), ours.get_dataset("t").get_tensor("t"), ours.get_tensor("{t}.t")]:
        same(found, array)
        assert found.flags.c_contiguous and found.flags.writeable
    same(client.get_tensor("t"), array)
    same(client.get_dataset("{t}")["t"], array)


def test_names_that_the_native_client_would_confuse_stay_apart(connect):
    ours, names = connect(), ["a", "/a", "//a", "./a"]
    for value, name in enumerate(names):
        ours.put_tensor(name, np.array([value]))
    assert [ours.get_tensor(name)[0] for name in names] == [0, 1, 2, 3]


def test_a_datasets_tensor_is_the_one_put_last(connect):
    ours = connect()
    ours.put_tensor("{d}.x", np.array([1]))
    ours.put_dataset(dataset_of("d", x=np.array([2])))
    ours.copy_tensor("{d}.x", "copy")
    assert ours.get_tensor("copy") == 2 and ours.key_exists("{d}.meta") and not ours.tensor_exists("{d}.y")
    with pytest.raises(error.RedisRuntimeError, match="cannot be taken out"):
        ours.delete_tensor("{d}.x")
    ours.put_tensor("{d}.x", np.array([3]))
    assert ours.get_tensor("{d}.x") == 3 == ours.get_dataset("d").get_tensor("x")
    ours.delete_dataset("d")
    assert not ours.tensor_exists("{d}.x")


def test_a_subclass_names_itself_and_a_list_may_be_ahead_of_its_datasets(connect):
    class Step(Dataset):
        def __init__(self, number):
            super().__init__(f"step{number}")

    ours = connect()
    ours.append_to_list("l", Step(3))
    assert [(it.get_name(), it.get_tensor_names()) for it in ours.get_datasets_from_list("l")] == [("step3", [])]


def test_metadata_keeps_its_types_and_can_be_added_to(connect):
    ours, dataset = connect(), Dataset("d")
    for kind in [np.float32, np.float64, np.int32, np.int64, np.uint32, np.uint64]:
        dataset.add_meta_scalar(kind.__name__, kind(1))
        ours.put_dataset(dataset)
        dataset = ours.get_dataset("d")
        dataset.add_meta_scalar(kind.__name__, kind(2))
        same(dataset.get_meta_scalars(kind.__name__), np.array([1, 2], kind))
        assert dataset.get_metadata_field_type(kind.__name__) is kind
    with pytest.raises(error.RedisKeyError):
        dataset.get_tensor("none")
    with pytest.raises(TypeError):
        dataset.add_meta_scalar("x", [1, 2])


def test_polls_wait_on_the_server(connect, client, pool):
    ours = connect()
    polls = [
        pool.submit(poll, *arguments, 60_000, 1)
        for poll, *arguments in [
            (ours.poll_tensor, "t"),
            (ours.poll_dataset, "d"),
            (ours.poll_key, "{d}.x"),
            (ours.poll_model, "m"),
            (ours.poll_list_length_gte, "l", 1),
        ]
    ]
    eventually(lambda: client.stats().waiting == len(polls))
    ours.put_tensor("t", FIELD)
    ours.put_dataset(dataset_of("d", x=FIELD))
    ours.set_script("m", "def f(x): return x")
    ours.append_to_list("l", Dataset("d"))
    assert all(poll.result(20) for poll in polls)
    emptied = pool.submit(ours.poll_list_length_lte, "l", 0, 60_000, 1)
    eventually(lambda: client.stats().waiting == 1)
    ours.rename_list("l", "other")
    assert emptied.result(20) and not ours.poll_list_length("other", 2, 1, 2) and not ours.poll_tensor("none", 1, 2)


def test_a_trainer_reads_each_member_of_an_ensemble(connect):
    for member in range(2):
        ours = connect(SSKEYOUT=f"m{member}")
        ours.use_list_ensemble_prefix(False)
        ours.put_tensor("t", np.array([member]))
        ours.put_dataset(dataset := dataset_of("d", t=np.array([member])))
        ours.append_to_list("l", dataset)
    trainer = connect(SSKEYIN=" m0, m1,")
    assert trainer.get_tensor("t") == 0
    trainer.set_data_source("m1")
    assert trainer.get_tensor("t") == 1 and trainer.get_list_length("l") == 0
    trainer.use_list_ensemble_prefix(False)
    assert [(it.get_name(), it.get_tensor("t")) for it in trainer.get_datasets_from_list("l")] == [("d", 0), ("d", 1)]


def test_what_cannot_be_done_says_why(connect, server, client):
    ours = connect(SSDB=f" tcp://{server.address}\n", SR_CMD_TIMEOUT="1")
    ours.set_script("s", "def f(x): return x")
    ours.put_tensor("t", FIELD)
    for failure, message, call in [
        (error.RedisRuntimeError, "administers Redis", lambda: ours.config_get("*", server.address)),
        (error.RedisRuntimeError, "TensorFlow", lambda: ours.set_model("m", b"x", "tf")),
        (error.RedisRuntimeError, "not this client's store", lambda: ours.flush_db(["127.0.0.1:1"])),
        (error.RedisTimeoutError, "need `tensorwell model`", lambda: ours.run_script("s", "f", "t", "out")),
        (error.RedisConnectionError, "SSDB must be set", lambda: connect(SSDB="")),
        (error.RedisConnectionError, 'SR_CONN_TIMEOUT is "1m"', lambda: connect(SR_CONN_TIMEOUT="1m")),
        (TypeError, "complex", lambda: ours.put_tensor("t", FIELD * 1j)),
    ]:
        with pytest.raises(failure, match=message):
            call()
    ours.flush_db([server.address])
    assert client.names() == []


def test_plain_import_and_the_log_file(server, tmp_path):
    code = """
import smartredis
from smartredis.error import RedisKeyError
from smartredis.client import Client
Client(False, logger_name="rank").log_error(smartredis.LLInfo, "two\\nlines")
smartredis.log_data("hidden", smartredis.LLDebug, "")
"""
    server.run(sys.executable, "-c", code, PYTHONPATH=ROOT / "smartredis/python", SR_LOG_FILE=tmp_path / "log")
    assert re.fullmatch(r"rank@[\d-]+:ERROR: two\\nlines\n", (tmp_path / "log").read_text())


def sums(first, second):
    return first + second, first.sum(0)


@pytest.mark.full
def test_scripts_and_models_run_from_names_to_names(connect, server, saved, pool):
    server.spawn("tensorwell", "model")
    ours = connect(SSKEYIN="m", SSKEYOUT="m")
    ours.put_tensor("t", FIELD)
    ours.put_dataset(dataset_of("d", x=np.asfortranarray(FIELD)))
    ours.set_function("s", sums)
    ours.run_script("s", "sums", ["t", "{d}.x"], ["twice", "sum"])
    same(ours.get_tensor("twice"), 2 * FIELD)
    same(ours.get_tensor("sum"), FIELD.sum(0))
    with pytest.raises(error.RedisRuntimeError, match="no function named 'other'"):
        ours.run_script("s", "other", "t", "out")

    def rank(name, path, backend):
        ours.set_model_from_file("net", str(path), backend, batch_size=64)
        ours.run_model("net", "x", name)
        return ours.get_tensor(name)

    ours.put_tensor("x", MODEL_INPUTS.T.astype("float32"))
    for seed, (kind, backend) in enumerate([("onnx", "ONNX"), ("pt", "TORCH")]):
        path, expected = saved(kind, seed)
        for found in [pool.submit(rank, f"y{number}", path, backend) for number in range(8)]:
            np.testing.assert_allclose(found.result(), expected.T, atol=1e-6)


SCRIPT = """
def joined(first, rest: List[Tensor]):
    return torch.linalg_norm(torch.cat([first] + rest)).to(torch.float32)

def flat(x):
    return x.view(-1)

def slope(x):
    torch.set_grad_enabled(True)
    y = x.detach().clone().requires_grad_(True)
    return torch.autograd.grad([(y * y).sum()], [y])[0]

def slow(x):
    for _ in range(1000000):
        x = torch.sin(x)
    return x
"""


@pytest.mark.full
@pytest.mark.parametrize("carrier", ["local"])
def test_scripts_and_models_mean_what_they_do_in_redisai(connect, server, client, pool, tmp_path, monkeypatch):
    import torch

    monkeypatch.chdir(tmp_path)
    (tmp_path / "signal.py").write_text("raise SystemExit(9)")
    server.spawn("tensorwell", "model")
    ours = connect()
    client.add_tensor("t", np.asfortranarray(FIELD))
    ours.set_script("s", SCRIPT)
    for function, inputs, expected in [
        ("joined", ["t"] * 4, 2 * np.linalg.norm(FIELD)),
        ("flat", "t", FIELD.ravel()),
        ("slope", "t", 2 * FIELD),
    ]:
        ours.run_script("s", function, inputs, "out")
        np.testing.assert_allclose(client.get_tensor("out"), expected, rtol=1e-6)

    with warnings.catch_warnings(action="ignore"):
        torch.jit._script.script(torch.nn.BatchNorm1d(6).double()).save("training.pt")
    ours.set_model_from_file("m", "training.pt", "TORCH")
    ours.run_model("m", "t", "out")
    np.testing.assert_allclose(client.get_tensor("out").mean(0), 0, atol=1e-9)

    runs = [pool.submit(ours.run_script, "s", "slow", "t", "out") for _ in range(2)]
    eventually(lambda: client.describe_function("s").queued)
    ours.delete_script("s")
    assert [type(run.exception(60)) for run in runs].count(error.RedisRuntimeError) == 1


@pytest.mark.full
@pytest.mark.parametrize("carrier", ["local"])
def test_a_model_runs_while_a_trainer_keeps_setting_it(connect, server, saved, pool):
    server.spawn("tensorwell", "model")
    ours, file = connect(), saved("pt")[0].read_bytes()
    ours.put_tensor("x", MODEL_INPUTS.T.astype("float32"))
    ours.set_model("m", file, "TORCH")
    runs = pool.submit(lambda: [ours.run_model("m", "x", "y") for _ in range(100)])
    while not runs.done():
        ours.set_model("m", file, "TORCH")
        time.sleep(0.001)
    assert len(runs.result()) == 100


@pytest.mark.full
def test_a_job_that_ran_a_script_ends_in_silence():
    program = """if True:
        import numpy, tensorwell.smartredis
        client = tensorwell.smartredis.Client()
        client.put_tensor("t", numpy.ones(3))
        client.set_script("s", "def f(x):\\r\\n    return x")
        client.run_script("s", "f", "t", "out")"""
    ended = tensorwell("run", "--models", "--", sys.executable, "-c", program, SR_LOG_LEVEL="QUIET")
    assert ended.returncode == 0 and "ended" not in ended.stderr


def test_a_cluster_is_flushed_by_the_address_of_a_shard(start, monkeypatch):
    server = start(slots=2)
    monkeypatch.setenv("TENSORWELL_TOKEN", TOKEN)
    for store in [server.address, f"@{server.address_file}"]:
        monkeypatch.setenv("SSDB", store)
        ours = Client()
        ours.put_tensor("t", FIELD)
        with pytest.raises(error.RedisRuntimeError, match="not this client's store"):
            ours.flush_db(["127.0.0.1:1"])
        ours.flush_db(server.addresses)
        assert not ours.tensor_exists("t")


@pytest.mark.full
def test_a_dataset_becomes_xarrays():
    dataset = dataset_of("d", u=FIELD, x=np.arange(4.0))
    for name, value in {"rows": "x", "columns": "y", "units": "K"}.items():
        dataset.add_meta_string(name, value)
    DatasetConverter.add_metadata_for_xarray(dataset, "u", ["rows", "columns"], "x", "units")
    DatasetConverter.add_metadata_for_xarray(dataset, "x", "rows")
    [(name, array)] = DatasetConverter.transform_to_xarray(dataset).items()
    assert (name, array.dims, array.attrs, array.sel(x=2)[0]) == ("u", ("x", "y"), {"units": "K"}, 12)
