"""The Cocofors coach: the reasons it gives for a move."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from rules_engine.coach import Advice, Coach
from rules_engine.cocofors.bots import CocoforsStrategy
from rules_engine.cocofors.cards import CHIFUMI, Character
from rules_engine.cocofors.rules import DEAL, DRAW, TAP, Cocofors
from rules_engine.cocofors.state import View
from rules_engine.game import without
from rules_engine.strategy import Difficulty


class MoveReason(StrEnum):
    HAT_PLAYED = "hat-played"
    ROUND_OVER = "round-over"
    NOTHING_FITS = "nothing-fits"
    REACHES_GOAL = "reaches-goal"
    LEAVES_A_MOVE = "leaves-a-move"
    """Playing together, `cards` are the next player's that go on it."""
    LAST_CARD = "last-card"
    """The card wins the round."""
    DRAWN_FITS = "drawn-fits"
    ONLY_CARD = "only-card"
    PLAYS_AGAIN = "plays-again"
    """The card has glasses, and `cards` can be played on it."""
    OTHERS_DRAW = "others-draw"
    KEEPS_DIAMOND = "keeps-diamond"
    """The card is not a diamond, and `cards` are the diamonds that stay in the hand."""
    COMMONEST_SYMBOL = "commonest-symbol"
    """The hand has `amount` cards of its symbol, more than of any other."""
    ANSWER_READY = "answer-ready"
    """`cards` stay in the hand, and beat by chifumi the symbol that beats the played card."""
    KEEPS_HIGHER = "keeps-higher"
    """`cards` stay in the hand, and are higher cards of its symbol."""
    BIGGEST_NUMBER = "biggest-number"
    """No other playable card would cost as many points at the end of the round."""
    FITS = "fits"


_WITHOUT_A_CARD = {
    TAP: MoveReason.HAT_PLAYED,
    DEAL: MoveReason.ROUND_OVER,
    DRAW: MoveReason.NOTHING_FITS,
}


class CocoforsCoach(Coach[Cocofors, View]):
    strategy = CocoforsStrategy()
    # The steady bot's heuristics match the reasons below, so a child can copy them.
    level = Difficulty.STEADY
    praised_reasons = (
        MoveReason.LEAVES_A_MOVE,
        MoveReason.REACHES_GOAL,
        MoveReason.LAST_CARD,
        MoveReason.PLAYS_AGAIN,
        MoveReason.KEEPS_DIAMOND,
        MoveReason.COMMONEST_SYMBOL,
        MoveReason.ONLY_CARD,
    )

    def reasons(self, rules: Cocofors, view: View, action: str) -> Iterator[Advice]:
        if action in _WITHOUT_A_CARD:
            yield Advice(action, _WITHOUT_A_CARD[action])
        elif action in rules.card_played_by:
            yield from (_for_the_team if rules.together else _for_card)(rules, view, action)


def _for_the_team(rules: Cocofors, view: View, action: str) -> Iterator[Advice]:
    card = rules.card_played_by[action]
    if view.played + 1 == view.together:
        yield Advice(action, MoveReason.REACHES_GOAL)
    elif answers := tuple(o for o in view.open_hands[view.next_seat] if o.rule_onto(card)):
        yield Advice(action, MoveReason.LEAVES_A_MOVE, answers)
    if not view.drawn and len(view.actions) == 1:
        yield Advice(action, MoveReason.ONLY_CARD)
    yield Advice(action, MoveReason.FITS)


def _for_card(rules: Cocofors, view: View, action: str) -> Iterator[Advice]:
    card = rules.card_played_by[action]
    rest, characters = without(view.hand, card), view.characters(card)
    rivals = [other for other in rest if other.rule_onto(view.top)]
    if not rest and Character.GLASSES not in characters:
        yield Advice(action, MoveReason.LAST_CARD)
    if view.drawn:
        yield Advice(action, MoveReason.DRAWN_FITS)
    elif not rivals:
        yield Advice(action, MoveReason.ONLY_CARD)
    else:
        yield from _for_characters(rules, view, action)
        yield from _for_what_stays(rules, view, action)
        if all(other.number < card.number for other in rivals):
            yield Advice(action, MoveReason.BIGGEST_NUMBER, amount=card.number)
    yield Advice(action, MoveReason.FITS)


def _for_characters(rules: Cocofors, view: View, action: str) -> Iterator[Advice]:
    card = rules.card_played_by[action]
    characters = view.characters(card)
    next_cards = tuple(other for other in view.hand if other != card and other.rule_onto(card))
    if Character.GLASSES in characters and next_cards:
        yield Advice(action, MoveReason.PLAYS_AGAIN, next_cards)
    enough_to_draw = view.pile_size + len(view.discard) >= rules.players - 1
    if Character.SEATED in characters and enough_to_draw:
        yield Advice(action, MoveReason.OTHERS_DRAW)


def _for_what_stays(rules: Cocofors, view: View, action: str) -> Iterator[Advice]:
    card = rules.card_played_by[action]
    rest = without(view.hand, card)
    if not card.diamond and (diamonds := tuple(other for other in rest if other.diamond)):
        yield Advice(action, MoveReason.KEEPS_DIAMOND, diamonds)
    counts = Counter(other.symbol for other in view.hand)
    alike = counts.pop(card.symbol)
    if alike > max(counts.values(), default=alike):
        yield Advice(action, MoveReason.COMMONEST_SYMBOL, amount=alike)
    ready = tuple(other for other in rest if other.symbol is CHIFUMI[CHIFUMI[card.symbol]])
    # After glasses it is this player who plays next, so there is nothing to answer.
    if ready and Character.GLASSES not in view.characters(card):
        yield Advice(action, MoveReason.ANSWER_READY, ready)
    if higher := tuple(o for o in rest if o.symbol is card.symbol and o.number > card.number):
        yield Advice(action, MoveReason.KEEPS_HIGHER, higher)
