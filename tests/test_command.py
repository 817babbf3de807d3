"""The command, its settings, and guarantee 7."""

import json
import os
import re
import signal
import socket
import stat
import subprocess
import sys

import numpy as np
import pytest
from harness import MIB, TOKEN, eventually, free_port, tensorwell

import tensorwell as tw

any_carrier = pytest.mark.parametrize("carrier", ["local"])


def under_run(code, *options):
    command = ["tensorwell", "run", *options, "--", sys.executable, "-u", "-c", f"import tensorwell as tw, sys\n{code}"]
    return subprocess.Popen(command, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def test_7_a_wrong_or_missing_token_is_refused(server, client):
    client.add_tensor("kept", [1])
    for token, message in [("wrong", "token is wrong"), (TOKEN + "x", "token is wrong"), (None, "TENSORWELL_TOKEN")]:
        with pytest.raises(tw.Unauthenticated, match=message):
            server.connect(token=token)
    assert client.names() == ["kept"]


def test_7_racing_first_starts_agree_on_one_private_token(tmp_path):
    files = [tmp_path / f"address{index}" for index in range(100)]
    command = ["tensorwell", "serve", "--listen", "127.0.0.1:0", "--memory", "16MiB", "--address-file"]
    with open(tmp_path / "log", "w") as log:
        servers = [subprocess.Popen([*command, file], stderr=log) for file in files]
    try:
        assert all(tw.connect(f"@{file}").names() == [] for file in files)
    finally:
        for server in servers:
            server.terminate()
    assert [server.wait() for server in servers] == [0] * 100
    read_token, token = sorted((tmp_path / "config").iterdir())
    assert (read_token.name, read_token.stat().st_mode) == ("read-token", token.stat().st_mode)
    assert (stat.S_IMODE(token.stat().st_mode), stat.S_IMODE(token.parent.stat().st_mode)) == (0o600, 0o700)
    assert token.read_text().strip() not in (tmp_path / "log").read_text()
    assert not any(file.exists() for file in files)


def test_7_two_runs_cannot_meet():
    code = """
import os
client = tw.connect()
client.add_tensor(sys.stdin.readline().strip(), 1)
print(os.environ["TENSORWELL_ADDRESS"], os.environ["TENSORWELL_TOKEN"])
sys.stdin.readline()
print(client.names())"""
    with under_run(code) as first, under_run(code) as second:
        print("first", file=first.stdin, flush=True)
        print("second", file=second.stdin, flush=True)
        (address, _), (_, token) = first.stdout.readline().split(), second.stdout.readline().split()
        assert address.startswith("127.0.0.1:")
        with pytest.raises(tw.Unauthenticated):
            tw.connect(address, token=token)
        assert [job.communicate("\n")[0] for job in [first, second]] == ["['first']\n", "['second']\n"]


def test_run_ends_as_its_command_does():
    assert tensorwell("run", "--", "sh", "-c", "exit 3").returncode == 3
    assert tensorwell("run", "--", "sh", "-c", "kill -9 $$").returncode == 137
    missing = tensorwell("run", "--", "no-such-program")
    assert (missing.returncode, "no-such-program" in missing.stderr) == (127, True)
    code = """
import signal
signal.signal(signal.SIGTERM, lambda *_: sys.exit(40 + len(tw.connect().names())))
print("ready")
sys.stdin.readline()"""
    with under_run(code) as job:
        job.stdout.readline()
        job.send_signal(signal.SIGTERM)
        assert job.wait() == 40


def test_the_advertised_address_and_the_interface():
    code = "print(tw.connect().address)"
    assert under_run(code, "--interface", "lo").communicate()[0].startswith("127.0.0.1:")
    assert under_run(code, "--advertise", "localhost").communicate()[0].startswith("localhost:")


@any_carrier
def test_bad_settings_name_their_cause(server, tmp_path):
    (tmp_path / "blank").write_text("\n")
    free = ["--listen", "127.0.0.1:0"]
    for arguments, env, message in [
        (["--listen", server.address], {}, "already in use"),
        (["--listen", "7637"], {}, "HOST:PORT"),
        (["--interface", "nonesuch0"], {}, '"lo"'),
        ([*free, "--advertise", "host:80"], {}, "without a port"),
        ([*free, "--memory", "8"], {}, "unit"),
        ([*free, "--memory", "10000PiB"], {}, "cannot map"),
        ([*free, "--address-file", f"{tmp_path}/no/file"], {}, "address file"),
        ([*free, "--socket-dir", f"{tmp_path}/no"], {}, "--socket-dir"),
        ([*free, "--snapshot-interval", "5m"], {}, "needs --data-dir"),
        ([*free, "--data-dir", f"{tmp_path}/blank"], {}, "cannot use the data directory"),
        ([*free, "--slot=0/2"], {"TENSORWELL_REPLY_TIMEOUT": "0"}, "REPLY_TIMEOUT: no server answers"),
        (free, {"TENSORWELL_LOG": "loud"}, '"debug"'),
        (free, {"TENSORWELL_TOKEN_FILE": f"{tmp_path}/blank"}, "one line"),
        (free, {"TENSORWELL_TOKEN_FILE": f"{tmp_path}/no"}, "No such file"),
    ]:
        refused = tensorwell("serve", *arguments, **env)
        assert refused.returncode in (1, 2, 18)
        assert message in refused.stderr


@any_carrier
def test_files_and_variables_as_people_save_and_type_them(server, tmp_path, monkeypatch):
    (tmp_path / "a token").write_bytes(f"\ufeff{TOKEN} \r\n\r\n".encode())
    (tmp_path / "an address").write_bytes(f"\ufeff {server.address}\r\n".encode())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    settings = {"ADDRESS": " @an address\n", "TOKEN_FILE": "~/a token\r", "TRANSPORT": " GRPC"}
    settings |= {"TOKEN": "", "PREFIX": ""}
    for name, value in settings.items():
        monkeypatch.setenv(f"TENSORWELL_{name}", value)
    assert tw.connect().carrier == "grpc"
    assert tensorwell("run", "--", "true", TENSORWELL_MEMORY=" ", TENSORWELL_MODELS="0").returncode == 0
    monkeypatch.setenv("TENSORWELL_TRANSPORT", "tcp")
    with pytest.raises(tw.InvalidArgument, match=r"TENSORWELL_TRANSPORT.*grpc, local or auto"):
        tw.connect()


def test_a_server_takes_variables_with_crlf_and_paths_with_a_tilde(tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path)
    saved = {"TENSORWELL_DATA_DIR": "~/data\r", "TENSORWELL_THREADS": " 2\r", "TENSORWELL_MODELS": "0\r"}
    np.save(home / "a.npy", np.arange(3))
    assert tensorwell("run", "--", "tensorwell", "add", "a", "~/a.npy", HOME=str(home), **saved).returncode == 0
    get = ["tensorwell", "get", "a", "--output=~/b.npy"]
    assert tensorwell("run", "--data-dir=~/data", "--", *get, HOME=str(home)).returncode == 0
    assert np.load(home / "b.npy").tolist() == [0, 1, 2]
    assert not (tmp_path / "~").exists()


def test_a_script_saved_with_crlf_is_not_just_called_missing(tmp_path):
    (script := tmp_path / "job.sh").write_bytes(b"#!/bin/sh\r\ntrue\r\n")
    script.chmod(0o755)
    assert "CRLF" in tensorwell("run", "--", script).stderr


@pytest.mark.parametrize("variable", ["SLURM_JOB_ID", "PBS_JOBID"])
def test_7_a_batch_job_has_no_default_address(monkeypatch, variable):
    monkeypatch.setenv(variable, "1")
    with pytest.raises(tw.InvalidArgument, match=f"{variable}.*TENSORWELL_ADDRESS"):
        tw.connect()


@any_carrier
def test_the_client_picks_its_carrier(start, tmp_path, monkeypatch):
    directory = tmp_path / ("long" * 40)
    directory.mkdir()
    server = start("--socket-dir", directory)
    assert server.connect(transport=None).carrier == "local"
    monkeypatch.setenv("TENSORWELL_SOCKET_DIR", str(tmp_path))
    fallen_back = server.connect(transport=None)
    fallen_back.add_tensor("a", np.ones(MIB))
    assert (fallen_back.carrier, fallen_back.view_tensor("a").sum()) == ("grpc", MIB)
    with pytest.raises(tw.Unavailable, match=r"local transport.*No such file"):
        server.connect(transport="local")
    assert server.stop(signal.SIGINT) == 0
    assert list(directory.iterdir()) == []


@any_carrier
def test_a_clean_shutdown_frees_memory_that_idle_clients_still_map(server, client):
    client.add_tensor("a", np.ones(4 * MIB))
    [segment] = [fd for fd in os.scandir("/proc/self/fd") if fd.is_file() and os.stat(fd).st_blocks * 512 >= 32 * MIB]
    assert server.stop() == 0
    assert os.stat(segment).st_blocks == 0


@any_carrier
def test_garbage_on_the_port_harms_nothing(server, client):
    client.add_tensor("kept", [1])
    preface = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
    for garbage in [b"GET / HTTP/1.1\r\n\r\n", preface + np.random.default_rng(1).bytes(5000), b""]:
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            connection.sendall(garbage)
    eventually(lambda: client.stats().connections == 1)
    assert client.names() == ["kept"]


def test_run_ends_its_command_if_the_models_cannot_be_served():
    command = ["tensorwell", "run", "--models", "--", "sleep", "600"]
    ended = subprocess.run(command, env={**os.environ, "TENSORWELL_DEVICE": "none"}, text=True, capture_output=True)
    assert ended.returncode == 128 + signal.SIGTERM and "no longer served" in ended.stderr


def test_every_server_flag_is_a_variable():
    flags = re.findall(r"^ +--([a-z-]+)", usage := tensorwell("serve", "--help").stdout, re.M)
    assert len(flags) > 15
    assert [flag for flag in flags if f"[env: TENSORWELL_{flag.upper().replace('-', '_')}=" not in usage] == []


@any_carrier
def test_the_doctor_says_what_is_wrong(start, tmp_path):
    server = start("--socket-dir", tmp_path)
    for env, finding, is_well in [
        ({}, "local: shared memory", True),
        ({"TENSORWELL_TRANSPORT": "grpc"}, "TENSORWELL_TRANSPORT asks", True),
        ({"TENSORWELL_TRANSPORT": "", "TENSORWELL_SOCKET_DIR": "/"}, "No such file.*--socket-dir", True),
        ({"TENSORWELL_TOKEN": "wrong"}, "token is wrong", False),
        ({"TENSORWELL_ADDRESS": f"@{tmp_path}/absent"}, "absent.*No such file", False),
        ({"TENSORWELL_ADDRESS": f"127.0.0.1:{free_port()}"}, "refused", False),
    ]:
        report = tensorwell("doctor", "--wait", "0", "--json", **server.env(**env))
        assert re.search(finding, " ".join(json.loads(report.stdout).values()))
        assert (report.returncode == 0) == is_well and TOKEN not in report.stdout
