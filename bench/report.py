"""Collects times and verdicts, and prints them."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from functools import partial

import numpy as np

from .timing import OUTPUT, Times, size_name, warm

ROUNDS = 3


@dataclass
class Verdict:
    row: str
    what: str
    result: float
    target: str
    met: bool | None
    """None for a figure that explains others, and has no target."""
    limit: float | None
    """The result of doing only what the hardware must."""


class Report:
    def __init__(self) -> None:
        self._times: dict[tuple[str, str, int], list[float]] = defaultdict(list)
        self._first: dict[tuple[str, str, int], float] = {}
        self._taken: set[tuple[str, int]] = set()
        self.verdicts: list[Verdict] = []

    def take(self, size: int, subjects: Mapping[str, Callable[[], Times]], rounds: int = ROUNDS) -> None:
        """Times the subjects that have not been, in turns, so that a slow spell of the machine hits all."""
        new = {subject: run for subject, run in subjects.items() if (subject, size) not in self._taken}
        for _ in range(rounds):
            for subject, run in new.items():
                self._taken.add((subject, size))
                for operation, times in run().items():
                    self._first.setdefault((subject, operation, size), times[0])
                    self._times[subject, operation, size] += warm(times) or times

    def has(self, subject: str, size: int) -> bool:
        return (subject, size) in self._taken

    def median(self, subject: str, operation: str, size: int) -> float:
        return self.percentile(subject, operation, size, 50)

    def percentile(self, subject: str, operation: str, size: int, rank: int) -> float:
        return float(np.percentile(self._times[subject, operation, size], rank))

    def at_least(self, row: str, what: str, result: float, target: float, limit: float | None = None) -> None:
        self.verdicts.append(Verdict(row, what, float(result), f">= {target:g}", bool(result >= target), limit))

    def at_most(self, row: str, what: str, result: float, target: float, limit: float | None = None) -> None:
        self.verdicts.append(Verdict(row, what, float(result), f"<= {target:g}", bool(result <= target), limit))

    def aside(self, row: str, what: str, result: float) -> None:
        self.verdicts.append(Verdict(row, what, float(result), "none", None, None))

    def versus(
        self, row: str, ours: str, theirs: str, operation: str, size: int, target: float, bare: str | None = None
    ) -> None:
        """Notes how many times as fast one subject is as another, and the same for a bare one that sets the limit."""
        time = partial(self.median, operation=operation, size=size)
        what, limit = f"{ours} {operation} {size_name(size)}, against {theirs}", bare and time(theirs) / time(bare)
        self.at_least(row, what, time(theirs) / time(ours), target, limit or None)

    def print(self) -> None:
        rows = [
            {"subject": key[0], "operation": key[1], "bytes": key[2], "first": self._first[key]}
            | {f"p{rank}": float(np.percentile(times, rank)) for rank in (50, 99)}
            for key, times in sorted(self._times.items())
        ]
        print(f"\n{'Microseconds':<58}{'first':>11}{'p50':>11}{'p99':>11}")
        for (subject, operation, size), row in zip(sorted(self._times), rows, strict=True):
            figures = "".join(f"{row[column]:>11.1f}" for column in ("first", "p50", "p99"))
            print(f"{subject:<30}{operation:<20}{size_name(size) if size >= 1024 else size:>8}{figures}")
        print(f"\n{'Row':<5}{'What (a ratio is how many times as fast)':<84}{'result':>8}{'limit':>8}  target")
        for verdict in self.verdicts:
            missed = "  MISSED" if verdict.met is False else ""
            limit = "" if verdict.limit is None else f"{verdict.limit:.2f}"
            print(f"{verdict.row:<5}{verdict.what:<84}{verdict.result:>8.2f}{limit:>8}  {verdict.target}{missed}")
        path = OUTPUT / "results.json"
        path.write_text(json.dumps({"times": rows, "verdicts": list(map(asdict, self.verdicts))}, indent=1))
        judged = [verdict.met for verdict in self.verdicts if verdict.met is not None]
        print(f"\n{sum(judged)} of {len(judged)} met; all figures are in {path}")
