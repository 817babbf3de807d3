"""The Dockerfile and docker-compose.yml, on a real Docker engine."""

import itertools
import json
import os
import re
import subprocess
import uuid

import base_images
import numpy as np
import pytest
from base_images import output
from harness import MIB, ROOT, eventually, free_port, same

import tensorwell as tw

pytestmark = [pytest.mark.full, pytest.mark.timeout(1500)]

PROFILES = ["--profile", "demo", "--profile", "cluster"]
LIMIT_BYTES = 256 * MIB
FILL = """
import itertools, numpy as np, tensorwell as tw
client = tw.connect(transport="local")
try:
    for at in itertools.count():
        client.add_tensor(f"local{at}", np.full(2**20, at))
except tw.StoreFull:
    print(at)
"""


def inspect(name):
    return json.loads(output("docker", "inspect", name))[0]


def wait_until_healthy(container):
    eventually(lambda: inspect(container)["State"]["Health"]["Status"] == "healthy", 60)


class Project:
    """docker-compose.yml, under a name and on a port of its own."""

    def __init__(self):
        self.name, self.port = f"tensorwell-test-{uuid.uuid4().hex[:12]}", free_port()
        self.env = {**os.environ, "STORE_PORT": str(self.port), "STORE_MEMORY": str(LIMIT_BYTES)}
        has_plugin = subprocess.run(["docker", "compose", "version"], capture_output=True).returncode == 0
        self.command = [*(["docker", "compose"] if has_plugin else ["docker-compose"]), "--project-name", self.name]

    def __call__(self, *arguments):
        ended = subprocess.run([*self.command, *arguments], cwd=ROOT, env=self.env, stdout=subprocess.PIPE, text=True)
        assert ended.returncode == 0, ended.stdout
        return ended.stdout

    def containers(self):
        found = output("docker", "ps", "-aq", "--filter", f"label=com.docker.compose.project={self.name}")
        return {inspect(name)["Config"]["Labels"]["com.docker.compose.service"]: name for name in found.split()}

    def start_store(self):
        self("up", "--detach")
        [(service, container)] = self.containers().items()
        assert service == "store"
        wait_until_healthy(container)
        return container

    def connect(self, **options):
        return tw.connect(f"127.0.0.1:{self.port}", **options)


@pytest.fixture(scope="module")
def compose():
    project = Project()
    # Whatever is built on the base images inherits their label.
    label = f"tensorwell-test={project.name}"
    try:
        project.base_images = base_images.import_all(project.name, label)
        project.env |= project.base_images
        project(*PROFILES, "build", "--force-rm")
        yield project
    finally:
        output("docker", "image", "prune", "--all", "--force", "--filter", f"label={label}")


@pytest.fixture
def store(compose):
    """A running store, whose credentials this process has."""
    try:
        container = compose.start_store()
        output("docker", "cp", f"{container}:/etc/tensorwell", os.environ["TENSORWELL_CONFIG_DIR"])
        yield container
    finally:
        print(compose(*PROFILES, "logs"))
        compose(*PROFILES, "down", "--volumes", "--timeout", "0")


def test_the_store_is_private_and_keeps_its_data(compose, store):
    assert inspect(store)["NetworkSettings"]["Ports"] == {
        "7637/tcp": [{"HostIp": "127.0.0.1", "HostPort": str(compose.port)}]
    }
    with pytest.raises(tw.Unauthenticated):
        compose.connect(token="not the token")
    with compose.connect() as client:
        client.add_tensor("u", np.eye(300))
        compose("down")
        compose.start_store()
        same(client.get_tensor("u"), np.eye(300))


def test_a_fortran_container_feeds_a_python_container(compose, store):
    compose("--profile", "demo", "up", "--detach")
    containers = compose.containers()
    assert output("docker", "wait", containers["simulation"], containers["consumer"]).split() == ["0", "0"]
    report = output("docker", "logs", containers["consumer"])
    assert "carrier:   local" in report and "160 frames of (480, 320)" in report
    assert float(re.search(r"error: +([\d.]+)%", report)[1]) < 5

    described = list(map(inspect, containers.values()))
    assert len({each["Config"]["User"] for each in described} - {"", "0", "root"}) == 3
    assert {each["HostConfig"]["IpcMode"] for each in described} == {"private"}


def test_the_cluster_profile(compose, store):
    compose("--profile", "cluster", "up", "--detach")
    code = """import tensorwell as tw
client = tw.connect("etcd://etcd:2379/store")
client.add_many({f"n{n}": [n] for n in range(99)})
print(tw.connect("slot2").stats().entries, client.stats().limit_bytes)"""
    printed = compose("run", "--rm", "-T", "--no-deps", "consumer", "python", "-c", code)
    assert printed.split() == ["99", str(3 * int(0.8 * LIMIT_BYTES))]
    wait_until_healthy(compose.containers()["slot1"])


def test_a_store_filled_past_its_containers_limit_refuses_and_stays_up(compose, store):
    started = inspect(store)["State"]["StartedAt"]
    assert inspect(store)["HostConfig"]["MemorySwap"] == LIMIT_BYTES
    with compose.connect() as client:
        assert client.stats().limit_bytes == int(0.8 * LIMIT_BYTES)
        count = int(compose("run", "--rm", "-T", "--no-deps", "consumer", "python", "-c", FILL))
        assert 0.6 * LIMIT_BYTES < count * 8 * MIB < LIMIT_BYTES
        for _ in range(2 * count):
            with pytest.raises(tw.StoreFull):
                client.add_tensor("more", np.ones(2**20))

        client.delete("local0")
        with pytest.raises(tw.StoreFull):
            for at in itertools.count():
                client.add_tensor(f"grpc{at}", np.ones(2**15))
        state = inspect(store)["State"]
        assert (state["StartedAt"], state["OOMKilled"], state["Health"]["Status"]) == (started, False, "healthy")

        # The snapshot's pages count against the limit too, as it is written and as it is loaded.
        names = client.names()
        compose("stop")
        assert inspect(store)["State"]["ExitCode"] == 0
        compose.start_store()
        assert client.names() == names and "grpc0" in names
        same(client.get_tensor(f"local{count - 1}"), np.full(2**20, count - 1))


def test_the_dockerfile_alone_gives_a_store(compose):
    arguments = [f"--build-arg={name}={image}" for name, image in compose.base_images.items()]
    image = output("docker", "build", "--quiet", "--force-rm", *arguments, ROOT)
    container = output("docker", "run", "--detach", "--network=none", image)
    try:
        wait_until_healthy(container)
    finally:
        output("docker", "rm", "--force", container)
