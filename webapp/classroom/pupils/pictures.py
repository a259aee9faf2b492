"""The picture beside each pupil's name, and the secret pictures that can protect that name."""

import secrets
from collections import Counter
from collections.abc import Iterable

from webapp.games.api.teaching import N_
from webapp.identity.login_throttle import Limit, forget, note_guess
from webapp.identity.visitors import visitor
from webapp.storage.classes import Pupil
from webapp.storage.people import initial_picture
from webapp.web.i18n import gettext

_NAMES = (
    *(N_("Sun"), N_("House"), N_("Fish"), N_("Tree"), N_("Car"), N_("Cat"), N_("Star")),
    *(N_("Balloon"), N_("Flower"), N_("Boat"), N_("Apple"), N_("Rocket"), N_("Butterfly")),
    *(N_("Moon"), N_("Umbrella"), N_("Crown"), N_("Rabbit"), N_("Ice cream"), N_("Snail")),
    *(N_("Heart"), N_("Key"), N_("Frog"), N_("Train"), N_("Carrot"), N_("Drum"), N_("Cloud")),
    *(N_("Bird"), N_("Present"), N_("Bear"), N_("Kite"), N_("Cherries"), N_("Snowman")),
)
PICTURES = {f"pupil-{number}": name for number, name in enumerate(_NAMES)}
"""The symbols of `art/pupils.svg`, and their names."""
KEYS = dict(zip("012345678", PICTURES.items(), strict=False))
"""The picture and the name for each digit of a picture code."""
CODE_LENGTH = 3


def least_used_picture(used: Iterable[str | None]) -> str:
    return min(PICTURES, key=Counter(used).__getitem__)


def free_pictures(pupil: Pupil) -> dict[str, str]:
    """Those that no classmate has, each with its name. An initial is always free."""
    taken = {other.learner.picture for other in pupil.room.pupils if other is not pupil}
    free = {picture: gettext(name) for picture, name in PICTURES.items() if picture not in taken}
    return {initial_picture(pupil.name): gettext("My initial"), **free}


def new_picture_code() -> str:
    return "".join(secrets.SystemRandom().sample(list(KEYS), CODE_LENGTH))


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
