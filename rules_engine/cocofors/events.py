"""The events that Cocofors actions produce."""

from dataclasses import dataclass, replace
from typing import Self

from rules_engine.cocofors.cards import Card, Cards, Character, PlayRule
from rules_engine.game import Event


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    round: int
    dealer: int
    top: Card


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card
    way: PlayRule
    characters: tuple[Character, ...]
    """The card's characters that are enabled at this table."""


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    card: Card | None
    """None for everybody but the seat that drew it, unless it is `face_up`."""
    forced: bool
    """True when a seated character caused it."""
    face_up: bool = False

    def seen_by(self, seat: int) -> Self:
        return self if self.face_up or seat == self.seat else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class DrewHand(Event):
    """Playing together, a seat with no card left drew new ones, face up."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class GoalReached(Event):
    cards: int


@dataclass(frozen=True, slots=True)
class FoundNothing(Event):
    """A card had to be drawn and there was none."""

    seat: int


@dataclass(frozen=True, slots=True)
class Kept(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    cards: int


@dataclass(frozen=True, slots=True)
class Reversed(Event):
    direction: int


@dataclass(frozen=True, slots=True)
class PlaysAgain(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Tapped(Event):
    seat: int
    racing: bool


@dataclass(frozen=True, slots=True)
class HandShown(Event):
    seat: int
    cards: Cards
    racing: bool
    """True for the loser of a race, False for a player who forgot to tap."""


@dataclass(frozen=True, slots=True)
class RoundWon(Event):
    seat: int
    points: int
    cards: Cards
    """The cards left in the other hands."""
