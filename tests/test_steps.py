"""What one step of a stream can hold, and the ways to read it."""

import itertools

import numpy as np
import pytest
from harness import DTYPES, MIB, SIZES, eventually, same

import tensorwell as tw

GRID = np.arange(35.0).reshape(5, 7)


def block(whole, *spans):
    return tw.Block(whole[tuple(slice(*span) for span in spans)], [span[0] for span in spans], whole.shape)


@pytest.fixture
def step_of(client):
    """Sends one step with a part for each rank, and reads it."""
    names = map(str, itertools.count())

    def step_of(*parts, reader=None, **settings):
        name = next(names)
        for rank, part in enumerate(parts):
            with client.writer(name, rank=rank, ranks=len(parts), **settings) as out:
                out.send(part)
        return next(client.reader(name, **reader or {}))

    return step_of


@pytest.mark.parametrize("count", SIZES)
def test_tensors_and_attributes_arrive(client, count):
    u = np.asfortranarray(np.arange(count * 3.0).reshape(count, 3))
    with client.writer("flow") as out:
        assert [out.send({"u": u + turn, "none": np.ones((0, 3)), "r": 0.5}, {"t": turn}) for turn in range(3)] == [
            0,
            1,
            2,
        ]
    for turn, step in enumerate(client.reader("flow")):
        assert (step.index, step.member, step.row, step.attrs, list(step)) == (
            turn,
            "",
            None,
            {"t": turn},
            ["u", "none", "r"],
        )
        same(step["u"], u + turn)
        same(step.get_tensor("u", select=np.s_[::-2, 1], dtype="float32"), (u + turn)[::-2, 1].astype("float32"))
        assert (step["none"].shape, step["r"], step.describe("u").order) == ((0, 3), 0.5, "F")
        assert not step["u"].flags.writeable and step.get("v") is None
    assert turn == 2
    del step
    eventually(lambda: client.stats().used_bytes == 0)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_blocks_of_every_dtype_are_assembled(step_of, dtype):
    whole = np.random.default_rng(1).integers(0, 2, (5, 7)).astype(dtype)
    same(step_of({"u": block(whole, (0, 5), (0, 3))}, {"u": block(whole, (0, 5), (3, 7))})["u"], whole)


def cut(random, box):
    """Cuts a box into smaller ones, some of them empty."""
    if random.random() < 0.25:
        return [box]
    axis = random.integers(len(box))
    (low, high), middle = box[axis], random.integers(box[axis][0], box[axis][1] + 1)
    halves = [[*box[:axis], span, *box[axis + 1 :]] for span in [(low, middle), (middle, high)]]
    return (
        halves if high - low < 4 or random.random() < 0.3 else [part for half in halves for part in cut(random, half)]
    )


@pytest.mark.parametrize("seed", range(25))
def test_any_selection_of_any_tiling_is_numpys(step_of, seed):
    random = np.random.default_rng(seed)
    shape = random.integers(1, [400, 90, 30, 12][rank := random.integers(4)], rank + 1)
    whole, parts = random.random(shape), [{"u": []} for _ in range(3)]
    expected = whole.copy()
    for number, box in enumerate(cut(random, [(0, extent) for extent in shape])):
        tile = block(whole, *box)
        if number and random.random() < 0.1:
            block(expected, *box).array[...] = -1
        else:
            stored = np.array(tile.array, order=random.choice(["C", "F"]))
            parts[random.integers(3)]["u"].append(tw.Block(stored, tile.offset, tile.shape))
    step = step_of(*parts)
    for _ in range(10):
        ends = [random.integers(extent, size=2) for extent in shape]
        select = tuple(a if a == b else slice(a, b, np.sign(b - a) * random.integers(1, 4)) for a, b in ends)
        found = step.get_tensor("u", select=select, dtype="float32", order=random.choice(["C", "F"]), fill=-1)
        same(found, np.asarray(expected[select], "float32"))
    same(step.view_tensor("u", fill=-1), expected)


def test_blocks_that_do_not_fit_together_name_their_ranks(step_of):
    top = {"u": block(GRID, (0, 2), (0, 7))}
    for other, message in [
        (block(GRID, (1, 5), (3, 7)), r"ranks 0, 1 overlap at index \[1, 3\]"),
        (block(GRID.astype("float32"), (2, 5), (0, 7)), r"rank 0 .*float64 .*rank 1 .*float32"),
        (block(np.ones((5, 8)), (2, 3), (0, 7)), r"rank 0 .*\(5, 7\) .*rank 1 .*\(5, 8\)"),
        (block(GRID, (3, 5), (0, 7)), r"ranks 0, 1 leave a hole at index \[2, 0\]"),
        (GRID, "rank 0 sent a block of it but rank 1 a tensor of its own"),
    ]:
        with pytest.raises(tw.Mismatch, match=message):
            step_of(top, {"u": other})["u"]


