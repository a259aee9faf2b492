"""Validating parsers for the plain data in options, decks, positions and records."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from rules_engine.game import Card

T = TypeVar("T")
C = TypeVar("C", bound=Card)

LONGEST_ID = 80


def read_keys(
    value: object, what: str, required: Collection[str] = (), optional: Collection[str] = ()
) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise ValueError(f"{what} must be a mapping, not {type(value).__name__}")
    for key in required:
        if key not in value:
            raise ValueError(f"{what} lacks {key!r}")
    for key in value:
        if key not in required and key not in optional:
            raise ValueError(f"{what} has an unknown key, {key!r}")
    return value


def read_int(value: object, what: str, low: int | None = None, high: int | None = None) -> int:
    if type(value) is not int:
        raise ValueError(f"{what} must be a whole number, not {value!r}")
    if low is not None and value < low:
        raise ValueError(f"{what} must be at least {low}, not {value}")
    if high is not None and value > high:
        raise ValueError(f"{what} must be at most {high}, not {value}")
    return value


def read_goal(value: object, goals: range) -> int:
    goal = read_int(value, "together")
    if goal and goal not in goals:
        raise ValueError(f"together must be 0, or {goals[0]} to {goals[-1]}, not {goal}")
    return goal


def read_choice(value: object, what: str, choices: Collection[T]) -> T:
    for choice in choices:
        if choice == value and isinstance(choice, bool) == isinstance(value, bool):
            return choice
    raise ValueError(f"{what} must be one of {', '.join(map(str, choices))}, not {value!r}")


def read_list(value: object, what: str, length: int | None = None) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise ValueError(f"{what} must be a list, not {value!r}")
    if length is not None and len(value) != length:
        raise ValueError(f"{what} must have {length} items, not {len(value)}")
    return value


def read_id(value: object, what: str) -> str:
    if not isinstance(value, str) or value.split() != [value] or len(value) > LONGEST_ID:
        raise ValueError(f"{what} must be 1 to {LONGEST_ID} characters and no space, not {value!r}")
    return value


def read_seats(value: object, what: str, players: int) -> tuple[int, ...]:
    seats = [read_int(seat, f"a seat in {what}", 0, players - 1) for seat in read_list(value, what)]
    reject_duplicates(seats, what)
    return tuple(sorted(seats))


def reject_duplicates(items: Iterable[object], what: str) -> None:
    for item, count in Counter(items).items():
        if count > 1:
            raise ValueError(f"{item} is in {what} twice")


class CardReader(Generic[C]):
    """Turns ids into the cards of one deck."""

    def __init__(self, deck: Iterable[C]) -> None:
        self._cards = {card.id: card for card in deck}

    def card(self, value: object, what: str) -> C:
        if not isinstance(value, str) or value not in self._cards:
            raise ValueError(f"{what} has {value!r}, which is not a card of the deck")
        return self._cards[value]

    def pile(self, value: object, what: str) -> tuple[C, ...]:
        return tuple(self.card(item, what) for item in read_list(value, what))

    def piles(self, value: object, what: str, players: int) -> tuple[tuple[C, ...], ...]:
        return tuple(self.pile(pile, what) for pile in read_list(value, what, players))


def ids(cards: Iterable[Card]) -> list[str]:
    return [card.id for card in cards]
