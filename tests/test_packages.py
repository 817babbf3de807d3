"""Each way to install, used from outside the checkout: C or Fortran adds an array, and Python or Rust reads it."""

import os
import platform
import re
import shutil
import subprocess
import sys
import uuid
import zipfile
from pathlib import Path

import pytest
from harness import ROOT, pkg_config, shell

pytestmark = [pytest.mark.full, pytest.mark.timeout(1500)]

PROGRAMS = ROOT / "tests/packages"
ARRAY = "[[11.0, 12.0, 13.0], [21.0, 22.0, 23.0]]\n"
STAGE = Path(*pkg_config("--variable=prefix", "tensorwell"))
# The builds share what they can, and are not optimised.
CHEAP_CARGO = {
    "CARGO_TARGET_DIR": str(ROOT / "build/package-target"),
    "CARGO_PROFILE_RELEASE_OPT_LEVEL": "0",
    "CARGO_PROFILE_RELEASE_LTO": "off",
}


def within(prefix):
    """The environment of a user who has that installation, and neither another nor Rust."""
    return {"PATH": f"{prefix}/bin:/usr/bin:/bin", "PKG_CONFIG_PATH": ""}


def transfer(directory, adder, reader=f'python "{PROGRAMS}/read.py"', **env):
    return shell(f"tensorwell run -- sh -c '{adder} && {reader}'", directory, **env)


def build_adder(directory, **env):
    shell(f'eval cc \'"{PROGRAMS}/add.c"\' "$(tensorwell config --cflags --libs)" -o add', directory, **env)


