"""The numbered examples."""

import re

import pytest
from harness import MPI_ENV, ROOT, shell


def run(name, directory):
    return shell(f'tensorwell run -- examples/{name}/run.sh "{directory}"', ROOT, **MPI_ENV)


def figures(pattern, printed):
    return list(map(float, re.findall(pattern, printed)))


@pytest.mark.full
def test_the_demo(tmp_path):
    printed = run("01-heat", tmp_path)
    error, unchanged = figures(r"([\d.]+)%", printed)
    assert "local (shared memory)" in printed
    assert error < unchanged / 10
    assert (tmp_path / "heat.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.full
def test_online_training(tmp_path):
    first, last = figures(r"(\d+)%", run("02-online-training", tmp_path))
    assert last < min(first, 100) / 2


def test_reinforcement(tmp_path):
    first, last = figures(r"-?\d\.\d\d", run("03-reinforcement", tmp_path))
    assert first < 0.5 and last > 0.95


def test_the_rust_consumer(tmp_path):
    deviations = figures(r"\[480, 320\]: deviation (.*)", run("04-rust-consumer", tmp_path))
    assert len(deviations) == 160
    assert deviations == sorted(deviations, reverse=True) and deviations[-1] < deviations[0]


@pytest.mark.full
def test_the_closure(tmp_path):
    network, none = figures(r"([\d.]+)%", run("05-closure", tmp_path))
    assert network < none / 10
