"""A table's log as a linked list of `LogState`s, and their cache."""

from __future__ import annotations

import json
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache
from flask import current_app

from rules_engine import Match
from rules_engine.game import Phase
from webapp.storage.tables import EntryKind


class LogEntry(NamedTuple):
    number: int
    kind: str
    seat: int | None
    detail: str
    by_computer: bool
    at: float


@dataclass(frozen=True, slots=True, weakref_slot=True, eq=False, repr=False)
class LogState:
    """The match after one log entry. `previous` skips the entries that an undo cancelled."""

    entry: LogEntry
    match: Match
    previous: LogState | None
    moves: int
    """The count of moves so far, without undone ones and interjections. Seeds the bots' RNG."""
    undone: Match | None = None
    """For an undo, the match just after the move that it took back."""

    @classmethod
    def first(cls, match: Match, at: float) -> LogState:
        return cls(LogEntry(0, "", None, "", False, at), match, None, 0)

    def then(self, entry: LogEntry) -> LogState:
        match, previous, moves, undone = self.match, self, self.moves, None
        if entry.kind == EntryKind.MOVE and entry.seat is not None:
            match = match.play(entry.seat, entry.detail)
            moves += entry.detail not in match.rules.interjections
        elif entry.kind == EntryKind.UNDO:
            previous = next(m for m in self.backwards() if m.number == int(entry.detail))
            match, moves = previous.match, previous.moves
            undone = next((m.match for m in self.since(previous.number) if m.is_move), None)
        elif entry.kind == EntryKind.OPTIONS:
            match = match.amend(json.loads(entry.detail))
        return LogState(entry, match, previous, moves, undone)

    @property
    def number(self) -> int:
        return self.entry.number

    @property
    def is_move(self) -> bool:
        return self.entry.kind == EntryKind.MOVE

    @property
    def is_interjection(self) -> bool:
        return self.is_move and self.entry.detail in self.match.rules.interjections

    @property
    def begins_round(self) -> bool:
        between_rounds = self.previous and self.previous.match.phase is Phase.ROUND_OVER
        return self.is_move and bool(between_rounds)

    def is_turn_of(self, seat: int) -> bool:
        """Whether this is a move of that seat, other than an interjection."""
        return self.is_move and self.entry.seat == seat and not self.is_interjection

    def backwards(self) -> Iterator[LogState]:
        log_state: LogState | None = self
        while log_state:
            yield log_state
            log_state = log_state.previous

    def since(self, number: int) -> list[LogState]:
        """Return the states after entry `number`, up to this one, oldest first."""
        later = []
        for log_state in self.backwards():
            if log_state.number <= number or not log_state.previous:
                break
            later.append(log_state)
        return later[::-1]


_CACHED_STATES = 30_000
_COST_OF_A_TABLE = 30
cache_lock = threading.Lock()


def state_cache() -> LRUCache[str, LogState]:
    """Return the cache of committed states. It only saves replaying: all of it can be reloaded."""
    if "log_states" not in current_app.extensions:
        current_app.extensions["log_states"] = LRUCache[str, LogState](
            _CACHED_STATES, lambda log_state: _COST_OF_A_TABLE + log_state.number
        )
    cache: LRUCache[str, LogState] = current_app.extensions["log_states"]
    return cache


def clear_state_cache(_sender: object) -> None:
    current_app.extensions.pop("log_states", None)
