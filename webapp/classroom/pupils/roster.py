"""Who is in a class, and on which device."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from pyuca import Collator
from sqlalchemy import delete, select
from sqlalchemy.orm.attributes import set_committed_value

from webapp.classroom.changes import changes_class
from webapp.classroom.pupils.codes import give_new_code
from webapp.classroom.pupils.pictures import least_used_picture, new_picture_code
from webapp.storage.base import now
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.people import DeviceLink, Learner
from webapp.storage.session import advisory_lock, db, is_writing
from webapp.storage.teachers import Teacher
from webapp.web.cpu_pool import WorkQueue, compute

MOST_PUPILS = 60
MOST_ON_A_DEVICE = 4
"""Pupils who share a device share a table."""


def new_class(name: str, teacher: Teacher) -> Classroom:
    room = Classroom(name=name, teachers=[teacher], learner=Learner())
    give_new_code(room)
    db().add(room)
    db().flush()
    return room


def add_pupils(room: Classroom, names: Iterable[str]) -> None:
    for name in names:
        picture = least_used_picture(pupil.learner.picture for pupil in room.pupils)
        learner = Learner(name=name, picture=picture)
        room.pupils.append(Pupil(learner=learner, picture_code=new_picture_code()))


def by_name(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(pupils, key=lambda pupil: (_sort_key(pupil.name), pupil.id))


@lru_cache(maxsize=4096)
def _sort_key(name: str) -> tuple[int, ...]:
    """By the Unicode collation algorithm, so that Łucja is among the Ls."""
    # In a thread: the first call takes 0.2 s to load the table.
    return tuple(compute(_collator, WorkQueue.LOADING).sort_key(name))


@cache
def _collator() -> Collator:
    return Collator()


def pupil_numbered(room: Classroom, number: int | None) -> Pupil | None:
    found = next((pupil for pupil in room.pupils if pupil.id == number), None)
    if found:  # Loaded lazily later, the class would be None if it had just been deleted.
        set_committed_value(found, "room", room)
    return found


def present(room: Classroom) -> list[Pupil]:
    return by_name(pupil for pupil in room.pupils if pupil.link)


def by_device(pupils: Iterable[Pupil]) -> list[list[Pupil]]:
    """Group the pupils who are present by the device that they share."""
    groups: defaultdict[str, list[Pupil]] = defaultdict(list)
    for pupil in pupils:
        if pupil.device:
            groups[pupil.device].append(pupil)
    return list(groups.values())


def with_mates(room: Classroom, pupils: Iterable[Pupil]) -> list[Pupil]:
    """These pupils, and whoever shares a device with one of them."""
    chosen = list(pupils)
    devices = {pupil.device for pupil in chosen if pupil.device}
    return by_name(pupil for pupil in room.pupils if pupil in chosen or pupil.device in devices)


def with_guests(ids: Sequence[int]) -> list[int]:
    """These learners, then the guests who were made on their tablets."""
    guests = select(Learner.id).where(Learner.host_id.in_(ids)).order_by(Learner.id)
    return [*ids, *db().scalars(guests)]


def _pupils_on(device: str) -> list[Pupil]:
    return [pupil for pupil in _linked_to(device) if not pupil.has_lapsed]


def _linked_to(device: str) -> Sequence[Pupil]:
    """Return the device's pupils. Inside `writing()`, lock it against any other class."""
    if is_writing():
        advisory_lock(f"device:{device}")
    linked = select(DeviceLink.learner_id).filter_by(device=device, personal=False)
    return db().scalars(select(Pupil).where(Pupil.id.in_(linked))).unique().all()


def has_room(device: str) -> bool:
    return len(_pupils_on(device)) < MOST_ON_A_DEVICE


def is_in_another_class(device: str, room: Classroom) -> bool:
    return any(pupil.room is not room for pupil in _pupils_on(device))


@changes_class
def put_on_device(pupil: Pupil, device: str) -> None:
    for earlier in {pupil, *(one for one in _linked_to(device) if one.has_lapsed)}:
        free_name(earlier)
    db().execute(delete(DeviceLink).filter_by(device=device, personal=True))
    pupil.seen_at = now()
    for learner_id in with_guests([pupil.id]):
        db().add(DeviceLink(device=device, learner_id=learner_id))
    db().flush()
    db().expire(pupil, ["stored_link"])


@changes_class
def free_device(device: str) -> None:
    for pupil in _linked_to(device):
        free_name(pupil)


@changes_class
def dismiss(pupil: Pupil) -> None:
    """Forget all that lasts for one lesson."""
    free_name(pupil)
    pupil.sent_to, pupil.answer, pupil.team, pupil.absent = "", {}, None, False


@changes_class
def free_name(pupil: Pupil) -> None:
    """Unlink a pupil from their device. They keep their seat, lesson progress and assignment."""
    theirs = DeviceLink.learner_id.in_(with_guests([pupil.id]))
    db().execute(delete(DeviceLink).where(theirs, ~DeviceLink.personal))
    db().expire(pupil, ["stored_link"])
    pupil.whereabouts, pupil.seen_at = "", None
    pupil.called = pupil.excused = False
    pupil.help_asked = pupil.move_asked = pupil.wanted_by = None
