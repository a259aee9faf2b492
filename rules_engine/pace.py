"""Simulates games to check that some options, such as a teacher's deck, end in reasonable time."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules_engine.chance import Chance
from rules_engine.game import AnyGame, Phase
from rules_engine.search import moves_among

TRIALS = 50
VERY_LONG = 300
"""In moves: several times the length of a round with the standard decks."""


class Pace(NamedTuple):
    players: int
    trials: int
    very_long: int
    """How many of the trials had not ended after `VERY_LONG` moves."""

    @property
    def drags(self) -> bool:
        return 10 * self.very_long >= self.trials


def measure_pace(game: type[AnyGame], options: Mapping[str, Any]) -> Pace:
    """Simulate random first rounds with the most players. The result is deterministic."""
    rules = game(game.player_counts[-1], {**options, **game.untimed})
    return Pace(rules.players, TRIALS, sum(_runs_very_long(rules, seed) for seed in range(TRIALS)))


def _runs_very_long(rules: AnyGame, seed: int) -> bool:
    state, chance = rules.deal(seed), Chance(seed, "pace")
    for _ in range(VERY_LONG):
        move = chance.pick(moves_among(rules, rules.legal_actions(state, state.turn)))
        state, _events = rules.apply(state, state.turn, move)
        if state.phase is not Phase.PLAYING:
            return False
    return True
