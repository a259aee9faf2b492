"""Restores a backup from inside the running server, which must be the database's only user."""

from functools import partial
from pathlib import Path

from flask import current_app

from webapp.storage.atomic_files import temp_file_in
from webapp.storage.database import adopt_secret_key, database
from webapp.storage.restoring import install_draft, prepare_draft
from webapp.storage.session import close_session
from webapp.storage.threads import in_thread


def replace_data(file: Path | None) -> None:
    """Restore `file`, or an empty database if None. Only the final swap refuses requests."""
    location = database().location
    close_session()
    with location.translating_errors(), temp_file_in(location.folder) as draft:
        in_thread(partial(prepare_draft, file, draft))
        with database().offline():
            in_thread(partial(install_draft, draft, location))
        adopt_secret_key(current_app)
