"""A stock grpcio client with default settings, generated from the installed .proto file alone."""

import importlib
import os
import queue
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import numpy as np
import pytest
from google.protobuf import descriptor_pool, message_factory
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase
from harness import MIB, ROOT, TOKEN, eventually, pkg_config, same

pytestmark = pytest.mark.parametrize("carrier", ["local"])
AUTH = [("authorization", f"Bearer {TOKEN}")]


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    directory = tmp_path_factory.mktemp("generated")
    installed = Path(*pkg_config("--variable=prefix", "tensorwell"), "share/tensorwell")
    outputs = [f"--python_out={directory}", f"--grpc_python_out={directory}"]
    subprocess.run(
        [sys.executable, "-m", "grpc_tools.protoc", f"-I{installed}", *outputs, "tensorwell.proto"], check=True
    )
    sys.path.append(str(directory))
    return directory


@pytest.fixture
def pb(generated):
    return importlib.import_module("tensorwell_pb2")


@pytest.fixture
def channel(server):
    with grpc.insecure_channel(server.address) as channel:
        yield channel


@pytest.fixture
def call(generated, channel):
    stub = importlib.import_module("tensorwell_pb2_grpc").TensorStoreStub(channel)

    def call(method, request, metadata=AUTH):
        reply = getattr(stub, method)(iter(request) if isinstance(request, list) else request, metadata=metadata)
        return list(reply) if isinstance(reply, grpc.Call) else reply

    return call


def refusal(call, *arguments, **options):
    with pytest.raises(grpc.RpcError) as error:
        call(*arguments, **options)
    return error.value.code().name, error.value.details()


def payload(replies):
    return b"".join(reply.data for reply in replies)


