"""A table with no words: its moves as a series of scenes, and its guide's picture sentences."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Generic, NamedTuple

from rules_engine.coach import Advice
from rules_engine.game import Event, Reason, Refusal, V, card_played
from webapp.games.api.pictures import WHICH_CARD, Pictures, Sign, face, players, right, wrong

PILE, FRONT = "pile", "front"
Place = int | str
"""A seat's hand by its number, the pile, held up in `FRONT`, `middle(n)` or `won_by(seat)`."""


def middle(place: int) -> Place:
    return f"middle-{place}"


def won_by(seat: int) -> Place:
    return f"player-{seat}"


class Placed(NamedTuple):
    card: Any
    """None for the back of a card."""
    at: Place
    source: Place | None = None
    """Where it comes from, if it was not in the scene before."""
    look: str = ""
    """Classes of the stylesheets."""


class Cue(StrEnum):
    """What kind of thing happens. It gives a scene its sound and its length."""

    CARD = "card"
    DRAW = "draw"
    POWER = "power"
    MATCH = "match"
    TAKE = "take"


class Scene(NamedTuple):
    """One still picture. Cards glide from their places in the scene before."""

    seat: int | None
    cue: Cue
    cards: Sequence[Placed]
    """All that lie in the middle or travel, the topmost last."""
    caption: Pictures


class Animation(Generic[V]):
    """As it is, it shows no move, and draws what any game has."""

    def scenes(self, events: Sequence[Event], before: V) -> Sequence[Scene]:
        """One action's events as the viewer may know them, with the public view before it."""
        return ()

    def task(self, view: V, *, hints_shown: bool) -> Pictures:
        """What the seat in turn has to do, if the view is its own, or else who is playing."""
        return (players(view.turn), WHICH_CARD)

    def help_given(self, advice: Advice, view: V) -> Pictures:
        """At a table that plays together, what the coach's move lets the next player do."""
        return ()

    def move(self, action: str, view: V) -> Pictures:
        if card := card_played(action, view.hand):
            return (face(card),)
        return tuple(sign for sign in Sign if sign == action)

    def refusal(self, refusal: Refusal, action: str, view: V) -> Pictures:
        if refusal.reason is Reason.NOT_YOUR_TURN:
            return (Sign.WAIT, right(players(view.turn)))
        return (wrong(*self.move(action, view)),)

    def warning(self, action: str, view: V) -> Pictures:
        return (*self.move(action, view), Sign.QUESTION)

    def reminder(self, view: V) -> Pictures:
        return ()


AnyAnimation = Animation[Any]
