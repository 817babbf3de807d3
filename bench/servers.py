"""The servers under test, each in a process of its own on loopback."""

from __future__ import annotations

import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import tensorwell as tw

Carrier = Literal["local", "grpc"]


@contextmanager
def running(command: list[str], **env: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env={**os.environ, **env}, stdout=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


@dataclass
class Store:
    pid: int
    address: str
    token: str

    def connect(self, carrier: Carrier, copy_threads: int = 1) -> tw.Client:
        return tw.connect(self.address, token=self.token, transport=carrier, copy_threads=copy_threads)

    def env(self, carrier: Carrier) -> dict[str, str]:
        return {"TENSORWELL_ADDRESS": self.address, "TENSORWELL_TOKEN": self.token, "TENSORWELL_TRANSPORT": carrier}

    def memory(self) -> int:
        """What the kernel holds for it: its private pages, and all pages of its segment."""
        total = int(Path(f"/proc/{self.pid}/status").read_text().split("RssAnon:")[1].split()[0]) * 1024
        for fd in Path(f"/proc/{self.pid}/fd").iterdir():
            # A connection may be closing.
            with suppress(FileNotFoundError):
                total += fd.stat().st_blocks * 512 if "memfd:" in os.readlink(fd) else 0
        return total

    @contextmanager
    def on_a_core_of_its_own(self) -> Iterator[None]:
        """Keeps this process, and those that it starts meanwhile, to the other cores."""

        def bind(server: set[int], clients: set[int]) -> None:
            os.sched_setaffinity(0, clients)
            for thread in os.listdir(f"/proc/{self.pid}/task"):
                with suppress(ProcessLookupError):
                    os.sched_setaffinity(int(thread), server)

        cores = os.sched_getaffinity(0)
        bind({min(cores)}, cores - {min(cores)})
        try:
            yield
        finally:
            bind(cores, cores)

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.pid}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


@contextmanager
def store(*flags: str) -> Iterator[Store]:
    with tempfile.TemporaryDirectory() as directory:
        token, file = secrets.token_hex(), f"{directory}/address"
        command = ["tensorwell", "serve", "--listen", "127.0.0.1:0", "--address-file", file, "--memory", "8GiB"]
        with running([*command, *flags], TENSORWELL_TOKEN=token, TENSORWELL_LOG="warn") as process:
            # A client's own pauses between tries would count in the time of a load.
            while not os.path.exists(file) and process.poll() is None:
                time.sleep(0.001)
            yield Store(process.pid, f"@{file}", token)


@contextmanager
def _on_a_port(*command: str) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with running([*command, str(port)]) as process:
        while process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        yield port


@contextmanager
def redis() -> Iterator[int]:
    with _on_a_port("redis-server", "--bind", "127.0.0.1", "--save", "", "--appendonly", "no", "--port") as port:
        yield port


@contextmanager
def flight() -> Iterator[int]:
    with _on_a_port(sys.executable, "-m", "bench.flight") as port:
        yield port
