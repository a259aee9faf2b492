"""What is stored, and exporting or deleting a pupil or a class."""

from collections.abc import Callable, Sequence

from flask import Blueprint, flash, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing
from webapp.classroom.pupils import records
from webapp.classroom.pupils.erasing import erase_class, erase_history, erase_pupil
from webapp.identity.taught_classes import taught_class
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.session import retry_on_conflict, wipe_deleted
from webapp.teacher.classes.pupils import taught_pupil
from webapp.teacher.confirming import back_up_before_deletion, confirmation, deletion_notice
from webapp.teacher.downloads import download_json
from webapp.web.i18n import gettext, ngettext
from webapp.web.pages import go_to

blueprint = Blueprint("privacy", __name__, url_prefix="/classes/<class_id>")


@blueprint.get("/export")
@blueprint.get("/pupils/<int:number>/export")
def confirm_export(class_id: str, number: int | None = None) -> Response:
    whose = taught_class(class_id) if number is None else taught_pupil(class_id, number)
    text = gettext(
        "The file, in JSON, holds first names, settings, progress, observations and moves. "
        "Keep it as you would any pupil’s record."
    )
    back = url_for("teacher.pupils.show" if number else "teacher.classes.settings", number=number)
    action = gettext("Export the data: %(name)s", name=whose.name)
    return confirmation(action, text, back, "download")


@blueprint.post("/export")
@blueprint.post("/pupils/<int:number>/export")
def export(class_id: str, number: int | None = None) -> Response:
    if number is None:
        room = taught_class(class_id)
        return download_json(records.class_record(room), room.name)
    pupil = taught_pupil(class_id, number)
    return download_json(records.pupil_record(pupil.id), pupil.name)


@blueprint.get("/delete")
def confirm_class_deletion(class_id: str) -> Response:
    room = taught_class(class_id)
    text = ngettext(
        "The class and its pupil are erased, with all that is stored about them.",
        "The class and its %(num)d pupils are erased, with all that is stored about them.",
        len(room.pupils),
    )
    action = gettext("Delete: %(name)s", name=room.name)
    return confirmation(action, deletion_notice(text), url_for("teacher.classes.settings"))


@blueprint.post("/delete")
def delete_class(class_id: str) -> Response:
    room = taught_class(class_id)
    _erase(room, room.pupils, lambda: erase_class(room))
    flash(gettext("The class is deleted."))
    return go_to(url_for("teacher.classes.index"))


@blueprint.get("/pupils/<int:number>/delete")
def confirm_pupil_deletion(class_id: str, number: int) -> Response:
    action = gettext("Delete: %(name)s", name=taught_pupil(class_id, number).name)
    text = gettext(
        "This pupil’s name, settings, progress and observations are erased. In games with "
        "classmates, the computer takes their seat."
    )
    back = url_for("teacher.pupils.show", number=number)
    return confirmation(action, deletion_notice(text), back)


@blueprint.post("/pupils/<int:number>/delete")
def delete_pupil(class_id: str, number: int) -> Response:
    pupil = taught_pupil(class_id, number)
    _erase(pupil.room, [pupil], lambda: erase_pupil(taught_pupil(class_id, number)))
    flash(gettext("The pupil is deleted."))
    return go_to(url_for("teacher.pupils.index"))


def _erase(room: Classroom, pupils: Sequence[Pupil], erase: Callable[[], None]) -> None:
    def attempt() -> None:
        with changing(room, *Audience):
            erase()

    back_up_before_deletion()
    erase_history(pupils)
    retry_on_conflict(attempt)  # Somebody may move at a table just as its seat is handed over.
    wipe_deleted()
