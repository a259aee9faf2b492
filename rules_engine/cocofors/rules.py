"""The `Game` implementation for Cocofors: options, legality and each seat's view."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from types import MappingProxyType
from typing import Any

from rules_engine.chance import Chance
from rules_engine.cocofors import positions
from rules_engine.cocofors.cards import NUMBERS, Card, Cards, Character, PlayRule, Symbol
from rules_engine.cocofors.deck import STANDARD_DECK, read_characters, read_deck, write_deck
from rules_engine.cocofors.events import Dealt
from rules_engine.cocofors.moves import TeamTransition, Transition, deal_round, starter
from rules_engine.cocofors.state import (
    FEWEST_LEFT,
    GOALS,
    HAND_SIZES,
    HIGHEST_NUMBERS,
    MOST_ROUNDS,
    Copy,
    Slap,
    State,
    View,
)
from rules_engine.game import (
    ONLOOKER,
    PLAYING,
    Event,
    Game,
    Json,
    Phase,
    Reason,
    Refusal,
    Size,
    play_action,
)
from rules_engine.reading import read_choice, read_goal, read_int, read_keys

DRAW, KEEP, TAP, DEAL = "draw", "keep", "tap", "deal"
DEFAULT_ROUNDS = 5
NEED_THREE_PLAYERS = (Character.PROFILE, Character.HAT)
_RULEBOOK_DEFAULTS = {"highest": 10, "hand": 8, "together": 0}


class Cocofors(Game[State, View]):
    name = "cocofors"
    interjections = frozenset({TAP})
    amendable = frozenset({"slap"})
    untimed = MappingProxyType({"slap": Slap.UNTIMED.value})
    sizes = MappingProxyType(
        {
            Size.SMALL: {"highest": 5, "hand": 3},
            Size.MEDIUM: {"highest": 10, "hand": 5},
            Size.WHOLE: {"highest": 10, "hand": 8},
        }
    )
    goals = MappingProxyType({Size.SMALL: 12, Size.MEDIUM: 20, Size.WHOLE: 30})

    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        read_keys(
            options, "options", optional=("rounds", "specials", "slap", "deck", *_RULEBOOK_DEFAULTS)
        )
        options = {**_RULEBOOK_DEFAULTS, **options}
        self.highest = read_choice(
            read_int(options["highest"], "highest"), "highest", HIGHEST_NUMBERS
        )
        self.numbers = NUMBERS[: self.highest]
        self.hand = read_int(options["hand"], "hand", HAND_SIZES[0], HAND_SIZES[-1])
        self.together = read_goal(options["together"], GOALS)
        self._requested_rounds = read_int(
            options.get("rounds", DEFAULT_ROUNDS), "rounds", 1, MOST_ROUNDS
        )
        self.rounds = 1 if self.together else self._requested_rounds
        self.slap = read_choice(options.get("slap", Slap.UNTIMED), "slap", list(Slap))
        self._full_deck = read_deck(options["deck"]) if "deck" in options else STANDARD_DECK
        self.deck = tuple([card for card in self._full_deck if card.number <= self.highest])
        self._requested_specials = read_characters(options.get("specials", ()), "specials")
        self.specials = tuple(
            c for c in self._requested_specials if players > 2 or c not in NEED_THREE_PLAYERS
        )
        self.card_played_by, self._plays_onto = _index(self.deck)
        self._racing = self.slap is Slap.RACE
        if self.hand > (most := biggest_hand(players, self.highest)):
            raise ValueError(
                f"hand must be at most {most} with {players} players and highest {self.highest}, "
                f"so that {FEWEST_LEFT} cards remain, not {self.hand}"
            )
        if self.together and self._requested_specials:
            raise ValueError("specials must be empty when playing together")

    @classmethod
    def resized(cls, options: Mapping[str, Any], size: Size, *, together: bool = False) -> Json:
        """Playing together switches the special actions off."""
        fitted = super().resized(options, size, together=together)
        return {**fitted, "specials": []} if together else fitted

    def options(self) -> Json:
        ours = {"highest": self.highest, "hand": self.hand, "together": self.together}
        return {
            "rounds": self._requested_rounds,
            "specials": [character.value for character in self._requested_specials],
            "slap": self.slap.value,
            "deck": write_deck(self._full_deck),
            **{name: value for name, value in ours.items() if value != _RULEBOOK_DEFAULTS[name]},
        }

    def deal(self, seed: int) -> State:
        return deal_round(self.deck, self.hand, seed, 1, self.players - 1, (0,) * self.players)

    def read_position(self, position: Mapping[str, Any], seed: int) -> State:
        return positions.read_position(
            position, self.deck, self.players, self.rounds, self.together, seed
        )

    def position(self, state: State) -> Json:
        return positions.write_position(state)

    def racers(self, state: State) -> tuple[int, ...]:
        return state.owe_tap if self._racing else ()

    def candidates(self, state: State, seat: int) -> Iterable[str]:
        if state.phase is not PLAYING:
            return (DEAL,)
        if seat != state.turn:
            return (TAP,)
        plays = self._plays_onto[state.discard[0].id]
        actions = []
        for card in state.hands[seat]:
            if card.id in plays:
                actions.append(plays[card.id])
        if state.drawn:
            actions.append(KEEP)
        elif not actions:
            actions.append(DRAW)
        return (TAP, *actions) if state.owe_tap else actions

    def refusal(self, state: State, seat: int, action: str) -> Refusal | None:
        card = self.card_played_by.get(action)
        if card is None and action not in (DRAW, KEEP, TAP, DEAL):
            return Refusal(Reason.UNKNOWN_ACTION)
        if state.phase is not PLAYING:
            if state.phase is Phase.OVER:
                return Refusal(Reason.GAME_OVER)
            return None if action == DEAL else Refusal(Reason.ROUND_OVER)
        if action == DEAL:
            return Refusal(Reason.ROUND_NOT_OVER)
        if action == TAP:
            return None if seat in state.owe_tap else Refusal(Reason.NOTHING_TO_TAP)
        if state.owe_tap and self._racing:
            return Refusal(Reason.TAP_FIRST)
        if seat != state.turn:
            return Refusal(Reason.NOT_YOUR_TURN)
        if card:
            return _play_refusal(state, card)
        if action == DRAW:
            return _draw_refusal(state)
        return None if state.drawn else Refusal(Reason.NOTHING_TO_KEEP)

    def apply(self, state: State, seat: int, action: str) -> tuple[State, tuple[Event, ...]]:
        if action == DEAL:
            dealer = starter(state.dealer, self.players)
            state = deal_round(
                self.deck, self.hand, state.seed, state.round + 1, dealer, state.scores
            )
            return state, (Dealt(state.round, dealer, state.discard[0]),)
        move = (
            TeamTransition(state, seat, self.together, self.hand)
            if self.together
            else Transition(state, seat, state.round == self.rounds)
        )
        if card := self.card_played_by.get(action):
            characters = self.specials and tuple([c for c in card.characters if c in self.specials])
            move.play(card, card.rule_onto(state.discard[0]) or PlayRule.DIAMOND, characters)
        elif action == DRAW:
            move.draw()
        elif action == KEEP:
            move.keep()
        else:
            move.tap(racing=self._racing)
        return move.result(), tuple(move.events)

    def view(self, state: State, seat: int) -> View:
        seated = seat != ONLOOKER
        return View(
            seat=seat,
            hand=state.hands[seat] if seated else (),
            actions=self.legal_actions(state, seat) if seated else (),
            hand_sizes=tuple(map(len, state.hands)),
            discard=state.discard,
            pile_size=len(state.draw),
            turn=state.turn,
            direction=state.direction,
            drawn=state.drawn if seat == state.turn or self.together else None,
            deciding=state.drawn is not None,
            owe_tap=state.owe_tap,
            copies=(
                tuple(copy for copy in state.copies if copy.viewer == seat)
                if seated
                else tuple(Copy(seat, owner, state.hands[owner]) for owner in state.shown)
            ),
            counted=() if state.phase is Phase.PLAYING or self.together else state.hands,
            dealer=state.dealer,
            round=state.round,
            rounds=self.rounds,
            scores=state.scores,
            phase=state.phase,
            specials=self.specials,
            slap=self.slap,
            highest=self.highest,
            together=self.together,
            played=state.played,
            open_hands=state.hands if self.together else (),
        )

    def sample_state(self, view: View, chance: Chance) -> State:
        laid_down = view.counted or view.open_hands
        known = [list(hand) for hand in laid_down] or [[] for _ in view.hand_sizes]
        known[view.seat] = list(view.hand)
        placed = {*view.discard, *(card for hand in known for card in hand)}
        for _viewer, owner, cards in view.copies:
            still_held = [card for card in cards if card not in placed]
            known[owner] += still_held[: view.hand_sizes[owner] - len(known[owner])]
            placed.update(known[owner])
        hidden = list(chance.shuffled(card for card in self.deck if card not in placed))
        drawn = view.drawn
        if view.deciding and not drawn:
            drawn = _imagine_drawn(view, known[view.turn], hidden)
        cards_left = iter(hidden)
        return State(
            hands=tuple(
                (*hand, *islice(cards_left, size - len(hand)))
                for hand, size in zip(known, view.hand_sizes, strict=True)
            ),
            discard=view.discard,
            draw=tuple(islice(cards_left, view.pile_size)),
            turn=view.turn,
            dealer=view.dealer,
            round=view.round,
            scores=view.scores,
            seed=chance.below(1 << 48),
            direction=view.direction,
            drawn=drawn,
            owe_tap=view.owe_tap,
            copies=view.copies,
            phase=view.phase,
            played=view.played,
        )


def biggest_hand(players: int, highest: int) -> int:
    return (len(Symbol) * highest - FEWEST_LEFT) // players


@lru_cache(maxsize=32)
def _index(deck: Cards) -> tuple[Mapping[str, Card], Mapping[str, Mapping[str, str]]]:
    """Return two lookups: action to card, and top card id to {playable card id: action}."""
    return (
        {play_action(card): card for card in deck},
        {
            top.id: {card.id: play_action(card) for card in deck if card.rule_onto(top)}
            for top in deck
        },
    )


def _imagine_drawn(view: View, hand: list[Card], hidden: list[Card]) -> Card:
    """Make sure that the deciding seat's `hand` has a playable card, and return it."""
    drawn = next(card for card in (*hand, *hidden) if card.rule_onto(view.top))
    if drawn in hidden:
        hidden.remove(drawn)
        if len(hand) == view.hand_sizes[view.turn]:
            hidden.append(hand.pop())
        hand.append(drawn)
    return drawn


def _play_refusal(state: State, card: Card) -> Refusal | None:
    top = state.discard[0]
    if card not in state.hands[state.turn]:
        return Refusal(Reason.NOT_IN_HAND, (card,))
    if state.drawn and card != state.drawn:
        return Refusal(Reason.PLAY_OR_KEEP, (state.drawn,))
    if card.rule_onto(top):
        return None
    reason = Reason.TOO_LOW if card.symbol is top.symbol else Reason.WRONG_SYMBOL
    return Refusal(reason, (card, top))


def _draw_refusal(state: State) -> Refusal | None:
    if state.drawn:
        return Refusal(Reason.PLAY_OR_KEEP, (state.drawn,))
    top = state.discard[0]
    playable = [card for card in state.hands[state.turn] if card.rule_onto(top)]
    return Refusal(Reason.MUST_PLAY, tuple(playable)) if playable else None
