#!/bin/sh
# Builds the solver and runs it beside its consumer: tensorwell run -- examples/heat/run.sh OUTPUT_DIR
set -eu
here=$(dirname "$0")
mkdir -p "$1"
eval "set -- \"\$1\" $(pkg-config --cflags --libs tensorwell-fortran)"
output=$1
shift
${FC:-gfortran} -O2 -o "$output/solver" "$here/solver.f90" "$@"

"$output/solver" &
python "$here/learn.py" "$output/heat.png"
wait $!
