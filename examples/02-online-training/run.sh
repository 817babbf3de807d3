#!/bin/sh
# Four MPI ranks train a PyTorch surrogate online: tensorwell run -- examples/02-online-training/run.sh OUTPUT_DIR
set -eu
here=$(dirname "$0")
"$here/../fortran.sh" mpif90 "$here/solver.f90" "$1/burgers"

mpirun --oversubscribe -n 4 "$1/burgers" &
python "$here/train.py"
wait $!
