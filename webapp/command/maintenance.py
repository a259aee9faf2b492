"""The background thread that schedules integrity checks, checkpoints, backups and purges."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from filelock import Timeout
from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from webapp.storage.atomic_files import clear_drafts
from webapp.storage.checkpoints import IdleCheckpoint
from webapp.storage.daily_backup import DailyBackup
from webapp.storage.database import Database
from webapp.storage.days_of_use import DaysOfUse, date_today, updating_days
from webapp.storage.errors import DataInUse, DataLost, DataProblem, StorageUnavailable, first_line
from webapp.storage.purging import purge
from webapp.storage.retention import kept_copies
from webapp.web.terminal import gettext as _

_SECONDS_BEFORE_THE_FIRST = 1
_SECONDS_BETWEEN_ROUNDS = 5
_SECONDS_BETWEEN_CHORES = 60
_REST_PER_SECOND_OF_WORK = 100
"""Large data is read through less often, so that this takes a hundredth of the time at most."""
_LONGEST_REST = 15 * 60

_FAILURES = (DataProblem, OSError, SQLAlchemyError, sqlite3.Error)


class Maintenance:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._database: Database = app.extensions["database"]
        self._location = self._database.location
        self._backup, self._checkpoint = DailyBackup(self._database), IdleCheckpoint(self._database)
        self._stopping = threading.Event()
        self._working = threading.Lock()
        self._date: int | None = None
        self._next_look = self._next_chores = 0.0
        self._purged: tuple[int, float] | None = None
        self._complaints: set[str] = set()

    def start(self) -> None:
        clear_drafts(self._location.folder, self._location.backups)
        # From now on, finding no data here is a loss.
        with suppress(*_FAILURES), self._database.in_use(), updating_days(self._location):
            pass
        threading.Thread(target=self._run, daemon=True).start()

    def finish(self) -> None:
        """Bring the day's copy up to date, and leave the one file whole."""
        self._stopping.set()
        if not self._location.url:
            with self._app.app_context():
                self._do(self._backup.update)
        with self._working:
            self._database.close()

    def _run(self) -> None:
        rest = _SECONDS_BEFORE_THE_FIRST
        while not self._stopping.wait(rest):
            rest = _SECONDS_BETWEEN_ROUNDS
            with self._app.app_context():
                self._round()

    def _round(self) -> None:
        if self._database.is_lost():
            return
        with suppress(*_FAILURES):  # The requests will say so.
            self._watch_over()
        if self._date != date_today() or time.monotonic() >= self._next_chores:
            self._date, started = date_today(), time.monotonic()
            self._do(self._chores)
            self._next_chores = _after_resting(started, _SECONDS_BETWEEN_CHORES)

    def _watch_over(self) -> None:
        if (started := time.monotonic()) >= self._next_look:
            with self._working:
                self._database.check_integrity()
            self._next_look = _after_resting(started, 0)
        with self._working:
            self._checkpoint.run()

    def _do(self, work: Callable[[DaysOfUse], None]) -> None:
        """No day is counted, and so nothing deleted, while the data is lost."""
        try:
            self._database.check_file()  # Or a folder that was moved would be made again.
            with (
                self._working,
                self._database.in_use(),
                updating_days(self._location) as days,
            ):
                kept_copies(self._location, days)  # Any not seen yet date from before today.
                days.count_today()
                work(days)
        except (DataLost, DataInUse, Timeout):  # The last: another worker is at it.
            return
        except _FAILURES as error:
            self._complain(error)

    def _chores(self, days: DaysOfUse) -> None:
        try:
            self._backup.update(days)
        except StorageUnavailable as error:  # A full disk is no reason not to purge.
            self._complain(error)
        if (days.count, hour := time.monotonic() // 3600) != self._purged:
            purge(days)
            self._purged = days.count, hour

    def _complain(self, error: Exception) -> None:
        cause = first_line(error.__cause__ or error)
        if cause not in self._complaints:
            self._complaints.add(cause)
            words = _("Cartable could not copy or tidy its data: %(cause)s", cause=cause)
            self._app.logger.warning(words)


def _after_resting(started: float, least: float) -> float:
    earned = _REST_PER_SECOND_OF_WORK * (time.monotonic() - started)
    return time.monotonic() + min(max(least, earned), _LONGEST_REST)


def start_maintenance(app: Flask) -> Maintenance:
    maintenance = Maintenance(app)
    maintenance.start()
    return maintenance
