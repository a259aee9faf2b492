"""A finished game as one seat lived it. A place is an index into the match's history."""

from dataclasses import replace

from sqlalchemy import select
from werkzeug.utils import cached_property

from rules_engine import Match
from rules_engine.game import Phase
from webapp.games.api.players import Players
from webapp.play.access import visitors_seats
from webapp.play.log import MOST_ENTRIES, TableLog
from webapp.play.moments import Moment
from webapp.play.players import players_at
from webapp.play.stints import stints_at
from webapp.storage.session import db
from webapp.storage.tables import Aside, AsideKind, Seat, Table


def seats_to_review(table: Table) -> list[Seat]:
    """The visitor's seats, then unstored likenesses of any other that they had earlier."""
    seats = {seat.number: seat for seat in visitors_seats(table)}
    for learner in [seat.learner for seat in seats.values()]:
        for stint in stints_at(learner, table.id):
            earlier = Seat(number=stint["seat"], learner=learner, taken_after=MOST_ENTRIES + 1)
            seats.setdefault(stint["seat"], earlier)
    return list(seats.values())


class Replay:
    def __init__(self, log: TableLog, seat: Seat) -> None:
        self.table, self.game, self.head = log.table, log.game, log.head
        self.seat = seat
        self._stints = [
            stint for stint in stints_at(seat.learner, log.table.id) if stint["seat"] == seat.number
        ]
        self.players = self._players()
        self.moments: list[Moment] = []
        """For each place, the moment at which the match got there."""
        self._place_of: dict[int, int] = {}
        for moment in reversed(list(log.head.backwards())):
            # An undo, or a change of seats, is a moment that leaves the match as it is.
            if not self.moments or moment.match is not self.moments[-1].match:
                self.moments.append(moment)
            self._place_of[moment.number] = len(self.moments) - 1
        versions = [moment.number for moment in self.moments[1:]] + [log.head.number + 1]
        you = self.players.seats[seat.number]
        self._others = {place for place, one in enumerate(versions) if not you.sat_at(one)}
        """The places that the game left while the seat was somebody else's."""

    def _players(self) -> Players:
        players, seat = players_at(self.table, self.seat.number), self.seat
        you = players.seats[seat.number]._replace(
            came_after=seat.taken_after,
            earlier=tuple(range(one["after"] + 1, one["until"] + 1) for one in self._stints),
        )
        if seat.learner and seat.learner.picture:
            you = you._replace(name=seat.learner.name, picture=seat.learner.picture)
        seats = tuple(you if n == seat.number else one for n, one in enumerate(players.seats))
        return replace(players, seats=seats)

    def match(self, place: int) -> Match:
        return self.moments[place].match

    def own_move(self, place: int) -> Moment | None:
        """What the seat did at that place, if it was the next to act."""
        following = self.moments[place + 1 : place + 2]
        own = (m for m in following if m.is_move and m.entry.seat == self.seat.number)
        return next(own, None)

    @cached_property
    def by_computer(self) -> frozenset[int]:
        """The places at which the computer acted, for itself or standing in for somebody."""
        return frozenset(
            place for place, moment in enumerate(self.moments[1:]) if moment.entry.by_computer
        )

    @property
    def not_own(self) -> frozenset[int]:
        """The places at which no move can be the learner's."""
        return self.by_computer.union(self._others)

    @cached_property
    def turns(self) -> list[int]:
        """The places worth a stop: the seat's own decisions, and the end of each round."""

        def is_stop(place: int) -> bool:
            if self.match(place).phase is not Phase.PLAYING:
                return True
            move = self.own_move(place)
            return move is not None and move.entry.detail not in self.game.routine

        return [one for one in range(len(self.moments)) if one not in self._others and is_stop(one)]

    def refused_tries(self) -> list[tuple[int, str]]:
        """The place and action of each try that was refused, but for those that an undo erased."""
        query = select(Aside.version, Aside.detail).filter_by(
            table_id=self.table.id, seat=self.seat.number, kind=AsideKind.REFUSED
        )
        asides = (aside for stint in self._stints for aside in stint["asides"])
        rows = [(at, action) for at, kind, action in asides if kind == AsideKind.REFUSED]
        if self.seat in self.table.seats:
            rows += [(at, action) for at, action in db().execute(query.order_by(Aside.id))]
        return [(self._place_of[at], action) for at, action in rows if at in self._place_of]
