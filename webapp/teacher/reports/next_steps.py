"""A class in groups, by what each pupil should do next. Everybody is in exactly one."""

from collections import defaultdict
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from rules_engine.teaching.mastery import RECURRING, Level
from webapp.classroom.period.destinations import TABLE, code_of
from webapp.evidence.reading import History
from webapp.games.api.teaching import Teaching
from webapp.storage.classes import Pupil
from webapp.web.i18n import gettext


class Need(IntEnum):
    """The most pressing first."""

    TEACH_AGAIN = 0
    TRAP = 1
    EVIDENCE = 2
    NEW_LESSON = 3
    REFRESH = 4
    PLAY = 5


class SendButton(NamedTuple):
    """A button that sends a group."""

    code: str
    label: str


class NextStep(NamedTuple):
    kind: str
    title: str
    subject: str
    buttons: list[SendButton]
    pupils: list[Pupil]


def next_steps(teaching: Teaching, histories: Mapping[Pupil, History]) -> list[NextStep]:
    groups: defaultdict[tuple[Need, str], list[Pupil]] = defaultdict(list)
    for pupil, history in histories.items():
        groups[_need_of(history)].append(pupil)
    keys = sorted(groups, key=lambda key: (key[0], -len(groups[key])))
    return [_step(teaching, *key, groups[key]) for key in keys]


def _need_of(history: History) -> tuple[Need, str]:
    """With the skill, the mistaken idea or the lesson concerned: the earliest in the course."""
    course = history.course
    first = {history.level(skill): skill for skill in reversed(course.skills)}
    traps = {tally.idea for tally in history.tallies if tally.lately >= RECURRING}
    if Level.WITH_HELP in first:
        return Need.TEACH_AGAIN, first[Level.WITH_HELP]
    if traps:
        return Need.TRAP, next(idea for idea in course.ideas if idea in traps)
    if Level.MET in first:
        return Need.EVIDENCE, ""
    if Level.NOT_SEEN in first:
        return Need.NEW_LESSON, course.lesson_for(first[Level.NOT_SEEN]).name
    due = any(history.progress[skill].due for skill in course.skills)
    return Need.REFRESH if due else Need.PLAY, ""


def _step(teaching: Teaching, need: Need, about: str, pupils: list[Pupil]) -> NextStep:
    course = teaching.course

    def lesson(name: str) -> SendButton:
        return SendButton(code_of("lesson", course.game, name), gettext("Lesson"))

    def drills(skill: str | None = None) -> SendButton:
        return SendButton(code_of("drills", course.game, skill), gettext("Practice"))

    match need:
        case Need.TEACH_AGAIN:
            title, subject = gettext("To teach again"), teaching.skill_name(about)
            buttons = [lesson(course.lesson_for(about).name), drills(about)]
        case Need.TRAP:
            title, subject = gettext("A mistake comes back"), teaching.idea_name(about)
            buttons = [drills(course.ideas[about])]
        case Need.EVIDENCE:
            title, subject = gettext("Too early to say"), ""
            buttons = [SendButton(code_of("check", course.game), gettext("Short check")), drills()]
        case Need.NEW_LESSON:
            title, subject, buttons = gettext("Ready for"), teaching.title(about), [lesson(about)]
        case Need.REFRESH:
            title, subject, buttons = gettext("All known, some time ago"), "", [drills()]
        case Need.PLAY:
            title, subject = gettext("All known"), ""
            buttons = [SendButton(TABLE, gettext("To the tables"))]
    return NextStep(need.name.lower().replace("_", "-"), title, subject, buttons, pupils)
