#!/bin/sh
# Builds a Fortran program against Tensorwell: fortran.sh COMPILER SOURCE PROGRAM
set -eu
compiler=$1 source=$2 program=$3
mkdir -p "$(dirname "$program")"
# The flags are quoted for a shell, since paths may hold spaces.
eval "set -- $(pkg-config --cflags --libs tensorwell-fortran)"
$compiler -O2 -o "$program" "$source" "$@"
