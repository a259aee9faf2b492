"""What only the teacher can mend: a table that waits for somebody, a pupil with no seat."""

from rules_engine.game import Phase
from webapp.classroom.period.destinations import TABLE
from webapp.classroom.seating.tables import SeatingPlan, seat_of, table_code
from webapp.play.log import TableLog
from webapp.storage.base import now
from webapp.storage.classes import Pupil

LONGEST_SILENCE = 5 * 60
"""Seconds. A tablet whose battery is flat looks like one whose pupil is thinking."""


def waiting_tables(plan: SeatingPlan) -> dict[int, list[Pupil]]:
    """By number, the tables at which somebody is kept waiting, and for whom."""
    found = {number: _awaited(plan, number) for number in plan.unfinished}
    return {number: pupils for number, pupils in found.items() if pupils}


def lacks_seat(plan: SeatingPlan, pupil: Pupil) -> bool:
    """Whether the class is at its tables, and this pupil is here with nothing else to do."""
    at_tables = any(other.sent_to == TABLE for other in plan.room.pupils)
    if not (at_tables and pupil.link) or pupil.sent_to not in ("", TABLE):
        return False
    number = plan.number_of(pupil)
    if not number or number != plan.tablets_number(pupil):
        return True
    left_out = not pupil.sent_to or is_lent(plan, number, pupil)
    return left_out and not _is_coming(plan, number, pupil)


def _awaited(plan: SeatingPlan, number: int) -> list[Pupil]:
    players = [pupil for pupil in plan.pupils_at(number) if not is_lent(plan, number, pupil)]
    missing = [pupil for pupil in players if not _is_coming(plan, number, pupil)]
    if len(missing) == len(players):
        return []
    return missing or _silent(plan, number, players)


def is_lent(plan: SeatingPlan, number: int, pupil: Pupil) -> bool:
    seat = seat_of(pupil, plan.tables[number])
    return bool(seat and seat.is_computer)


def _is_coming(plan: SeatingPlan, number: int, pupil: Pupil) -> bool:
    """Whether their tablet shows that table, or the button that leads there."""
    if not pupil.link:
        return False
    if pupil.called:
        return pupil.sent_to == TABLE and plan.tablets_number(pupil) == number
    return pupil.whereabouts == table_code(plan.tables[number].id)


def _silent(plan: SeatingPlan, number: int, players: list[Pupil]) -> list[Pupil]:
    """The pupils of the tablet that has had the turn for too long, if other tablets wait."""
    table, room = plan.tables[number], plan.room
    last = max(table.played_at, room.resumed_at or 0, *(pupil.seen_at or 0 for pupil in players))
    if room.paused or now() - last < LONGEST_SILENCE:
        return []
    match = TableLog(table).match
    due = match.racers or ([match.turn] if match.phase is Phase.PLAYING else [])
    learners = {table.seats[seat].learner_id for seat in due}
    devices = {pupil.device for pupil in players if pupil.id in learners}
    silent = [pupil for pupil in players if pupil.device in devices]
    return silent if len(silent) < len(players) else []
