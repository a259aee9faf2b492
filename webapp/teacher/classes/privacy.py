"""What is stored, and exporting or deleting a pupil or a class."""

from collections.abc import Callable, Sequence

from flask import Blueprint, flash, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing
from webapp.classroom.pupils import records
from webapp.classroom.pupils.erasing import erase_class, erase_history, erase_pupil
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.session import retry_on_conflict, wipe_deleted
from webapp.teacher.classes.pupils import pupil_or_404
from webapp.teacher.confirming import back_up_before_deletion, confirm_first, deletion_notice
from webapp.teacher.downloads import download_json
from webapp.web.i18n import gettext, ngettext
from webapp.web.pages import GET_OR_POST, go_to

blueprint = Blueprint("privacy", __name__, url_prefix="/classes/<class_id>")


@blueprint.route("/export", methods=GET_OR_POST)
def export_class(room: Classroom) -> Response:
    _confirm_export(room.name, url_for("teacher.classes.settings"))
    return download_json(records.class_record(room), room.name)


@blueprint.route("/pupils/<int:pupil>/export", methods=GET_OR_POST)
def export_pupil(pupil: Pupil) -> Response:
    _confirm_export(pupil.name, url_for("teacher.pupils.show", pupil=pupil.id))
    return download_json(records.pupil_record(pupil.id), pupil.name)


def _confirm_export(name: str, back: str) -> None:
    text = gettext(
        "The file, in JSON, holds first names, settings, progress, observations and moves. "
        "Keep it as you would any pupil’s record."
    )
    confirm_first(gettext("Export the data: %(name)s", name=name), text, back, "download")


@blueprint.route("/delete", methods=GET_OR_POST)
def delete_class(room: Classroom) -> Response:
    text = ngettext(
        "The class and its pupil are erased, with all that is stored about them.",
        "The class and its %(num)d pupils are erased, with all that is stored about them.",
        len(room.pupils),
    )
    action = gettext("Delete: %(name)s", name=room.name)
    confirm_first(action, deletion_notice(text), url_for("teacher.classes.settings"))
    _erase(room, room.pupils, lambda: erase_class(room))
    flash(gettext("The class is deleted."))
    return go_to(url_for("teacher.classes.index"))


@blueprint.route("/pupils/<int:pupil>/delete", methods=GET_OR_POST)
def delete_pupil(pupil: Pupil) -> Response:
    room, number, action = pupil.room, pupil.id, gettext("Delete: %(name)s", name=pupil.name)
    text = gettext(
        "This pupil’s name, settings, progress and observations are erased. In games with "
        "classmates, the computer takes their seat."
    )
    confirm_first(action, deletion_notice(text), url_for("teacher.pupils.show", pupil=number))
    _erase(room, [pupil], lambda: erase_pupil(pupil_or_404(room, number)))
    flash(gettext("The pupil is deleted."))
    return go_to(url_for("teacher.pupils.index"))


def _erase(room: Classroom, pupils: Sequence[Pupil], erase: Callable[[], None]) -> None:
    @retry_on_conflict  # Somebody may move at a table just as its seat is handed over.
    def attempt() -> None:
        with changing(room, *Audience):
            erase()

    back_up_before_deletion()
    erase_history(pupils)
    attempt()
    wipe_deleted()
