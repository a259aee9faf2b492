"""Ways of dealing a Finito step from any deck, with near misses on purpose."""

from collections.abc import Callable, Sequence

from rules_engine.finito.cards import Card, Cards, Colour
from rules_engine.finito.state import HAND_SIZE, MOST_MISSES, TABLE_SIZE
from rules_engine.finito.teaching import goals, questions
from rules_engine.finito.teaching.setups import PILE_SIZE, setup
from rules_engine.finito.teaching.skills import PictureName
from rules_engine.teaching.lesson import Exercise, Setup, exercise
from rules_engine.teaching.pack import Pack
from rules_engine.teaching.tasks import LEARNER, Task, require

Stock = Pack[Card]
Hearts = tuple[int, int]
"""How many heart cards of a colour the learner has, and how many the other player has."""


def _lay(
    pack: Stock,
    table: Sequence[Card] = (),
    hand: Sequence[Card] = (),
    mine: Sequence[Card] = (),
    theirs: Sequence[Card] = (),
    *,
    pile: int = PILE_SIZE,
    drawn: bool = True,
    misses: int = 0,
) -> Setup:
    """Lay out these cards, and fill the hands with any others."""
    shuffled = pack.chance.shuffled
    hand = shuffled([*hand, *pack.some(HAND_SIZE + 1 - len(hand))])
    rival, draw = pack.some(HAND_SIZE), pack.at_most(pile)
    require(draw or not pile)
    if not drawn:
        hand, draw = hand[:-1], [hand[-1], *draw]
    return setup(shuffled(table), hand, rival, draw, mine, theirs, misses)


def _table_for(pack: Stock, card: Card, matches: int, size: int, misses: Cards = ()) -> list[Card]:
    """Take a table on which `card` takes `matches` cards and `misses` take none.

    Where it can, the table has a card of the same colour and one of the same number as a lure.
    """
    banned = {picture for miss in misses for picture in miss.pictures}

    def fits(other: Card, *, taken: bool) -> bool:
        shares = len(card.shared_pictures(other))
        return shares == taken and banned.isdisjoint(other.pictures)

    lured = misses[0] if misses else card
    table = pack.some(matches, lambda other: fits(other, taken=True))
    table += pack.maybe(lambda other: other.colour is lured.colour and fits(other, taken=False))
    table += pack.maybe(lambda other: other.number == lured.number and fits(other, taken=False))
    table = table[:size]
    return table + pack.some(size - len(table), lambda other: fits(other, taken=False))


def find_card(pack: Stock, kind: str, *, missing: bool) -> Exercise:
    """Seek a "picture", a "colour" or a "heart"."""
    model = pack.one(lambda card: kind != "heart" or card.hearts)
    picture = PictureName(pack.chance.pick(model.pictures))

    def lacks(card: Card) -> bool:
        if kind == "picture":
            return picture not in card.pictures
        return card.colour is not model.colour if kind == "colour" else not card.hearts

    hand = [*pack.some(2, lacks), pack.one(lacks) if missing else model]
    sought = {"picture": picture, "colour": model.colour}.get(kind)
    return exercise(_lay(pack, hand=hand), questions.find_card, sought)


def about_a_card(
    pack: Stock, question: Callable[..., Task], matches: int, size: int, *about: object
) -> Exercise:
    """Ask about a card that takes `matches` of the table's `size` cards."""
    card = pack.one()
    table = _lay(pack, _table_for(pack, card, matches, size), [card])
    return exercise(table, question, card.id, *about)


def card_or_pile(pack: Stock, matches: int, size: int) -> Exercise:
    return about_a_card(pack, questions.what_it_takes, matches, size, True)


def take(pack: Stock, size: int, *, drawn: bool = True, held: bool = False) -> Exercise:
    """If the card that takes is `held` before drawing, it shows that one draws all the same."""
    card = pack.one()
    misses = tuple(pack.some(2, lambda other: not other.shared_pictures(card)))
    table = _table_for(pack, card, 1, size, misses)
    laid = _lay(pack, table, [card, *misses], drawn=drawn)
    require(not held or card.id in laid.position["hands"][LEARNER])
    return exercise(laid, goals.Take)


def take_most(pack: Stock, size: int) -> Exercise:
    """Each picture of the best card takes one card. No other card finds more than one picture."""
    card = pack.one()
    table = tuple(_table_for(pack, card, 2, size))
    require(len({card.shared_pictures(taken) for taken in card.takes(table)}) == 2)
    fewer = pack.some(2, lambda other: sum(len(other.shared_pictures(one)) for one in table) < 2)
    return exercise(_lay(pack, table, [card, *fewer]), goals.TakeMost)


