"""How well a learner knows each skill: Bayesian knowledge tracing over their evidence."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from rules_engine.teaching.course import Course
from rules_engine.teaching.evidence import ADDING, COMPARING, Evidence, Outcome, Shown

PRIOR, LEARNING, SLIP = 0.3, 0.1, 0.1
KNOWN, UNKNOWN = 0.95, 0.1
SUREST = 0.995
"""So that a rule which is forgotten shows within a few mistakes, however long it was known."""
SETBACKS = 2
"""How many mistakes or requests for help it takes, at least, to teach a skill again."""
RETURN_AFTER = 7 * 24 * 3600
"""The seconds after which drills come back to a known skill."""
RECURRING = 3
"""How many times a mistaken idea must come back before it is named."""

_MOST_OWED = 2
_MOST_GOES = 5
_DOES_THE_WORK: dict[str, str] = {ADDING: Shown.SUM, COMPARING: Shown.NUMBER_LINE}


class Level(StrEnum):
    NOT_SEEN = "not-seen"
    MET = "met"
    WITH_HELP = "with-help"
    ALONE = "alone"


class Mastery(NamedTuple):
    pieces: int = 0
    """How much evidence there is."""
    tried: int = 0
    """How many of the pieces were tried alone, and so bear on the level."""
    right: int = 0
    chance: float = PRIOR
    """That the skill was known when it was last tried."""
    setbacks: int = 0
    """The mistakes and requests for help since it was last known."""
    failures: int = 0
    """The same, with the questions missed through a mistake about another skill."""
    unmet: tuple[str, ...] = ()
    """The traps that have never been offered and avoided."""
    owed: tuple[str, ...] = ()
    """The traps that caught the learner, each as often as it must still be avoided."""
    last_at: float = 0
    managed_at: float = 0
    """When it was last done alone."""
    earlier: bool = False
    """True while the level rests on a result of release 0.1.0 alone."""
    due: bool = False
    """True for a known skill that has not been tried for some days."""

    @property
    def level(self) -> Level:
        if not self.pieces:
            return Level.NOT_SEEN
        if self._beyond_luck and not (self.unmet or self.owed):
            return Level.ALONE
        failing = self.chance < UNKNOWN and self.setbacks >= SETBACKS
        return Level.WITH_HELP if failing else Level.MET

    @property
    def _beyond_luck(self) -> bool:
        """Each failure is one more go at a lucky streak, so less doubt is allowed each time."""
        goes = min(self.failures + 1, _MOST_GOES)
        return 1 - self.chance <= (1 - KNOWN) / goes**2

    def after(
        self, outcome: Outcome, guess: float, traps: Iterable[str], idea: str | None, at: float
    ) -> "Mastery":
        """`traps` were offered, and `idea` is the one that caught the learner."""
        if outcome is Outcome.GUIDED:
            return self._replace(pieces=self.pieces + 1, last_at=at)
        right = outcome is Outcome.ALONE
        before = self.chance if right else min(self.chance, SUREST)
        before += (1 - before) * LEARNING if self.tried else 0
        knowing = before * (1 - SLIP if right else SLIP)
        chance = knowing / (knowing + (1 - before) * (guess if right else max(1 - guess, SLIP)))
        unmet, owed, setbacks = self.unmet, self.owed, self.setbacks
        if right:
            avoided = {*traps}
            unmet = tuple(trap for trap in unmet if trap not in avoided)
            owed = tuple(t for n, t in enumerate(owed) if t not in avoided or t in owed[:n])
        elif outcome is not Outcome.SIDETRACKED:
            setbacks += 1
            owed += (idea,) if idea and owed.count(idea) < _MOST_OWED else ()
        after = Mastery(
            self.pieces + 1,
            self.tried + 1,
            self.right + right,
            chance,
            setbacks,
            self.failures + (not right),
            unmet,
            owed,
            last_at=at,
            managed_at=at if right else self.managed_at,
        )
        if after.level is not Level.ALONE:
            return after
        return after._replace(setbacks=0, failures=0)


Progress = Mapping[str, Mastery]
"""By skill, and for `ADDING` and `COMPARING`. What is missing has not been seen."""


class Tracer:
    """Reads one learner's evidence, given in the order in which it came."""

    def __init__(self, course: Course, masteries: Progress | None = None) -> None:
        self._traps = course.traps
        self.masteries: dict[str, Mastery] = dict(masteries or {})

    def add(self, evidence: Evidence, at: float = 0) -> None:
        skill, outcome, mistake, odds, shown, work = evidence
        if skill not in self._traps:
            return
        before = self.masteries.get(skill) or Mastery(unmet=self._traps[skill])
        idea = mistake.idea if mistake else None
        self.masteries[skill] = before.after(outcome, odds.guess, odds.traps, idea, at)
        if work and _DOES_THE_WORK[work] not in shown:
            before = self.masteries.get(work, Mastery())
            self.masteries[work] = before.after(outcome, odds.guess, (), None, at)

    def add_earlier(self, skill: str, outcome: Outcome, at: float) -> None:
        """Start a skill from the level that release 0.1.0 gave it."""
        start = Mastery(1, unmet=self._traps.get(skill, ()), last_at=at, earlier=True)
        if outcome is Outcome.ALONE:
            start = start._replace(chance=KNOWN, unmet=())
        elif outcome is not Outcome.GUIDED:
            start = start._replace(chance=UNKNOWN * 0.99, setbacks=SETBACKS)
        self.masteries[skill] = start

    def progress(self, now: float = 0) -> Progress:
        def due(one: Mastery) -> bool:
            return one.level is Level.ALONE and now - one.managed_at >= RETURN_AFTER

        return {
            name: one._replace(due=True) if due(one) else one
            for name, one in self.masteries.items()
        }