def test_the_example_adds_and_gets_100_mib(server, client, generated):
    server.run(sys.executable, ROOT / "examples/plain_grpc.py", PYTHONPATH=str(generated))
    same(client.view_tensor("u"), np.arange(100 * MIB // 8, dtype=float).reshape(100, -1))


@pytest.mark.one_server
def test_a_slow_take_is_delivered_before_a_restart(start, tmp_path, pb):
    server, values = start("--data-dir", tmp_path / "data"), np.arange(8 * MIB)
    server.connect().add_tensor("u", values)
    with grpc.insecure_channel(server.address) as channel:
        stub = importlib.import_module("tensorwell_pb2_grpc").TensorStoreStub(channel)
        replies = stub.TakeTensor(pb.ReadRequest(names=["u"]), metadata=AUTH)
        next(replies)
        server.process.terminate()
        time.sleep(2.5)
        assert payload(replies) == values.tobytes()
    assert server.process.wait() == 0


def test_few_uploads_wait_for_a_snapshot_and_health_tells_of_the_last(start, tmp_path, pb, pool):
    server = start("--data-dir", tmp_path / "data", memory="64MiB")
    client, channel = server.connect(), grpc.insecure_channel(server.address)
    store = importlib.import_module("tensorwell_pb2_grpc").TensorStoreStub(channel)
    client.add_tensor("filler", np.ones(7 * MIB))
    # A pipe stands for a slow disk.
    os.mkfifo(tmp_path / "data/snapshot.unfinished")
    pool.submit(client.snapshot)
    with open(tmp_path / "data/snapshot.unfinished", "rb") as disk:
        disk.read(1)
        head = pb.AddTensorRequest(name="x", dtype=pb.DTYPE_UINT8, shape=[8 * MIB], layout=pb.LAYOUT_ROW_MAJOR)
        uploads = [store.AddTensor.future(iter([head]), metadata=AUTH) for _ in range(12)]
        eventually(lambda: sum(upload.done() for upload in uploads) == 8, 10)
        server.process.terminate()
        check = lambda: health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())  # noqa: E731
        eventually(lambda: check().status == health_pb2.HealthCheckResponse.NOT_SERVING)
        disk.read()


def test_entries_after_the_first_message_are_refused(call, pb, client):
    messages = [pb.AddDatasetsRequest(entries=[pb.Entry(name=name)]) for name in "ab"]
    with pytest.raises(grpc.RpcError, match="in the first message"):
        call("AddDatasets", messages)
    assert client.names() == []


def test_tensors(call, pb, client):
    array = np.asfortranarray(np.arange(24.0).reshape(4, 6))
    step = pb.Attribute(name="step", int32s=pb.Attribute.Int32s(values=[3]))
    head = {"name": "a", "dtype": pb.DTYPE_FLOAT64, "shape": [4, 6], "layout": pb.LAYOUT_COLUMN_MAJOR}
    data = array.tobytes("F")
    messages = [pb.AddTensorRequest(**head, attributes=[step], data=data[:5]), pb.AddTensorRequest(data=data[5:])]
    version = call("AddTensor", messages).version
    same(client.get_tensor("a"), array)
    assert repr(client.describe("a").attrs) == repr({"step": np.int32(3)})

    select = [pb.Slice(index=-1), pb.Slice(range=pb.Slice.Range(start=1, step=2))]
    replies = call("GetTensor", pb.GetTensorRequest(name="a", select=select, dtype=pb.DTYPE_INT16))
    assert (replies[0].shape, replies[0].version, replies[0].attributes) == ([3], version, [step])
    assert payload(replies) == array[-1, 1::2].astype("int16").tobytes()
    assert call("Exists", pb.ExistsRequest(name="a")).exists
    assert not call("Exists", pb.ExistsRequest(name="a", newer_than=version, wait_seconds=0.01)).exists
    call("Copy", pb.LinkRequest(source="a", target="b"))
    call("Rename", pb.LinkRequest(source="a", target="c"))
    assert call("Names", pb.NamesRequest(limit=1)) == pb.NamesReply(names=["b"], more=True)
    assert call("Names", pb.NamesRequest(after="b")) == pb.NamesReply(names=["c"])
    replies = call("TakeTensor", pb.TakeTensorRequest(names=["a", "c"]))
    assert (replies[0].name, payload(replies)) == ("c", data)
    assert call("Delete", pb.DeleteRequest(names=["a", "b"])).existed == [False, True]
    assert call("Stats", pb.StatsRequest()).used_bytes == 0


def test_datasets_and_batches(call, pb, client):
    def vector(name, length, **more):
        return pb.TensorInfo(name=name, dtype=pb.DTYPE_INT64, shape=[length], layout=pb.LAYOUT_ROW_MAJOR, **more)

    client.add_tensor("taken", [0])
    entries = [
        pb.Entry(name="d", tensors=[vector("r", 3), vector("", 3, is_row_offsets=True), vector("u", 1)]),
        pb.Entry(name="taken", tensors=[vector("", 1)], if_version=0),
        pb.Entry(name="bad", tensors=[vector("", 1), vector("", 2, is_row_offsets=True)]),
    ]
    data = np.array([5, 6, 7, 0, 1, 3, 9, 1, 1, 0, 2]).tobytes()
    outcomes = call("AddDatasets", [pb.AddDatasetsRequest(entries=entries, data=data)]).outcomes
    assert [outcome.error.kind for outcome in outcomes] == [0, pb.ERROR_KIND_CONFLICT, pb.ERROR_KIND_INVALID_ARGUMENT]
    assert client.get_dataset("d")["r"][1].tolist() == [6, 7]
    twice = [pb.AddDatasetsRequest(entries=[pb.Entry(name="d", tensors=[vector("u", 0)] * 2)])]
    assert refusal(call, "AddDatasets", twice) == (
        "INVALID_ARGUMENT",
        '"d": the dataset already has a tensor named "u"',
    )

    replies = call("GetDatasets", pb.ReadRequest(names=["bad", "d"], tensors=["r"], take=False))
    missing, found = replies[0].entries
    assert (missing.error.kind, found.tensors) == (pb.ERROR_KIND_NOT_FOUND, entries[0].tensors[:2])
    assert payload(replies) == data[:48]

    names = [f"x{index}" for index in range(2000)]
    client.add_many(dict.fromkeys(names, 1), attrs={"padding": bytes(4000)})
    replies = call("Describe", pb.ReadRequest(names=names))
    assert (sum(len(reply.entries) for reply in replies), payload(replies)) == (2000, b"")
    assert call("Delete", pb.DeleteRequest(prefix="x")).count == 2000


@pytest.mark.parametrize(
    ("change", "code", "message"),
    [
        ({"shape": [2**40, 2**40]}, "INVALID_ARGUMENT", "overflows"),
        ({"shape": [2**40]}, "RESOURCE_EXHAUSTED", "never fit"),
        ({"shape": [-2]}, "INVALID_ARGUMENT", "negative"),
        ({"shape": [1] * 33}, "INVALID_ARGUMENT", "limit of 32"),
        ({"data": bytes(15)}, "INVALID_ARGUMENT", "take 16 bytes but the payload has 15"),
        ({"data": bytes(17)}, "INVALID_ARGUMENT", "take 16 bytes but the payload has 17"),
        ({"dtype": 99}, "INVALID_ARGUMENT", "dtype 99"),
        ({"layout": 0}, "INVALID_ARGUMENT", "layout 0"),
        ({"name": ""}, "INVALID_ARGUMENT", "empty"),
        ({"name": "/kept"}, "INVALID_ARGUMENT", "cannot start"),
        ({"name": "x" * 1025}, "INVALID_ARGUMENT", "limit of 1024"),
        ({"wait_seconds": -1}, "INVALID_ARGUMENT", "zero or more"),
        ({"ttl_seconds": 0}, "INVALID_ARGUMENT", "time to live"),
        ({"attributes": [{"name": "a"}]}, "INVALID_ARGUMENT", "no type"),
        ({"attributes": [{"name": "a", "bools": {}}]}, "INVALID_ARGUMENT", "one value"),
        ({"if_version": 0}, "ABORTED", "exists"),
    ],
)
def test_8_bad_input_is_refused_and_nothing_is_lost(call, pb, client, change, code, message):
    client.add_tensor("kept", [7])
    before = client.stats().used_bytes
    good = {"name": "kept", "dtype": pb.DTYPE_FLOAT64, "shape": [2], "layout": pb.LAYOUT_ROW_MAJOR, "data": bytes(16)}
    refused = refusal(call, "AddTensor", [pb.AddTensorRequest(**{**good, **change})])
    assert refused[0] == code
    assert message in refused[1]
    assert (client.get_tensor("kept"), client.stats().used_bytes) == (7, before)


def test_other_refusals(call, pb, channel):
    assert refusal(call, "AddTensor", [])[0] == "INVALID_ARGUMENT"
    assert refusal(call, "GetTensor", pb.GetTensorRequest(name="a"))[0] == "NOT_FOUND"
    assert refusal(call, "GetTensor", pb.GetTensorRequest(name="a", wait_seconds=0.01))[0] == "DEADLINE_EXCEEDED"
    not_utf8 = b"\x0a\x01\xff"
    assert "UTF-8" in refusal(channel.unary_unary("/tensorwell.v1.TensorStore/Exists"), not_utf8, metadata=AUTH)[1]
    for metadata in [[], [("authorization", "Bearer wrong")], [("authorization", TOKEN)]]:
        assert refusal(call, "Stats", pb.StatsRequest(), metadata=metadata)[0] == "UNAUTHENTICATED"


def test_3_an_upload_in_flight_counts_and_a_cancelled_one_is_freed(channel, pb, client):
    def messages():
        yield pb.AddTensorRequest(
            name="a", dtype=pb.DTYPE_UINT8, shape=[32 * MIB], layout=1, data=b"1"
        ).SerializeToString()
        eventually(upload.cancelled)

    upload = channel.stream_unary("/tensorwell.v1.TensorStore/AddTensor").future(messages(), metadata=AUTH)
    eventually(lambda: client.stats().used_bytes > 32 * MIB)
    upload.cancel()
    eventually(lambda: client.stats().used_bytes == 0)


def test_a_get_waits_on_the_server(call, pb, client):
    with ThreadPoolExecutor() as pool:
        waiter = pool.submit(call, "GetTensor", pb.GetTensorRequest(name="a", wait_seconds=float("inf")))
        eventually(lambda: client.stats().waiting == 1)
        client.add_tensor("a", b"xy")
        assert payload(waiter.result()) == b"xy"


def reflection(channel):
    class WithToken(grpc.StreamStreamClientInterceptor):
        def intercept_stream_stream(self, continuation, details, requests):
            return continuation(details._replace(metadata=AUTH), requests)

    return ProtoReflectionDescriptorDatabase(grpc.intercept_channel(channel, WithToken()))


def test_health_needs_no_token_and_reflection_does(channel):
    for service in ["", "tensorwell.v1.TensorStore"]:
        answer = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(service=service))
        assert answer.status == answer.SERVING
    assert refusal(ProtoReflectionDescriptorDatabase(channel).get_services)[0] == "UNAUTHENTICATED"

    database = reflection(channel)
    assert "tensorwell.v1.TensorStore" in database.get_services()
    assert database.FindFileContainingSymbol("tensorwell.v1.TensorStore").name.endswith("tensorwell.proto")


