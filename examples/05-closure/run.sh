#!/bin/sh
# Four MPI ranks call a network at each time step: tensorwell run -- examples/05-closure/run.sh OUTPUT_DIR
set -eu
here=$(dirname "$0")
"$here/../fortran.sh" mpif90 "$here/solver.f90" "$1/closed"
python "$here/fit.py" "$1/closure.onnx"

# The solver holds real(8) sides(2, faces), and the network wants float32 (faces, 2).
tensorwell model "$1/closure.onnx" --dtype float32 --batch-axis -1 --batch 4096 &
trap 'kill $!' EXIT
mpirun --oversubscribe -n 4 "$1/closed"
