#!/bin/sh
# A Python agent steers a Fortran simulation: tensorwell run -- examples/03-reinforcement/run.sh OUTPUT_DIR
set -eu
here=$(dirname "$0")
"$here/../fortran.sh" "${FC:-gfortran}" "$here/pendulums.f90" "$1/pendulums"

"$1/pendulums" &
python "$here/agent.py"
wait $!
