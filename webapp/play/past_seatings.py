"""Records the seats that a teacher has moved a learner off, so that their moves stay theirs."""

from typing import Any, TypedDict

from sqlalchemy import select

from webapp.play.leaving import free_seat
from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.storage.tables import Seat, SeatEvent


class PastSeating(TypedDict):
    table: str
    seat: int
    after: int
    until: int
    """The learner's entries are those past `after`, up to this one."""
    asides: list[Any]
    """The version, kind and detail of each seat event."""


def past_seatings_at(learner: Learner | None, table_id: str) -> list[PastSeating]:
    return (
        [seating for seating in learner.stints if seating["table"] == table_id] if learner else []
    )


def end_seating(seat: Seat, version: int) -> None:
    """Vacate the seat, moving its events (refused moves and help) to the learner's record."""
    if seat.learner:
        rows = (
            select(SeatEvent.version, SeatEvent.kind, SeatEvent.detail)
            .filter_by(table_id=seat.table_id, seat=seat.number)
            .order_by(SeatEvent.id)
        )
        seating = PastSeating(
            table=seat.table_id,
            seat=seat.number,
            after=seat.taken_after,
            until=version,
            asides=[list(row) for row in db().execute(rows)],
        )
        seat.learner.stints = [*seat.learner.stints, seating]
    free_seat(seat)
