"""The names and portraits of those who sit at a table."""

from collections.abc import Iterable
from itertools import count

from rules_engine.game import ONLOOKER
from webapp.games.api.players import Player, Players, person, robot
from webapp.identity.naming import normalised_name
from webapp.storage.tables import Seat, Style, Table
from webapp.web.catalogues import LANGUAGES
from webapp.web.i18n import gettext, speaking

_SEATS = 4


def name_clash(name: str, others: Iterable[str]) -> str:
    """Why a player could not be told from another by this name. Empty if they can."""
    if normalised_name(name) in map(normalised_name, others):
        return gettext("Two players have the same name. Add a letter to tell them apart.")
    if normalised_name(name) in map(normalised_name, _reserved_names()):
        return gettext("The table uses this name itself. Choose another.")
    return ""


def _reserved_names() -> list[str]:
    """In every language, as each device has its own."""
    names = []
    for code in LANGUAGES:
        with speaking(code):
            names += [
                gettext("You"),
                *(one(n).name for one in (robot, person) for n in range(_SEATS)),
            ]
    return names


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
