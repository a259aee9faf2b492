"""The source of release 0.2.0, for benchmarks that run it beside today's."""

import io
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.serving import ROOT

BASELINE = "ec613da"
NAMES = (f"commit {BASELINE}", "today")
_VENDOR = "webapp/static/vendor"


@contextmanager
def both_sources() -> Iterator[tuple[Path, Path]]:
    """In the order of `NAMES`."""
    archive = subprocess.check_output(["git", "archive", BASELINE], cwd=ROOT)
    with TemporaryDirectory(prefix="cartable-") as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder)
        shutil.copytree(ROOT / _VENDOR, Path(folder, _VENDOR))  # Git does not hold them.
        yield Path(folder), ROOT
