"""The mistakes that keep coming back in a class, and one pupil's levels."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import select

from rules_engine.teaching.mastery import RECURRING, Level
from webapp.evidence.reading import progress_of
from webapp.games.api.presenter import AnyPresenter
from webapp.games.api.teaching import Teaching
from webapp.games.registry import all_games
from webapp.learn.progress import MistakeSummary, levels, mistakes_of
from webapp.storage.classes import Pupil
from webapp.storage.learning import MistakenIdea
from webapp.storage.session import db


class ClassMistake(NamedTuple):
    """A mistaken idea, and the pupils whom it troubles."""

    name: str
    game: str
    skill: str
    pupils: list[Pupil]


class PupilReport(NamedTuple):
    game: AnyPresenter
    levels: dict[str, Level]
    stumbles: list[MistakeSummary]


def taught_games() -> dict[str, Teaching]:
    return {game.name: game.teaching for game in all_games() if game.teaching}


def recurring_troubles(pupils: list[Pupil]) -> list[ClassMistake]:
    """The mistaken ideas that keep coming back among these pupils, the commonest first."""
    rows = select(MistakenIdea).where(
        MistakenIdea.learner_id.in_([pupil.id for pupil in pupils]),
        MistakenIdea.lately >= RECURRING,
    )
    holders: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
    for row in db().scalars(rows):
        holders[row.game, row.idea].add(row.learner_id)
    found = [
        ClassMistake(
            teaching.idea_name(idea),
            game,
            skill,
            [pupil for pupil in pupils if pupil.id in holders[game, idea]],
        )
        for game, teaching in taught_games().items()
        for idea, skill in teaching.course.ideas.items()
        if (game, idea) in holders
    ]
    return sorted(found, key=lambda one: -len(one.pupils))


def pupil_reports(pupil: Pupil) -> list[PupilReport]:
    return [
        PupilReport(
            game,
            levels(teaching.course.skills, progress_of(pupil.learner, teaching.course)),
            mistakes_of(pupil.learner, teaching),
        )
        for game in all_games()
        if (teaching := game.teaching)
    ]
