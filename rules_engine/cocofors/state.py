"""The full state of a Cocofors match, and one seat's view of it."""

from enum import StrEnum
from typing import NamedTuple

from rules_engine.cocofors.cards import Card, Cards, Character
from rules_engine.game import Phase

MOST_ROUNDS = 20
HIGHEST_NUMBERS = (5, 10)
HAND_SIZES = range(3, 9)
FEWEST_LEFT = 4
"""The cards that must remain once the hands are dealt."""
GOALS = range(6, 41)


class Slap(StrEnum):
    UNTIMED = "untimed"
    RACE = "race"


class Copy(NamedTuple):
    """A snapshot of a shown hand that one viewer can still see."""

    viewer: int
    owner: int
    cards: Cards


class State(NamedTuple):
    """The full state of a match. Piles list their top card first."""

    hands: tuple[Cards, ...]
    discard: Cards
    draw: Cards
    turn: int
    dealer: int
    round: int
    scores: tuple[int, ...]
    seed: int
    direction: int = 1
    drawn: Card | None = None
    owe_tap: tuple[int, ...] = ()
    shown: tuple[int, ...] = ()
    copies: tuple[Copy, ...] = ()
    phase: Phase = Phase.PLAYING
    reshuffles: int = 0
    played: int = 0
    """The cards played towards the team's goal."""


class View(NamedTuple):
    seat: int
    hand: Cards
    actions: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    discard: Cards
    pile_size: int
    turn: int
    direction: int
    drawn: Card | None
    """The drawn card awaiting play or keep. Only its holder sees it, unless playing together."""
    deciding: bool
    """Whether the seat in turn holds a drawn card that it must play or keep."""
    owe_tap: tuple[int, ...]
    copies: tuple[Copy, ...]
    counted: tuple[Cards, ...]
    """Every seat's cards, once the round is over and they are laid down to be added up."""
    dealer: int
    round: int
    rounds: int
    scores: tuple[int, ...]
    phase: Phase
    specials: tuple[Character, ...]
    """The special actions that have an effect at this table."""
    slap: Slap
    highest: int
    together: int
    played: int
    open_hands: tuple[Cards, ...]
    """Every seat's cards, at a table that plays together."""

    @property
    def next_seat(self) -> int:
        return (self.turn + self.direction) % len(self.hand_sizes)

    @property
    def top(self) -> Card:
        return self.discard[0]

    @property
    def shown_hands(self) -> dict[int, Cards]:
        return {copy.owner: copy.cards for copy in self.copies}

    def characters(self, card: Card) -> tuple[Character, ...]:
        """Return the card's characters that have an effect at this table."""
        return tuple(character for character in card.characters if character in self.specials)
