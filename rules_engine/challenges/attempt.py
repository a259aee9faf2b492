"""An attempt at a puzzle. Unlike a lesson's step, it lets a poor move stand and be answered.

Besides each game's notes, the guide has these:

| Key | Facts |
| --- | --- |
| `challenge-solved`, `challenge-missed`, `challenge-astray` | None |
| `challenge-stuck`, `challenge-ended` | None: no card can be played, or the game ended first |
| `challenge-not-this` | `card` |
| `challenge-spoiled` | `card`, and the `reply` with which `seat` would spoil it |
| `challenge-this` | `card` |
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from rules_engine.challenges.proof import Node
from rules_engine.challenges.puzzle import RIVAL, Puzzle
from rules_engine.game import PLAYING, Json, Reason, Refused, card_played, play_action
from rules_engine.match import Match
from rules_engine.teaching.runner import AGAIN, HELP
from rules_engine.teaching.tasks import LEARNER, Mistake, Note, note, seats

UNDO = "undo"
SHOW = 2
"""The last help level, which shows the move. The first rules out a poor card."""


class AttemptState(NamedTuple):
    """The learner's moves so far, and the help they have used."""

    moves: tuple[str, ...] = ()
    wrong: str = ""
    """The last press, if it was on a card that cannot be played."""
    rung: int = 0
    shown: bool = False
    """Whether help has revealed a move of this puzzle. Restarting does not reset it."""


class Attempt:
    def __init__(self, puzzle: Puzzle, trail: AttemptState | None = None) -> None:
        """Raises `Refused` if the moves are not this puzzle's."""
        self.puzzle, self.trail = puzzle, trail or AttemptState()
        self.match: Match = puzzle.match
        self.node: Node = puzzle.start
        self.last_matches: list[Match] = []
        """The match after the learner's last move, and after each reply to it."""
        for move in self.trail.moves:
            if move not in self.choices:
                raise Refused(Reason.UNKNOWN_ACTION)
            self.last_matches = []
            self._play(move)
            self._play_replies()

    @classmethod
    def resume(cls, puzzle: Puzzle, data: Mapping[str, Any]) -> Attempt:
        """Restore an attempt from `data()`. Restart if the cards changed, as with a new deck."""
        with suppress(Refused, KeyError):
            trail = AttemptState(tuple(data["moves"]), data["wrong"], data["rung"], data["shown"])
            attempt = cls(puzzle, trail)
            if not trail.wrong or attempt.mistake:
                return attempt
        return cls(puzzle)

    def data(self) -> Json:
        return self.trail._asdict()

    @property
    def choices(self) -> tuple[str, ...]:
        return self.puzzle.proof.moves(self.node)

    @property
    def solved(self) -> bool:
        return self.puzzle.proof.aim.met(self.node.state)

    @property
    def earned(self) -> bool:
        """Whether the puzzle was solved without help revealing a move."""
        return self.solved and not self.trail.shown

    @property
    def failed(self) -> bool:
        return not (self.solved or self.choices)

    @cached_property
    def good_moves(self) -> tuple[str, ...]:
        return self.puzzle.proof.good_moves(self.node)

    @property
    def mistake(self) -> Mistake | None:
        course, wrong = self.puzzle.challenges.course, self.trail.wrong
        return course.diagnose(self.match, LEARNER, wrong) if wrong else None

    @property
    def pile(self) -> tuple[Any, ...]:
        """The draw pile, top card first."""
        return tuple(self.node.state.draw)

    @property
    def opponent_hand(self) -> tuple[Any, ...]:
        return tuple(self.node.state.hands[RIVAL])

    @property
    def ruled_out(self) -> tuple[str, ...]:
        """The legal but losing move that help has ruled out, if any."""
        if not (self.trail.rung and self.good_moves):
            return ()
        return tuple(move for move in self.choices if move not in self.good_moves)[:1]

    @property
    def pointed(self) -> tuple[str, ...]:
        """The action that help points at. After a losing move, that is undo."""
        if not self.trail.rung:
            return ()
        if not self.good_moves:
            return (UNDO,)
        return self.good_moves[:1] if self.trail.rung == SHOW or not self.ruled_out else ()

    @cached_property
    def notice(self) -> tuple[Note, ...]:
        """The feedback on the last action."""
        if self.solved:
            return (note("challenge-solved"),)
        if self.failed:
            early = "challenge-stuck" if self.node.state.phase is PLAYING else "challenge-ended"
            return (note(early if self.node.turns else "challenge-missed"),)
        if self.mistake:
            return (self.mistake.explanation,)
        if self.pointed == (UNDO,):
            return (note("challenge-astray"),)
        if self.pointed:
            return (note("challenge-this", card=self._card(self.pointed[0])),)
        return tuple(map(self._why_not, self.ruled_out))

    @property
    def prompt(self) -> Note:
        return self.puzzle.proof.aim.prompt(*self.node)

    @property
    def given(self) -> tuple[Note, ...]:
        return self.puzzle.proof.aim.given(self.node.state)

    def act(self, action: str) -> Attempt:
        """Return the attempt after a press, or raise `Refused` if the board does not offer it."""
        return Attempt(self.puzzle, self._state_after(action))

    def _state_after(self, action: str) -> AttemptState:
        moves, _wrong, rung, shown = self.trail
        if action in (AGAIN, UNDO) and not self.solved:
            back = AttemptState(moves[:-1] if action == UNDO else (), shown=shown)
            # Undo goes back as far as the last position that can be won.
            while back.moves and not Attempt(self.puzzle, back).good_moves:
                back = back._replace(moves=back.moves[:-1])
            return back
        if action in self.choices:
            return AttemptState((*moves, action), shown=shown)
        if self.choices and action == HELP:
            shows = bool(rung and self.ruled_out)
            return AttemptState(moves, rung=min(rung + 1, SHOW), shown=shown or shows)
        if self.choices and self._card(action):
            return AttemptState(moves, action, rung, shown)
        raise Refused(Reason.UNKNOWN_ACTION)

    def _play(self, move: str) -> None:
        self.match = self.match.play(self.match.turn, move)
        self.node = self.puzzle.proof.after(self.node, move)
        self.last_matches.append(self.match)

    def _play_replies(self) -> None:
        proof = self.puzzle.proof
        while self.choices and (self.match.turn != LEARNER or self.choices[0] in proof.routine):
            self._play(proof.reply(self.node))

    def _card(self, action: str) -> Any:
        return card_played(action, self.node.state.hands[LEARNER])

    def _why_not(self, move: str) -> Note:
        card, tried = self._card(move), self.act(move)
        cards = {play_action(one): one for one in (*self.opponent_hand, *self.pile)}
        for moment in tried.last_matches:
            if moment.move and moment.move.seat == RIVAL and moment.move.action in cards:
                reply = cards[moment.move.action]
                return note("challenge-spoiled", card=card, reply=reply, seat=seats(RIVAL))
        return note("challenge-not-this", card=card)
