import os
import signal
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import MODEL_INPUTS, Proxy, Server
from hosts import Network

for name in [name for name in os.environ if name.startswith(("TENSORWELL_", "SLURM_", "PBS_", "SSDB", "SSKEY", "SR_"))]:
    del os.environ[name]
# A shell's background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Otherwise ONNX Runtime reports to its makers from the tests' own process.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def pytest_addoption(parser):
    parser.addoption("--servers", type=int, default=1, help="how many servers each test's store has")
    parser.addoption("--one-near", action="store_true", help="only the last server counts as this node's")


def pytest_collection_modifyitems(config, items):
    """A proxy stands for one address, and some tests are about one server's memory or process."""
    is_single = lambda item: "proxy" in item.fixturenames or item.get_closest_marker("one_server")  # noqa: E731
    if config.option.servers > 1:
        config.hook.pytest_deselected(items=list(filter(is_single, items)))
        items[:] = [item for item in items if not is_single(item)]


@pytest.fixture(autouse=True)
def private_config(tmp_path, monkeypatch):
    """No test reads or writes the user's own token."""
    monkeypatch.setenv("TENSORWELL_CONFIG_DIR", str(tmp_path / "config"))


@pytest.fixture(params=["local", "grpc"])
def carrier(request):
    return request.param


@pytest.fixture
def start(tmp_path, carrier, request, monkeypatch):
    """Starts servers whose clients use the carrier under test."""
    servers = []

    def start(*arguments, **options):
        options = {"slots": request.config.option.servers, **options}
        servers.append(Server(tmp_path / f"address{len(servers)}", carrier, *arguments, **options))
        if request.config.option.one_near:
            monkeypatch.setenv("TENSORWELL_NODE", servers[-1].addresses[-1])
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def server(start):
    return start()


@pytest.fixture
def client(server):
    with server.connect() as client:
        assert client.carrier == server.carrier
        yield client


@pytest.fixture
def small_server(start):
    """It has room for three tensors of 16 MiB."""
    return start(memory="64MiB")


@pytest.fixture
def on_node(server, monkeypatch):
    """A client for which only the server of one slot is near."""

    def on_node(slot, **options):
        monkeypatch.setenv("TENSORWELL_NODE", server.addresses[slot])
        return server.connect(f"@{server.address_file}", **options)

    return on_node


@pytest.fixture
def proxy(server):
    with Proxy(server) as proxy:
        yield proxy


@pytest.fixture
def network():
    with Network() as network:
        yield network


@pytest.fixture
def pool():
    """Threads that a test leaves waiting end with its server."""
    pool = ThreadPoolExecutor(32)
    yield pool
    pool.shutdown(wait=False)


@pytest.fixture
def serve(server, pool):
    """Opens a worker, and serves on a thread."""
    client = server.connect(timeout=0.2)
    return lambda name, function, **options: pool.submit(client.worker(name, **options).serve, function)


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    """Saves a network in a format, and gives its path and what it makes of `MODEL_INPUTS`."""
    import torch

    def saved(kind, seed=0):
        torch.manual_seed(seed)
        model = torch.nn.Sequential(torch.nn.Linear(3, 8), torch.nn.Tanh(), torch.nn.Linear(8, 5)).eval()
        path, x = tmp_path_factory.mktemp("model") / f"net.{kind}", torch.tensor(MODEL_INPUTS.T, dtype=torch.float32)
        free = [{0: torch.export.Dim("rows")}]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if kind == "onnx":
                torch.onnx.export(model, (x,), path, dynamic_shapes=free, external_data=False, verbose=False)
            elif kind == "pt2":
                torch.export.save(torch.export.export(model, (x,), dynamic_shapes=free), path)
            else:
                torch.jit._script.script(model).save(path)
        return path, model(x).detach().numpy().T

    return saved
