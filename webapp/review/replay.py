"""A finished game from one seat's point of view. A place is an index into the match's history."""

from dataclasses import replace

from sqlalchemy import select
from werkzeug.utils import cached_property

from rules_engine import Match
from rules_engine.game import Phase
from webapp.games.api.players import Players
from webapp.play.access import visitors_seats
from webapp.play.log import MOST_ENTRIES, TableLog
from webapp.play.log_states import LogState
from webapp.play.past_seatings import past_seatings_at
from webapp.play.players import players_at
from webapp.storage.session import db
from webapp.storage.tables import Seat, SeatEvent, SeatEventKind, Table


def seats_to_review(table: Table) -> list[Seat]:
    """Return the visitor's seats, then transient `Seat` objects for any they held earlier."""
    seats = {seat.number: seat for seat in visitors_seats(table)}
    for learner in [seat.learner for seat in seats.values()]:
        for seating in past_seatings_at(learner, table.id):
            earlier = Seat(number=seating["seat"], learner=learner, taken_after=MOST_ENTRIES + 1)
            seats.setdefault(seating["seat"], earlier)
    return list(seats.values())


class Replay:
    def __init__(self, log: TableLog, seat: Seat) -> None:
        self.table, self.game, self.head = log.table, log.game, log.head
        self.seat = seat
        self._past_seatings = [
            seating
            for seating in past_seatings_at(seat.learner, log.table.id)
            if seating["seat"] == seat.number
        ]
        self.players = self._players()
        self.log_states: list[LogState] = []
        """For each place, the log state at which the match reached it."""
        self._place_of: dict[int, int] = {}
        for log_state in reversed(list(log.head.backwards())):
            # An undo or a change of seats is a log entry that leaves the match as it is.
            if not self.log_states or log_state.match is not self.log_states[-1].match:
                self.log_states.append(log_state)
            self._place_of[log_state.number] = len(self.log_states) - 1
        versions = [log_state.number for log_state in self.log_states[1:]] + [log.head.number + 1]
        you = self.players.seats[seat.number]
        self._others = {place for place, one in enumerate(versions) if not you.sat_at(one)}
        """The places played while the seat was somebody else's."""

    def _players(self) -> Players:
        players, seat = players_at(self.table, self.seat.number), self.seat
        you = players.seats[seat.number]._replace(
            came_after=seat.taken_after,
            earlier=tuple(range(one["after"] + 1, one["until"] + 1) for one in self._past_seatings),
        )
        if seat.learner and seat.learner.picture:
            you = you._replace(name=seat.learner.name, picture=seat.learner.picture)
        seats = tuple(you if n == seat.number else one for n, one in enumerate(players.seats))
        return replace(players, seats=seats)

    def match(self, place: int) -> Match:
        return self.log_states[place].match

    def own_move(self, place: int) -> LogState | None:
        """What the seat did at that place, if it was the next to act."""
        following = self.log_states[place + 1 : place + 2]
        own = (m for m in following if m.is_move and m.entry.seat == self.seat.number)
        return next(own, None)

    @cached_property
    def by_computer(self) -> frozenset[int]:
        """The places at which the computer acted, for itself or standing in for somebody."""
        return frozenset(
            place
            for place, log_state in enumerate(self.log_states[1:])
            if log_state.entry.by_computer
        )

    @property
    def not_own(self) -> frozenset[int]:
        """The places at which no move can be the learner's."""
        return self.by_computer.union(self._others)

    @cached_property
    def turns(self) -> list[int]:
        """The places that the review stops at: the seat's own decisions, and each round's end."""

        def is_stop(place: int) -> bool:
            if self.match(place).phase is not Phase.PLAYING:
                return True
            move = self.own_move(place)
            return move is not None and move.entry.detail not in self.game.routine

        return [
            one for one in range(len(self.log_states)) if one not in self._others and is_stop(one)
        ]

    def refused_tries(self) -> list[tuple[int, str]]:
        """Return the place and action of each refused move, except those that an undo erased."""
        query = select(SeatEvent.version, SeatEvent.detail).filter_by(
            table_id=self.table.id, seat=self.seat.number, kind=SeatEventKind.REFUSED
        )
        seat_events = (
            seat_event for seating in self._past_seatings for seat_event in seating["asides"]
        )
        rows = [(at, action) for at, kind, action in seat_events if kind == SeatEventKind.REFUSED]
        if self.seat in self.table.seats:
            rows += [(at, action) for at, action in db().execute(query.order_by(SeatEvent.id))]
        return [(self._place_of[at], action) for at, action in rows if at in self._place_of]
