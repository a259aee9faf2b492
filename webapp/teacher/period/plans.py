"""The plans' pages: the ready-made ones, a teacher's own, and the one that is under way."""

import zlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, abort, flash, redirect, request, url_for
from sqlalchemy import select
from werkzeug.exceptions import NotFound
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing
from webapp.classroom.period import running
from webapp.classroom.period.destinations import FOLLOW, TABLE, destination
from webapp.classroom.period.plans import (
    MOST_ACTIVITIES,
    MOST_WORKSHOPS,
    Activity,
    Plan,
    ready_made,
)
from webapp.classroom.seating.table_options import class_game
from webapp.games.api.plans import ReadyPlan
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import all_games
from webapp.identity.teachers import teacher_or_sign_in
from webapp.storage.classes import Classroom, KeptPlan
from webapp.storage.learning import StoredRun
from webapp.storage.session import db, writing
from webapp.teacher.classes.pupils import chosen_game
from webapp.teacher.confirming import confirm_first
from webapp.teacher.period.controls import lead
from webapp.web.i18n import gettext
from webapp.web.pages import GET_OR_POST, go_to, render_page, whole_number

blueprint = Blueprint("plans", __name__, url_prefix="/classes/<class_id>/plans")
blueprint.add_app_template_global(destination)

TODAY, NEW = "today", "new"
MOST_KEPT, LONGEST_TITLE = 100, 60


class Found(NamedTuple):
    """A plan, by the key in its address: "today", a number, or as in "<game>-2-few"."""

    plan: Plan
    kept: KeptPlan | None = None
    ready: ReadyPlan | None = None

    @property
    def digest(self) -> int:
        """A form carries it, so that a double press changes the list once."""
        return zlib.crc32(repr((self.plan.activities, self.plan.at)).encode()) % 10**9


def _find(room: Classroom, key: str) -> Found:
    if key in (TODAY, NEW):
        return Found(Plan.of(room) if key == TODAY else Plan(gettext("My plan")))
    for kept in _kept():
        if key == str(kept.id):
            return Found(Plan.read(kept.content), kept)
    for game in all_games():
        for number, ready in enumerate(game.plans, 1):
            if key.removesuffix("-few") == f"{game.name}-{number}":
                plan = ready_made(game.name, ready, few_tablets=key.endswith("-few"))
                return Found(plan, ready=ready)
    raise NotFound


def _kept() -> Sequence[KeptPlan]:
    theirs = select(KeptPlan).filter_by(teacher_id=teacher_or_sign_in().id)
    return db().scalars(theirs.order_by(KeptPlan.id)).all()


def _first_open(key: str, plan: Plan) -> int:
    """What is done or under way can no longer change."""
    return min(plan.at + 1, len(plan.activities)) if key == TODAY else 0


@blueprint.get("")
def index(room: Classroom) -> Response:
    return render_page("teacher/plans.html", kept=_kept(), games=all_games())


@blueprint.get("/<key>")
@blueprint.get("/<key>/<any(timetable):view>")
def show(room: Classroom, key: str, view: str = "plan") -> Response:
    found = _find(room, key)
    places = (place for activity in found.plan.activities for place in activity.places)
    return render_page(
        f"teacher/{view}.html",
        key=key,
        found=found,
        first_open=_first_open(key, found.plan),
        game=next((place.game for place in places if place.game), class_game(room)),
        most_workshops=MOST_WORKSHOPS,
        longest_title=LONGEST_TITLE,
    )


@blueprint.post("/<key>/run")
def run(room: Classroom, key: str) -> Response:
    plan = _find(room, key).plan.afresh()
    return lead(room, lambda: running.run(room, plan)) if plan.activities else abort(400)


@blueprint.post("/<key>/copy")
def copy(room: Classroom, key: str) -> Response:
    plan = _find(room, key).plan.afresh()
    with writing():
        if len(_kept()) >= MOST_KEPT:
            flash(gettext("You can keep %(most)d plans. Delete one first.", most=MOST_KEPT))
            return go_to(url_for(".index"))
        content = plan._replace(title=plan.title or gettext("My plan")).data()
        db().add(kept := KeptPlan(teacher_id=teacher_or_sign_in().id, content=content))
    return go_to(url_for(".show", key=kept.id))


@blueprint.route("/<key>/delete", methods=GET_OR_POST)
def delete(room: Classroom, key: str) -> Response:
    found = _find(room, key)
    text = gettext("“%(title)s” will be deleted, for all your classes.", title=found.plan.title)
    confirm_first(gettext("Delete the plan"), text, url_for(".show", key=key))
    with writing():
        db().delete(found.kept or abort(404))
    return go_to(url_for(".index"))


@blueprint.get("/<key>/add")
def choose(room: Classroom, key: str) -> Response:
    """The tiles. They start an activity now, add it to the plan, or add it as a workshop."""
    game = chosen_game(room)
    return render_page(
        "teacher/choose.html",
        key=key,
        found=_find(room, key),
        game=game,
        games=all_games(),
        lesson=_next_lesson(room, game),
    )


def _next_lesson(room: Classroom, game: AnyPresenter) -> str | None:
    """The first that most of the class has yet to finish."""
    theirs = StoredRun.learner_id.in_([pupil.id for pupil in room.pupils])
    finished = select(StoredRun.name).filter_by(game=game.name, finished=True).where(theirs)
    counts = Counter(db().scalars(finished))
    names = [*game.teaching.lessons] if game.teaching else []
    waiting = (name for name in names if 2 * counts[name] <= len(room.pupils))
    return next(waiting, names[-1] if names else None)


@blueprint.post("/<key>")
def change(room: Classroom, key: str) -> Response:
    form = request.form
    with changing(room, *(Audience if key == TODAY else ())):
        found = _find(room, key)
        plan, fixed = found.plan, _first_open(key, found.plan)
        if not (found.kept or key == TODAY):
            abort(404)
        if whole_number(form.get("digest")) != found.digest:
            flash(gettext("That was already done. Here is where you are now."))
            return redirect(url_for(".show", key=key), 303)
        title = " ".join(form.get("title", "").split())[:LONGEST_TITLE] or plan.title
        edited = plan._replace(title=title, activities=_edited([*plan.activities], fixed))
        if found.kept:
            found.kept.content = edited.data()
        elif plan.at < len(plan.activities) or len(edited.activities) == fixed:
            room.active_plan = edited.data()
        else:  # Nothing is under way, so what is added starts.
            running.run(room, edited, fixed)
    return redirect(url_for(".show", key=key), 303)


def _edited(activities: list[Activity], fixed: int) -> list[Activity]:
    form = request.form
    change, _, where = form.get("change", "add" if "place" in form else "").partition(" ")
    at, _, workshop = where.partition("/")
    number, code = whole_number(at), form.get("place", "")
    if change == "add" and (not destination(code) or code in (TABLE, FOLLOW)):
        abort(400)
    if change == "add" and number is None:
        if len(activities) < MOST_ACTIVITIES:
            return [*activities, Activity([code])]
        flash(gettext("A plan has %(most)d activities at most.", most=MOST_ACTIVITIES))
    if number is None or not fixed <= number < len(activities):
        return activities
    chosen = activities.pop(number)
    codes = [*chosen.codes, code][:MOST_WORKSHOPS] if change == "add" else [*chosen.codes]
    if change == "remove":
        codes = [one for n, one in enumerate(codes) if workshop not in ("", str(n))]
    number = max(number + {"up": -1, "down": 1}.get(change, 0), fixed)
    activities[number:number] = [chosen._replace(codes=codes)] if codes else []
    return activities
