"""Calls to workers in Python."""

import signal
import threading
import time

import numpy as np
import pytest
from harness import DTYPES, MIB, SIZES, eventually, same

import tensorwell as tw

WEIGHTS = np.arange(15, dtype="float32").reshape(3, 5)


def echo(inputs, attrs):
    return inputs


def constant(value):
    return lambda inputs, attrs: value


@pytest.mark.parametrize("count", SIZES)
def test_inputs_and_attributes_go_and_outputs_come(client, serve, count):
    def function(inputs, attrs):
        x, flag = inputs
        assert not x.flags.writeable and inputs.device == "cuda:1"
        return [np.ascontiguousarray(x * attrs["dt"]), ~flag, x[:0]]

    serving, x = (
        serve("f", function, version=7, device="cuda:1"),
        np.asfortranarray(np.arange(count * 3.0).reshape(count, 3)),
    )
    y, flag, empty = outputs = client.call("f", [x, True], attrs={"dt": 0.5})
    same(y, x / 2)
    assert y.flags.f_contiguous and y.flags.writeable and (flag, empty.shape, outputs.version) == (False, (0, 3), 7)
    assert (client.function_names(), client.describe_function("f")) == (["f"], tw.FunctionInfo(7, [7], 1, 0, 1, 1))
    client.stop_workers("f")
    assert serving.result() is None
    eventually(lambda: client.stats().used_bytes == 0 and not client.function_names())


def test_every_dtype_crosses_in_order(client, serve):
    serve("echo", echo)
    arrays = [np.arange(place, place + 6).reshape(2, 3).astype(dtype) for place, dtype in enumerate(DTYPES)]
    for found, sent in zip(client.with_prefix("functions/have/none").call("echo", arrays), arrays, strict=True):
        same(found, sent)


def test_groups_and_outputs_in_place(client, serve):
    def function(inputs, attrs):
        assert inputs.names == ["x", "layers/0", "layers/1"]
        total = inputs.allocate_output(1, inputs[0].shape)
        np.add(inputs[0], sum(inputs.group("layers")), out=total)
        return [len(inputs.group("layer")), total]

    serve("f", function)
    for count in SIZES:
        none, total = client.call("f", {"x": np.ones(count), "layers": [np.ones(count), np.arange(count)]})
        same(total, np.arange(count) + 2.0)
        assert none == 0


def test_buffers_are_checked_before_any_is_written(client, serve):
    serve("echo", echo)
    out = [np.zeros(2), np.zeros(3, "float32")]
    with pytest.raises(tw.Mismatch, match=r"output 1: the tensor is float64 \(3,\) but the buffer is float32 \(3,\)"):
        client.call("echo", [np.ones(2), np.ones(3)], out=out)
    with pytest.raises(tw.Mismatch, match="gives 1 outputs, not 2"):
        client.call("echo", [np.ones(2)], out=out)
    assert not out[0].any()
    assert client.call("echo", [np.ones(2), np.ones(3, "float32")], out=out)[1] is out[1] and out[1].all()


def test_stored_tensors_are_inputs_and_outputs(client, serve):
    serve("f", lambda inputs, attrs: [inputs[1] @ WEIGHTS * inputs[0], 7], dtype="float32", batch_axis=1)
    member, x = client.with_prefix("env"), np.asfortranarray(np.arange(3e5).reshape(3, -1) % 11)
    member.add_tensor("x", x)
    assert member.call("f", [2.0], stored_inputs=["x"], stored_outputs=["y", "n"]) == []
    same(client.get_tensor("env/y"), 2 * WEIGHTS.T @ x)
    assert (client.describe("env/y").order, client.get_tensor("env/n")) == ("F", 7)
    with pytest.raises(tw.NotFound, match="env/z"):
        member.call("f", stored_inputs=["z"])
    with pytest.raises(tw.Mismatch, match="2 outputs but there are 1 names"):
        member.call("f", [2.0], stored_inputs=["x"], stored_outputs=["only"])


