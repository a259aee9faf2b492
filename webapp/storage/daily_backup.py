"""Keeps today's backup up to date."""

from functools import partial

from webapp.storage.backups import back_up
from webapp.storage.database import Database
from webapp.storage.days_of_use import DaysOfUse
from webapp.storage.errors import DataLost
from webapp.storage.retention import (
    list_backups,
    preserve_backup_if_ahead,
    prune_backups,
    todays_backup_path,
)
from webapp.storage.sqlite_files import Stamp, stamp, wal_of
from webapp.storage.threads import in_thread


class DailyBackup:
    def __init__(self, database: Database) -> None:
        self._database, self._location = database, database.location
        self._copied: tuple[Stamp, Stamp] | None = None

    def update(self, days: DaysOfUse) -> None:
        """Back up PostgreSQL once a day, and SQLite whenever its data has changed."""
        self._database.check_file()
        prune_backups(self._location, days)
        stamps = stamp(self._location.file), stamp(wal_of(self._location.file))
        try:
            file = todays_backup_path(self._location, days)
            if not file.exists() or not (self._location.url or stamps == self._copied):
                if file.exists() and self._copied is None:
                    in_thread(partial(preserve_backup_if_ahead, file, self._location))
                in_thread(partial(back_up, self._location, file))
                self._copied = stamps
                list_backups(self._location, days)  # Records the new file's day.
        except DataLost as error:
            self._database.mark_lost(error.damage)
