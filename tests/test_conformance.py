"""The tests of what programs see, unchanged, against clusters. `make test` runs them against one server."""

import subprocess

import pytest
from harness import ROOT

pytestmark = [pytest.mark.full, pytest.mark.timeout(900)]
TOPICS = ["tensors", "datasets", "lists", "programs", "steps", "streams", "calls"]
# Most tests of streams and calls look at the home at once, for what another node has yet to tell it. These do not.
THROUGH_OTHER_NODES = """
    test_steps.py fast_rank partial_steps never_fit rows_are_samples each_group close_unevenly must_agree
    every_dtype outputs_in_place stored_tensors exception_comes_back outlives_a_worker only_worker that_forks
"""


@pytest.mark.parametrize(
    ("options", "selection"),
    [
        # That program counts one server's connections.
        (["--servers=2"], "not handles"),
        (["--servers=3"], "not handles"),
        (["--servers=3", "--one-near"], " or ".join(THROUGH_OTHER_NODES.split())),
    ],
    ids=["2", "3", "3, through other nodes"],
)
def test_conformance(options, selection, tmp_path):
    command = ["pytest", "-qx", f"--basetemp={tmp_path}/inner", "-m", "not full", "-k", selection, *options]
    subprocess.run([*command, *(f"tests/test_{topic}.py" for topic in TOPICS)], cwd=ROOT, check=True)
