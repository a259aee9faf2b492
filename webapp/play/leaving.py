"""Giving up a game, and freeing a seat."""

from sqlalchemy import delete, select

from rules_engine.strategy import Difficulty
from webapp.identity.visitors import visitor
from webapp.play.access import visitors_seats
from webapp.play.log import TableLog
from webapp.storage.classes import ClassTable
from webapp.storage.session import db, writing
from webapp.storage.tables import Seat, SeatEvent, Table


def teachers_tables() -> set[str]:
    """Return the ids of the current tables of the visitor's class. Only a teacher ends those."""
    classes = {pupil.class_id for pupil in visitor().pupils}
    first = select(ClassTable.table_id).where(ClassTable.class_id.in_(classes))
    found: set[str] = set()
    latest: set[str] = set(db().scalars(first)) if classes else set()
    while latest:
        found |= latest
        sequels = db().scalars(select(Table.sequel_id).where(Table.id.in_(latest)))
        latest = set(filter(None, sequels))
    return found


def has_other_players(table: Table) -> bool:
    mine = visitors_seats(table)
    return any(seat.learner and seat not in mine for seat in table.seats)


def give_up(log: TableLog) -> None:
    """Delete the game, or if people on other devices are in it, leave it to them."""
    with writing():
        if not has_other_players(log.table):
            db().execute(delete(Table).filter_by(id=log.table.id))
            return
        for seat in visitors_seats(log.table):
            if not (log.table.finished or seat.is_computer):
                log.hand_over(seat, Difficulty.GENTLE)
            free_seat(seat)
            seat.invitation = None
        log.save()


def free_seat(seat: Seat) -> None:
    """Vacate a seat and delete its events, so that the next player does not see them."""
    db().execute(delete(SeatEvent).filter_by(table_id=seat.table_id, seat=seat.number))
    seat.vacate()
