#!/bin/sh
# A server on each of Open MPI's hosts, and a program of so many ranks beside them: mpirun.sh RANKS PROGRAM...
# MPIRUN_FLAGS go to both, such as "--hostfile hosts".
set -eu
ranks=$1
shift

# mpirun passes only the variables that it is told to on to other hosts.
# shellcheck disable=SC2086
exec tensorwell run --launcher "mpirun ${MPIRUN_FLAGS:-} --map-by ppr:1:node --bind-to none" -- \
    mpirun ${MPIRUN_FLAGS:-} -n "$ranks" -x TENSORWELL_ADDRESS -x TENSORWELL_TOKEN_FILE -x SSDB \
    -x TENSORWELL_TLS_CA -x TENSORWELL_PLAINTEXT "$@"
