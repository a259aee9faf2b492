"""Narrows a hand to a few cards, for a player overwhelmed by many. The rules do not change."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
FEW = 3


def few_of(cards: Sequence[T], playable: Sequence[T]) -> list[T]:
    """Return at most three of the cards, in their order.

    The first two of `playable` are always there, so that a choice is left. The third is one that
    cannot be played, if there is one, so that there is still something to work out.
    """
    others = [card for card in cards if card not in playable]
    kept = [*playable[: FEW - 1], *others, *playable[FEW - 1 :]][:FEW]
    return [card for card in cards if card in kept]
