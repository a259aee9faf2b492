"""The Finito coach: the reasons it gives for a move."""

from collections.abc import Callable, Iterator
from enum import StrEnum

from rules_engine.coach import Advice, Coach
from rules_engine.finito.bots import FinitoStrategy, next_takings
from rules_engine.finito.cards import Cards, hearts_on
from rules_engine.finito.rules import DRAW, Finito
from rules_engine.finito.scoring import tallies
from rules_engine.finito.state import View
from rules_engine.game import with_item, without


class MoveReason(StrEnum):
    """Why a move is good. `Advice.cards` are the taken cards that the reason is about."""

    DRAW_FIRST = "draw-first"
    NOTHING_MATCHES = "nothing-matches"
    """No card of the hand takes anything."""
    REACHES_GOAL = "reaches-goal"
    LEAVES_HEARTS = "leaves-hearts"
    """Playing together, the next player's one card in `cards` can then take `amount` hearts."""
    GATHERS = "gathers"
    """The move takes `amount` hearts for the team."""
    ONLY_MATCH = "only-match"
    TAKES_LEAD = "takes-lead"
    """The seat takes the sole lead in hearts of the colour of `cards`."""
    MOST_CARDS = "most-cards"
    """The move takes `amount` cards, more than any other card of the hand would."""
    ADDS_POINTS = "adds-points"
    """The move takes `amount` points in a colour that the seat then scores."""
    CATCHES_UP = "catches-up"
    """The seat ties for the lead in the colour of `cards`."""
    MOST_HEARTS = "most-hearts"
    """The move takes `amount` hearts, more than any other card of the hand would."""
    MOST_POINTS = "most-points"
    """The numbers taken add up to `amount`, more than with any other card of the hand."""
    TAKES = "takes"
    """The move takes `amount` cards."""


_MEASURES: dict[MoveReason, Callable[[Cards], int]] = {
    MoveReason.MOST_CARDS: len,
    MoveReason.MOST_HEARTS: hearts_on,
    MoveReason.MOST_POINTS: lambda cards: sum(card.number for card in cards),
}


class FinitoCoach(Coach[Finito, View]):
    strategy = FinitoStrategy()
    praised_reasons = (
        MoveReason.LEAVES_HEARTS,
        MoveReason.REACHES_GOAL,
        MoveReason.GATHERS,
        MoveReason.TAKES_LEAD,
        MoveReason.MOST_CARDS,
        MoveReason.ADDS_POINTS,
        MoveReason.ONLY_MATCH,
        MoveReason.TAKES,
    )

    def reasons(self, rules: Finito, view: View, action: str) -> Iterator[Advice]:
        if action == DRAW:
            yield Advice(action, MoveReason.DRAW_FIRST)
            return
        card = rules.card_played_by[action]
        won = card.takes(view.table)
        rivals = [other.takes(view.table) for other in without(view.hand, card)]
        if not won:
            if not any(rivals):
                yield Advice(action, MoveReason.NOTHING_MATCHES)
            return
        if rules.together:
            yield from _for_the_team(rules, view, action)
            yield Advice(
                action, MoveReason.TAKES if any(rivals) else MoveReason.ONLY_MATCH, won, len(won)
            )
            return
        found = [Advice(action, MoveReason.TAKES, won, len(won)), *_by_colour(view, action, won)]
        if not any(rivals):
            found.append(Advice(action, MoveReason.ONLY_MATCH, won))
        for why, measure in _MEASURES.items():
            if measure(won) > max(map(measure, rivals)):
                found.append(Advice(action, why, won, measure(won)))
        yield from sorted(found, key=lambda advice: list(MoveReason).index(MoveReason(advice.why)))


def _for_the_team(rules: Finito, view: View, action: str) -> Iterator[Advice]:
    card = rules.card_played_by[action]
    won = card.takes(view.table)
    if view.hearts + hearts_on(won) >= view.together:
        yield Advice(action, MoveReason.REACHES_GOAL, won)
        return
    takings = [(hearts_on(cards), taker) for taker, cards in next_takings(view, card)]
    if takings and (best := max(takings))[0]:
        yield Advice(action, MoveReason.LEAVES_HEARTS, (best[1],), best[0])
    if hearts := hearts_on(won):
        if all(hearts_on(other.takes(view.table)) < hearts for other in without(view.hand, card)):
            yield Advice(action, MoveReason.MOST_HEARTS, won, hearts)
        yield Advice(action, MoveReason.GATHERS, won, hearts)


def _by_colour(view: View, action: str, won: Cards) -> Iterator[Advice]:
    """Yield how taking `won` changes the scoring, the seat's highest-scoring colour first."""
    seat = view.seat
    counted = tallies(with_item(view.taken, seat, view.taken[seat] + won))[: view.colours]
    changes = zip(view.tallies, counted, strict=True)
    for before, after in sorted(changes, key=lambda change: -change[1].sums[seat]):
        cards = [card for card in won if card.colour is after.colour]
        hearts = tuple(card for card in cards if card.hearts)
        if after.leaders == (seat,) != before.leaders:
            yield Advice(action, MoveReason.TAKES_LEAD, hearts)
        elif seat in after.leaders and seat not in before.leaders:
            yield Advice(action, MoveReason.CATCHES_UP, hearts)
        if seat in after.leaders and (numbers := tuple(card for card in cards if card.number)):
            yield Advice(
                action, MoveReason.ADDS_POINTS, numbers, sum(card.number for card in numbers)
            )
