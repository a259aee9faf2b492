"""What comes before a step with consequences: a confirmation page, and a backup copy."""

from collections.abc import Sequence
from functools import partial
from typing import NoReturn

from flask import abort, current_app

from webapp.storage.backups import BackupReason, back_up_on
from webapp.storage.database import database
from webapp.storage.errors import DataLost, StorageUnavailable
from webapp.storage.retention import BACKUP_RETENTION_DAYS
from webapp.storage.session import release_connection
from webapp.storage.threads import in_thread
from webapp.web.errors import disk_is_full
from webapp.web.i18n import gettext, sentences
from webapp.web.pages import Announcement, is_post, is_update, render_page

Fields = Sequence[tuple[str, str]]


def back_up_before_deletion() -> None:
    """If the copy cannot be written, nothing is deleted."""
    release_connection()
    try:
        in_thread(partial(back_up_on, BackupReason.BEFORE_DELETION, database().location))
    except DataLost as error:
        database().mark_lost(error.damage)
    except StorageUnavailable as error:
        raise disk_is_full() from error


def deletion_notice(erased: str) -> str:
    kept = gettext(
        "A backup copy is kept for %(days)d days of use, then erased too.",
        days=BACKUP_RETENTION_DAYS,
    )
    if current_app.config.get("STOP"):
        return sentences(erased, kept, gettext("To undo this, open “Backup copies” on the laptop."))
    return sentences(erased, kept, gettext("Whoever looks after the server can bring it back."))


def confirm_first(action: str, consequence: str, back: str, icon: str = "warning") -> None:
    """Unless this request is the answer, end it with a page that asks."""
    if not is_post():
        ask(action, consequence, back, icon)


def ask(action: str, consequence: str, back: str, icon: str, fields: Fields = ()) -> NoReturn:
    """Its button, labelled `action`, posts `fields` to the page's own address."""
    page = render_page(
        "teacher/confirm.html",
        announcement=Announcement(consequence) if is_update() else None,
        room=None,
        action=action,
        consequence=consequence,
        back=back,
        picture=icon,
        fields=fields,
    )
    abort(page)
