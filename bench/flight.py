"""An Arrow Flight store that keeps each table as it arrives, and its client."""

from __future__ import annotations

import sys
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import flight

from .timing import Times, measure


class _Server(flight.FlightServerBase):  # type: ignore[misc]
    table: Any = None

    def do_put(self, context: Any, descriptor: Any, reader: Any, writer: Any) -> None:
        self.table = reader.read_all()

    def do_get(self, context: Any, ticket: Any) -> Any:
        return flight.RecordBatchStream(self.table)


def times(port: int, size: int, count: int) -> Times:
    values = np.arange(size // 8, dtype=np.float64)
    with flight.connect(f"grpc://127.0.0.1:{port}") as client:

        def add() -> None:
            batch = pa.record_batch([values], names=["x"])
            writer, _ = client.do_put(flight.FlightDescriptor.for_path("x"), batch.schema)
            writer.write_batch(batch)
            writer.close()

        def get() -> Any:
            return client.do_get(flight.Ticket(b"x")).read_all()["x"].to_numpy()

        taken = {"add": measure(add, count), "get": measure(get, count)}
        assert np.array_equal(get(), values)
    return taken


if __name__ == "__main__":
    _Server(f"grpc://127.0.0.1:{sys.argv[1]}").serve()
