"""The standard Finito deck (our reconstruction), and parsing and serialising any deck."""

from rules_engine.finito.cards import Card, Cards, Colour
from rules_engine.game import Json
from rules_engine.reading import (
    read_choice,
    read_id,
    read_int,
    read_keys,
    read_list,
    reject_duplicates,
)

DECK_SIZES = range(15, 201)
NUMBERS = range(1, 100)
MOST_HEARTS = 2
HEART = "heart"

# Each id is colour, value and two pictures.
_STANDARD_IDS = """
red-1-boat-fish red-1-chest-moon red-2-apple-cauldron red-2-drum-umbrella red-3-boat-chest
red-3-chest-ladder red-4-cauldron-key red-4-moon-umbrella red-5-drum-fish red-5-key-ladder
red-heart-apple-chest red-heart-apple-drum red-heart-boat-moon red-heart-cauldron-ladder
red-heart-drum-ladder red-heart-fish-moon red-heart-fish-umbrella red-heart-key-umbrella

yellow-1-apple-key yellow-1-chest-fish yellow-2-apple-ladder yellow-2-boat-key
yellow-3-cauldron-moon yellow-3-ladder-moon yellow-4-apple-fish yellow-4-boat-drum
yellow-5-drum-moon yellow-5-ladder-umbrella yellow-heart-apple-drum yellow-heart-boat-ladder
yellow-heart-cauldron-fish yellow-heart-cauldron-umbrella yellow-heart-chest-drum
yellow-heart-chest-key yellow-heart-fish-umbrella yellow-heart-key-moon

green-1-cauldron-chest green-1-moon-umbrella green-2-boat-ladder green-2-cauldron-fish
green-3-drum-key green-3-key-umbrella green-4-boat-fish green-4-drum-umbrella green-5-apple-moon
green-5-chest-fish green-heart-apple-boat green-heart-apple-ladder green-heart-boat-moon
green-heart-cauldron-drum green-heart-cauldron-key green-heart-chest-umbrella
green-heart-drum-moon green-heart-fish-ladder

blue-1-drum-ladder blue-1-fish-key blue-2-key-moon blue-2-ladder-umbrella blue-3-apple-cauldron
blue-3-boat-drum blue-4-apple-chest blue-4-boat-umbrella blue-5-cauldron-chest
blue-5-cauldron-moon blue-heart-apple-fish blue-heart-apple-umbrella blue-heart-boat-cauldron
blue-heart-boat-chest blue-heart-chest-ladder blue-heart-drum-key blue-heart-fish-moon
blue-heart-key-ladder

purple-1-apple-moon purple-1-cauldron-drum purple-2-boat-umbrella purple-2-chest-drum
purple-3-apple-umbrella purple-3-fish-ladder purple-4-cauldron-ladder purple-4-fish-key
purple-5-apple-boat purple-5-chest-key purple-heart-apple-key purple-heart-boat-cauldron
purple-heart-boat-key purple-heart-cauldron-umbrella purple-heart-chest-moon
purple-heart-chest-umbrella purple-heart-drum-fish purple-heart-ladder-moon
"""


def _standard_card(name: str) -> Card:
    colour, value, first, second = name.split("-")
    number, hearts = (0, 1) if value == HEART else (int(value), 0)
    return Card(name, Colour(colour), number, hearts, (first, second))


STANDARD_DECK: Cards = tuple(map(_standard_card, _STANDARD_IDS.split()))


def read_deck(data: object) -> Cards:
    items = read_list(data, "deck")
    read_int(len(items), "the number of cards in the deck", DECK_SIZES[0], DECK_SIZES[-1])
    deck = tuple(map(_read_card, items))
    reject_duplicates((card.id for card in deck), "the deck")
    return STANDARD_DECK if deck == STANDARD_DECK else deck


def _read_card(item: object) -> Card:
    data = read_keys(item, "a card of the deck", ("id", "colour", "value", "pictures"), ("hearts",))
    name = read_id(data["id"], "a card's id")
    number = hearts = 0
    if data["value"] == HEART:
        hearts = read_int(data.get("hearts", 1), f"the hearts of {name}", 1, MOST_HEARTS)
    elif "hearts" in data:
        raise ValueError(f"{name} has a number, so it cannot have hearts")
    else:
        number = read_int(data["value"], f"the value of {name}", NUMBERS[0], NUMBERS[-1])
    first, second = read_list(data["pictures"], f"the pictures of {name}", 2)
    if not all(isinstance(picture, str) and picture.strip() for picture in (first, second)):
        raise ValueError(f"the pictures of {name} must be names")
    reject_duplicates((first, second), f"the pictures of {name}")
    colour = read_choice(data["colour"], f"the colour of {name}", list(Colour))
    return Card(name, colour, number, hearts, (first, second))


def write_deck(deck: Cards) -> list[Json]:
    return [
        {
            "id": card.id,
            "colour": card.colour.value,
            "value": card.number or HEART,
            "pictures": list(card.pictures),
            **({"hearts": card.hearts} if card.hearts > 1 else {}),
        }
        for card in deck
    ]
