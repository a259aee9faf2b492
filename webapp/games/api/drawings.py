"""What every game's lessons share in order to draw their notes."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rules_engine.teaching.tasks import LEARNER, NOT_THERE, Seats
from webapp.games.api.pictures import ANY_CARD, Picture, Pictures, face, players, without

Drawing = Pictures | Callable[[Any], Pictures]
"""A picture sentence, or a function of a note's facts, which it gets as attributes."""

ME = players(LEARNER)


class Staging(NamedTuple):
    """How the board of a step or a challenge differs from a table's."""

    props: frozenset[str]
    """The parts of the table that show."""
    answers: Mapping[str, Pictures] = {}
    """The pictures on the buttons that answer, by action."""
    lit: Mapping[str, str] = {}
    """By a card's id, the class that lights the part of it that decides."""
    tried: str = ""
    """The action of a wrong try."""


def each(keys: str, drawing: Drawing) -> dict[str, Drawing]:
    """One drawing for several notes, whose keys are separated by spaces."""
    return dict.fromkeys(keys.split(), drawing)


def who(seats: Seats) -> Picture:
    return players(*seats.numbers)


def answer(choice: Any) -> Pictures:
    """An answer of a kind that every game has."""
    if isinstance(choice, Seats):
        return (who(choice),)
    if isinstance(choice, int):
        return (choice,)
    return (without(ANY_CARD),) if choice == NOT_THERE else (face(choice),)
