"""What a class can do in one game, now and over a period. It ranks nobody."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_engine.teaching.mastery import Level
from webapp.evidence.reading import History
from webapp.games.api.presenter import AnyPresenter
from webapp.games.api.reporting import Ability
from webapp.storage.base import now
from webapp.teacher.reports.abilities import ABILITIES, Topic, topics_of
from webapp.web.time_slices import sliced

_EARLIER_READINGS = 5


class AbilityCell(NamedTuple):
    """One pupil in one ability."""

    levels: list[Level]
    """One for each of the row's topics."""
    tried: int
    known: list[int]
    """At each reading, up to now."""


class AbilityRow(NamedTuple):
    ability: Ability
    topics: list[Topic]
    cells: list[AbilityCell]

    @property
    def trend(self) -> list[int]:
        """At each reading, the percentage "without help" of all that has been tried by now."""
        tried = sum(cell.tried for cell in self.cells)
        readings = zip(*(cell.known for cell in self.cells), strict=True)
        return [100 * sum(known) // tried for known in readings]


def ability_rows(
    game: AnyPresenter, histories: Sequence[History], seconds: int = 0
) -> list[AbilityRow]:
    """For the screen and the CSV, over the last `seconds`. What nobody has tried is left out."""
    earlier = _EARLIER_READINGS if seconds else 0
    times = [now() - seconds + seconds * number / earlier for number in range(earlier)]
    timelines = {one: [*one.known_at(times), one.known] for one in sliced(histories)}
    tried = [topic for topic in topics_of(game) if any(topic.key in one.tried for one in histories)]
    return [
        AbilityRow(ability, topics, [_cell(topics, *pair) for pair in timelines.items()])
        for ability in sliced(ABILITIES)
        if (topics := [topic for topic in tried if topic.ability is ability])
    ]


def _cell(topics: list[Topic], history: History, timeline: list[set[str]]) -> AbilityCell:
    levels = [history.level(topic.key) for topic in topics]
    tried = history.tried.keys() & {topic.key for topic in topics}
    return AbilityCell(levels, len(tried), [len(known & tried) for known in timeline])
