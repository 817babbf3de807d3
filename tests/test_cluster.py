"""One store over several servers on this machine."""

import os
import signal
import subprocess
import sys
import urllib.request

import numpy as np
import pytest
import xxhash
from harness import MIB, MPI_ENV, eventually, same, tensorwell

import tensorwell as tw

any_carrier = pytest.mark.parametrize("carrier", ["local"])
NAMES = [f"name {number} {{é}}/x" for number in range(60)]


@pytest.fixture
def server(start):
    return start(slots=3)


def slot_of(name, count=3):
    return xxhash.xxh64_intdigest(name.encode()) % count


def name_on(slot, stem="name"):
    return next(name for number in range(99) if slot_of(name := f"{stem}{number}") == slot)


def metric(server, series):
    pages = [urllib.request.urlopen(f"http://{address}/metrics").read().decode() for address in server.addresses]
    return [int(page.split(f"\ntensorwell_{series} ")[1].split()[0]) for page in pages]


def test_names_live_where_the_documented_hash_says_and_connections_open_lazily(server, client):
    # Each scrape is a connection too.
    eventually(lambda: sum(metric(server, "connections")) == 3 + 1)
    client.add_many({name: [number] for number, name in enumerate(NAMES)})
    assert metric(server, "entries") == np.bincount(list(map(slot_of, NAMES))).tolist()
    assert client.names() == sorted(NAMES) and client.stats().entries == len(NAMES)
    assert client.get_stacked(NAMES).ravel().tolist() == list(range(len(NAMES)))


def test_a_list_that_does_not_match_is_an_error(server):
    first, second, third = server.addresses
    for wrong in [first, f"{first},{second}", f"{second},{first},{third}", f"{server.address},{first}"]:
        with pytest.raises(tw.Mismatch, match=r"the server has slot ./3, not slot.*in slot order"):
            server.connect(wrong).add_tensor(name_on(0), [1])
    assert server.connect().names() == []


def test_rename_and_copy_cross_slots_and_lose_nothing(start):
    client = start(slots=3, memory="64MiB").connect()
    source, target, third = map(name_on, range(3))
    tensors = {"u": np.asfortranarray(np.arange(6.0).reshape(2, 3)), "r": tw.Ragged(np.arange(5), [0, 2, 5])}
    version = client.add_dataset(source, tensors, attrs={"time": 0.5}, ttl=1.5)
    assert version < client.copy(source, third) < client.rename(source, target)
    assert client.names() == sorted([target, third])
    for dataset in map(client.get_dataset, [target, third]):
        same(dataset["u"], tensors["u"])
        assert (dataset["r"][1].tolist(), dataset.attrs) == ([2, 3, 4], {"time": 0.5})
    eventually(lambda: client.names() == [])

    client.add_many({source: np.ones(5 * MIB), name_on(1, "filler"): np.ones(5 * MIB)})
    with pytest.raises(tw.StoreFull):
        client.rename(source, target)
    assert client.get_tensor(source).sum() == 5 * MIB and not client.exists(target)


def test_take_any_waits_on_all_slots_and_takes_the_oldest(client, pool):
    names = [name_on(slot) for slot in [2, 0, 1]]
    for name in names:
        client.add_tensor(name, [1])
    assert [client.take_any(sorted(names))[0] for _ in names] == names
    takers = [pool.submit(client.take_any, names, wait=60) for _ in range(30)]
    for number in range(30):
        eventually(lambda: not client.exists(names[number % 3]))  # noqa: B023
        client.add_tensor(names[number % 3], [number])
    assert sorted(int(taker.result()[1][0]) for taker in takers) == list(range(30))


@any_carrier
def test_the_node_scope_is_separate_and_local(on_node, client):
    nodes = [on_node(slot, scope="node", transport="grpc") for slot in range(3)]
    client.add_tensor("u", [-1])
    for slot, node in enumerate(nodes):
        node.add_many({"u": [slot], "v": [slot], "w": [slot]})
    assert [(node.carrier, node.get_tensor("u")[0], node.names()) for node in nodes] == [
        ("local", slot, ["u", "v", "w"]) for slot in range(3)
    ]
    assert (client.names(), client.get_tensor("u")) == (["u"], -1)


