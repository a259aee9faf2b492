"""Cocofors missions: which real card each lesson asks a pupil to find, and checking it."""

from enum import StrEnum, auto
from typing import NamedTuple

from rules_engine.chance import Chance
from rules_engine.cocofors.cards import Card, Cards, Character, PlayRule
from rules_engine.cocofors.score_sheet import Round


class Wanted(StrEnum):
    HIGHER = auto()
    CHIFUMI = auto()
    DIAMOND = auto()
    NO_WAY = auto()
    CHARACTER = auto()
    POINTS = auto()


MISSIONS = {
    "higher": Wanted.HIGHER,
    "chifumi": Wanted.CHIFUMI,
    "diamond": Wanted.DIAMOND,
    "drawing": Wanted.NO_WAY,
    "scoring": Wanted.POINTS,
    **{character.value: Wanted.CHARACTER for character in Character},
}
"""For each lesson, what its mission asks for."""


class MissionTask(NamedTuple):
    wanted: Wanted
    card: Card
    """The top card, or the card left in a hand."""
    character: Character | None = None
    points: int = 0

    def points_with(self, found: Card) -> int:
        return Round(((), (self.card.number, found.number))).points

    def is_met_by(self, found: Card) -> bool:
        match self.wanted:
            case Wanted.CHARACTER:
                return self.character in found.characters
            case Wanted.DIAMOND:
                return found.diamond
            case Wanted.POINTS:
                return self.points_with(found) == self.points
        way = None if self.wanted is Wanted.NO_WAY else PlayRule(self.wanted)
        return found.rule_onto(self.card) is way and found.id != self.card.id


def quest(lesson: str, deck: Cards, seed: int, number: int) -> MissionTask:
    """Return task `number` (from 0) of a mission. Consecutive tasks show different symbols."""
    wanted = MISSIONS[lesson]
    symbols = Chance(seed, lesson).shuffled(dict.fromkeys(card.symbol for card in deck))
    chance, highest = Chance(seed, lesson, number), max(card.number for card in deck)
    symbol = symbols[number % len(symbols)]
    # A higher card must exist, and a diamond on top would only confuse.
    fitting = [card for card in deck if card.symbol is symbol and card.number < highest]
    card = chance.pick([card for card in fitting if not card.diamond] or fitting)
    if wanted is Wanted.CHARACTER:
        return MissionTask(wanted, card, Character(lesson))
    found = MissionTask(wanted, card)
    if wanted is Wanted.POINTS:
        other = chance.pick([one for one in deck if one.number + card.number <= highest])
        return found._replace(points=found.points_with(other))
    return found
