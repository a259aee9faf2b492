"""Opening a class's lesson, keeping it open, and noting that tablets wait for it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import update

from webapp.classroom.changes import Audience, changing
from webapp.storage.base import now
from webapp.storage.classes import Classroom
from webapp.storage.session import db, writing

HEARTBEAT_SECONDS = 30
"""How often a waiting tablet polls. Activity is stored no more often than that."""


@contextmanager
def leading(room: Classroom, *audiences: Audience) -> Iterator[None]:
    """A `changing()` by which the teacher leads the class, and so opens its lesson."""
    with changing(room, *audiences):
        room.active_at, room.waiting_at = now(), None
        yield


def open_lesson(room: Classroom) -> None:
    note_activity(room)
    if not room.lesson_is_open:
        with leading(room):
            pass


def note_activity(room: Classroom) -> None:
    """Keep an open lesson from expiring. Never reopens one, even if it has only just ended."""
    if room.lesson_is_open and not _is_recent(room.active_at, HEARTBEAT_SECONDS):
        still_open = update(Classroom).filter_by(id=room.id, active_at=room.active_at)
        with writing():
            db().execute(still_open.values(active_at=now()))


def note_waiting(room: Classroom) -> None:
    if not tablets_are_waiting(room):
        with changing(room, Audience.BOARD):
            room.waiting_at = now()
    elif not _is_recent(room.waiting_at, HEARTBEAT_SECONDS):
        with writing():
            room.waiting_at = now()


def tablets_are_waiting(room: Classroom) -> bool:
    return not room.lesson_is_open and _is_recent(room.waiting_at, 3 * HEARTBEAT_SECONDS)


def _is_recent(moment: float | None, seconds: float) -> bool:
    return moment is not None and abs(now() - moment) < seconds
