"""A statistical test, by playouts from a seat's view, of whether one move beats another."""

import math
import statistics
from collections.abc import Sequence

from rules_engine.chance import Chance
from rules_engine.game import AnyGame, View
from rules_engine.search import LONGEST_PLAYOUT, AnySearch

STANDARD_ERRORS = 3.5
"""Random noise exceeds this about once in 4,000 comparisons."""
FEWEST_PAIRS = 30
"""With fewer, the standard error itself is too uncertain."""
_STEPS_PER_DEAL = 12


class Playouts:
    """Playouts from one view. Budgets count steps, so that long games cost no more."""

    def __init__(self, search: AnySearch, rules: AnyGame, view: View, chance: Chance) -> None:
        self._search = search
        self._rules = rules
        self._view = view
        self._chance = chance

    def estimate_values(self, actions: Sequence[str], steps: int) -> dict[str, float]:
        """Return a rough value for each action, enough to choose which ones to test properly."""
        trials = self._trials(actions, steps, self._search.horizon(self._rules))
        return dict(zip(actions, map(statistics.fmean, zip(*trials, strict=True)), strict=True))

    def clearly_better(self, action: str, other: str, steps: int) -> bool:
        """Test on fresh deals, each played to the end of the round with both actions."""
        gaps = [first - second for first, second in self._trials((action, other), steps)]
        if len(gaps) < FEWEST_PAIRS:
            return False
        gap, error = statistics.fmean(gaps), statistics.stdev(gaps) / math.sqrt(len(gaps))
        return gap >= self._search.notable and gap >= STANDARD_ERRORS * error

    def _trials(
        self, actions: Sequence[str], steps: int, horizon: int = LONGEST_PLAYOUT
    ) -> list[tuple[float, ...]]:
        worths = []
        while steps > 0:
            trial = self._search.trial(self._rules, self._view, actions, self._chance, horizon)
            worths.append(trial.worths)
            steps -= trial.steps + _STEPS_PER_DEAL
        return worths
