"""Lessons as data: a few steps, each dealt from any deck, and the game that follows them."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from rules_engine.game import Json, Size
from rules_engine.match import Match
from rules_engine.teaching.pack import Pack
from rules_engine.teaching.tasks import Task

Deck = list[Json] | None
"""A deck in the form of the `deck` option. None is the game's standard deck."""


class Stage(StrEnum):
    SHOW = "show"
    """The guide gives the rule and points at the answer."""
    ALONE = "alone"


class Setup(NamedTuple):
    position: Json
    options: Mapping[str, Any]
    opening: tuple[tuple[int, str], ...] = ()
    """Moves made before the learner's, such as a hat that has since been covered."""

    def after(self, *opening: tuple[int, str]) -> "Setup":
        return self._replace(opening=opening)

    def match(self, game: str, deck: Deck = None) -> Match:
        options = self.options if deck is None else {**self.options, "deck": deck}
        match = Match.from_position(game, self.position, options=options)
        for seat, action in self.opening:
            match = match.play(seat, action)
        return match


class Exercise(NamedTuple):
    """A position and what to ask of it. `task(match, *about)` works the answers out."""

    setup: Setup
    task: Callable[..., Task]
    about: tuple[Any, ...]


def exercise(setup: Setup, task: Callable[..., Task], *about: Any) -> Exercise:
    return Exercise(setup, task, about)


Generator = Callable[[Pack[Any]], Exercise]
"""Deals an exercise, or raises `Unfit` to be tried again on another shuffle."""


class Part(NamedTuple):
    """A step of a lesson, before its cards are dealt."""

    stage: Stage
    skill: str
    generate: Generator
    watched: bool = False
    """True where the result is the lesson, so that it stays until the learner goes on."""

    def then_watch(self) -> "Part":
        return self._replace(watched=True)


def show(skill: str, generate: Callable[..., Exercise], *arguments: Any, **options: Any) -> Part:
    return Part(Stage.SHOW, skill, lambda pack: generate(pack, *arguments, **options))


def ask(skill: str, generate: Callable[..., Exercise], *arguments: Any, **options: Any) -> Part:
    return show(skill, generate, *arguments, **options)._replace(stage=Stage.ALONE)


class LessonGame(NamedTuple):
    """An ordinary game, whose deal is chosen so that the lesson's rule comes up."""

    size: Size
    wanted: Callable[[Any], object]
    """Whether a seat's view is one in which the rule matters."""
    options: Mapping[str, Any]
    players: int = 2
    """The fewest that the rule needs."""
    together: bool = False
    arrange: Callable[[Match], Json] = Match.position
    """The starting position, from an ordinary deal. It may raise `Unfit`."""


class Lesson(NamedTuple):
    name: str
    parts: tuple[Part, ...]
    """The last is done alone, as pupils who share a screen and have had no step repeat it."""
    game: LessonGame | None = None
    related: tuple[str, ...] = ()
    """The skills that have no step, and belong with this lesson. Games and drills teach them."""
    highest: int | None = None
    """The highest number in its steps, where the deck allows."""

    @property
    def skills(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(part.skill for part in self.parts))


class Step(NamedTuple):
    """An exercise laid out on the real engine, ready to be tried."""

    skill: str
    match: Match
    task: Task
    props: frozenset[str]
    """The parts of the table that it needs, and the buttons that it offers. All are taught."""
    stage: Stage = Stage.ALONE
    watched: bool = False
    borrowed: bool = False
    """True when the deck asked for cannot show this, so that the standard deck stands in."""
