"""Reads a learner's levels, typical mistakes and active days from the evidence summaries."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime, tzinfo
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Row, Select, bindparam, select

from rules_engine.teaching.course import Course
from rules_engine.teaching.lesson import Deck
from rules_engine.teaching.mastery import Level, Mastery, Progress
from webapp.evidence.summaries import QUARTER_HOUR, Summary, read_summary
from webapp.games.api.teaching import Teaching
from webapp.storage.base import now
from webapp.storage.learning import ActiveTimes, KnownSkills, MistakenIdea, ProgressSummary
from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.web.time_slices import sliced


class TypicalMistake(NamedTuple):
    idea: str
    skill: str
    times: int
    last_at: float
    parts: Mapping[str, Sequence[Any]]
    """The last occurrence's cards: "card" was tried, on "top" or to take "other". Other keys vary.

    Empty for a mistake that is not about cards.
    """

    @property
    def cards(self) -> list[Any]:
        return list(dict.fromkeys(card for cards in self.parts.values() for card in cards))

    def card_names(self, teaching: Teaching) -> list[str]:
        return [teaching.card_name(card) for card in self.cards]


class History:
    """One learner's evidence in one game, summarised."""

    def __init__(self, learner_id: int, course: Course, summary: Summary) -> None:
        self.learner_id, self.course = learner_id, course
        self.sources, self.aids, self.helps = summary.sources, summary.aids, summary.helps
        """Counts of evidence by `Source`, by access setting and by `Shown`."""
        self.progress: Progress = summary.tracer.progress(now())
        """Includes all evidence, even if dated in the future by a wrong clock."""
        self.tallies: list[Row[Any]] = []
        """The columns of each `MistakenIdea`."""
        self.tried = {name: one for name, one in self.progress.items() if one.tried or one.earlier}
        """What a report may speak of. A rule that only came up under guidance was not taught."""

    def level(self, skill: str) -> Level:
        return self.tried.get(skill, Mastery()).level

    @property
    def known(self) -> set[str]:
        return {name for name, mastery in self.progress.items() if mastery.level is Level.ALONE}

    def known_at(self, times: Sequence[float]) -> list[set[str]]:
        """The skills that were "without help" at each of these times."""
        if not (times and self.sources):
            return [set() for _ in times]
        asked = {f"time_{place}": time for place, time in enumerate(times)}
        asked_of = {"learner": self.learner_id, "of_game": self.course.game, **asked}
        row = db().connection().execute(_known_at(len(times)), asked_of).one()
        return [set((skills or "").split()) for skills in row]

    def known_since(self) -> dict[str, float]:
        """Each skill that is "without help", and when it last became so."""
        theirs = select(KnownSkills.since, KnownSkills.skills).filter_by(
            learner_id=self.learner_id, game=self.course.game
        )
        since: dict[str, float] = {}
        if not self.known:
            return since
        unbroken: set[str] = set()
        # Backwards, so that the years before the oldest of these dates are not read.
        with db().connection().execute(theirs.order_by(KnownSkills.id.desc())) as changes:
            for at, skills in changes:
                unbroken = unbroken.intersection(skills.split()) if since else set(skills.split())
                if not unbroken:
                    break
                since |= dict.fromkeys(unbroken, at)
        return since

    def mistake(self, tally: Row[Any], deck: Deck = None) -> TypicalMistake:
        """Build a mistake from its row, omitting cards in neither `deck` nor the standard deck."""
        known = {card.id: card for card in (*self.course.cards(None), *self.course.cards(deck))}
        parts = {part: [known[n] for n in ids if n in known] for part, ids in tally.parts.items()}
        found = {part: cards for part, cards in parts.items() if cards}
        return TypicalMistake(
            tally.idea, self.course.ideas[tally.idea], tally.times, tally.last_at, found
        )


@cache
def _known_at(count: int) -> Select[Any]:
    theirs = select(KnownSkills.skills).filter_by(
        learner_id=bindparam("learner"), game=bindparam("of_game")
    )
    latest = theirs.order_by(KnownSkills.since.desc(), KnownSkills.id.desc()).limit(1)
    before = (latest.where(KnownSkills.since <= bindparam(f"time_{n}")) for n in range(count))
    return select(*(one.scalar_subquery() for one in before))


def _of(model: Any, learner_ids: Collection[int], course: Course) -> Iterable[Row[Any]]:
    query = select(model.__table__).filter_by(game=course.game)
    return db().connection().execute(query.where(model.learner_id.in_(learner_ids))).all()


def histories(learner_ids: Collection[int], course: Course) -> dict[int, History]:
    """Load the history of any number of learners, in two queries."""
    states = {row.learner_id: row.state for row in _of(ProgressSummary, learner_ids, course)}
    found = {
        one: History(one, course, Summary(course, states.get(one))) for one in sliced(learner_ids)
    }
    for tally in _of(MistakenIdea, learner_ids, course):
        if tally.idea in course.ideas:
            found[tally.learner_id].tallies.append(tally)
    return found


def active_days(learner_ids: Collection[int], zone: tzinfo | None) -> dict[int, list[date]]:
    """For each learner, the sorted dates on which they have evidence in any game."""
    day_of = cache(lambda quarter: datetime.fromtimestamp(quarter * QUARTER_HOUR, zone).date())
    days: dict[int, set[date]] = {one: set() for one in learner_ids}
    theirs = select(ActiveTimes.learner_id, ActiveTimes.quarters)
    for learner_id, quarters in db().execute(theirs.where(ActiveTimes.learner_id.in_(learner_ids))):
        days[learner_id].update(map(day_of, quarters))
    return {one: sorted(dates) for one, dates in days.items()}


def progress_of(learner: Learner | None, course: Course) -> Progress:
    return read_summary(learner.id, course).tracer.progress(now()) if learner else {}
