"""The mistakes that keep coming back in a class."""

from typing import NamedTuple

from sqlalchemy import select

from rules_engine.teaching.mastery import RECURRING
from webapp.games.registry import all_games
from webapp.storage.classes import Pupil
from webapp.storage.learning import MistakenIdea
from webapp.storage.session import db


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
