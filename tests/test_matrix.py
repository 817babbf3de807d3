"""Each language writes, and each language reads, every dtype in both layouts, bit for bit.

A tensor has shape (2, 3, 5), and element [i, j, k] has the number n = (3i + j) * 5 + k. A bool is true
where n is a multiple of 3. Otherwise element 0 is all ones (a NaN with a payload, the largest unsigned
integer), element 1 is only the sign bit (negative zero), and byte b of the others is 37n + 101b.
"""

import os

import numpy as np
import pytest
from harness import DTYPES, compiled, rust_program, same

# Fortran has no unsigned integers and only one layout, and only flang has 16-bit floats.
IN_FORTRAN = {"bool", "int8", "int16", "int32", "int64", "float32", "float64", "complex64", "complex128"}


def expected(dtype):
    if dtype.kind == "b":
        return (np.arange(30) % 3 == 0).reshape(2, 3, 5)
    data = (np.arange(30)[:, None] * 37 + np.arange(dtype.itemsize) * 101).astype("uint8")
    data[0], data[1] = 0xFF, [0] * (dtype.itemsize - 1) + [0x80]
    return data.view(dtype).reshape(2, 3, 5)


def matrix(server, client, compiler, in_fortran):
    everything = {dtype.name for dtype in DTYPES}
    programs = {
        "rust": (rust_program("tensorwell-matrix"), everything, "CF"),
        "c": (compiled("tests/c/matrix.c"), everything, "CF"),
        "fortran": (compiled("tests/fortran/matrix.F90", compiler), in_fortran, "F"),
    }
    for dtype in DTYPES:
        for order in "CF":
            client.add_tensor(f"python/{dtype}/{order}", expected(dtype).copy(order))
    for program, _, _ in programs.values():
        server.run(program, "write")

    for writer, (_, written, orders) in {**programs, "python": (None, everything, "CF")}.items():
        for program, known, _ in programs.values():
            assert int(server.run(program, "read", writer)) == len(written & known) * len(orders)
        for dtype in [dtype for dtype in DTYPES if dtype.name in written]:
            for order in orders:
                name = f"{writer}/{dtype}/{order}"
                assert client.describe(name).order == order
                same(client.get_tensor(name), expected(dtype))
                same(client.view_tensor(name), expected(dtype))


def test_matrix(server, client):
    halves = {"float16", "bfloat16"} if "flang" in os.environ["FC"] else set()
    matrix(server, client, None, IN_FORTRAN | halves)


@pytest.mark.full
def test_matrix_with_flang(server, client):
    matrix(server, client, os.environ["FLANG"], IN_FORTRAN | {"float16", "bfloat16"})
