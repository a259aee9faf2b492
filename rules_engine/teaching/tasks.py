"""What a learner can be asked to do, and what the guide has to say about it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from rules_engine.match import Match, Move

LEARNER = 0
"""The seat from which every step is seen."""


class Unfit(Exception):
    """This position, or this deck, cannot show what was asked of it."""


def require(condition: object) -> None:
    if not condition:
        raise Unfit


class Prop(StrEnum):
    """A part of the table that a step can need. A game adds its own, and its buttons' actions."""

    HAND = "hand"
    """Without it, the learner holds only the question's `subject`."""
    CENTRE = "centre"
    """The cards to play on or to match."""
    PILE = "pile"
    OPPONENTS = "opponents"
    OPEN_HANDS = "open-hands"
    TAKEN = "taken"
    """The cards that each player has won."""
    SCORES = "scores"


NOT_THERE = "not-there"
"""The answer that no card is the right one. The others are cards, numbers, `Seats` and places."""


class Note(NamedTuple):
    """One thing for the guide to say and draw. Its facts hold all that either needs."""

    key: str
    facts: Mapping[str, Any]


def note(key: str, /, **facts: Any) -> Note:
    return Note(key, facts)


def rule_of(skill: str, /, **facts: Any) -> Note:
    """Return the note that states a skill's rule. The facts are for its picture."""
    return note("rule", skill=skill, **facts)


@dataclass(frozen=True, slots=True)
class Seats:
    """Some players, or nobody, as an answer or as a fact of a note."""

    numbers: tuple[int, ...]

    def __str__(self) -> str:
        return "-".join(("seats", *map(str, self.numbers)))


def seats(*numbers: int) -> Seats:
    return Seats(tuple(sorted(numbers)))


@dataclass(frozen=True, slots=True)
class Order:
    """Every seat in the order of play, from the learner's."""

    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Sum:
    """A negative term is taken away."""

    terms: tuple[int, ...]


class Mistake(NamedTuple):
    """The mistaken idea that a wrong try shows, and its explanation with the cards concerned."""

    idea: str
    explanation: Note

    @property
    def card_ids(self) -> list[str]:
        facts = self.explanation.facts.values()
        return list(dict.fromkeys(fact.id for fact in facts if hasattr(fact, "id")))

    @property
    def card_parts(self) -> dict[str, list[str]]:
        """The ids of its cards, under the names of the facts that hold them."""
        facts = self.explanation.facts
        groups = {name: f if type(f) is tuple else (f,) for name, f in facts.items()}
        parts = {name: [c.id for c in group if hasattr(c, "id")] for name, group in groups.items()}
        return {name: ids for name, ids in parts.items() if ids}


def mistake(idea: str, /, **facts: Any) -> Mistake:
    """Return a mistake that the note named after its idea explains."""
    return Mistake(idea, Note(idea, facts))


class Goal(ABC):
    """Something to bring about by playing, in one action or several."""

    props: frozenset[str]
    """The parts of the table that it uses, once they are taught."""
    given: tuple[Note, ...] = ()
    """The facts that decide it, for whoever cannot see the table."""

    @abstractmethod
    def prompt(self, match: Match) -> Note:
        """Say what is left to do."""

    @abstractmethod
    def rule(self, match: Match) -> Note:
        """State the rule that decides the next action, whichever skill it belongs to."""

    @abstractmethod
    def met(self, after: Match) -> bool: ...

    def missed(self, after: Match) -> Mistake | None:
        """Say why the legal action that led here does not serve the goal."""
        return None

    @abstractmethod
    def clue(self, match: Match) -> Note:
        """Narrow down the next action without giving it."""

    @abstractmethod
    def why(self, after: Match) -> Note:
        """Say why the action that led here was right."""


@dataclass(frozen=True, slots=True)
class Question:
    """Something to answer by pressing choices. `str(choice)` names a choice."""

    prompt: Note
    choices: tuple[Any, ...]
    wrong: Mapping[Any, Mistake]
    """Every wrong choice. The others are right."""
    rule: Note
    clue: Note
    why: Note
    props: frozenset[str]
    given: tuple[Note, ...] = ()
    """These five are as in a `Goal`."""
    sum: Sum | None = None
    """Can be done for the learner. Where the answer is a number, this comes to it."""
    sequel: tuple[Move, ...] = ()
    """Played once the answer is found, so that the table bears it out."""
    subject: Any = None
    """The card that the question is about."""
    conceals: bool = False
    """True when the scores on the board would give the answer away."""

    @property
    def right(self) -> tuple[Any, ...]:
        return tuple(choice for choice in self.choices if choice not in self.wrong)


def play_out(match: Match, card_id: str) -> tuple[Any, Match, tuple[Move, ...]]:
    """Return the learner's card, the match once it is played, and that move as a `sequel`."""
    move = Move(LEARNER, f"play {card_id}")
    after = match.play(*move)
    return next(card for card in match.view(LEARNER).hand if card.id == card_id), after, (move,)


def one_of(
    prompt: Note,
    right: Any,
    tempting: Iterable[tuple[Any, Mistake]],
    rule: Note,
    clue: Note,
    why: Note,
    **extras: Any,
) -> Question:
    """Return a question with one right answer, among those that mistaken ideas lead to.

    When two ideas lead to the same answer, the first is taken to be the cause.
    """
    wrong: dict[Any, Mistake] = {}
    for choice, cause in tempting:
        if choice != right:
            wrong.setdefault(choice, cause)
    choices = tuple(sorted([right, *wrong], key=_order))
    return Question(prompt, choices, wrong, rule, clue, why, **extras)


def props(*needed: str) -> frozenset[str]:
    return frozenset(needed)


def _order(choice: Any) -> tuple[Any, ...]:
    if isinstance(choice, Seats):
        return (not choice.numbers, len(choice.numbers), choice.numbers)
    return (choice,)


Task = Goal | Question
