"""The row that sets all peers side by side from Python, and its chart."""

from __future__ import annotations

import os
from functools import partial

from . import flight, in_python, isolation, servers, smartredis_peer
from .report import Report
from .speed import LARGE, SMALL, Bench, Subjects
from .timing import OUTPUT, count_for, native, size_name

SIZES = SMALL + LARGE
OURS = {"Python local": "Tensorwell, same node", "Python grpc": "Tensorwell, gRPC"}
NAMES = OURS | {"Redis from Python": "Redis", "Flight": "Arrow Flight"}


def side_by_side(bench: Bench) -> None:
    """Each reads in its quickest way, which is a view for those that have one."""
    report = bench.report
    reads = {"Python local": "view", "Python grpc": "get", "Redis from Python": "get", "Flight": "get"}
    for peer in ["Ray", "Vineyard"]:
        reads[peer] = "view"
        if not report.has(peer, SIZES[0]):
            for size, times in isolation.run(f"bench.{peer.lower()}_peer", SIZES).items():
                report.take(size, {peer: times.copy}, 1)
    with servers.flight() as port:
        for size in SIZES:
            count = count_for(size)
            subjects: Subjects = {
                "Python local": partial(in_python.tensors, bench.store.connect("local"), size, count),
                "Python grpc": partial(in_python.tensors, bench.store.connect("grpc"), size, count),
                "Redis from Python": partial(in_python.redis_tensors, bench.redis_port, size, count),
                "Flight": partial(flight.times, port, size, min(count, 500)),
                "bare": partial(native, "Rust", "bare", size, count),
            }
            if "REDISAI_ADDRESS" in os.environ:
                subjects["SmartRedis"], reads["SmartRedis"] = partial(smartredis_peer.times, size), "get"
            report.take(size, subjects)
    totals = {
        who: [report.median(who, "add", size) + report.median(who, read, size) for size in SIZES]
        for who, read in reads.items()
    }
    _judge(report, totals)
    _draw(totals)


def _judge(report: Report, totals: dict[str, list[float]]) -> None:
    for place, size in enumerate(SIZES):
        time, best = min((times[place], who) for who, times in totals.items() if who not in OURS)
        what = f"Python add plus read of {size_name(size)} on one node, against the best peer, {NAMES.get(best, best)}"
        report.at_least("B1", what, time / totals["Python local"][place], 2, time / report.median("bare", "add", size))


def _draw(totals: dict[str, list[float]]) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.5, 4), layout="constrained")
    axes = figure.subplots()
    for who, times in totals.items():
        width, line = (2.5, "o-") if who in OURS else (1.2, ".--")
        axes.loglog(SIZES, times, line, label=NAMES.get(who, who), linewidth=width)
    axes.set_xticks(SIZES, list(map(size_name, SIZES)))
    axes.minorticks_off()
    axes.set(title="Add and read one array from Python (lower is better)", ylabel="microseconds, median")
    axes.grid(alpha=0.3)
    axes.legend(frameon=False)
    figure.savefig(OUTPUT / "speed.png", dpi=110)
