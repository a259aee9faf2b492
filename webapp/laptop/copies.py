"""The teacher's pages for downloading and restoring backups.

A backup holds every teacher's classes, so they are served only to the computer that has the data.
"""

from contextlib import ExitStack
from datetime import datetime
from functools import partial

from flask import Blueprint, request, url_for
from werkzeug.wrappers import Response
from werkzeug.wsgi import FileWrapper

from webapp.laptop import restoring
from webapp.laptop.presence import only_a_teacher_at_the_laptop
from webapp.storage.atomic_files import temp_file_in
from webapp.storage.backups import back_up
from webapp.storage.database import database
from webapp.storage.errors import DataLost, StorageUnavailable
from webapp.storage.retention import BACKUP_RETENTION_DAYS
from webapp.storage.threads import in_thread
from webapp.web.errors import disk_is_full
from webapp.web.forms import Answers
from webapp.web.pages import go_to, render_page

blueprint = Blueprint("copies", __name__, url_prefix="/copies")
blueprint.before_request(only_a_teacher_at_the_laptop)
restoring.init_blueprint(blueprint)

_CHUNK = 256 * 1024


@blueprint.get("")
def index() -> Response:
    return _page(Answers())


@blueprint.post("/download")
def download() -> Response:
    location = database().location
    with ExitStack() as until_sent:
        try:
            with location.translating_errors():
                file = until_sent.enter_context(temp_file_in(location.folder))
                in_thread(partial(back_up, location, file))
        except DataLost as error:
            database().mark_lost(error.damage)
        except StorageUnavailable as error:
            raise disk_is_full() from error
        chunks = FileWrapper(until_sent.enter_context(file.open("rb")), _CHUNK)
        response = Response(chunks, mimetype="application/vnd.sqlite3")
        response.content_length = file.stat().st_size
        name = f"cartable-{datetime.now().astimezone():%Y-%m-%d}.sqlite3"
        response.headers.set("Content-Disposition", "attachment", filename=name)
        response.call_on_close(until_sent.pop_all().close)
    return response


@blueprint.post("")
def upload() -> Response:
    answers = Answers(request.form)
    name = restoring.receive_backup(answers)
    return go_to(url_for(".confirm", copy=name)) if name else _page(answers)


@blueprint.get("/kept/<copy>")
def confirm(copy: str) -> Response:
    return restoring.confirmation_page(copy, url_for(".index"))


@blueprint.post("/kept/<copy>")
def restore(copy: str) -> Response:
    return restoring.restore_backup(copy)


def _page(answers: Answers) -> Response:
    return render_page(
        "laptop/copies.html",
        answers=answers,
        copies=restoring.restorable_backups(),
        days=BACKUP_RETENTION_DAYS,
        gigabytes=restoring.MOST_GIGABYTES,
    )
