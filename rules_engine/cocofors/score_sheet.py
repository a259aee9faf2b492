"""The score sheet of a Cocofors game played with real cards."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from rules_engine.cocofors.deck import STANDARD_DECK
from rules_engine.cocofors.moves import points, starter
from rules_engine.game import winners

_CARD_NUMBERED = {card.number: card for card in STANDARD_DECK}
COPIES = Counter(card.number for card in STANDARD_DECK)
"""How many cards carry each number, in every deck."""


class Round(NamedTuple):
    left: tuple[tuple[int, ...], ...]
    """The numbers left in each seat's hand."""

    @property
    def out(self) -> tuple[int, ...]:
        """The seats with no card left. A real round has exactly one: its winner."""
        return tuple(seat for seat, hand in enumerate(self.left) if not hand)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(chain(*self.left))

    @property
    def too_many(self) -> tuple[int, ...]:
        """The numbers that are left more often than a deck has them."""
        return tuple(sorted(Counter(self.numbers) - COPIES))

    @property
    def points(self) -> int:
        return points(_CARD_NUMBERED[number] for number in self.numbers)


class ScoreSheet(NamedTuple):
    players: int
    rounds: int
    played: tuple[Round, ...] = ()

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(
            sum(played.points for played in self.played if played.out == (seat,))
            for seat in range(self.players)
        )

    @property
    def over(self) -> bool:
        return len(self.played) >= self.rounds

    @property
    def leaders(self) -> tuple[int, ...]:
        return winners(self.totals)

    @property
    def dealer(self) -> int:
        """The next round's dealer. As in any match, the last seat deals first."""
        dealer = self.players - 1
        for _ in self.played:
            dealer = starter(dealer, self.players)
        return dealer

    @property
    def starter(self) -> int:
        return starter(self.dealer, self.players)
