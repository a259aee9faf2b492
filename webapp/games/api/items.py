"""The items of a board's lists. Each holds all that its markup needs, so that it can be cached."""

from collections.abc import Hashable
from typing import NamedTuple

from webapp.games.api.parts import HandCard
from webapp.games.api.players import Player


class DrawnCard(NamedTuple):
    card: Hashable
    """None for the back of a card."""
    traits: tuple[str, ...] = ()


class NamedCard(NamedTuple):
    face: DrawnCard
    label: str


class PlayerItem(NamedTuple):
    seat: int
    side: str
    """Where the seat is on the screen: near, left, far or right."""
    player: Player
    label: str
    in_turn: bool
    cards: int
    score: int | None
    remark: Hashable
    open_hand: tuple[NamedCard, ...]
    """The cards that a press on the player shows."""
    winnings: Hashable
    """For the game's macros `winnings` and `taken`. None if there is nothing to show."""
    badge: str
    """An icon for what has just happened to the player."""
    holds_screen: bool
    """Whether the hand that shows is theirs, so that they need no backs."""


class HandItem(NamedTuple):
    held: HandCard
    traits: tuple[str, ...]
    place: int
    pointed: bool
    secret: bool
    to_decide: bool
