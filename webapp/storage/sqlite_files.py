"""Checks, copies and checkpoints SQLite files, each time through a dedicated connection."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath
from typing import Literal
from urllib.parse import urlsplit

from webapp.storage.errors import Damage

JOURNALS = ("-wal", "-journal")

Mode = Literal["ro", "rw"]
"""Neither mode creates the file. Only "rw" removes the WAL on closing."""


Stamp = tuple[int, int] | None


def stamp(file: Path) -> Stamp:
    """The file's size and mtime, to detect writes. None if it does not exist."""
    try:
        found = file.stat()
    except FileNotFoundError:
        return None
    return found.st_size, found.st_mtime_ns


def wal_of(file: Path) -> Path:
    return Path(f"{file}-wal")


def sqlite_uri(file: PurePath) -> str:
    """A `file:` URI. SQLite refuses a host, so a Windows network host goes into the path."""
    _scheme, host, path, *_rest = urlsplit(file.as_uri())
    return f"file:////{host}{path}" if host else f"file://{path}"


def connect(file: Path, mode: Mode) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{sqlite_uri(file.resolve())}?mode={mode}", uri=True))


def is_corruption(error: BaseException) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    # UnicodeDecodeError comes from a SQLite error message that quotes corrupt bytes.
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or isinstance(
        error, UnicodeDecodeError
    )


def find_damage(file: Path, mode: Mode = "rw") -> Damage | None:
    """Check the whole file's integrity. Raises `sqlite3.Error` if it cannot be read right now."""
    if not file.exists():
        return Damage.MISSING
    if not file.stat().st_size:  # Opening it would delete its WAL.
        return Damage.EMPTIED
    try:
        with connect(file, mode) as connection:
            intact = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            return None if intact and _has_valid_json(connection) else Damage.DAMAGED
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_corruption(error):
            return Damage.DAMAGED
        raise


def _has_valid_json(connection: sqlite3.Connection) -> bool:
    """Validate the JSON columns: `integrity_check` does not verify what overflow pages hold."""
    columns = connection.execute(
        "SELECT owner.name, field.name FROM sqlite_master AS owner, pragma_table_info(owner.name) "
        "AS field WHERE owner.type = 'table' AND field.type = 'JSON'"
    ).fetchall()
    for names in columns:
        table, column = ('"{}"'.format(name.replace('"', '""')) for name in names)
        broken = f"NOT json_valid({column}) OR instr(CAST({column} AS BLOB), x'00')"
        query = f"SELECT 1 FROM {table} WHERE {column} IS NOT NULL AND ({broken}) LIMIT 1"  # noqa: S608
        if connection.execute(query).fetchall():
            return False
    return True


def snapshot(file: Path, draft: Path, mode: Mode) -> None:
    """Copy a consistent snapshot of `file`, including the commits that are still in its WAL."""
    with connect(file, mode) as source:
        if _can_read(source):
            source.execute("VACUUM INTO ?", (str(draft),))
            return
    # In a read-only folder, SQLite cannot create the -shm index that it needs to read a WAL.
    movable = draft.with_name("source")
    shutil.copyfile(file, movable)
    for suffix in JOURNALS:
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{file}{suffix}", f"{movable}{suffix}")
    with connect(movable, "rw") as source:
        source.execute("VACUUM INTO ?", (str(draft),))


def _can_read(connection: sqlite3.Connection) -> bool:
    try:
        connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
            return False
        raise
    return True


def checkpoint_wal(file: Path, timeout: int = 0) -> None:
    """Checkpoint and truncate the WAL, waiting up to `timeout` seconds for other connections."""
    with connect(file, "rw") as connection:
        connection.execute(f"PRAGMA busy_timeout = {1000 * timeout}")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
