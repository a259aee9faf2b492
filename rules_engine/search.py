"""Monte Carlo search for any game: deal the hidden cards at random, and play each action out."""

import math
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from rules_engine.chance import Chance
from rules_engine.game import PLAYING, AnyGame, S, View

G = TypeVar("G", bound=AnyGame)

LONGEST_PLAYOUT = 400
"""In actions. A longer playout is cut off and evaluated where it stands."""


class Trial(NamedTuple):
    """The value of each action on one random deal of the hidden cards."""

    worths: tuple[float, ...]
    steps: int
    """How many actions were applied: a measure of cost that needs no clock."""


class Search(Generic[G, S]):
    """A playout search for any game. A game may override `playout_move`, `worth` and `horizon`."""

    notable = 0.2
    """The smallest difference in `worth` that a review mentions."""

    def playout_move(self, rules: G, state: S, chance: Chance) -> str:
        """The playout policy: return a quick move for the seat in turn."""
        return chance.pick(moves_among(rules, rules.legal_actions(state, state.turn)))

    def worth(self, rules: G, view: View, state: S) -> float:
        """The evaluation function: rate this state for the seat that had this view."""
        ahead = lead(state.scores, view.seat)
        return (ahead > 0) - (ahead < 0)

    def horizon(self, rules: G) -> int:
        """Return how many actions a computer player looks ahead, at most."""
        return LONGEST_PLAYOUT

    def trial(
        self, rules: G, view: View, actions: Sequence[str], chance: Chance, horizon: int
    ) -> Trial:
        """Play each action out, to the end of the round or for `horizon` more actions."""
        imagined = rules.sample_state(view, chance)
        apply, playout_move = rules.apply, self.playout_move
        worths, steps = [], 0
        for action in actions:
            state, _ = apply(imagined, view.seat, action)
            last_step = steps + horizon
            while state.phase is PLAYING and steps < last_step:
                if racers := rules.racers(state):
                    state, _ = apply(state, racers[0], rules.legal_actions(state, racers[0])[0])
                else:
                    state, _ = apply(state, state.turn, playout_move(rules, state, chance))
                steps += 1
            worths.append(self.worth(rules, view, state))
        return Trial(tuple(worths), steps + len(actions))

    def best(
        self, rules: G, view: View, actions: Sequence[str], chance: Chance, playouts: int
    ) -> str:
        """Return the best action by successive halving: each stage drops the worse half."""
        totals = dict.fromkeys(actions, 0.0)
        stages = math.ceil(math.log2(len(actions)))
        horizon = self.horizon(rules)
        for _ in range(stages):
            for _ in range(max(1, playouts // stages // len(actions))):
                trial = self.trial(rules, view, actions, chance, horizon)
                for action, worth in zip(actions, trial.worths, strict=True):
                    totals[action] += worth
            ranked = sorted(actions, key=totals.__getitem__, reverse=True)
            actions = ranked[: math.ceil(len(ranked) / 2)]
        return actions[0]


AnySearch = Search[Any, Any]


def moves_among(rules: AnyGame, actions: Sequence[str]) -> list[str]:
    """Return the actions that are a turn's move, as opposed to an interjection."""
    return [action for action in actions if action not in rules.interjections]


def lead(scores: Sequence[float], seat: int) -> float:
    """Return how far a seat is ahead of the best of the others."""
    return scores[seat] - max(score for other, score in enumerate(scores) if other != seat)
