"""`cartable backup` and `cartable restore`."""

import os
from pathlib import Path

from webapp.command.errors import UsageError
from webapp.command.parser import Parser, absolute_path
from webapp.command.storage_errors import explaining_storage
from webapp.storage.backups import BackupReason, back_up, new_backup_name
from webapp.storage.location import URL_VARIABLE, Location
from webapp.storage.restoring import restore
from webapp.web.terminal import gettext as _

__all__ = ["add_options", "run_backup", "run_restore"]


def add_options(parser: Parser) -> None:
    parser.option("file", nargs="?", type=absolute_path, metavar=_("FILE"), help=_("the backup"))
    parser.data_option()


def run_backup(file: Path | None, data: Path) -> None:
    location = Location(data, os.environ.get(URL_VARIABLE))
    if file and os.path.lexists(file):
        raise UsageError(_("“%(file)s” already exists. Choose another name.", file=file))
    with explaining_storage(location):
        file = file or new_backup_name(location, BackupReason.BY_HAND)
        back_up(location, file)
    print(_("The backup is in %(file)s", file=file))


def run_restore(file: Path | None, data: Path) -> None:
    if file is None:
        raise UsageError(_("Say which backup to restore: cartable restore FILE"))
    location = Location(data, os.environ.get(URL_VARIABLE))
    with explaining_storage():
        kept = restore(file, location)
    print(_("The backup is restored into %(place)s", place=location))
    if kept:
        print(_("What was there before is kept in %(file)s", file=kept))
