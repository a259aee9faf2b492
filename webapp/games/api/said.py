"""`Said`: text paired with a version that is safe to say on a loudspeaker.

Text built from a seat's own view is a `Said`, and is private unless its author says otherwise. A
plain `str` is built from the public view, and so has nothing to leak.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from webapp.web.i18n import gettext, sentences


class Said(NamedTuple):
    text: str = ""
    """For the player's own eyes, screen reader and headphones."""
    aloud: str = ""
    """What a loudspeaker says instead. If empty, it says nothing."""


def public(text: str) -> Said:
    return Said(text, text)


def joined(*parts: Said) -> Said:
    return Said(sentences(*(p.text for p in parts)), sentences(*(p.aloud for p in parts)))


def by_place(card: Any, hand: Sequence[Any]) -> str:
    """Name a hidden card by its position, as in "card 2". `hand` is in the order shown."""
    return gettext("card %(number)d", number=hand.index(card) + 1)
