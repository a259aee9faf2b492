"""The `Game` implementation for Finito: options, legality and each seat's view."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain, islice
from types import MappingProxyType
from typing import Any

from rules_engine.chance import Chance
from rules_engine.finito import positions
from rules_engine.finito.cards import Card, Cards, hearts_on, of_first_colours
from rules_engine.finito.deck import DECK_SIZES, STANDARD_DECK, read_deck, write_deck
from rules_engine.finito.events import Drew, Ended, Played, Refilled
from rules_engine.finito.state import (
    COLOUR_COUNTS,
    GOALS,
    HAND_SIZE,
    MOST_MISSES,
    TABLE_SIZE,
    Ending,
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
    with_item,
    without,
)
from rules_engine.reading import read_goal, read_int, read_keys

DRAW = "draw"
_AS_PRINTED = {"colours": 5, "together": 0}


class Finito(Game[State, View]):
    name = "finito"
    sizes = MappingProxyType(
        {Size.SMALL: {"colours": 2}, Size.MEDIUM: {"colours": 3}, Size.WHOLE: {"colours": 5}}
    )
    goals = MappingProxyType({Size.SMALL: 6, Size.MEDIUM: 12, Size.WHOLE: 30})

    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        read_keys(options, "options", optional=("deck", *_AS_PRINTED))
        options = {**_AS_PRINTED, **options}
        self.colours = read_int(options["colours"], "colours", COLOUR_COUNTS[0], COLOUR_COUNTS[-1])
        self.together = read_goal(options["together"], GOALS)
        self._full_deck = read_deck(options["deck"]) if "deck" in options else STANDARD_DECK
        self.deck = of_first_colours(self._full_deck, self.colours)
        self.card_played_by = _index(self.deck)
        if len(self.deck) < DECK_SIZES[0]:
            raise ValueError(
                f"colours {self.colours} leaves {len(self.deck)} cards of this deck, "
                f"and at least {DECK_SIZES[0]} must remain"
            )
        if self.together and self.together > (hearts := hearts_on(self.deck)):
            raise ValueError(
                f"together must be at most the {hearts} hearts in play, not {self.together}"
            )

    @classmethod
    def resized(cls, options: Mapping[str, Any], size: Size, *, together: bool = False) -> Json:
        """Give a custom deck enough colours, and a goal in proportion to its hearts.

        A deck with fewer than three hearts in all cannot be played together.
        """
        fitted = super().resized(options, size, together=together)
        for colours in range(fitted["colours"], COLOUR_COUNTS[-1] + 1):
            cards = cards_in_play({**options, "colours": colours})
            if len(cards) >= DECK_SIZES[0] and not (together and hearts_on(cards) < GOALS[0]):
                break
        usual = hearts_on(cards_in_play({"colours": colours}))
        goal = min(max(fitted["together"] * hearts_on(cards) // usual, GOALS[0]), GOALS[-1])
        possible = together and goal <= hearts_on(cards)
        return {**fitted, "colours": colours, "together": goal if possible else 0}

    def options(self) -> Json:
        ours = {"colours": self.colours, "together": self.together}
        return {
            "deck": write_deck(self._full_deck),
            **{name: value for name, value in ours.items() if value != _AS_PRINTED[name]},
        }

    def deal(self, seed: int) -> State:
        cards = iter(Chance(seed, "deal").shuffled(self.deck))
        return State(
            hands=tuple(tuple(islice(cards, HAND_SIZE)) for _ in range(self.players)),
            table=tuple(islice(cards, TABLE_SIZE)),
            draw=tuple(cards),
            taken=((),) * self.players,
        )

    def read_position(self, position: Mapping[str, Any], seed: int) -> State:
        return positions.read_position(position, self.deck, self.players)

    def position(self, state: State) -> Json:
        return positions.write_position(state)

    def candidates(self, state: State, seat: int) -> Iterable[str]:
        if seat != state.turn:
            return ()
        return map(play_action, state.hands[seat]) if state.has_drawn else (DRAW,)

    def refusal(self, state: State, seat: int, action: str) -> Refusal | None:
        card = self.card_played_by.get(action)
        if card is None and action != DRAW:
            return Refusal(Reason.UNKNOWN_ACTION)
        if state.phase is not PLAYING:
            return Refusal(Reason.GAME_OVER)
        if seat != state.turn:
            return Refusal(Reason.NOT_YOUR_TURN)
        if card is None:
            return Refusal(Reason.ALREADY_DRAWN) if state.has_drawn else None
        if not state.has_drawn:
            return Refusal(Reason.DRAW_FIRST)
        return None if card in state.hands[seat] else Refusal(Reason.NOT_IN_HAND, (card,))

    def apply(self, state: State, seat: int, action: str) -> tuple[State, tuple[Event, ...]]:
        if action != DRAW:
            return _play(state, self.card_played_by[action], self.together)
        card = state.draw[0]
        hands = with_item(state.hands, seat, (*state.hands[seat], card))
        after = State(hands, state.table, state.draw[1:], state.taken, seat, state.misses)
        return after, (Drew(seat, card, self.together > 0),)

    def view(self, state: State, seat: int) -> View:
        seated = seat != ONLOOKER
        return View(
            seat=seat,
            hand=state.hands[seat] if seated else (),
            actions=self.legal_actions(state, seat) if seated else (),
            hand_sizes=tuple(map(len, state.hands)),
            table=state.table,
            pile_size=len(state.draw),
            taken=state.taken,
            turn=state.turn,
            misses=state.misses,
            phase=state.phase,
            colours=self.colours,
            together=self.together,
            open_hands=state.hands if self.together else (),
        )

    def sample_state(self, view: View, chance: Chance) -> State:
        seen = set(chain(view.hand, view.table, *view.taken, *view.open_hands))
        hidden = iter(chance.shuffled(card for card in self.deck if card not in seen))
        return State(
            hands=view.open_hands
            or tuple(
                view.hand if seat == view.seat else tuple(islice(hidden, size))
                for seat, size in enumerate(view.hand_sizes)
            ),
            table=view.table,
            draw=tuple(islice(hidden, view.pile_size)),
            taken=view.taken,
            turn=view.turn,
            misses=view.misses,
            phase=view.phase,
        )


def cards_in_play(options: Mapping[str, Any]) -> Cards:
    box = read_deck(options["deck"]) if "deck" in options else STANDARD_DECK
    return of_first_colours(box, options["colours"])


@lru_cache(maxsize=32)
def _index(deck: Cards) -> Mapping[str, Card]:
    return {play_action(card): card for card in deck}


def _play(state: State, card: Card, goal: int) -> tuple[State, tuple[Event, ...]]:
    seat, table, draw, taken = state.turn, state.table, state.draw, state.taken
    won = card.takes(table)
    events: list[Event] = [Played(seat, card, won)]
    if won:
        table = (*[left for left in table if left not in won], card)
        refill = draw[: TABLE_SIZE - len(table)]
        table, draw = table + refill, draw[len(refill) :]
        taken = with_item(taken, seat, taken[seat] + won)
        if refill:
            events.append(Refilled(refill))
    else:
        draw = (*draw, card)
    hands = with_item(state.hands, seat, without(state.hands[seat], card))
    misses = 0 if won else min(state.misses + 1, MOST_MISSES)
    after = State(hands, table, draw, taken, (seat + 1) % len(hands), misses)
    if goal and sum(map(hearts_on, taken)) >= goal:
        return after._replace(phase=Phase.OVER), (*events, Ended(Ending.GOAL_REACHED))
    # A pile that this turn's draw emptied ends the game, even with a card put back under it.
    if ending := _ending(after) if state.draw else Ending.PILE_EMPTY:
        return after._replace(phase=Phase.OVER), (*events, Ended(ending))
    return after, tuple(events)


def _ending(state: State) -> Ending | None:
    if not state.draw:
        return Ending.PILE_EMPTY
    for card in chain(state.draw, *state.hands):
        if card.takes(state.table):
            return Ending.TOO_MANY_MISSES if state.misses == MOST_MISSES else None
    return Ending.NO_MATCH_LEFT
