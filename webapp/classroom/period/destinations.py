"""What a class can do. Each activity has a short code, which is what is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from flask import url_for

from rules_engine.teaching.runner import Drills
from webapp.classroom.changes import changes_class
from webapp.classroom.period.pausing import excuse
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import all_games
from webapp.learn.runs import Activity
from webapp.storage.classes import Classroom, Pupil
from webapp.web.i18n import gettext

TABLE, FOLLOW = "table", "follow"
"""Where pupils are sent for the activities "tables/<game>" and "projector/<game>/<lesson>"."""
REAL_CARDS, WITH_ADULT, OTHER_WORK, THE_END = "off/cards", "off/adult", "off/other", "off/end"


class Destination(NamedTuple):
    code: str
    label: str
    icon: str
    address: str
    game: AnyPresenter | None = None
    activity: Activity | None = None

    @property
    def kind(self) -> str:
        return self.code.partition("/")[0]

    @property
    def on_screen(self) -> bool:
        return self.kind != "off"

    @property
    def sent_as(self) -> str:
        return {"tables": TABLE, "projector": FOLLOW}.get(self.kind, self.code)


def code_of(kind: str, game: str, subject: str | None = None) -> str:
    """The kinds are those of `_in_game`. Drills on any skill have an empty subject."""
    return "/".join((kind, game, *([subject or ""] if subject or kind == "drills" else ())))


def destination(code: str) -> Destination | None:
    home = url_for("classroom.home")
    kind, _, rest = code.partition("/")
    name, _, subject = rest.partition("/")
    if game := next((game for game in all_games() if game.name == name), None):
        found = _in_game(kind, game, subject) if code == code_of(kind, name, subject) else None
        return found and Destination(code, *found[:3], game, *found[3:])
    plain = {
        TABLE: (gettext("We play"), "play", home),
        FOLLOW: (gettext("Following the projector"), "projector", url_for("classroom.follow")),
        REAL_CARDS: (gettext("Real cards"), "cards", home),
        WITH_ADULT: (gettext("With the adult"), "people", home),
        OTHER_WORK: (gettext("Other work"), "rules", home),
        THE_END: (gettext("We tidy up"), "flag", home),
    }
    return Destination(code, *plain[code]) if code in plain else None


def _in_game(
    kind: str, game: AnyPresenter, subject: str
) -> tuple[str, str, str, Activity | None] | None:
    """The label, the icon, the pupils' address and the steps."""
    name, teaching = game.name, game.teaching
    if kind == "tables" and not subject:
        return gettext("We play %(game)s", game=game.title), "play", url_for("classroom.home"), None
    if not teaching:
        return None
    course = teaching.course
    lesson, tools = course.lesson(subject), (*game.companion, *game.missions.values())
    match kind:
        case "course" if not subject:
            label = gettext("We learn %(game)s", game=game.title)
            return label, "learn", url_for("learn.course", game=name), None
        case "lesson" if lesson:
            address = url_for("learn.lesson", game=name, name=subject)
            label = gettext("The lesson “%(title)s”", title=teaching.title(subject))
            return label, "tablet", address, Activity(course, lesson)
        case "projector" if lesson:
            label = gettext("%(place)s, on the projector", place=teaching.title(subject))
            return label, "projector", url_for("classroom.follow"), Activity(course, lesson)
        case "check" if not subject:
            check = Activity(course, drills=Drills.CHECK)
            return gettext("Show what you know"), "check", url_for("learn.check", game=name), check
        case "drills" if not subject or subject in course.skills:
            about = teaching.skill_name(subject) if subject else game.title
            address = url_for("learn.practise", game=name, skill=subject or None)
            drills = Activity(course, focus=subject or None)
            return gettext("Practice: %(skill)s", skill=about), "practise", address, drills
        case "challenges" if game.challenger and not subject:
            return gettext("Challenges"), "star", url_for("challenges.index", game=name), None
        case "companion" if tool := next((one for one in tools if one.name == subject), None):
            return (
                str(tool.title),
                "cards",
                url_for("companion.tool", game=name, name=subject),
                None,
            )
    return None


@changes_class
def send(room: Classroom, pupils: Iterable[Pupil], code: str) -> None:
    """Tell these pupils where to go, which ends a pause for them alone."""
    for pupil in pupils:
        excuse(room, pupil)
        already_there = code == FOLLOW == pupil.whereabouts
        pupil.sent_to, pupil.called = code, bool(pupil.link) and not already_there
