"""A lesson plan as a class follows it: where each of its activities sends the pupils."""

from typing import NamedTuple

from webapp.classroom.destinations import (
    TABLE,
    Destination,
    check_code,
    companion_code,
    destination,
    drills_code,
    lesson_code,
)
from webapp.games.api.plans import LessonPlan, Slot, Venue
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import all_games
from webapp.web.i18n import gettext


class Activity(NamedTuple):
    """One activity of a plan."""

    code: str
    """As `Classroom.plan` keeps it."""
    number: int
    slot: Slot
    place: Destination | None

    @property
    def label(self) -> str:
        if self.place is None:
            return gettext("Out with the box")
        if self.slot.venue is Venue.PROJECTOR:
            return gettext("%(place)s, on the projector", place=self.place.label)
        return self.place.label

    @property
    def icon(self) -> str:
        if self.slot.venue is Venue.PROJECTOR:
            return "projector"
        if self.slot.venue in (Venue.BOX, Venue.MISSION, Venue.COMPANION):
            return "cards"
        return "people" if self.slot.venue is Venue.TABLES else "tablet"


class Plan(NamedTuple):
    """A plan, with its place in its game's sequence."""

    game: AnyPresenter
    number: int
    plan: LessonPlan
    activities: list[Activity]

    def after(self, activity: Activity) -> Activity | None:
        return next(iter(self.activities[activity.number :]), None)


class ActivePlan(NamedTuple):
    period: Plan
    activity: Activity


def plan_of(game: AnyPresenter, number: int) -> Plan:
    plan = game.plans[number - 1]
    activities = [
        Activity(f"{game.name}/{number}/{count}", count, slot, destination(_place_code(game, slot)))
        for count, slot in enumerate(plan.slots, 1)
    ]
    return Plan(game, number, plan, activities)


def active_plan(code: str) -> ActivePlan | None:
    """None for a code that names no activity of any plan."""
    periods = (
        plan_of(game, number)
        for game in all_games()
        for number in range(1, len(game.plans) + 1)
        if code.startswith(f"{game.name}/{number}/")
    )
    found = (
        ActivePlan(one, activity)
        for one in periods
        for activity in one.activities
        if activity.code == code
    )
    return next(found, None)


def _place_code(game: AnyPresenter, slot: Slot) -> str:
    match slot.venue:
        case Venue.PROJECTOR | Venue.LESSON:
            return lesson_code(game.name, slot.subject)
        case Venue.CHECK:
            return check_code(game.name)
        case Venue.DRILLS:
            return drills_code(game.name, slot.subject)
        case Venue.MISSION:
            return companion_code(game.name, game.missions[slot.subject].name)
        case Venue.COMPANION:
            return companion_code(game.name, slot.subject)
    return TABLE if slot.venue is Venue.TABLES else ""
