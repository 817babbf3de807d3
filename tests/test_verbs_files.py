"""`add` and `get`, against the libraries that own the formats."""

import io
import json
import os
import pickle
import stat
import struct
import subprocess
import time
import zipfile
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
import safetensors.numpy
import test_verbs
from harness import DTYPES, KIB, MIB, same
from test_verbs import CONFLICT, FAILED, MISMATCH, NOT_FOUND, STORE_FULL, USAGE, any_carrier

import tensorwell as tw

cli = test_verbs.cli
SHAPES = [(), (0,), (3, 0, 2), (5,), (2, 3, 4)]


def sample(dtype, shape, order="C"):
    real, imaginary = np.random.default_rng(0).uniform(0, 100, (2, *shape))
    values = {"b": real > 50, "c": real + 1j * imaginary}.get(np.dtype(dtype).kind, real)
    return np.asarray(values).astype(dtype, order=order)


def samples(without):
    dtypes = [dtype for dtype in DTYPES if dtype != without]
    return {f"{d}/{s}{o}": sample(d, s, o) for d in dtypes for s in SHAPES for o in "CF"}


def all_same(actual, expected):
    assert set(actual) == set(expected)
    for name in expected:
        same(actual[name], expected[name])


def npy(array, **options):
    np.lib.format.write_array(file := io.BytesIO(), array, **options)
    return file.getvalue()


def npy_with_header(text):
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(text)) + text.encode()


def claiming(shape):
    return npy_with_header(f"{{'descr': '<f8', 'fortran_order': False, 'shape': {shape}}}")


