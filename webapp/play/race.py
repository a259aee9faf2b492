"""Timing of the tap race after a hat. The engine sees only the order of the taps.

No timer runs: any request works out from the log's timestamps which taps are due.
"""

import math
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import select

from rules_engine.chance import Chance
from webapp.identity.visitors import visitor
from webapp.play.log import TableLog
from webapp.play.log_states import LogState
from webapp.storage.base import now
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.session import db

TAP_TIMEOUT_SECONDS = 10.0
"""Seconds before the server taps, in random order, for those who have not tapped."""
OUTCOME_DISPLAY_SECONDS = 10.0
_FASTEST_COMPUTER, _SLOWEST_COMPUTER = 2.0, 5.0
_CLOCKS_MAY_DIFFER = 10.0
"""The clock skew allowed between the machines of one deployment, in seconds."""


class Deadline(NamedTuple):
    at: float
    seat: int


def next_due(log: TableLog) -> Deadline | None:
    """Return the next automatic tap, due if nobody taps first. None while the race is paused."""
    racers = log.match.racers
    if not racers or log.on_hold:
        return None
    start = next(m for m in log.head.backwards() if not (m.previous and m.previous.match.racers))
    seats = log.table.seats
    people = [seats[seat] for seat in racers if not seats[seat].is_computer]

    def delay(seat: int) -> float:
        roll = Chance(log.table.computer_seed, "race", start.moves, seat).fraction()
        if not seats[seat].is_computer:
            return TAP_TIMEOUT_SECONDS + roll / 1000
        return _FASTEST_COMPUTER + roll * (_SLOWEST_COMPUTER - _FASTEST_COMPUTER)

    first = min(racers, key=delay)
    if not people:
        return Deadline(0.0, first)
    started = max(
        _unless_future(start.entry.at), _paused_until([seat.learner_id for seat in people])
    )
    return Deadline(started + delay(first), first) if started < math.inf else None


def _unless_future(timestamp: float) -> float:
    """Return the timestamp, or 0 if it is in the future because the clock was put back."""
    return timestamp if timestamp < now() + _CLOCKS_MAY_DIFFER else 0.0


def _paused_until(learner_ids: Collection[int | None]) -> float:
    """Return when the teacher's pause ended, or infinity while it lasts, so it costs no race."""
    if visitor().at_home:
        return 0.0
    held = Classroom.paused & ~Pupil.excused
    theirs = select(held, Classroom.resumed_at).join(Classroom.pupils)
    rooms = db().execute(theirs.where(Pupil.id.in_(learner_ids)))
    ends = (math.inf if paused else _unless_future(resumed or 0.0) for paused, resumed in rooms)
    return max(ends, default=0.0)


def lacks_a_racer(log: TableLog) -> bool:
    """Whether a pupil who should tap has been called away, or is on another page."""
    seats = [log.table.seats[seat] for seat in log.match.racers]
    people = [seat.learner_id for seat in seats if not seat.is_computer]
    if not people or visitor().at_home:
        return False
    away = Pupil.called | ~Pupil.whereabouts.endswith(log.table.id)
    return db().scalar(select(Pupil.id).where(Pupil.id.in_(people), away).limit(1)) is not None


def outcome_shows_for(head: LogState) -> float:
    """For how many more seconds the last race's outcome stays on the table."""
    present = now()
    for log_state in head.backwards():
        age = present - log_state.entry.at
        if not -_CLOCKS_MAY_DIFFER < age < OUTCOME_DISPLAY_SECONDS:
            break
        if log_state.previous and log_state.previous.match.racers and not log_state.match.racers:
            return OUTCOME_DISPLAY_SECONDS - age
    return 0.0
