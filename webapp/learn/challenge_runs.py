"""Keeps a learner's attempt at a challenge of each grade, and which grades they have solved."""

import json
from collections.abc import Callable
from functools import lru_cache, partial

from sqlalchemy import select

from rules_engine.challenges.attempt import Attempt
from rules_engine.challenges.puzzle import GRADES, Puzzle, make_puzzle
from rules_engine.teaching.lesson import Deck
from webapp.games.api.challenges import Challenger
from webapp.learn.runs import Stale
from webapp.storage.learning import StoredRun
from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.web.cpu_pool import compute

_NAMES = {grade: f"challenges/{grade}" for grade in GRADES}
"""Of the stored runs. No lesson can be called so."""
_NUMBERS_APART, _STARTS = 1000, 100_000


class Challenge:
    """An attempt at the puzzle of this `number`, which is its seed. Making one stores nothing."""

    def __init__(
        self, challenger: Challenger, grade: int, number: int, deck: Deck, learner: Learner | None
    ) -> None:
        self.game, self.grade, self.number = challenger.puzzles.course.game, grade, number
        key = learner and (learner.id, self.game, _NAMES[grade])
        self._row = db().get(StoredRun, key, populate_existing=True) if key else None
        kept = self._row.state if self._row and self._row.state["number"] == number else {}
        cards = json.dumps(deck)
        self.attempt = _searched(
            lambda: Attempt.resume(_puzzle(challenger, grade, number, cards), kept)
        )

    @property
    def version(self) -> int:
        return self._row.version if self._row else 0

    def take(self, action: str, version: int) -> None:
        """Take an action, unsaved, or raise `Stale` or `Refused`."""
        if version != self.version:
            raise Stale
        self.attempt = _searched(partial(self.attempt.act, action))

    def save(self, learner: Learner) -> None:
        if self._row is None:
            self._row = StoredRun(learner_id=learner.id, game=self.game, name=_NAMES[self.grade])
            db().add(self._row)
        attempt = self.attempt
        self._row.state = {"number": self.number, "solved": attempt.solved, **attempt.data()}
        self._row.finished = self._row.finished or attempt.earned
        db().flush()


def _searched(make: Callable[[], Attempt]) -> Attempt:
    """All the searching is done here, away from the requests: an attempt keeps its notice."""

    def work() -> Attempt:
        attempt = make()
        _ = attempt.notice
        return attempt

    return compute(work)


@lru_cache(maxsize=512)
def _puzzle(challenger: Challenger, grade: int, number: int, cards: str) -> Puzzle:
    return make_puzzle(challenger.puzzles, grade, number, json.loads(cards))


class Medals:
    """How a learner stands with one game's challenges."""

    grades = GRADES

    def __init__(self, learner: Learner | None, game: str) -> None:
        self._learner = learner
        query = select(StoredRun).where(StoredRun.name.in_(_NAMES.values()))
        rows = db().scalars(query.filter_by(learner_id=learner.id, game=game)) if learner else ()
        named = {row.name: row for row in rows}
        self._rows = {grade: named[name] for grade, name in _NAMES.items() if name in named}
        self.won = frozenset(grade for grade, row in self._rows.items() if row.finished)

    @property
    def next_grade(self) -> int:
        return min(max(self.won, default=0) + 1, GRADES[-1])

    def puzzle_number(self, grade: int) -> int:
        """That of the puzzle under way, or else of a new one. Neighbours get different ones."""
        if row := self._rows.get(grade):
            return int(row.state["number"] + row.state["solved"])
        return self._learner.id % _STARTS * _NUMBERS_APART if self._learner else 0
