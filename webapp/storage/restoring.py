"""Replaces the data with a backup, and keeps a backup of what it replaces."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Engine, inspect, text
from sqlalchemy.exc import OperationalError

from webapp.storage import schema
from webapp.storage.atomic_files import remove_temp_files, replace_atomically, temp_file_in
from webapp.storage.backups import BackupReason, back_up_on, disposing, new_backup_name
from webapp.storage.contents import is_intact
from webapp.storage.copying import copy_everything
from webapp.storage.engines import APPLICATION_NAME, begin_writing, engine_for, file_url, is_busy
from webapp.storage.errors import DataInUse, DataLost, NoData, NotABackup
from webapp.storage.location import Location
from webapp.storage.retention import daily_backups, duplicate
from webapp.storage.site import secret_key, stored_key
from webapp.storage.sqlite_files import JOURNALS, find_damage, is_corruption, snapshot

_OTHER_CONNECTIONS = text(
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND application_name = :name AND pid <> pg_backend_pid()"
)


def restore(file: Path, location: Location) -> Path | None:
    """Restore `file`, and return the backup of the data that it replaced, if there was any.

    No server may have the database open. A running server restores through `replacing`.
    """
    with location.translating_errors():
        location.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        remove_temp_files(location.folder, location.backups)
        with temp_file_in(location.folder) as draft:
            prepare_draft(file, draft)
            return install_draft(draft, location)


def prepare_draft(file: Path | None, draft: Path) -> None:
    """Write a verified, migrated database to `draft`: a copy of `file`, or empty if None."""
    if file:
        _copy_if_intact(file, draft)
    with disposing(engine_for(file_url(draft))) as engine:
        if file:
            _refuse_if_empty(engine)
        schema.upgrade(engine)
        if not schema.metadata().tables.keys() <= set(inspect(engine).get_table_names()):
            raise NotABackup
        secret_key(engine)


def install_draft(draft: Path, location: Location) -> Path | None:
    if location.url:
        return _into_postgresql(draft, location)
    kept = _set_aside(location)
    replace_atomically(draft, location.file)
    return kept


def _copy_if_intact(file: Path, draft: Path) -> None:
    if not file.is_file():
        raise NotABackup
    # In a read-only folder only `snapshot` can read the file; its output is checked instead.
    with suppress(sqlite3.OperationalError):
        if find_damage(file, "ro"):
            raise NotABackup
    try:
        snapshot(file, draft, "ro")
    except sqlite3.Error as error:
        if is_corruption(error) or error.sqlite_errorname == "SQLITE_CANTOPEN":
            raise NotABackup from error
        raise
    if find_damage(draft):
        raise NotABackup


def _refuse_if_empty(source: Engine) -> None:
    """Reject an empty database, such as a file copied without the WAL that held everything."""
    with source.connect() as connection:
        if not (schema.revision_of(connection) and stored_key(connection)):
            raise NotABackup


def _back_up_current(location: Location) -> Path | None:
    with suppress(NoData, DataLost):
        return back_up_on(BackupReason.BEFORE_RESTORE, location)
    _preserve_todays_backup(location)
    return None


def _preserve_todays_backup(location: Location) -> None:
    """Preserve today's backup, all that is left of the lost data, before it is overwritten."""
    for backup in daily_backups(location)[:1]:
        if backup.age == 0 and is_intact(backup.file):
            duplicate(backup.file, location, BackupReason.BEFORE_RESTORE)


def _into_postgresql(draft: Path, location: Location) -> Path | None:
    with disposing(location.engine()) as engine, disposing(engine_for(file_url(draft))) as source:
        with engine.connect() as connection:
            if connection.scalar(_OTHER_CONNECTIONS, {"name": APPLICATION_NAME}):
                raise DataInUse
        kept = _back_up_current(location)
        schema.upgrade(engine)
        with source.connect() as rows, engine.begin() as target:
            begin_writing(target)
            copy_everything(rows, target)
    return kept


def _set_aside(location: Location) -> Path | None:
    """Back up or move the current file. Leaves no WAL: SQLite would apply it to the new file."""
    if not find_damage(location.file):
        _leave_wal_mode(location)
        return _back_up_current(location)
    _preserve_todays_backup(location)
    Path(f"{location.file}-shm").unlink(missing_ok=True)
    left = [suffix for suffix in ("", *JOURNALS) if Path(f"{location.file}{suffix}").exists()]
    if not left:
        return None
    kept = new_backup_name(location, BackupReason.DAMAGED)
    kept.touch(0o600)  # Pruning would miss a WAL that has no database file.
    for suffix in left:
        Path(f"{location.file}{suffix}").replace(f"{kept}{suffix}")
    return kept


def _leave_wal_mode(location: Location) -> None:
    """Checkpoint the WAL and remove it. Raises `DataInUse` if another connection is open."""
    try:
        with disposing(location.engine()) as engine, engine.connect() as connection:
            schema.revision_of(connection)
            # Leaving WAL mode fails while any other connection is open.
            connection.exec_driver_sql("PRAGMA journal_mode = DELETE").close()
    except OperationalError as error:
        if is_busy(error):
            raise DataInUse from error
        raise
