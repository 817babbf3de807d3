"""What a round's history must look like."""

import bisect
import collections
import itertools
import json
import math

LONGEST_SECONDS = 30
# What faults may bring. Any other error is a finding.
EXPECTED = {"NotFound", "Timeout", "StoreFull", "Unavailable", "OutcomeUnknown", "WriterLost", "WorkerFailed"}


def load(directory):
    lines = (line for path in directory.glob("history*") for line in path.read_text().splitlines())
    by_verb = collections.defaultdict(list)
    for event in {event["id"]: event for event in map(json.loads, lines)}.values():
        by_verb[event["verb"]].append(event)
    return by_verb


def succeeded(events):
    return [event for event in events if "ended" in event and "error" not in event]


def in_doubt(event):
    return "ended" not in event or event.get("error") == "OutcomeUnknown"


def findings(history, crashed_at, left_items, left_steps):
    """Each breach, with its event. A crash excuses the loss or return of what came before it."""
    for event in itertools.chain(*history.values()):
        if event.get("mark") == "torn":
            yield "torn read", event
        if event.get("ended", 0) - event["began"] > LONGEST_SECONDS and event["verb"] not in ["writer", "reader"]:
            yield "hang", event
        if event.get("error", "Timeout") not in EXPECTED:
            yield "strange error", event
    yield from (("changed view", event) for event in succeeded(history["look again"]) if event["was"] != event["now"])
    yield from (("wrong answer", event) for event in succeeded(history["call"]) if event["mark"] != event["sent"])
    # The end of the stream is no step.
    steps = [event for event in succeeded(history["step"]) if "index" in event]
    yield from (("wrong step", event) for event in steps if event["mark"] != event["index"])
    yield from stale_reads(history, crashed_at)

    def after_crash(events):
        return [event for event in succeeded(events) if event["began"] > crashed_at]

    takes = collections.Counter(event["name"] for event in after_crash(history["take"]))
    yield from (("doubled take", name) for name, count in takes.items() if count > 1)
    accounted = {*left_items, *(event["name"] for event in history["take"] if in_doubt(event) or "mark" in event)}
    yield from (("lost take", event) for event in after_crash(history["offer"]) if event["name"] not in accounted)
    seen = {*left_steps, *(event["index"] for event in steps)}
    yield from (("lost step", event) for event in after_crash(history["send"]) if event["index"] not in seen)


def stale_reads(history, crashed_at):
    marks = {event["version"]: event["mark"] for event in succeeded(history["add"])}
    for name in {event["name"] for event in history["add"]}:
        adds = sorted(
            (add["ended"], add["version"])
            for add in succeeded(history["add"])
            if add["name"] == name and add["began"] > crashed_at
        )
        newest = [0, *itertools.accumulate((version for _, version in adds), max)]
        for read in history["read"]:
            if read["name"] == name and "ended" in read and read.get("error", "NotFound") == "NotFound":
                version = read.get("version", 0)
                is_old = version < newest[bisect.bisect(adds, (read["began"], math.inf))]
                if is_old or marks.get(version, read.get("mark")) != read.get("mark"):
                    yield "stale read", read
