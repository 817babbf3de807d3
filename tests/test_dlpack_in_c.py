"""The C library's DLPack conversions, with NumPy at the other end."""

import ctypes
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from harness import DTYPES, pkg_config, same

pytestmark = pytest.mark.parametrize("carrier", ["local"])
VERSIONED, USED = b"dltensor_versioned", b"used_dltensor_versioned"


def python_api(name, result, *arguments):
    return ctypes.PYFUNCTYPE(result, *arguments)((name, ctypes.pythonapi))


capsule_pointer = python_api("PyCapsule_GetPointer", ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
rename_capsule = python_api("PyCapsule_SetName", ctypes.c_int, ctypes.py_object, ctypes.c_char_p)
new_capsule = python_api("PyCapsule_New", ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)


@pytest.fixture
def c(server, monkeypatch):
    for name, value in server.env().items():
        monkeypatch.setenv(name, value)
    library = ctypes.CDLL(Path(*pkg_config("--variable=prefix", "tensorwell"), "lib/libtensorwell.so"))
    library.client = ctypes.c_uint64()
    assert library.tw_connect(None, ctypes.byref(library.client)) == 0
    yield library
    library.tw_close(library.client)


@pytest.mark.parametrize("dtype", [dtype for dtype in DTYPES if dtype.name != "bfloat16"], ids=str)
def test_adopt_store_view_and_export(c, client, dtype):
    array = np.arange(60).astype(dtype).reshape(3, 4, 5).transpose(2, 0, 1)[::-2]
    references, tensor = sys.getrefcount(array), ctypes.c_uint64()
    capsule = array.__dlpack__(max_version=(1, 0))
    assert c.tw_tensor_adopt_dlpack(ctypes.c_void_p(capsule_pointer(capsule, VERSIONED)), ctypes.byref(tensor)) == 0
    rename_capsule(capsule, USED)
    assert c.tw_tensor_set_name(tensor, b"a", ctypes.c_size_t(1)) == 0
    assert c.tw_add_tensor_handle(c.client, tensor, None, None) == 0
    assert sys.getrefcount(array) == references + 1
    c.tw_free(tensor)
    assert sys.getrefcount(array) == references
    same(client.get_tensor("a"), array)

    managed = ctypes.c_void_p()
    assert c.tw_view_tensor(c.client, b"a", ctypes.c_size_t(1), None, ctypes.byref(tensor)) == 0
    assert c.tw_tensor_export_dlpack(tensor, ctypes.byref(managed)) == 0
    c.tw_free(tensor)
    client.delete("a")
    exported = np.from_dlpack(SimpleNamespace(__dlpack__=lambda **_: new_capsule(managed, VERSIONED, None)))
    same(exported, array)
    assert not exported.flags.writeable
    assert client.stats().used_bytes > 0
