"""What the things of Finito are called. Names are short: six cards are a lot to hold in mind."""

from collections.abc import Iterable

from rules_engine.finito.cards import Card, Colour
from webapp.games.finito.pictures import Picture
from webapp.web.i18n import cached_by_language, gettext, lazy_gettext, listed

COLOURS = {
    Colour.RED: lazy_gettext("red"),
    Colour.YELLOW: lazy_gettext("yellow"),
    Colour.GREEN: lazy_gettext("green"),
    Colour.BLUE: lazy_gettext("blue"),
    Colour.PURPLE: lazy_gettext("purple"),
}


@cached_by_language
def picture_name(picture: str) -> str:
    return Picture.of(picture).spoken


@cached_by_language
def pictures_name(card: Card) -> str:
    """As in "key and moon"."""
    return listed(map(picture_name, card.pictures))


@cached_by_language
def value_name(card: Card) -> str:
    """As in "red 4" or "blue heart"."""
    colour = COLOURS[card.colour]
    if card.number:
        return gettext("%(colour)s %(number)d", colour=colour, number=card.number)
    if card.hearts == 1:
        return gettext("%(colour)s heart", colour=colour)
    return gettext("%(colour)s double heart", colour=colour)


@cached_by_language
def a_card_of_value(card: Card) -> str:
    return gettext("a %(value)s", value=value_name(card))


def value_names(cards: Iterable[Card]) -> str:
    return listed(map(value_name, cards))


@cached_by_language
def card_name(card: Card, *between: str) -> str:
    """The pictures come first, as they decide the move."""
    return ", ".join([*map(picture_name, card.pictures), *between, value_name(card)])