def test_a_stream_is_written_and_read(client, pb, call, channel):
    whole = np.arange(MIB * 1.0).reshape(1024, -1)
    for rank in range(2):
        placement = pb.Placement(offset=[512 * rank, 0], shape=whole.shape)
        info = pb.TensorInfo(name="u", dtype=pb.DTYPE_FLOAT64, shape=[512, 1024], layout=1, placement=placement)
        data = whole[512 * rank :][:512].tobytes()
        requests = [
            pb.WriteStreamRequest(
                open=pb.OpenWriter(stream="flow", rank=rank, ranks=2, settings={"groups": ["a", "b"]})
            ),
            pb.WriteStreamRequest(part={"tensors": [info]}),
            *(pb.WriteStreamRequest(data=data[at : at + MIB]) for at in range(0, len(data), MIB)),
            pb.WriteStreamRequest(close=True),
        ]
        assert [position.index for position in call("WriteStream", requests)] == [0, 1]
    assert call("DescribeStream", pb.StreamRequest(name="flow")).ended
    assert call("StreamNames", pb.NamesRequest()).names == ["flow"]
    same(next(client.reader("flow", group="a"))["u"], whole)

    requests, stub = queue.SimpleQueue(), importlib.import_module("tensorwell_pb2_grpc").TensorStoreStub(channel)
    steps = stub.ReadStream(iter(requests.get, None), metadata=AUTH)
    requests.put(pb.ReadStreamRequest(open={"stream": "flow", "group": "b"}))
    requests.put(pb.ReadStreamRequest(next={}))
    step = next(steps)
    replies = call("GetDatasets", pb.ReadRequest(names=step.names, step={"ticket": step.ticket}))
    assert b"".join(reply.data for reply in replies) == whole.tobytes()
    requests.put(pb.ReadStreamRequest(next={}))
    assert list(steps) == []
    requests.put(None)