def test_a_hole_matters_only_in_the_box_that_is_read(step_of):
    parts = {"u": block(GRID, (0, 2), (0, 7))}, {}, {"u": block(GRID, (3, 5), (0, 7))}
    step, out = step_of(*parts), np.zeros((5, 7))
    same(step.get_tensor("u", select=np.s_[1::2]), GRID[1::2])
    with pytest.raises(tw.Mismatch, match="give a fill value"):
        step.get_tensor("u", out=out)
    assert not out.any()
    with pytest.raises(tw.Mismatch, match="does not fit"):
        step.get_tensor("u", dtype="int32", fill=np.nan)
    assert np.isnan(step_of(*parts, reader={"fill": np.nan})["u"]).sum(axis=1).tolist() == [0, 0, 7, 0, 0]


def test_own_tensors_are_joined_or_read_one_by_one(step_of):
    step = step_of({"p": GRID[:2], "n": 2}, {"p": GRID[:0], "n": 0}, {"p": np.asfortranarray(GRID[2:]), "n": 3})
    same(step.get_tensor("p", join=0), GRID)
    same(step.get_tensor("p", join=-2, select=np.s_[1:4, 5]), GRID[1:4, 5])
    assert step.get_tensor("n", join=0).tolist() == [2, 0, 3]
    assert [(part.rank, part.offset, len(part.array)) for part in step.blocks("p")] == [
        (0, None, 2),
        (1, None, 0),
        (2, None, 3),
    ]
    with pytest.raises(tw.Mismatch, match="ranks 0, 1, 2 each sent a tensor of their own"):
        step["p"]
    with pytest.raises(tw.Mismatch, match=r"rank 0's float64 \(2, 7\) and rank 1's float64 \(0, 7\)"):
        step.get_tensor("p", join=1)


def test_blocks_and_runs_of_them_are_views(client, step_of):
    whole = np.arange(MIB * 1.0).reshape(1024, -1)
    step = step_of(
        {"u": [block(whole, (0, 100), (0, 1024)), block(whole, (600, 1024), (0, 1024))]},
        {"u": block(whole, (100, 600), (0, 1024))},
    )
    blocks = step.blocks("u")
    assert [(part.rank, part.offset, part.shape) for part in blocks] == [
        (rank, (row, 0), whole.shape) for rank, row in [(0, 0), (0, 600), (1, 100)]
    ]
    same(blocks[2].array, whole[100:600])
    if client.carrier == "local":
        same(step.view_tensor("u", select=np.s_[200:300], copy=False), whole[200:300])
        same(step_of({"small": GRID}).view_tensor("small", copy=False), GRID)
    with pytest.raises(tw.InvalidArgument, match="copy=False cannot be met"):
        step.view_tensor("u", copy=False)


def test_ragged_tensors_cross(step_of):
    rows = tw.Ragged(np.arange(5.0), [0, 2, 5])
    assert step_of({"r": rows})["r"][1].tolist() == [2, 3, 4]
    assert [len(part.array) for part in step_of({"r": rows}, {"r": rows}).blocks("r")] == [2, 2]


@pytest.mark.parametrize("carrier", ["grpc"])
def test_only_the_box_crosses_the_wire(server, step_of, proxy, client):
    whole = np.ones((1024, 1024))
    with client.writer("flow") as out:
        out.send({"u": [block(whole, (row, row + 256), (0, 1024)) for row in range(0, 1024, 256)]})
    next(server.connect(proxy.address).reader("flow")).get_tensor("u", select=np.s_[192:320])
    assert MIB < proxy.relayed["down"] < 1.01 * MIB


def test_the_lowest_ranks_attributes_win(client):
    for rank in [1, 0]:
        with client.writer("flow", rank=rank, ranks=2) as out:
            out.send(attrs={"from": rank, f"only{rank}": True})
    assert next(client.reader("flow")).attrs == {"from": 0, "only0": True, "only1": True}


@pytest.mark.parametrize("count", SIZES)
def test_a_step_is_written_in_place(client, count):
    with client.writer("flow") as out:
        for turn in range(2):
            halves = [out.reserve_tensor("u", count, offset=[at], global_shape=[2 * count]) for at in [0, count]]
            own = out.reserve_tensor("p", (count, 2), "int32", "F")
            halves[0][:], halves[1][:], own[:] = turn, 7, 3
            out.send({"v": GRID})
            halves[0][:] = own[:] = -1
    for step in client.reader("flow"):
        same(step["u"], np.repeat([float(step.index), 7], count))
        same(step["p"], np.full((count, 2), 3, "int32"))
        same(step["v"], GRID)
    assert step.index == 1


def test_a_view_outlives_its_step_but_a_step_not_its_turn(client):
    with client.writer("flow") as out:
        for turn in range(3):
            out.send({"u": np.full(MIB, turn)})
    reader = client.reader("flow")
    first = next(reader)
    views = [first["u"], *(step["u"] for step in reader)]
    client.add_tensor("other", np.full(3 * MIB, -1))
    assert [set(np.unique(view)) for view in views] == [{0}, {1}, {2}]
    with pytest.raises(tw.NotFound, match="until its reader moves on"):
        first["u"]


