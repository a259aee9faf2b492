"""Cached summaries of each learner's evidence, so that no page has to replay it.

The evidence is the source of truth. A summary is written in the same transaction, and a missing
one is rebuilt, so a migration that changes the model only has to delete the summaries.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update

from rules_engine.teaching.course import Course
from rules_engine.teaching.evidence import Evidence, Odds, Outcome
from rules_engine.teaching.mastery import Level, Mastery, Tracer
from rules_engine.teaching.tasks import mistake
from webapp.games.registry import all_games
from webapp.storage.batches import rows_in_batches
from webapp.storage.learning import (
    ActiveTimes,
    KnownSkills,
    ProgressSummary,
    Source,
    StoredEvidence,
)
from webapp.storage.people import Learner
from webapp.storage.session import advisory_lock, db, writing

QUARTER_HOUR = 900
"""In seconds. Midnight falls on a quarter of an hour in every time zone."""
_QUARTERS_A_DAY = 96
_KEY: dict[str, Any] = {"learner_id": bindparam("learner"), "game": bindparam("of_game")}
# Built once: every answer runs these queries, and building one costs more than running it.
_READ = select(ProgressSummary.state).filter_by(**_KEY)
_WRITE = update(ProgressSummary).filter_by(**_KEY)
_ADD_EVIDENCE = insert(StoredEvidence)

EvidenceRow = Mapping[Any, Any]
"""The columns of a `StoredEvidence`."""


class Summary:
    """One learner's evidence in one game, accumulated in insertion order."""

    def __init__(self, course: Course, state: Mapping[str, Any] | None = None) -> None:
        state = state or {}
        masteries = {
            name: Mastery._make(tuple(one) if type(one) is list else one for one in fields)
            for name, fields in state.get("masteries", {}).items()
        }
        self.tracer = Tracer(course, masteries)
        self.sources: Counter[str] = Counter(state.get("sources"))
        self.aids: Counter[str] = Counter(state.get("aids"))
        self.helps: Counter[str] = Counter(state.get("helps"))
        self.latest: float = state.get("latest", 0)
        """The latest timestamp so far. It never decreases, even if the clock is set back."""
        self.quarter: int | None = state.get("quarter")
        self.new_quarters: set[int] = set()
        self.changes: list[tuple[float, str]] = []
        """The timestamp and the known skills, each time that set changes."""

    def state(self) -> dict[str, Any]:
        counts = {"sources": self.sources, "aids": self.aids, "helps": self.helps}
        dates = {"latest": self.latest, "quarter": self.quarter}
        return {"masteries": self.tracer.masteries, **counts, **dates}

    def add(self, row: EvidenceRow) -> None:
        at, skill, shown = row["at"], row["skill"], tuple(row["help"].split())
        before = self._known((skill, row["work"]))
        if row["source"] == Source.EARLIER:
            self.tracer.add_earlier(skill, Outcome(row["outcome"]), at)
        else:
            missed = mistake(row["idea"]) if row["idea"] else None
            odds = Odds(row["choices"], row["guess"], frozenset(row["traps"].split()))
            self.tracer.add(
                Evidence(skill, Outcome(row["outcome"]), missed, odds, shown, row["work"]), at
            )
        self.sources[row["source"]] += 1
        self.aids.update(row["aids"].split())
        self.helps.update(shown)
        self.latest = max(self.latest, at)
        if (quarter := int(at // QUARTER_HOUR)) != self.quarter:
            self.quarter = quarter
            self.new_quarters.add(quarter)
        if self._known((skill, row["work"])) != before:
            self.changes.append((self.latest, " ".join(self._known(self.tracer.masteries))))

    def _known(self, names: Iterable[str]) -> list[str]:
        masteries = self.tracer.masteries
        return [
            name for name in names if name in masteries and masteries[name].level is Level.ALONE
        ]


def read_summary(learner_id: int, course: Course) -> Summary:
    return Summary(course, _stored_state(learner_id, course))


def store_evidence(learner_id: int, course: Course, row: EvidenceRow) -> None:
    """Insert one evidence row and update its summary. Call it inside `writing()`."""
    summary = _locked_summary(learner_id, course)
    db().connection().execute(_ADD_EVIDENCE, {**row, "learner_id": learner_id, "game": course.game})
    summary.add(row)
    _save(learner_id, course, summary)


def rebuild_missing() -> None:
    """Rebuild the summaries that an upgrade or a restore left missing."""
    for course in (game.teaching.course for game in all_games() if game.teaching):
        has_evidence, has_summary = (
            select(model).filter_by(learner_id=Learner.id, game=course.game).exists()
            for model in (StoredEvidence, ProgressSummary)
        )
        for learner_id in db().scalars(select(Learner.id).where(has_evidence, ~has_summary)).all():
            # Outside the transaction, so that pupils can play meanwhile. If new evidence arrives,
            # storing it creates the summary.
            summary = _replay(learner_id, course)
            with writing():
                _lock(learner_id, course)
                if _stored_state(learner_id, course) is None:
                    _create(learner_id, course)
                    _save(learner_id, course, summary)


def _stored_state(learner_id: int, course: Course) -> Any:
    return db().connection().scalar(_READ, {"learner": learner_id, "of_game": course.game})


def _lock(learner_id: int, course: Course) -> None:
    """Serialise updates to a summary: a pupil can be active in class and at home at once."""
    advisory_lock(f"evidence:{learner_id}:{course.game}")


def _locked_summary(learner_id: int, course: Course) -> Summary:
    _lock(learner_id, course)
    if (state := _stored_state(learner_id, course)) is not None:
        return Summary(course, state)
    _create(learner_id, course)
    return _replay(learner_id, course)


def _replay(learner_id: int, course: Course) -> Summary:
    summary = Summary(course)
    theirs = select(StoredEvidence.__table__).filter_by(learner_id=learner_id, game=course.game)
    for row in rows_in_batches(theirs, StoredEvidence.id):
        summary.add(row)
    return summary


def _create(learner_id: int, course: Course) -> None:
    key = {"learner_id": learner_id, "game": course.game}
    for model in (KnownSkills, ActiveTimes):
        db().execute(delete(model).filter_by(**key))
    db().execute(insert(ProgressSummary).values(**key, state={}))
    db().execute(insert(ActiveTimes).values(**key, quarters=[]))


def _save(learner_id: int, course: Course, summary: Summary) -> None:
    connection, key = db().connection(), {"learner_id": learner_id, "game": course.game}
    connection.execute(
        _WRITE, {"learner": learner_id, "of_game": course.game, "state": summary.state()}
    )
    if changes := [{**key, "since": at, "skills": skills} for at, skills in summary.changes]:
        connection.execute(insert(KnownSkills), changes)
    if summary.new_quarters:
        stored = connection.scalars(select(ActiveTimes.quarters).filter_by(**key)).one()
        quarters = _first_and_last_of_each_day({*stored, *summary.new_quarters})
        connection.execute(update(ActiveTimes).filter_by(**key).values(quarters=quarters))


def _first_and_last_of_each_day(quarters: Iterable[int]) -> list[int]:
    """Keep each UTC day's first and last quarter: they give both local dates it can overlap."""
    days = (list(day) for _, day in groupby(sorted(quarters), lambda one: one // _QUARTERS_A_DAY))
    return sorted({end for day in days for end in (day[0], day[-1])})
