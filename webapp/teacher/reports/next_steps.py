"""A class in groups: by what each pupil should do next, and by the mistakes that come back."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import select

from rules_engine.teaching.mastery import RECURRING, Level
from webapp.classroom.period.destinations import TABLE, code_of
from webapp.evidence.reading import History
from webapp.games.api.teaching import Teaching
from webapp.games.registry import all_games
from webapp.storage.classes import Pupil
from webapp.storage.learning import MistakenIdea
from webapp.storage.session import db
from webapp.web.i18n import gettext

_MOST_PRESSING_FIRST = ("teach-again", "trap", "evidence", "new-lesson", "refresh", "play")


class NextStep(NamedTuple):
    kind: str
    title: str
    subject: str
    places: tuple[str, ...]
    """The codes of the destinations to which the group can be sent."""


def next_steps(
    teaching: Teaching, histories: Mapping[Pupil, History]
) -> list[tuple[NextStep, list[Pupil]]]:
    """Everybody is in exactly one group."""
    groups = defaultdict(list)
    for pupil, history in histories.items():
        groups[_step_for(teaching, history)].append(pupil)
    return sorted(
        groups.items(), key=lambda one: (_MOST_PRESSING_FIRST.index(one[0].kind), -len(one[1]))
    )


def _step_for(teaching: Teaching, history: History) -> NextStep:
    """About the earliest skill, mistaken idea or lesson of the course that calls for one."""
    course, game, tried = history.course, history.course.game, history.tried
    first = {history.level(skill): skill for skill in reversed(course.skills)}
    traps = {tally.idea for tally in history.tallies if tally.lately >= RECURRING}
    if skill := first.get(Level.WITH_HELP):
        lesson = code_of("lesson", game, course.lesson_for(skill).name)
        both = lesson, code_of("drills", game, skill)
        return NextStep("teach-again", gettext("To teach again"), teaching.skill_name(skill), both)
    if idea := next((idea for idea in course.ideas if idea in traps), None):
        code = code_of("drills", game, course.ideas[idea])
        return NextStep("trap", gettext("A mistake comes back"), teaching.idea_name(idea), (code,))
    drills = code_of("drills", game)
    if Level.MET in first:
        both = code_of("check", game), drills
        return NextStep("evidence", gettext("Too early to say"), "", both)
    if name := next((one.name for one in course.lessons if not tried.keys() & one.skills), None):
        code = code_of("lesson", game, name)
        return NextStep("new-lesson", gettext("Ready for"), teaching.title(name), (code,))
    if any(tried[skill].due for skill in tried.keys() & course.skills):
        return NextStep("refresh", gettext("All known, some time ago"), "", (drills,))
    return NextStep("play", gettext("All known"), "", (TABLE,))


class ClassMistake(NamedTuple):
    """A mistaken idea, and the pupils whom it troubles."""

    name: str
    game: str
    skill: str
    pupils: list[Pupil]


def recurring_troubles(pupils: list[Pupil]) -> list[ClassMistake]:
    """The commonest first."""
    theirs = MistakenIdea.learner_id.in_([pupil.id for pupil in pupils])
    rows = db().scalars(select(MistakenIdea).where(theirs, MistakenIdea.lately >= RECURRING))
    held = {(row.game, row.idea, row.learner_id) for row in rows}
    found = [
        ClassMistake(game.teaching.idea_name(idea), game.name, skill, troubled)
        for game in all_games()
        if game.teaching
        for idea, skill in game.teaching.course.ideas.items()
        if (troubled := [pupil for pupil in pupils if (game.name, idea, pupil.id) in held])
    ]
    return sorted(found, key=lambda one: -len(one.pupils))
