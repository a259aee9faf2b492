"""One pupil's printed page, from their evidence in every game that they have begun."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, datetime, time
from typing import NamedTuple

from rules_engine.teaching.evidence import Shown
from rules_engine.teaching.lesson import Deck
from rules_engine.teaching.mastery import Level, Mastery
from webapp.evidence.reading import History
from webapp.games.api.pictures import Pictures
from webapp.games.api.players import Players
from webapp.games.api.presenter import AnyPresenter
from webapp.games.api.reporting import Ability
from webapp.games.api.teaching import Teaching
from webapp.identity.profile_choices import Profile
from webapp.identity.profiles import profiles_on
from webapp.identity.setting_choices import SETTINGS
from webapp.storage.classes import Pupil
from webapp.storage.learning import Source
from webapp.teacher.reports.abilities import ABILITIES, AbilityWords, count_known, topics_of
from webapp.web.forms import Text
from webapp.web.i18n import gettext, lazy_gettext
from webapp.web.time_zone import browser_time_zone, local_time

_MOST_DAYS, _MOST_MISTAKES = 5, 3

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
_SETTINGS = {setting.name: setting.label for setting in SETTINGS}


class Attainment(NamedTuple):
    """One ability."""

    words: AbilityWords
    total: int
    known: list[int]
    """At the end of each of the sheet's days."""
    tried: int
    right: int
    names: dict[Level, list[str]]


class DrawnMistake(NamedTuple):
    game: AnyPresenter
    name: str
    pictures: Pictures
    cards: list[str]
    times: int
    day: date
    current: bool
    """False once its rule is known."""


class NextRule(NamedTuple):
    game: AnyPresenter
    name: str
    words: str
    pictures: Pictures
    players: Players


class PupilSheet(NamedTuple):
    pupil: Pupil
    games: list[str]
    days: list[date]
    """Some of the days with evidence, from the first to the last. Empty if there is none."""
    day_count: int
    attainments: list[Attainment]
    sources: list[tuple[Text, int]]
    profiles: list[Profile]
    aids: list[tuple[Text, int]]
    helps: list[tuple[Text, int]]
    mistakes: list[DrawnMistake]
    next_rule: NextRule | None


Histories = Mapping[AnyPresenter, History]


def sheet_of(
    pupil: Pupil, histories: Histories, every_day: list[date], decks: Mapping[AnyPresenter, Deck]
) -> PupilSheet:
    begun = {game: history for game, history in histories.items() if history.sources}
    days = _spread(every_day)
    evenings = [
        datetime.combine(day, time.max, browser_time_zone()).timestamp() for day in days[:-1]
    ]
    timelines = {
        game: [*history.known_at(evenings), history.known] for game, history in begun.items()
    }
    return PupilSheet(
        pupil,
        [game.title for game in begun],
        days,
        len(every_day),
        [one for ability in ABILITIES if (one := _attainment(ability, begun, timelines)).total],
        _named(sum((history.sources for history in begun.values()), Counter()), _SOURCES),
        profiles_on(pupil.learner),
        _named(sum((history.aids for history in begun.values()), Counter()), _SETTINGS),
        _named(sum((history.helps for history in begun.values()), Counter()), _HELPS),
        _mistakes(begun, decks),
        _next_rule(pupil, begun),
    )


def day_of(moment: float) -> date:
    return local_time(moment).date()


def _spread(days: list[date]) -> list[date]:
    if len(days) <= _MOST_DAYS:
        return days
    return [days[place * (len(days) - 1) // (_MOST_DAYS - 1)] for place in range(_MOST_DAYS)]


def _named(counts: Counter[str], names: Mapping[str, Text]) -> list[tuple[Text, int]]:
    return [(names[key], count) for key, count in counts.most_common() if key in names]


def _attainment(
    ability: Ability, histories: Histories, timelines: Mapping[AnyPresenter, list[set[str]]]
) -> Attainment:
    topics = {game: topics_of(game, ability) for game in histories}
    uses = Counter(topic.name for each in topics.values() for topic in each)
    names: dict[Level, list[str]] = {level: [] for level in reversed(Level)}
    counts = ([count_known(topics[game], one) for one in line] for game, line in timelines.items())
    known, rules = list(map(sum, zip(*counts, strict=True))), list[Mastery]()
    for game, history in histories.items():
        for topic in topics[game]:
            mastery = topic.mastery(history.progress)
            name = topic.name if uses[topic.name] == 1 else f"{topic.name} ({game.title})"
            if mastery.earlier:
                name = gettext("%(rule)s (earlier result)", rule=name)
            names[mastery.level].append(name)
            rules += [mastery] * topic.is_rule
    tried, right = sum(one.tried for one in rules), sum(one.right for one in rules)
    return Attainment(ABILITIES[ability], uses.total(), known, tried, right, names)


def _mistakes(histories: Histories, decks: Mapping[AnyPresenter, Deck]) -> list[DrawnMistake]:
    tallies = [(game, tally) for game, history in histories.items() for tally in history.tallies]
    tallies.sort(key=lambda one: (one[1].times, one[1].last_at), reverse=True)
    commonest = (
        (game, histories[game].mistake(tally, decks[game]))
        for game, tally in tallies[:_MOST_MISTAKES]
    )
    return [
        DrawnMistake(
            game,
            game.teaching.idea_name(one.idea),
            game.reporting.draw(one.skill, one.parts),
            [game.teaching.card_name(card) for card in one.cards],
            one.times,
            day_of(one.last_at),
            histories[game].level(one.skill) is not Level.ALONE,
        )
        for game, one in commonest
        if game.teaching
    ]


def _next_rule(pupil: Pupil, histories: Histories) -> NextRule | None:
    rules = (
        _drawn_rule(pupil, game, skill)
        for level in (Level.WITH_HELP, Level.MET, Level.NOT_SEEN)
        for game, history in histories.items()
        for skill in history.course.skills
        if history.level(skill) is level
    )
    return next(rules, None)


def _drawn_rule(pupil: Pupil, game: AnyPresenter, skill: str) -> NextRule:
    """As in the step that first shows it."""
    teaching = game.teaching
    assert teaching
    players = Players.you_and_robots(game.rules.player_counts[-1], pupil.learner.picture)
    name, words = teaching.skill_name(skill), teaching.rule(skill)
    return NextRule(game, name, words, _rule_pictures(teaching, skill), players)


def _rule_pictures(teaching: Teaching, skill: str) -> Pictures:
    """A rule that no step teaches has none."""
    lesson = teaching.course.lesson_for(skill)
    return teaching.lessons[lesson.name].picture if skill in lesson.skills else ()
