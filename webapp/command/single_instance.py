"""Allows one running instance per data folder, and lets a later launch find it.

A file lock marks the instance; the OS releases it even after a power cut. A JSON file holds its
address. Both also exist outside the data folder, which may be deleted while the instance runs.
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
            # Sleep first, so that an instance that has just taken the lock can remove a stale file.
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
        """Whether the other instance runs on a folder that has been deleted or moved."""

    def claim(self) -> RunningInstance | None:
        """Become the only instance, or else return the other one as soon as it is ready.

        Raises TimeoutError if it never is, and another OSError if the folder cannot be written.
        """
        other = None
        with suppress(OSError):  # A service account may have no cache folder.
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
            with suppress(OSError):  # Fails on Windows while another launch reads it.
                held.note.unlink()
            held.lock.release()

    def _held(self) -> list[_InstanceLock]:
        return [one for one in (self._inside, self._outside) if one.lock.is_locked]


@contextmanager
def excluding_laptop_instance(data: Path, address: str) -> Iterator[None]:
    """Keep a server without `--laptop` and a `--laptop` one from running on the same data."""
    instance, first = SingleInstance(data), False
    if not os.environ.get(URL_VARIABLE):  # PostgreSQL is meant to be shared.
        with suppress(OSError):  # Opening the database, next, reports the error.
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


def require_laptop_instance(other: RunningInstance) -> None:
    """Fail if `other` runs without `--laptop`, as it then has no laptop pages to open."""
    if not other.laptop:
        raise CommandFailed(
            _(
                "Cartable is already running at %(address)s, without --laptop. Stop it first. "
                "For a new password, you can also use cartable reset-password.",
                address=other.address,
            )
        )
