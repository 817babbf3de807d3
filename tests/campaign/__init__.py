"""A seeded campaign of faults against real processes. The seed fixes the faults and their order, not their timing."""

import collections
import contextlib
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from harness import MIB, Proxy, Server, eventually

import tensorwell as tw

from . import model

ROUND_SECONDS = 10
CAST = [(role, carrier) for role in ["store", "take", "read", "call", "work"] for carrier in ["local", "grpc"]]
# The server keeps the last answer of a gRPC client that was killed for 60 s.
LEAK_SECONDS = 70


class Campaign:
    """In a cluster each client is on some server's node. No connection is cut there, and no server is killed."""

    def __init__(self, directory, seed, servers=1):
        self.directory, self.chance, self.counts = directory, random.Random(seed), collections.Counter()
        flags = "--data-dir", directory / "data", "--log=error"
        self.server = Server(directory / "address", "local", *flags, memory="160MiB", slots=servers)
        self.proxy, self.client = Proxy(self.server), self.server.connect()
        self.slots, self.is_cluster = range(servers), servers > 1

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.proxy.__exit__()
        self.server.close()

    def _spawn(self, role, carrier):
        seed = self.chance.getrandbits(60)
        command = [
            sys.executable,
            Path(__file__).with_name("actors.py"),
            role,
            str(seed),
            self.history / f"history{seed}",
        ]
        address = self.proxy.address if carrier == "grpc" and not self.is_cluster else self.server.address
        env = self.server.env(TENSORWELL_ADDRESS=address, TENSORWELL_TRANSPORT=carrier, OPENBLAS_NUM_THREADS="1")
        if self.is_cluster:
            env["TENSORWELL_NODE"] = self.chance.choice(self.server.addresses)
        return subprocess.Popen(command, env=env, stdin=subprocess.PIPE)

    def kill_a_client(self):
        part = self.chance.choice(list(self.actors))
        with self.actors[part] as actor:
            actor.kill()
        self.actors[part] = self._spawn(*part)

    def pause_a_client(self):
        actor = self.chance.choice(list(self.actors.values()))
        actor.send_signal(signal.SIGSTOP)
        time.sleep(self.chance.uniform(0, 0.4))
        actor.send_signal(signal.SIGCONT)

    def pause_the_server(self):
        with self.server.paused(self.chance.choice(self.slots)):
            time.sleep(self.chance.uniform(0, 0.4))

    def cut_a_connection(self):
        self.proxy.cut_after(self.chance.choice(["up", "down"]), self.chance.randrange(5 * MIB))

    def fill_the_memory(self):
        with contextlib.suppress(tw.StoreFull):
            while True:
                self.client.add_tensor(f"filler/{self.chance.random()}", np.ones(MIB // 16))
        time.sleep(0.2)
        self.client.delete_prefix("filler/")

    def take_a_snapshot(self):
        self.client.snapshot()

    def restart_the_server(self):
        assert self.server.restart(self.chance.choice(self.slots)) == 0

    def kill_the_server(self):
        self.server.restart(0, signal.SIGKILL)
        self.crashed_at = time.monotonic()

    def play(self, seconds, restarts=True, sabotage=None):
        """Plays a round, and gives its findings."""
        self.history, self.crashed_at = self.directory / f"round{self.counts['rounds']}", 0
        self.history.mkdir()
        self.actors = {part: self._spawn(*part) for part in [*CAST, ("write", self.chance.choice(["local", "grpc"]))]}
        faults = {
            self.kill_a_client: 4,
            self.pause_a_client: 2,
            self.pause_the_server: 2,
            self.cut_a_connection: 0 if self.is_cluster else 8,
        }
        faults |= {self.fill_the_memory: 2, self.take_a_snapshot: 1}
        if restarts:
            kills = self.counts["rounds"] % 3 == 1 and not self.is_cluster
            faults |= {self.restart_the_server: len(self.slots), self.kill_the_server: kills}
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            time.sleep(self.chance.uniform(0, 0.3))
            [fault] = [sabotage] if sabotage else self.chance.choices(list(faults), list(faults.values()))
            fault()
            self.counts[fault.__name__.replace("_", " ")] += 1
        found = list(self._dismiss())
        history = model.load(self.history)
        found += model.findings(history, self.crashed_at, self.client.names("item/"), list(self._left_steps()))
        self.counts.update({"rounds": 1} | {verb: len(model.succeeded(events)) for verb, events in history.items()})
        self.client.delete_prefix("")
        self.client.delete_stream("flow")
        self.client.snapshot()
        return found

    def _dismiss(self):
        for actor in self.actors.values():
            actor.stdin.close()
        deadline = time.monotonic() + model.LONGEST_SECONDS
        for part, actor in self.actors.items():
            while actor.poll() is None and time.monotonic() < deadline:
                if part[0] == "work":
                    self.client.stop_workers("negate")
                time.sleep(0.02)
            if actor.returncode != 0:
                yield "hang" if actor.returncode is None else "crash", part
                actor.kill()
                actor.wait()

    def _left_steps(self):
        # The readers' steps come back once the server has seen them go.
        with contextlib.suppress(tw.NotFound, tw.WriterLost, tw.Timeout):
            eventually(lambda: self.client.describe_stream("flow").groups["default"].readers == 0)
            reader = self.client.reader("flow")
            while (step := reader.next(wait=0.1)) is not None:
                yield step.index

    def leaks(self, seconds=LEAK_SECONDS):
        def usage():
            return self.client.stats().used_bytes, len(os.listdir(f"/proc/{self.server.process.pid}/fd"))

        try:
            eventually(lambda: usage()[0] == 0, seconds)
        except AssertionError:
            yield "leaked bytes", usage()
        # With one connection, as after the restart.
        self.client.close()
        self.client = self.server.connect()
        time.sleep(0.5)
        busy = usage()
        assert self.server.restart(0) == 0
        self.client.stats()
        time.sleep(0.5)
        if busy[1] > usage()[1]:
            yield "leaked descriptors", busy


def run(directory, seconds, seed, servers=1):
    """The findings, and the counts of operations and faults. Leaks are looked for after rounds with no restart."""
    with Campaign(directory, seed, servers) as campaign:
        rounds, found = max(1, seconds // ROUND_SECONDS), []
        for left in range(rounds, 0, -1):
            found += campaign.play(ROUND_SECONDS, restarts=left % 30 not in (1, 2))
            found += campaign.leaks() if left % 30 == 1 else []
            if not found:
                shutil.rmtree(campaign.history)
        return found, campaign.counts
