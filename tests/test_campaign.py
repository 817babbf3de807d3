"""A minute of the fault campaign, the proof that it finds faults, and the ring under loom."""

import contextlib
import os
import subprocess

import campaign
import numpy as np
import pytest
from campaign import actors, model
from harness import ROOT

import tensorwell as tw

pytestmark = pytest.mark.full


def test_a_minute_of_faults(tmp_path):
    found, counts = campaign.run(tmp_path, 60, seed=1)
    assert found == []
    assert min(counts[verb] for verb in ["add", "read", "look again", "take", "send", "step", "call"]) > 100


def test_faults_in_a_cluster(tmp_path):
    with campaign.Campaign(tmp_path, seed=1, servers=3) as running:
        assert [running.play(campaign.ROUND_SECONDS) for _ in range(3)] == [[]] * 3
    assert min(running.counts[verb] for verb in ["add", "read", "take", "send", "step", "call"]) > 100
    assert running.counts["restart the server"] > 3


def test_planted_faults_are_found(tmp_path):
    """A client that writes no history does what a faulty server might."""
    with campaign.Campaign(tmp_path, seed=1) as running:
        client = running.client
        client.add_tensor("hoard", [1])
        hoard = running.server.connect().view_tensor("hoard", copy=False)

        def sabotage():
            with contextlib.suppress(tw.Error):
                for event in model.succeeded(model.load(running.history)["take"])[:2]:
                    client.add_tensor(event["name"], actors.value(1))
                client.delete_many(client.names("item/")[-1:])
                with client.reader("flow") as thief:
                    thief.next(wait=0.1)
                client.delete(actors.REGISTERS[0])
                client.add_dataset(actors.REGISTERS[1], {"u": np.arange(9000)})
                scribble()

        def scribble():
            fds = os.scandir(f"/proc/{running.server.process.pid}/fd")
            segment = next(fd.path for fd in fds if "memfd:tensorwell " in os.readlink(fd))
            with open(segment, "r+b", buffering=0) as memory:
                for offset in range(0, 16 << 20, 1 << 20):
                    os.pwrite(memory.fileno(), b"\1" * 8, offset)

        found = running.play(8, sabotage=sabotage) + list(running.leaks(1))
    del hoard
    kinds = {"torn read", "stale read", "changed view", "lost take", "doubled take", "lost step"}
    assert {kind for kind, _ in found} >= kinds | {"leaked bytes", "leaked descriptors"}


def test_the_ring_under_loom():
    command = ["cargo", "run", "--quiet", "--locked", "--manifest-path", ROOT / "tests/model/Cargo.toml"]
    assert int(subprocess.check_output(command, text=True).split()[0]) > 100
