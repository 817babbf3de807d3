"""The command's verbs that list, watch and delete, and what all verbs share."""

import contextlib
import fcntl
import json
import os
import pty
import signal
import socket
import struct
import subprocess
import termios
import time

import numpy as np
import pytest
from harness import MIB, eventually, shell
from test_docs import blocks

FAILED, USAGE, NOT_FOUND, TIMEOUT, STORE_FULL, MISMATCH = 1, 2, 11, 12, 13, 14
UNAVAILABLE, UNAUTHENTICATED, CONFLICT = 16, 18, 19
HOSTILE = "a\x1b[2J\nb\x9b\u202e\x7f"
any_carrier = pytest.mark.parametrize("carrier", ["local"])


class Command:
    """Runs verbs against a server, in a folder."""

    def __init__(self, server, folder):
        self.server, self.folder = server, folder

    def start(self, *arguments, env=(), **streams):
        return subprocess.Popen(
            ["tensorwell", *arguments], env=self.server.env(**dict(env)), cwd=self.folder, **streams
        )

    def ending(self, status, arguments, env):
        process = self.start(*arguments, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        output, errors = process.communicate()
        assert process.returncode == status, errors
        return output, errors

    def __call__(self, *arguments, **env):
        output, errors = self.ending(0, arguments, env)
        assert errors == ""
        return output

    def json(self, *arguments, **env):
        return json.loads(self(*arguments, "--json", **env))

    def fails(self, status, *arguments, **env):
        return self.ending(status, arguments, env)[1]

    def on_terminal(self, *arguments, interrupt_if=lambda screen: False):
        """What it writes to a terminal of 24 lines of 80 characters."""
        ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        env = {"TERM": "xterm-256color", "CLICOLOR_FORCE": "1"}
        with self.start(*arguments, env=env, stdout=theirs, stderr=theirs) as process, open(ours, "rb", 0) as terminal:
            os.close(theirs)
            screen = b""
            # Linux reports the end of a terminal as an error.
            with contextlib.suppress(OSError):
                while more := terminal.read(4096):
                    screen += more
                    if interrupt_if(screen):
                        process.send_signal(signal.SIGINT)
        assert process.returncode in (0, -signal.SIGINT)
        return screen.decode().replace("\r\n", "\n")


@pytest.fixture
def cli(server, tmp_path):
    (tmp_path / "work").mkdir()
    return Command(server, tmp_path / "work")


def words(text):
    return [line.split() for line in text.splitlines()]


def test_the_page(tmp_path):
    [script] = blocks("docs/command.md", "sh")
    assert "min 0.0, max 5990.0, 0 NaN" in shell(script, tmp_path)
    assert (tmp_path / "coarse.safetensors").exists()


def test_ls(cli, client):
    assert (cli("ls"), cli("ls", "-l"), cli.json("ls")) == ("", "", [])
    version = client.add_tensor("a/u", np.zeros((2, 3), "f4", order="F"))
    client.add_dataset("b", {"x": [1], "y": [2.0]})
    client.create_stream("flow")
    assert (cli("ls"), cli("ls", "a/"), cli("ls", "--streams")) == ("a/u\nb\n", "a/u\n", "flow\n")
    assert cli.json("ls", TENSORWELL_PREFIX="a") == ["u"]
    _, first, second = words(cli("ls", "-l"))
    assert (first, second[:3]) == (["a/u", "float32", "(2,", "3)", "24", "B", str(version)], ["b", "2", "tensors"])
    tensor = {"name": "a/u", "dtype": "float32", "shape": [2, 3], "layout": "column-major", "ragged_levels": 0}
    assert cli.json("ls", "-l", "a") == [{"name": "a/u", "version": version, "bytes": 24, "tensors": [tensor]}]


def test_describe(cli, client):
    attrs = {"t": np.float32(0.1), "bad": np.nan, "n": [1, 2], "raw": b"\0\xff", "who": "é", "long": "x" * 9999}
    client.add_dataset("d", {"u": np.zeros(4), "on": True}, attrs)
    described = cli.json("describe", "d")
    assert described["attributes"] == {**attrs, "t": 0.1, "bad": "NaN", "raw": "00ff"}
    assert [(tensor["name"], tensor["shape"]) for tensor in described["tensors"]] == [("u", [4]), ("on", [])]
    text = cli("describe", "d")
    assert ["u", "float64", "(4,)", "row-major", "32", "B"] in words(text)
    assert ["n", "int64[2]", "[1,", "2]"] in words(text) and len(text) < 1000


def test_describe_a_stream(cli, client):
    with client.writer("flow", capacity=4, groups=["fast", "slow"]) as writer:
        for _ in range(3):
            writer.send({"u": [1]})
        assert len([*zip(range(2), client.reader("flow", group="fast"), strict=False)]) == 2
        stream = cli.json("describe", "--stream", "flow")
        assert (stream["depth"], stream["capacity"], stream["writers"]) == (3, 4, 1)
        assert stream["groups"][1] == {"name": "slow", "readers": 0, "lag": 3, "dropped": 0}
        assert words(cli("ls", "-l", "--streams"))[1][:6] == ["flow", "queue", "3/4", "3", "3", "1"]
        assert ["slow", "0", "3", "0"] in words(cli("describe", "--stream", "flow"))


def test_rm(cli, client):
    for name in ["a", "b", "p/1", "p/2", "q/1", "z"]:
        client.add_tensor(name, [1])
        client.create_stream(name)
    assert cli("rm", "a") == ""
    assert '"a"' in cli.fails(NOT_FOUND, "rm", "a", "b")
    assert cli.json("rm", "--force", "b") == {"deleted": 0, "missing": ["b"]}
    assert cli.json("rm", "--prefix", "p/")["deleted"] == 2
    for empty in ["", "/"]:
        assert "--all" in cli.fails(USAGE, "rm", "--prefix", empty)
    cli("rm", "--all", TENSORWELL_PREFIX="q")
    cli("rm", "--stream", "z")
    cli("rm", "--stream", "--prefix", "p", "q")
    assert (client.names(), client.stream_names()) == (["z"], ["a", "b"])


def test_watch(server, cli, client):
    first = client.add_tensor("run/a", [1])
    watcher = server.spawn("tensorwell", "watch", "run/", "--json", "--count", "3")

    def sees(event, name, version):
        assert json.loads(watcher.stdout.readline()) == {"event": event, "name": name, "version": version}

    sees("present", "run/a", first)
    client.add_tensor("other", [1])
    sees("added", "run/b", client.add_tensor("run/b", [1]))
    sees("changed", "run/b", client.add_tensor("run/b", [2]))
    client.delete("run/a")
    sees("removed", "run/a", first)
    assert watcher.wait() == 0
    assert "nothing changed for 50ms" in cli.fails(TIMEOUT, "watch", "--wait", "50ms")


def test_watching_a_stream_consumes_nothing(server, client):
    watcher = server.spawn("tensorwell", "watch", "--stream", "flow")
    with client.writer("flow") as writer:
        for index in range(3):
            writer.send({"u": [1], "p": [2]}, {"time": index / 2})
            assert watcher.stdout.readline() == f"step {index}  u, p  time={index / 2}\n"
    assert watcher.wait() == 0
    assert [step.index for step in client.reader("flow")] == [0, 1, 2]


def test_stats(cli, client):
    client.add_tensor("u", np.zeros(MIB, "u1"))
    stats = cli.json("stats")
    assert (stats["entries"], stats["limit_bytes"]) == (1, client.stats().limit_bytes)
    assert stats["used_bytes"] >= MIB and stats["received_bytes"] >= MIB
    assert ["entries", "1"] in words(cli("stats"))


def test_top(server, cli, client, serve):
    serve("double", lambda inputs, attrs: [inputs[0] * 2])
    client.call("double", [np.ones(2)])
    server.python("while True: client.add_tensor('u', np.zeros(1000)); client.get_tensor('u'); time.sleep(0.01)")
    client.get_tensor("u", wait=60)
    with client.writer("flow") as writer:
        writer.send({"u": [1]})
        frame, text = cli.json("top"), cli("top", "--interval", "10ms")
    # A turn is at most four requests, and takes at least 10 ms.
    assert 0 < frame["operations_per_second"] < 450
    assert all(0 < frame[f"{way}_bytes_per_second"] < 1e6 for way in ["received", "sent"])
    assert [(stream["depth"], stream["groups"][0]["lag"]) for stream in frame["streams"]] == [(1, 1)]
    assert [(each["name"], each["workers"], each["answered"]) for each in frame["functions"]] == [("double", 1, 1)]
    assert {"memory", "rates", "clients", "flow", "double"} <= {line[0] for line in words(text) if line}
    assert "\x1b" not in text


@any_carrier
def test_top_redraws_within_the_terminal(cli, client):
    for index in range(40):
        client.create_stream(f"{index}" + "x" * 100)
    screen = cli.on_terminal("top", "--interval", "20ms", interrupt_if=lambda screen: screen.count(b"memory") > 2)
    lines = screen.split("\x1b[H")[1].replace("\x1b[2K", "").removesuffix("\x1b[J").splitlines()
    assert (len(lines), max(map(len, lines))) == (23, 80)
    assert "\x1b" not in cli.on_terminal("top", "--once", "--interval", "20ms")


def test_snapshot(cli, start, tmp_path):
    assert "--data-dir" in cli.fails(USAGE, "snapshot")
    saving = start("--data-dir", tmp_path / "data")
    saving.connect().add_tensor("u", np.arange(1000.0))
    saved = cli.json("snapshot", "--address", saving.address)
    assert (saved["entries"], saved["streams"]) == (1, 0) and saved["bytes"] >= 8000
    assert "1 entry and 0 streams" in cli("snapshot", "--address", saving.address)
    saving.stop(signal.SIGKILL)
    assert start("--data-dir", tmp_path / "data").connect().names() == ["u"]


@any_carrier
def test_stored_text_cannot_drive_the_terminal(cli, client, serve):
    client.add_dataset(HOSTILE, {HOSTILE: [1.0]}, {HOSTILE: HOSTILE, "list": [HOSTILE]})
    serve(HOSTILE, lambda inputs, attrs: inputs)
    writer = client.writer(HOSTILE, member=HOSTILE, groups=[HOSTILE])
    writer.send({HOSTILE: [1.0]}, {HOSTILE: HOSTILE})
    verbs = [["ls"], ["ls", "-l"], ["ls", "--streams"], ["top", "--interval", "1ms"], ["watch", "--count", "0"]]
    verbs += [[verb, *kind, HOSTILE] for verb in ["describe", "show"] for kind in [[], ["--stream"]]]
    verbs += [["watch", "--stream", HOSTILE, "--count", "1"]]
    outputs = [cli(*verb, *form) for verb in verbs for form in [[], ["--json"]]]
    writer.abandon(HOSTILE)
    outputs += [cli("describe", "--stream", HOSTILE), cli.fails(NOT_FOUND, "describe", HOSTILE + "?")]
    for output in outputs:
        assert "[2J\\nb" in output and output.replace("\n", "").isprintable()
    assert cli.json("ls") == [HOSTILE]


@any_carrier
def test_errors_have_their_own_statuses(cli, client, small_server):
    np.save(cli.folder / "u.npy", np.full(80 * MIB // 8, 0.5j, "c8"))
    cli.fails(NOT_FOUND, "get", "u")
    cli.fails(TIMEOUT, "get", "u", "--wait", "20ms")
    cli.fails(STORE_FULL, "add", "u", "u.npy", "--address", small_server.address)
    cli("add", "u", "u.npy")
    cli.fails(CONFLICT, "add", "u", "u.npy", "--if-absent")
    cli.fails(MISMATCH, "get", "u", "--dtype", "float32")
    cli.fails(UNAUTHENTICATED, "ls", TENSORWELL_TOKEN="wrong")
    cli.fails(USAGE, "ls", "--address", "7637")
    cli.fails(USAGE, "ls", "--wait", "soon")
    assert "missing.npy" in cli.fails(FAILED, "add", "u", "missing.npy")


@any_carrier
def test_how_long_connecting_is_tried(cli):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ls = ["ls", "--address", f"127.0.0.1:{deaf.getsockname()[1]}"]
        assert "within 2 s" in cli.fails(UNAVAILABLE, *ls)
        assert "within 0.1 s" in cli.fails(UNAVAILABLE, *ls, TENSORWELL_CONNECT_TIMEOUT="0.1")
        assert "within 0.2 s" in cli.fails(UNAVAILABLE, *ls, "--wait", "200ms", TENSORWELL_CONNECT_TIMEOUT="9")


def test_wait_and_ttl(cli, client):
    with cli.start("get", "late", "--wait", "inf", stdout=subprocess.DEVNULL) as getter:
        eventually(lambda: client.stats().waiting)
        client.add_tensor("late", [7])
    assert getter.returncode == 0
    added = time.monotonic()
    cli("add", "brief", "late.npy", "--ttl", "300ms")
    eventually(lambda: client.names() == ["late"])
    assert time.monotonic() - added >= 0.3


@any_carrier
@pytest.mark.parametrize("verb", [["ls"], ["stats", "--json"], ["watch"], ["show", "u"], ["completions", "zsh"]])
def test_a_closed_pipe_ends_it_quietly(cli, client, verb):
    client.add_tensor("u", np.eye(3))
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        process = cli.start(*verb, stdout=pipe, stderr=subprocess.PIPE)
    assert (process.communicate()[1], process.returncode) == (b"", 0)


def test_bash_completes_a_verb(tmp_path):
    script = """
        set +u; source <(tensorwell completions bash)
        COMP_WORDS=(tensorwell desc) COMP_CWORD=1
        _tensorwell tensorwell desc tensorwell; echo "${COMPREPLY[@]}"
    """
    assert shell(script, tmp_path) == "describe\n"
