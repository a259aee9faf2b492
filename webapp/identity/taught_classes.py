"""Which classes a teacher may open. This is the one access check."""

from flask import abort
from sqlalchemy import select

from webapp.identity.aides import hold_to_an_aides_rights
from webapp.identity.teachers import signed_in_teacher, teacher_or_sign_in
from webapp.storage.classes import Classroom
from webapp.storage.session import db
from webapp.storage.teachers import Teacher


def teaches(room: Classroom) -> bool:
    """As its teacher or as an aide."""
    return signed_in_teacher() in room.teachers


def taught_class(class_id: str) -> Classroom:
    """Another teacher's class is as unknown as one that does not exist."""
    teacher = teacher_or_sign_in()
    room = db().get(Classroom, class_id)
    if room is None or not teaches(room):
        abort(404)
    if teacher in room.aides:
        hold_to_an_aides_rights()
    return room


def classes_of(teacher: Teacher) -> list[Classroom]:
    theirs = select(Classroom).where(Classroom.teachers.contains(teacher))
    return list(db().scalars(theirs.order_by(Classroom.created_at)))


def classes_run_by(teacher: Teacher) -> list[Classroom]:
    """Without those in which they are an aide."""
    return [room for room in classes_of(teacher) if teacher not in room.aides]
