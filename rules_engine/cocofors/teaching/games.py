"""The games that follow the Cocofors lessons, and the moment at which each one's rule matters."""

from collections.abc import Callable, Collection
from itertools import chain

from rules_engine.cocofors.cards import Card, Character, PlayRule, Symbol
from rules_engine.cocofors.rules import DRAW, TAP, Cocofors
from rules_engine.cocofors.state import FEWEST_LEFT, Slap, View
from rules_engine.game import PLAYING, Json, Size, playable_among
from rules_engine.match import Match
from rules_engine.teaching.lesson import LessonGame
from rules_engine.teaching.tasks import require

_ONE_ROUND = {"rounds": 1, "slap": Slap.UNTIMED.value}
_TAUGHT_IN_ORDER = (Character.SEATED, Character.GLASSES, Character.PROFILE, Character.HAT)


def _must_play(wanted: Callable[[Card, View], bool]) -> Callable[[View], bool]:
    """The seat has a move, and only such cards to choose from. Its last card would do nothing."""

    def holds(view: View) -> bool:
        playable = playable_among(view.hand, view)
        forced = bool(playable) and not view.drawn and len(view.hand) > 1
        return forced and all(wanted(card, view) for card in playable)

    return holds


def _by(way: PlayRule) -> Callable[[View], bool]:
    return _must_play(lambda card, view: card.rule_onto(view.top) is way)


def _dealt_again(match: Match, hand: int, left_out: Collection[str] = ()) -> Json:
    position = match.position()
    dealt = chain(*position["hands"], position["discard"], position["draw"])
    cards = [name for name in dealt if name not in left_out]
    held = hand * match.players
    require(len(cards) - held >= FEWEST_LEFT)
    hands = [cards[first : first + hand] for first in range(0, held, hand)]
    return {"hands": hands, "discard": [cards[held]], "draw": cards[held + 1 :]}


def _without_diamonds(match: Match) -> Json:
    rules = match.rules
    assert isinstance(rules, Cocofors)
    # With a symbol missing, play could lock.
    require({card.symbol for card in rules.deck if not card.diamond} == {*Symbol})
    return _dealt_again(match, rules.hand, [card.id for card in rules.deck if card.diamond])


def _with_power(power: Character, wanted: Callable[[View], bool] | None = None) -> LessonGame:
    specials = _TAUGHT_IN_ORDER[: _TAUGHT_IN_ORDER.index(power) + 1]
    wanted = wanted or _must_play(lambda card, _view: power in card.characters)
    options = {**_ONE_ROUND, "specials": [one.value for one in specials]}
    return LessonGame(Size.MEDIUM, wanted, options, players=3)


FIRST = LessonGame(Size.SMALL, _by(PlayRule.CHIFUMI), _ONE_ROUND, arrange=_without_diamonds)
DIAMOND = LessonGame(Size.SMALL, _by(PlayRule.DIAMOND), _ONE_ROUND)
DRAWING = LessonGame(Size.SMALL, lambda view: DRAW in view.actions, _ONE_ROUND)
# Its first round is over at once, and the second is an ordinary one.
SCORING = LessonGame(
    Size.MEDIUM,
    lambda view: view.phase is not PLAYING,
    {**_ONE_ROUND, "rounds": 2},
    arrange=lambda match: _dealt_again(match, 2),
)
SEATED, GLASSES, PROFILE = map(_with_power, _TAUGHT_IN_ORDER[:-1])
HAT = _with_power(Character.HAT, lambda view: TAP in view.actions)
WHOLE = HAT._replace(size=Size.WHOLE, wanted=lambda _view: True)
