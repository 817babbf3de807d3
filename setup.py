"""Has make build the native parts, and gives the wheel the layout of `make install`."""

import os
import platform
import shutil
import subprocess
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


class BuildWithMake(build_ext):
    def build_extension(self, extension):
        prefix = Path(self.build_temp, "prefix")
        shutil.rmtree(prefix, ignore_errors=True)
        settings = {
            "EXTENSION": self.get_ext_fullpath(extension.name),
            "PREFIX": prefix,
            "DESTDIR": "",
            # Otherwise make would install a missing one, which pip's users do not expect.
            "C_COMPILER": "",
            # Where the wheel will be installed is not known yet.
            "PKG_CONFIG_PREFIX": "$${pcfiledir}/../..",
        }
        assignments = [f"{name}={value}" for name, value in settings.items()]
        subprocess.run(["make", "extension", "install-portable", *assignments], check=True)
        files = sorted(path for path in prefix.rglob("*") if path.is_file())
        self.distribution.data_files = [(str(path.parent.relative_to(prefix)), [str(path)]) for path in files]


manylinux = {"bdist_wheel": {"plat_name": f"manylinux2014_{platform.machine()}"}}
setup(
    ext_modules=[Extension("tensorwell._native", sources=[], py_limited_api=True)],
    cmdclass={"build_ext": BuildWithMake},
    options=manylinux if os.environ.get("TENSORWELL_MANYLINUX") else {},
)
