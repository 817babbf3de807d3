"""The guarantees about readers and memory. Each test's name starts with its number in docs/guarantees.md."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from harness import KIB, MIB, SIZES, eventually, same

import tensorwell as tw

BIG = 16 * MIB // 8


def test_1_what_is_added_can_be_read_by_every_client(server, client):
    readers = [server.connect(transport="local"), server.connect(transport="grpc")]
    for turn in range(150):
        client.add_tensor("a", np.full(SIZES[turn % 3], turn))
        assert all(reader.get_tensor("a")[-1] == turn for reader in readers)


@pytest.mark.parametrize("count", SIZES)
def test_1_a_reader_sees_a_whole_version(server, client, count):
    server.python(f"""
        for turn in range(10**9):
            client.add_dataset("d", dict.fromkeys("ab"[: 1 + turn % 2], np.full({count}, turn)), {{"turn": turn}})
    """)
    version = 0
    for read in [client.get_dataset, client.view_dataset] * 60:
        found = read("d", wait=60, newer_than=version)
        turn, version = found.attrs["turn"], found.version
        assert list(found) == list("ab"[: 1 + turn % 2])
        assert all((array == turn).all() for array in found.values())


def test_1_exactly_one_taker_wins(server, client):
    def take_all():
        taker, taken = server.connect(), []
        while (found := taker.take_any(["a", "stop"], wait=60))[0] == "a":
            taken.append(int(found[1][0]))
        taker.add_tensor("stop", [0])
        return taken

    with ThreadPoolExecutor(4) as pool:
        takers = [pool.submit(take_all) for _ in range(4)]
        for turn in range(300):
            client.add_tensor("a", np.full(SIZES[turn % 2], turn), if_absent=True)
            while client.exists("a"):
                pass
        client.add_tensor("stop", [0])
        assert sorted(turn for taker in takers for turn in taker.result()) == list(range(300))


def churn(client, count):
    """Would reuse any block of that size that is free."""
    for turn in range(8):
        client.add_tensor(f"churn{turn}", np.full(count, -1.0))
    client.delete_prefix("churn")


@pytest.mark.parametrize("count", SIZES)
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_2_a_view_never_changes(server, client, count, ending):
    viewer = server.connect()
    client.add_tensor("a", np.full(count, 7.0))
    view = viewer.view_tensor("a", copy=False if client.carrier == "local" else None)[1:]
    events = [lambda: client.add_tensor("a", np.zeros(count)), lambda: client.delete("a"), viewer.close]
    for event in events:
        event()
        churn(client, count)
        assert (view == 7).all()
    server.stop(ending)
    assert (view == 7).all()


def test_2_a_view_survives_a_fork_until_every_heir_lets_go(server, client):
    client.add_tensor("a", np.full(BIG, 7.0))
    parent = server.python("""
        view = client.view_tensor("a")
        if os.fork():
            del view
            client.delete("a")
        else:
            sys.stdin.readline()
            print((view == 7).all())
    """)
    assert parent.wait() == 0
    churn(client, BIG)
    assert (client.stats().used_bytes > 16 * MIB) == (client.carrier == "local")
    assert parent.communicate("go\n")[0] == "True\n"
    eventually(lambda: client.stats().used_bytes == 0)


def test_2_a_parent_gets_its_memory_back_after_its_child_has_gone(server, client):
    client.add_tensor("a", np.full(BIG, 7.0))
    parent = server.python("""
        view = client.view_tensor("a")
        client.delete("a")
        if not os.fork():
            del view
            os._exit(0)
        os.wait()
        print("forked")
        sys.stdin.readline()
        print((view == 7).all())
        del view
        sys.stdin.readline()
    """)
    parent.stdout.readline()
    churn(client, BIG)
    print(file=parent.stdin, flush=True)
    assert parent.stdout.readline() == "True\n"
    eventually(lambda: client.stats().used_bytes == 0)


@pytest.mark.parametrize("count", SIZES)
def test_2_a_reserved_array_is_cut_off_at_its_commit(client, count):
    with client.reserve_tensor("a", count) as array:
        array[:] = 7
        part = array[::2]
    part[:] = 0
    assert (client.take_tensor("a") == 7).all()
    churn(client, count)
    assert (array[1::2] == 7).all()


def test_2_a_forked_child_cannot_write_to_its_parents_reservation(server, client):
    parent = server.python(f"""
        with client.reserve_tensor("a", {BIG}) as array:
            array[:] = 7
            read, write = os.pipe()
            if not os.fork():
                os.read(read, 1)
                array[:] = 0
                os._exit(0)
        os.write(write, b"!")
        assert os.wait()[1] == 0
    """)
    assert parent.wait() == 0
    assert (client.get_tensor("a") == 7).all()


def fill(client, count, prefix="x"):
    for index in range(10**9):
        try:
            client.add_tensor(f"{prefix}{index}", np.full(count, index))
        except tw.StoreFull as error:
            assert "--memory" in str(error)
            return index


@pytest.mark.parametrize("count", [128, 8 * KIB, 300 * KIB + 1])
def test_3_a_full_store_refuses_and_keeps_what_it_has(small_server, count):
    idle, client = small_server.memory(), small_server.connect()
    stored = fill(client, count)
    stats = client.stats()
    assert stats.entries == stored
    assert 54 * MIB < stats.used_bytes <= stats.resident_bytes <= stats.limit_bytes == 64 * MIB
    assert small_server.memory() - idle <= 64 * MIB
    names = [f"x{index}" for index in range(stored)]
    assert [found[-1] for found in small_server.connect().get_many(names, select=np.s_[-1:])] == list(range(stored))
    client.rename("x0", "y0")


def test_3_memory_comes_back_when_all_is_deleted(small_server):
    idle, client = small_server.memory(), small_server.connect()
    fill(client, 128)
    client.delete_prefix("")
    assert client.stats().used_bytes == 0
    eventually(lambda: small_server.memory() < idle + 6 * MIB)


def test_3_scattered_free_blocks_make_room_for_a_large_one(small_server):
    client = small_server.connect()
    stored = fill(client, 16 * KIB)
    client.delete_many([f"x{index}" for index in range(0, stored, 2)])
    client.add_tensor("large", np.ones(24 * MIB // 8))
    assert client.stats().resident_bytes <= 64 * MIB
    assert all((client.get_tensor(f"x{index}") == index).all() for index in range(1, stored, 2))


def test_3_an_add_can_wait_for_room(small_server):
    client = small_server.connect()
    assert fill(client, BIG) == 3
    with pytest.raises(tw.StoreFull, match="after waiting"):
        client.add_tensor("late", np.ones(BIG), wait=0.05)
    with ThreadPoolExecutor() as pool:
        waiter = pool.submit(client.add_tensor, "late", np.ones(BIG), wait=60)
        eventually(lambda: client.stats().waiting == 1)
        client.delete("x1")
        waiter.result()
    assert client.names() == ["late", "x0", "x2"]


def test_3_views_and_reservations_count(small_server):
    client, viewer = small_server.connect(), small_server.connect(transport="local")
    client.add_tensor("a", np.ones(2 * BIG))
    view, reservation = viewer.view_tensor("a"), client.reserve_tensor("b", BIG)
    client.delete("a")
    assert fill(client, BIG) == 0
    reservation.abort()
    assert fill(client, BIG) == 1
    del view
    assert fill(viewer, BIG, "y") == 2


def test_3_a_reservation_commits_even_if_the_store_has_filled_up(small_server):
    client = small_server.connect()
    with client.reserve_tensor("n" * 1000, BIG) as array:
        array[:] = 7
        for count in [BIG // 4, 1024, 0]:
            fill(client, count, f"{count}/")
    assert (client.get_tensor("n" * 1000) == 7).all()


def test_4_a_killed_writer_costs_only_its_unfinished_write(server, client):
    random = np.random.default_rng(1)
    for _ in range(6):
        writer = server.python(f"""
            array = np.empty({BIG})
            for turn in range(10**9):
                array[:] = turn
                client.add_tensor("a", array)
                view = client.view_tensor("a")
                print(turn)
        """)
        writer.stdout.readline()
        threading.Event().wait(random.uniform(0, 0.05))
        writer.kill()
        acknowledged = int(("0\n" + writer.stdout.read()).split()[-1])
        eventually(lambda: client.stats().connections == 1)
        found = client.take_tensor("a")
        assert found[0] in (acknowledged, acknowledged + 1)
        same(found, np.full(BIG, found[0]))
        eventually(lambda: client.stats().used_bytes == 0)


def test_4_a_forked_child_does_not_keep_a_dead_writer_alive(server, client):
    parent = server.python(f"""
        reservation = client.reserve_tensor("a", {BIG})
        if os.fork():
            print("ready")
        sys.stdin.readline()
    """)
    parent.stdout.readline()
    assert client.stats().used_bytes > 16 * MIB
    parent.kill()
    eventually(lambda: client.stats().used_bytes == 0)


def test_4_a_taker_killed_while_it_waits_takes_nothing(server, client):
    taker = server.python('client.take_tensor("a", wait=600)')
    eventually(lambda: client.stats().waiting == 1)
    taker.kill()
    eventually(lambda: client.stats().waiting == 0)
    client.add_tensor("a", [1])
    assert client.get_tensor("a") == 1


def test_8_what_can_never_fit_is_refused_without_waiting(small_server):
    client = small_server.connect()
    with pytest.raises(tw.StoreFull, match="never fit"):
        client.reserve_tensor("a", 2**50, wait=float("inf"))
    with pytest.raises(tw.StoreFull, match="never fit"):
        client.add_tensor("a", np.broadcast_to(0.0, (2**20, 2**20)), wait=float("inf"))
    assert client.stats().resident_bytes < MIB
