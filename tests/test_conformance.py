"""The tests of what programs see, unchanged, against clusters. `make test` runs them against one server."""

import subprocess

import pytest
from harness import ROOT

pytestmark = [pytest.mark.full, pytest.mark.timeout(900)]
ENTRIES, STREAMS = ["tensors", "datasets", "lists", "programs"], ["steps", "streams", "calls"]
# It counts one server's connections.
SINGLE = ["handles"]
# They look at a stream's or a function's home for what its writers' or workers' node has yet to tell it, or keeps.
AT_HOME = [
    "say_what_they_wait_for",
    "observer_sees",
    "attributes_go",
    "swapped_under_load",
    "latest_drops_the_oldest_for",
]


@pytest.mark.parametrize(
    ("options", "topics", "left_out"),
    [
        (["--servers=2"], ENTRIES + STREAMS, SINGLE),
        (["--servers=3"], ENTRIES + STREAMS, SINGLE),
        (["--servers=3", "--one-near"], STREAMS, AT_HOME),
    ],
    ids=["2", "3", "3, with relays"],
)
def test_conformance(options, topics, left_out, tmp_path):
    files, selection = [f"tests/test_{topic}.py" for topic in topics], " and ".join(f"not {name}" for name in left_out)
    subprocess.run(
        ["pytest", "-qx", f"--basetemp={tmp_path}/inner", "-m", "not full", "-k", selection, *options, *files],
        cwd=ROOT,
        check=True,
    )
