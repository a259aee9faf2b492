"""Cocofors cards, and the three rules by which one can be played on another."""

from enum import StrEnum
from typing import NamedTuple

NUMBERS = range(1, 11)


class Symbol(StrEnum):
    BRANCH = "branch"
    STONE = "stone"
    LEAF = "leaf"
    MUSHROOM = "mushroom"


class Character(StrEnum):
    """A card's special action. A card with several applies them in this order."""

    SEATED = "seated"
    PROFILE = "profile"
    HAT = "hat"
    GLASSES = "glasses"


class PlayRule(StrEnum):
    HIGHER = "higher"
    CHIFUMI = "chifumi"
    DIAMOND = "diamond"


CHIFUMI = {
    Symbol.BRANCH: Symbol.STONE,
    Symbol.STONE: Symbol.LEAF,
    Symbol.LEAF: Symbol.MUSHROOM,
    Symbol.MUSHROOM: Symbol.BRANCH,
}
"""For each symbol, the one that goes on it whatever the numbers."""


class Card(NamedTuple):
    id: str
    symbol: Symbol
    number: int
    diamond: bool
    characters: tuple[Character, ...]

    def __str__(self) -> str:
        return self.id

    def rule_onto(self, top: "Card") -> PlayRule | None:
        """Return the first rule that allows this card on `top`, if any."""
        if self.symbol is top.symbol and self.number > top.number:
            return PlayRule.HIGHER
        if self.symbol is CHIFUMI[top.symbol]:
            return PlayRule.CHIFUMI
        return PlayRule.DIAMOND if self.diamond else None


Cards = tuple[Card, ...]