def test_a_writer_that_ends_without_closing_is_lost(client, pb, call):
    info = pb.TensorInfo(name="u", dtype=pb.DTYPE_INT8, shape=[2], layout=1)
    parts = [pb.WriteStreamRequest(part={"tensors": [info]}, data=data) for data in [b"ab", b"c"]]
    with pytest.raises(grpc.RpcError, match="take 2 bytes but the payload has 1"):
        call("WriteStream", [pb.WriteStreamRequest(open={"stream": "flow"}), *parts])
    reading = [pb.ReadStreamRequest(open={"stream": "flow"}), *[pb.ReadStreamRequest(next={})] * 2]
    with pytest.raises(grpc.RpcError, match=r"(?s)DATA_LOSS.*resume at step 1"):
        call("ReadStream", reading)
    assert call("DeleteStream", pb.StreamRequest(name="flow")).steps == 1


def test_a_function_is_called(pb, call, serve):
    serving = serve("f", lambda inputs, attrs: [inputs[0] * attrs["k"], inputs[1]], version=3)
    x = np.arange(MIB * 1.0)
    infos = [pb.TensorInfo(dtype=pb.DTYPE_FLOAT64, shape=shape, layout=1) for shape in [x.shape, []]]
    k, data = pb.Attribute(name="k", int64s={"values": [2]}), x.tobytes() + np.float64(5).tobytes()
    chunks = [pb.CallRequest(data=data[at : at + MIB]) for at in range(0, len(data), MIB)]
    head, *rest = call("Call", [pb.CallRequest(target={"function": "f"}, inputs=infos, attributes=[k]), *chunks])
    assert (head.entries[0].version, [tensor.name for tensor in head.entries[0].tensors]) == (3, ["0", "1"])
    same(np.frombuffer(b"".join(reply.data for reply in rest)), np.append(2 * x, 5))
    with pytest.raises(grpc.RpcError, match=r"(?s)UNKNOWN.*IndexError"):
        call("Call", [pb.CallRequest(target={"function": "f"})])
    assert call("FunctionNames", pb.NamesRequest()).names == ["f"]
    assert call("DescribeFunction", pb.FunctionRequest(name="f")).answered == 1
    call("StopWorkers", pb.FunctionRequest(name="f"))
    assert serving.result() is None


