"""What the things of Cocofors are called."""

from collections.abc import Callable, Iterable

from rules_engine.cocofors.cards import Card, Character, PlayRule, Symbol
from webapp.web.i18n import cached_by_language, gettext, lazy_gettext, listed, sentences

Characters = tuple[Character, ...]

SYMBOLS = {
    Symbol.BRANCH: lazy_gettext("Branch"),
    Symbol.STONE: lazy_gettext("Stone"),
    Symbol.LEAF: lazy_gettext("Leaf"),
    Symbol.MUSHROOM: lazy_gettext("Mushroom"),
}
GOES_ON = {
    Symbol.BRANCH: lazy_gettext("Stone goes on Branch."),
    Symbol.STONE: lazy_gettext("Leaf goes on Stone."),
    Symbol.LEAF: lazy_gettext("Mushroom goes on Leaf."),
    Symbol.MUSHROOM: lazy_gettext("Branch goes on Mushroom."),
}
"""Whole sentences, as French needs its articles. The key is the symbol that lies under."""
CHARACTERS = {
    Character.SEATED: lazy_gettext("seated"),
    Character.PROFILE: lazy_gettext("in profile"),
    Character.HAT: lazy_gettext("hat"),
    Character.GLASSES: lazy_gettext("glasses"),
}
CHARACTER_TITLES = {
    Character.SEATED: lazy_gettext("Seated"),
    Character.PROFILE: lazy_gettext("In profile"),
    Character.HAT: lazy_gettext("Hat"),
    Character.GLASSES: lazy_gettext("Glasses"),
}
EFFECTS = {
    Character.SEATED: lazy_gettext("All the other players draw a card."),
    Character.PROFILE: lazy_gettext("Play turns the other way."),
    Character.HAT: lazy_gettext("The other players must tap."),
    Character.GLASSES: lazy_gettext("The same player plays again."),
}
PLAY_RULES = {
    PlayRule.HIGHER: lazy_gettext("higher"),
    PlayRule.CHIFUMI: lazy_gettext("chifumi"),
    PlayRule.DIAMOND: lazy_gettext("diamond"),
}


@cached_by_language
def card_name(card: Card) -> str:
    return f"{SYMBOLS[card.symbol]} {card.number}"


@cached_by_language
def the_card(card: Card) -> str:
    """The name inside a sentence, which in French takes an article."""
    return {
        Symbol.BRANCH: gettext("Branch %(number)d", number=card.number),
        Symbol.STONE: gettext("Stone %(number)d", number=card.number),
        Symbol.LEAF: gettext("Leaf %(number)d", number=card.number),
        Symbol.MUSHROOM: gettext("Mushroom %(number)d", number=card.number),
    }[card.symbol]


def card_names(cards: Iterable[Card]) -> str:
    return listed(map(card_name, cards))


@cached_by_language
def full_name(card: Card, characters: Characters, *first: str) -> str:
    """The name, then `first`, then all else that the card shows, as in "Leaf 5, hat"."""
    shown = [*first, *([gettext("diamond")] if card.diamond else [])]
    shown += [str(CHARACTERS[character]) for character in characters]
    return ", ".join([card_name(card), *dict.fromkeys(shown)])


def full_names(cards: Iterable[Card], characters: Callable[[Card], Characters]) -> str:
    """A sentence for each card, as a name may have commas of its own."""
    return sentences(*(f"{full_name(card, characters(card))}." for card in cards))


def direction_told(direction: int) -> str:
    if direction == 1:
        return gettext("Play goes clockwise.")
    return gettext("Play goes anticlockwise.")


def direction_name(direction: int) -> str:
    return gettext("Clockwise") if direction == 1 else gettext("Anticlockwise")


def worked_sum(cards: Iterable[Card], total: int) -> str:
    """As in "4 + 8 + 1 = 13"."""
    numbers = [str(card.number) for card in cards]
    return f"{' + '.join(numbers)} = {total}" if len(numbers) > 1 else str(total)
