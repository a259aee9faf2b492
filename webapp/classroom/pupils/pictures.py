"""The picture beside each pupil's name, and the secret pictures that can protect that name."""

import secrets
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from webapp.identity.login_throttle import Limit, forget, note_guess
from webapp.identity.visitors import visitor
from webapp.storage.classes import Pupil
from webapp.storage.people import initial_picture
from webapp.web.i18n import gettext

PICTURES = tuple(f"pupil-{number}" for number in range(32))
"""Symbols of `art/pupils.svg`."""
CODE_LENGTH = 3


class Key(NamedTuple):
    """One of the pictures of which a picture code is made."""

    digit: str
    picture: str
    name: str


def least_used_picture(used: Iterable[str | None]) -> str:
    return min(PICTURES, key=Counter(used).__getitem__)


def picture_names() -> dict[str, str]:
    names = (
        *(gettext("Sun"), gettext("House"), gettext("Fish"), gettext("Tree"), gettext("Car")),
        *(gettext("Cat"), gettext("Star"), gettext("Balloon"), gettext("Flower"), gettext("Boat")),
        *(gettext("Apple"), gettext("Rocket"), gettext("Butterfly"), gettext("Moon")),
        *(gettext("Umbrella"), gettext("Crown"), gettext("Rabbit"), gettext("Ice cream")),
        *(gettext("Snail"), gettext("Heart"), gettext("Key"), gettext("Frog"), gettext("Train")),
        *(gettext("Carrot"), gettext("Drum"), gettext("Cloud"), gettext("Bird")),
        *(gettext("Present"), gettext("Bear"), gettext("Kite"), gettext("Cherries")),
        gettext("Snowman"),
    )
    return dict(zip(PICTURES, names, strict=True))


def free_pictures(pupil: Pupil) -> dict[str, str]:
    """Those that no classmate has, each with its name. An initial is always free."""
    taken = {other.learner.picture for other in pupil.room.pupils if other is not pupil}
    free = {picture: name for picture, name in picture_names().items() if picture not in taken}
    return {initial_picture(pupil.name): gettext("My initial"), **free}


def keys() -> dict[str, Key]:
    first = list(picture_names().items())[:9]
    return {str(digit): Key(str(digit), *picture) for digit, picture in enumerate(first)}


def new_picture_code() -> str:
    return "".join(secrets.SystemRandom().sample("012345678", CODE_LENGTH))


def is_picture_code(pupil: Pupil, pressed: str) -> bool:
    """Raises `TooManyGuesses`. The teacher can let the pupil in all the same."""
    noted = note_guess(
        [
            Limit(f"pictures device {visitor().device} {pupil.id}", guesses=4, minutes=15),
            Limit(f"pictures pupil {pupil.id}", guesses=12, minutes=60),
        ]
    )
    if right := secrets.compare_digest(pressed, pupil.picture_code):
        forget(noted)
    return right
