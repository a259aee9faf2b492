"""Cartable and its dependencies, at the pinned versions, in their builds for Windows."""

import re
import shutil
import subprocess
from pathlib import Path

from uv import find_uv_bin

from windows_folder.runtime import VERSION

_UNUSED = ("bin", "include", "*/tests", "zope/*/tests", "gevent/testing", "sqlalchemy/testing")
_SOURCES = {".c", ".cpp", ".h", ".hpp", ".pxd", ".pyi", ".pyx"}
_COLLATION_TABLE = "allkeys-9.0.0.txt"
_SPOKEN = re.compile(r"root|(en|fr)(_.*)?")


def install(project: Path, target: Path, scratch: Path) -> None:
    # Not pip, which picks the dependencies of the system that it runs on.
    uv = [find_uv_bin(), "--quiet", "--no-config", "--no-python-downloads"]
    subprocess.run([*uv, "build", "--wheel", "--out-dir", scratch], cwd=project, check=True)
    [wheel] = scratch.glob("*.whl")
    windows = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", VERSION]
    pinned = ["--only-binary", ":all:", "--constraint", "constraints.txt", "--link-mode", "copy"]
    from_source = ["--no-binary", "pyuca"]  # It is pure Python, and its wheel lacks its licences.
    subprocess.run(
        [*uv, "pip", "install", "--target", target, *windows, *pinned, *from_source, wheel],
        cwd=project,
        check=True,
    )


def trim(target: Path) -> None:
    """Leave out tests, C sources, Babel's thousand other locales and pyuca's other tables."""
    for pattern in _UNUSED:
        for folder in list(target.glob(pattern)):
            shutil.rmtree(folder)
    files = [
        *(path for path in target.rglob("*") if path.suffix in _SOURCES),
        *(path for path in target.glob("babel/*-data/*.dat") if not _SPOKEN.fullmatch(path.stem)),
        *(path for path in target.glob("pyuca/allkeys-*.txt") if path.name != _COLLATION_TABLE),
        *target.glob("*.dist-info/direct_url.json"),  # It names the folder of the build.
    ]
    for path in files:
        path.unlink()
