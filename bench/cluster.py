"""The rows about many servers and many connections."""

from __future__ import annotations

import os
import pickle
import resource
import secrets
import subprocess
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

import tensorwell as tw

from . import isolation, servers
from .speed import COPIES, Bench
from .timing import KIB, Times, measure

LINK_RATE = "400mbit"


@contextmanager
def _cluster(hosts: list[str], prefixes: list[list[str]]) -> Iterator[tw.Client]:
    with tempfile.TemporaryDirectory() as directory, ExitStack() as stack:
        token, file = secrets.token_hex(), f"{directory}/address"
        for slot, (host, prefix) in enumerate(zip(hosts, prefixes, strict=True)):
            flags = [f"--slot={slot}/{len(hosts)}", f"--listen={host}:0", f"--address-file={file}", "--plaintext"]
            command = [*prefix, "tensorwell", "serve", "--memory=2GiB", *flags]
            stack.enter_context(servers.running(command, TENSORWELL_TOKEN=token, TENSORWELL_LOG="warn"))
        yield tw.connect(f"@{file}", token=token, transport="grpc")


def _slow_host(number: int, stack: ExitStack) -> tuple[str, list[str]]:
    """A network namespace behind a link of fixed rate, and what runs a command in it."""
    holder = stack.enter_context(servers.running(["unshare", "--net", "sleep", "infinity"]))
    while os.readlink(f"/proc/{holder.pid}/ns/net") == os.readlink("/proc/self/ns/net"):
        os.sched_yield()
    inside = ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]
    subprocess.run(f"ip link add near{number} type veth peer name far netns {holder.pid}".split(), check=True)
    for prefix, link, address in [([], f"near{number}", 1), (inside, "far", 2)]:
        for command in [
            f"ip address add 10.78.{number}.{address}/24 dev {link}",
            f"ip link set {link} up",
            f"tc qdisc add dev {link} root tbf rate {LINK_RATE} burst 256kb latency 100ms",
        ]:
            subprocess.run([*prefix, *command.split()], check=True)
    return f"10.78.{number}.2", inside


def _times(counts: list[int]) -> list[Times]:
    os.environ["TENSORWELL_PLAINTEXT"], results = "1", []
    tensors = {f"field/{index}": np.full(32 * KIB, index, np.float64) for index in range(1024)}
    with ExitStack() as stack:
        hosts, prefixes = zip(*(_slow_host(number, stack) for number in range(max(counts))), strict=True)
        for count in counts:
            with _cluster(list(hosts[:count]), list(prefixes[:count])) as client:
                add, get = partial(client.add_many, tensors), partial(client.get_many, list(tensors))
                results.append({"add": measure(add, 2), "get": measure(get, 2)})
                assert np.array_equal(client.get_tensor("field/7"), tensors["field/7"])
    return results


def scaling(bench: Bench) -> None:
    times = isolation.run("bench.cluster", [1, 4])
    for operation in COPIES:
        ratio = min(times[1][operation]) / min(times[4][operation])
        bench.report.at_least(
            "N1", f"{operation} of 1,024 tensors of 256 KiB over {LINK_RATE} links, 4 servers against 1", ratio, 3.6
        )


def _metric(address: str, series: str) -> float:
    page = urllib.request.urlopen(f"http://{address}/metrics").read().decode()
    return float(page.split(f"\ntensorwell_{series} ")[1].split()[0])


def _addresses(client: tw.Client) -> list[str]:
    return Path(client.address.removeprefix("@")).read_text().strip().split(",")


def spread(bench: Bench) -> None:
    count, value = 8, np.zeros(1)
    with _cluster(["127.0.0.1"] * count, [[]] * count) as client:
        for step in range(100):
            client.add_many({f"step{step}/rank{rank}": value for rank in range(10_000)})
        entries = np.array([_metric(address, "entries") for address in _addresses(client)])
    assert entries.sum() == 10**6
    what = f"1 million names on {count} servers: percent by which the worst is off the mean"
    bench.report.at_most("N2", what, 100 * np.abs(entries / entries.mean() - 1).max(), 5)


def connections(bench: Bench) -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with servers.store() as store:
        idle, clients = store.memory(), [store.connect("grpc") for _ in range(10_000)]
        for index, client in enumerate(clients):
            client.add_tensor("x", [index])
            assert clients[index // 2].get_tensor("x") == index
        held = clients[0].stats().connections
        what = f"connections that one server holds and answers, at {(store.memory() - idle) / held / KIB:.0f} KiB each"
        bench.report.at_least("N3", what, held, 10_000)


def home(bench: Bench) -> None:
    """What a stream's home spends on each rank's part of a step, from which docs/scaling.md reckons."""
    ranks, steps, block = 100, 200, np.zeros((4, 4, 4))
    with _cluster(["127.0.0.1"] * 2, [[]] * 2) as client:
        client.create_stream("flow", capacity=steps)
        far, near = sorted(_addresses(client), key=lambda address: -_metric(address, "streams"))
        with patch.dict(os.environ, TENSORWELL_NODE=near):
            local = pickle.loads(pickle.dumps(client))
        writers = [local.writer("flow", rank=rank, ranks=ranks) for rank in range(ranks)]
        series = '_{}{{carrier="grpc",operation="relay"}}'
        figures = [f"operation_seconds{series.format(figure)}" for figure in ["count", "sum"]] + ["memory_used_bytes"]
        before = np.array([_metric(far, figure) for figure in figures])
        for _ in range(steps):
            for rank, writer in enumerate(writers):
                writer.send({"u": tw.Block(block, (4 * rank, 0, 0), (4 * ranks, 4, 4))}, attrs={"time": 0.5})
        while client.describe_stream("flow").steps < steps:
            os.sched_yield()
        messages, seconds, memory = np.array([_metric(far, figure) for figure in figures]) - before
        stream = iter(client.reader("flow"))
        reads = measure(lambda: next(stream).describe("u"), steps)
    each = f"{seconds * 1e6 / ranks / steps:.1f} us and {memory / ranks / steps:.0f} bytes a rank"
    what = f"messages to the home for a step of {ranks} ranks on a node ({each}; {np.median(reads):.0f} us to lay out)"
    bench.report.at_most("N4", what, messages / steps, 1)


if __name__ == "__main__":
    isolation.answer(_times)
