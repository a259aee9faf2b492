"""Ways of dealing a Cocofors step from any deck, with near misses on purpose."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from rules_engine.cocofors.cards import Card, Character, PlayRule, Symbol
from rules_engine.cocofors.rules import NEED_THREE_PLAYERS, TAP
from rules_engine.cocofors.teaching import goals, questions
from rules_engine.cocofors.teaching.setups import setup
from rules_engine.cocofors.teaching.skills import misplay_idea
from rules_engine.game import play_action
from rules_engine.teaching.lesson import Exercise, Setup, exercise
from rules_engine.teaching.pack import Pack
from rules_engine.teaching.tasks import LEARNER, Task, require

Cards = Pack[Card]
NUMBER_TRAPS = ("lower-number", "equal-number", "bigger-elsewhere")
"""The wrong cards that can be explained before the chifumi is taught."""
TRAPS = (*NUMBER_TRAPS, "chifumi-backwards", "chifumi-across", "anything-on-diamond")


def _lay(
    pack: Cards,
    discard: Sequence[Card],
    hand: Iterable[Card],
    *specials: Character,
    players: int = 2,
    others: Sequence[Sequence[Card]] = (),
    draw: Sequence[Card] | None = None,
    **more: Any,
) -> Setup:
    hands = [pack.chance.shuffled(hand), *(others or [pack.some(2) for _ in range(players - 1)])]
    return setup(discard, hands, pack.some(5) if draw is None else draw, specials, **more)


def _has(card: Card, power: Character | None) -> bool:
    return power in card.characters


def _top(pack: Cards, power: Character | None = None) -> Card:
    """Take a card with no diamond, and without this power."""
    return pack.one(lambda card: not card.diamond and not _has(card, power))


def _onto(pack: Cards, top: Card, power: Character, *, has: bool) -> Card:
    return pack.one(lambda card: _has(card, power) == has and card.rule_onto(top))


def _misses(
    pack: Cards,
    top: Card,
    count: int,
    traps: Sequence[str] = TRAPS,
    power: Character | None = None,
) -> list[Card]:
    """Take cards without `power` that do not go on `top`: one for each trap, as far as can be."""

    def of(*ideas: str) -> Callable[[Card], bool]:
        return lambda card: (
            not card.rule_onto(top) and not _has(card, power) and misplay_idea(card, top) in ideas
        )

    cards: list[Card] = []
    for trap in pack.chance.shuffled(traps):
        if len(cards) < count:
            cards += pack.maybe(of(trap))
    return cards + pack.some(count - len(cards), of(*traps))


def find_card(pack: Cards, size: int, *, missing: bool) -> Exercise:
    wanted = _top(pack)
    lures = [
        pack.one(lambda card: card.number == wanted.number and not card.diamond),
        pack.one(lambda card: card.symbol is wanted.symbol and not card.diamond),
    ]
    hand = [*([] if missing else [wanted]), *lures, _top(pack), _top(pack)][: pack.room_for(size)]
    table = _lay(pack, [pack.one()], hand)
    return exercise(table, questions.find_card, wanted.symbol, wanted.number)


def one_way(
    pack: Cards,
    way: PlayRule,
    misses: int,
    traps: Sequence[str] = TRAPS,
    task: Callable[..., Task] = goals.PlayCard,
    *,
    symbol: Symbol | None = None,
    on_diamond: bool = False,
    lower: bool = False,
    held: bool = True,
) -> Exercise:
    """The hand has a card that goes by `way`, unless it is not `held`, and `misses` others.

    `symbol` is the top card's. `lower` keeps to numbers below its own, so that none seems to count.
    """
    misses = pack.room_for(misses, beside=held)
    top = pack.one(lambda card: card.diamond == on_diamond and symbol in (None, card.symbol))

    def goes(card: Card) -> bool:
        plain = card.diamond == (way is PlayRule.DIAMOND)
        return card.rule_onto(top) is way and plain and (not lower or card.number < top.number)

    right, wrong = pack.some(1, goes)[:held], _misses(pack, top, misses, traps)
    # What is said against a wrong card's symbol must not be true of a right card.
    require({card.symbol for card in right if card.diamond}.isdisjoint(c.symbol for c in wrong))
    return exercise(_lay(pack, [top], [*right, *wrong]), task)


def pair(pack: Cards, symbol: Symbol, misses: int) -> Exercise:
    """The chifumi on this symbol. No wrong card needs another pair to be explained."""
    traps = ["chifumi-across", "bigger-elsewhere"]
    return one_way(pack, PlayRule.CHIFUMI, misses, traps, symbol=symbol, lower=True)


def drawing(pack: Cards, misses: int, *, stuck: bool = True) -> Exercise:
    """Whatever is drawn does not go either."""
    top = _top(pack)
    misses = pack.room_for(misses, beside=not stuck)
    hand = _misses(pack, top, misses) + pack.some(not stuck, lambda card: card.rule_onto(top))
    draw = [pack.one(lambda card: not card.rule_onto(top)), *pack.some(4)]
    return exercise(_lay(pack, [top], hand, draw=draw), goals.TakeTurn)


def play_or_keep(pack: Cards, misses: int, *, drawn: bool = False) -> Exercise:
    top = _top(pack)
    misses = pack.room_for(misses, beside=1)
    hand, card = _misses(pack, top, misses), pack.one(lambda card: card.rule_onto(top))
    if drawn:
        return exercise(_lay(pack, [top], [*hand, card], drawn=card.id), goals.TakeTurn)
    return exercise(_lay(pack, [top], hand, draw=[card, *pack.some(4)]), goals.TakeTurn)


def empty_pile(pack: Cards, under: int, *, about_the_end: bool = False) -> Exercise:
    top = _top(pack)
    hand = _misses(pack, top, 2)
    discard = [top, *pack.some(under, lambda card: not card.rule_onto(top))]
    return exercise(_lay(pack, discard, hand, draw=[]), questions.empty_pile, about_the_end)


def play_power(pack: Cards, power: Character, misses: int) -> Exercise:
    top = _top(pack, power)
    hand = [_onto(pack, top, power, has=True), _onto(pack, top, power, has=False)]
    hand += _misses(pack, top, pack.room_for(misses, beside=2), power=power)
    players = 3 if power in (Character.SEATED, *NEED_THREE_PLAYERS) else 2
    table = _lay(pack, [top], hand, power, players=players)
    return exercise(table, goals.PlayCharacter, power)


def _about_a_card(pack: Cards, power: Character, has: bool, **more: Any) -> tuple[Setup, str]:
    top = _top(pack, power)
    card = _onto(pack, top, power, has=has)
    return _lay(pack, [top, pack.one()], [card, pack.one()], power, **more), card.id


def who_draws(pack: Cards, *, seated: bool) -> Exercise:
    table, card = _about_a_card(pack, Character.SEATED, seated, players=3)
    return exercise(table, questions.who_draws, card)


def first_card(pack: Cards) -> Exercise:
    top = pack.one(lambda card: _has(card, Character.SEATED))
    return exercise(
        _lay(pack, [top], pack.some(2), Character.SEATED, players=3), questions.first_card
    )


def plays_again(pack: Cards, *, glasses: bool) -> Exercise:
    table, card = _about_a_card(pack, Character.GLASSES, glasses)
    return exercise(table, questions.who_plays_again, card)


def last_card(pack: Cards, power: Character | None) -> Exercise:
    def powers(card: Card) -> set[Character | None]:
        return {each for each in (Character.SEATED, Character.GLASSES) if _has(card, each)} or {
            None
        }

    top = pack.one(lambda card: powers(card) == {None})
    card = pack.one(lambda card: powers(card) == {power} and card.rule_onto(top))
    return exercise(
        _lay(pack, [top], [card], Character.SEATED, Character.GLASSES, rounds=2),
        questions.last_card,
    )


def glasses_first(pack: Cards) -> Exercise:
    top = _top(pack, Character.GLASSES)
    glasses = _onto(pack, top, Character.GLASSES, has=True)
    last = pack.one(
        lambda c: not _has(c, Character.GLASSES) and c.rule_onto(top) and c.rule_onto(glasses)
    )
    return exercise(_lay(pack, [top], [glasses, last], Character.GLASSES, rounds=2), goals.WinRound)


def who_is_next(
    pack: Cards, players: int, direction: int = 1, *, profile: bool | None = None
) -> Exercise:
    """With `profile` None, that power is off."""
    table, card = _about_a_card(
        pack, Character.PROFILE, bool(profile), players=players, direction=direction
    )
    powers = () if profile is None else (Character.PROFILE,)
    table = table._replace(options={**table.options, "specials": powers})
    return exercise(table, questions.who_is_next, card, powers)


def hat_out_of_turn(pack: Cards, *, race: bool = False) -> Exercise:
    top = _top(pack, Character.HAT)
    hat = _onto(pack, top, Character.HAT, has=True)
    hand = pack.some(2, lambda card: not _has(card, Character.HAT))
    others = [[hat, pack.one()], pack.some(2)]
    table = _lay(pack, [top], hand, Character.HAT, others=others, turn=1, race=race)
    return exercise(table.after((1, play_action(hat))), goals.Tap)


def hat_before_my_turn(pack: Cards, first_hat: bool, second_hat: bool) -> Exercise:
    """Two cards were played since the learner's turn: either may be a hat, or both, or neither."""
    top = _top(pack, Character.HAT)
    first = _onto(pack, top, Character.HAT, has=first_hat)
    second = _onto(pack, first, Character.HAT, has=second_hat)
    hand = [
        # By the chifumi, whose clue is short: this table has many words already.
        pack.one(
            lambda card: (
                not _has(card, Character.HAT) and card.rule_onto(second) is PlayRule.CHIFUMI
            )
        ),
        *_misses(pack, second, 2, power=Character.HAT),
    ]
    others = [[first, pack.one()], [second, pack.one()]]
    opening = [(1, play_action(first)), *[(2, TAP)] * first_hat, (2, play_action(second))]
    table = _lay(pack, [top], hand, Character.HAT, others=others, turn=1)
    return exercise(table.after(*opening), goals.TakeTurn)


