"""The events that Finito actions produce."""

from dataclasses import dataclass, replace
from typing import Self

from rules_engine.finito.cards import Card, Cards
from rules_engine.finito.state import Ending
from rules_engine.game import Event


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    card: Card | None
    """None for everybody but the seat that drew it, unless it is `face_up`."""
    face_up: bool = False

    def seen_by(self, seat: int) -> Self:
        return self if self.face_up or seat == self.seat else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card
    taken: Cards
    """Empty when the card went under the pile."""


@dataclass(frozen=True, slots=True)
class Refilled(Event):
    cards: Cards


@dataclass(frozen=True, slots=True)
class Ended(Event):
    cause: Ending
