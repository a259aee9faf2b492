"""What the web app needs in order to set a game's challenges: the puzzles, and how to tell them."""

from abc import ABC, abstractmethod
from typing import ClassVar

from rules_engine.challenges.puzzle import Challenges
from rules_engine.teaching.tasks import Note, Prop
from webapp.games.api.pictures import Pictures


class Challenger(ABC):
    """Each method takes the note in which a puzzle's `PuzzleGoal` says what is left to do."""

    puzzles: ClassVar[Challenges]
    props: ClassVar[frozenset[str]] = frozenset({Prop.CENTRE, Prop.OPPONENTS})
    """The parts of the table that show."""

    @abstractmethod
    def task(self, aim: Note) -> str: ...

    @abstractmethod
    def pictures(self, aim: Note) -> Pictures: ...
