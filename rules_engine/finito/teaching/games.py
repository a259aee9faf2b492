"""The games that follow the Finito lessons, and the moment at which each one's rule matters."""

from rules_engine.finito.cards import Cards, hearts_on
from rules_engine.finito.rules import Finito
from rules_engine.finito.state import HAND_SIZE, View
from rules_engine.game import Json, Size, play_action
from rules_engine.match import Match
from rules_engine.teaching.lesson import LessonGame
from rules_engine.teaching.tasks import require


def _takings(view: View) -> list[Cards]:
    """Return what each card would take, when the seat is choosing one."""
    return [card.takes(view.table) for card in view.hand if play_action(card) in view.actions]


def _takes_nothing(view: View) -> bool:
    return bool(takings := _takings(view)) and not any(takings)


def _heart_or_number(view: View) -> bool:
    return {bool(hearts_on(taken)) for taken in _takings(view) if taken} == {True, False}


def _with_an_idle_hand(match: Match) -> Json:
    """Give the first player, and the top of the pile, cards that take nothing."""
    rules, position, table = match.rules, match.position(), match.public_view().table
    assert isinstance(rules, Finito)
    idle = {card.id for card in rules.deck if not card.takes(table)}
    cards = sorted(position["hands"][0] + position["draw"], key=lambda name: name not in idle)
    hand, pile = cards[:HAND_SIZE], cards[HAND_SIZE:]
    # One idle hand is the lesson. A pile that began with every other idle card would be dull.
    rest = sorted(pile[1:], key=(position["hands"][0] + position["draw"]).index)
    require(pile)
    return {**position, "hands": [hand, *position["hands"][1:]], "draw": [pile[0], *rest]}


FIRST = LessonGame(Size.SMALL, lambda view: any(_takings(view)), {}, together=True)
SEVERAL = FIRST._replace(wanted=lambda view: any(len(taken) > 1 for taken in _takings(view)))
NOTHING = FIRST._replace(wanted=_takes_nothing, arrange=_with_an_idle_hand)
HEARTS = LessonGame(Size.SMALL, lambda view: any(map(hearts_on, _takings(view))), {})
CHOOSING = LessonGame(Size.MEDIUM, _heart_or_number, {})
WHOLE = LessonGame(Size.WHOLE, lambda _view: True, {})
