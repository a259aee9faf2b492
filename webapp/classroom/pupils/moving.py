"""Pupils change class. Settings and progress are the learner's, so they follow."""

from collections.abc import Sequence

from sqlalchemy import delete, select

from rules_engine.strategy import Difficulty
from webapp.classroom.changes import changes_class
from webapp.classroom.pupils.erasing import hand_over
from webapp.classroom.pupils.roster import dismiss, with_guests
from webapp.classroom.seating.table_options import computer_level
from webapp.classroom.seating.tables import SeatingPlan
from webapp.play.past_seatings import end_seating
from webapp.storage.classes import Classroom, ClassTable, Pupil
from webapp.storage.decks import ClassDeck
from webapp.storage.session import db
from webapp.storage.tables import Table, has_seat_for


@changes_class
def move_pupils(room: Classroom, pupils: Sequence[Pupil], target: Classroom) -> None:
    """Inside `changing()` for both classes. Those who move together stay a group."""
    plan = SeatingPlan(room)
    emptied = [n for n in plan.tables if all(one in pupils for one in plan.pupils_at(n))]
    db().execute(
        delete(ClassTable).where(ClassTable.class_id == room.id, ClassTable.number.in_(emptied))
    )
    leaving = with_guests([pupil.id for pupil in pupils])
    staying = [pupil.id for pupil in room.pupils if pupil not in pupils]
    # A finished game of the class's too, or its rematch would wait for them.
    in_use = ~Table.finished | Table.id.in_([table.id for table in plan.tables.values()])
    shared = select(Table).where(has_seat_for(leaving), has_seat_for(staying), in_use)
    for table in db().scalars(shared).unique().all():
        version = hand_over(table, leaving, Difficulty(computer_level(room)))
        for seat in (seat for seat in table.seats if seat.learner_id in leaving):
            end_seating(seat, version)
            seat.invitation = None
    room.moved_out = sorted({*room.moved_out, *(pupil.id for pupil in pupils)})
    for pupil in pupils:
        dismiss(pupil)
        pupil.room = target


def names_moved_out(room: Classroom) -> list[str]:
    """Of its former pupils who are now in another class."""
    gone = select(Pupil).where(Pupil.id.in_(room.moved_out), Pupil.class_id != room.id)
    return [pupil.name for pupil in db().scalars(gone).unique()]


def pass_on_preparation(room: Classroom, following: Classroom) -> None:
    """Next year's class starts with this one's options and decks."""
    following.picture_codes, following.table_answers = room.picture_codes, dict(room.table_answers)
    for chosen in db().scalars(select(ClassDeck).filter_by(class_id=room.id)).all():
        db().add(ClassDeck(class_id=following.id, game=chosen.game, deck_id=chosen.deck_id))
