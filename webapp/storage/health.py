"""Detects a database that is missing, emptied or corrupt."""

import os
import threading
from functools import partial
from pathlib import Path

import psutil
from sqlalchemy import Engine

from webapp.storage import schema
from webapp.storage.days_of_use import has_been_used
from webapp.storage.errors import Damage
from webapp.storage.location import Location
from webapp.storage.site import stored_key
from webapp.storage.sqlite_files import find_damage, is_corruption, stamp, wal_of
from webapp.storage.threads import in_thread

_POSTGRESQL_STATES = {"42P01": Damage.EMPTIED, "XX001": Damage.DAMAGED, "XX002": Damage.DAMAGED}


def damage_at_start(location: Location, engine: Engine) -> Damage | None:
    used = has_been_used(location)
    if not location.url and (damage := find_damage(location.file)):
        return damage if used or damage is Damage.DAMAGED else None
    with engine.connect() as connection:
        schema.revision_of(connection)  # Newer data may keep its key elsewhere.
        return Damage.EMPTIED if used and not stored_key(connection) else None


def damage_from_error(error: BaseException) -> Damage | None:
    """The damage that a driver error indicates, if any."""
    if is_corruption(error):
        return Damage.DAMAGED
    return _POSTGRESQL_STATES.get(getattr(error, "sqlstate", ""))


def _is_at(path: Path, identity: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.stat(), identity)
    except OSError:
        return False


class FileWatch:
    """Detects a deleted or corrupt file, which SQLite hides behind its open handle and cache."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._seen = file.stat()
        self._verified_stamp = stamp(file)
        self._reading = threading.Lock()
        self._wal = wal_of(file)
        self._open_wal: os.stat_result | None = None

    def track_wal(self, *, is_open: bool) -> None:
        """Record the WAL's identity. SQLite keeps that file until its last connection closes."""
        self._open_wal = (self._open_wal or self._wal.stat()) if is_open else None

    def is_in_place(self) -> bool:
        return _is_at(self._file, self._seen)

    def is_on_disk(self) -> bool:
        """Whether the file exists under any name, so was moved, not deleted. It must be open."""
        return any(_is_at(Path(one.path), self._seen) for one in psutil.Process().open_files())

    def check_file(self) -> Damage | None:
        """Check the file's identity and size. Cheap enough for every request."""
        try:
            found = self._file.stat()
        except FileNotFoundError:
            return Damage.MISSING
        if not os.path.samestat(found, self._seen):
            return Damage.MISSING
        if self._open_wal and not _is_at(self._wal, self._open_wal):
            return Damage.MISSING
        if found.st_size < self._seen.st_size and (damage := self.check_integrity_if_changed()):
            return damage
        self._seen = found
        return None

    def check_integrity_if_changed(self) -> Damage | None:
        """Run an integrity check, unless the file is unchanged since it last passed one."""
        with self._reading:
            if (present := stamp(self._file)) == self._verified_stamp:
                return None
            damage = in_thread(partial(find_damage, self._file))
            if not damage:
                self._verified_stamp = present
            return damage
