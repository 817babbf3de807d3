#!/bin/sh
# A Rust program follows a Fortran solver: tensorwell run -- examples/04-rust-consumer/run.sh OUTPUT_DIR
set -eu
here=$(dirname "$0")
"$here/../fortran.sh" "${FC:-gfortran}" "$here/../01-heat/solver.f90" "$1/solver"

"$1/solver" &
# `make` has built it.
"${RUST_PROGRAMS:-$here/../../target/release}/tensorwell-consumer"
wait $!