def test_a_list_is_appended_to_and_read_in_parts(pb, call):
    assert call("Append", pb.AppendRequest(name="l", items=list("abcd"))).length == 4
    for start, stop in [(0, None), (1, -1), (-9, 9), (3, 1), (-2, None)]:
        reply = call("GetList", pb.GetListRequest(name="l", start=start, stop=stop))
        assert (reply.length, reply.items) == (4, list("abcd")[start:stop])


def test_7_no_method_lets_the_read_only_token_change_anything(start, generated, pb, tmp_path):
    (tmp_path / "viewer").write_text("a-viewer")
    server = start("--read-token-file", tmp_path / "viewer")
    named = {"name": "a"}
    changes = {
        "AddTensor": [pb.AddTensorRequest(dtype=pb.DTYPE_INT8, layout=1, data=b"1", **named)],
        "TakeTensor": pb.TakeTensorRequest(names=["a"]),
        "AddDatasets": [pb.AddDatasetsRequest(entries=[named])],
        "GetDatasets": pb.ReadRequest(names=["a"], take=True),
        "WriteStream": [pb.WriteStreamRequest(open={"stream": "a"})],
        "ReadStream": [pb.ReadStreamRequest(open={"stream": "a"})],
        "Call": [pb.CallRequest(target={"function": "a"})],
    }
    reads = {"GetTensor", "Describe", "Exists", "Names", "Stats", "GetList"}
    reads |= {"DescribeStream", "StreamNames", "DescribeFunction", "FunctionNames"}
    with grpc.insecure_channel(server.address) as channel:
        stub = importlib.import_module("tensorwell_pb2_grpc").TensorStoreStub(channel)
        for method in pb.DESCRIPTOR.services_by_name["TensorStore"].methods:
            request = changes.get(method.name, getattr(pb, method.input_type.name)())
            try:
                request = iter(request) if method.client_streaming else request
                reply = getattr(stub, method.name)(request, metadata=[("authorization", "Bearer a-viewer")])
                outcome = str(list(reply) if method.server_streaming else reply)
            except grpc.RpcError as error:
                outcome = error.details()
            assert ("read-only" in outcome) == (method.name not in reads), method.name


def test_sessions_that_share_a_connection_are_lent_no_pages(client, channel):
    """So it is behind a proxy that pools connections. Only lent pages need confirming."""
    pool = descriptor_pool.DescriptorPool(reflection(channel))
    types = [pool.FindMessageTypeByName(f"tensorwell.v1.{name}") for name in ["Request", "Reply"]]
    request, reply = map(message_factory.GetMessageClass, types)
    session = channel.stream_stream("/tensorwell.v1.Carrier/Session", request.SerializeToString, reply.FromString)
    protocol = int(re.search(r"PROTOCOL: u32 = (\d+)", (ROOT / "proto/src/lib.rs").read_text())[1])

    def answers(client_id):
        hello = request(hello={"protocol": protocol, "client_id": client_id * 16})
        replies = session(iter([hello, request(read={"names": b"\1\0\0\0a"})]), metadata=AUTH)
        return {each.WhichOneof("answer") for each in replies}

    client.add_tensor("a", np.ones(MIB))
    assert "confirm" in answers(b"1")
    assert answers(b"2") == {"welcome", "plain", "data"}
