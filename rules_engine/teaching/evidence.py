"""What one answer or one move shows of a learner, and how much of it luck could explain."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rules_engine.teaching.tasks import Mistake, Question

ADDING, COMPARING = "adding", "comparing"
"""The work with numbers that a rule can call for. Each is read like a skill of its own."""


class Outcome(StrEnum):
    ALONE = "alone"
    GUIDED = "guided"
    """With help that was not asked for. Right or wrong, it says nothing against the learner."""
    HELPED = "helped"
    """The learner asked for help."""
    WRONG = "wrong"
    SIDETRACKED = "sidetracked"
    """Missed through a mistake about another skill, which is the one to teach again."""


class Shown(StrEnum):
    """The help that can be showing. Help with access, such as the voice, is none of it."""

    RULE = "rule"
    CLUE = "clue"
    ANSWER = "answer"
    MARKS = "marks"
    REMINDER = "reminder"
    COACH = "coach"
    EXPLANATION = "explanation"
    """Why an earlier try was refused."""
    SUM = "sum"
    NUMBER_LINE = "number-line"


class Odds(NamedTuple):
    choices: int = 0
    """How many things could be pressed."""
    guess: float = 1.0
    """The chance that random presses give the whole right answer."""
    traps: frozenset[str] = frozenset()
    """The mistaken ideas that a wrong answer could have shown."""


class Evidence(NamedTuple):
    skill: str
    outcome: Outcome
    mistake: Mistake | None = None
    odds: Odds = Odds()
    shown: tuple[str, ...] = ()
    work: str = ""
    """`ADDING` or `COMPARING`, if it took either."""


def question_odds(question: Question) -> Odds:
    count, right = len(question.choices), len(question.right)
    return Odds(count, right / count, ideas_of(question.wrong.values()))


def ideas_of(verdicts: Iterable[object]) -> frozenset[str]:
    return frozenset(verdict.idea for verdict in verdicts if isinstance(verdict, Mistake))