def test_a_submitted_call_runs_meanwhile_and_can_be_cancelled(client, serve):
    x, seen = np.ones(MIB), []
    pending, cancelled = client.submit("f", [x], wait=0.2), client.submit("f", [2 * x])
    x[:] = 3
    cancelled.cancel()
    eventually(lambda: client.describe_function("f").queued == 1)
    serve("f", lambda inputs, attrs: seen.append(inputs[0].max()) or 5)
    eventually(lambda: client.describe_function("f").answered == 1)
    time.sleep(0.25)
    assert (pending.wait(), seen) == ([5], [1])
    with pytest.raises(tw.InvalidArgument, match="waited for"):
        pending.wait()


def test_a_deadline_says_what_was_missing(server, client, serve, monkeypatch):
    with pytest.raises(tw.Timeout, match=r'"f": no answer came in .* no worker serves it'):
        client.call("f", wait=0)
    release = threading.Event()
    serve("f", lambda inputs, attrs: release.wait())
    monkeypatch.setenv("TENSORWELL_TIMEOUT", "0.2")
    for message in ["still running it", "its 1 workers are busy"]:
        with pytest.raises(tw.Timeout, match=message):
            server.connect().call("f")
    release.set()
    assert client.call("f") == [True]


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda inputs, _: inputs.allocate_output(1, 5) is None or [1], r"allocate_output\(1"),
        (lambda inputs, _: [inputs.allocate_output(1, 5)], r"allocate_output\(1"),
        (lambda inputs, _: inputs.allocate_output(0, 5)[:2], r"allocate_output\(0"),
        (lambda *_: [1, None], "cannot be stored"),
        (lambda *_: tw.Ragged(np.arange(4), [0, 2, 4]), "ragged"),
    ],
)
def test_outputs_that_would_arrive_as_others_are_refused(client, serve, function, message):
    serve("f", function)
    with pytest.raises(tw.WorkerFailed, match=message):
        client.call("f")


def test_outputs_are_cast_to_the_widest_float_among_the_inputs(client, serve):
    serve("f", lambda inputs, _: inputs[0] * inputs[1], dtype="float64")
    same(client.call("f", [np.float16(1), np.array([101325.001])])[0], np.array([101325.001]))


def test_a_workers_exception_comes_back_and_the_worker_goes_on(client, serve):
    def function(inputs, attrs):
        if attrs["how"] == "mismatch":
            raise tw.Mismatch("I want three columns")
        return {"divide": lambda: 1 / 0, "text": lambda: ["text"], "fine": lambda: 1}[attrs["how"]]()

    serve("f", function)
    for how, error, message in [
        ("divide", tw.WorkerFailed, r'"f": ZeroDivisionError: division by zero \(at test_calls.py:\d+\)'),
        ("text", tw.WorkerFailed, "cannot be stored"),
        ("mismatch", tw.Mismatch, "three columns"),
    ]:
        with pytest.raises(error, match=message):
            client.call("f", attrs={"how": how})
    assert client.call("f", attrs={"how": "fine"}) == [1]


@pytest.mark.parametrize(("raised", "seen"), [(tw.StoreFull, tw.StoreFull), (tw.NotFound, tw.WorkerFailed)])
def test_a_full_store_reaches_the_caller_as_such(client, serve, raised, seen):
    def function(inputs, attrs):
        raise raised("the cause")

    serve("f", function)
    with pytest.raises(seen, match="the cause"):
        client.call("f", [[1]])


def test_a_models_settings_are_no_attributes(client):
    with pytest.raises(tw.InvalidArgument, match='"dtype" is a setting'):
        client.add_model("net", b"weights", attrs={"dtype": "fp32"})
    assert client.models() == {}


def test_bad_calls_and_settings_are_refused(client, serve):
    serve("f", echo, batch_axis=2)
    for refused, message in [
        (lambda: client.call("f", np.ones((2, 3))), "a list of arrays"),
        (lambda: client.call("", []), "empty"),
        (lambda: client.call("f", [tw.Ragged(np.ones(2), [0, 2])]), "ragged"),
        (lambda: client.call("f", [np.ones((2, 3))]), "rank 2 has no axis 2"),
        (lambda: client.worker("f", dtype="int32"), "not int32"),
        (lambda: client.worker("f", batch_delay=1), "needs a batch size"),
        (lambda: client.worker("f", version=0), "count from 1"),
    ]:
        with pytest.raises(tw.InvalidArgument, match=message):
            refused()