def write_steps(on_node, stream, count, **settings):
    """Six ranks, two on each node, which send in lockstep."""
    writers = [on_node(rank // 2).writer(stream, rank=rank, ranks=6, **settings) for rank in range(6)]
    for index in range(count):
        for rank, writer in enumerate(writers):
            writer.send({"u": tw.Block(field(index)[:, 50 * rank :][:, :50], (0, 50 * rank), (400, 300))})
    return writers


def field(index):
    return np.arange(120_000.0).reshape(400, 300) + index


def test_blocks_stay_on_their_nodes_and_the_home_hears_once_a_step_from_each(server, on_node, client, carrier):
    stream, relays = name_on(0), 'operations_total{carrier="grpc",operation="relay"}'
    writers = write_steps(on_node, stream, 8)
    eventually(lambda: client.describe_stream(stream).steps == 8)
    assert metric(server, f'payload_bytes_total{{carrier="{carrier}",direction="received"}}') == [8 * 400 * 100 * 8] * 3
    # Each of the four other ranks is opened by a message of its own. A rank that runs two steps ahead adds one.
    assert 4 + 2 * 8 <= metric(server, relays)[0] <= 4 + 2 * 8 + 4
    for writer in writers:
        writer.close()
    for index, step in enumerate(client.reader(stream)):
        same(step["u"], field(index))
        part = step.get_tensor("u", select=np.s_[::-3, 90:260:7], dtype="float32", order="F")
        same(part, field(index)[::-3, 90:260:7].astype("float32"))
    assert index == 7
    eventually(lambda: client.stats().used_bytes == 0)


@pytest.mark.parametrize("policy", ["queue", "latest", "reservoir"])
def test_a_node_that_is_full_gets_its_room_back(start, policy, pool, monkeypatch):
    server = start(slots=3, memory="32MiB")
    monkeypatch.setenv("TENSORWELL_NODE", server.addresses[1])
    client = server.connect()

    def write():
        with client.writer(name_on(0), policy=policy, capacity=100) as writer:
            for index in range(30):
                writer.send({"u": np.full(MIB, index)})

    writing = pool.submit(write)
    if policy == "latest":
        writing.result()
    seen = {int(step["u"][-1]) for step in client.reader(name_on(0))}
    assert 29 in seen and (len(seen) == 30) == (policy != "latest") and writing.result() is None


def test_a_call_goes_to_a_worker_on_its_node_when_there_is_one(on_node, pool):
    function = name_on(0, "f")

    def start_worker(slot):
        worker = on_node(slot).worker(function)
        return pool.submit(worker.serve, lambda inputs, attrs: [inputs[0] + attrs["more"], [slot]])

    def served_by(slot):
        total, worker = on_node(slot).call(function, [np.ones((3, 5000), order="F")], attrs={"more": 2.0})
        assert total.shape == (3, 5000) and (total == 3).all()
        return int(worker[0])

    workers = [start_worker(1)]
    assert [served_by(slot) for slot in range(3)] == [1, 1, 1]
    workers.append(start_worker(2))
    assert [served_by(slot) for slot in [1, 2] * 10] == [1, 2] * 10
    on_node(0).stop_workers(function)
    assert [worker.result() for worker in workers] == [None, None]


@pytest.mark.full
@any_carrier
def test_outputs_to_be_stored_on_a_full_slot_are_refused(start, pool):
    client = start(slots=3, memory="64MiB").connect()
    client.add_tensor(name_on(1), np.ones(6 * MIB))
    pool.submit(client.worker(name_on(0, "f")).serve, lambda *_: np.ones(2 * MIB))
    with pytest.raises(tw.StoreFull):
        client.call(name_on(0, "f"), stored_outputs=[name_on(1, "out")])
    client.stop_workers(name_on(0, "f"))


def test_a_lost_slot_is_unavailable_until_a_replacement_has_it_and_its_snapshot(start, tmp_path):
    server = start("--data-dir", tmp_path / "data", slots=3)
    client, names = server.connect(f"@{server.address_file}", timeout=0.3), list(map(name_on, range(3)))
    client.add_many(dict.fromkeys(names, np.ones(9000)))
    client.snapshot()
    server.processes[1].kill()
    server.processes[1].wait()
    for verb in [client.get_tensor, client.exists, client.take_tensor, client.delete, client.get_list, client.names]:
        with pytest.raises(tw.Unavailable, match=rf"{server.addresses[1]} \(slot 1/3\)"):
            verb(names[1])
    assert [type(found) for found in client.get_many(names)] == [np.ndarray, tw.Unavailable, np.ndarray]
    with pytest.raises(tw.Unavailable, match="other servers' names have been deleted"):
        client.delete_many(names)
    assert server.connect(timeout=0.3).add_tensor(names[2], [2])
    server.replace(1)
    assert client.get_tensor(names[1]).sum() == 9000

    assert server.stop() == 0 and not server.address_file.exists()
    for slot, cause in [("1/2", "it is from slot 1/3"), ("0/1", "another number of servers")]:
        assert cause in tensorwell("serve", "--listen-port=0", "--slot", slot, "--data-dir", tmp_path / "data").stderr


def test_a_reader_is_told_of_steps_lost_with_a_node(server, on_node):
    for writer in write_steps(on_node, name_on(0), 2):
        writer.close()
    step = next(reader := iter(on_node(0, timeout=0.3).reader(name_on(0))))
    server.processes[2].kill()
    server.processes[2].wait()
    same(step.get_tensor("u", select=np.s_[:, :200]), field(0)[:, :200])
    with pytest.raises(tw.Unavailable, match=r"part of the step.*slot 2/3"):
        step["u"]
    server.replace(2)
    with pytest.raises(tw.WriterLost, match="lost with the server of slot 2/3"):
        next(reader)["u"]


@any_carrier
def test_steps_on_all_nodes_outlast_a_restart_of_the_cluster(start, tmp_path, monkeypatch):
    def on_node(slot):
        monkeypatch.setenv("TENSORWELL_NODE", server.addresses[slot])
        return server.connect()

    server = start("--data-dir", tmp_path / "data", slots=3)
    for writer in write_steps(on_node, name_on(0), 3):
        writer.close()
    server.connect(scope="node").add_tensor("own", [1])
    assert server.stop(signal.SIGINT) == 0
    server = start("--data-dir", tmp_path / "data", slots=3)
    client = on_node(2)
    assert [(step["u"] == field(step.index)).all() for step in client.reader(name_on(0))] == [True] * 3
    assert server.connect(scope="node").take_tensor("own") == 1
    eventually(lambda: client.stats().used_bytes == 0)


def test_a_slot_comes_from_a_steps_rank_and_not_from_a_batch_scripts():
    def slot(**env):
        command = ["tensorwell", "serve", "--listen-port=0", "--memory=16MiB"]
        with subprocess.Popen(command, env={**os.environ, **env}, stderr=subprocess.PIPE, text=True) as process:
            line = process.stderr.readline()
            process.terminate()
        return line.partition(" as slot ")[2][:3]

    assert slot(SLURM_PROCID="0", SLURM_NTASKS="64") == ""
    assert slot(SLURM_PROCID="2", SLURM_STEP_NUM_TASKS="4") == "2/4"
    assert slot(SLURM_PROCID="2", SLURM_STEP_NUM_TASKS="4", PMI_RANK="1", PMI_SIZE="3") == "1/3"
    for wrong, cause in [("3/3", "counts from 0"), ("1", "I/N"), ("any/2", "needs --cluster")]:
        assert cause in tensorwell("serve", "--listen-port=0", "--slot", wrong).stderr


def launch(tmp_path, script, *command):
    (tmp_path / "launcher").write_text(script)
    launcher = f"--launcher=cd {tmp_path} && A=1 sh launcher"
    return tensorwell("run", launcher, "--listen=127.0.0.1:0", "--memory=16MiB", "--", *command)


def test_the_servers_of_a_launcher_that_passes_no_signal_on_are_stopped(tmp_path):
    # They hold the pipes, so this returns only once they have gone.
    ended = launch(tmp_path, '"$@" --slot 0/2 & "$@" --slot 1/2 & wait', "tensorwell", "doctor")
    assert ended.returncode == 0 and "2 of 2 answered" in ended.stdout


def test_the_servers_of_a_run_that_is_killed_are_stopped(tmp_path):
    ended = launch(tmp_path, '"$@" --slot 0/2 & "$@" --slot 1/2 & wait', "sh", "-c", "kill -KILL $PPID")
    # As above, the servers have gone once it returns.
    assert ended.returncode == -signal.SIGKILL


def test_a_server_that_cannot_start_ends_the_run(tmp_path):
    ended = launch(tmp_path, '"$@" --slot 0/2 & "$@" --slot 1/2 --data-dir /dev/null/x & wait', "true")
    assert ended.returncode == 1 and "could not start: cannot use the data directory" in ended.stderr


def test_servers_without_ranks_do_not_split_the_store(tmp_path):
    assert "tells them no rank" in launch(tmp_path, '"$@" & "$@" & wait', "sleep", "1").stderr


@pytest.mark.full
def test_mpirun_starts_the_servers(network, tmp_path):
    host, launcher = network.host(), "--launcher=mpirun --oversubscribe -n 3"
    run = ["tensorwell", "run", launcher, "--interface=eth0", "--memory=64MiB", f"--data-dir={tmp_path}/a b", "--"]
    add = "import tensorwell as tw; tw.connect().add_many({f'n{n}': [n] for n in range(30)}); exit(7)"
    assert host.run(*run, sys.executable, "-c", add, **MPI_ENV) == (7, "")
    status, printed = host.run(*run, "tensorwell", "doctor", **MPI_ENV)
    assert status == 0 and "3 of 3 answered" in printed and "30 entries" in printed and "of 192.0 MiB" in printed
    assert list((tmp_path / "config").iterdir()) == []
    status, printed = host.run("tensorwell", "run", "--launcher=false", "--", "true")
    assert status == 1 and "before all servers were ready" in printed
