"""Serialising a Cocofors state to a JSON position, and parsing it back."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from rules_engine.cocofors.cards import Card, Cards
from rules_engine.cocofors.state import Copy, State
from rules_engine.game import Json, Phase
from rules_engine.reading import (
    CardReader,
    ids,
    read_choice,
    read_int,
    read_keys,
    read_list,
    read_seats,
    reject_duplicates,
)

_OPTIONAL = [name for name in State._fields if name != "seed"]


def write_position(state: State) -> Json:
    return {
        "hands": [ids(hand) for hand in state.hands],
        "discard": ids(state.discard),
        "draw": ids(state.draw),
        "turn": state.turn,
        "direction": state.direction,
        "drawn": state.drawn.id if state.drawn else None,
        "owe_tap": list(state.owe_tap),
        "dealer": state.dealer,
        "round": state.round,
        "scores": list(state.scores),
        "phase": state.phase.value,
        "shown": list(state.shown),
        "copies": [[viewer, owner, ids(cards)] for viewer, owner, cards in state.copies],
        "reshuffles": state.reshuffles,
        "played": state.played,
    }


def read_position(
    position: Mapping[str, Any], deck: Cards, players: int, rounds: int, goal: int, seed: int
) -> State:
    get = read_keys(position, "position", ("hands", "discard"), _OPTIONAL).get
    reader, last = CardReader(deck), players - 1
    scores = read_list(get("scores", [0] * players), "scores", players)
    state = State(
        hands=reader.piles(get("hands"), "hands", players),
        discard=reader.pile(get("discard"), "discard"),
        draw=reader.pile(get("draw", []), "draw"),
        turn=read_int(get("turn", 0), "turn", 0, last),
        direction=read_choice(read_int(get("direction", 1), "direction"), "direction", (1, -1)),
        drawn=None if get("drawn") is None else reader.card(get("drawn"), "drawn"),
        owe_tap=read_seats(get("owe_tap", []), "owe_tap", players),
        dealer=read_int(get("dealer", last), "dealer", 0, last),
        round=read_int(get("round", 1), "round", 1, rounds),
        scores=tuple(read_int(score, "scores", 0) for score in scores),
        phase=read_choice(get("phase", Phase.PLAYING), "phase", list(Phase)),
        shown=read_seats(get("shown", []), "shown", players),
        copies=tuple(_read_copy(c, reader, last) for c in read_list(get("copies", []), "copies")),
        reshuffles=read_int(get("reshuffles", 0), "reshuffles", 0),
        played=read_int(get("played", 0), "played", 0),
        seed=seed,
    )
    _check(state, rounds)
    _check_team(state, goal)
    return state


def _read_copy(item: object, reader: CardReader[Card], last: int) -> Copy:
    viewer, owner, cards = read_list(item, "an item of copies", 3)
    return Copy(
        read_int(viewer, "a viewer in copies", 0, last),
        read_int(owner, "an owner in copies", 0, last),
        reader.pile(cards, "copies"),
    )


def _check(state: State, rounds: int) -> None:
    reject_duplicates(chain(*state.hands, state.discard, state.draw), "the position")
    if not state.discard:
        raise ValueError("discard must hold a top card")
    if state.drawn and state.drawn not in state.hands[state.turn]:
        raise ValueError(f"drawn, {state.drawn}, must be in the hand of the seat in turn")
    if state.drawn and not state.drawn.rule_onto(state.discard[0]):
        raise ValueError(f"drawn, {state.drawn}, must be playable on {state.discard[0]}")
    if state.phase is Phase.ROUND_OVER and state.round == rounds:
        raise ValueError("phase must be over, not round-over, after the last round")


def _check_team(state: State, goal: int) -> None:
    if state.played > goal or (state.phase is Phase.PLAYING and state.played == goal > 0):
        raise ValueError(f"played, {state.played}, is too many when together is {goal}")
    if goal and any(state.scores):
        raise ValueError("scores must be zeros when playing together")
