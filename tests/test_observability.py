"""Metrics and logs."""

import json
import urllib.error
import urllib.request

import numpy as np
import pytest
from harness import MIB, TOKEN
from prometheus_client.openmetrics.parser import text_string_to_metric_families

import tensorwell as tw

AWKWARD = 'secret "a"\\\n} 7\x1b[31m'


def scrape(server, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    page = urllib.request.urlopen(urllib.request.Request(f"http://{server.address}/metrics", headers=headers))
    samples = [s for family in text_string_to_metric_families(page.read().decode()) for s in family.samples]
    return {(sample.name.removeprefix("tensorwell_"), *sample.labels.values()): sample.value for sample in samples}


def test_metrics_count_and_name_nothing_without_the_token(server, client, serve, carrier):
    before = scrape(server)
    for turn in range(3):
        client.add_tensor(f"secret{turn}", np.zeros(MIB, np.uint8))
    client.get_tensor("secret0")
    counted = scrape(server)
    assert counted["payload_bytes_total", carrier, "received"] == 3 * MIB
    assert counted["payload_bytes_total", carrier, "sent"] == MIB
    assert counted["operations_total", carrier, "write"] == counted["operation_seconds_count", carrier, "write"] == 3
    assert (counted["entries",], counted["memory_used_bytes",]) == (3, client.stats().used_bytes)

    writer = client.writer(AWKWARD)
    writer.send({"u": [1]})
    writer.send({"u": [2]})
    serve(AWKWARD, lambda inputs, attrs: inputs)
    client.call(AWKWARD, [[1.0]])
    public, named = scrape(server), scrape(server, TOKEN)
    assert public.keys() == before.keys()
    assert [public[name,] for name in ["stream_depth", "stream_lag", "workers", "calls_total"]] == [2, 2, 1, 1]
    assert (named["stream_lag_by_name", AWKWARD], named["workers_by_name", AWKWARD]) == (2, 1)
    with pytest.raises(urllib.error.HTTPError, match="401"):
        scrape(server, "wrong")
    writer.close()


@pytest.mark.parametrize("carrier", ["local"])
def test_the_series_are_bounded(server, client):
    for number in range(1000):
        client.create_stream(f"s{number}")
    named = scrape(server, TOKEN)
    assert named["streams",] == 1000 and sum(key[0] == "stream_depth_by_name" for key in named) == 100


def test_json_logs_never_hold_a_token(start, tmp_path):
    with open(tmp_path / "log", "w") as log:
        server = start("--log", "trace", "--log-format", "JSON", log=log)
    server.connect().add_tensor("a", [1])
    with pytest.raises(tw.Unauthenticated):
        server.connect(token=f"{TOKEN}-mistyped")
    scrape(server, TOKEN)
    assert server.stop() == 0
    lines = (tmp_path / "log").read_text().splitlines()
    assert json.loads(lines[0])["message"].startswith(f"serving at {server.address}")
    assert all(json.loads(line)["level"] and TOKEN not in line for line in lines)
