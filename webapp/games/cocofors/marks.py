"""A Cocofors card's marks, its diamond and characters, which may differ in a real box."""

from collections.abc import Collection

from rules_engine.cocofors.cards import Card, Character
from webapp.games.cocofors.names import CHARACTER_TITLES
from webapp.web.forms import Text
from webapp.web.i18n import lazy_gettext

DIAMOND = "diamond"
MARKS: dict[str, Text] = {
    DIAMOND: lazy_gettext("Diamond"),
    **{character.value: title for character, title in CHARACTER_TITLES.items()},
}


def marks_of(card: Card) -> list[str]:
    return [DIAMOND] * card.diamond + [character.value for character in card.characters]


def marked(card: Card, marks: Collection[str]) -> Card:
    characters = tuple(character for character in Character if character in marks)
    return card._replace(diamond=DIAMOND in marks, characters=characters)
