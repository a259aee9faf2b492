"""The pictures of a Finito deck: ours, or those of somebody's box.

The engine only compares pictures, so all that is known of one is in its text, which a stored game
keeps. It is one of our keys ("boat"), a name that borrows a drawing ("ship (boat)"), or a name
alone ("sun"), which an emoji may lead. One of our names that is to have no drawing is "boat ()".
"""

import re
from typing import NamedTuple

from webapp.web.i18n import lazy_gettext

DRAWINGS = {
    "apple": lazy_gettext("apple"),
    "boat": lazy_gettext("boat"),
    "cauldron": lazy_gettext("cauldron"),
    "chest": lazy_gettext("chest"),
    "drum": lazy_gettext("drum"),
    "fish": lazy_gettext("fish"),
    "key": lazy_gettext("key"),
    "ladder": lazy_gettext("ladder"),
    "moon": lazy_gettext("moon"),
    "umbrella": lazy_gettext("umbrella"),
}

_BORROWING = re.compile(rf"(.+) \(({'|'.join(DRAWINGS)}|)\)")
_EMOJI = re.compile("[\u200d\u2300-\u2bff\ufe0f\U0001f000-\U0001faff]+")
_LETTERS_A_LINE = 6


class Picture(NamedTuple):
    name: str
    """As typed, emoji included."""
    drawing: str = ""

    @classmethod
    def of(cls, text: str) -> "Picture":
        if text in DRAWINGS:
            return cls(str(DRAWINGS[text]), text)
        borrowing = _BORROWING.fullmatch(text)
        return cls(borrowing[1], borrowing[2]) if borrowing else cls(text)

    @property
    def spoken(self) -> str:
        return " ".join(_EMOJI.sub("", self.name).split()) or self.name

    @property
    def emoji(self) -> str:
        found = _EMOJI.search(self.name)
        return found[0] if found else ""

    @property
    def lines(self) -> list[str]:
        """What a card shows where there is no drawing."""
        name = self.spoken
        first, space, rest = name.rpartition(" ")
        return [first, rest] if space and len(name) > _LETTERS_A_LINE else [name]