def test_outputs_that_do_not_fit_fail_the_call(small_server, pool):
    client = small_server.connect()
    pool.submit(client.worker("f").serve, lambda inputs, attrs: np.ones(inputs[0]))
    with pytest.raises(tw.StoreFull, match="can never fit"):
        client.call("f", [10 * MIB])
    assert client.call("f", [1]) == [1]


@pytest.mark.parametrize("batch", [0, 64])
def test_sixteen_callers_each_get_their_own_rows(client, serve, batch):
    sizes = []

    def model(inputs, attrs):
        x, ids = inputs
        assert (x.dtype, ids.dtype, x.shape[1], x.flags.c_contiguous) == ("float32", "int64", 3, True)
        sizes.append(len(x))
        return [x @ WEIGHTS, ids + 1]

    xs = [np.array(np.arange(3.0 * rank).reshape(3, rank) + rank, order="FC"[rank % 2]) for rank in range(16)]
    pending = [client.submit("f", [x, np.full(rank, rank)]) for rank, x in enumerate(xs)]
    serve("f", model, dtype="float32", batch_axis=-1, batch=batch)
    for rank, (x, call) in enumerate(zip(xs, pending, strict=True)):
        y, ids = call.wait()
        same(y, WEIGHTS.T @ x)
        assert y.flags.f_contiguous == x.flags.f_contiguous and ids.tolist() == [rank + 1] * rank
    assert sizes == ([55, 50, 15] if batch else list(range(16)))


def test_only_calls_that_match_are_joined_and_a_bad_one_fails_alone(client, serve):
    shapes = []

    def model(inputs, attrs):
        shapes.append(inputs[0].shape)
        assert (inputs[0] >= 0).all(), "negative"
        return inputs[0] * attrs["k"]

    calls = [
        (np.ones((2, 3)), 1),
        (np.ones((2, 4)), 1),
        (np.ones((2, 3)), 2),
        (-np.ones((1, 3)), 1),
        (np.ones((99, 3)), 1),
    ]
    pending = [client.submit("f", [x], {"k": k}) for x, k in calls]
    serve("f", model, batch=10)
    with pytest.raises(tw.WorkerFailed, match="negative"):
        pending.pop(3).wait()
    assert [call.wait()[0].sum() for call in pending] == [6, 8, 12, 297]
    assert shapes == [(3, 3), (2, 3), (2, 4), (2, 3), (1, 3), (99, 3)]


def test_outputs_without_rows_are_never_split(client, serve):
    pending = [client.submit("f", [np.full(2, value)]) for value in range(3)]
    serve("f", lambda inputs, attrs: inputs[0].sum(), batch=10)
    assert [call.wait() for call in pending] == [[0], [2], [4]]


def test_a_delay_waits_for_a_full_batch_and_no_longer(client, serve):
    serve("f", lambda inputs, attrs: np.full(len(inputs[0]), len(inputs[0])), batch=3, batch_delay=3600)
    pending = [client.submit("f", [np.ones(1)]) for _ in range(3)]
    assert [call.wait()[0] for call in pending] == [3] * 3
    serve("g", echo, batch=3, batch_delay=0.01)
    assert client.call("g", [np.ones(1)]) == [1]


def test_workers_share_the_load(client, serve):
    both = threading.Barrier(2)
    for _ in range(2):
        serve("f", lambda inputs, attrs: both.wait(20))
    assert sorted(call.wait()[0] for call in [client.submit("f"), client.submit("f")]) == [0, 1]


def test_a_model_is_swapped_under_load_and_a_pin_holds(client, serve, pool):
    serving, done = [serve("f", constant(1))], threading.Event()

    def call(pin):
        versions = []
        while not done.is_set():
            outputs = client.call("f", [np.ones(1000)], pin=pin)
            assert outputs == [outputs.version]
            versions.append(outputs.version)
        return versions

    callers = [pool.submit(call, pin) for pin in [None, None, None, 1]]
    for version in range(2, 21):
        answered = client.describe_function("f").answered
        eventually(lambda: client.describe_function("f").answered > answered + 40)  # noqa: B023
        serving.append(serve("f", constant(version), version=version))
    assert client.call("f").version == 20
    done.set()
    *free, pinned = [caller.result() for caller in callers]
    assert set(pinned) == {1} and all(versions == sorted(versions) and len(set(versions)) > 10 for versions in free)
    assert len(client.describe_function("f").versions) <= 5 and serving[1].result() is None
    with pytest.raises(tw.NotFound, match=r"version 2 is no longer served, but \[1, "):
        client.call("f", pin=2)
    with pytest.raises(tw.Timeout, match="no worker serves version 21"):
        client.call("f", pin=21, wait=0.01)


