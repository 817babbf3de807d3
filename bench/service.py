"""The rows about TLS and snapshots."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np

from . import servers
from .speed import COPIES, LARGE, Bench
from .timing import KIB, MIB, OUTPUT, Times, count_for, measure, native, size_name


def _cipher_bytes_per_microsecond() -> float:
    command = ["openssl", "speed", "-evp", "aes-128-gcm", "-bytes", "16384", "-seconds", "1", "-mr"]
    return float(subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL).split(":")[-1]) / 1e6


def tls(bench: Bench) -> None:
    report, cipher = bench.report, _cipher_bytes_per_microsecond()
    with tempfile.TemporaryDirectory() as directory:
        chain, key = f"{directory}/chain.pem", f"{directory}/key.pem"
        request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=bench"]
        subprocess.run([*request, "-out", chain, "-keyout", key], check=True, capture_output=True)
        with servers.store("--tls-cert", chain, "--tls-key", key) as store:
            for size in [KIB, MIB, *LARGE]:
                run = partial(native, "Rust", "tensorwell", size, count_for(size))
                secured = partial(run, env=store.env("grpc") | {"TENSORWELL_TLS_CA": chain})
                report.take(size, {"Rust grpc, TLS": secured, "Rust grpc, no TLS": partial(run, env=store.env("grpc"))})
                for operation in COPIES if size in LARGE else []:
                    ours, plain = (report.median(f"Rust grpc, {way}", operation, size) for way in ["TLS", "no TLS"])
                    what = f"Rust {operation} {size_name(size)} with TLS, against plaintext plus OpenSSL's AES-GCM"
                    report.at_least("T1", what, (plain + size / cipher) / ours, 0.9)


def _copy(source: Path, target: Path) -> None:
    with source.open("rb") as reading, target.open("wb") as writing:
        shutil.copyfileobj(reading, writing, MIB)
        writing.flush()
        os.fsync(writing.fileno())


def _forget(path: Path) -> None:
    """Has the next read come from the disk, as a start after a reboot does."""
    with path.open("rb") as file:
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def _save_and_load(size: int, total: int) -> tuple[Times, Times]:
    with tempfile.TemporaryDirectory(dir=OUTPUT) as directory:
        saved, copied, values = Path(directory, "snapshot"), Path(directory, "copy"), np.arange(size // 8)
        with servers.store("--data-dir", directory) as store, store.connect("local") as client:
            for first in range(0, total // size, 1024):
                client.add_many({f"x{index}": values for index in range(first, min(first + 1024, total // size))})
            ours = {"snapshot": measure(client.snapshot, 1)}
        saved.read_bytes()
        theirs = {"snapshot": measure(partial(_copy, saved, copied), 1)}
        copied.unlink()
        _forget(saved)
        theirs["load"] = measure(partial(_copy, saved, copied), 1)
        _forget(saved)
        with ExitStack() as running:
            ours["load"] = measure(lambda: running.enter_context(servers.store("--data-dir", directory)), 1)
    return ours, theirs


def snapshots(bench: Bench) -> None:
    total = 1024 * MIB
    for size in [4 * KIB, 16 * MIB]:
        ours, theirs = zip(*(_save_and_load(size, total) for _ in range(3)), strict=True)
        for operation in ["snapshot", "load"]:
            our_time, their_time = (np.median([times[operation] for times in turns]) for turns in [ours, theirs])
            what = f"{operation} of 1 GiB in entries of {size_name(size)}, against a file copy with fsync"
            bench.report.at_least("P1", what, their_time / our_time, 0.7)
