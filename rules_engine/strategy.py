"""The bot for any game, at three difficulty levels."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Generic

from rules_engine.chance import Chance
from rules_engine.game import V
from rules_engine.search import AnySearch, G, Search, lead, moves_among


class Difficulty(StrEnum):
    GENTLE = "gentle"
    STEADY = "steady"
    STRONG = "strong"


MISS_RATE = {Difficulty.GENTLE: 0.4, Difficulty.STEADY: 0.2, Difficulty.STRONG: 0.05}
"""How often each level misses an interjection, such as a tap."""


class Strategy(Generic[G, V]):
    """A computer player. It gets a seat's view, never the state, so it cannot cheat.

    This base class plays any game: gentle picks any `sensible` move, steady follows the
    `heuristic_move`, and strong runs the `search`. A game overrides those to play better. At a
    table that plays together, every level makes the most helpful move.
    """

    search: AnySearch = Search()

    def choose(self, rules: G, view: V, level: Difficulty, chance: Chance) -> str:
        """Return one of `view.actions`, for the seat in turn."""
        # Always consume a random number, so that the move is the same with or without a tap.
        notices = chance.fraction() >= MISS_RATE[level]
        owed = [action for action in view.actions if action in rules.interjections]
        if owed and (notices or len(owed) == len(view.actions)):
            return owed[0]
        return self.move(rules, view, level, chance)

    def move(self, rules: G, view: V, level: Difficulty, chance: Chance) -> str:
        """Return the turn's move, ignoring interjections."""
        moves = self.sensible(rules, view)
        if rules.together:
            return max(chance.shuffled(moves), key=lambda move: self.help_given(rules, view, move))
        if len(moves) == 1 or level is Difficulty.GENTLE:
            return chance.pick(moves)
        if level is Difficulty.STEADY:
            # Shuffled, to break ties at random.
            return self.heuristic_move(rules, view, chance.shuffled(moves), chance)
        return self.search.best(rules, view, moves, chance, self.playouts(rules))

    def sensible(self, rules: G, view: V) -> Sequence[str]:
        """Return the moves that every level chooses among: at least one."""
        return moves_among(rules, view.actions)

    def heuristic_move(self, rules: G, view: V, moves: Sequence[str], chance: Chance) -> str:
        """Return a good move, found without a search: here, the one that scores most at once."""
        state, seat = rules.sample_state(view, chance), view.seat
        return max(moves, key=lambda move: lead(rules.apply(state, seat, move)[0].scores, seat))

    def help_given(self, rules: G, view: V, move: str) -> float:
        """Rate a move for the team, from the open hands. A difference of 1 is an obvious one."""
        return 0

    def playouts(self, rules: G) -> int:
        """Return the strong level's budget for one move."""
        return 300 // rules.players


AnyStrategy = Strategy[Any, Any]
