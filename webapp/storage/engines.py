"""Creates and configures the SQLAlchemy engines for SQLite and PostgreSQL.

On both, a read sees the latest commit and holds no lock, and a write runs in a transaction that
`begin_writing` starts.
"""

import hashlib
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    QueuePool,
    create_engine,
    event,
    func,
    make_url,
    select,
)
from sqlalchemy.exc import ArgumentError, DisconnectionError, OperationalError

from webapp.storage.threads import in_thread

APPLICATION_NAME = "cartable"

# Under gevent, SQLite's busy wait blocks every other request, so it must be short.
_SQLITE_PATIENCE = 0.5
_SQLITE_PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",  # On macOS, a plain sync stops at the drive's cache.
    "foreign_keys = ON",
    "secure_delete = ON",
)
_POSTGRESQL_TIMEOUT = 5
_POOL_SIZE = 10
CONNECTIONS_PER_PROCESS = _POOL_SIZE + 1
"""The extra connection listens for other processes' changes."""
_FREE_CONNECTIONS = """
    SELECT least(
        current_setting('max_connections')::int
            - current_setting('superuser_reserved_connections')::int
            - (SELECT count(*) - 1 FROM pg_stat_activity WHERE datid IS NOT NULL),
        (SELECT nullif(rolconnlimit, -1) FROM pg_roles WHERE rolname = current_user),
        (SELECT nullif(datconnlimit, -1) FROM pg_database WHERE datname = current_database())
    )
"""
_POSTGRESQL_DEFAULTS = {
    "connect_timeout": str(_POSTGRESQL_TIMEOUT),
    "client_encoding": "utf8",
    # Without keepalives, we would wait hours for a server that vanished.
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "2",
    "tcp_user_timeout": "20000",
}
_POSTGRESQL_SETTINGS = (
    f"lock_timeout = '{_POSTGRESQL_TIMEOUT}s'",
    # The same from PostgreSQL's side, or a machine that vanished would keep its locks for hours.
    "tcp_keepalives_idle = 10",
    "tcp_keepalives_interval = 5",
    "tcp_keepalives_count = 2",
)


def file_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file.resolve()))


def postgresql_url(text: str) -> URL:
    """Read the address as libpq and hosting services write it. Raises `ArgumentError`."""
    try:
        url = make_url(text)
    except ValueError as error:
        raise ArgumentError("Malformed port") from error
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise ArgumentError("Not a postgresql:// address")
    return url.set(drivername="postgresql+psycopg")


def is_sqlite(bind: Engine | Connection) -> bool:
    return bind.dialect.name == "sqlite"


def engine_for(url: URL) -> Engine:
    return _sqlite_engine(url) if url.get_backend_name() == "sqlite" else _postgresql_engine(url)


class _SQLiteConnection(sqlite3.Connection):
    def commit(self) -> None:
        """Commit in a thread, as fsync blocks. Until it returns, readers see the old data."""
        if self.in_transaction:
            in_thread(super().commit)


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(
        url,
        connect_args={
            "isolation_level": "IMMEDIATE",
            "timeout": _SQLITE_PATIENCE,
            "factory": _SQLiteConnection,
        },
        hide_parameters=True,
        max_overflow=-1,
        pool_use_lifo=True,  # A write empties the page cache of every connection but its own.
    )

    @event.listens_for(engine, "connect")
    def set_pragmas(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}").close()

    return engine


def _postgresql_engine(url: URL) -> Engine:
    engine = create_engine(
        url.set(query={**_POSTGRESQL_DEFAULTS, **url.query, "application_name": APPLICATION_NAME}),
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        pool_size=_POOL_SIZE,
        max_overflow=0,
        pool_timeout=2 * _POSTGRESQL_TIMEOUT,
    )

    @event.listens_for(engine, "connect")
    def limit_waiting(connection: Any, _record: object) -> None:
        for setting in _POSTGRESQL_SETTINGS:
            connection.execute(f"SET {setting}")

    @event.listens_for(engine, "checkout")
    def replace_if_closed(connection: Any, *_more: object) -> None:
        """Like a pre-ping, with no round trip: detects that the server has closed the socket."""
        try:
            connection.pgconn.consume_input()  # Reads the server's final message, if any.
            connection.pgconn.consume_input()
        except connection.OperationalError as error:
            raise DisconnectionError from error

    return engine


def before_each_statement(engine: Engine, listener: Callable[[Any], None]) -> None:
    """Call `listener` with each statement's execution context.

    Not `before_cursor_execute`: one connection event makes SQLAlchemy look up all the others.
    """
    for name in ("do_execute", "do_executemany", "do_execute_no_params"):
        event.listen(engine, name, lambda *arguments: listener(arguments[-1]))


def has_a_free_connection(engine: Engine) -> bool:
    pool = engine.pool
    assert isinstance(pool, QueuePool)
    return is_sqlite(engine) or pool.checkedout() < pool.size()


def free_connections(engine: Engine) -> int:
    """How many connections PostgreSQL would still accept from us, counting this one."""
    with engine.connect() as connection:
        return int(connection.exec_driver_sql(_FREE_CONNECTIONS).scalar_one())


def begin_writing(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite(connection) else "BEGIN")


def hold_lock(connection: Connection, name: str) -> None:
    """Take the named advisory lock, waiting if needed, and hold it until the transaction ends."""
    if not is_sqlite(connection):  # SQLite has one writer at a time anyway.
        key = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)
        connection.execute(select(func.pg_advisory_xact_lock(key)))


def execute_with_retry(connection: Connection, statement: str, seconds: float = 30) -> None:
    """Run a SQLite statement, retrying while the database is busy.

    SQLite's own timeout is not enough: it gives up at once wherever waiting could deadlock.
    """
    deadline = time.monotonic() + seconds
    while True:
        try:
            connection.exec_driver_sql(statement).close()
        except OperationalError as error:
            if not is_busy(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
        else:
            return


def is_busy(error: OperationalError) -> bool:
    return getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
