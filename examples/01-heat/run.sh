#!/bin/sh
# A solver streams its frames to a model: tensorwell run -- examples/01-heat/run.sh OUTPUT_DIR
set -eu
here=$(dirname "$0")
"$here/../fortran.sh" "${FC:-gfortran}" "$here/solver.f90" "$1/solver"

"$1/solver" &
python "$here/learn.py" "$1/heat.png"
wait $!
