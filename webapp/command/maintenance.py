"""The background thread that schedules integrity checks, checkpoints, backups and purges."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from filelock import Timeout
from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from webapp.storage.atomic_files import remove_temp_files
from webapp.storage.checkpoints import IdleCheckpoint
from webapp.storage.daily_backup import DailyBackup
from webapp.storage.database import Database
from webapp.storage.days_of_use import DaysOfUse, date_today, updating_days
from webapp.storage.errors import DataInUse, DataLost, DataProblem, StorageUnavailable, first_line
from webapp.storage.purging import purge
from webapp.storage.retention import list_backups
from webapp.web.terminal import gettext as _

_INITIAL_DELAY_SECONDS = 1
_SECONDS_BETWEEN_ROUNDS = 5
_SECONDS_BETWEEN_CLEANUPS = 60
_DELAY_PER_SECOND_OF_WORK = 100
"""Limits each task to 1% of the time, so a large database is checked less often."""
_LONGEST_DELAY = 15 * 60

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
        self._next_check = self._next_cleanup = 0.0
        self._purged: tuple[int, float] | None = None
        self._logged_causes: set[str] = set()

    def start(self) -> None:
        remove_temp_files(self._location.folder, self._location.backups)
        # Record the database as used: from now on, finding it empty means data loss.
        with suppress(*_FAILURES), self._database.in_use(), updating_days(self._location):
            pass
        threading.Thread(target=self._run, daemon=True).start()

    def finish(self) -> None:
        """Update today's backup, then close the database, which checkpoints its WAL."""
        self._stopping.set()
        if not self._location.url:
            with self._app.app_context():
                self._run_task(self._backup.update)
        with self._working:
            self._database.close()

    def _run(self) -> None:
        delay = _INITIAL_DELAY_SECONDS
        while not self._stopping.wait(delay):
            delay = _SECONDS_BETWEEN_ROUNDS
            with self._app.app_context():
                self._round()

    def _round(self) -> None:
        if self._database.is_lost():
            return
        with suppress(*_FAILURES):  # Requests report these failures.
            self._check_and_checkpoint()
        if self._date != date_today() or time.monotonic() >= self._next_cleanup:
            self._date, started = date_today(), time.monotonic()
            self._run_task(self._back_up_and_purge)
            self._next_cleanup = _next_run_at(started, _SECONDS_BETWEEN_CLEANUPS)

    def _check_and_checkpoint(self) -> None:
        if (started := time.monotonic()) >= self._next_check:
            with self._working:
                self._database.check_integrity()
            self._next_check = _next_run_at(started, 0)
        with self._working:
            self._checkpoint.run()

    def _run_task(self, work: Callable[[DaysOfUse], None]) -> None:
        """Run a task. While the data is lost no day is counted, so nothing is deleted."""
        try:
            self._database.check_file()  # Otherwise a moved folder would be recreated.
            with (
                self._working,
                self._database.in_use(),
                updating_days(self._location) as days,
            ):
                list_backups(self._location, days)  # Backups not yet recorded predate today.
                days.count_today()
                work(days)
        except (DataLost, DataInUse, Timeout):  # Timeout: another worker has the lock.
            return
        except _FAILURES as error:
            self._log_once(error)

    def _back_up_and_purge(self, days: DaysOfUse) -> None:
        try:
            self._backup.update(days)
        except StorageUnavailable as error:  # A full disk is no reason not to purge.
            self._log_once(error)
        if (days.count, hour := time.monotonic() // 3600) != self._purged:
            purge(days)
            self._purged = days.count, hour

    def _log_once(self, error: Exception) -> None:
        cause = first_line(error.__cause__ or error)
        if cause not in self._logged_causes:
            self._logged_causes.add(cause)
            message = _("Cartable could not copy or tidy its data: %(cause)s", cause=cause)
            self._app.logger.warning(message)


def _next_run_at(started: float, least: float) -> float:
    delay = _DELAY_PER_SECOND_OF_WORK * (time.monotonic() - started)
    return time.monotonic() + min(max(least, delay), _LONGEST_DELAY)


def start_maintenance(app: Flask) -> Maintenance:
    maintenance = Maintenance(app)
    maintenance.start()
    return maintenance
