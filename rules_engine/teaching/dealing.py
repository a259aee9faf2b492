"""Deals a lesson's game, so that the lesson's rule comes up within two turns."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from rules_engine.chance import Chance
from rules_engine.game import PLAYING, Size
from rules_engine.games import game_named
from rules_engine.match import Match
from rules_engine.teaching.lesson import Deck, LessonGame
from rules_engine.teaching.tasks import LEARNER, Unfit

TURNS = 2
_SHUFFLES = 600
_COMPARED = 12
"""How many deals that suit the first learner are tried on the others."""


class Deal(NamedTuple):
    match: Match
    borrowed: bool
    """True when the deck asked for cannot show the rule, so that the standard deck stands in."""


def deal_game(
    name: str, game: LessonGame, learners: int, seed: int, deck: Deck = None, small: bool = False
) -> Deal:
    """The rule is sure to come up for the first learner, and for as many others as can be.

    With `small`, any game but the whole one is small if the deck allows.
    """
    sizes = (Size.SMALL, game.size) if small and game.size is not Size.WHOLE else (game.size,)
    for source in (deck, None) if deck else (None,):
        for size in sizes:
            best, most = None, -1
            for match in islice(_deals(name, game, learners, seed, source, size), _COMPARED):
                served = sum(comes_up(game, match, seat) for seat in range(1, learners))
                if served > most:
                    best, most = match, served
                if most == learners - 1:
                    break
            if best:
                return Deal(best, borrowed=source is not deck)
    raise Unfit("no deal was found")


def comes_up(game: LessonGame, match: Match, seat: int, turns: int = TURNS) -> bool:
    """Whether the rule matters to the seat within its next `turns`, whatever anybody plays."""
    if turns and game.wanted(match.view(seat)):
        return True
    if not turns or match.phase is not PLAYING:
        return False
    mover = match.turn
    afters = (match.play(mover, action) for action in match.legal_actions(mover))
    return all(comes_up(game, one, seat, turns - (mover == seat != one.turn)) for one in afters)


def _deals(
    name: str, game: LessonGame, learners: int, seed: int, deck: Deck, size: Size
) -> Iterator[Match]:
    chosen = {**game.options, **({"deck": deck} if deck else {})}
    options = game_named(name).resized(chosen, size, together=game.together)
    chance, players = Chance(seed, "lesson-game"), max(game.players, learners)
    for _ in range(_SHUFFLES):
        with suppress(Unfit):
            dealt = Match.start(name, players, chance.below(1 << 48), options)
            match = Match.from_position(name, game.arrange(dealt), seed, options)
            if comes_up(game, match, LEARNER):
                yield match
