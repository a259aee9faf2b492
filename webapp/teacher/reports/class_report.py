"""What a class can do in one game, now and over a period. It ranks nobody."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_engine.teaching.mastery import Level
from webapp.evidence.reading import History
from webapp.games.api.presenter import AnyPresenter
from webapp.storage.base import now
from webapp.teacher.reports.abilities import ABILITIES, AbilityWords, Topic, count_known, topics_of
from webapp.web.time_slices import sliced

_READINGS = 6
"""How many columns a period's chart has."""


class AbilityCell(NamedTuple):
    """One pupil in one ability."""

    known: int
    gained: int
    seen: bool
    troubled: bool


class AbilityRow(NamedTuple):
    key: str
    words: AbilityWords
    standings: list[AbilityCell]
    topics: list[tuple[Topic, list[Level]]]
    """Each with every pupil's level."""
    trend: list[int]
    """The percentage of the class's levels that were "without help", up to now."""


def ability_rows(
    game: AnyPresenter, histories: Sequence[History], seconds: int = 0
) -> list[AbilityRow]:
    """The report's figures, for the screen and the CSV. Changes are over the last `seconds`."""
    earlier = _READINGS - 1 if seconds else 0
    times = [now() - seconds + seconds * number / earlier for number in range(earlier)]
    timelines = [[*history.known_at(times), history.known] for history in sliced(histories)]
    return [
        AbilityRow(
            ability,
            words,
            [_standing(topics, *pair) for pair in zip(histories, timelines, strict=True)],
            [(one, [history.level(one.key) for history in histories]) for one in topics],
            [_percentage(topics, [line[n] for line in timelines]) for n in range(earlier + 1)],
        )
        for ability, words in sliced(ABILITIES.items())
        if (topics := topics_of(game, ability))
    ]


def _standing(topics: list[Topic], history: History, timeline: list[set[str]]) -> AbilityCell:
    levels, known = {history.level(one.key) for one in topics}, count_known(topics, timeline[-1])
    gained = known - count_known(topics, timeline[0])
    return AbilityCell(known, gained, levels != {Level.NOT_SEEN}, Level.WITH_HELP in levels)


def _percentage(topics: list[Topic], readings: list[set[str]]) -> int:
    known = sum(count_known(topics, reading) for reading in readings)
    return 100 * known // (len(topics) * len(readings) or 1)
