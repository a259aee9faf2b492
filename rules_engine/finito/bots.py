"""The Finito bot: its heuristics and playout search."""

import math
from collections.abc import Sequence

from rules_engine import game
from rules_engine.chance import Chance
from rules_engine.finito.cards import Card, Cards, Colour, hearts_on, table_after
from rules_engine.finito.rules import DRAW, Finito
from rules_engine.finito.state import TABLE_SIZE, State, View
from rules_engine.game import PLAYING, play_action
from rules_engine.search import Search, lead
from rules_engine.strategy import Strategy

_ACTIONS_PER_TURN = 2
_NEXT_PLAYERS_SHARE = 0.6
"""A heart left for the next player counts for less than one taken: they may miss it."""


class FinitoSearch(Search[Finito, State]):
    """A search that looks one turn per player ahead, then estimates the final scores."""

    notable = 4.0

    def playout_move(self, rules: Finito, state: State, chance: Chance) -> str:
        if not state.has_drawn:
            return DRAW
        table = state.table
        return play_action(max(state.hands[state.turn], key=lambda card: len(card.takes(table))))

    def worth(self, rules: Finito, view: game.View, state: State) -> float:
        return lead(_likely_scores(state), view.seat)

    def horizon(self, rules: Finito) -> int:
        return _ACTIONS_PER_TURN * rules.players


class FinitoStrategy(Strategy[Finito, View]):
    search = FinitoSearch()

    def sensible(self, rules: Finito, view: View) -> Sequence[str]:
        """Take something whenever that is possible, so that the game always moves on."""
        if DRAW in view.actions:
            return (DRAW,)
        return [play_action(card) for card in view.hand if card.takes(view.table)] or view.actions

    def heuristic_move(
        self, rules: Finito, view: View, moves: Sequence[str], chance: Chance
    ) -> str:
        """Take the most cards."""
        return max(moves, key=lambda move: len(rules.card_played_by[move].takes(view.table)))

    def help_given(self, rules: Finito, view: View, move: str) -> float:
        """Rate a team move by the hearts it takes, and those it leaves for the next player."""
        card = rules.card_played_by.get(move)
        if not card:
            return 0
        won, missing = hearts_on(card.takes(view.table)), view.together - view.hearts
        if won >= missing:
            return missing + 1
        within_reach = (hearts_on(cards) for _card, cards in next_takings(view, card))
        return won + _NEXT_PLAYERS_SHARE * min(max(within_reach, default=0), missing - won)

    def playouts(self, rules: Finito) -> int:
        return 300 // rules.players


def next_takings(view: View, card: Card) -> list[tuple[Card, Cards]]:
    """Return each open card of the next player, with what it is sure to take after this one."""
    won = card.takes(view.table)
    table = table_after(card, view.table)
    last_turn = view.pile_size <= (TABLE_SIZE - len(table) if won else 0)
    return [] if last_turn else [(c, c.takes(table)) for c in view.open_hands[view.next_seat]]


def _likely_scores(state: State) -> list[float]:
    """Estimate the final scores. Once the game is over, they are the true ones."""
    if state.phase is not PLAYING:
        return list(state.scores)
    # Treat the draw pile as one more, last pile: the cards still to be taken.
    piles = (*state.taken, state.draw)
    hearts = {colour: [0] * len(piles) for colour in Colour}
    numbers = {colour: [0] * len(piles) for colour in hearts}
    for place, cards in enumerate(piles):
        for card in cards:
            if card.hearts:
                hearts[card.colour][place] += card.hearts
            else:
                numbers[card.colour][place] += card.number
    scores = [0.0] * len(state.taken)
    for colour, (*held, hearts_to_come) in hearts.items():
        *sums, numbers_to_come = numbers[colour]
        # The fewer hearts remain, the safer a lead in hearts is.
        safety, most = 1.6 / math.sqrt(hearts_to_come + 0.5), max(held)
        odds = [math.exp(safety * (count - most)) for count in held]
        all_odds = sum(odds)
        for seat, total in enumerate(sums):
            scores[seat] += odds[seat] / all_odds * (total + numbers_to_come / len(sums))
    return scores
