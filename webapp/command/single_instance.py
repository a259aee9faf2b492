"""One running copy per data folder, and how a later start finds it.

A lock says that a copy runs, and the system frees it even after a power cut. A note says where.
Both are also kept outside the data folder, which may be deleted while the copy runs.
"""

import hashlib
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from webapp.command.errors import CommandFailed
from webapp.storage.location import URL_VARIABLE
from webapp.version import __version__
from webapp.web.terminal import gettext as _

LONGEST_START = 90


class RunningInstance(NamedTuple):
    address: str
    version: str
    laptop: bool = True


class _InstanceLock:
    def __init__(self, stem: Path) -> None:
        self.lock = FileLock(stem.with_suffix(".lock"), timeout=0, thread_local=False)
        self.note = stem.with_suffix(".json")

    def claim(self) -> RunningInstance | None:
        self.note.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        deadline = time.monotonic() + LONGEST_START
        while time.monotonic() < deadline:
            with suppress(Timeout):
                self.lock.acquire()
                self.note.unlink(missing_ok=True)
                return None
            # First, so that a copy that has only just taken the lock can remove an old note.
            time.sleep(0.2)
            with suppress(OSError, ValueError):  # Not written yet.
                return RunningInstance(*json.loads(self.note.read_bytes()))
        raise TimeoutError


class SingleInstance:
    def __init__(self, data: Path) -> None:
        name = hashlib.sha256(bytes(data.resolve())).hexdigest()[:16]
        outside = user_cache_path("Cartable", appauthor=False) / name
        self._inside, self._outside = _InstanceLock(data / "laptop"), _InstanceLock(outside)
        self.folder_was_deleted = False
        """Whether the other copy runs on a folder that has been deleted or moved."""

    def claim(self) -> RunningInstance | None:
        """Become the only copy, or else return the other one as soon as it is ready.

        Raises TimeoutError if it never is, and another OSError if the folder cannot be written.
        """
        other = None
        with suppress(OSError):  # A service may have no folder of its own.
            other = self._outside.claim()
        if other := other or self._inside.claim():
            self.folder_was_deleted = not self._inside.note.exists()
            self.release()
        return other

    def announce(self, address: str, *, laptop: bool = True) -> None:
        for held in self._held():
            held.note.write_text(json.dumps(RunningInstance(address, __version__, laptop)), "utf-8")

    def release(self) -> None:
        for held in self._held():
            with suppress(OSError):  # Windows refuses while a later start is reading it.
                held.note.unlink()
            held.lock.release()

    def _held(self) -> list[_InstanceLock]:
        return [one for one in (self._inside, self._outside) if one.lock.is_locked]


@contextmanager
def apart_from_the_laptop(data: Path, address: str) -> Iterator[None]:
    """For a server started without `--laptop`: neither kind starts while the other runs."""
    instance, first = SingleInstance(data), False
    if not os.environ.get(URL_VARIABLE):  # PostgreSQL is meant to be shared.
        with suppress(OSError):  # Opening the data comes next, and says what is wrong.
            other = instance.claim()
            if other and (other.laptop or instance.folder_was_deleted):
                raise CommandFailed(
                    _("Cartable is already running at %(address)s", address=other.address)
                )
            if first := other is None:
                instance.announce(address, laptop=False)
    try:
        yield
    finally:
        if first:
            instance.release()


def refuse_beside_a_server(other: RunningInstance) -> None:
    """It has none of the laptop's pages to open."""
    if not other.laptop:
        raise CommandFailed(
            _(
                "Cartable is already running at %(address)s, without --laptop. Stop it first. "
                "For a new password, you can also use cartable reset-password.",
                address=other.address,
            )
        )
