"""Pupils change class. Settings and progress are the learner's, so they follow."""

from collections.abc import Sequence

from sqlalchemy import delete, select

from rules_engine.strategy import Difficulty
from webapp.classroom.changes import changes_class
from webapp.classroom.pupils.erasing import leave_shared_games
from webapp.classroom.pupils.roster import dismiss, with_guests
from webapp.classroom.seating.table_options import computer_level
from webapp.classroom.seating.tables import SeatingPlan
from webapp.storage.classes import Classroom, ClassTable, Pupil
from webapp.storage.decks import ClassDeck
from webapp.storage.session import db


@changes_class
def move_pupils(room: Classroom, pupils: Sequence[Pupil], target: Classroom) -> None:
    """Inside `changing()` for both classes. Those who move together stay a group."""
    plan = SeatingPlan(room)
    emptied = [n for n in plan.tables if all(one in pupils for one in plan.pupils_at(n))]
    db().execute(
        delete(ClassTable).where(ClassTable.class_id == room.id, ClassTable.number.in_(emptied))
    )
    leaving = with_guests([pupil.id for pupil in pupils])
    leave_shared_games(leaving, Difficulty(computer_level(room)))
    for pupil in pupils:
        dismiss(pupil)
        pupil.room = target


def pass_on_preparation(room: Classroom, following: Classroom) -> None:
    """Next year's class starts with this one's options and decks."""
    following.picture_codes, following.table_answers = room.picture_codes, dict(room.table_answers)
    for chosen in db().scalars(select(ClassDeck).filter_by(class_id=room.id)).all():
        db().add(ClassDeck(class_id=following.id, game=chosen.game, deck_id=chosen.deck_id))
