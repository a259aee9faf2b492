"""Puzzle generation: deal and search repeatedly until a position meets its grade's criteria."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rules_engine.challenges.proof import Node, Proof, PuzzleGoal
from rules_engine.chance import Chance
from rules_engine.match import Match
from rules_engine.reading import read_int
from rules_engine.teaching.course import Course
from rules_engine.teaching.lesson import Deck, Setup
from rules_engine.teaching.pack import Pack
from rules_engine.teaching.tasks import Unfit, require

GRADES = range(1, 6)
TRICKY = 3
"""From this grade up, most first moves fail."""
RIVAL = 1

_CUSTOM_DECK_DEALS = 1500
"""Deals tried with a teacher's deck before falling back to the standard deck."""
_STANDARD_DECK_DEALS = 20 * _CUSTOM_DECK_DEALS


class Recipe(NamedTuple):
    """How to generate the puzzles of one grade of one game."""

    turns: int
    deal: Callable[[Pack[Any]], tuple[Setup, PuzzleGoal]]
    """May raise `Unfit`."""


class Challenges(NamedTuple):
    """What a game provides in order to have challenges."""

    course: Course
    recipes: Sequence[Recipe]
    routine: frozenset[str] = frozenset()
    """Actions played automatically for the learner: see `Proof`."""
    unreported_events: tuple[type, ...] = ()
    """End-of-game event types, which are not reported because a puzzle has its own ending."""


class Puzzle(NamedTuple):
    challenges: Challenges
    grade: int
    match: Match
    proof: Proof
    start: Node
    borrowed: bool
    """True when the requested deck gave no puzzle, so the standard deck was used."""


def make_puzzle(challenges: Challenges, grade: int, seed: int, deck: Deck = None) -> Puzzle:
    """Generate a puzzle. The same seed gives the same puzzle."""
    recipe = challenges.recipes[read_int(grade, "grade", GRADES[0], GRADES[-1]) - 1]
    course, chance = challenges.course, Chance(seed, "challenge", grade)
    for source in (deck, None) if deck else (None,):
        cards, rules = course.cards(source), None
        for _ in range(_CUSTOM_DECK_DEALS if source else _STANDARD_DECK_DEALS):
            with suppress(Unfit):
                setup, aim = recipe.deal(Pack(cards, chance))
                rules = rules or setup.match(course.game, source).rules
                proof = Proof(rules, aim, challenges.routine)
                start = Node(rules.read_position(setup.position, 0), recipe.turns)
                require(_meets_grade(grade, proof, start))
                match = setup.match(course.game, source)
                return Puzzle(challenges, grade, match, proof, start, borrowed=source is not deck)
    raise Unfit(f"no puzzle of grade {grade} was found")


def _meets_grade(grade: int, proof: Proof, start: Node) -> bool:
    """Whether exactly one of 2+ first moves works (3+ if tricky), with no turn to spare."""
    return (
        len(proof.moves(start)) >= (3 if grade >= TRICKY else 2)
        and not proof.holds(start._replace(turns=start.turns - 1))
        and len(proof.good_moves(start)) == 1
    )
