"""A cluster over hosts of its own, with its members in a real etcd."""

import shutil
import signal
import time

import pytest
from harness import eventually
from test_cluster import name_on

pytestmark = pytest.mark.full
NAMES = list(map(name_on, range(3)))


class Cluster:
    def __init__(self, network, directory, count, lease="2s"):
        self.network, self.directory, self.keeper = network, directory, network.host()
        self.address = f"etcd://{self.keeper.ip}/job"
        self.flags = ["--cluster", self.address, "--lease", lease, "--data-dir", directory / "data"]
        self.start_etcd()
        self.hosts = [network.host() for _ in range(count)]
        self.servers = [host.serve(*self.flags, f"--slot={slot}/{count}") for slot, host in enumerate(self.hosts)]

    def start_etcd(self):
        url, peers = f"http://{self.keeper.ip}:2379", "http://127.0.0.1:2380"
        urls = [f"--{kind}-client-urls={url}" for kind in ["listen", "advertise"]]
        urls += [
            f"--listen-peer-urls={peers}",
            f"--initial-advertise-peer-urls={peers}",
            f"--initial-cluster=default={peers}",
        ]
        with open(self.directory / "etcd.log", "a") as log:
            self.etcd = self.keeper.spawn("etcd", f"--data-dir={self.directory}/etcd", *urls, stderr=log)

    def client(self, address=None):
        """On a host of its own: a function that gives the value of an expression, or the error that it raises."""
        code = """
        for line in sys.stdin:
            try:
                print(eval(line))
            except tw.Error as error:
                print(f"{type(error).__name__}: {error}")"""
        timeouts = {"TENSORWELL_CONNECT_TIMEOUT": "1", "TENSORWELL_REPLY_TIMEOUT": "2"}
        process = self.network.host().python(code, TENSORWELL_ADDRESS=address or self.address, **timeouts)

        def ask(expression):
            print(expression, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        assert ask(f"len(client.add_many(dict.fromkeys({NAMES}, 1)))") == "3"
        return ask


def add(ask, slot):
    return ask(f"client.add_tensor({NAMES[slot]!r}, 2) > 0")


def get(ask, slot):
    return ask(f"client.get_tensor({NAMES[slot]!r})")


@pytest.mark.parametrize("by_etcd", [True, False])
def test_a_killed_server_is_replaced_and_clients_follow(network, tmp_path, by_etcd):
    cluster = Cluster(network, tmp_path, 3)
    ask = cluster.client(None if by_etcd else cluster.hosts[1].ip)
    assert ask("client.snapshot().bytes > 0") == "True"
    cluster.servers[1].kill()
    cluster.servers[1].wait()
    assert get(ask, 1).startswith("Unavailable") and f"{cluster.hosts[1].ip}:7637 (slot 1/3)" in get(ask, 1)
    assert (add(ask, 0), add(ask, 2)) == ("True", "True")
    network.host().serve(*cluster.flags, "--slot=any/3")
    eventually(lambda: get(ask, 1) == "1")
    status, printed = network.host().run("tensorwell", "serve", *cluster.flags, "--slot=0/2")
    assert status == 1 and "has 3 slots, not 2" in printed


def test_a_server_that_is_cut_off_is_unavailable_and_gives_way(network, tmp_path):
    cluster = Cluster(network, tmp_path, 3)
    ask = cluster.client()
    cluster.hosts[2].plug(False)
    assert get(ask, 2).startswith("Unavailable") and "slot 2/3" in get(ask, 2) and add(ask, 0) == "True"
    time.sleep(3)
    cluster.hosts[2].plug(True)
    eventually(lambda: add(ask, 2) == "True")

    cluster.hosts[2].plug(False)
    network.host().serve(*cluster.flags[:-2], "--slot=2/3")
    eventually(lambda: add(ask, 2) == "True")
    cluster.hosts[2].plug(True)
    assert cluster.servers[2].wait() == 1 and get(ask, 2) == "2"


def test_an_outage_of_etcd_is_unnoticed_until_the_lease_runs_out(network, tmp_path):
    cluster = Cluster(network, tmp_path, 3, lease="3s")
    ask = cluster.client()
    cluster.etcd.send_signal(signal.SIGSTOP)
    stopped = time.monotonic()
    while time.monotonic() - stopped < 2:
        assert [add(ask, slot) for slot in range(3)] == ["True"] * 3
    cluster.etcd.send_signal(signal.SIGCONT)
    while time.monotonic() - stopped < 6:
        assert [add(ask, slot) for slot in range(3)] == ["True"] * 3

    cluster.etcd.kill()
    for slot in range(3):
        eventually(lambda: "Unavailable: the lease" in add(ask, slot))  # noqa: B023
        assert get(ask, slot) == "2" and "lease" in ask(f"client.take_tensor({NAMES[slot]!r})")
    cluster.start_etcd()
    eventually(lambda: [add(ask, slot) for slot in range(3)] == ["True"] * 3)


def test_spares_do_not_take_the_slots_of_servers_whose_leases_etcd_has_lost(network, tmp_path):
    cluster = Cluster(network, tmp_path, 3)
    ask = cluster.client()
    for _ in range(3):
        network.host().spawn("tensorwell", "serve", *cluster.flags[:-2], "--interface=eth0", "--slot=any/3")
    time.sleep(1)
    cluster.etcd.kill()
    cluster.etcd.wait()
    shutil.rmtree(tmp_path / "etcd")
    cluster.start_etcd()
    time.sleep(5)
    assert [server.poll() for server in cluster.servers] == [None] * 3
    assert [get(ask, slot) for slot in range(3)] == ["1"] * 3


def test_a_client_does_not_take_another_jobs_server_for_its_own(network, tmp_path):
    cluster = Cluster(network, tmp_path, 3)
    ask = cluster.client()
    cluster.servers[1].terminate()
    cluster.servers[1].wait()
    cluster.hosts[1].serve("--cluster", f"etcd://{cluster.keeper.ip}/other", "--slot=1/3")
    assert add(ask, 1).startswith("Unavailable")
    network.host().serve(*cluster.flags, "--slot=1/3")
    eventually(lambda: get(ask, 1) == "1")


def test_4_writer_hosts_feed_2_reader_hosts(network, tmp_path):
    cluster = Cluster(network, tmp_path, 4)
    field = "\n    field = lambda index: np.arange(2.0**19).reshape(512, -1) + index\n"
    write = """
    assert client.carrier == "local"
    rank = int(os.environ["RANK"])
    with client.writer("flow", rank=rank, ranks=8, capacity=4) as writer:
        for index in range(40):
            writer.send({"u": tw.Block(field(index)[64 * rank :][:64], (64 * rank, 0), (512, 1024))})"""
    read = """
    for step in client.reader("flow"):
        assert np.array_equal(step["u"], field(step.index))
        print(step.index)"""
    env = {"TENSORWELL_ADDRESS": cluster.address}
    readers = [network.host().python(field + read, **env) for _ in range(2)]
    writers = [cluster.hosts[rank // 2].python(field + write, RANK=str(rank), **env) for rank in range(8)]
    seen = [list(map(int, reader.communicate()[0].split())) for reader in readers]
    assert sorted(seen[0] + seen[1]) == list(range(40)) and all(seen)
    assert [process.wait() for process in readers + writers] == [0] * 10

    # An eighth of each step came to each rank's own server, and none of it over the network.
    scrape = "import urllib.request as web, sys; print(web.urlopen(sys.argv[1]).read().decode())"
    for host in cluster.hosts:
        page = host.run("python", "-c", scrape, f"http://{host.ip}:7637/metrics")[1]
        assert f'"local",direction="received"}} {40 * 2**20}\n' in page and '"grpc",direction="received"} 0\n' in page


def test_a_step_that_was_refused_at_a_lapsed_lease_is_not_taken_for_the_next(network, tmp_path):
    cluster = Cluster(network, tmp_path, 1)
    code = """
    def is_writable():
        try:
            return client.add_tensor("probe", 1)
        except tw.Unavailable:
            time.sleep(0.05)

    writer = client.writer("flow")
    writer.reserve_tensor("u", 100_000)[:] = 1
    print("reserved")
    while is_writable():
        time.sleep(0.05)
    with pytest.raises(tw.Unavailable, match="lease"):
        writer.send({})
    print("refused")
    while not is_writable():
        pass
    writer.send({"u": np.full(100_000, 2.0)})
    print(client.reader("flow").next()["u"].min())"""
    process = cluster.hosts[0].python(code, TENSORWELL_ADDRESS=cluster.address)
    assert process.stdout.readline() == "reserved\n"
    cluster.etcd.kill()
    assert process.stdout.readline() == "refused\n"
    cluster.start_etcd()
    assert process.stdout.readline() == "2.0\n"
