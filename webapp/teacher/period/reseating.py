"""Changing who sits where. What would cost pupils their game is undone, and asked first."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from flask import request, url_for

from webapp.classroom.changes import Audience
from webapp.classroom.period.lesson_time import leading
from webapp.classroom.seating.tables import SeatingPlan, is_under_way, seat_of
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.tables import Table
from webapp.teacher.confirming import ask
from webapp.web.i18n import gettext, listed, ngettext, sentences

_AGREED = "leave"
"""A field that names a table whose game the teacher has agreed to lose."""


class _WouldLose(Exception):
    def __init__(self, losses: dict[str, str]) -> None:
        self.losses = losses


@contextmanager
def reseating(
    room: Classroom, named: Collection[Pupil] | None = None, asking: str = ""
) -> Iterator[SeatingPlan]:
    """A `leading()`. Without `named`, the teacher has said where everybody goes.

    `asking` labels the button that agrees to the loss.
    """
    try:
        with leading(room, Audience.PUPILS, Audience.PROJECTOR):
            plan = SeatingPlan(room)
            before = [(n, table, plan.pupils_at(n)) for n, table in plan.tables.items()]
            yield plan
            losses = {
                table.id: _in_words(number, losers)
                for number, table, pupils in before
                if (losers := _losers(plan, table, pupils, named))
            }
            if losses.keys() - set(request.form.getlist(_AGREED)):
                raise _WouldLose(losses)
    except _WouldLose as stop:
        again = [one for one in request.form.items(multi=True) if one[0] != "csrf_token"]
        ask(
            asking or gettext("Change the seats anyway"),
            sentences(*stop.losses.values(), gettext("You can wait until the game is over.")),
            url_for("teacher.dashboard.show"),
            "warning",
            [*again, *((_AGREED, table_id) for table_id in stop.losses)],
        )


def _losers(
    plan: SeatingPlan, table: Table, pupils: list[Pupil], named: Collection[Pupil] | None
) -> list[Pupil]:
    """Those who had a seat at `table` and have it no more, if that is worth asking about."""
    kept = table in plan.tables.values()
    losers = [pupil for pupil in pupils if not (kept and seat_of(pupil, table))]
    if not losers or (named is None and kept):
        return []
    bystanders = named is not None and any(one.link and one not in named for one in losers)
    return losers if bystanders or is_under_way(table) else []


def _in_words(number: int, pupils: list[Pupil]) -> str:
    return ngettext(
        "%(names)s would have to leave the game at table %(number)d.",
        "%(names)s would have to leave the game at table %(number)d.",
        len(pupils),
        names=listed(pupil.name for pupil in pupils),
        number=number,
    )
