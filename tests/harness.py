"""Real servers, proxies and programs for the tests."""

import contextlib
import functools
import os
import shlex
import signal
import socket
import subprocess
import sys
import textwrap
import threading
import time
from pathlib import Path

import ml_dtypes
import numpy as np

import tensorwell as tw

ROOT = Path(__file__).parent.parent
KIB, MIB = 2**10, 2**20
TOKEN = "a-token-for-tests"
INTEGERS = [f"{sign}int{bits}" for sign in ["", "u"] for bits in [8, 16, 32, 64]]
DTYPES = list(map(np.dtype, ["bool", *INTEGERS, "float16", ml_dtypes.bfloat16, "float32", "float64", "c8", "c16"]))
# In elements of float64: one that rides in a message, one that needs a block, and one of many chunks.
SIZES = [8, 8 * KIB, 300 * KIB]
VALGRIND = ["valgrind", "--quiet", "--error-exitcode=9", "--leak-check=full", "--errors-for-leak-kinds=definite"]
MODEL_INPUTS = np.asfortranarray(np.random.default_rng(1).random((3, 11)))
# Open MPI as root in a container, on loopback alone.
MPI_ENV = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_oob_tcp_if_include": "lo",
    "OMPI_MCA_hwloc_base_binding_policy": "none",
}


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.005)
    return result


def same(actual, expected):
    """Bit for bit, at the same indices."""
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    assert actual.tobytes() == expected.tobytes()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """A store: one server, or a cluster on this machine."""

    def __init__(self, address_file, carrier, *arguments, memory="2GiB", port=0, log=None, slots=1, under=()):
        self.carrier, self.address_file, self.children = carrier, address_file, []
        command = [*under, "tensorwell", "serve", "--address-file", address_file]
        # Two threads even on a small machine, so that clients really race.
        command += ["--memory", memory, "--threads", "2", *arguments]
        self._launch = lambda slot, port=port: subprocess.Popen(
            [*command, f"--slot={slot}/{slots}", f"--listen=127.0.0.1:{port}"],
            env={**os.environ, "TENSORWELL_TOKEN": TOKEN},
            stderr=log,
        )
        self.processes = list(map(self._launch, range(slots)))
        eventually(lambda: address_file.exists() or self.process.poll() is not None)
        self.address = address_file.read_text().strip()
        self.addresses, self.port = self.address.split(","), int(self.address.rpartition(":")[2])

    @property
    def process(self):
        return self.processes[0]

    def restart(self, slot, how=signal.SIGTERM):
        """Ends one server and starts it again on its port. Gives its exit status."""
        self.processes[slot].send_signal(how)
        status = self.processes[slot].wait()
        file = Path(f"{self.address_file}.{slot}") if len(self.processes) > 1 else self.address_file
        file.unlink(missing_ok=True)
        self.processes[slot] = self._launch(slot, self.addresses[slot].rpartition(":")[2])
        eventually(file.exists)
        return status

    def replace(self, slot):
        """Starts another server in the place of one that has ended."""
        self.processes[slot] = self._launch(slot)
        eventually(lambda: self.address_file.read_text().strip().split(",")[slot] != self.addresses[slot])
        self.addresses = self.address_file.read_text().strip().split(",")

    def connect(self, address=None, **options):
        return tw.connect(address or self.address, **{"token": TOKEN, "transport": self.carrier, **options})

    def env(self, **more):
        ours = {"TENSORWELL_ADDRESS": self.address, "TENSORWELL_TOKEN": TOKEN, "TENSORWELL_TRANSPORT": self.carrier}
        return {**os.environ, **ours, **more}

    def spawn(self, *command, **env):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.children.append(subprocess.Popen(command, env=self.env(**env), text=True, **pipes))
        return self.children[-1]

    def python(self, code, **env):
        """Runs code that has `client`, `np` and `tw`, in another process."""
        preamble = "import os, sys, time, numpy as np, tensorwell as tw\nclient = tw.connect()\n"
        return self.spawn(sys.executable, "-u", "-c", preamble + textwrap.dedent(code), **env)

    def run(self, *command, **env):
        return subprocess.run(command, env=self.env(**env), text=True, check=True, stdout=subprocess.PIPE).stdout

    def memory(self):
        """What the kernel holds for it: its private pages, and all pages of its segment."""
        total = int(Path(f"/proc/{self.process.pid}/status").read_text().split("RssAnon:")[1].split()[0]) * KIB
        for fd in Path(f"/proc/{self.process.pid}/fd").iterdir():
            with contextlib.suppress(FileNotFoundError):
                total += fd.stat().st_blocks * 512 if "memfd:" in os.readlink(fd) else 0
        return total

    @contextlib.contextmanager
    def paused(self, slot=0):
        process = self.processes[slot]
        process.send_signal(signal.SIGSTOP)
        os.waitpid(process.pid, os.WUNTRACED)
        try:
            yield
        finally:
            process.send_signal(signal.SIGCONT)

    def stop(self, how=signal.SIGTERM):
        running = [process for process in self.processes if process.returncode is None]
        for process in running:
            process.send_signal(how)
        return max((process.wait() for process in running), key=abs, default=0)

    def close(self):
        for child in self.children:
            child.kill()
            child.stdin.close()
            child.stdout.close()
            child.wait()
        assert self.stop() == 0, "the server did not survive the test"


