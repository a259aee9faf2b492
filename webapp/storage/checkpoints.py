"""Checkpoints SQLite's WAL when idle, as closing the console window is not a clean shutdown."""

from functools import partial

from webapp.storage.database import Database
from webapp.storage.sqlite_files import Stamp, checkpoint_wal, stamp, wal_of
from webapp.storage.threads import in_thread


class IdleCheckpoint:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_seen: Stamp = None

    def run(self) -> None:
        """Checkpoint if the WAL is not empty and has not changed since the last call."""
        database, location = self._database, self._database.location
        wal, before = stamp(wal_of(location.file)), self._last_seen
        self._last_seen = wal
        if wal and wal[0] and wal == before and not location.url:
            with database.in_use(), database.write_lock.held():
                database.check_file()
                in_thread(partial(checkpoint_wal, location.file))