def zipped(members, compression=zipfile.ZIP_STORED, claimed_size=None):
    with zipfile.ZipFile(file := io.BytesIO(), "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
            archive.getinfo(name).file_size = claimed_size or len(content)
    return file.getvalue()


def safetensors_of(dtype, shape, offsets, data):
    header = json.dumps({"x": {"dtype": dtype, "shape": shape, "data_offsets": offsets}}).encode()
    return struct.pack("<Q", len(header)) + header + data


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
def test_npy_both_ways(cli, client, version):
    large = sample(">c16", (700, 900), "F")
    for array in [sample("<f8", ()), sample("?", (3, 0)), sample(">f2", (2, 3, 4), "F"), sample("u1", (5,)), large]:
        (cli.folder / "in.npy").write_bytes(npy(array, version=version))
        assert cli.json("add", "u", "in.npy")["bytes"] == array.nbytes
        cli("get", "u", "-o", "out.npy")
        for copy in [client.get_tensor("u"), np.load(cli.folder / "out.npy")]:
            same(copy, array.astype(array.dtype.newbyteorder("=")))
            assert copy.flags.f_contiguous == array.flags.f_contiguous


@pytest.mark.parametrize("byte_order", "<>")
@pytest.mark.parametrize("compress", [False, True])
def test_npz_both_ways(cli, client, compress, byte_order):
    arrays = {**samples(without=ml_dtypes.bfloat16), "größe": np.zeros(MIB)}
    ordered = {name: array.astype(array.dtype.newbyteorder(byte_order)) for name, array in arrays.items()}
    (np.savez_compressed if compress else np.savez)(cli.folder / "in.npz", **ordered)
    cli("add", "d", "in.npz")
    [written] = cli.json("get", "d", *["--compress"] * compress)
    assert (written["bytes"] < MIB) == compress
    with np.load(cli.folder / "d.npz") as loaded:
        for copy in [client.get_dataset("d"), loaded]:
            all_same(copy, arrays)
            assert list(copy) == list(arrays)


def test_safetensors_both_ways(cli, client):
    arrays = {**samples(without=np.complex128), "large": sample("f4", (3, 1500, 1500), "F")}
    packed = {name: array.copy(order="C") for name, array in arrays.items()}
    safetensors.numpy.save_file(packed, cli.folder / "in.safetensors", {"format": "pt"})
    cli("add", "d", "in.safetensors")
    all_same(stored := client.get_dataset("d"), arrays)
    assert stored.attrs["format"] == "pt"
    client.add_dataset("d", arrays, {"who": "me", "steps": [1, 2]})
    cli("get", "d", "-o", "out.safetensors")
    with safetensors.safe_open(cli.folder / "out.safetensors", "numpy") as file:
        assert file.metadata() == {"who": "me", "steps": "[1,2]"}
    all_same(safetensors.numpy.load_file(cli.folder / "out.safetensors"), arrays)


@pytest.mark.full
@any_carrier
def test_files_of_pytorch(cli):
    import safetensors.torch
    import torch

    state = torch.nn.Sequential(torch.nn.Linear(3, 4), torch.nn.BatchNorm1d(4)).bfloat16().state_dict()
    safetensors.torch.save_file(state, cli.folder / "in.safetensors")
    cli("add", "net", "in.safetensors")
    cli("get", "net", "--format", "safetensors")
    torch.testing.assert_close(safetensors.torch.load_file(cli.folder / "net.safetensors"), dict(state), rtol=0, atol=0)
    for as_zip in [True, False]:
        torch.save(state, cli.folder / "net.pt", _use_new_zipfile_serialization=as_zip)
        assert "pickled" in cli.fails(FAILED, "add", "net", "net.pt")


@any_carrier
def test_odd_but_valid_files(cli, client):
    (cli.folder / "flags").write_bytes(npy(np.array([0, 1, 255], "u1").view("?")))
    cli("add", "flags", "flags")
    assert client.get_tensor("flags").tobytes() == b"\0\1\1"
    # Its first two bytes are those of a pickle.
    (cli.folder / "empty").write_bytes(struct.pack("<Q", 0x0280) + b"{}".ljust(0x0280))
    cli("add", "empty", "empty")
    for suffix in ["npz", "safetensors"]:
        cli("get", "empty", "--format", suffix)
        assert cli.json("add", "again", f"empty.{suffix}")["tensors"] == 0


GOOD = npy(np.arange(100.0))
OBJECTS = npy(np.array([{}, None]), allow_pickle=True)
HUGE = claiming((2**37,))
BAD_FILES = {
    "objects": (OBJECTS, "pickled"),
    "objects in records": (npy(np.zeros(1, "i4,O"), allow_pickle=True), "pickled"),
    "objects in an archive": (zipped({"good.npy": GOOD, "bad.npy": OBJECTS}), '"bad.npy": it holds pickled'),
    "a pickle": (pickle.dumps(np.zeros(3)), "pickled"),
    "records": (npy(np.zeros(1, "i4,f4")), "records"),
    "text": (npy(np.array(["a"])), "'<U1' cannot be stored"),
    "raw bfloat16": (npy(np.zeros(1, ml_dtypes.bfloat16)), "bfloat16"),
    "nothing": (b"", "not a .npy"),
    "cut data": (GOOD[:-1], "truncated"),
    "cut header": (GOOD[:30], "truncated"),
    "two arrays": (GOOD + GOOD, "too long"),
    "a huge shape": (HUGE, "truncated"),
    "an overflowing shape": (claiming((2**40, 2**40)), "overflows"),
    "a negative shape": (claiming((-1,)), "negative"),
    "too many axes": (claiming((1,) * 33), "rank 33"),
    "a huge header": (b"\x93NUMPY\2\0\xff\xff\xff\xff", "claims 4294967295"),
    "a nested header": (npy_with_header("(" * 5000), "records"),
    "a garbled header": (npy_with_header("{\x1b[2J"), "damaged"),
    "a cut archive": (zipped({"a.npy": GOOD})[:-30], "truncated"),
    "a changed byte": (zipped({"a.npy": GOOD}).replace(GOOD[-8:], bytes(8)), "checksum"),
    "a stray member": (zipped({"notes.txt": b"some words"}), "not a NumPy array"),
    "a lying member": (zipped({"a.npy": HUGE}, zipfile.ZIP_DEFLATED, len(HUGE) + 2**40), "claims more bytes"),
    "cut tensors": (safetensors_of("U8", [2**40], [0, 2**40], b"x"), "truncated"),
    "wrong offsets": (safetensors_of("F32", [2], [0, 4], bytes(4)), "damaged"),
    "a huge tensor header": (b"\xff" * 8 + b"{}", "claims"),
    "float8": (safetensors_of("F8_E4M3", [1], [0, 1], b"x"), "F8_E4M3"),
}


@any_carrier
def test_bad_files_store_nothing(cli, client):
    for fault, (content, message) in BAD_FILES.items():
        (cli.folder / "file").write_bytes(content)
        refusal = cli.fails(FAILED, "add", "u", "file")
        assert message in refusal and refusal.removesuffix("\n").isprintable(), fault
    (cli.folder / "file").write_bytes(zipped({"a": GOOD, "a.npy": GOOD}))
    assert "already has" in cli.fails(USAGE, "add", "u", "file")
    assert client.names() == []


@any_carrier
def test_an_archive_that_cannot_fit_is_not_unpacked(cli, small_server):
    np.savez_compressed(cli.folder / "zeros.npz", np.zeros(80 * MIB, "u1"))
    assert "take 80.0 MiB" in cli.fails(STORE_FULL, "add", "d", "zeros.npz", "--address", small_server.address)


def test_get_narrows(cli, client):
    u = sample("f8", (4, 5, 6), "F")
    client.add_dataset("d", {"u": u, "p": [1]})
    for text, index in [
        ("-1", -1),
        ("[1:3, ::-2]", np.s_[1:3, ::-2]),
        ("..., 2,", np.s_[..., 2]),
        (":, :2", np.s_[:, :2]),
    ]:
        cli("get", "d", "--tensor", "u", "--select", text, "--dtype", "float32", "-o", "part.npy")
        same(np.load(cli.folder / "part.npy"), u[index].astype("f4"))
    for wrong in ["a", "1:2:3:4", "1,,2", "9"]:
        cli.fails(USAGE, "get", "d", "--select", wrong)
    cli.fails(NOT_FOUND, "get", "--prefix", "d", "--tensor", "v")


@any_carrier
def test_ragged_tensors_keep_their_offsets(cli, client):
    client.add_tensor("x", tw.Ragged(np.arange(3.0), [0, 1, 3]))
    cli("get", "x")
    with np.load(cli.folder / "x.npz") as loaded:
        all_same(loaded, {"x": np.arange(3.0), "x.row_offsets.0": np.array([0, 1, 3])})


@any_carrier
def test_a_refused_export_leaves_the_old_file(cli, client):
    client.add_dataset("d", {"a": sample("c16", (2,)), "b": sample(ml_dtypes.bfloat16, (2,))})
    for file, message in [("o.npy", "2 arrays"), ("o.npz", "no bfloat16"), ("o.safetensors", "no complex128")]:
        (cli.folder / file).write_text("old")
        assert message in cli.fails(MISMATCH, "get", "d", "-o", file)
    assert [path.read_text() for path in cli.folder.iterdir()] == ["old"] * 3
    assert "--format" in cli.fails(USAGE, "get", "d", "-o", "o.txt")
    os.mkfifo(cli.folder / "pipe.npy")
    assert "regular file" in cli.fails(FAILED, "get", "d", "-o", "pipe.npy")


@any_carrier
def test_names_stay_in_the_folder_and_apart(cli, client):
    names = ["../up", "..", "a/b", "a%2Fb", "a_b", "a//b", "-rf", "x\0y", "é\n", "..\\up"]
    for index, name in enumerate(names):
        client.add_tensor(name, index)
    written = cli.json("get", "--prefix", "", "--dir", "out")
    files = [cli.folder / each["file"] for each in written]
    assert sorted(cli.folder.rglob("*")) == sorted([cli.folder / "out", *files])
    assert {each["name"]: np.load(file) for each, file in zip(written, files, strict=True)} == {
        name: index for index, name in enumerate(names)
    }
    assert not any(file.name.startswith((".", "-")) for file in files)

    (outside := cli.folder / "outside").write_text("kept")
    (link := cli.folder / "out/a_b.npy").unlink()
    link.symlink_to(outside)
    assert "--force" in cli.fails(FAILED, "get", "a_b", "--dir", "out")
    cli("get", "a_b", "--dir", "out", "--force")
    assert (outside.read_text(), np.load(link)) == ("kept", 4)


@any_carrier
def test_members_are_safe_to_unzip(cli, client):
    client.add_dataset("d", {name: [1] for name in ["../up", "/root", "a\\b", "layer/0.weight"]})
    cli("get", "d")
    with zipfile.ZipFile(cli.folder / "d.npz") as archive:
        assert archive.namelist() == ["%2E.%2Fup.npy", "%2Froot.npy", "a%5Cb.npy", "layer/0.weight.npy"]
    client.add_dataset("twins", {"/a": [1], "%2Fa": [2]})
    assert "would be named" in cli.fails(CONFLICT, "get", "twins")


@any_carrier
def test_a_replaced_file_stays_private(cli, client):
    client.add_tensor("u", [1])
    (cli.folder / "u.npy").touch(0o600)
    cli("get", "u", "-o", "u.npy")
    assert stat.S_IMODE((cli.folder / "u.npy").stat().st_mode) == 0o600


def most_private_bytes(cli, *arguments):
    most = 0
    with cli.start(*arguments, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            _, _, after = Path(f"/proc/{process.pid}/status").read_text().partition("RssAnon:")
            most = max(most, int((after or "0").split()[0]) * KIB)
            time.sleep(0.001)
    assert process.returncode == 0
    return most


def test_large_files_are_not_held_twice(cli, carrier):
    size = 192 * MIB
    np.save(cli.folder / "u.npy", np.ones((size // 8 // 1024, 1024), order="F"))
    np.savez(cli.folder / "d.npz", *np.ones((12, size // 12), "u1"))
    allowed = size // 3 + (size if carrier == "grpc" else 0)
    assert most_private_bytes(cli, "add", "u", "u.npy") < allowed
    assert most_private_bytes(cli, "add", "d", "d.npz") < size // 3
    for file in ["o.npy", "o.safetensors"]:
        assert most_private_bytes(cli, "get", "u", "-o", file) < allowed


@any_carrier
def test_only_long_transfers_on_a_terminal_show_progress(cli):
    np.save(cli.folder / "long.npy", np.zeros(40 * MIB, "u1"))
    np.save(cli.folder / "short.npy", np.zeros(8))
    assert cli.on_terminal("add", "u", "short.npy") == "u: 1 tensor, 64 B\n"
    assert cli("add", "u", "long.npy") == "u: 1 tensor, 40.0 MiB\n"
    assert "/40.00 MiB" in cli.on_terminal("add", "u", "long.npy")
    assert "/40.00 MiB" in cli.on_terminal("get", "u")


@any_carrier
def test_a_list_is_not_written_as_an_empty_archive(cli, client):
    client.append("list", "a", "b")
    assert ".safetensors" in cli.fails(MISMATCH, "get", "list")
    assert not list(cli.folder.glob("list*"))


def test_names_that_numpy_would_confuse_are_refused(cli, client):
    client.add_dataset("d", {"a": [1], "a.npy": [2]})
    assert 'would be named "a.npy"' in cli.fails(CONFLICT, "get", "d")