def test_a_refused_send_sends_nothing(client):
    with client.writer("flow") as out:
        for bad, message in [
            ({"u": tw.Block(GRID, (1, 0), (5, 7))}, r"\(5, 7\) at \(1, 0\) is not within"),
            ({"u": tw.Block(GRID, (0,), (5, 7))}, "is not within"),
            ({"u": tw.Block(GRID, (-1, 0), (5, 7))}, "cannot lie at"),
            ({"u": tw.Block(GRID, (0, 0), (2**40, 2**40))}, "overflows"),
            ({"u": tw.Block(GRID, (0, 0), None)}, "needs both"),
            ({"": GRID}, "empty"),
        ]:
            with pytest.raises(tw.InvalidArgument, match=message):
                out.send({"good": np.ones(MIB), **bad})
        assert out.send({"u": [block(GRID, (0, 5), (0, 7))]}, dtype={"u": "int8"}) == 0
    assert [{name: step[name].dtype for name in step} for step in client.reader("flow")] == [{"u": "int8"}]
    with pytest.raises(tw.InvalidArgument, match="only a stream takes"):
        client.add_dataset("d", {"u": block(GRID, (0, 1), (0, 7))})


def test_three_writers_reach_two_readers_element_for_element(server, client):
    setup = """
        def field(index):
            return np.random.default_rng(index).random((61, 47, 13))
        rank = int(os.environ["RANK"])
    """
    writing = """
        boxes = [[(0, 5, 0, 47), (50, 61, 20, 47)], [(5, 50, 0, 47), (9, 9, 0, 47)], [(50, 61, 0, 20)]][rank]
        with client.writer("flow", rank=rank, ranks=3, capacity=3) as out:
            for index in range(40):
                u = np.array(field(index), order="CFC"[rank])
                out.send({"u": [tw.Block(u[a:b, c:d], (a, c, 0), u.shape) for a, b, c, d in boxes]})
    """
    reading = """
        box = np.s_[:, [slice(0, 19), slice(19, 47)][rank]]
        for step in client.reader("flow", rank=rank, ranks=2):
            assert np.array_equal(step.get_tensor("u", select=box), field(step.index)[box])
            print(step.index)
    """
    readers = [server.python(setup + reading, RANK=str(rank)) for rank in range(2)]
    writers = [server.python(setup + writing, RANK=str(rank)) for rank in range(3)]
    assert [list(map(int, reader.stdout)) for reader in readers] == [list(range(40))] * 2
    assert [process.wait() for process in readers + writers] == [0] * 5
    eventually(lambda: client.stats().used_bytes == 0 and not client.stream_names())


def test_a_send_that_is_refused_leaves_the_next_part_empty(client):
    with client.writer("flow") as writer:
        writer.reserve_tensor("stale", 9000)
        with pytest.raises(tw.InvalidArgument):
            writer.send({"text": np.array(["a"])})
        writer.send({"u": GRID})
    assert [list(step) for step in client.reader("flow")] == [["u"]]


def test_attributes_go_along_between_datasets_and_steps(client):
    client.add_dataset("d", {"u": GRID}, {"time": 0.5})
    with client.writer("flow") as writer:
        writer.send(client.get_dataset("d"), {"more": 1})
    for step in client.reader("flow"):
        client.add_dataset("copy", step)
    assert client.get_dataset("copy").attrs == {"time": 0.5, "more": 1}


def test_a_selection_is_of_each_sample_of_a_batch(client):
    steps = np.arange(32).reshape(8, 4)
    with client.writer("flow", groups=["0", "1", "2"]) as out:
        for values in steps:
            out.send({"u": values})
    for group, select in enumerate([1, np.s_[::-1], np.s_[:2]]):
        batches = client.reader("flow", group=str(group), select=select).batches(4)
        same(np.concatenate([batch["u"] for batch in batches]), steps[:, select].copy())


def test_rows_get_the_scalar_of_their_rank_and_no_other_join(client):
    for rank, rows in enumerate([2, 0, 1]):
        with client.writer("flow", rank=rank, ranks=3, sample_axis=0, groups=["default", "joins"]) as out:
            out.send({"label": rank, "x": np.full((rows, 2), rank)})
    with pytest.raises(tw.InvalidArgument, match="along the sample axis"):
        next(client.reader("flow", group="joins", join=1))["x"]
    rows = [(int(row["label"]), int(row["x"][0])) for row in client.reader("flow")]
    assert sorted(rows) == [(0, 0), (0, 0), (2, 2)]


def test_a_ragged_sample_is_refused_anywhere_in_a_batch(client):
    with client.writer("flow") as out:
        for values in [np.ones(3), tw.Ragged(np.ones(3), [0, 1, 3])]:
            out.send({"u": values})
    with pytest.raises(tw.Mismatch, match="ragged"):
        next(client.reader("flow").batches(2))


def test_a_look_at_an_ended_stream_does_not_bind_the_job_that_follows(client):
    with client.writer("flow") as out:
        for index in range(4):
            out.send({"u": index})
    with client.reader("flow", team=(0, 1, 1)) as reader:
        next(reader.batches(1))
    assert len(list(client.reader("flow", team=(0, 1, 2)).batches(1))) == 3
