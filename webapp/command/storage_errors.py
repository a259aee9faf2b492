"""Turns storage errors into translated messages for the terminal."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from flask import Flask

from webapp.command.errors import CommandFailed
from webapp.command.log_file import events
from webapp.storage import errors
from webapp.storage.database import Database, data_lost
from webapp.storage.location import Location
from webapp.storage.retention import latest_good_backup
from webapp.storage.threads import in_thread
from webapp.web.terminal import gettext as _

__all__ = ["explaining_storage", "name_the_loss", "on_loss", "say_how_to_restore"]

_GRACE_SECONDS = 2
"""Grace period: a file that another program moves briefly is not reported as lost."""


@contextmanager
def explaining_storage(location: Location | None = None) -> Iterator[None]:
    try:
        yield
    except errors.DataProblem as error:
        if location and isinstance(error, errors.DataLost):
            raise CommandFailed(_how_to_restore(error.damage, location)) from error
        raise CommandFailed(_message(error)) from error


def on_loss(app: Flask, tell: Callable[[errors.Damage, Location], None]) -> None:
    """Call `tell` now if the data is lost, and again on each later loss."""

    def tell_if_lost(database: Database, delay: float) -> None:
        time.sleep(delay)
        if database.is_lost() and database.damage:
            events.error(name_the_loss(database.damage, database.location))
            tell(database.damage, database.location)

    def start_telling(database: Database, delay: float = _GRACE_SECONDS) -> None:
        if database.damage:
            threading.Thread(target=tell_if_lost, args=(database, delay), daemon=True).start()

    start_telling(app.extensions["database"], 0)
    data_lost.connect(start_telling, app.extensions["database"], weak=False)


def say_how_to_restore(damage: errors.Damage, location: Location) -> None:
    print(_how_to_restore(damage, location), file=sys.stderr, flush=True)


def name_the_loss(damage: errors.Damage, location: Location) -> str:
    place = location if location.url else location.file
    match damage:
        case errors.Damage.MISSING:
            return _("Cartable’s data is missing: %(place)s", place=place)
        case errors.Damage.EMPTIED:
            return _("Cartable’s data has been emptied: %(place)s", place=place)
    return _("Cartable’s data is damaged: %(place)s", place=place)


def _how_to_restore(damage: errors.Damage, location: Location) -> str:
    if backup := in_thread(partial(latest_good_backup, location)):
        advice = _("To bring back the latest good copy, stop Cartable and run:")
        advice += f'\n  cartable restore "{backup.file}" --data "{location.folder}"'
    else:
        advice = _(
            "There is no good copy here. Stop Cartable, then run cartable restore FILE "
            "with one of yours, or choose another folder with --data."
        )
    return f"{name_the_loss(damage, location)}\n{advice}"


def _message(error: errors.DataProblem) -> str:
    match error:
        case errors.DatabaseUnavailable():
            return _(
                "Cartable cannot use the database %(place)s. Check CARTABLE_DATABASE_URL. "
                "The cause: %(cause)s",
                place=error.place,
                cause=error.cause,
            )
        case errors.BackupNotWritten():
            return _(
                "The backup cannot be written to %(file)s. Check that folder, and its free space.",
                file=error.place,
            )
        case errors.StorageUnavailable():
            return _(
                "Cartable cannot open or write its data in %(place)s. "
                "Check that place, or choose another folder with --data.",
                place=error.place,
            )
        case errors.MissingExtra():
            return _(
                'PostgreSQL needs more packages. In the clone, run pip install ".[postgresql]".'
            )
        case errors.NewerData():
            return _(
                "This data comes from a newer version of Cartable. "
                "Update Cartable, or choose another folder with --data."
            )
        case errors.DataLost():
            return _("Cartable’s data is missing or damaged. Start Cartable to see what to do.")
        case errors.NoData():
            return _("There is nothing to back up. Check --data or CARTABLE_DATABASE_URL.")
        case errors.DataInUse():
            return _("Cartable is using this data. Stop it, then try again. Nothing has changed.")
    return _("That file is missing, damaged, or not a backup of Cartable. Nothing has changed.")
