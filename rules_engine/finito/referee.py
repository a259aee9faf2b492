"""Checks whether a count of Finito with real cards is possible."""

from collections import Counter
from dataclasses import dataclass

from rules_engine.finito.cards import Cards
from rules_engine.finito.scoring import Tally, tally


@dataclass(frozen=True)
class TooManyHearts:
    counted: int
    most: int


@dataclass(frozen=True)
class TooManyPoints:
    counted: int
    most: int


@dataclass(frozen=True)
class TooManyCards:
    number: int
    most: int


@dataclass(frozen=True)
class NoSuchTotal:
    total: int


CountProblem = TooManyHearts | TooManyPoints | TooManyCards | NoSuchTotal


def doubts(counted: Tally, deck: Cards) -> list[CountProblem]:
    """Return what is impossible in one colour's count. A seat's lone number may be its total."""
    whole = tally((deck,), counted.colour)
    found: list[CountProblem] = []
    if sum(counted.hearts) > whole.hearts[0]:
        found.append(TooManyHearts(sum(counted.hearts), whole.hearts[0]))
    if sum(counted.sums) > whole.sums[0]:
        return [*found, TooManyPoints(sum(counted.sums), whole.sums[0])]
    in_deck = Counter(whole.numbers[0])
    listed = Counter(number for pile in counted.numbers if len(pile) > 1 for number in pile)
    found += [TooManyCards(number, in_deck[number]) for number in sorted(listed - in_deck)]
    reachable = {0}
    for number in whole.numbers[0]:
        reachable |= {total + number for total in reachable}
    alone = {pile[0] for pile in counted.numbers if len(pile) == 1}
    return found + [NoSuchTotal(total) for total in sorted(alone - reachable)]
