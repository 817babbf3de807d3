"""Runs the rows that are named, or all of them."""

from __future__ import annotations

import sys
import traceback

import numpy as np

from . import calls, cluster, footprint, peers, servers, service, smartredis_layer, speed, streams, untuned
from .report import Report
from .timing import MIB, OUTPUT

ROWS = {
    "L1": speed.small_local,
    "L2": speed.large_local,
    "L3": speed.first_add,
    "L4": speed.views,
    "L6": speed.after_silence,
    "G1": speed.large_grpc,
    "G2": speed.small_grpc,
    "G3": speed.batches,
    "B1": peers.side_by_side,
    "U1": untuned.shapes,
    "U2": untuned.sections,
    "U3": untuned.fields,
    "U4": untuned.readers,
    "U5": untuned.command,
    "U6": untuned.busy_cores,
    "D1": speed.datasets,
    "K1": speed.kernel,
    "S1": streams.steps,
    "S2": streams.shuffled_batches,
    "C1": calls.overhead,
    "R1": smartredis_layer.overhead,
    "M1": streams.crowd,
    "M2": footprint.memory,
    "M3": footprint.idleness,
    "M4": footprint.many_entries,
    "T1": service.tls,
    "P1": service.snapshots,
    "N1": cluster.scaling,
    "N2": cluster.spread,
    "N3": cluster.connections,
    "N4": cluster.home,
}


def main(rows: list[str]) -> None:
    if unknown := set(rows) - set(ROWS):
        raise SystemExit(f"no such rows: {', '.join(sorted(unknown))}; there are {', '.join(ROWS)} (L4 brings L5)")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    # A virtual machine's very first touch of its memory is several times slower than any later one.
    np.ones(4096 * MIB, np.uint8)
    report, failed = Report(), []
    with servers.store() as store, servers.redis() as port:
        for row in rows or ROWS:
            print(f"{row} ...", file=sys.stderr)
            try:
                ROWS[row](speed.Bench(report, store, port))
            except Exception:
                traceback.print_exc()
                failed.append(row)
    report.print()
    if failed:
        raise SystemExit(f"these rows failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
