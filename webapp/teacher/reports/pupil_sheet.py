"""What one pupil's printed page says of their evidence, in every game that they have begun."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from rules_engine.teaching.evidence import Shown
from rules_engine.teaching.lesson import Deck
from rules_engine.teaching.mastery import Level, Mastery
from webapp.evidence.reading import History, TypicalMistake
from webapp.games.api.presenter import AnyPresenter
from webapp.identity.setting_choices import SETTINGS
from webapp.storage.learning import Source
from webapp.teacher.reports.abilities import Topic, topics_of
from webapp.web.forms import Text
from webapp.web.i18n import lazy_gettext

_MOST_MISTAKES = 3

_SOURCES: dict[str, Text] = {
    Source.LESSON: lazy_gettext("Lessons"),
    Source.DRILL: lazy_gettext("Practice"),
    Source.CHECK: lazy_gettext("Short checks"),
    Source.GAME: lazy_gettext("Games"),
    Source.EARLIER: lazy_gettext("Earlier results"),
}
_HELPS: dict[str, Text] = {
    Shown.RULE: lazy_gettext("The rule recalled"),
    Shown.REMINDER: lazy_gettext("Reminder cards"),
    Shown.CLUE: lazy_gettext("A clue"),
    Shown.ANSWER: lazy_gettext("The answer shown"),
    Shown.MARKS: lazy_gettext("Marks on the cards"),
    Shown.COACH: lazy_gettext("The guide’s advice"),
    Shown.EXPLANATION: lazy_gettext("A mistake explained"),
    Shown.SUM: lazy_gettext("The sum done"),
}
"""The number line is listed with the settings."""
_AIDS = {setting.name: setting.label for setting in SETTINGS}


class Result(NamedTuple):
    """A topic that the pupil has tried."""

    game: AnyPresenter
    topic: Topic
    mastery: Mastery
    since: float | None
    """When it became "without help", if it is."""


class PupilSheet:
    def __init__(
        self,
        histories: Mapping[AnyPresenter, History],
        days: list[date],
        decks: Mapping[AnyPresenter, Deck],
    ) -> None:
        self.days, self._decks = days, decks
        self.begun = {game: history for game, history in histories.items() if history.sources}
        self.sources = _named((one.sources for one in histories.values()), _SOURCES)
        self.aids = _named((one.aids for one in histories.values()), _AIDS)
        self.helps = _named((one.helps for one in histories.values()), _HELPS)
        self.results: list[Result] = []
        for game, history in self.begun.items():
            since, tried = history.known_since(), history.tried
            topics = (one for one in topics_of(game) if one.key in tried)
            self.results += [Result(game, t, tried[t.key], since.get(t.key)) for t in topics]

    def mistakes(self) -> list[tuple[AnyPresenter, TypicalMistake]]:
        """The commonest, about the rules that are still being learnt."""
        current = [
            (game, tally)
            for game, history in self.begun.items()
            for tally in history.tallies
            if history.level(history.course.ideas[tally.idea]) in (Level.MET, Level.WITH_HELP)
        ]
        current.sort(key=lambda one: (one[1].times, one[1].last_at), reverse=True)
        return [
            (game, self.begun[game].mistake(tally, self._decks[game]))
            for game, tally in current[:_MOST_MISTAKES]
        ]

    def next_rule(self) -> tuple[AnyPresenter, str] | None:
        rules = (
            (game, skill)
            for level in (Level.WITH_HELP, Level.MET, Level.NOT_SEEN)
            for game, history in self.begun.items()
            for skill in history.course.skills
            if history.level(skill) is level
            and (skill in history.tried or skill in history.course.lesson_for(skill).skills)
        )
        return next(rules, None)


def _named(counts: Iterable[Counter[str]], names: Mapping[str, Text]) -> list[tuple[Text, int]]:
    total = sum(counts, Counter())
    return [(names[key], count) for key, count in total.most_common() if key in names]
