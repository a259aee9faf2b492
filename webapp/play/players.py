"""The names and portraits of those who sit at a table."""

from itertools import count

from rules_engine.game import ONLOOKER
from webapp.games.api.players import Player, Players, person, robot
from webapp.storage.tables import Seat, Style, Table
from webapp.web.i18n import gettext


def players_at(table: Table, you: int = ONLOOKER, *, flat: bool = False) -> Players:
    robots = count()

    def player(seat: Seat) -> Player:
        if learner := seat.learner:
            usual, lent = person(seat.number, seat.name or learner.name), seat.is_computer
            note = gettext("the computer is standing in") if lent else ""
            picture = learner.picture or usual.picture
            return Player(usual.name, picture, note, seat.taken_after, lent)
        if seat.invitation:
            return person(seat.number, note=gettext("not here yet"))
        return robot(next(robots))

    return Players(tuple(map(player, table.seats)), you, Style.NO_SCORES not in table.style, flat)
