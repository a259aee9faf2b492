"""Opens and closes the database, and blocks access while its data is lost or being restored."""

import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from blinker import Namespace
from flask import Flask, current_app
from sqlalchemy import event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import sessionmaker

from webapp.storage import schema
from webapp.storage.backups import BackupReason, back_up_on, disposing, verified_temp_file
from webapp.storage.engines import execute_with_retry, is_sqlite
from webapp.storage.errors import Damage, DataInUse, DataLost, DataProblem
from webapp.storage.fair_lock import FairLock
from webapp.storage.health import FileWatch, damage_at_start, damage_from_error
from webapp.storage.location import Location
from webapp.storage.retention import todays_backup_path
from webapp.storage.site import secret_key, stored_key

_signals = Namespace()

data_lost = _signals.signal("data-lost")
"""Sent when the database is found missing, emptied or damaged while serving."""

data_invalidated = _signals.signal("data-invalidated")
"""Sent when the data is lost or being replaced: caches and waiting requests are out of date."""


_SECONDS_TO_DRAIN = 15
_SECONDS_TO_WAIT_FOR_WRITERS = 10
"""Shorter than the browser's request timeout."""


class Database:
    def __init__(self, location: Location) -> None:
        self.location = location
        self.engine = location.engine()
        self.session = sessionmaker(self.engine, expire_on_commit=False)
        self.closed = threading.Event()
        # A writer that waited inside SQLite would freeze every other request meanwhile.
        self.write_lock = FairLock(_SECONDS_TO_WAIT_FOR_WRITERS)
        self.damage: Damage | None = None
        self.secret_key = ""
        self._watch: FileWatch | None = None
        self._users: set[object] = set()
        self._offline = False
        self._file_was_moved = False
        event.listen(self.engine, "handle_error", self._on_error)
        event.listen(self.engine, "do_connect", self.check_open_file)  # Or SQLite recreates it.
        event.listen(self.engine, "connect", partial(self._track_wal, is_open=True))

    def open(self) -> None:
        """Create or migrate the schema. Refuses newer data, and leaves lost data untouched."""
        self._watch, self._file_was_moved = None, False
        with self.location.translating_errors(), disposing(self.location.engine()) as engine:
            damage = damage_at_start(self.location, engine)
            if not damage:
                back_up = partial(back_up_on, BackupReason.BEFORE_UPGRADE, self.location)
                schema.upgrade(engine, back_up=back_up)
                self.secret_key = secret_key(engine)
            if not damage and is_sqlite(engine):
                with engine.connect() as connection:
                    execute_with_retry(connection, "PRAGMA journal_mode = WAL")
                self._watch = FileWatch(self.location.file)
            if not damage:
                # This pooled connection keeps the file open, so a restore sees that it is in use.
                self.engine.connect().close()
        self.damage = damage

    def dispose(self) -> None:
        """Close the pool's connections. The next query opens new ones."""
        self.engine.dispose()
        self._track_wal(is_open=False)

    def close(self) -> None:
        """Close every connection. SQLite checkpoints its WAL as the last one closes."""
        self.closed.set()
        self._watch = None
        self.dispose()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Wrap every use of the database in this, so that a restore waits for it to end."""
        if self._offline:
            raise DataInUse
        if self.damage:
            raise DataLost(self.damage)
        self._users.add(user := object())
        try:
            yield
        finally:
            self._users.remove(user)
            if self.damage and not self._users:
                self._disconnect()

    def _disconnect(self) -> None:
        """Checkpoint, then disconnect: connections that are open can still read a deleted WAL."""
        if self._file_was_moved:
            with suppress(DataProblem, SQLAlchemyError), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
        self.dispose()

    def is_lost(self) -> bool:
        """Whether the data is lost. First reopens a file that was moved away and is now back."""
        idle = not (self._users or self._offline)
        if self._file_was_moved and idle and self._watch and self._watch.is_in_place():
            with suppress(DataProblem):
                self.open()
        return self.damage is not None

    def check_file(self) -> None:
        """A cheap check of the file, run before each request. Raises `DataLost`."""
        if self.damage:
            raise DataLost(self.damage)
        with self.in_use():
            self.check_open_file()

    def check_integrity(self) -> None:
        """A full integrity check, too slow to run on each request. Raises `DataLost`."""
        with self.in_use():
            self.check_open_file()
            if self._watch and (damage := self._watch.check_integrity_if_changed()):
                self.mark_lost(damage)
            with self.engine.connect() as connection:
                key = stored_key(connection)
            if not key:
                self.mark_lost(Damage.EMPTIED)

    def mark_lost(self, damage: Damage) -> NoReturn:
        """Stop using the data, until it is back, it is replaced, or Cartable starts again."""
        if not self.damage:
            self.damage = damage
            if damage is Damage.MISSING and self._watch:
                self._file_was_moved = self._watch.is_on_disk()
                # Do not recreate a folder that was moved.
                if self.location.folder.exists() or not self._file_was_moved:
                    self._back_up_deleted_file()
            data_invalidated.send(self)
            data_lost.send(self)
        raise DataLost(self.damage)

    @contextmanager
    def offline(self) -> Iterator[None]:
        """Close the database during the block, then open whatever is in its place."""
        if self._offline:
            raise DataInUse
        self._offline = True
        try:
            data_invalidated.send(self)
            self._wait_for_users()
            self.dispose()
            try:
                yield
            finally:
                self.open()
                data_invalidated.send(self)  # Again, for what the last requests cached.
        finally:
            self._offline = False

    def _wait_for_users(self) -> None:
        deadline = time.monotonic() + _SECONDS_TO_DRAIN
        while self._users:
            if time.monotonic() > deadline:
                raise DataInUse
            time.sleep(0.02)

    def _back_up_deleted_file(self) -> None:
        """Save a deleted file as today's backup, through a connection that still has it open."""
        with (
            suppress(DataProblem),
            verified_temp_file(todays_backup_path(self.location)) as draft,
            self.engine.connect() as connection,
        ):
            connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))

    def _on_error(self, context: ExceptionContext) -> None:
        if damage := damage_from_error(context.original_exception):
            self.mark_lost(damage)

    def _track_wal(self, *_arguments: object, is_open: bool) -> None:
        if self._watch:
            self._watch.track_wal(is_open=is_open)

    def check_open_file(self, *_arguments: object) -> None:
        if self._watch and (damage := self._watch.check_file()):
            self.mark_lost(damage)


def database() -> Database:
    current: Database = current_app.extensions["database"]
    return current


def init_app(app: Flask) -> None:
    location = Location(Path(app.config["DATA_DIR"]), app.config["DATABASE_URL"])
    with location.translating_errors():
        opened = Database(location)
    opened.open()
    app.extensions["database"] = opened
    app.config["KEY_FROM_THE_DATA"] = not app.secret_key
    adopt_secret_key(app)


def adopt_secret_key(app: Flask) -> None:
    if app.config["KEY_FROM_THE_DATA"]:
        # With lost data no cookie is read or sent, but CSRF tokens still need a key.
        app.secret_key = app.extensions["database"].secret_key or secrets.token_hex()
