#!/bin/sh
# A server on each node of the job, for as long as one command runs:
#     sbatch --nodes=16 deploy/slurm.sbatch sh -c 'srun --overlap ./solver & srun --overlap --ntasks=1 python train.py; wait'
#SBATCH --job-name=tensorwell
set -eu

# Steps share the nodes' cores and memory with --overlap. Without --no-kill a lost node would end all servers.
# Add --interface ib0 before "--" for another network than that of the nodes' names.
exec tensorwell run --memory "${TENSORWELL_MEMORY:-30%}" \
    --launcher "srun --overlap --no-kill --nodes=$SLURM_JOB_NUM_NODES --ntasks=$SLURM_JOB_NUM_NODES --ntasks-per-node=1 --cpu-bind=none" \
    -- "$@"
