"""Builds a match from real cards, so that the normal rules can say whether a play is legal."""

from rules_engine.cocofors.cards import Card, Cards, Character
from rules_engine.cocofors.deck import STANDARD_DECK, write_deck
from rules_engine.cocofors.rules import Cocofors
from rules_engine.cocofors.state import HAND_SIZES
from rules_engine.match import Match


def match_with_all_cards(deck: Cards, top: Card, card: Card | None = None) -> Match:
    """Return a match in which seat 0 is to play and holds every card but `top`.

    `top` and `card` replace the deck's cards of the same id, as the real ones may differ. `deck`
    holds only the cards of the chosen game size.
    """
    real = {given.id: given for given in (card, top) if given}
    cards = tuple(real.get(listed.id, listed) for listed in deck)
    hand = [held.id for held in cards if held.id != top.id]
    highest = max(listed.number for listed in deck)
    in_the_box = [unused for unused in STANDARD_DECK if unused.number > highest]
    return Match.from_position(
        Cocofors.name,
        {"hands": [hand, [], []], "discard": [top.id]},
        options={
            "deck": write_deck((*cards, *in_the_box)),
            "specials": list(Character),
            "highest": highest,
            "hand": HAND_SIZES[0],
        },
    )