def who_shows(pack: Cards, *, tapped: bool = False, race: bool = False) -> Exercise:
    top = _top(pack, Character.HAT)
    hat = _onto(pack, top, Character.HAT, has=True)
    card = _onto(pack, hat, Character.HAT, has=False)
    others = [pack.some(2), [hat, pack.one()]]
    table = _lay(pack, [top], [card, pack.one()], Character.HAT, others=others, turn=2, race=race)
    taps = [] if race else [(1, TAP), *[(LEARNER, TAP)] * tapped]
    table = table.after((2, play_action(hat)), *taps)
    return exercise(table, questions.who_shows, TAP if race else play_action(card))


def _about_to_win(pack: Cards, others: Sequence[Sequence[Card]], **more: Any) -> tuple[Setup, Card]:
    top = pack.one()
    card = pack.one(lambda card: card.rule_onto(top))
    return _lay(pack, [top], [card], others=others, open_hands=True, rounds=3, **more), card


def round_points(pack: Cards, *sizes: int, seat: int = LEARNER, highest: int = 10) -> Exercise:
    """`sizes` are those of the other hands."""
    hands = [pack.some(size, lambda card: 1 < card.number <= highest) for size in sizes]
    table, _ = _about_to_win(pack, hands)
    return exercise(table, questions.round_points, seat)


def who_starts(pack: Cards, players: int) -> Exercise:
    others = [pack.some(1) for _ in range(players - 1)]
    table, card = _about_to_win(pack, others, round=2, dealer=pack.chance.below(players - 1))
    return exercise(table.after((LEARNER, play_action(card))), questions.who_starts)


def who_wins(pack: Cards, lead: int) -> Exercise:
    """The learner ends `lead` points ahead. Totals are as small as the pack's numbers."""
    left, mine = pack.one(), pack.one().number
    theirs = mine + left.number - lead
    require(theirs > 0)
    table, _ = _about_to_win(pack, [[left]], round=3, scores=[mine, theirs])
    return exercise(table, questions.who_wins)
