"""Counts the days on which Cartable has run: the only measure of age for deleting anything.

A clock that jumps, however far and whichever way, adds one day at most. The count is kept in a
file beside the database, so that it survives corruption and restores.
"""

import json
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import BigInteger, ColumnElement, SQLColumnExpression, cast, func

from webapp.storage.atomic_files import replace_atomically, temp_file_in
from webapp.storage.base import now
from webapp.storage.location import FILE_NAME, Location
from webapp.storage.threads import in_thread

_A_DAY = 24 * 3600
_DATES_REMEMBERED = 3
"""So that a clock that is wrong, then right again, does not count its day twice."""


def date_today() -> int:
    """The clock's local date, in days since 1970."""
    return int((now() - time.timezone) // _A_DAY)


def date_of(seconds: SQLColumnExpression[float]) -> ColumnElement[int]:
    return cast(func.floor((seconds - time.timezone) / _A_DAY), BigInteger)


@dataclass
class DaysOfUse:
    database: str = ""
    """The database that was last served from this folder."""
    count: int = 0
    last_dates: list[int] = field(default_factory=list)
    first_seen: dict[str, dict[str, int]] = field(default_factory=dict)
    """By kind and by name, the value of `count` when each item was first seen."""

    def count_today(self) -> None:
        if (today := date_today()) not in self.last_dates:
            self.count += 1
            self.last_dates = [*self.last_dates, today][-_DATES_REMEMBERED:]

    def ages(self, kind: str, names: Iterable[str]) -> dict[str, int]:
        """Each name's age in days of use. A name missing from `names` is forgotten."""
        known = self.first_seen.get(kind, {})
        self.first_seen[kind] = {name: known.get(name, self.count) for name in names}
        return {name: self.count - day for name, day in self.first_seen[kind].items()}


def read_days(location: Location) -> DaysOfUse:
    """Load the count. A missing or corrupt one restarts at zero, which only delays deletions."""
    try:
        stored: dict[str, Any] = json.loads(_file(location).read_bytes())
        return DaysOfUse(**stored)
    except (OSError, ValueError, TypeError):
        return DaysOfUse()


@contextmanager
def updating_days(location: Location) -> Iterator[DaysOfUse]:
    """Lock, load and save the count. Other processes get `filelock.Timeout` meanwhile."""
    location.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(_file(location).with_suffix(".lock"), timeout=0):
        days = read_days(location)
        before = asdict(days)
        days.database = _database(location)
        try:
            yield days
        finally:
            if asdict(days) != before:
                with temp_file_in(location.folder) as draft:
                    draft.write_text(json.dumps(asdict(days)), "utf-8")
                    in_thread(partial(replace_atomically, draft, _file(location)))


def has_been_used(location: Location) -> bool:
    """Whether data should exist, which tells data loss from a first start."""
    has_backups = not location.url and any(location.backups.glob("*.sqlite3"))
    return has_backups or read_days(location).database == _database(location)


def _database(location: Location) -> str:
    return str(location) if location.url else FILE_NAME


def _file(location: Location) -> Path:
    return location.folder / "days-of-use.json"
