"""Adds and gets 100 MiB with nothing but grpcio and the code generated from tensorwell.proto."""

import os
from collections.abc import Iterator

import grpc
import numpy as np
import tensorwell_pb2 as pb
import tensorwell_pb2_grpc

CHUNK = 2**20  # Any size under gRPC's default limit of 4 MiB.

store = tensorwell_pb2_grpc.TensorStoreStub(grpc.insecure_channel(os.environ["TENSORWELL_ADDRESS"]))
auth = [("authorization", f"Bearer {os.environ['TENSORWELL_TOKEN']}")]
array = np.arange(100 * 2**17, dtype="<f8").reshape(100, -1)


def upload() -> Iterator[pb.AddTensorRequest]:
    yield pb.AddTensorRequest(name="u", dtype=pb.DTYPE_FLOAT64, shape=array.shape, layout=pb.LAYOUT_ROW_MAJOR)
    data = array.tobytes()
    for start in range(0, len(data), CHUNK):
        yield pb.AddTensorRequest(data=data[start : start + CHUNK])


version = store.AddTensor(upload(), metadata=auth).version

head, *chunks = store.GetTensor(pb.GetTensorRequest(name="u"), metadata=auth)
values = np.frombuffer(b"".join(chunk.data for chunk in chunks), "<f8")
found = values.reshape(head.shape, order="C" if head.layout == pb.LAYOUT_ROW_MAJOR else "F")
assert head.version == version and np.array_equal(found, array)
