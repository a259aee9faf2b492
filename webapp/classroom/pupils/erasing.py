"""Erasing all that is stored about a pupil or a class."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, delete, func, select, tuple_, update

from rules_engine.strategy import Difficulty
from webapp.classroom.changes import changes_class
from webapp.classroom.pupils.roster import with_guests
from webapp.classroom.seating.table_options import computer_level
from webapp.play.log import MOST_ENTRIES, TableLog
from webapp.storage.batches import delete_in_batches
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.learning import KnownSkills, StoredEvidence
from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.storage.tables import CardList, Entry, Seat, SeatEvent, Table, has_seat_for

_TABLES_AT_ONCE = 20


def erase_history(pupils: Sequence[Pupil]) -> None:
    """Delete most of what `erase_pupil` and `erase_class` would, in short transactions first."""
    ids = with_guests([pupil.id for pupil in pupils])
    for learner_id in ids:
        for model in (StoredEvidence, KnownSkills):
            delete_in_batches(model.id, model.learner_id == learner_id)
    delete_in_batches(Table.id, has_seat_for(ids) & ~_shared(ids) & Table.finished, _TABLES_AT_ONCE)


@changes_class
def erase_pupil(pupil: Pupil) -> None:
    _erase_learners(with_guests([pupil.id]), Difficulty(computer_level(pupil.room)))


@changes_class
def erase_class(room: Classroom) -> None:
    projector, level = room.learner_id, Difficulty(computer_level(room))
    _erase_learners(with_guests([pupil.id for pupil in room.pupils]), level)
    db().execute(delete(Classroom).filter_by(id=room.id))
    _erase_learners([projector], level)


def hand_over(table: Table, ids: list[int], level: Difficulty) -> int:
    """Give these learners' seats to bots. Returns the table's version until then."""
    seats = [seat for seat in table.seats if seat.learner_id in ids and not seat.is_computer]
    last = db().scalar(select(func.max(Entry.number)).filter_by(table_id=table.id)) or 0
    # A full log takes no more entries, and needs none: a bot plays an empty seat.
    if seats and not table.finished and last + len(seats) <= MOST_ENTRIES:
        TableLog(table).lend(seats, level)
    return last


def _shared(ids: list[int]) -> ColumnElement[bool]:
    return Table.seats.any(Seat.learner_id.not_in(ids) & Seat.learner_id.is_not(None))


def _erase_learners(ids: list[int], level: Difficulty) -> None:
    going_on = select(Table).where(has_seat_for(ids), _shared(ids), ~Table.finished)
    for table in db().scalars(going_on).unique().all():
        hand_over(table, ids, level)
    theirs = Seat.learner_id.in_(ids)
    seats = select(Seat.table_id, Seat.number).where(theirs)
    db().execute(delete(SeatEvent).where(tuple_(SeatEvent.table_id, SeatEvent.seat).in_(seats)))
    # Their invitation link would otherwise open their seat again.
    db().execute(update(Seat).where(theirs).values(invitation=None, name=None))
    db().execute(delete(Table).where(has_seat_for(ids), ~_shared(ids)))
    db().execute(delete(Learner).where(Learner.id.in_(ids)))
    db().execute(delete(Learner).where(Learner.host_id.in_(ids)))  # Any created meanwhile.
    # A game's copy of a deck holds whatever words were typed on its cards.
    db().execute(delete(CardList).where(CardList.digest.not_in(select(Table.card_list))))
