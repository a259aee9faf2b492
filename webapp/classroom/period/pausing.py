"""The teacher's pause: it holds everybody but those whom they have since sent somewhere."""

from collections.abc import Iterable

from webapp.classroom.changes import changes_class
from webapp.storage.base import now
from webapp.storage.classes import Classroom, Pupil


def is_paused(tablet: Iterable[Pupil]) -> bool:
    return all(pupil.room.paused and not pupil.excused for pupil in tablet)


@changes_class
def start_pause(room: Classroom) -> None:
    room.paused = True
    for pupil in room.pupils:
        pupil.excused = False


@changes_class
def excuse(room: Classroom, pupil: Pupil) -> None:
    if room.paused and pupil.link:
        pupil.excused, room.resumed_at = True, now()
        if all(other.excused for other in room.pupils if other.link):
            end_pause(room)


@changes_class
def end_pause(room: Classroom) -> None:
    if room.paused:
        room.paused, room.resumed_at = False, now()
