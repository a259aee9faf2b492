"""Where a teacher can send pupils. Each place has a short code, which is what is stored."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from flask import g, url_for

from rules_engine.teaching.runner import Drills
from webapp.classroom.changes import changes_class
from webapp.classroom.pausing import excuse
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import all_games
from webapp.learn.runs import Activity
from webapp.storage.classes import Classroom, Pupil
from webapp.web.i18n import gettext

TABLE, FOLLOW = "table", "follow"


class Destination(NamedTuple):
    code: str
    label: str
    icon: str
    game: AnyPresenter | None = None
    activity: Activity | None = None
    tool: str = ""
    """The name of a page of the game's companion."""

    @property
    def address(self) -> str:
        """That of the class's page for a table, as each pupil has their own."""
        if self.game and self.tool:
            return url_for("companion.tool", game=self.game.name, name=self.tool)
        if self.game and self.code == challenges_code(self.game.name):
            return url_for("challenges.index", game=self.game.name)
        if self.activity is None:
            return url_for("classroom.follow" if self.code == FOLLOW else "classroom.home")
        game, lesson = self.activity.course.game, self.activity.lesson
        if self.activity.drills == Drills.CHECK:
            return url_for("learn.check", game=game)
        if lesson:
            return url_for("learn.lesson", game=game, name=lesson.name)
        return url_for("learn.practise", game=game, skill=self.activity.focus)


def lesson_code(game: str, name: str) -> str:
    return f"lesson/{game}/{name}"


def check_code(game: str) -> str:
    return f"check/{game}"


def drills_code(game: str, skill: str | None = None) -> str:
    return f"drills/{game}/{skill or ''}"


def companion_code(game: str, tool: str) -> str:
    return f"companion/{game}/{tool}"


def challenges_code(game: str) -> str:
    return f"challenges/{game}"


def destinations() -> dict[str, Destination]:
    if "destinations" not in g:
        g.destinations = {one.code: one for one in _destinations()}
    found: dict[str, Destination] = g.destinations
    return found


def destination(code: str) -> Destination | None:
    if code in (TABLE, FOLLOW):  # They come first, and every move at a table asks.
        return next(one for one in _destinations() if one.code == code)
    return destinations().get(code) if code else None


def _destinations() -> Iterator[Destination]:
    yield Destination(TABLE, gettext("The game at the table"), "people")
    yield Destination(FOLLOW, gettext("Following the projector"), "projector")
    for game in all_games():
        if not (teaching := game.teaching):
            continue
        course = teaching.course
        for lesson in course.lessons:
            label = gettext("Lesson: %(title)s", title=teaching.title(lesson.name))
            code = lesson_code(game.name, lesson.name)
            yield Destination(code, label, "learn", game, Activity(course, lesson))
        label = gettext("Show what you know: %(game)s", game=game.title)
        yield Destination(
            check_code(game.name), label, "star", game, Activity(course, drills=Drills.CHECK)
        )
        label = gettext("Practice: %(skill)s", skill=game.title)
        yield Destination(drills_code(game.name), label, "practise", game, Activity(course))
        for skill in course.skills:
            label = gettext("Practice: %(skill)s", skill=teaching.skill_name(skill))
            activity = Activity(course, focus=skill)
            yield Destination(drills_code(game.name, skill), label, "practise", game, activity)
        if game.challenger:
            label = gettext("Challenges: %(game)s", game=game.title)
            yield Destination(challenges_code(game.name), label, "star", game)
        for name, mission in game.missions.items():
            label = gettext("Mission: %(title)s", title=teaching.title(name))
            code = companion_code(game.name, mission.name)
            yield Destination(code, label, mission.icon, game, tool=mission.name)
        for tool in game.companion:
            label = gettext("With the real cards: %(tool)s", tool=tool.title)
            yield Destination(
                companion_code(game.name, tool.name), label, "cards", game, tool=tool.name
            )


@changes_class
def send(room: Classroom, pupils: Iterable[Pupil], code: str) -> None:
    """Tell these pupils where to go, which ends a pause for them alone."""
    for pupil in pupils:
        excuse(room, pupil)
        already_there = code == FOLLOW == pupil.whereabouts
        pupil.sent_to, pupil.called = code, bool(pupil.link) and not already_there
        if pupil.coming == code:
            pupil.coming = ""
