"""The files in `backups`: the day's own, which are thinned out, and which to offer."""

import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from webapp.storage.backups import BackupReason, checked_draft, new_backup_name
from webapp.storage.contents import difference, is_sound, read_contents
from webapp.storage.days_of_use import DaysOfUse, read_days
from webapp.storage.location import Location
from webapp.storage.sqlite_files import JOURNALS

COPIES_KEPT = 20
"""Days of use, after which any file that Cartable made by itself is deleted."""
SCHOOL_WEEK = 5
"""For this many days of use each has its copy. Before that, each such week has one."""

_OUR_NAME = re.compile(rf"\d{{4}}-\d\d-\d\d-\d{{6}}-({'|'.join(BackupReason)})(-\d+)?\.sqlite3")


class KeptCopy(NamedTuple):
    file: Path
    reason: BackupReason
    age: int
    """In days of use."""
    made_at: float


def kept_copies(location: Location, days: DaysOfUse | None = None) -> list[KeptCopy]:
    """Latest first, whatever the clock said. A file under any other name was made by hand."""
    names = (file.name for file in location.backups.glob("*.sqlite3"))
    found = []
    for name, age in (days or read_days(location)).ages("copies", names).items():
        ours, file = _OUR_NAME.fullmatch(name), location.backups / name
        reason = BackupReason(ours[1]) if ours else BackupReason.BY_HAND
        with suppress(FileNotFoundError):
            found.append(KeptCopy(file, reason, age, file.stat().st_mtime))
    return sorted(found, key=lambda copy: (copy.age, -copy.made_at))


def daily_copies(location: Location, days: DaysOfUse | None = None) -> list[KeptCopy]:
    return [copy for copy in kept_copies(location, days) if copy.reason is BackupReason.DAILY]


def todays_copy(location: Location, days: DaysOfUse | None = None) -> Path:
    """It may not exist yet. It is written again as the day goes on."""
    todays = (copy.file for copy in daily_copies(location, days) if copy.age == 0)
    return next(todays, None) or new_backup_name(location, BackupReason.DAILY)


def prune_backups(location: Location, days: DaysOfUse) -> None:
    weeks = set()
    for copy in reversed(kept_copies(location, days)):
        spare = False
        if copy.reason is BackupReason.DAILY and SCHOOL_WEEK <= copy.age < COPIES_KEPT:
            week = (days.count - copy.age) // SCHOOL_WEEK
            spare = week in weeks
            weeks.add(week)
        if spare or (copy.age >= COPIES_KEPT and copy.reason is not BackupReason.BY_HAND):
            for suffix in (*JOURNALS, "-shm", ""):
                Path(f"{copy.file}{suffix}").unlink(missing_ok=True)


def latest_good_copy(location: Location) -> KeptCopy | None:
    """Of the data as it was in use: not what a restore replaced, nor a file that was only shown."""
    wanted = (
        BackupReason.DAILY,
        BackupReason.BY_HAND,
        BackupReason.BEFORE_UPGRADE,
        BackupReason.BEFORE_DELETION,
    )
    copies = (copy for copy in kept_copies(location) if copy.reason in wanted)
    return next((copy for copy in copies if is_sound(copy.file)), None)


def duplicate(file: Path, location: Location, reason: BackupReason) -> Path:
    """Keep the day's copy as it is now, with its date, before it is written again."""
    kept = new_backup_name(location, reason)
    with checked_draft(kept) as draft:
        shutil.copy2(file, draft)
    return kept


def keep_if_ahead(file: Path, location: Location) -> None:
    """Data that went back in time, as when its journal was lost, must not erase a better copy."""
    if is_sound(file):
        copy, data = read_contents(file), read_contents(location.file)
        lacking = difference(copy, data)._replace(games=0)
        if any(lacking) or max(copy.games.values(), default=0) > max(
            data.games.values(), default=0
        ):
            duplicate(file, location, BackupReason.BEFORE_RESTORE)
