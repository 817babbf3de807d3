"""The scripts and manifests in deploy/."""

import os
import subprocess
import sys

import pytest
from harness import MPI_ENV, ROOT

pytestmark = pytest.mark.full
ADD = (
    "import os, tensorwell as tw; tw.connect().append('ranks', ''); tw.connect().get_list('ranks', at_least=4, wait=60)"
)
# It takes the tasks' number from its flags, and gives each the variables that Slurm documents for a step.
SRUN = """#!/bin/sh
while case $1 in --ntasks=*) tasks=${1#*=} ;; -*) ;; *) false ;; esac; do shift; done
trap 'kill $ids; wait' TERM
for rank in $(seq 0 $((tasks - 1))); do
    SLURM_PROCID=$rank SLURM_STEP_NUM_TASKS=$tasks "$@" &
    ids="$ids $!"
done
wait
"""


@pytest.fixture
def host(network):
    """One whose name, which servers advertise, leads to itself."""
    host = network.host()
    named = ["unshare", "--uts", "sh", "-c", 'hostname localhost && exec "$@"', "sh"]
    return lambda *command, **env: host.run(*named, *command, **env)


def test_the_mpirun_script(host):
    assert host(ROOT / "deploy/mpirun.sh", 4, sys.executable, "-c", ADD, MPIRUN_FLAGS="--oversubscribe", **MPI_ENV) == (
        0,
        "",
    )


def test_the_slurm_script_with_a_stand_in_for_srun(host, tmp_path):
    (tmp_path / "srun").write_text(SRUN)
    (tmp_path / "srun").chmod(0o755)
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "SLURM_JOB_ID": "1", "SLURM_JOB_NUM_NODES": "3"}
    status, printed = host(ROOT / "deploy/slurm.sbatch", "tensorwell", "doctor", **env)
    assert status == 0 and "3 of 3 answered" in printed


def test_the_manifests_follow_kubernetes_schemas():
    checked = subprocess.check_output(["kubernetes-validate", "--strict", ROOT / "deploy/kubernetes.yaml"], text=True)
    assert checked.count("passed") == 5
