"""The lesson plans: a page to print for each, and the press that starts its next activity."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing
from webapp.classroom.destinations import FOLLOW, send
from webapp.classroom.lesson_time import led_class
from webapp.classroom.pausing import end_pause
from webapp.classroom.plans import Activity, Plan, active_plan, plan_of
from webapp.classroom.table_options import class_game, set_game
from webapp.classroom.tables import SeatingPlan
from webapp.games.api.plans import NO_WORDS, QUICK, LessonPlan, Venue
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import all_games, game_or_404
from webapp.identity.profile_choices import PROFILES
from webapp.identity.taught_classes import taught_class
from webapp.storage.classes import Classroom
from webapp.teacher.controls import back, seat_everybody
from webapp.teacher.projector import project
from webapp.web.i18n import gettext, listed
from webapp.web.pages import render_page, whole_number

blueprint = Blueprint("plans", __name__)


@blueprint.get("/plans")
def read() -> Response:
    """Like the guide, it needs no account."""
    return _page(None, next(game for game in all_games() if game.plans), 1)


@blueprint.get("/classes/<class_id>/plans")
def show(class_id: str) -> Response:
    room = taught_class(class_id)
    if now := active_plan(room.plan):
        return _page(room, now.period.game, now.period.number)
    return _page(room, class_game(room), 1)


@blueprint.post("/classes/<class_id>/plans")
def start(class_id: str) -> Response:
    """The form names the activity, so that a double press skips none. With none, the plan ends."""
    room, code = led_class(class_id), request.form.get("activity", "")
    asked = (active_plan(code) or abort(400)) if code else None
    with changing(room, *Audience):
        room.plan = code
        coming = asked and asked.period.after(asked.activity)
        if asked:
            _begin(room, *asked)
        for pupil in room.pupils:
            pupil.coming = _pupils_place(coming) if coming else ""
    if asked and asked.activity.slot.venue is Venue.TABLES:
        seat_everybody(room, afresh=False)
    if asked and (asked.activity.slot.venue is Venue.PROJECTOR or "next" not in request.form):
        return redirect(url_for("teacher.projector.show"), 303)
    return back()


def _begin(room: Classroom, period: Plan, activity: Activity) -> None:
    projected = activity.place if activity.slot.venue is Venue.PROJECTOR else None
    project(room, projected.code if projected else "")
    end_pause(room)
    if activity.slot.venue is not Venue.TABLES:
        send(room, room.pupils, _pupils_place(activity))
        for pupil in room.pupils if activity.place is None else ():
            pupil.called = False
        return
    set_game(room, period.game, period.plan.options)
    if SeatingPlan(room).unfinished:
        flash(gettext("Unfinished games go on. For this plan’s game, make new tables."))


def _pupils_place(activity: Activity) -> str:
    if activity.slot.venue is Venue.PROJECTOR:
        return FOLLOW
    return activity.place.code if activity.place else ""


def _page(room: Classroom | None, game: AnyPresenter, number: int) -> Response:
    """The address may ask for another plan than this one."""
    if "game" in request.args:
        game, number = game_or_404(request.args["game"]), 1
    number = whole_number(request.args.get("plan", str(number))) or 0
    if not 0 < number <= len(game.plans):
        abort(404)
    period = plan_of(game, number)
    return render_page(
        "teacher/plan.html",
        room=room,
        games=[one for one in all_games() if one.plans],
        period=period,
        changes=_changes(period.plan),
    )


def _changes(plan: LessonPlan) -> list[tuple[str, str]]:
    """Whom each is for, and what to change."""
    whom: dict[str, list[str]] = {}
    for profile in PROFILES:
        advice = plan.changes.get(profile.name.replace("two-switches", "one-switch"))
        words = gettext(advice) if advice else str(profile.help)
        whom.setdefault(words, []).append(str(profile.label))
    return [
        *((listed(labels), advice) for advice, labels in whom.items()),
        (gettext("Deaf, or new to the language"), gettext(plan.changes[NO_WORDS])),
        (gettext("Finishes early"), gettext(plan.changes[QUICK])),
    ]
