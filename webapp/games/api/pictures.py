"""Picture sentences: what can be said with no word. `components/pictures.html` draws them.

A sentence is a tuple, read from left to right, as in `(face(card), Sign.TAKE)`. One in the guide's
bubble has at most three pictures, a tick or a cross included.
"""

from collections.abc import Hashable, Iterable
from enum import StrEnum
from typing import NamedTuple, TypeAlias


class Sign(StrEnum):
    """The pictograms of `art/signs.svg`."""

    DRAW = "draw"
    KEEP = "keep"
    TAP = "tap"
    TAKE = "take"
    UNDER_PILE = "under-pile"
    SHOW = "show"
    AGAIN = "again"
    TURN_ROUND = "turn-round"
    BIGGER = "bigger"
    POINTS = "points"
    LEAD = "lead"
    QUESTION = "question"
    YES = "yes"
    NO = "no"
    PRESS = "press"
    WAIT = "wait"


class Figure(NamedTuple):
    """Any picture but a sign or a number. The functions below make each kind."""

    kind: str
    value: Hashable = None
    parts: "Pictures" = ()


Picture: TypeAlias = Sign | int | Figure
Pictures: TypeAlias = tuple[Picture, ...]


def face(card: Hashable) -> Figure:
    return Figure("face", card)


def face_showing(card: Hashable, traits: tuple[str, ...]) -> Figure:
    """Where there is no view to say which traits are in play."""
    return Figure("face-showing", (card, traits))


def faces(cards: Iterable[Hashable]) -> Figure:
    return together(*map(face, cards))


def piece(what: str, name: str) -> Figure:
    """A part of a card, such as a symbol, which the `piece` macro of the game's cards draws."""
    return Figure("piece", (what, name))


A_PLAYER = Figure("portraits", ("person-0",))
"""Anybody, where there are no seats."""


def players(*seats: int) -> Picture:
    return Figure("players", seats) if seats else without(A_PLAYER)


def button(icon: str) -> Figure:
    """The page's main button, which has this icon."""
    return Figure("button", icon)


def card_with(*parts: Picture) -> Figure:
    """Any card that has these."""
    return Figure("card-with", parts=parts)


def lying(upper: Figure, lower: Figure) -> Figure:
    return Figure("lying", parts=(lower, upper))


def together(*parts: Picture) -> Figure:
    return Figure("together", parts=parts)


def right(*parts: Picture) -> Figure:
    """With a tick."""
    return Figure("right", parts=parts)


def wrong(*parts: Picture) -> Figure:
    """With a cross."""
    return Figure("wrong", parts=parts)


def without(picture: Picture) -> Figure:
    """Struck out: it is not there, or is not done."""
    return Figure("without", parts=(picture,))


ANY_CARD = card_with()
WHICH_CARD = card_with(Sign.QUESTION)
