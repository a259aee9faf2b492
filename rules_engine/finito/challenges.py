"""Finito puzzles, set in a game's last turns: take enough cards, or take the lead."""

from dataclasses import dataclass
from functools import partial

from rules_engine.challenges.proof import PuzzleGoal
from rules_engine.challenges.puzzle import Challenges, Recipe
from rules_engine.finito.cards import Card, Colour
from rules_engine.finito.events import Ended
from rules_engine.finito.rules import DRAW
from rules_engine.finito.scoring import tally
from rules_engine.finito.state import HAND_SIZE, TABLE_SIZE, State
from rules_engine.finito.teaching import facts
from rules_engine.finito.teaching.course import FinitoCourse
from rules_engine.finito.teaching.setups import setup
from rules_engine.teaching.lesson import Setup
from rules_engine.teaching.pack import Pack
from rules_engine.teaching.tasks import LEARNER, Note, note

_PILE_FOR_TURNS = {1: 0, 2: 5, 3: 8}
"""The pile is short, since the learner must read every card of it."""


@dataclass(frozen=True)
class TakeCards(PuzzleGoal):
    count: int

    def met(self, state: State) -> bool:
        return len(state.taken[LEARNER]) >= self.count

    def prompt(self, state: State, turns: int) -> Note:
        return note("challenge-take", count=self.count - len(state.taken[LEARNER]), turns=turns)

    def given(self, state: State) -> tuple[Note, ...]:
        return facts.table_pictures(state.table)


@dataclass(frozen=True)
class TakeLead(PuzzleGoal):
    colour: Colour

    def met(self, state: State) -> bool:
        return tally(state.taken, self.colour).leaders == (LEARNER,)

    def prompt(self, state: State, turns: int) -> Note:
        return note("challenge-lead", turns=turns, **facts.hearts_facts(state.taken, self.colour))

    def given(self, state: State) -> tuple[Note, ...]:
        hearts = note("hearts", **facts.hearts_facts(state.taken, self.colour))
        return hearts, *facts.table_in_full(state.table)


def _lay_out(turns: int, pack: Pack[Card], wanted: list[Card], theirs: list[Card]) -> Setup:
    """The `wanted` cards go on the table or, with turns to come, in the pile or the hand."""
    sizes = (TABLE_SIZE, HAND_SIZE + 1, _PILE_FOR_TURNS[turns])
    spread = sum(sizes) if turns > 1 else TABLE_SIZE
    cards = [*pack.chance.shuffled([*wanted, *pack.some(spread - len(wanted))])]
    cards += pack.some(sum(sizes) - spread)
    dealt = sum(sizes[:2])
    table, hand, pile = cards[:TABLE_SIZE], cards[TABLE_SIZE:dealt], cards[dealt:]
    return setup(table, hand, pack.some(HAND_SIZE), pile, theirs=theirs)


def _take(turns: int, count: int, pack: Pack[Card]) -> tuple[Setup, PuzzleGoal]:
    return _lay_out(turns, pack, [], []), TakeCards(count)


def _lead(turns: int, pack: Pack[Card]) -> tuple[Setup, PuzzleGoal]:
    """Deal a puzzle in which the opponent is one heart ahead."""
    first = pack.one(lambda card: card.hearts)
    hearts = pack.some(turns + 2, lambda card: card.hearts and card.colour is first.colour)
    return _lay_out(turns, pack, hearts, [first]), TakeLead(first.colour)


CHALLENGES = Challenges(
    FinitoCourse(),
    (
        Recipe(1, partial(_take, 1, 3)),
        Recipe(1, partial(_lead, 1)),
        Recipe(2, partial(_take, 2, 5)),
        Recipe(2, partial(_lead, 2)),
        Recipe(3, partial(_lead, 3)),
    ),
    routine=frozenset({DRAW}),
    unreported_events=(Ended,),
)
