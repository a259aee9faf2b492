"""Exhaustive game-tree search that verifies a puzzle: every learner move against every reply."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from rules_engine.game import PLAYING, AnyGame
from rules_engine.teaching.tasks import LEARNER, Note


class PuzzleGoal(ABC):
    """What the learner must achieve. No card is hidden, so a goal reads the full state."""

    @abstractmethod
    def met(self, state: Any) -> bool: ...

    @abstractmethod
    def prompt(self, state: Any, turns: int) -> Note:
        """Say what is left to do, in the turns that are left."""

    def given(self, state: Any) -> tuple[Note, ...]:
        """Return the facts needed to solve the puzzle, besides the hands and the pile."""
        return ()


class Node(NamedTuple):
    state: Any
    turns: int
    """The turns that the learner has left, including the current one."""


class Proof:
    def __init__(self, rules: AnyGame, aim: PuzzleGoal, routine: frozenset[str]) -> None:
        """`routine` holds the actions that involve no decision and are played automatically."""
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
        """Whether the learner can reach the goal in time, whatever the opponent does."""
        if not (moves := self.moves(node)):
            return self.aim.met(node.state)
        outcomes = (self.holds(self.after(node, move)) for move in moves)
        return any(outcomes) if node.state.turn == LEARNER else all(outcomes)

    def good_moves(self, node: Node) -> tuple[str, ...]:
        return tuple(move for move in self.moves(node) if self.holds(self.after(node, move)))

    def reply(self, node: Node) -> str:
        """Return the opponent's best defence: a move that prevents the goal, or delays it."""

        def ease(move: str) -> int:
            state, turns = self.after(node, move)
            return sum(self.holds(Node(state, allowed)) for allowed in range(turns + 1))

        return min(self.moves(node), key=ease)
