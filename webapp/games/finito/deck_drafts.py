"""Validating a Finito deck from a form or a file, and giving its cards ids."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules_engine.finito.cards import Card, Colour
from rules_engine.finito.deck import DECK_SIZES, HEART, write_deck
from rules_engine.game import Json
from webapp.games.api import deck_cells
from webapp.games.finito import names
from webapp.games.finito.pictures import DRAWINGS, Picture
from webapp.spreadsheets import folded
from webapp.web.i18n import gettext

MOST_PICTURES = 40
LONGEST_PICTURE = 24

OUR_PICTURES = deck_cells.Vocabulary(DRAWINGS)


class Face(NamedTuple):
    """A card without its id."""

    colour: Colour
    number: int
    hearts: int
    pictures: tuple[str, str]

    @property
    def name(self) -> str:
        return names.value_name(Card("", *self))


def by_name(name: str) -> Picture:
    """Return the picture of that name, with our drawing of it if there is one."""
    return Picture(name, "" if Picture(name).emoji else OUR_PICTURES.find(name) or "")


def picture_text(picture: Picture) -> str:
    """Encode a picture for the engine. A built-in one is stored by key, so it is translated."""
    ours = by_name(picture.name).drawing
    if picture.drawing == ours:
        return ours or picture.name
    return f"{picture.name} ({picture.drawing})"


def picture_key(picture: Picture) -> str:
    """Return a key that is equal for two pictures whose spoken names are the same."""
    return OUR_PICTURES.find(picture.spoken) or folded(picture.spoken) or picture.name


def picture_error(picture: Picture) -> str:
    if len(picture.name) <= LONGEST_PICTURE:
        return ""
    return gettext(
        "The name “%(name)s” is too long: a picture’s has %(limit)d letters at most.",
        name=deck_cells.quoted(picture.name),
        limit=LONGEST_PICTURE,
    )


def face_error(face: Face) -> str:
    first, second = face.pictures
    if not first or not second:
        return gettext("The card %(card)s needs two pictures.", card=face.name)
    if first == second:
        return gettext(
            "The card %(card)s has “%(picture)s” twice. It needs two different pictures.",
            card=face.name,
            picture=names.picture_name(first),
        )
    return ""


def too_many_pictures() -> str:
    return gettext("A deck has %(most)d different pictures at most.", most=MOST_PICTURES)


def size_error(cards: int) -> str:
    if cards in DECK_SIZES:
        return ""
    return gettext(
        "A deck has %(least)d to %(most)d cards. This one has %(count)d.",
        least=DECK_SIZES[0],
        most=DECK_SIZES[-1],
        count=cards,
    )


def deck_of(faces: Sequence[Face]) -> list[Json]:
    """Give each card an id, in the form of the standard deck's."""
    labels: dict[str, str] = {key: key for key in DRAWINGS}
    seen: Counter[str] = Counter()
    cards = []
    for face in faces:
        pictures = [labels.setdefault(text, f"p{len(labels)}") for text in face.pictures]
        value = str(face.number or HEART + "s" * (face.hearts > 1))
        name = "-".join([face.colour, value, *pictures])
        seen[name] += 1
        cards.append(Card(name if seen[name] == 1 else f"{name}-{seen[name]}", *face))
    return write_deck(tuple(cards))
