"""Serialising a Finito state to a JSON position, and parsing it back."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from rules_engine.finito.cards import Cards
from rules_engine.finito.state import HAND_SIZE, MOST_MISSES, TABLE_SIZE, State
from rules_engine.game import Json, Phase
from rules_engine.reading import (
    CardReader,
    ids,
    read_choice,
    read_int,
    read_keys,
    reject_duplicates,
)


def write_position(state: State) -> Json:
    return {
        "hands": [ids(hand) for hand in state.hands],
        "table": ids(state.table),
        "draw": ids(state.draw),
        "taken": [ids(cards) for cards in state.taken],
        "turn": state.turn,
        "phase": state.phase.value,
        "scores": list(state.scores),
        "misses": state.misses,
    }


def read_position(position: Mapping[str, Any], deck: Cards, players: int) -> State:
    """Parse a position. Its `scores` are ignored: they follow from the taken cards."""
    optional = (*State._fields, "scores")
    get = read_keys(position, "position", ("hands", "table", "draw"), optional).get
    reader = CardReader(deck)
    state = State(
        hands=reader.piles(get("hands"), "hands", players),
        table=reader.pile(get("table"), "table"),
        draw=reader.pile(get("draw"), "draw"),
        taken=reader.piles(get("taken", [[]] * players), "taken", players),
        turn=read_int(get("turn", 0), "turn", 0, players - 1),
        misses=read_int(get("misses", 0), "misses", 0, MOST_MISSES),
        phase=read_choice(get("phase", Phase.PLAYING), "phase", (Phase.PLAYING, Phase.OVER)),
    )
    reject_duplicates(chain(*state.hands, state.table, state.draw, *state.taken), "the position")
    read_int(len(state.table), "the number of cards on the table", high=TABLE_SIZE)
    if state.phase is Phase.PLAYING:
        _check_playable(state)
    return state


def _check_playable(state: State) -> None:
    for seat, hand in enumerate(state.hands):
        most = HAND_SIZE + (seat == state.turn)
        read_int(len(hand), f"in hands, the number of cards of seat {seat}", HAND_SIZE, most)
    if not state.draw and not state.has_drawn:
        raise ValueError("draw may be empty only once the seat in turn has drawn")
