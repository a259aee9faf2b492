"""The page to lead from: who does what, who has finished, who calls, and which table waits."""

from collections import defaultdict
from typing import NamedTuple

from flask import Blueprint, Response, request
from sqlalchemy import select

from rules_engine.teaching.runner import Run, Runner
from webapp.classroom.changes import Audience, watch_class
from webapp.classroom.period.destinations import TABLE, Destination, destination
from webapp.classroom.period.lesson_time import HEARTBEAT_SECONDS, tablets_are_waiting
from webapp.classroom.period.plans import Plan
from webapp.classroom.period.whereabouts import ELSEWHERE
from webapp.classroom.pupils import roster
from webapp.classroom.seating.table_options import class_game
from webapp.classroom.seating.tables import SeatingPlan
from webapp.classroom.seating.waiting import is_lent, lacks_seat, waiting_tables
from webapp.identity.aides import is_aide
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.learning import StoredRun
from webapp.storage.session import db
from webapp.teacher.reports.next_steps import recurring_troubles
from webapp.web.i18n import gettext, listed, sentences
from webapp.web.pages import Announcement, flashed, is_update, render_page, whole_number

blueprint = Blueprint("dashboard", __name__)

SECONDS_BETWEEN_LOOKS = 5
"""Moves and answers wake no teacher's page, which would then redraw itself for each of them."""


class PupilRow(NamedTuple):
    pupil: Pupil
    state: str
    """A key of the template's `states`, or "away", or empty for a pupil at work."""
    step: tuple[int, int] | None
    """How many steps are done, of how many."""
    subject: str
    """What they are on, where that differs from their group's activity."""


@blueprint.get("/classes/<class_id>")
def show(room: Classroom) -> Response:
    watch_class(room, Audience.BOARD)
    seating, present, plan = SeatingPlan(room), roster.present(room), Plan.of(room)
    calling = [mates for mates in roster.by_device(present) if any(p.help_asked for p in mates)]
    return render_page(
        "teacher/dashboard.html",
        announcement=_news(room, calling) if is_update() else None,
        refresh_in=SECONDS_BETWEEN_LOOKS if present else HEARTBEAT_SECONDS,
        tablets_wait=tablets_are_waiting(room),
        plan=plan,
        game=class_game(room),
        groups=_groups(plan, seating),
        calling=calling,
        unseated=[pupil for pupil in present if lacks_seat(seating, pupil)],
        waiting=waiting_tables(seating),
        troubles=[] if is_aide() else recurring_troubles(present),
    )


def _groups(plan: Plan, seating: SeatingPlan) -> dict[tuple[str, str, int], list[PupilRow]]:
    """By the label and the icon of what they do. The number keeps two like workshops apart."""
    pupils, places = roster.by_name(seating.room.pupils), plan.current.places
    codes = {code for pupil in pupils for code in (pupil.sent_to, pupil.whereabouts)}
    known = {code: destination(code) for code in codes}
    names = {place.activity.name for place in known.values() if place and place.activity}
    theirs = StoredRun.learner_id.in_([pupil.id for pupil in pupils]) & StoredRun.name.in_(names)
    stored = db().scalars(select(StoredRun).where(theirs)) if names else ()
    runs = {(run.learner_id, run.game, run.name): Run.read(run.state) for run in stored}

    def step(pupil: Pupil, place: Destination | None) -> tuple[int, int] | None:
        if not (place and (activity := place.activity)):
            return None
        run = runs.get((pupil.id, activity.course.game, activity.name), Run())
        length = Runner(
            activity.course, Run(activity.lesson and activity.name, drills=activity.drills)
        ).length
        return min(run.place, length), length

    groups: defaultdict[tuple[str, str, int], list[PupilRow]] = defaultdict(list)
    if plan.current.rotates:
        groups.update({(place.label, place.icon, n): [] for n, place in enumerate(places)})
    for pupil in sorted(pupils, key=lambda one: (not one.link, seating.tablets_number(one) or 0)):
        sent, at = known[pupil.sent_to], known[pupil.whereabouts]
        number = seating.tablets_number(pupil) if pupil.sent_to == TABLE else None
        done = step(pupil, sent)
        finished = seating.tables[number].finished if number else done and done[0] == done[1]
        key = gettext("Waiting"), "calm", 0
        if pupil.team is not None:
            workshop = plan.workshop_of(pupil.team)
            key = places[workshop].label, places[workshop].icon, workshop
        elif not pupil.link:
            key = gettext("Not here"), "cross", 0
        elif number:
            key = gettext("Table %(number)d", number=number), "play", 0
        elif place := sent or at:
            key = place.label, place.icon, 0
        subject = at.label if at and at.activity and at is not sent else ""
        lent = number and is_lent(seating, number, pupil)
        state = _state(pupil, sent) or ("finished" if finished else "lent" if lent else "")
        groups[key].append(PupilRow(pupil, state, step(pupil, at), subject))
    return groups


def _state(pupil: Pupil, sent: Destination | None) -> str:
    if not pupil.link:
        return "away" if pupil.team is None else "no-tablet" if sent and sent.on_screen else ""
    if pupil.help_asked:
        return "calls"
    if pupil.called:
        return "called" if sent and sent.on_screen else ""
    return "elsewhere" if pupil.whereabouts == ELSEWHERE else ""


def _news(room: Classroom, calling: list[list[Pupil]]) -> Announcement:
    """What the last press did, and what pupils have asked since the version shown."""
    since, said = whole_number(request.args.get("since")), [flashed()]
    if since is None:
        return Announcement(sentences(*said), news=any(said))
    if since != room.version and tablets_are_waiting(room):
        said.append(gettext("Tablets are waiting."))
    for mates in calling:
        if any((pupil.help_asked or 0) > since for pupil in mates):
            said.append(gettext("Help needed: %(names)s.", names=listed(p.name for p in mates)))
    for pupil in room.pupils:
        if (pupil.move_asked or 0) > since:
            said.append(gettext("%(name)s asks to join on another device.", name=pupil.name))
    return Announcement(sentences(*said), news=any(said))
