"""Making a puzzle: deal, search, and deal again until the position deserves its grade."""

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

_DEALS = 1500
"""How many a teacher's deck gets, before the standard one stands in."""
_OUR_DEALS = 20 * _DEALS


class Recipe(NamedTuple):
    """One grade of one game."""

    turns: int
    deal: Callable[[Pack[Any]], tuple[Setup, PuzzleGoal]]
    """May raise `Unfit`."""


class Challenges(NamedTuple):
    """What a game provides in order to have challenges."""

    course: Course
    recipes: Sequence[Recipe]
    routine: frozenset[str] = frozenset()
    """As in a `Proof`."""
    untold: tuple[type, ...] = ()
    """The kinds of event that end a game. A puzzle has its own ending."""


class Puzzle(NamedTuple):
    challenges: Challenges
    grade: int
    match: Match
    proof: Proof
    start: Node
    borrowed: bool
    """True when the deck asked for gave no puzzle, so that the standard deck stands in."""


def make_puzzle(challenges: Challenges, grade: int, seed: int, deck: Deck = None) -> Puzzle:
    """The same seed gives the same puzzle."""
    recipe = challenges.recipes[read_int(grade, "grade", GRADES[0], GRADES[-1]) - 1]
    course, chance = challenges.course, Chance(seed, "challenge", grade)
    for source in (deck, None) if deck else (None,):
        cards, rules = course.cards(source), None
        for _ in range(_DEALS if source else _OUR_DEALS):
            with suppress(Unfit):
                setup, aim = recipe.deal(Pack(cards, chance))
                rules = rules or setup.match(course.game, source).rules
                proof = Proof(rules, aim, challenges.routine)
                start = Node(rules.read_position(setup.position, 0), recipe.turns)
                require(_deserves(grade, proof, start))
                match = setup.match(course.game, source)
                return Puzzle(challenges, grade, match, proof, start, borrowed=source is not deck)
    raise Unfit(f"no puzzle of grade {grade} was found")


def _deserves(grade: int, proof: Proof, start: Node) -> bool:
    """One first move works, out of two at least, or three if it is tricky. No turn is to spare."""
    return (
        len(proof.moves(start)) >= (3 if grade >= TRICKY else 2)
        and not proof.holds(start._replace(turns=start.turns - 1))
        and len(proof.good_moves(start)) == 1
    )
