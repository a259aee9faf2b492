"""Endless Finito drills: for each skill, a mix of its exercises."""

from rules_engine.finito.teaching import exercises, questions
from rules_engine.finito.teaching.exercises import Hearts, Stock
from rules_engine.finito.teaching.skills import Skill
from rules_engine.teaching.lesson import Exercise, Generator

_SHORT_TABLE = 4
"""As many cards as can be held in mind by ear."""


def _reading(pack: Stock) -> Exercise:
    kind = pack.chance.pick(("picture", "picture", "colour", "heart"))
    return exercises.find_card(pack, kind, missing=pack.one_in(5))


def _matching(pack: Stock) -> Exercise:
    if pack.one_in(2):
        return exercises.about_a_card(pack, questions.what_it_takes, 1, _SHORT_TABLE)
    return exercises.take(pack, _SHORT_TABLE)


def _several(pack: Stock) -> Exercise:
    if pack.one_in(2):
        return exercises.take_most(pack, _SHORT_TABLE)
    matches = pack.chance.pick((2, 3, 4))
    return exercises.about_a_card(pack, questions.how_many_taken, matches, _SHORT_TABLE)


def _nothing(pack: Stock) -> Exercise:
    return exercises.card_or_pile(pack, pack.chance.below(2), _SHORT_TABLE)


def _played_card(pack: Stock) -> Exercise:
    return exercises.about_a_card(pack, questions.where_it_goes, pack.chance.below(3), _SHORT_TABLE)


def _colour_count(pack: Stock, *cases: Hearts, ties: bool) -> Exercise:
    """Whoever has fewer hearts has more numbers, as a lure."""
    mine, theirs = hearts = pack.chance.pick(cases)
    if pack.one_in(3):
        return exercises.colour_points(pack, hearts)
    numbers = (1 + (mine < theirs), 1 + (theirs < mine))
    return exercises.who_scores(pack, hearts, numbers, ties=ties)


def _hearts(pack: Stock) -> Exercise:
    if pack.one_in(3):
        return exercises.lead(pack, pack.chance.below(3))
    return _colour_count(pack, (1, 0), (0, 1), (2, 1), (1, 2), (3, 2), (2, 3), ties=False)


def _ties(pack: Stock) -> Exercise:
    return _colour_count(pack, (1, 1), (2, 2), (3, 3), (0, 0), (0, 0), (2, 1), (1, 2), ties=True)


def _end(pack: Stock) -> Exercise:
    if pack.one_in(4):
        return exercises.stuck(pack, pack.chance.pick((0, 0, 2, 6)))
    return exercises.last_cards(pack, pack.chance.pick((0, 0, 2, 4)))


def _total(pack: Stock) -> Exercise:
    if pack.one_in(3):
        return exercises.who_wins(pack, tie=pack.one_in(3))
    return exercises.total(pack, 2, 1, questions.total)


def _choosing(pack: Stock) -> Exercise:
    hearts = pack.chance.pick(((0, 0), (1, 2), (2, 0), (2, 1)))
    return exercises.choosing(pack, hearts)


DRILLS: dict[str, Generator] = {
    Skill.READING: _reading,
    Skill.MATCHING: _matching,
    Skill.TURN: lambda pack: exercises.take(pack, _SHORT_TABLE, drawn=False),
    Skill.SEVERAL: _several,
    Skill.NOTHING: _nothing,
    Skill.HEARTS: _hearts,
    Skill.PLAYED_CARD: _played_card,
    Skill.REFILLING: lambda pack: exercises.refill(pack, 1 + pack.chance.below(4)),
    Skill.TIES: _ties,
    Skill.END: _end,
    Skill.TOTAL: _total,
    Skill.CHOOSING: _choosing,
}
