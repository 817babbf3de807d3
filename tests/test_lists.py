"""Lists of strings."""

import pytest
from harness import MIB, eventually

import tensorwell as tw


def test_many_ranks_append_at_once_and_a_reader_waits_for_all(server, client, pool):
    reader = pool.submit(client.get_list, "l", at_least=16 * 400, wait=60)
    eventually(lambda: client.stats().waiting == 1)

    def rank(number):
        return [client.append("l", f"{number} {turn} a", f"{number} {turn} b") for turn in range(200)]

    lengths = list(pool.map(rank, range(16)))
    items = reader.result()
    assert sorted(length for own in lengths for length in own) == list(range(2, len(items) + 1, 2))
    for number, own in enumerate(lengths):
        assert [items[end - 2 : end] for end in own] == [
            [f"{number} {turn} {it}" for it in "ab"] for turn in range(200)
        ]
    client.delete("l")
    eventually(lambda: client.stats().used_bytes == 0)


def test_a_list_is_an_entry(client):
    assert client.get_list("l") == []
    client.append("l", "a")
    first = client.copy("l", "copy")
    client.append("l", "")
    client.append("copy", "c")
    assert (client.get_list("l"), client.get_list("copy")) == (["a", ""], ["a", "c"])
    assert client.describe("copy", newer_than=first).attrs == {"items": ["a", "c"]}
    with pytest.raises(tw.Timeout, match="has 2 items, not at least 3"):
        client.get_list("l", at_least=3, wait=0.01)
    client.add_tensor("t", [1.0])
    with pytest.raises(tw.Mismatch, match="not a list"):
        client.append("t", "a")
    client.add_dataset("brief", {}, {"items": ["a"]}, ttl=0.5)
    assert client.append("brief", "b") == 2
    eventually(lambda: client.stats().entries == 3)


def test_past_a_limit_a_list_is_left_as_it_was(small_server):
    client = small_server.connect()
    client.append("long", "a" * (15 * MIB))
    with pytest.raises(tw.InvalidArgument, match="over the limit"):
        client.append("long", "b", "c" * MIB)
    assert client.append("long") == 1
    with pytest.raises(tw.StoreFull):
        while length := client.append("many", *"a" * 10_000):
            pass
    assert len(client.get_list("many")) == length


@pytest.mark.parametrize("carrier", ["grpc"])
def test_a_cut_connection_appends_once(server, proxy):
    client = server.connect(proxy.address)
    proxy.cut_after("down", 1)
    assert (client.append("l", "a"), proxy.cuts, client.get_list("l")) == (1, 1, ["a"])
