"""Play a card in turn. One that is higher than the card before it scores a point."""

from dataclasses import dataclass
from typing import NamedTuple

from rules_engine.chance import Chance
from rules_engine.game import (
    ONLOOKER,
    Event,
    Game,
    Phase,
    Reason,
    Refusal,
    play_action,
    with_item,
    without,
)
from rules_engine.reading import CardReader, ids, read_keys

HAND_SIZE = 3


class Card(NamedTuple):
    id: str
    number: int

    def __str__(self):
        return self.id


DECK = tuple(Card(f"number-{number}", number) for number in range(1, 15))


class State(NamedTuple):
    hands: tuple
    draw: tuple
    discard: tuple
    scores: tuple
    turn: int = 0

    @property
    def phase(self):
        return Phase.PLAYING if any(self.hands) else Phase.OVER


class View(NamedTuple):
    seat: int
    hand: tuple
    actions: tuple
    hand_sizes: tuple
    discard: tuple
    scores: tuple
    turn: int
    phase: Phase


@dataclass(frozen=True)
class Played(Event):
    seat: int
    card: Card


def scores_on(card, discard):
    return card.number > discard[0].number


class Tops(Game):
    name = "tops"

    def __init__(self, players, options):
        super().__init__(players, options)
        read_keys(options, "options", optional=("deck",))
        self.deck = tuple(Card(**card) for card in options["deck"]) if options else DECK
        self.cards = {play_action(card): card for card in self.deck}

    def options(self):
        return {"deck": [card._asdict() for card in self.deck]}

    def deal(self, seed):
        top, *cards = Chance(seed).shuffled(self.deck)
        hands = tuple(tuple(cards.pop() for _ in range(HAND_SIZE)) for _ in range(self.players))
        return State(hands, tuple(cards), (top,), (0,) * self.players)

    def read_position(self, position, seed):
        reader = CardReader(self.deck)
        hands = reader.piles(position["hands"], "hands", self.players)
        draw, discard = (reader.pile(position[key], key) for key in ("draw", "discard"))
        return State(hands, draw, discard, tuple(position["scores"]), position["turn"])

    def position(self, state):
        return {
            "hands": list(map(ids, state.hands)),
            "draw": ids(state.draw),
            "discard": ids(state.discard),
            "scores": list(state.scores),
            "turn": state.turn,
        }

    def candidates(self, state, seat):
        return map(play_action, state.hands[seat])

    def refusal(self, state, seat, action):
        if action not in self.cards:
            return Refusal(Reason.UNKNOWN_ACTION)
        if state.phase is Phase.OVER:
            return Refusal(Reason.GAME_OVER)
        if seat != state.turn:
            return Refusal(Reason.NOT_YOUR_TURN)
        return None if self.cards[action] in state.hands[seat] else Refusal(Reason.NOT_IN_HAND)

    def apply(self, state, seat, action):
        card = self.cards[action]
        score = state.scores[seat] + scores_on(card, state.discard)
        after = state._replace(
            hands=with_item(state.hands, seat, without(state.hands[seat], card)),
            discard=(card, *state.discard),
            scores=with_item(state.scores, seat, score),
            turn=(seat + 1) % self.players,
        )
        return after, (Played(seat, card),)

    def view(self, state, seat):
        hand = () if seat == ONLOOKER else state.hands[seat]
        actions = () if seat == ONLOOKER else self.legal_actions(state, seat)
        sizes = tuple(map(len, state.hands))
        return View(
            seat, hand, actions, sizes, state.discard, state.scores, state.turn, state.phase
        )

    def sample_state(self, view, chance):
        hidden = list(chance.shuffled(c for c in self.deck if c not in view.hand + view.discard))
        hands = tuple(
            view.hand if seat == view.seat else tuple(hidden.pop() for _ in range(size))
            for seat, size in enumerate(view.hand_sizes)
        )
        return State(hands, tuple(hidden), view.discard, view.scores, view.turn)
