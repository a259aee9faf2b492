"""The standard Cocofors deck (our reconstruction), and parsing and serialising any deck."""

from rules_engine.cocofors.cards import NUMBERS, Card, Cards, Character, Symbol
from rules_engine.game import Json
from rules_engine.reading import (
    read_choice,
    read_id,
    read_int,
    read_keys,
    read_list,
    reject_duplicates,
)

_DIAMONDS = {"branch-1", "stone-1", "leaf-1", "mushroom-1"}
_CHARACTERS = {
    Character.SEATED: {"branch-3", "stone-5", "leaf-7", "mushroom-9"},
    Character.PROFILE: {"branch-7", "stone-9", "leaf-3", "mushroom-5"},
    Character.HAT: {"branch-9", "stone-3", "leaf-5", "mushroom-7"},
    Character.GLASSES: {"branch-5", "stone-7", "leaf-9", "mushroom-3"},
}


def _standard_card(symbol: Symbol, number: int) -> Card:
    name = f"{symbol}-{number}"
    characters = tuple(character for character in Character if name in _CHARACTERS[character])
    return Card(name, symbol, number, name in _DIAMONDS, characters)


STANDARD_DECK: Cards = tuple(_standard_card(s, number) for s in Symbol for number in NUMBERS)


def read_deck(data: object) -> Cards:
    deck = tuple(_read_card(item) for item in read_list(data, "deck", len(STANDARD_DECK)))
    reject_duplicates((card.id for card in deck), "the deck")
    # Without every symbol and number, the game can deadlock.
    reject_duplicates((f"{card.symbol} {card.number}" for card in deck), "the deck")
    return STANDARD_DECK if deck == STANDARD_DECK else deck


def _read_card(item: object) -> Card:
    data = read_keys(item, "a card of the deck", ("id", "symbol", "number"), Card._fields)
    name = read_id(data["id"], "a card's id")
    return Card(
        name,
        read_choice(data["symbol"], f"the symbol of {name}", list(Symbol)),
        read_int(data["number"], f"the number of {name}", NUMBERS[0], NUMBERS[-1]),
        read_choice(data.get("diamond", False), f"the diamond of {name}", (True, False)),
        read_characters(data.get("characters", ()), f"the characters of {name}"),
    )


def read_characters(value: object, what: str) -> tuple[Character, ...]:
    chosen = [read_choice(item, what, list(Character)) for item in read_list(value, what)]
    return tuple(character for character in Character if character in chosen)


def write_deck(deck: Cards) -> list[Json]:
    return [
        {
            "id": card.id,
            "symbol": card.symbol.value,
            "number": card.number,
            "diamond": card.diamond,
            "characters": [character.value for character in card.characters],
        }
        for card in deck
    ]
