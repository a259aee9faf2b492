"""A learner's progress in words. `webapp.evidence.reading` is where it is read."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Row, select

from rules_engine.teaching.lesson import Lesson
from rules_engine.teaching.mastery import RECURRING, Level, Mastery, Progress
from webapp.games.api.teaching import Teaching
from webapp.storage.learning import MistakenIdea
from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.web.i18n import cached_by_language, gettext, listed, ngettext, sentences


def level_name(level: Level) -> str:
    return {
        Level.NOT_SEEN: gettext("Not seen yet"),
        Level.MET: gettext("Met"),
        Level.WITH_HELP: gettext("With help"),
        Level.ALONE: gettext("Without help"),
    }[level]


def levels(skills: Iterable[str], progress: Progress) -> dict[str, Level]:
    return {skill: progress.get(skill, Mastery()).level for skill in skills}


class MistakeSummary:
    """A stored mistaken idea, in words."""

    def __init__(self, row: Row[Any], teaching: Teaching) -> None:
        self._row, self._teaching = row, teaching
        self.idea: str = row.idea
        self.recurring: bool = row.lately >= RECURRING

    @property
    def name(self) -> str:
        return self._teaching.idea_name(self.idea)

    @property
    def lesson(self) -> Lesson:
        course = self._teaching.course
        return course.lesson_for(course.ideas[self.idea])

    @property
    def detail(self) -> str:
        """How often, and with which cards the last time: for a teacher."""
        cards = _cards_in_words(self._teaching, tuple(self._row.cards))
        return sentences(
            ngettext("%(num)d time.", "%(num)d times.", self._row.times),
            gettext("Last time with: %(cards)s.", cards=cards) if cards else "",
        )

    @property
    def invitation(self) -> str:
        """The label of a link to the lesson."""
        return gettext("See the lesson: %(title)s", title=self._teaching.title(self.lesson.name))

    @property
    def warning(self) -> str:
        return gettext("This trap keeps catching you: “%(idea)s”.", idea=self.name)


def mistakes_of(learner: Learner | None, teaching: Teaching) -> list[MistakeSummary]:
    """Those that come back most, first."""
    if learner is None:
        return []
    theirs = select(MistakenIdea.__table__).filter_by(
        learner_id=learner.id, game=teaching.course.game
    )
    return mistakes_from(db().execute(theirs).all(), teaching)


def mistakes_from(tallies: Iterable[Row[Any]], teaching: Teaching) -> list[MistakeSummary]:
    """From rows of `MistakenIdea`."""
    taught = (row for row in tallies if row.idea in teaching.course.ideas)
    in_order = sorted(taught, key=lambda row: (-row.lately, -row.last_at))
    return [MistakeSummary(row, teaching) for row in in_order]


def recurring_mistake(learner: Learner | None, teaching: Teaching) -> MistakeSummary | None:
    return next((stumble for stumble in mistakes_of(learner, teaching) if stumble.recurring), None)


@cached_by_language
def _cards_in_words(teaching: Teaching, ids: tuple[str, ...]) -> str:
    known = {card.id: card for card in teaching.course.cards(None)}
    return listed(teaching.card_name(known[name]) for name in ids if name in known)
