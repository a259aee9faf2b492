"""Which classes a teacher may open. This is the only access check for classes."""

from flask import abort
from sqlalchemy import select

from webapp.identity.aides import enforce_aide_permissions
from webapp.identity.teachers import signed_in_teacher, teacher_or_sign_in
from webapp.storage.classes import Classroom
from webapp.storage.session import db
from webapp.storage.teachers import Teacher


def teaches(room: Classroom) -> bool:
    """Whether the signed-in account is a teacher or an aide of this class."""
    return signed_in_teacher() in room.teachers


def taught_class(class_id: str) -> Classroom:
    """Return the class, or 404 both if it is another teacher's and if it does not exist."""
    teacher = teacher_or_sign_in()
    room = db().get(Classroom, class_id)
    if room is None or not teaches(room):
        abort(404)
    if teacher in room.aides:
        enforce_aide_permissions()
    return room


def classes_of(teacher: Teacher) -> list[Classroom]:
    theirs = select(Classroom).where(Classroom.teachers.contains(teacher))
    return list(db().scalars(theirs.order_by(Classroom.created_at)))


def classes_run_by(teacher: Teacher) -> list[Classroom]:
    """Return the teacher's classes, except those in which they are an aide."""
    return [room for room in classes_of(teacher) if teacher not in room.aides]
