"""What adults saw a pupil do: noting it in two presses, and correcting it."""

from collections.abc import Sequence

from flask import Blueprint, abort, flash, request, url_for
from sqlalchemy import ColumnElement, Row, Select, func, select
from werkzeug.wrappers import Response

from webapp.classroom.period.plans import Plan
from webapp.classroom.seating.tables import SeatingPlan
from webapp.games.api.teaching import N_
from webapp.identity.aides import is_aide
from webapp.identity.teachers import teacher_or_sign_in
from webapp.storage.base import now
from webapp.storage.classes import Observation, Pupil
from webapp.storage.session import db, writing
from webapp.web.i18n import dated, gettext
from webapp.web.pages import go_to, render_page, whole_number
from webapp.web.time_zone import local_time

blueprint = Blueprint("observations", __name__, url_prefix="/classes/<class_id>/pupils/<int:pupil>")

ITEMS = {
    "waits": N_("Waits their turn"),
    "asks": N_("Asks for help"),
    "explains": N_("Explains a rule"),
    "accepts": N_("Accepts the result of a game"),
    "real-cards": N_("Plays with the real cards"),
    "stays": N_("Stays until the end of a game"),
    "helps": N_("Helps a classmate"),
    "changes": N_("Moves on to the next activity"),
}
LEVELS = {"not-yet": N_("Not yet"), "with-help": N_("With help"), "alone": N_("Alone")}


_ON_A_PAGE = 20


def _about(learner_id: int) -> ColumnElement[bool]:
    """An aide has only their own."""
    about = Observation.learner_id == learner_id
    return about & (Observation.teacher_id == teacher_or_sign_in().id) if is_aide() else about


def _latest_first(learner_id: int) -> Select[Observation]:
    query = select(Observation).where(_about(learner_id))
    return query.order_by(Observation.at.desc(), Observation.id.desc())


def observation_counts(learner_id: int) -> Sequence[Row[str, str, float, int]]:
    """For each item and level, when it was last seen and how many `times`. The latest first."""
    item, level, at = Observation.item, Observation.level, func.max(Observation.at).label("at")
    query = select(item, level, at, func.count().label("times")).where(_about(learner_id))
    in_order = query.group_by(item, level).order_by(at.desc(), func.max(Observation.id).desc())
    return db().execute(in_order).all()


@blueprint.get("/observations")
def show(pupil: Pupil) -> Response:
    start = whole_number(request.args.get("start")) or 0
    noted = db().scalars(_latest_first(pupil.id).offset(start).limit(_ON_A_PAGE + 1)).all()
    end = start + _ON_A_PAGE
    return render_page(
        "teacher/observations.html",
        plan=Plan.of(pupil.room),
        table=SeatingPlan(pupil.room).number_of(pupil),
        items=ITEMS,
        levels=LEVELS,
        noted=[(one, dated(local_time(one.at).date())) for one in noted[:_ON_A_PAGE]],
        older=url_for(".show", pupil=pupil.id, start=end) if noted[_ON_A_PAGE:] else None,
    )


@blueprint.post("/observations")
def note(pupil: Pupil) -> Response:
    """An adult's second note of the same thing on one day corrects the first."""
    adult = teacher_or_sign_in()
    item, _, level = request.form.get("seen", "").partition(" ")
    if item not in ITEMS or level not in LEVELS:
        abort(400)
    with writing():
        today = local_time(now()).date()
        own = _latest_first(pupil.id).filter_by(teacher_id=adult.id, item=item)
        same = (one for one in db().scalars(own).all() if local_time(one.at).date() == today)
        seen = next(same, None) or Observation(learner_id=pupil.id, teacher_id=adult.id, item=item)
        seen.level = level
        db().add(seen)
    # It says nothing of what was noted, as the screen may be on the projector.
    flash(gettext("Noted."))
    return go_to(url_for("teacher.dashboard.show"))


@blueprint.post("/observations/<int:observation>")
def correct(pupil: Pupil, observation: int) -> Response:
    level = request.form.get("level", "")
    if level not in (*LEVELS, "delete"):
        abort(400)
    with writing():
        for one in db().scalars(_latest_first(pupil.id).filter_by(id=observation)).all():
            if level in LEVELS:
                one.level = level
            else:
                db().delete(one)
    return go_to(url_for(".show", pupil=pupil.id))
