"""Backup upload, preview and restore, shared by the teacher's pages and the recovery link."""

import secrets
import tempfile
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from babel.dates import format_date, format_time
from flask import Blueprint, abort, current_app, request, url_for
from werkzeug.datastructures import FileStorage
from werkzeug.wrappers import Response

from webapp.evidence.summaries import rebuild_missing
from webapp.laptop.presence import at_the_laptop
from webapp.storage.atomic_files import replace_atomically, temp_file_in
from webapp.storage.backups import BackupReason, new_backup_name
from webapp.storage.contents import difference, is_intact, read_contents
from webapp.storage.database import database
from webapp.storage.errors import DataInUse, NewerData, NotABackup, StorageUnavailable
from webapp.storage.replacing import replace_data
from webapp.storage.restoring import prepare_draft
from webapp.storage.retention import BackupFile, duplicate, list_backups
from webapp.storage.session import close_session
from webapp.storage.threads import in_thread
from webapp.web.errors import ExplainedError, disk_is_full
from webapp.web.forms import Answers
from webapp.web.i18n import gettext, language
from webapp.web.pages import go_to, render_page
from webapp.web.security import spool_uploads

MOST_GIGABYTES = 2
_ATTEMPT = "attempt"
"""A query parameter of the restore form: the idempotency key that a double click repeats."""
_LOCALES = {"fr": "fr", "en": "en_GB"}


class BackupListItem(NamedTuple):
    name: str
    label: str
    note: str


def shown(copy: BackupFile) -> BackupListItem:
    made, locale = datetime.fromtimestamp(copy.made_at).astimezone(), _LOCALES[language()]
    label = gettext(
        "%(date)s, %(time)s",
        date=format_date(made, "full", locale),
        time=format_time(made.time(), "short", locale=locale),
    )
    notes = {
        BackupReason.BY_HAND: gettext("Made by hand"),
        BackupReason.BEFORE_UPGRADE: gettext("Before a new version of Cartable"),
        BackupReason.BEFORE_RESTORE: gettext("Just before a copy was brought back"),
        BackupReason.BEFORE_DELETION: gettext("Just before a deletion"),
    }
    if copy.reason is BackupReason.BROUGHT:
        return BackupListItem(copy.file.name, gettext("The file that you chose"), "")
    return BackupListItem(copy.file.name, label, notes.get(copy.reason, ""))


def restorable_backups() -> list[BackupListItem]:
    unlisted = (BackupReason.BROUGHT, BackupReason.DAMAGED, BackupReason.PREVIEWED)
    copies = [one for one in list_backups(database().location) if one.reason not in unlisted]
    return [shown(one) for one in copies if in_thread(partial(is_intact, one.file))]


def init_blueprint(blueprint: Blueprint) -> None:
    """Add hooks that precede every check, as a restore changes the accounts and the secret key."""
    blueprint.url_value_preprocessor(_follow_earlier_attempt)
    blueprint.url_value_preprocessor(_allow_backup_upload)


def _attempts() -> dict[str, Future[None]]:
    attempts: dict[str, Future[None]] = current_app.extensions.setdefault("restores", {})
    return attempts


def _follow_earlier_attempt(*_arguments: object) -> None:
    """Answer a repeated click with the first one's outcome, as the browser shows only the last."""
    if request.method == "POST" and (earlier := _attempts().get(request.args.get(_ATTEMPT, ""))):
        close_session()
        earlier.result()
        abort(go_to(url_for("laptop.restored")))


def _allow_backup_upload(*_arguments: object) -> None:
    if request.method == "POST" and at_the_laptop():
        request.max_content_length = MOST_GIGABYTES * 10**9
        spool_uploads(_nameless_file)
        try:
            request.files.keys()  # Reading the form writes its file to the disk.
        except OSError as error:
            raise disk_is_full() from error


def _nameless_file() -> Any:
    folder = database().location.folder
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return tempfile.TemporaryFile(dir=folder)


def receive_backup(answers: Answers) -> str | None:
    """Validate and store the uploaded backup. Returns its name, or else fills `answers.errors`."""
    if not (upload := request.files.get("file")):
        answers.errors["file"] = gettext("Choose the file of a copy.")
        return None
    try:
        file = new_backup_name(location := database().location, BackupReason.BROUGHT)
        with location.translating_errors():
            in_thread(partial(_store_if_valid, upload, file))
    except (NotABackup, NewerData, StorageUnavailable) as error:
        answers.errors["file"] = _error_message(error)
        return None
    return file.name


def _store_if_valid(upload: FileStorage, file: Path) -> None:
    with temp_file_in(file.parent) as received, temp_file_in(file.parent) as draft:
        upload.save(received)
        prepare_draft(received, draft)
        replace_atomically(draft, file)


def confirmation_page(name: str, back: str, **context: Any) -> Response:
    """Render what the backup holds, and what restoring it would change."""
    copy, location = _find_backup(name), database().location
    if not in_thread(partial(is_intact, copy.file)):
        raise _not_restored(422, _error_message(NotABackup()))
    file, present = copy.file, None
    if not database().damage:
        present = in_thread(partial(read_contents, location.file))
        if copy.reason is BackupReason.DAILY and copy.age == 0:  # Rewritten every minute.
            try:
                file = in_thread(partial(duplicate, file, location, BackupReason.PREVIEWED))
            except StorageUnavailable as error:
                raise disk_is_full() from error
    contents = in_thread(partial(read_contents, file))
    return render_page(
        "laptop/confirm_copy.html",
        copy=shown(copy._replace(file=file, made_at=file.stat().st_mtime)),
        contents=contents,
        lost=present and difference(present, contents),
        regained=present and difference(contents, present),
        attempt=secrets.token_hex(8),
        back=back,
        **context,
    )


def restore_backup(name: str | None) -> Response:
    """Restore the named backup or, with None, start again with an empty database."""
    _follow_earlier_attempt()  # Again, as both clicks may have been queued together.
    file, attempt = _find_backup(name).file if name else None, request.args.get(_ATTEMPT)
    outcome = Future[None]()
    if attempt:
        _attempts()[attempt] = outcome
    try:
        _replace_data(file)
    except BaseException as error:
        outcome.set_exception(error)
        _attempts().pop(attempt or "", None)  # The teacher may remove the cause and try again.
        raise
    outcome.set_result(None)
    return go_to(url_for("laptop.restored"))


def _replace_data(file: Path | None) -> None:
    try:
        replace_data(file)
    except (NotABackup, NewerData, StorageUnavailable, DataInUse) as error:
        raise _not_restored(409, _error_message(error)) from error
    rebuild_missing()  # An older version's backup has no summaries.


def _find_backup(name: str) -> BackupFile:
    found = (copy for copy in list_backups(database().location) if copy.file.name == name)
    return next(found, None) or abort(404)


def _not_restored(status: int, advice: str) -> ExplainedError:
    return ExplainedError(status, gettext("The copy was not brought back"), advice)


def _error_message(error: Exception) -> str:
    match error:
        case NewerData():
            return gettext(
                "This copy comes from a newer version of Cartable. Install that version first."
            )
        case DataInUse():
            return gettext(
                "The data is in use. Close any other window of Cartable, then try again."
            )
        case StorageUnavailable():
            return disk_is_full().advice
    return gettext("This file is damaged, or is not a copy made by Cartable. Choose another.")
