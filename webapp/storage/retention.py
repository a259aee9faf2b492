"""Lists the files in `backups`, prunes old ones, and picks the one to offer for a restore."""

import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from webapp.storage.backups import BackupReason, new_backup_name, verified_temp_file
from webapp.storage.contents import difference, is_intact, read_contents
from webapp.storage.days_of_use import DaysOfUse, read_days
from webapp.storage.location import Location
from webapp.storage.sqlite_files import JOURNALS

BACKUP_RETENTION_DAYS = 20
"""Days of use after which an automatic backup is deleted."""
SCHOOL_WEEK = 5
"""Daily backups are all kept for this many days of use. Older ones are pruned to one a week."""

_OUR_NAME = re.compile(rf"\d{{4}}-\d\d-\d\d-\d{{6}}-({'|'.join(BackupReason)})(-\d+)?\.sqlite3")


class BackupFile(NamedTuple):
    file: Path
    reason: BackupReason
    age: int
    """In days of use."""
    made_at: float


def list_backups(location: Location, days: DaysOfUse | None = None) -> list[BackupFile]:
    """List backups, newest first by days of use. A file with an unknown name counts as manual."""
    names = (file.name for file in location.backups.glob("*.sqlite3"))
    found = []
    for name, age in (days or read_days(location)).ages("copies", names).items():
        ours, file = _OUR_NAME.fullmatch(name), location.backups / name
        reason = BackupReason(ours[1]) if ours else BackupReason.BY_HAND
        with suppress(FileNotFoundError):
            found.append(BackupFile(file, reason, age, file.stat().st_mtime))
    return sorted(found, key=lambda backup: (backup.age, -backup.made_at))


def daily_backups(location: Location, days: DaysOfUse | None = None) -> list[BackupFile]:
    return [
        backup for backup in list_backups(location, days) if backup.reason is BackupReason.DAILY
    ]


def todays_backup_path(location: Location, days: DaysOfUse | None = None) -> Path:
    """The path of today's backup, which may not exist yet and is rewritten during the day."""
    todays = (backup.file for backup in daily_backups(location, days) if backup.age == 0)
    return next(todays, None) or new_backup_name(location, BackupReason.DAILY)


def prune_backups(location: Location, days: DaysOfUse) -> None:
    weeks = set()
    for backup in reversed(list_backups(location, days)):
        redundant = False
        if (
            backup.reason is BackupReason.DAILY
            and SCHOOL_WEEK <= backup.age < BACKUP_RETENTION_DAYS
        ):
            week = (days.count - backup.age) // SCHOOL_WEEK
            redundant = week in weeks
            weeks.add(week)
        if redundant or (
            backup.age >= BACKUP_RETENTION_DAYS and backup.reason is not BackupReason.BY_HAND
        ):
            for suffix in (*JOURNALS, "-shm", ""):
                Path(f"{backup.file}{suffix}").unlink(missing_ok=True)


def latest_good_backup(location: Location) -> BackupFile | None:
    """The newest intact backup of live data, skipping pre-restore, uploaded and preview files."""
    wanted = (
        BackupReason.DAILY,
        BackupReason.BY_HAND,
        BackupReason.BEFORE_UPGRADE,
        BackupReason.BEFORE_DELETION,
    )
    backups = (backup for backup in list_backups(location) if backup.reason in wanted)
    return next((backup for backup in backups if is_intact(backup.file)), None)


def duplicate(file: Path, location: Location, reason: BackupReason) -> Path:
    """Copy a backup, keeping its date, so that it survives when the original is rewritten."""
    kept = new_backup_name(location, reason)
    with verified_temp_file(kept) as draft:
        shutil.copy2(file, draft)
    return kept


def preserve_backup_if_ahead(file: Path, location: Location) -> None:
    """Preserve a backup that is ahead of the database, as happens when the WAL was lost."""
    if is_intact(file):
        backup, data = read_contents(file), read_contents(location.file)
        lacking = difference(backup, data)._replace(games=0)
        if any(lacking) or max(backup.games.values(), default=0) > max(
            data.games.values(), default=0
        ):
            duplicate(file, location, BackupReason.BEFORE_RESTORE)
