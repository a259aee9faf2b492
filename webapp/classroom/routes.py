"""A pupil's own page in the class, and the buttons that are on all their pages."""

from dataclasses import replace
from urllib.parse import urlencode

from flask import Blueprint, abort, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from rules_engine import Refused
from webapp.classroom.changes import Audience, changing
from webapp.classroom.guard import forget_joining
from webapp.classroom.period import workshops
from webapp.classroom.period.destinations import TABLE, Destination, destination
from webapp.classroom.period.pausing import is_paused
from webapp.classroom.period.projection import open_quiz, projection_page
from webapp.classroom.presence import leading_pupil
from webapp.classroom.pupils import roster
from webapp.classroom.pupils.groups import group_of
from webapp.classroom.pupils.pictures import free_pictures
from webapp.classroom.seating.tables import SeatingPlan
from webapp.decks.choosing import usual_options
from webapp.identity.visitors import visitor
from webapp.learn.turns import Team
from webapp.storage.base import now
from webapp.storage.classes import Pupil
from webapp.storage.session import retry_on_conflict
from webapp.web.i18n import gettext
from webapp.web.pages import back_to_status, go_to, htmx, is_update, render_page
from webapp.web.security import local_address

blueprint = Blueprint("classroom", __name__, url_prefix="/class")


@blueprint.get("")
def home() -> Response:
    pupils = _pupils()
    leader, plan = leading_pupil(pupils), SeatingPlan(pupils[0].room)
    numbers = sorted(set(filter(None, map(plan.number_of, pupils))))
    return render_page(
        "classroom/home.html",
        room=leader.room,
        pupils=pupils,
        now=destination(leader.sent_to),
        tables={number: plan.tables[number].id for number in numbers},
        in_group=bool(group_of(pupils[0])),
        has_room=len(pupils) < roster.MOST_ON_A_DEVICE,
    )


@blueprint.get("/picture")
def choose_picture() -> Response:
    pupil = _pupil_asked_for()
    visitor().set_current_learner(pupil.learner)
    return render_page("classroom/picture.html", pupil=pupil, pictures=free_pictures(pupil))


@blueprint.post("/picture")
def save_picture() -> Response:
    pupil, picture = _pupil_asked_for(), request.form.get("picture", "")
    with changing(pupil.room):
        if is_free := picture in free_pictures(pupil):
            pupil.learner.picture = picture
    if is_free:
        return go_to(url_for(".home"))
    flash(gettext("Somebody has just chosen that picture. Choose another."))
    return go_to(url_for(".choose_picture", who=pupil.id))


def _pupil_asked_for() -> Pupil:
    return _pupil_numbered(request.args.get("who")) or _pupils()[0]


def _pupil_numbered(text: str | None) -> Pupil | None:
    return next((pupil for pupil in _pupils() if str(pupil.id) == text), None)


@blueprint.post("/go")
@retry_on_conflict
def go() -> Response:
    """To the place to which the tablet was sent."""
    pupils = _pupils()
    with changing(room := pupils[0].room):
        place = None if is_paused(pupils) else destination(leading_pupil(pupils).sent_to)
        table = SeatingPlan(room).arrive(pupils) if place and place.code == TABLE else None
        if place:
            for pupil in pupils:
                pupil.sent_to, pupil.called, pupil.seen_at = place.code, False, now()
            _start_again_if_over(place, pupils)
    if table:
        return go_to(url_for("play.table", table_id=table.id))
    return go_to(place.address if place else url_for(".home"))


@blueprint.post("/help")
def ask_for_help() -> Response:
    pupils, asking = _pupils(), request.form.get("help") == "yes"
    # Nothing says which of a tablet's pupils pressed, so they all call.
    with changing(room := pupils[0].room):
        for pupil in pupils:
            pupil.help_asked = room.version if asking else None
    if asking:
        flash(gettext("Your teacher knows that you need help."))
    back = local_address(request.form.get("next"), url_for(".home"))
    if is_update() and (since := request.form.get("since")):
        back += ("&" if "?" in back else "?") + urlencode({"since": since})
    # htmx follows this too, and redraws the page in place.
    return redirect(back, 303)


@blueprint.post("/leave")
def leave() -> Response:
    pupils, pupil = _pupils(), _pupil_numbered(request.form.get("who")) or abort(403)
    with changing(pupil.room, Audience.PUPILS):
        if pupil.team is None:
            roster.free_name(pupil)
        else:
            workshops.move(pupil, None)
    forget_joining()
    return go_to(url_for(".home" if len(pupils) > 1 else "join.start"))


@blueprint.get("/projector")
def follow() -> Response:
    return projection_page(_pupils()[0].room, "classroom/follow.html", leading=False)


@blueprint.post("/projector")
def answer() -> Response:
    """One pupil's press on the projected question, or on their picture to take the screen."""
    pupils, form = _pupils(), request.form
    room, taking = pupils[0].room, "take" in form
    pupil = _pupil_numbered(form.get("take" if taking else "who"))
    handed_on = False
    with changing(room):
        quiz = open_quiz(room)
        if not (pupil and quiz and quiz.question == form.get("question")):
            flash(gettext("The class has moved on. Here is where you are now."))
        elif taking:
            quiz.give_screen(pupil, pupils)
            handed_on = True
        elif not is_paused(pupils):
            try:
                quiz.take(pupil, form.get("action", ""))
                handed_on = len(pupils) > 1
            except Refused:
                flash(gettext("That is not part of this step."))
    if not htmx:
        return back_to_status()
    # A new page, or the focus would show the next pupil which card was pressed.
    return go_to(url_for(".follow")) if handed_on else follow()


def _pupils() -> list[Pupil]:
    return visitor().in_class or abort(go_to(url_for("join.start")))


def _start_again_if_over(place: Destination, pupils: list[Pupil]) -> None:
    if not place.activity:
        return
    deck = usual_options(place.activity.course.game).get("deck")
    team = Team(replace(place.activity, deck=deck), [pupil.learner for pupil in pupils])
    for finished in team.finishers:
        finished.start_again()
    team.save()
