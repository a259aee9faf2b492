"""The groups that a teacher keeps: who shares a tablet with whom, from lesson to lesson."""

import secrets
from collections import defaultdict
from collections.abc import Iterable

from webapp.classroom.changes import changes_class
from webapp.classroom.pupils.roster import MOST_ON_A_DEVICE, by_device, by_name, present
from webapp.storage.classes import Classroom, Pupil


def kept_groups(room: Classroom) -> list[list[Pupil]]:
    groups: defaultdict[str, list[Pupil]] = defaultdict(list)
    for pupil in by_name(room.pupils):
        if pupil.group_key:
            groups[pupil.group_key].append(pupil)
    return [group for group in groups.values() if len(group) > 1]


def group_of(pupil: Pupil) -> list[Pupil]:
    """Empty for a pupil who is in none."""
    return next((group for group in kept_groups(pupil.room) if pupil in group), [])


def brought_by(pupil: Pupil) -> list[Pupil]:
    """Whom this name brings up. Nobody once one of the group is in: they have said who is there."""
    others = [other for other in group_of(pupil) if other is not pupil]
    settled = any(other.link or other.team is not None for other in others)
    return [] if settled else others[: MOST_ON_A_DEVICE - 1]


def unkept_tablets(room: Classroom) -> list[list[Pupil]]:
    """The tablets whose pupils are not a kept group, its absent members aside."""
    return [
        tablet
        for tablet in by_device(present(room))
        if tablet != ([one for one in group_of(tablet[0]) if one.link] or tablet[:1])
    ]


@changes_class
def keep_together(pupils: Iterable[Pupil]) -> None:
    """They leave the groups that they were in. A pupil kept alone is in none."""
    key = secrets.token_hex(8)
    for pupil in pupils:
        pupil.group_key = key
