"""The list of a class's pupils, and each one's name, picture and settings."""

from flask import Blueprint, abort, flash, request, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing
from webapp.classroom.pupils import pictures, roster
from webapp.classroom.seating.table_options import class_game
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import all_games, game_or_404
from webapp.identity.aides import is_aide, not_for_aides
from webapp.identity.profiles import (
    flash_profile,
    keep_device_settings,
    pressed_profile,
    profiles_on,
    save_settings,
    set_profile,
)
from webapp.identity.settings import Settings, device_settings, in_words, read_settings
from webapp.identity.visitors import owner_of
from webapp.learn.progress import mistakes_of
from webapp.spreadsheets import folded
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.people import Learner
from webapp.web.forms import Answers
from webapp.web.i18n import gettext
from webapp.web.pages import Announcement, flashed, go_to, htmx, render_page, whole_number

blueprint = Blueprint("pupils", __name__, url_prefix="/classes/<class_id>/pupils")


def pupil_or_404(room: Classroom, number: int | None) -> Pupil:
    return roster.pupil_numbered(room, number) or abort(404)


def chosen_pupils(room: Classroom) -> list[Pupil]:
    """The pupil whom the address names, or else everybody."""
    if "pupil" in request.args:
        return [pupil_or_404(room, whole_number(request.args["pupil"]))]
    return roster.by_name(room.pupils)


def chosen_game(room: Classroom) -> AnyPresenter:
    return game_or_404(request.args["game"]) if "game" in request.args else class_game(room)


@blueprint.get("")
def index(room: Classroom) -> Response:
    return render_page("teacher/pupils.html", pupils=roster.by_name(room.pupils))


@blueprint.get("/<int:pupil>")
def show(pupil: Pupil) -> Response:
    return _page(pupil)


@blueprint.post("/<int:pupil>")
def save(pupil: Pupil) -> Response:
    answers = Answers(request.form)
    if pressed := pressed_profile(request.form):
        with changing(pupil.room, Audience.PUPILS):
            set_profile(pupil.learner, *pressed)
        flash_profile(pupil.learner, pressed[0])
        return _page(pupil) if htmx else go_to(url_for(".show", pupil=pupil.id, uncover="profiles"))
    name = _new_name(pupil.room, pupil, answers) if "name" in request.form else pupil.name
    changes = read_settings(answers)
    if answers.errors:
        return _page(pupil, answers)
    with changing(pupil.room, Audience.PUPILS):
        pupil.learner.name = name
        save_settings(pupil.learner, changes, seen=request.form)
        if "keep" in request.form and (owner := _owner_of_tablet(pupil)):
            keep_device_settings(pupil.learner, owner)
        if "new-pictures" in request.form:
            pupil.picture_code = pictures.new_picture_code()
    flash(gettext("Saved."))
    return go_to(url_for(".show", pupil=pupil.id))


def _owner_of_tablet(pupil: Pupil) -> Learner | None:
    return owner_of(pupil.device) if pupil.device else None


def _new_name(room: Classroom, pupil: Pupil, answers: Answers) -> str:
    if is_aide():
        raise not_for_aides()
    name = answers.first_name("name")
    if not name:
        answers.errors["name"] = gettext("Enter the pupil’s first name.")
    elif any(folded(other.name) == folded(name) for other in room.pupils if other is not pupil):
        answers.errors["name"] = gettext(
            "Another pupil has this name. Add a letter of the family name."
        )
    return name


def _page(pupil: Pupil, refused: Answers | None = None) -> Response:
    stored = {"name": pupil.name, **Settings.of(pupil.learner).form_fields().to_dict()}
    answers = Answers(stored | dict(refused.sent.items() if refused else ()))
    answers.errors = refused.errors if refused else {}
    return render_page(
        "teacher/pupil.html",
        announcement=Announcement(flashed()) if flashed() else None,
        # The teacher's screen may be projected.
        profiles_on=profiles_on(pupil.learner) if "uncover" in request.args else None,
        answers=answers,
        on_device=in_words(device_settings(pupil.learner, _owner_of_tablet(pupil))),
        mistakes={
            game.title: mistakes_of(pupil.learner, game.teaching)
            for game in all_games()
            if game.teaching
        },
        keys=pictures.KEYS,
    )
