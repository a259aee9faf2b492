"""Each request's database session, and the transactions in which it may write."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

from flask import Flask, g
from sqlalchemy.exc import IntegrityError
from sqlalchemy.exc import TimeoutError as DatabaseTimeout
from sqlalchemy.orm import Session
from werkzeug.exceptions import ServiceUnavailable

from webapp.storage.database import database
from webapp.storage.engines import before_each_statement, begin_writing, hold_lock, is_sqlite
from webapp.storage.sqlite_files import checkpoint_wal
from webapp.storage.threads import in_thread

P = ParamSpec("P")
T = TypeVar("T")
_SECONDS_FOR_READERS = 1
_TRIES = 8


def retry_on_conflict(attempt: Callable[P, T]) -> Callable[P, T]:
    """Decorate what loads and saves, to run it again whenever another request wrote first."""

    @wraps(attempt)
    def retrying(*arguments: P.args, **named: P.kwargs) -> T:
        for _ in range(_TRIES):
            with suppress(IntegrityError):
                return attempt(*arguments, **named)
        raise ServiceUnavailable

    return retrying


class TransactionMisuse(RuntimeError):
    """A programming error: a change outside `writing()`, or a wait inside it."""


def db() -> Session:
    """This request's session. A change outside `writing()` raises `TransactionMisuse`."""
    session: Session | None = getattr(g, "db", None)
    if session is None:
        current, g.db_held = database(), (held := ExitStack())
        held.enter_context(current.in_use())
        session = g.db = held.enter_context(current.session())
    return session


@contextmanager
def writing() -> Iterator[Session]:
    """A write transaction, on disk when the block ends. Nothing slow belongs inside it.

    A nested block joins the outer transaction.
    """
    session = db()
    if is_writing():
        yield session
        return
    _refuse_unsaved_changes(session)
    with _write_lock(session):
        try:
            session.info["writing"] = True
            begin_writing(session.connection().execution_options(writing=True))
            yield session
            session.commit()
        except BaseException:
            session.rollback()
            raise
        finally:
            session.info["writing"] = False
    database().check_open_file()  # A commit to a file that was just deleted is not on disk.


@contextmanager
def _write_lock(session: Session) -> Iterator[None]:
    """On SQLite, which allows one writer at a time, hold the write lock."""
    current = database()
    if not is_sqlite(current.engine):
        yield
        return
    if current.write_lock.locked():
        session.commit()  # Or each waiting writer would keep a connection, and its cache.
    with current.write_lock.held():
        yield


def is_writing() -> bool:
    """Whether a write transaction is open, so that what is read may yet be rolled back."""
    return "db" in g and bool(db().info.get("writing"))


def advisory_lock(name: str) -> None:
    """Take the named lock until the transaction ends, waiting if another one holds it.

    Call it before checking whether a row exists, when two requests might both add it.
    """
    if not is_writing():
        raise TransactionMisuse("A lock outside writing() would be released at once")
    hold_lock(db().connection(), name)


def release_connection() -> None:
    """Return the connection to the pool before waiting. Loaded objects stay usable."""
    if is_writing():
        raise TransactionMisuse("Nothing may wait inside writing()")
    db().commit()


def wipe_deleted() -> None:
    """Truncate SQLite's WAL after a deletion commits, or it would keep the deleted rows."""
    if is_sqlite(database().engine):
        # If this fails the deletion still stands, and the next idle checkpoint empties the WAL.
        with suppress(sqlite3.Error, DatabaseTimeout), _write_lock(db()):
            in_thread(partial(checkpoint_wal, database().location.file, _SECONDS_FOR_READERS))
    release_connection()


def _refuse_stray_statement(context: Any) -> None:
    if context.is_crud and not context.execution_options.get("writing"):
        raise TransactionMisuse(f"Outside writing(): {context.statement}")


def _refuse_unsaved_changes(session: Session) -> None:
    """Raise on pending changes, which would be lost or saved by an unrelated transaction."""
    if stray := [*session.new, *session.deleted, *filter(session.is_modified, session.dirty)]:
        raise TransactionMisuse(f"Changed outside writing(): {stray}")


def close_session(error: BaseException | None = None) -> None:
    if session := g.pop("db", None):
        with g.pop("db_held"):
            if error is None:
                _refuse_unsaved_changes(session)


def init_app(app: Flask) -> None:
    before_each_statement(app.extensions["database"].engine, _refuse_stray_statement)
    app.teardown_appcontext(close_session)
