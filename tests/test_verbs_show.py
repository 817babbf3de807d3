"""Heat maps."""

import ml_dtypes
import numpy as np
import PIL.Image
import test_verbs
from test_verbs import NOT_FOUND, TIMEOUT, USAGE, any_carrier

import tensorwell as tw

cli = test_verbs.cli
LOW, HIGH, ALARM = [68, 1, 84], [253, 231, 37], [255, 0, 0]
CORNERS = np.array([[0, 0, 8], [np.nan, 0, -np.inf]])


def picture(cli, *arguments):
    cli("show", *arguments, "--png", "map.png")
    with PIL.Image.open(cli.folder / "map.png") as image:
        return np.asarray(image)


def summary(cli, *arguments):
    shown = cli.json("show", *arguments)
    return [shown[key] for key in ["rows", "columns", "min", "max", "nan", "infinite"]]


def test_the_first_axis_runs_down_in_either_layout(cli, client):
    expected = np.array([[LOW, LOW, HIGH], [ALARM, LOW, ALARM]]).repeat(171, 0).repeat(171, 1)
    for order in "CF":
        client.add_tensor("u", CORNERS.copy(order))
        assert np.array_equal(picture(cli, "u"), expected)
        assert np.array_equal(picture(cli, "u", "--transpose"), expected.swapaxes(0, 1))
    assert picture(cli, "u", "--range", "-2,-1")[0, 0].tolist() == HIGH


@any_carrier
def test_as_text_and_in_colour(cli, client):
    client.add_tensor("u", CORNERS)
    title, counts, *lines, legend = cli("show", "u").splitlines()
    assert title == "u of float64 (2, 3); first axis down, second across"
    assert counts == "min 0.0, max 8.0, 1 NaN, 1 infinite"
    third = len(lines[0]) // 3
    assert [lines[0][::third], lines[-1][::third]] == ["..@", "!.!"]
    assert legend.startswith("0.0 .") and legend.endswith("@ 8.0")
    lines = cli.on_terminal("show", "u").splitlines()
    assert len(lines) < 24 and lines[2].count("▀") <= 80
    assert lines[2].endswith("253;231;37m▀\x1b[0m") and lines[-2].startswith("\x1b[38;2;255;0;0m")


@any_carrier
def test_shrinking_hides_no_nan(cli, client):
    field = np.zeros((1000, 1500), "f4")
    field[-1, -1] = np.nan
    client.add_tensor("u", field)
    drawn = "".join(cli("show", "u").splitlines()[2:-1])
    assert drawn.count("!") == 1 and drawn.endswith("!")


def test_slices(cli, client):
    volume = np.arange(120).reshape(4, 5, 6)
    client.add_dataset("d", {"u": volume, "p": [1]})
    assert cli("show", "d", "--tensor", "u").startswith("d: u[:, :, 3] of int64 (4, 5, 6)")
    assert summary(cli, "d", "--tensor", "u") == [4, 5, 3, 117, 0, 0]
    assert summary(cli, "d", "--tensor", "u", "--select", "-1, ::2") == [3, 6, 90, 119, 0, 0]
    assert "(2, 5, 6)" in cli.fails(USAGE, "show", "d", "--tensor", "u", "--select", "::2")
    assert '["u", "p"]' in cli.fails(USAGE, "show", "d")
    cli.fails(NOT_FOUND, "show", "d", "--tensor", "v")


@any_carrier
def test_odd_fields(cli, client):
    for array, expected in [
        (np.float16(2), [1, 1, 2, 2, 0, 0]),
        (np.array([True, False]), [1, 2, 0, 1, 0, 0]),
        (np.array([[3 + 4j]], "c8"), [1, 1, 5, 5, 0, 0]),
        (np.full((2, 2), np.nan, ml_dtypes.bfloat16), [2, 2, None, None, 4, 0]),
        (np.array([-1.7e308, 1.7e308]), [1, 2, -1.7e308, 1.7e308, 0, 0]),
    ]:
        client.add_tensor("u", array)
        assert summary(cli, "u") == expected
        assert ("!" in cli("show", "u")) == bool(expected[4])
    client.add_tensor("u", np.zeros((0, 3)))
    assert "needs elements" in cli.fails(USAGE, "show", "u")


def test_a_streams_newest_step_is_observed(cli, client):
    cli.fails(NOT_FOUND, "show", "--stream", "flow")
    writers = [client.writer("flow", rank=rank, ranks=2) for rank in range(2)]
    cli.fails(TIMEOUT, "show", "--stream", "flow", "--wait", "50ms")
    for step in range(3):
        for rank, writer in enumerate(writers):
            part = np.full((2, 3, 2), 10.0 * step + rank)
            writer.send({"u": tw.Block(part, (2 * rank, 0, 0), (4, 3, 2)), "own": part[..., 0]})
    assert cli("show", "--stream", "flow", "--tensor", "u").startswith("flow, step 2: u[:, :, 1] of float64 (4, 3, 2)")
    assert summary(cli, "--stream", "flow", "--tensor", "u") == [4, 3, 20, 21, 0, 0]
    assert summary(cli, "--stream", "flow", "--tensor", "own", "--join", "-1") == [2, 6, 20, 21, 0, 0]
    for writer in writers:
        writer.close()
    assert [step.index for step in client.reader("flow")] == [0, 1, 2]
