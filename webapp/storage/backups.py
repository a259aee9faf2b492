"""Creates backups. Each is one verified SQLite file, whether the source is SQLite or PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from enum import StrEnum
from itertools import count
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from webapp.storage import schema
from webapp.storage.atomic_files import replace_atomically, temp_file_in
from webapp.storage.copying import copy_everything
from webapp.storage.days_of_use import has_been_used
from webapp.storage.engines import begin_writing, engine_for, file_url
from webapp.storage.errors import BackupNotWritten, Damage, DataLost, NoData
from webapp.storage.location import Location
from webapp.storage.sqlite_files import find_damage, is_corruption, snapshot


class BackupReason(StrEnum):
    """Why a backup was made. The value is the suffix of its file name."""

    BY_HAND = "backup"
    DAILY = "daily"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"
    BEFORE_DELETION = "before-deletion"
    PREVIEWED = "previewed"
    BROUGHT = "brought"
    DAMAGED = "damaged"


def back_up(location: Location, file: Path) -> None:
    """Write a consistent snapshot of the database, even while a server is changing it.

    `file` is written atomically.
    """
    try:
        if location.url:
            _back_up_postgresql(location, file)
        else:
            _back_up_sqlite(location, file)
    except NoData:
        if has_been_used(location):
            there = location.url or location.file.exists()
            raise DataLost(Damage.EMPTIED if there else Damage.MISSING) from None
        raise


def back_up_on(reason: BackupReason, location: Location) -> Path:
    file = new_backup_name(location, reason)
    back_up(location, file)
    return file


def new_backup_name(location: Location, reason: BackupReason) -> Path:
    """An unused path in the data folder's `backups`."""
    with Location(location.backups).translating_errors():
        location.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        location.backups.mkdir(mode=0o700, exist_ok=True)
    stem = f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S}-{reason}"
    names = (location.backups / f"{stem}{f'-{n}' if n > 1 else ''}.sqlite3" for n in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def verified_temp_file(file: Path) -> Iterator[Path]:
    """Yield a temporary path, which becomes `file` once it passes an integrity check."""
    try:
        with temp_file_in(file.parent) as draft:
            yield draft
            if find_damage(draft):
                raise BackupNotWritten(str(file))
            replace_atomically(draft, file)
    except (OSError, DBAPIError, sqlite3.Error) as error:
        if is_corruption(error):
            raise DataLost(Damage.DAMAGED) from error
        raise BackupNotWritten(str(file)) from error


def _back_up_sqlite(location: Location, file: Path) -> None:
    damage = None
    # In a read-only folder only `snapshot` can read the file; its output is checked instead.
    with location.translating_errors(), suppress(sqlite3.OperationalError):
        damage = find_damage(location.file)
    if damage:
        raise DataLost(damage) if damage is Damage.DAMAGED else NoData
    with verified_temp_file(file) as draft:
        snapshot(location.file, draft, "rw")
        with disposing(engine_for(file_url(draft))) as copy:
            _revision(copy)


def _back_up_postgresql(location: Location, file: Path) -> None:
    with location.translating_errors(), disposing(location.engine()) as engine:
        revision = _revision(engine)
        instant = engine.execution_options(isolation_level="REPEATABLE READ")
        with verified_temp_file(file) as draft, disposing(engine_for(file_url(draft))) as copy:
            schema.upgrade(copy, to=revision)
            with instant.connect() as source, copy.begin() as target:
                begin_writing(target)
                copy_everything(source, target)


def _revision(engine: Engine) -> str:
    with engine.connect() as connection:
        if revision := schema.revision_of(connection):
            return revision
    raise NoData


@contextmanager
def disposing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()
