"""The search that proves a puzzle: every move of the learner's, against every reply."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from rules_engine.game import PLAYING, AnyGame
from rules_engine.teaching.tasks import LEARNER, Note


class PuzzleGoal(ABC):
    """What the learner must bring about. Nothing is hidden, so it reads the state itself."""

    @abstractmethod
    def met(self, state: Any) -> bool: ...

    @abstractmethod
    def prompt(self, state: Any, turns: int) -> Note:
        """Say what is left to do, in the turns that are left."""

    def given(self, state: Any) -> tuple[Note, ...]:
        """Tell what decides it, besides the hands and the pile."""
        return ()


class Node(NamedTuple):
    state: Any
    turns: int
    """How many the learner has left, the present one included."""


class Proof:
    def __init__(self, rules: AnyGame, aim: PuzzleGoal, routine: frozenset[str]) -> None:
        """`routine` holds the actions that are no decision, and are taken for the learner."""
        self.rules, self.aim, self.routine = rules, aim, routine

    def moves(self, node: Node) -> tuple[str, ...]:
        """Return the choices of the seat in turn: none once the attempt has ended.

        The learner only ever chooses a card. With none to play, they have failed.
        """
        state = node.state
        if state.phase is not PLAYING or not node.turns or self.aim.met(state):
            return ()
        legal = self.rules.legal_actions(state, state.turn)
        if state.turn != LEARNER:
            return legal
        return tuple(move for move in legal if move.startswith("play ") or move in self.routine)

    def after(self, node: Node, move: str) -> Node:
        seat = node.state.turn
        state, _events = self.rules.apply(node.state, seat, move)
        return Node(state, node.turns - (seat == LEARNER != state.turn))

    def holds(self, node: Node) -> bool:
        """Whether the learner can reach the aim in time, whatever the other player does."""
        if not (moves := self.moves(node)):
            return self.aim.met(node.state)
        outcomes = (self.holds(self.after(node, move)) for move in moves)
        return any(outcomes) if node.state.turn == LEARNER else all(outcomes)

    def good_moves(self, node: Node) -> tuple[str, ...]:
        return tuple(move for move in self.moves(node) if self.holds(self.after(node, move)))

    def reply(self, node: Node) -> str:
        """Return the other player's most stubborn move: one that spoils the aim, or delays it."""

        def ease(move: str) -> int:
            state, turns = self.after(node, move)
            return sum(self.holds(Node(state, allowed)) for allowed in range(turns + 1))

        return min(self.moves(node), key=ease)
