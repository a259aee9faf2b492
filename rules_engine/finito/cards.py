"""The cards of Finito, and which ones a card takes."""

from enum import StrEnum
from typing import NamedTuple


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"


class Card(NamedTuple):
    """A card has either a number or hearts; the other is 0."""

    id: str
    colour: Colour
    number: int
    hearts: int
    pictures: tuple[str, str]

    def __str__(self) -> str:
        return self.id

    def shared_pictures(self, other: "Card") -> tuple[str, ...]:
        return tuple(picture for picture in self.pictures if picture in other.pictures)

    def takes(self, table: "Cards") -> "Cards":
        first, second = self.pictures
        return tuple([card for card in table if first in card.pictures or second in card.pictures])


Cards = tuple[Card, ...]


def table_after(card: Card, table: Cards) -> Cards:
    """Return the table once `card` is played, and before it is refilled."""
    taken = card.takes(table)
    return (*(one for one in table if one not in taken), card) if taken else table


def hearts_on(cards: Cards) -> int:
    return sum(card.hearts for card in cards)


def of_first_colours(cards: Cards, colours: int) -> Cards:
    kept = list(Colour)[:colours]
    return tuple([card for card in cards if card.colour in kept])
