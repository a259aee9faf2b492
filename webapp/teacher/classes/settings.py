"""A teacher's list of classes, and each class's own settings."""

from flask import Blueprint, abort, flash, request, url_for
from sqlalchemy import delete
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing
from webapp.classroom.pupils.codes import give_new_code
from webapp.decks.choosing import STANDARD, own_deck_or_404
from webapp.games.registry import game_or_404
from webapp.identity.taught_classes import classes_of, classes_run_by, taught_class
from webapp.identity.teachers import teacher_or_sign_in
from webapp.storage.classes import Classroom, ClassTeacher
from webapp.storage.decks import ClassDeck
from webapp.storage.session import db
from webapp.storage.teachers import Teacher, TeacherInvitation
from webapp.teacher.confirming import confirm_first
from webapp.web.forms import Answers
from webapp.web.i18n import gettext
from webapp.web.pages import GET_OR_POST, go_to, is_post, render_page

blueprint = Blueprint("classes", __name__)


@blueprint.get("")
def index() -> Response:
    teacher = teacher_or_sign_in()
    if (classes := classes_of(teacher)) or teacher.only_aide:
        return render_page(
            "teacher/classes.html",
            classes={room: len(room.pupils) for room in classes},
            own=classes_run_by(teacher),
        )
    return go_to(url_for("teacher.importing.form"))


@blueprint.route("/classes/<class_id>/settings", methods=GET_OR_POST)
def settings(room: Classroom) -> Response:
    stored = {"name": room.name, "picture-codes": "on" if room.picture_codes else ""}
    answers = Answers(request.form if is_post() else stored)
    if not (name := answers.first_name("name")):
        answers.errors["name"] = gettext("Give the class a name.")
    if answers.errors or not is_post():
        colleagues = _colleagues(room)
        return render_page("teacher/class_settings.html", answers=answers, colleagues=colleagues)
    with changing(room):
        room.name, room.picture_codes = name, "picture-codes" in request.form
    flash(gettext("Saved."))
    return go_to(url_for(".settings"))


@blueprint.post("/classes/<class_id>/deck")
def choose_deck(room: Classroom) -> Response:
    teacher = teacher_or_sign_in()
    game, wanted = game_or_404(request.form.get("game", "")).name, request.form.get("deck", "")
    with changing(room, Audience.PROJECTOR):
        deck = None if wanted == STANDARD else own_deck_or_404(game, wanted)
        db().execute(delete(ClassDeck).filter_by(class_id=room.id, game=game))
        if deck:
            # One made before signing in becomes the teacher's, as a guest's would expire.
            deck.teacher_id, deck.learner_id = teacher.id, None
            db().add(ClassDeck(class_id=room.id, game=game, deck_id=deck.id))
    name = deck.name if deck else gettext("Cartable’s deck")
    flash(gettext("The class %(room)s now plays with “%(name)s”.", room=room.name, name=name))
    return go_to(url_for("decks.index"))


@blueprint.route("/classes/<class_id>/code", methods=GET_OR_POST)
def new_code(room: Classroom) -> Response:
    text = gettext(
        "The present code, its QR code and the printed cards stop working. "
        "Pupils who have already joined stay."
    )
    confirm_first(gettext("Change the class code"), text, url_for(".settings"))
    with changing(room, Audience.PROJECTOR):
        give_new_code(room)
    flash(gettext("The new code is %(code)s.", code=room.code))
    return go_to(url_for(".settings"))


@blueprint.route("/classes/<class_id>/colleagues/<int:number>", methods=GET_OR_POST)
def remove_colleague(room: Classroom, number: int) -> Response:
    name = _colleague(room, number).name
    text = gettext("%(name)s keeps their account, and no longer sees this class.", name=name)
    confirm_first(gettext("Stop sharing the class"), text, url_for(".settings"))
    with changing(room):
        taught_class(room.id)  # Again: two colleagues may be removing each other.
        room.teachers.remove(_colleague(room, number))
        db().execute(delete(TeacherInvitation).filter_by(class_id=room.id, inviter_id=number))
    return go_to(url_for(".settings"))


@blueprint.post("/classes/<class_id>/colleagues/<int:number>/role")
def set_role(room: Classroom, number: int) -> Response:
    aide = request.form.get("role") != "teacher"
    with changing(room):
        taught_class(room.id)  # Again: two colleagues may be limiting each other.
        colleague = _colleague(room, number)
        db().get_one(ClassTeacher, (room.id, number)).aide = aide
        colleague.only_aide = colleague.only_aide and aide
        if aide:  # Or a link that they made earlier would bring them back as a teacher.
            db().execute(delete(TeacherInvitation).filter_by(class_id=room.id, inviter_id=number))
    flash(gettext("Saved."))
    return go_to(url_for(".settings"))


def _colleagues(room: Classroom) -> list[Teacher]:
    return [teacher for teacher in room.teachers if teacher is not teacher_or_sign_in()]


def _colleague(room: Classroom, number: int) -> Teacher:
    return next((one for one in _colleagues(room) if one.id == number), None) or abort(404)
