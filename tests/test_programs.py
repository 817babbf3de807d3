"""The C, C++ and Fortran test programs. Each checks itself, and leaves the store empty."""

import os
import subprocess

import numpy as np
import pytest
from harness import MIB, MPI_ENV, VALGRIND, compiled, eventually, same

import tensorwell as tw

FORTRAN = [f"tests/fortran/{name}.f90" for name in ["tensors", "handles", "datasets", "streams", "calls"]]
PROGRAMS = [
    *(f"tests/c/{name}.c" for name in ["tensors", "handles", "datasets", "streams", "calls"]),
    "tests/c/wrapper.cpp",
    *FORTRAN,
]


@pytest.fixture(autouse=True)
def closure(request):
    def function(inputs, attrs):
        [x] = inputs
        assert x.dtype == "float32" and x.shape[1] == 3, "it takes rows of three"
        return np.stack([attrs.get("k", 1) * x.sum(axis=1), x[:, 0]], axis=1).astype("float32")

    if "fortran/calls" in request.node.name:
        request.getfixturevalue("serve")("closure", function, version=5, dtype="float32", batch_axis=-1)


def run_and_check(server, client, *command):
    ended = subprocess.run(command, env=server.env(), text=True, capture_output=True)
    assert ended.returncode == 0, ended.stderr
    assert ended.stdout == ""
    eventually(lambda: client.stats().used_bytes == 0)
    return ended.stderr


@pytest.mark.parametrize("source", PROGRAMS)
def test_program(server, client, source):
    assert run_and_check(server, client, compiled(source)) == ""


@pytest.mark.full
@pytest.mark.parametrize("source", PROGRAMS)
def test_program_under_valgrind(server, client, source):
    run_and_check(server, client, *VALGRIND, compiled(source))


@pytest.mark.full
def test_the_server_under_valgrind(start):
    server = start(memory="256MiB", under=VALGRIND)
    for source in ["tests/c/tensors.c", "tests/fortran/datasets.f90", "tests/fortran/streams.f90"]:
        server.run(compiled(source))
    assert server.stop() == 0


@pytest.mark.full
def test_the_copy_kernel_under_valgrind():
    runner = f"target.'cfg(unix)'.runner={[*VALGRIND]}"
    command = ["cargo", "test", "--quiet", "--locked", "--workspace", "--test", "kernel", "--config", runner]
    printed = subprocess.check_output(command, env={**os.environ, "PROPTEST_CASES": "8"}, text=True)
    assert "test result: ok" in printed and " 0 passed" not in printed


@pytest.mark.full
@pytest.mark.parametrize("source", FORTRAN)
def test_program_built_with_flang(server, client, source):
    run_and_check(server, client, compiled(source, os.environ["FLANG"]))


@pytest.mark.parametrize("source", ["tests/c/loop.c", "tests/fortran/loop.f90"])
def test_memory_stays_flat_in_a_loop(server, client, source):
    program, samples = server.spawn(compiled(source)), []
    while program.stdout.readline():
        with open(f"/proc/{program.pid}/status") as status:
            private = int(status.read().split("RssAnon:")[1].split()[0]) * 1024
        samples.append((private, client.stats().used_bytes, len(os.listdir(f"/proc/{program.pid}/fd"))))
        print(file=program.stdin, flush=True)
    assert program.wait() == 0
    early, late = samples
    assert (np.subtract(late, early) <= [MIB, 0, 0]).all()


def test_a_host_with_float_traps_and_an_exit_handler(server, client):
    assert run_and_check(server, client, compiled("tests/c/host.c")) == ""


def test_fortran_without_stat_stops_with_the_message(server):
    ended = subprocess.run([compiled("tests/fortran/exchange.f90")], env=server.env(), text=True, capture_output=True)
    assert ended.returncode == 1
    assert 'tensorwell: nothing is stored as "python"' in ended.stderr


def test_a_dataset_crosses_between_python_and_fortran(server, client):
    field = np.arange(30.0).reshape(2, 3, 5)
    attrs = {"time": 0.5, "step": np.int32(3), "ids": [np.uint64(2**64 - 1)], "names": ["a", "bc"]}
    attrs |= {"blob": b"\0 ", "kind": np.dtype("float16"), "flags": [True, False]}
    client.add_dataset("python", {"u": field, "cells": tw.Ragged(np.arange(4, dtype="int32"), [0, 1, 1, 4])}, attrs)
    server.run(compiled("tests/fortran/exchange.f90"))
    found = client.get_dataset("fortran")
    assert repr(found.attrs) == repr(attrs)
    same(found["u"], field.astype("float32"))
    same(found["positive"], field > 0)
    assert [row.tolist() for row in found["cells"]] == [[0], [], [1, 2, 3]]


@pytest.mark.full
def test_sixteen_mpi_ranks_all_get_through(server, client):
    server.run("mpirun", "--oversubscribe", "-n", "16", compiled("tests/fortran/ranks.f90", "mpif90"), **MPI_ENV)
    assert client.get_stacked([f"done/{rank}" for rank in range(16)]).tolist() == [300] * 16
