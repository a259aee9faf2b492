"""Moving some pupils to another class, or all of them to next year's."""

from flask import Blueprint, flash, request, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing_all
from webapp.classroom.pupils import roster
from webapp.classroom.pupils.moving import move_pupils, pass_on_preparation
from webapp.identity.taught_classes import classes_run_by, taught_class
from webapp.identity.teachers import teacher_or_sign_in
from webapp.spreadsheets import folded
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.session import retry_on_conflict
from webapp.teacher.classes.importing import one_more_class
from webapp.web.forms import Answers, Choice, Option
from webapp.web.i18n import gettext, listed, ngettext
from webapp.web.pages import GET_OR_POST, go_to, is_post, render_page

blueprint = Blueprint("moving", __name__, url_prefix="/classes/<class_id>/move")

NEW = "new"


@blueprint.route("", methods=GET_OR_POST)
def form(room: Classroom) -> Response:
    """For the pupil that the address names, or else for the whole class."""
    everybody = {"pupil": [str(pupil.id) for pupil in room.pupils], "to": [NEW]}
    ticked = request.args if "pupil" in request.args else everybody
    answers, where_to = Answers(request.form if is_post() else ticked), _where_to(room)
    if is_post() and (reached := _move(room, answers.one(where_to), answers)):
        return go_to(url_for("teacher.pupils.index", class_id=reached.id))
    pupils = roster.by_name(room.pupils)
    return render_page("teacher/moving.html", pupils=pupils, where_to=where_to, answers=answers)


@retry_on_conflict  # Somebody may play at a table just as a seat is handed over.
def _move(room: Classroom, chosen: str, answers: Answers) -> Classroom | None:
    name = answers.first_name("name") if chosen == NEW else ""
    if chosen == NEW and not name:
        answers.errors["name"] = gettext("Give the class a name.")
    target = None if answers.errors or chosen == NEW else taught_class(chosen)
    with changing_all(filter(None, (room, target)), *Audience):
        pupils = [pupil for pupil in room.pupils if str(pupil.id) in answers.sent.getlist("pupil")]
        if fault := _fault(pupils, target):
            answers.errors["pupil"] = fault
        if answers.errors:
            return None
        if target is None:
            target = one_more_class(name)
            pass_on_preparation(room, target)
        move_pupils(room, pupils, target)
    flash(
        ngettext(
            "%(num)d pupil has moved to %(room)s, with their settings and progress.",
            "%(num)d pupils have moved to %(room)s, with their settings and progress.",
            len(pupils),
            room=target.name,
        )
    )
    return target


def _fault(pupils: list[Pupil], target: Classroom | None) -> str:
    there = [folded(pupil.name) for pupil in target.pupils] if target else []
    if not pupils:
        return gettext("Tick at least one name.")
    if len(there) + len(pupils) > roster.MOST_PUPILS:
        return gettext("A class holds %(most)d pupils at most.", most=roster.MOST_PUPILS)
    if namesakes := [pupil.name for pupil in pupils if folded(pupil.name) in there]:
        return gettext(
            "That class already has: %(names)s. First add a letter of the family name, "
            "on the pupil’s page.",
            names=listed(namesakes),
        )
    return ""


def _where_to(room: Classroom) -> Choice:
    others = [one for one in classes_run_by(teacher_or_sign_in()) if one is not room]
    options = [*(Option(one.id, one.name) for one in others), Option(NEW, gettext("A new class"))]
    note = gettext("For a colleague’s class to be here, they must first share it with you.")
    return Choice("to", gettext("To which class?"), options, options[0].value, note)
