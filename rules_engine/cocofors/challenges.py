"""Cocofors puzzles: empty your hand against an opponent who defends perfectly."""

from functools import partial

from rules_engine.challenges.proof import PuzzleGoal
from rules_engine.challenges.puzzle import Challenges, Recipe
from rules_engine.cocofors.cards import Card, Character
from rules_engine.cocofors.events import RoundWon
from rules_engine.cocofors.state import State
from rules_engine.cocofors.teaching.course import CocoforsCourse
from rules_engine.cocofors.teaching.setups import setup
from rules_engine.teaching.lesson import Setup
from rules_engine.teaching.pack import Pack
from rules_engine.teaching.tasks import LEARNER, Note, note, require

_MOST_DIAMONDS = 1
"""With more diamonds, the puzzle is trivial."""


class EmptyHand(PuzzleGoal):
    def met(self, state: State) -> bool:
        return not state.hands[LEARNER] and bool(state.scores[LEARNER])

    def given(self, state: State) -> tuple[Note, ...]:
        return (note("top", top=state.discard[0]),)

    def prompt(self, state: State, turns: int) -> Note:
        cards = state.hands[LEARNER]
        return note("challenge-empty", cards=cards, turns=turns, top=state.discard[0])


def _deal(turns: int, pack: Pack[Card], *, glasses: bool = False) -> tuple[Setup, PuzzleGoal]:
    """Build the deal from one line of play, as a random deal is seldom solvable."""

    def plain(card: Card) -> bool:
        return not (glasses and Character.GLASSES in card.characters)

    line = [pack.one(plain)]

    def follow(*, again: bool = False) -> Card:
        line.append(pack.one(lambda card: card.rule_onto(line[-1]) and plain(card) != again))
        return line[-1]

    mine, theirs = [], []
    doubled = pack.chance.below(turns) if glasses else None
    for turn in range(turns):
        mine += [follow(again=True), follow()] if turn == doubled else [follow()]
        # The opponent's last card is never played, so that they cannot finish first.
        theirs.append(follow() if turn < turns - 1 else pack.one(plain))
    require(sum(card.diamond for card in mine) <= _MOST_DIAMONDS)
    hands = [pack.chance.shuffled(hand) for hand in (mine, theirs)]
    # One card per opponent turn, so that no reshuffle ever hides a card.
    pile = pack.some(turns - 1, plain)
    return setup(line[:1], hands, pile, [Character.GLASSES] if glasses else []), EmptyHand()


CHALLENGES = Challenges(
    CocoforsCourse(),
    (
        Recipe(2, partial(_deal, 2)),
        Recipe(3, partial(_deal, 3)),
        Recipe(3, partial(_deal, 3)),
        Recipe(4, partial(_deal, 4)),
        Recipe(4, partial(_deal, 4, glasses=True)),
    ),
    unreported_events=(RoundWon,),
)
