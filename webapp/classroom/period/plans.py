"""A period's plan: a list of activities, each for everybody or for workshops that rotate."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from webapp.classroom.period.destinations import (
    REAL_CARDS,
    THE_END,
    WITH_ADULT,
    Destination,
    code_of,
    destination,
)
from webapp.games.api.plans import ReadyPlan
from webapp.storage.classes import Classroom
from webapp.web.i18n import gettext

MOST_ACTIVITIES, MOST_WORKSHOPS = 20, 4
_PERIOD = 45
"""In minutes."""


class Activity(NamedTuple):
    codes: Sequence[str]
    """One for everybody, or one for each workshop."""
    minutes: int = 0
    """As a ready-made plan suggests, for all its turns. Nothing is timed."""

    @property
    def places(self) -> list[Destination]:
        return [place for code in self.codes if (place := destination(code))]

    @property
    def rotates(self) -> bool:
        return len(self.codes) > 1


class Entry(NamedTuple):
    """One line of a timetable."""

    label: str
    icon: str
    state: str
    """"done", "now", "next" or "later"."""


class Plan(NamedTuple):
    title: str = ""
    activities: Sequence[Activity] = ()
    options: Mapping[str, Mapping[str, list[str]]] = {}
    """By game, the answers to its set-up questions at this plan's tables."""
    # The rest is for the plan that is under way.
    at: int = 0
    """The present activity. Past the last, the class tidies up."""
    turn: int = 0
    """How many times its workshops have rotated."""
    warned: bool = False
    """Whether pupils have been told that a change is coming."""
    tablets: Sequence[tuple[str, int, Sequence[int]]] = ()
    """While workshops rotate: each device, its workshop, and the pupils who had it before."""

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Plan":
        return cls(**{**data, "activities": [Activity(*one) for one in data.get("activities", ())]})

    @classmethod
    def of(cls, room: Classroom) -> "Plan":
        return cls.read(room.active_plan)

    def data(self) -> dict[str, Any]:
        is_empty = not (self.activities or self.title)
        return {} if is_empty else self._asdict() | {"options": dict(self.options)}

    def afresh(self) -> "Plan":
        return Plan(self.title, self.activities, self.options)

    @property
    def current(self) -> Activity:
        return self.activities[self.at] if self.at < len(self.activities) else Activity([THE_END])

    @property
    def moments(self) -> list[tuple[int, int]]:
        """Each activity and turn in order, then the end."""
        every = [*self.activities, Activity([THE_END])] if self.activities else []
        return [(at, turn) for at, one in enumerate(every) for turn in range(len(one.codes))]

    def moment_after(self, steps: int) -> tuple[int, int] | None:
        moments = self.moments
        place = moments.index((self.at, self.turn)) + steps if moments else -1
        return moments[place] if 0 <= place < len(moments) else None

    def workshop_of(self, team: int) -> int:
        return (team + self.turn) % len(self.current.codes)

    def timetable(self, team: int | None = None) -> list[Entry]:
        """With a `team`, the workshops under way are listed in the order in which it has them."""
        lines: list[tuple[str, str]] = []
        now = 0
        for at, activity in enumerate([*self.activities, Activity([THE_END])]):
            places = [(place.label, place.icon) for place in activity.places]
            if at == self.at:
                now = len(lines) + (0 if team is None else self.turn)
            if activity.rotates and at == self.at and team is not None:
                places = places[team:] + places[:team]
            elif activity.rotates:
                places = [(gettext("Workshops"), "refresh")]
            lines += places
        states = ["done"] * now + ["now", "next"] + ["later"] * len(lines)
        return [Entry(*line, state) for line, state in zip(lines, states, strict=False)]


def ready_made(game: str, ready: ReadyPlan, *, few_tablets: bool) -> Plan:
    """Each lesson deals its own game within minutes, and two thirds of the period is play."""
    lessons = [code_of("lesson", game, name) for name in ready.lessons]
    activities = [Activity([code], 15 // len(lessons)) for code in lessons]
    last = [[code_of("tables", game)], [REAL_CARDS]]
    if few_tablets:
        activities = [Activity([code_of("projector", game, name)], 3) for name in ready.lessons]
        last = [[lessons[0], REAL_CARDS, WITH_ADULT]]
    left = _PERIOD - sum(activity.minutes for activity in activities)
    activities += [Activity(codes, left // len(last)) for codes in last]
    return Plan(gettext(ready.title), activities, {game: ready.options})