DYING = """
    def function(inputs, attrs):
        if (inputs[0] < 0).any():
            os.kill(os.getpid(), 9)
        return inputs
    client.serve("f", function, batch=10)
"""


def test_a_call_outlives_a_worker_that_is_killed(server, client, serve):
    victim = server.python("client.serve('f', lambda inputs, attrs: print('working') or time.sleep(600))")
    pending = client.submit("f", [np.arange(MIB)])
    victim.stdout.readline()
    serve("f", echo)
    victim.kill()
    same(pending.wait()[0], np.arange(MIB))
    eventually(lambda: client.stats().used_bytes == 0)


def test_a_call_that_kills_workers_is_given_up_and_its_neighbours_are_not(server, client):
    good, bad = client.submit("f", [np.ones(1)]), client.submit("f", [-np.ones(1)])
    workers = [server.python(DYING) for _ in range(5)]
    with pytest.raises(tw.WorkerFailed, match="3 workers died"):
        bad.wait()
    assert good.wait() == [1]
    eventually(lambda: [worker.poll() for worker in workers].count(-signal.SIGKILL) == 4)


@pytest.mark.full
def test_no_call_hangs_on_the_only_worker(server, client):
    calls = [client.submit("f", [value * np.ones(1)]) for value in [-1, 1]]
    server.python(DYING)
    for call in calls:
        with pytest.raises(tw.WorkerFailed, match="its worker died, and no other came"):
            call.wait()


def test_a_killed_caller_leaves_nothing(server, client):
    caller = server.python("client.call('f', [np.ones(2**20)])")
    eventually(lambda: client.function_names())
    caller.kill()
    eventually(lambda: client.stats().used_bytes == 0 and not client.function_names())


def test_a_worker_that_forks_goes_on_and_keeps_no_inputs(server, client):
    server.python("""
        def function(inputs, attrs):
            if os.fork() == 0:
                os._exit(0)
            os.wait()
            return inputs[0].sum()
        client.serve("f", function)
    """)
    assert [client.call("f", [np.full(MIB, turn)]) for turn in range(3)] == [[0], [MIB], [2 * MIB]]
    eventually(lambda: client.stats().used_bytes < MIB)


@pytest.mark.parametrize("carrier", ["grpc"])
@pytest.mark.parametrize("count", SIZES)
@pytest.mark.parametrize("end", ["caller", "worker"])
def test_a_cut_connection_runs_a_call_once(server, client, proxy, pool, count, end):
    far, runs = server.connect(proxy.address, timeout=0.2), []
    caller, worker = (far, client) if end == "caller" else (client, far)
    pool.submit(worker.worker("f").serve, lambda inputs, attrs: runs.append(1) or inputs)
    for turn, cut in enumerate([("up", 0), ("up", 4 * count), ("down", 0), ("down", 4 * count + 20)]):
        proxy.cut_after(*cut)
        same(caller.call("f", [np.full(count, turn)])[0], np.full(count, turn))
        assert (len(runs), proxy.cuts) == (turn + 1, turn + 1)


def test_models_are_stored(client, tmp_path):
    (tmp_path / "m").write_bytes(b"\0weights")
    version = client.with_prefix("env").add_model("m", tmp_path / "m", batch=8, dtype="float32", attrs={"tag": "a"})
    settings = {"batch": 8, "batch_delay": 0, "batch_axis": 0, "dtype": np.float32}
    assert (client.models(), client.get_model("m")) == (
        {"m": version},
        tw.Model(b"\0weights", version, {"tag": "a"}, settings),
    )
    assert (client.delete_model("m"), client.delete_model("m"), client.models()) == (True, False, {})
