"""`Match`, the engine's public API: an immutable game made of a seed, options and actions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules_engine.game import ONLOOKER, AnyGame, Event, Json, Phase, Refusal, Refused
from rules_engine.games import game_named
from rules_engine.reading import read_int, read_keys, read_list

RECORD_FORMAT = 1


class Move(NamedTuple):
    seat: int
    action: str


class _Origin(NamedTuple):
    seed: int
    dealt: bool


class Match:
    """A game at one point in time. Immutable: `play` returns the next match.

    Make one with `start`, `from_position` or `replay`.
    """

    __slots__ = ("_events", "_legal", "_move", "_origin", "_previous", "_rules", "_state")

    def __init__(
        self,
        rules: AnyGame,
        origin: _Origin,
        state: Any,
        previous: Match | None = None,
        move: tuple[int, str] | None = None,
        events: tuple[Event, ...] = (),
    ) -> None:
        self._rules = rules
        self._origin = origin
        self._state = state
        self._previous = previous
        self._move = move
        self._events = events
        self._legal: tuple[str, ...] = ()
        """A cache of the legal actions of the seat in turn, filled by `legal_actions`."""

    @classmethod
    def start(
        cls, game: str, players: int = 2, seed: int = 0, options: Mapping[str, Any] | None = None
    ) -> Match:
        """Deal a new match. The same seed always gives the same deal."""
        rules = game_named(game)(players, {} if options is None else options)
        return cls(rules, _Origin(read_int(seed, "seed"), dealt=True), rules.deal(seed))

    @classmethod
    def from_position(
        cls,
        game: str,
        position: Mapping[str, Any],
        seed: int = 0,
        options: Mapping[str, Any] | None = None,
    ) -> Match:
        """Start from a position, which may hold only part of the deck."""
        kind = game_named(game)
        if not isinstance(position, Mapping) or "hands" not in position:
            raise ValueError("position must be a mapping with 'hands'")
        players = len(read_list(position["hands"], "hands"))
        rules = kind(players, {} if options is None else options)
        origin = _Origin(read_int(seed, "seed"), dealt=False)
        return cls(rules, origin, rules.read_position(position, seed))

    @classmethod
    def replay(cls, record: Mapping[str, Any]) -> Match:
        """Restore the match that gave this `record()`."""
        if isinstance(record, Mapping) and record.get("format") != RECORD_FORMAT:
            raise ValueError(f"record format must be {RECORD_FORMAT}, not {record.get('format')!r}")
        required = ("format", "game", "players", "seed", "options", "moves")
        read_keys(record, "record", required, ("position",))
        game, seed, options = record["game"], record["seed"], record["options"]
        if "position" in record:
            match = cls.from_position(game, record["position"], seed, options)
            if match.players != record["players"]:
                raise ValueError("the record's players and position disagree")
        else:
            match = cls.start(game, record["players"], seed, options)
        for number, move in enumerate(read_list(record["moves"], "moves"), 1):
            if isinstance(move, Mapping):
                match = match.amend(move)
                continue
            try:
                match = match.play(*read_list(move, f"move {number}", 2))
            except Refused as refused:
                raise ValueError(f"move {number}, {move!r}, is illegal: {refused}") from refused
        return match

    def legal_actions(self, seat: int) -> tuple[str, ...]:
        legal = self._rules.legal_actions(self._state, self._checked(seat))
        if seat == self._state.turn:
            self._legal = legal
        return legal

    def refusal(self, seat: int, action: str) -> Refusal | None:
        """Say why `play` would refuse this action, or return None if it would not."""
        # A non-string is refused as an unknown action, like the empty string.
        text = action if isinstance(action, str) else ""
        return self._rules.refusal(self._state, self._checked(seat), text)

    def play(self, seat: int, action: str) -> Match:
        """Return the match after this action, or raise `Refused`."""
        known_legal = type(seat) is int and seat == self._state.turn and action in self._legal
        if not known_legal and (refusal := self.refusal(seat, action)):
            raise Refused(*refusal)
        state, events = self._rules.apply(self._state, seat, action)
        return Match(self._rules, self._origin, state, self, (seat, action), events)

    def amend(self, changes: Mapping[str, Any]) -> Match:
        """Return the match with new values for options that its game lets change midway."""
        read_keys(changes, "a change of options", optional=self._rules.amendable)
        rules = type(self._rules)(self.players, {**self._rules.options(), **changes})
        return Match(rules, self._origin, self._state, self)

    def view(self, seat: int) -> Any:
        """Return what this seat may know, and nothing else."""
        return self._rules.view(self._state, self._checked(seat))

    def public_view(self) -> Any:
        """Return what somebody who holds no cards may know."""
        return self._rules.view(self._state, ONLOOKER)

    def events(self, seat: int = ONLOOKER) -> tuple[Event, ...]:
        """Return what the last action caused, as this seat saw it."""
        return tuple(event.seen_by(seat) for event in self._events)

    def position(self) -> Json:
        """Return where every card is, as plain data."""
        return self._rules.position(self._state)

    def record(self) -> Json:
        """Return plain data from which `replay` restores this match. It reveals every card."""
        first, *later = self.history()
        record: Json = {
            "format": RECORD_FORMAT,
            "game": self._rules.name,
            "players": self.players,
            "seed": self._origin.seed,
            "options": first.rules.options(),
            "moves": [list(match.move) if match.move else match._amendable() for match in later],
        }
        if not self._origin.dealt:
            record["position"] = first.position()
        return record

    def history(self) -> list[Match]:
        """Return every match from the start to this one."""
        moments = [self]
        while previous := moments[-1].previous:
            moments.append(previous)
        return moments[::-1]

    @property
    def rules(self) -> AnyGame:
        return self._rules

    @property
    def players(self) -> int:
        return self._rules.players

    @property
    def previous(self) -> Match | None:
        return self._previous

    @property
    def move(self) -> Move | None:
        """The action that led here; None at the start and after `amend`."""
        return self._move and Move(*self._move)

    @property
    def phase(self) -> Phase:
        phase: Phase = self._state.phase
        return phase

    @property
    def turn(self) -> int:
        turn: int = self._state.turn
        return turn

    @property
    def racers(self) -> tuple[int, ...]:
        """The seats that must interject before play goes on."""
        return self._rules.racers(self._state)

    def _amendable(self) -> Json:
        options = self._rules.options()
        return {name: options[name] for name in sorted(self._rules.amendable)}

    def _checked(self, seat: int) -> int:
        if type(seat) is int and 0 <= seat < self._rules.players:
            return seat
        return read_int(seat, "seat", 0, self._rules.players - 1)

    def __repr__(self) -> str:
        return f"<Match of {self._rules.name}, {self.players} players, {self.phase}>"
