"""The live board: who is where, who asks for something, and who keeps tripping."""

from typing import NamedTuple

from flask import Blueprint, Response, request

from webapp.classroom import roster
from webapp.classroom.changes import Audience, watch_class
from webapp.classroom.destinations import TABLE, destination, destinations
from webapp.classroom.groups import kept_groups, unkept_tablets
from webapp.classroom.lesson_time import HEARTBEAT_SECONDS, tablets_are_waiting
from webapp.classroom.plans import active_plan
from webapp.classroom.table_modes import TableMode
from webapp.classroom.tables import SeatingPlan, seat_of, table_code
from webapp.classroom.waiting import lacks_seat, waiting_tables
from webapp.classroom.whereabouts import WAITING
from webapp.identity.aides import is_aide
from webapp.identity.taught_classes import taught_class
from webapp.storage.classes import Classroom, Pupil
from webapp.teacher.skills import recurring_troubles
from webapp.web.i18n import gettext, sentences
from webapp.web.pages import Announcement, flashed, is_update, render_page, whole_number

blueprint = Blueprint("dashboard", __name__)

SECONDS_BETWEEN_LOOKS = 5
"""Moves and answers wake no teacher's page, which would then redraw itself for each of them."""


class PupilRow(NamedTuple):
    pupil: Pupil
    where: str
    tablet: int | None
    """The same number for those who share one."""
    lacks_seat: bool


@blueprint.get("/classes/<class_id>")
def show(class_id: str) -> Response:
    room = taught_class(class_id)
    watch_class(room, Audience.BOARD)
    plan, pupils, present = SeatingPlan(room), roster.by_name(room.pupils), roster.present(room)
    groups = [group for group in roster.by_device(present) if len(group) > 1]
    tablets = {pupil: number for number, group in enumerate(groups, 1) for pupil in group}
    return render_page(
        "teacher/dashboard.html",
        announcement=_news(room, pupils) if is_update() else None,
        refresh_in=SECONDS_BETWEEN_LOOKS if present else HEARTBEAT_SECONDS,
        tablets_wait=tablets_are_waiting(room),
        room=room,
        rows=[PupilRow(p, _where(p, plan), tablets.get(p), lacks_seat(plan, p)) for p in pupils],
        present=present,
        active_plan=active_plan(room.plan),
        modes={number: TableMode.of(table).in_words() for number, table in plan.tables.items()},
        waiting=waiting_tables(plan),
        groups=kept_groups(room),
        unkept=bool(unkept_tablets(room)),
        tables=plan.summaries(),
        places=list(destinations().values()),
        troubles=None if is_aide() else recurring_troubles(present),
    )


def _where(pupil: Pupil, plan: SeatingPlan) -> str:
    if not pupil.link:
        return gettext("Not here")
    number = plan.tablets_number(pupil)
    table = plan.tables.get(number or 0)
    if pupil.called and number and pupil.sent_to == TABLE:
        return gettext("Called to table %(number)d", number=number)
    if pupil.called and (sent := destination(pupil.sent_to)):
        return gettext("Called to: %(place)s", place=sent.label)
    if place := destination(pupil.whereabouts):
        return place.label
    if table and pupil.whereabouts == table_code(table.id):
        if table.finished:
            return gettext("Table %(number)d, finished", number=number)
        if (seat := seat_of(pupil, table)) and seat.is_computer:
            return gettext("Table %(number)d, the computer is standing in", number=number)
        return gettext("Table %(number)d", number=number)
    if pupil.whereabouts.startswith(TABLE):
        return gettext("At another game")
    return gettext("Waiting") if pupil.whereabouts in ("", WAITING) else gettext("Looking around")


def _news(room: Classroom, pupils: list[Pupil]) -> Announcement:
    """What the last press did, and what pupils have asked since the version shown."""
    since, said = whole_number(request.args.get("since")), [flashed()]
    if since not in (None, room.version) and tablets_are_waiting(room):
        said.append(gettext("Tablets are waiting."))
    for pupil in pupils if since is not None else ():
        if (pupil.help_asked or 0) > (since or 0):
            said.append(gettext("%(name)s needs help.", name=pupil.name))
        if (pupil.move_asked or 0) > (since or 0):
            said.append(gettext("%(name)s asks to join on another device.", name=pupil.name))
    return Announcement(sentences(*said), news=any(said))
