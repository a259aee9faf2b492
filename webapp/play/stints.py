"""The seats that a teacher has moved a learner off. What they did there stays theirs."""

from typing import Any, TypedDict

from sqlalchemy import delete, select

from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.storage.tables import Aside, Seat


class Stint(TypedDict):
    table: str
    seat: int
    after: int
    until: int
    """The learner's entries are those past `after`, up to this one."""
    asides: list[Any]
    """The version, kind and detail of each."""


def stints_at(learner: Learner | None, table_id: str) -> list[Stint]:
    return [stint for stint in learner.stints if stint["table"] == table_id] if learner else []


def end_stint(seat: Seat, version: int) -> None:
    """Empty the seat. Its refused tries and its help go with whoever sat there."""
    own = (Aside.table_id == seat.table_id) & (Aside.seat == seat.number)
    if seat.learner:
        rows = select(Aside.version, Aside.kind, Aside.detail).where(own).order_by(Aside.id)
        stint = Stint(
            table=seat.table_id,
            seat=seat.number,
            after=seat.taken_after,
            until=version,
            asides=[list(row) for row in db().execute(rows)],
        )
        seat.learner.stints = [*seat.learner.stints, stint]
    db().execute(delete(Aside).where(own))
    seat.vacate()
