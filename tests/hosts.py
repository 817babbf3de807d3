"""Hosts with addresses of their own: network namespaces on a switch that leads nowhere else."""

import os
import secrets
import subprocess
import sys
import textwrap

from harness import eventually


class Host:
    def __init__(self, network, number):
        self.network, self.name, self.ip = network, f"{network.name}-{number}", f"10.77.0.{number}"
        self._port = f"port{number}"
        network.add_namespace(self.name)
        ip(f"-n {self.name} link add eth0 type veth peer name {self._port} netns {network.name}")
        ip(f"-n {self.name} address add {self.ip}/24 dev eth0")
        ip(f"-n {self.name} link set eth0 up")
        ip(f"-n {network.name} link set {self._port} up")
        self.plug(True)

    def plug(self, is_in):
        """Unplugged, its packets vanish without a word."""
        ip(f"-n {self.network.name} link set {self._port} {'master switch' if is_in else 'nomaster'}")

    def spawn(self, *command, stderr=None, **env):
        command, pipes = ["ip", "netns", "exec", self.name, *map(str, command)], {"stdin": -1, "stdout": -1}
        process = subprocess.Popen(command, env={**os.environ, **env}, text=True, stderr=stderr, **pipes)
        self.network.processes.append(process)
        return process

    def run(self, *command, **env):
        """The exit status, and all that was printed."""
        process = self.spawn(*command, stderr=subprocess.STDOUT, **env)
        printed = process.communicate()[0]
        return process.returncode, printed

    def python(self, code, **env):
        preamble = "import os, sys, time, numpy as np, pytest, tensorwell as tw\nclient = tw.connect()\n"
        return self.spawn(sys.executable, "-u", "-c", preamble + textwrap.dedent(code), **env)

    def serve(self, *arguments, **env):
        """A server on the default port, once it is ready."""
        command = ["tensorwell", "serve", "--interface", "eth0", "--memory", "512MiB", *arguments]
        server = self.spawn(*command, **env)
        probe = f"exec 3<>/dev/tcp/{self.ip}/7637 && printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q ok <&3"
        eventually(lambda: server.poll() is not None or self.run("bash", "-c", probe)[0] == 0)
        assert server.returncode is None
        return server


class Network:
    def __init__(self):
        self.name, self.processes, self._namespaces = f"tw{secrets.token_hex(4)}", [], []
        self.add_namespace(self.name)
        ip(f"-n {self.name} link add switch up type bridge")

    def add_namespace(self, name):
        ip(f"netns add {name}")
        self._namespaces.append(name)
        ip(f"-n {name} link set lo up")

    def host(self):
        return Host(self, len(self._namespaces))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            with process:
                process.kill()
        for name in self._namespaces:
            ip(f"netns delete {name}")


def ip(arguments):
    subprocess.run(["ip", *arguments.split()], check=True)
