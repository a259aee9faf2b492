"""The Cocofors bot: its heuristics and playout search."""

from collections.abc import Sequence
from statistics import fmean

from rules_engine import game
from rules_engine.chance import Chance
from rules_engine.cocofors.cards import Card, Cards, Character
from rules_engine.cocofors.rules import KEEP, TAP, Cocofors
from rules_engine.cocofors.state import State, View
from rules_engine.game import with_item, without
from rules_engine.search import Search, lead
from rules_engine.strategy import Difficulty, Strategy

_POINTS_WORTH_A_WIN = 50
_TURNS_AHEAD = 3


class CocoforsSearch(Search[Cocofors, State]):
    """A search whose playouts run to the end of the round."""

    def playout_move(self, rules: Cocofors, state: State, chance: Chance) -> str:
        """Play a random card, and a diamond only if no other card is playable."""
        actions = rules.legal_actions(state, state.turn)
        if len(actions) == 1:
            return actions[0]
        cards = rules.card_played_by
        plain = [action for action in actions if action in cards and not cards[action].diamond]
        return chance.pick(plain) if plain else actions[actions[0] == TAP]

    def worth(self, rules: Cocofors, view: game.View, state: State) -> float:
        gains = [after - before for after, before in zip(state.scores, view.scores, strict=True)]
        points = lead(gains, view.seat)
        return (points > 0) - (points < 0) + points / _POINTS_WORTH_A_WIN


class CocoforsStrategy(Strategy[Cocofors, View]):
    search = CocoforsSearch()

    def move(self, rules: Cocofors, view: View, level: Difficulty, chance: Chance) -> str:
        # Ignore shown hands, or a tap would change what the bot plays after an undo.
        return super().move(rules, view._replace(owe_tap=(), copies=()), level, chance)

    def sensible(self, rules: Cocofors, view: View) -> Sequence[str]:
        return [action for action in view.actions if action not in (TAP, KEEP)]

    def heuristic_move(
        self, rules: Cocofors, view: View, moves: Sequence[str], chance: Chance
    ) -> str:
        if len(rules.deck) - sum(view.hand_sizes) <= 2 * rules.players:
            # The same few cards now cycle, and a deterministic choice could loop for ever.
            return chance.pick(moves)
        seen = {*view.hand, *view.discard}
        unseen = [card for card in rules.deck if card not in seen]
        return max(moves, key=lambda move: _card_score(rules.card_played_by[move], view, unseen))

    def help_given(self, rules: Cocofors, view: View, move: str) -> float:
        """Rate a team move: first leave the next player a move, then avoid later draws."""
        card = rules.card_played_by.get(move)
        if not card:
            return 0
        ahead = min(_TURNS_AHEAD, view.together - view.played - 1)
        if not ahead:
            return 1
        run = _run_after(card, view.open_hands, view.seat, ahead)
        return run and 1 + (run - 1) / _TURNS_AHEAD

    def playouts(self, rules: Cocofors) -> int:
        # A round lasts longer with more players, and with special actions.
        return (400 if rules.specials else 560) // rules.players


def _run_after(card: Card, hands: tuple[Cards, ...], seat: int, turns: int) -> float:
    """Return how many of the next turns in a row play a card, averaged over the choices."""
    hands, following = with_item(hands, seat, without(hands[seat], card)), (seat + 1) % len(hands)
    answers = [other for other in hands[following] if other.rule_onto(card)]
    if not answers or turns == 1:
        return bool(answers)
    return 1 + fmean(_run_after(answer, hands, following, turns - 1) for answer in answers)


def _card_score(card: Card, view: View, unseen: list[Card]) -> float:
    """Rate a card: keep diamonds, shed the commonest symbol, and be ready for what comes next."""
    rest = without(view.hand, card)
    characters = view.characters(card)
    if Character.GLASSES in characters:
        readiness = 1.5 * any(other.rule_onto(card) for other in rest)
    else:
        readiness = _readiness(card, [other for other in rest if not other.diamond], view, unseen)
    alike = sum(other.symbol is card.symbol for other in rest)
    return readiness + 0.15 * alike + 0.5 * (Character.SEATED in characters) - card.diamond


def _readiness(card: Card, kept: list[Card], view: View, unseen: list[Card]) -> float:
    """Estimate the chance that a kept card fits once the next player has answered this one."""
    on_own_card = any(other.rule_onto(card) for other in kept)
    answers = [other for other in unseen if other.rule_onto(card)]
    if not answers:
        return on_own_card
    on_answer = sum(any(other.rule_onto(top) for other in kept) for top in answers) / len(answers)
    next_hand = view.hand_sizes[(view.seat + view.direction) % len(view.hand_sizes)]
    no_answer = (1 - len(answers) / len(unseen)) ** next_hand
    return no_answer * on_own_card + (1 - no_answer) * on_answer
