"""Atomic file writes: write a temporary draft, sync it, then rename it into place."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

_PREFIX = ".cartable-"
_LOCK = "lock"


@contextmanager
def temp_file_in(folder: Path) -> Iterator[Path]:
    """A temporary path on the same disk as `folder`, so that the file can be renamed into it."""
    with TemporaryDirectory(prefix=_PREFIX, dir=folder) as scratch, _lock(Path(scratch)):
        yield Path(scratch, "draft.sqlite3")


def replace_atomically(draft: Path, file: Path) -> None:
    draft.chmod(0o600)
    with draft.open("rb+") as written:
        os.fsync(written.fileno())  # VACUUM INTO does not, in older versions of SQLite.
    draft.replace(file)
    if os.name == "posix":
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def remove_temp_files(*folders: Path) -> None:
    """Delete the drafts that a killed process left, as they hold pupils' names."""
    for folder in folders:
        for scratch in folder.glob(f"{_PREFIX}*"):
            with suppress(OSError):  # Includes the lock's timeout: the draft is in use.
                with _lock(scratch):
                    pass
                shutil.rmtree(scratch)


def _lock(scratch: Path) -> FileLock:
    return FileLock(scratch / _LOCK, timeout=0, thread_local=False)
