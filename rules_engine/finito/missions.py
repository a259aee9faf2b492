"""Finito missions: which real card each lesson asks a pupil to find, and checking it."""

from enum import StrEnum, auto
from typing import NamedTuple

from rules_engine.chance import Chance
from rules_engine.finito.cards import Card, Cards, Colour
from rules_engine.finito.scoring import Tally, tallies, tally, totals

_TRIES = 30


class Wanted(StrEnum):
    ONE = auto()
    SEVERAL = auto()
    NOTHING = auto()
    LEAD = auto()
    TIE = auto()
    POINTS = auto()


MISSIONS = {
    "matching": Wanted.ONE,
    "several": Wanted.SEVERAL,
    "nothing": Wanted.NOTHING,
    "hearts": Wanted.LEAD,
    "choosing": Wanted.POINTS,
    "end": Wanted.TIE,
}
"""For each lesson, what its mission asks for."""
_ON_THE_TABLE = {Wanted.ONE: 1, Wanted.SEVERAL: 3, Wanted.NOTHING: 2}


class MissionTask(NamedTuple):
    wanted: Wanted
    colour: Colour
    table: Cards = ()
    taken: tuple[Cards, Cards] = ((), ())
    """The cards taken by the pupil, then by another player. They have no pictures."""

    def tally_with(self, found: Card) -> Tally:
        return tally(((*self.taken[0], found), self.taken[1]), self.colour)

    def points_from(self, found: Card) -> int:
        mine, theirs = self.taken
        return totals(tallies(((*mine, found), theirs)))[0] - totals(tallies(self.taken))[0]

    def is_met_by(self, found: Card) -> bool:
        match self.wanted:
            case Wanted.LEAD:
                return self.tally_with(found).leaders == (0,)
            case Wanted.TIE:
                return self.tally_with(found).leaders == (0, 1)
            case Wanted.POINTS:
                return self.points_from(found) > 0
        taken = len(found.takes(self.table))
        return (
            not taken if self.wanted is Wanted.NOTHING else taken > (self.wanted is Wanted.SEVERAL)
        )


def plain_card(colour: Colour, number: int = 0, hearts: int = 0) -> Card:
    """Return a card whose pictures do not matter."""
    return Card(f"{colour}-{number}-{hearts}", colour, number, hearts, ("", ""))


def quest(lesson: str, deck: Cards, seed: int, number: int) -> MissionTask:
    """Return task `number` (from 0) of a mission, solvable with this deck if possible."""
    wanted = MISSIONS[lesson]
    colours = Chance(seed, lesson).shuffled(dict.fromkeys(card.colour for card in deck))
    chance = Chance(seed, lesson, number)
    for attempt in range(_TRIES):
        colour = colours[(number + attempt) % len(colours)]
        table = chance.shuffled(deck)[: _ON_THE_TABLE.get(wanted, 0)]
        found = MissionTask(wanted, colour, table, _taken(wanted, colour, chance, number))
        if any(found.is_met_by(card) for card in deck if card not in table):
            break
    return found


def _taken(wanted: Wanted, colour: Colour, chance: Chance, number: int) -> tuple[Cards, Cards]:
    hearts, heart = 1 + chance.below(2), (plain_card(colour, hearts=1),)
    match wanted:
        case Wanted.LEAD:
            return heart * hearts, heart * hearts
        case Wanted.TIE:
            return heart * hearts, heart * (hearts + 1)
        case Wanted.POINTS if number % 2:  # Already in the lead, the pupil needs a number.
            return heart * 2, heart
        case Wanted.POINTS:
            return (*heart, plain_card(colour, 1 + chance.below(5))), heart * 2
    return (), ()
