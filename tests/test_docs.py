"""The manual's examples."""

import os
import re
import shutil
import sys

import pytest
from harness import ROOT, pkg_config, shell

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SUFFIXES = {"fortran": "f90", "c": "c", "cpp": "cpp", "python": "py"}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)


def save_examples(page, directory):
    for language, suffix in SUFFIXES.items():
        (directory / f"example.{suffix}").write_text("\n".join(blocks(page, language)))


@pytest.mark.parametrize(
    "page",
    [
        f"docs/{name}.md"
        for name in ["fortran", "c", "server", "snapshots", "cluster", "streams", "calls", "smartredis"]
    ],
)
def test_a_pages_commands(page, tmp_path):
    save_examples(page, tmp_path)
    [script] = blocks(page, "sh")
    shell(script, tmp_path)


@pytest.mark.full
def test_the_python_page(tmp_path):
    save_examples("docs/python.md", tmp_path)
    shell("tensorwell run -- python example.py", tmp_path)


def test_the_rust_and_grpc_pages_show_programs_that_are_run(tmp_path):
    assert blocks("docs/rust.md", "rust") == [(ROOT / "examples/quickstart.rs").read_text()]
    assert blocks("docs/grpc.md", "py") == [(ROOT / "examples/plain_grpc.py").read_text()]
    shell('tensorwell run -- "$RUST_PROGRAMS/tensorwell-example"', tmp_path)


def test_the_readme(tmp_path):
    save_examples("README.md", tmp_path)
    [script] = [block for block in blocks("README.md", "sh") if "example.f90" in block]
    assert shell(script.replace("gfortran", os.environ["FC"]), tmp_path) == "(4, 6) 1.0\n"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or re.search(rf"^#+ {anchor.replace('-', ' ')}$", target.read_text(), re.M | re.I)


@pytest.mark.full
def test_the_installed_fortran_source_builds_with_other_default_kinds(tmp_path):
    shutil.copy(*pkg_config("--variable=source", "tensorwell-fortran"), tmp_path)
    sources = f'tensorwell.F90 "{ROOT}/tests/fortran/checks.f90" "{ROOT}/tests/fortran/handles.f90"'
    flags = "-std=f2018 -fdefault-integer-8 -fdefault-real-8 -fcheck=all"
    shell(f"gfortran {flags} {sources} $(pkg-config --libs tensorwell) && tensorwell run -- ./a.out", tmp_path)


def test_the_stubs_match_the_native_module():
    stubs = (ROOT / "python/tensorwell/_native.pyi").read_text()
    native = sys.modules["tensorwell._native"]
    classes = [value for value in vars(native).values() if isinstance(value, type)]
    names = {name for owner in [native, *classes] for name in vars(owner) if name[0] != "_"}
    assert set(re.findall(r"(?:def |class |^)([A-Za-z]\w*)[(:]", stubs, re.M)) == names
