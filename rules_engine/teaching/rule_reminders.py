"""In a lesson's game, the guide tells each rule that no step taught, the first time it comes up."""

from collections.abc import Collection
from typing import NamedTuple

from rules_engine.game import PLAYING
from rules_engine.match import Match
from rules_engine.teaching.course import Course


class Reminders(NamedTuple):
    told: tuple[str, ...]
    """The skills whose rules the seat has had in this game, `due` included."""
    due: str | None
    """The one for the seat's present decision."""


def reminders(
    course: Course, match: Match, seat: int, known: Collection[str], unasked: Collection[str] = ()
) -> Reminders:
    """One rule to a turn: the latest to come up. Any other waits until it comes up again.

    `unasked` are the actions that are taken for the player, who so has no time to listen.
    """
    told: list[str] = []
    due, had_one = None, False
    for moment in match.history():
        if moment.move and moment.move.seat == seat:
            if due and moment.move.action not in unasked:
                told, due, had_one = [*told, due], None, True
            had_one = had_one and moment.turn == seat and moment.phase is PLAYING
        if not had_one:
            new = [s for s in course.rules_in_play(moment, seat) if s not in (*known, *told)]
            due = new[-1] if new else due
    return Reminders((*told, due) if due else tuple(told), due)