class Proxy:
    """Relays TCP to a server, and can cut or pause a connection after so many more bytes in one direction."""

    def __init__(self, server):
        self.server, self.cuts, self.relayed, self._allowance = server, 0, {"up": 0, "down": 0}, {}
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut_after(self, direction, byte_count, then=lambda: None):
        self._allowance[direction], self._then, self._goes_on = byte_count, then, False

    def pause_after(self, direction, byte_count, meanwhile):
        self.cut_after(direction, byte_count, meanwhile)
        self._goes_on = True

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                try:
                    far = socket.create_connection(("127.0.0.1", self.server.port))
                except OSError:
                    near.close()
                    continue
                # Before either relay starts, since one may close its socket at once.
                for end in [near, far]:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                for route in [(near, far, "up"), (far, near, "down")]:
                    threading.Thread(target=self._relay, args=route, daemon=True).start()

    def _relay(self, source, sink, direction):
        with source, contextlib.suppress(OSError):
            while data := source.recv(64 * KIB):
                if direction in self._allowance:
                    self._allowance[direction] -= len(data)
                    if self._allowance[direction] < 0:
                        del self._allowance[direction]
                        self.cuts += 1
                        goes_on = self._goes_on
                        self._then()
                        if not goes_on:
                            break
                self.relayed[direction] += len(data)
                sink.sendall(data)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


def tensorwell(*arguments, **env):
    return subprocess.run(["tensorwell", *arguments], env={**os.environ, **env}, text=True, capture_output=True)


def shell(script, directory, **env):
    command = ["bash", "-euc", script]
    return subprocess.run(
        command, cwd=directory, env={**os.environ, **env}, check=True, text=True, stdout=subprocess.PIPE
    ).stdout


def pkg_config(*arguments, path=None):
    env = {**os.environ, "PKG_CONFIG_PATH": path or os.environ["PKG_CONFIG_PATH"]}
    return shlex.split(subprocess.check_output(["pkg-config", *arguments], env=env, text=True))


@functools.cache
def compiled(source, compiler=None):
    """Builds a C, C++ or Fortran program against the staged installation."""
    source, strict = ROOT / source, ["-Wall", "-Wextra", "-Werror", "-pedantic"]
    default, flags, package = {
        ".c": ("cc", ["-std=c11", "-pthread", *strict], "tensorwell"),
        ".cpp": ("c++", ["-std=c++17", *strict], "tensorwell"),
        ".f90": (os.environ["FC"], [], "tensorwell-fortran"),
    }[source.suffix.lower()]
    compiler, package = compiler or default, "tensorwell-smartredis" if source.parent.name == "smartredis" else package
    path = os.environ["FLANG_PKG_CONFIG_PATH"] if compiler == os.environ.get("FLANG") else None
    directory = ROOT / "build/tests" / os.environ.get("PYTEST_XDIST_WORKER", "") / Path(compiler).name
    directory.mkdir(parents=True, exist_ok=True)
    helpers = [ROOT / "tests/fortran/checks.f90"] if source.parent.name == "fortran" else []
    program = directory / source.name.replace(".", "-")
    libraries = pkg_config("--cflags", "--libs", package, path=path)
    subprocess.run(
        [compiler, "-O2", "-g", *flags, "-o", program, *helpers, source, *libraries, "-lm"], cwd=directory, check=True
    )
    return program


def rust_program(name):
    return Path(os.environ["RUST_PROGRAMS"], name)