def pip_install(prefix, *requirements):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", prefix], check=True)
    pip = [sys.executable, "-m", "pip", "--python", prefix / "bin/python"]
    subprocess.run([*pip, "install", "--quiet", *requirements], env={**os.environ, **CHEAP_CARGO}, check=True)
    return prefix


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as it is now, committed elsewhere."""
    copy = tmp_path_factory.mktemp("git") / f"tensorwell-{uuid.uuid4().hex}"
    for name in shell("git ls-files -z --cached --others --exclude-standard", ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    identity = "-c user.name=test -c user.email=test@localhost -c commit.gpgsign=false"
    shell(f"git init -q && git add . && git {identity} commit -qm Copy", copy)
    yield copy
    for cached in Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo")).glob(f"git/*/{copy.name}-*"):
        shutil.rmtree(cached)


@pytest.fixture(scope="module")
def wheel(repository):
    """Built from the sdist, so it shows that to be whole too."""
    (repository / ".venv").symlink_to(ROOT / ".venv")
    shell("make wheel --old-file=.venv/wheel.group >&2", repository, **CHEAP_CARGO)
    [wheel], [_] = repository.glob("dist/*.whl"), repository.glob("dist/*.tar.gz")
    return wheel


@pytest.fixture(scope="module")
def venv(wheel, repository, tmp_path_factory):
    others = [repository / "smartredis/python", "numpy<2", "pytest", "pytest-timeout"]
    return pip_install(tmp_path_factory.mktemp("venv"), wheel, *others)


def test_the_wheel_needs_only_glibc_2_17(wheel, tmp_path):
    assert wheel.name.endswith(f"-cp310-abi3-manylinux2014_{platform.machine()}.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path)
    binaries = [*tmp_path.rglob("*.so"), *tmp_path.rglob("bin/*")]
    assert len(binaries) == 4
    for binary in binaries:
        headers = shell(f'objdump -p "{binary}"', tmp_path)
        assert max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers)) <= 17
        for library in re.findall(r"NEEDED +(\S+)", headers):
            assert re.match(r"(lib(c|m|dl|rt|util|pthread)\.so|ld-linux)", library)
        # A function that the old glibc lacks is left undefined in a library, without a version.
        undefined = re.findall(r" U (\S+)", shell(f'nm -D "{binary}"', tmp_path))
        assert [name for name in undefined if not re.search("@GLIBC_|^_?Py", name)] == []


def test_the_wheel_with_numpy_1(venv, tmp_path):
    selected = " ".join(f'"{ROOT}/tests/test_{name}.py"' for name in ["tensors", "guest", "datasets"])
    script = f"""
        python -c 'import numpy, tensorwell; assert numpy.__version__ < "2" and "site-packages" in tensorwell.__file__'
        tensorwell run -- python -c 'import smartredis; assert not smartredis.Client().key_exists("u")'
        ls "{venv}"/lib/python3*/site-packages/tensorwell/{{py.typed,_native.pyi}}
        pytest -q -m 'not full' -p no:cacheprovider {selected} >&2
    """
    shell(script, tmp_path, **within(venv))


def test_fortran_with_the_flags_of_a_wheel(venv, tmp_path):
    sources = f'"$(tensorwell config --fortran-source)" "{PROGRAMS}/add.f90"'
    shell(f"gfortran {sources} $(tensorwell config --libs)", tmp_path, **within(venv))
    assert transfer(tmp_path, "./a.out", **within(venv)) == ARRAY


def test_smartredis_with_the_flags_of_a_wheel(venv, tmp_path):
    sources = f'"$(tensorwell config --smartredis --fortran-source)" "{ROOT}/tests/smartredis/program.F90"'
    script = f"gfortran {sources} $(tensorwell config --smartredis --cflags --libs) && tensorwell run -- ./a.out"
    assert "from a dataset" in shell(script, tmp_path, SSKEYIN="a,b", SSKEYOUT="a", **within(venv))


def test_pkg_config_in_a_wheel(venv, tmp_path):
    flags = '$(PKG_CONFIG_PATH="$(tensorwell config --pkg-config-dir)" pkg-config --cflags --libs tensorwell)'
    shell(f'cc "{PROGRAMS}/add.c" {flags}', tmp_path, **within(venv))
    assert transfer(tmp_path, "./a.out", **within(venv)) == ARRAY


@pytest.fixture(scope="module")
def cmake_build(venv, tmp_path_factory):
    directory = tmp_path_factory.mktemp("cmake")
    shell(f'cmake "{PROGRAMS}" && cmake --build . --parallel 2', directory, **within(venv))
    return directory


@pytest.mark.parametrize("adder", ["./add-c", "./add-fortran"])
def test_cmake_finds_a_wheel_unaided(venv, cmake_build, adder):
    assert transfer(cmake_build, adder, **within(venv)) == ARRAY


def test_the_unlinked_module_says_so(cmake_build):
    assert not re.search(r"libtensorwell|\btw_", shell("objdump -p unlinked && nm -u unlinked", cmake_build))
    ended = subprocess.run([cmake_build / "unlinked"], capture_output=True, text=True)
    assert (ended.returncode, ended.stdout) == (1, "carried on\n"), ended.stderr
    assert "tensorwell: Tensorwell is not linked into this program\n" in ended.stderr


def test_make_install_moved_and_called_through_a_link(tmp_path):
    prefix = shutil.copytree(STAGE, tmp_path / "a user's prefix")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/tensorwell").symlink_to(prefix / "bin/tensorwell")
    build_adder(tmp_path, **within(tmp_path))
    assert transfer(tmp_path, "./add") == ARRAY
    assert f"{prefix}/lib/libtensorwell.so" in shell("ldd add", tmp_path)
    assert shell("tensorwell config --prefix", tmp_path, **within(tmp_path)) == f"{prefix}\n"

    script = f"""
        test -f "$(tensorwell config --unlinked-source)"
        cmake "{PROGRAMS}" -Dtensorwell_DIR="$(tensorwell config --cmake-dir)" && cmake --build . --target add-c
    """
    shell(script, tmp_path, **within(tmp_path))
    assert transfer(tmp_path, "./add-c") == ARRAY


@pytest.mark.parametrize("options", ["", "--smartredis", "--prefix --libs", "--prefix --cmake-dir"])
def test_config_takes_one_question(options):
    ended = subprocess.run(["tensorwell", "config", *options.split()], capture_output=True)
    assert (ended.returncode, ended.stdout) == (2, b"")


def test_pip_install_from_git(repository, tmp_path):
    env = within(pip_install(tmp_path / "venv", f"git+{repository.as_uri()}"))
    build_adder(tmp_path, **env)
    assert transfer(tmp_path, "./add", **env) == ARRAY


def test_cargo_install_and_a_cargo_dependency_from_git(repository, tmp_path):
    script = f"""
        cargo install --quiet --locked --git {repository.as_uri()} --root installed tensorwell-cli
        cargo new --quiet --vcs none reader && cd reader
        cp "{PROGRAMS}/read.rs" src/main.rs && cp "{ROOT}/Cargo.lock" .
        cargo add --quiet tensorwell --git {repository.as_uri()}
        cargo build --quiet --release && cp "$CARGO_TARGET_DIR/release/reader" ../read
    """
    shell(script, tmp_path, **CHEAP_CARGO)
    build_adder(tmp_path)
    env = within(tmp_path / "installed")
    assert transfer(tmp_path, "./add", "./read", **env) == ARRAY
    assert "installed alone" in shell("! tensorwell config --libs 2>&1", tmp_path, **env)


def test_fpm(repository, tmp_path):
    manifest = f'name = "add"\n[dependencies]\ntensorwell-fortran.git = "{repository.as_uri()}"\n'
    (tmp_path / "fpm.toml").write_text(manifest)
    (tmp_path / "app").mkdir()
    shutil.copy(PROGRAMS / "add.f90", tmp_path / "app/main.f90")
    shell('fpm install --prefix . --flag -O0 --link-flag "$(tensorwell config --libs)" >&2', tmp_path)
    assert transfer(tmp_path, "bin/add") == ARRAY
