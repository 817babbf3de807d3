"""Stand-ins for the Dockerfile's base images, made of this Debian machine's files, so that nothing is pulled."""

import importlib.metadata
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
from pathlib import Path

from harness import rust_program
from packaging.requirements import Requirement

PATH = "/usr/local/bin:/usr/bin:/bin"


def output(*command):
    return subprocess.check_output(command, text=True).strip()


def closure(roots, needs):
    found, waiting = set(), list(roots)
    while waiting:
        if (item := waiting.pop()) not in found:
            found.add(item)
            waiting += needs(item)
    return found


def debian_files(*packages):
    listing = output("dpkg-query", "--show", "--showformat", "${Package} ${Pre-Depends}, ${Depends}\n")
    depends = dict(line.split(" ", 1) for line in listing.splitlines())
    needed = closure(packages, lambda name: depends.keys() & re.findall(r"[\w.+-]+", depends[name]))
    return [
        name for name in output("dpkg-query", "--listfiles", *needed).splitlines() if re.match("/(?!usr/share)", name)
    ]


def python_files(*packages):
    def needs(name):
        requirements = map(Requirement, importlib.metadata.requires(name) or [])
        return [each.name for each in requirements if not each.marker or each.marker.evaluate({"extra": ""})]

    return [file.locate() for name in closure(packages, needs) for file in importlib.metadata.files(name)]


def with_libraries(files):
    binaries = [file for file in files if os.access(file, os.X_OK) or ".so" in Path(file).suffixes]
    return [
        *files,
        *re.findall(r"(/\S+) \(0x", subprocess.run(["ldd", *binaries], capture_output=True, text=True).stdout),
    ]


def tree(directory, without=()):
    for parent, directories, names in os.walk(directory):
        directories[:] = set(directories) - set(without)
        yield from (Path(parent, name) for name in names)


def way_to(path):
    """The directories and links that lead to a file."""
    if path == path.parent:
        return []
    real = path.parent.resolve() / path.name
    return [path.parent, real, *([real.parent / real.readlink()] if real.is_symlink() else [])]


def import_image(name, label, files, **env):
    paths = closure(map(Path, ["/tmp", "/bin", "/lib", *files]), way_to)
    paths = {path for path in paths if path.parent.resolve() == path.parent and path.name not in ["", ".."]}
    changes = [f"LABEL {label}", *(f'ENV {key}="{value}"' for key, value in {"PATH": PATH, **env}.items())]
    command = ["docker", "import", *(f"--change={change}" for change in changes), "-", name]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE) as docker,
        tarfile.open(fileobj=docker.stdin, mode="w|", bufsize=2**16, copybufsize=2**16) as archive,
    ):
        for path in sorted(filter(os.path.lexists, paths)):
            archive.add(path, recursive=False, filter=open_to_all)
    assert docker.returncode == 0
    return name


def open_to_all(entry):
    """The containers run as other users, and some of the files are in this one's home."""
    entry.uid = entry.gid = 0
    entry.mode |= 0o555 if entry.isdir() else 0o444
    return entry


def import_all(name, label):
    """Gives the build arguments that name the images."""
    shell = with_libraries(["/bin/sh", "/usr/bin/install", *debian_files("libgcc-s1")])

    # With the registry and what `make stage` compiled, Cargo needs no network and little time.
    toolchain, release = Path(output("rustc", "--print", "sysroot")), rust_program("tensorwell").parent
    cargo_home = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo"))
    compilers = import_image(
        f"{name}-compilers",
        label,
        [
            *debian_files("coreutils", "dash", "gfortran", "libc6-dev", "make", "sed"),
            *with_libraries(["/bin/sh", "/usr/bin/awk", "/usr/bin/cc"]),
            *tree(toolchain, without=["share"]),
            *tree(cargo_home / "registry"),
            *cargo_home.glob("config.toml"),
            *tree(release),
        ],
        PATH=f"{toolchain}/bin:{PATH}",
        CARGO_HOME=cargo_home,
        CARGO_NET_OFFLINE="true",
        CARGO_TARGET_DIR=release.parent,
        **{key: value for key, value in os.environ.items() if key.startswith("CARGO_PROFILE_")},
    )

    interpreter = [sys.executable, Path(sys.prefix, "bin/python"), Path(sys.prefix, "pyvenv.cfg")]
    standard = tree(
        sysconfig.get_path("stdlib"), without=["site-packages", "test", Path(sysconfig.get_config_var("LIBPL")).name]
    )
    python = with_libraries([*interpreter, *standard, *python_files("pip", "numpy", "ml_dtypes", "matplotlib")])
    return {
        "BASE_IMAGE": import_image(f"{name}-base", label, shell + with_libraries(["/usr/bin/etcd"])),
        "RUST_IMAGE": compilers,
        "FORTRAN_IMAGE": compilers,
        "PYTHON_IMAGE": import_image(
            f"{name}-python", label, shell + python, PATH=f"{sys.prefix}/bin:{PATH}", PIP_NO_INDEX=1
        ),
    }
