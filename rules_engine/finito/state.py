"""The full state of a Finito match, and one seat's view of it."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules_engine.finito.cards import Cards, hearts_on
from rules_engine.finito.scoring import Tally, tallies, totals
from rules_engine.game import Phase

HAND_SIZE = 2
TABLE_SIZE = 6
MOST_MISSES = 12
COLOUR_COUNTS = range(2, 6)
GOALS = range(3, 41)
_CARDS_PER_TURN = 3  # about: the draw, and the refill after taking three
_cached_tallies = lru_cache(256)(tallies)  # A view is scored many times, a search state once.


class Ending(StrEnum):
    GOAL_REACHED = "goal-reached"
    PILE_EMPTY = "pile-empty"
    NO_MATCH_LEFT = "no-match-left"
    TOO_MANY_MISSES = "too-many-misses"


class State(NamedTuple):
    """The full state of a match. The draw pile lists its top card first."""

    hands: tuple[Cards, ...]
    table: Cards
    draw: Cards
    taken: tuple[Cards, ...]
    turn: int = 0
    misses: int = 0
    phase: Phase = Phase.PLAYING

    @property
    def has_drawn(self) -> bool:
        return len(self.hands[self.turn]) > HAND_SIZE

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores if the game ended now."""
        return totals(tallies(self.taken))


class View(NamedTuple):
    seat: int
    hand: Cards
    actions: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    table: Cards
    pile_size: int
    taken: tuple[Cards, ...]
    turn: int
    misses: int
    phase: Phase
    colours: int
    together: int
    open_hands: tuple[Cards, ...]
    """Every seat's cards, at a table that plays together."""

    @property
    def tallies(self) -> tuple[Tally, ...]:
        """The tallies of the colours in play."""
        return _cached_tallies(self.taken)[: self.colours]

    @property
    def hearts(self) -> int:
        """The total of the hearts taken by all players."""
        return sum(map(hearts_on, self.taken))

    @property
    def next_seat(self) -> int:
        return (self.turn + 1) % len(self.hand_sizes)

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores if the game ended now."""
        return totals(self.tallies)

    @property
    def has_drawn(self) -> bool:
        """Whether the seat in turn, whichever it is, has drawn."""
        return self.hand_sizes[self.turn] > HAND_SIZE

    @property
    def end_is_near(self) -> bool:
        """Whether the pile will last at most about two more turns each."""
        return self.pile_size <= 2 * _CARDS_PER_TURN * len(self.hand_sizes)