def _won(pack: Stock, colour: Colour, hearts: int, numbers: int) -> list[Card]:
    return [
        *pack.some(hearts, lambda card: card.colour is colour and card.hearts == 1),
        *pack.some(numbers, lambda card: card.colour is colour and card.number),
    ]


def _one_colour(pack: Stock, hearts: Hearts, numbers: tuple[int, int]) -> tuple[Setup, Colour]:
    colour = pack.one().colour
    mine, theirs = (_won(pack, colour, *counts) for counts in zip(hearts, numbers, strict=True))
    return _lay(pack, mine=mine, theirs=theirs), colour


def who_scores(
    pack: Stock, hearts: Hearts, numbers: tuple[int, int], *, ties: bool = False
) -> Exercise:
    table, colour = _one_colour(pack, hearts, numbers)
    return exercise(table, questions.who_scores, colour, ties)


def crowned_number(pack: Stock, hearts: Hearts) -> Exercise:
    """Each player has a number, and the learner has more hearts."""
    return exercise(_one_colour(pack, hearts, (1, 1))[0], questions.card_that_scores)


def colour_points(pack: Stock, hearts: Hearts) -> Exercise:
    table, colour = _one_colour(pack, hearts, (2, 1))
    return exercise(table, questions.colour_points, colour)


def _heart_or_number(pack: Stock, colour: Colour) -> tuple[Cards, list[Card]]:
    """Return a table of a heart and a number, and a hand that takes one, the other or neither."""
    table = tuple(_won(pack, colour, 1, 1))

    def taking(wanted: Cards) -> Card:
        return pack.one(lambda card: card.takes(table) == wanted and card.colour is not colour)

    return table, [taking(table[:1]), taking(table[1:]), taking(())]


def lead(pack: Stock, hearts: int) -> Exercise:
    """The other player has `hearts`, and the learner is one heart short of the lead."""
    colour = pack.one().colour
    mine, theirs = _won(pack, colour, max(hearts - 1, 0), 0), _won(pack, colour, hearts, 0)
    table, hand = _heart_or_number(pack, colour)
    return exercise(_lay(pack, table, hand, mine, theirs), goals.Lead, colour)


def choosing(pack: Stock, hearts: Hearts) -> Exercise:
    """The hearts so far decide whether the table's heart or its number pays."""
    colour = pack.one().colour
    mine, theirs = _won(pack, colour, hearts[0], 1), _won(pack, colour, hearts[1], 0)
    table, hand = _heart_or_number(pack, colour)
    return exercise(_lay(pack, table, hand, mine, theirs), goals.ScoreMost, colour)


def refill(pack: Stock, matches: int) -> Exercise:
    return about_a_card(pack, questions.refill, matches, TABLE_SIZE)


def last_cards(pack: Stock, pile: int) -> Exercise:
    """The card takes just one of a full table, so that the pile stays as it is."""
    card = pack.one()
    table = _lay(pack, _table_for(pack, card, 1, TABLE_SIZE), [card], pile=pile)
    return exercise(table, questions.is_it_over, card.id)


def stuck(pack: Stock, turns_left: int) -> Exercise:
    card = pack.one()
    table = _lay(pack, _table_for(pack, card, 0, 3), [card], misses=MOST_MISSES - 1 - turns_left)
    return exercise(table, questions.is_it_over, card.id)


def total(pack: Stock, led: int, lost: int, question: Callable[..., Task]) -> Exercise:
    """The learner has a number in each of the colours that they lead, and that they do not."""
    colours = pack.chance.shuffled(Colour)
    mine = [card for colour in colours[:led] for card in _won(pack, colour, 1, 1)]
    theirs: list[Card] = []
    for colour in colours[led : led + lost]:
        mine += _won(pack, colour, 0, 1)
        theirs += _won(pack, colour, 1, 0)
    return exercise(_lay(pack, mine=mine, theirs=theirs), question)


def who_wins(pack: Stock, *, tie: bool) -> Exercise:
    first, second = pack.chance.shuffled(Colour)[:2]
    mine, theirs = _won(pack, first, 1, 1), _won(pack, second, 1, 0)
    theirs += pack.some(
        1, lambda c: c.colour is second and c.number and (c.number == mine[1].number) == tie
    )
    return exercise(_lay(pack, mine=mine, theirs=theirs), questions.who_wins)
