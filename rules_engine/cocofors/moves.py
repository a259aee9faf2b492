"""What each legal action does to a Cocofors match."""

from collections.abc import Iterable
from functools import lru_cache

from rules_engine.chance import Chance
from rules_engine.cocofors import events
from rules_engine.cocofors.cards import Card, Cards, Character, PlayRule
from rules_engine.cocofors.state import Copy, State
from rules_engine.game import Event, Phase, with_item, without

# Nearly every move creates one of these immutable events, and a lookup is faster than building one.
_played = lru_cache(maxsize=1024)(events.Played)
_drew = lru_cache(maxsize=1024)(events.Drew)


def points(cards: Iterable[Card]) -> int:
    """Return what these cards, left in a hand, give to the round's winner."""
    return sum(card.number for card in cards)


def starter(dealer: int, players: int) -> int:
    """Return the seat that starts this dealer's round, and so deals the next."""
    return (dealer + 1) % players


def deal_round(
    deck: Cards, hand: int, seed: int, number: int, dealer: int, scores: tuple[int, ...]
) -> State:
    cards = Chance(seed, "deal", number).shuffled(deck)
    dealt = hand * len(scores)
    return State(
        hands=tuple(cards[first : first + hand] for first in range(0, dealt, hand)),
        discard=cards[dealt : dealt + 1],
        draw=cards[dealt + 1 :],
        turn=starter(dealer, len(scores)),
        dealer=dealer,
        round=number,
        scores=scores,
        seed=seed,
    )


