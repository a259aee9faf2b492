"""The players at a table, as the reader of the page knows them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules_engine.game import ONLOOKER, winners
from webapp.web.i18n import cached_by_language, gettext, listed, ngettext


class Player(NamedTuple):
    name: str
    picture: str
    """A symbol of `art/friends.svg`."""
    note: str = ""
    came_after: int = 0
    """The table's version when they took the seat."""
    by_computer: bool = False
    """Whether the computer plays the seat now, for itself or standing in."""
    earlier: tuple[range, ...] = ()
    """The versions during which they had this seat before."""

    def sat_at(self, version: int) -> bool:
        return version > self.came_after or any(version in seating for seating in self.earlier)


def robot(number: int) -> Player:
    """Computer players have names that cannot be taken for a pupil's."""
    names = (
        gettext("Robot Fox"),
        gettext("Robot Owl"),
        gettext("Robot Rabbit"),
        gettext("Robot Badger"),
    )
    return Player(names[number], f"robot-{number}", by_computer=True)


@cached_by_language
def person(seat: int, name: str = "", note: str = "") -> Player:
    return Player(name or gettext("Player %(number)d", number=seat + 1), f"person-{seat}", note)


@dataclass(frozen=True)
class Players:
    seats: tuple[Player, ...]
    you: int = ONLOOKER
    """The seat that the words call "you", if any."""
    scored: bool = True
    """False at a table that plays with no scores."""
    flat: bool = False
    """True on a device that lies between its players, where "you" changes with each turn."""

    @classmethod
    def you_and_robots(cls, count: int, picture: str | None = None) -> "Players":
        you = person(0)._replace(picture=picture) if picture else person(0)
        return cls((you, *map(robot, range(count - 1))), you=0)

    def at(self, version: int) -> "Players":
        """As they were then: whoever had a seat earlier is not "you", and has no name."""
        later = [seat for seat, player in enumerate(self.seats) if not player.sat_at(version)]
        if not later:
            return self
        seats = tuple(person(n) if n in later else one for n, one in enumerate(self.seats))
        return Players(seats, ONLOOKER if self.you in later else self.you, self.scored)

    def name(self, seat: int) -> str:
        return self.seats[seat].name

    def scores(self, points: Sequence[int]) -> list[str]:
        """A sentence for each seat, or none at a table that plays with no scores."""
        named = ((self.label(seat), score) for seat, score in enumerate(points) if self.scored)
        return [
            ngettext("%(name)s: %(num)d point.", "%(name)s: %(num)d points.", score, name=name)
            for name, score in named
        ]

    def outcome(self, points: tuple[int, ...]) -> str:
        """Who has won the game with these scores."""
        best = winners(points)
        if len(best) > 1:
            if self.you in best:
                return gettext("The game is over. It is a tie, and you share the win!")
            names = listed(map(self.name, best))
            return gettext("The game is over. It is a tie: %(names)s win together!", names=names)
        if best == (self.you,):
            return gettext("The game is over. You win!")
        return gettext("The game is over. %(name)s wins!", name=self.name(best[0]))

    def holding(self, hands: Sequence[Any], named: Callable[[Any], str]) -> list[str]:
        """A sentence for each of the others' open hands, the next player's first."""
        seats = sorted(range(len(hands)), key=lambda seat: seat < self.you)
        return [
            gettext("%(name)s holds %(cards)s.", name=self.name(seat), cards=named(hands[seat]))
            for seat in seats
            if seat != self.you and hands[seat]
        ]

    def label(self, seat: int) -> str:
        """A name that stands alone, as in a list or a table's heading."""
        return gettext("You") if seat == self.you and not self.flat else self.name(seat)
