"""Runs the Alembic migrations that bring a database up to the current schema."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from gevent.monkey import get_original
from sqlalchemy import Connection, Engine, MetaData, inspect, text

from webapp.storage.base import Base
from webapp.storage.engines import begin_writing, execute_with_retry, hold_lock, is_sqlite
from webapp.storage.errors import NewerData

if TYPE_CHECKING:
    from alembic.config import Config

VERSION_TABLE = "alembic_version"

_FOLDER = Path(__file__).parent
MIGRATIONS = _FOLDER / "migrations"
_alembic_lock = get_original("_thread", "allocate_lock")()
"""Alembic keeps its state in globals, and PostgreSQL backups run it in native threads."""


def metadata() -> MetaData:
    """Every table that a module of this package declares."""
    for module in iter_modules([str(_FOLDER)]):
        import_module(f"{__package__}.{module.name}")
    return Base.metadata


def revisions() -> list[str]:
    """The revision ids, oldest first. Read from file names, as importing Alembic is slow."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    """The schema revision, or None if there is none. Raises `NewerData` for an unknown one."""
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision and revision not in revisions():
        raise NewerData
    return revision


def alembic_config(connection: Connection) -> Config:
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def upgrade(
    engine: Engine, *, to: str | None = None, back_up: Callable[[], object] = lambda: None
) -> None:
    """Migrate atomically, and only once if several processes start together.

    `back_up` is called first if there is data to lose.
    """
    wanted = to or revisions()[-1]
    with engine.connect() as connection:
        if revision_of(connection) == wanted:
            return
        from alembic import command

        _lock_for_migration(connection)
        if (found := revision_of(connection)) != wanted:
            if found:
                back_up()
            with _alembic_lock:
                command.upgrade(alembic_config(connection), wanted)
        connection.commit()
    engine.dispose()  # The connection's settings were changed.


def _lock_for_migration(connection: Connection) -> None:
    if is_sqlite(connection):
        # SQLite alters a table by copying and dropping it, which must not cascade.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        execute_with_retry(connection, "BEGIN IMMEDIATE")
    else:
        begin_writing(connection)
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        hold_lock(connection, "migration")