class Transition:
    """A mutable copy of the state while one action is applied, and the events it produces."""

    __slots__ = (
        "before", "copies", "direction", "discard", "drawn", "events", "hands", "last_round",
        "owe_tap", "phase", "pile", "played", "reshuffles", "scores", "seat", "shown", "turn",
    )  # fmt: skip

    def __init__(self, state: State, seat: int, last_round: bool) -> None:
        self.before = state
        self.seat = seat
        self.last_round = last_round
        self.events: list[Event] = []
        self.hands = list(state.hands)
        self.discard = state.discard
        self.pile = state.draw
        self.turn = state.turn
        self.scores = state.scores
        self.direction = state.direction
        self.drawn = state.drawn
        self.owe_tap = state.owe_tap
        self.shown: tuple[int, ...] = ()
        self.copies = state.copies
        self.phase = state.phase
        self.reshuffles = state.reshuffles
        self.played = state.played

    def result(self) -> State:
        fields = (
            tuple(self.hands),
            self.discard,
            self.pile,
            self.turn,
            self.before.dealer,
            self.before.round,
            self.scores,
            self.before.seed,
            self.direction,
            self.drawn,
            self.owe_tap,
            self.shown,
            self.copies,
            self.phase,
            self.reshuffles,
            self.played,
        )
        return tuple.__new__(State, fields)  # As `State(*fields)`, but faster.

    def play(self, card: Card, way: PlayRule, characters: tuple[Character, ...]) -> None:
        seat = self.seat
        self._lay(card, way, characters)
        again = bool(characters) and Character.GLASSES in characters
        if not self.hands[seat] and not again:
            self._win_round()
            return
        if characters:
            self._apply_characters(characters)
        if seat in self.owe_tap:
            self._show(seat, racing=False)
        if not again:
            self._pass_turn()

    def draw(self) -> None:
        seat = self.seat
        card = self._draw_for(seat, forced=False)
        if not self.hands[seat]:
            self._win_round()
            return
        if seat in self.owe_tap:
            self._show(seat, racing=False)
        if card and card.rule_onto(self.discard[0]):
            self.drawn = card
        else:
            self._pass_turn()

    def keep(self) -> None:
        self.drawn = None
        self.events.append(events.Kept(self.seat))
        self._pass_turn()

    def tap(self, *, racing: bool) -> None:
        self.owe_tap = without(self.owe_tap, self.seat)
        self.events.append(events.Tapped(self.seat, racing))
        if racing and len(self.owe_tap) == 1:
            self._show(self.owe_tap[0], racing=True)

    def _lay(self, card: Card, way: PlayRule, characters: tuple[Character, ...]) -> None:
        self.hands[self.seat] = without(self.hands[self.seat], card)
        self.discard = (card, *self.discard)
        self.drawn = None
        self.events.append(_played(self.seat, card, way, characters))

    def _apply_characters(self, characters: tuple[Character, ...]) -> None:
        if Character.SEATED in characters:
            for other in self._others():
                self._draw_for(other, forced=True)
        if Character.PROFILE in characters:
            self.direction = -self.direction
            self.events.append(events.Reversed(self.direction))
        if Character.HAT in characters:
            self.owe_tap = tuple(sorted({*self.owe_tap, *self._others()}))
        if Character.GLASSES in characters:
            self.events.append(events.PlaysAgain(self.seat))

    def _others(self) -> list[int]:
        players = len(self.hands)
        return [(self.seat + step * self.direction) % players for step in range(1, players)]

    def _draw_for(self, seat: int, *, forced: bool, face_up: bool = False) -> Card | None:
        card = self._take_for(seat)
        event = _drew(seat, card, forced, face_up) if card else events.FoundNothing(seat)
        self.events.append(event)
        return card

    def _take_for(self, seat: int) -> Card | None:
        if not self.pile and len(self.discard) > 1:
            chance = Chance(self.before.seed, "reshuffle", self.before.round, self.reshuffles)
            self.pile, self.discard = chance.shuffled(self.discard[1:]), self.discard[:1]
            self.reshuffles += 1
            self.events.append(events.Reshuffled(len(self.pile)))
        if not self.pile:
            return None
        card, self.pile = self.pile[0], self.pile[1:]
        self.hands[seat] += (card,)
        return card

    def _show(self, owner: int, *, racing: bool) -> None:
        cards = self.hands[owner]
        viewers = (seat for seat in range(len(self.hands)) if seat != owner)
        self.owe_tap = without(self.owe_tap, owner)
        self.shown = (owner,)
        self.copies = (
            *(copy for copy in self.copies if copy.owner != owner),
            *(Copy(viewer, owner, cards) for viewer in viewers),
        )
        self.events.append(events.HandShown(owner, cards, racing))

    def _pass_turn(self) -> None:
        if self.copies:
            self.copies = tuple(copy for copy in self.copies if copy.viewer != self.seat)
        self.turn = (self.seat + self.direction) % len(self.hands)

    def _win_round(self) -> None:
        seat = self.seat
        left = tuple(card for hand in self.hands for card in hand)
        won = points(left)
        self.scores = with_item(self.scores, seat, self.scores[seat] + won)
        self.phase = Phase.OVER if self.last_round else Phase.ROUND_OVER
        self.owe_tap = self.copies = ()
        self.events.append(events.RoundWon(seat, won, left))


class TeamTransition(Transition):
    """A transition at a table that plays together: no round is won, and no character acts."""

    __slots__ = ("goal", "hand")

    def __init__(self, state: State, seat: int, goal: int, hand: int) -> None:
        super().__init__(state, seat, last_round=True)
        self.goal = goal
        self.hand = hand

    def play(self, card: Card, way: PlayRule, characters: tuple[Character, ...]) -> None:
        self._lay(card, way, characters)
        self.played += 1
        if self.played == self.goal:
            self.phase = Phase.OVER
            self.events.append(events.GoalReached(self.goal))
            return
        if not self.hands[self.seat]:
            for _ in range(self.hand):
                self._take_for(self.seat)
            self.events.append(events.DrewHand(self.seat, self.hands[self.seat]))
        self._pass_turn()

    def draw(self) -> None:
        card = self._draw_for(self.seat, forced=False, face_up=True)
        if card and card.rule_onto(self.discard[0]):
            self.drawn = card
        else:
            self._pass_turn()
