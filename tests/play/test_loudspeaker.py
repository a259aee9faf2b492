"""Whatever is pressed, nothing that a page offers to a loudspeaker names a hidden card.

tests/browser/test_overhearing.py does the same, more slowly, through the scripts themselves.
"""

import random

import pytest

from tests.support.client import Visitor, text_of
from tests.support.overhearing import overheard
from tests.support.tables import ALL_SPECIALS, sit_down, stored_match

PRESSES = 45
TABLES = {
    "alone": {"hints": "request"},
    "shared": {"players": "3", "seat_1": "person", "name_0": "Ana", "name_1": "Ben"},
}
HANDS = {
    "hands": [["stone-6", "leaf-7", "branch-9"], ["leaf-8", "branch-2", "branch-4"]],
    "discard": ["leaf-4"],
    "draw": ["mushroom-8", "stone-2"],
}


def announced_aloud(page):
    attributes = page.one("#news").attrs
    return attributes.get("data-say-aloud", attributes.get("data-say", "")).replace("\xa0", " ")


def all_aloud(page):
    """The announcement, and all that can be touched or focused. It spoils the page."""
    announced = announced_aloud(page)
    for part in page.all("[aria-hidden=true], [hidden], noscript"):
        part.extract()
    for part in page.all("[data-aloud]"):
        part.string = part["data-aloud"]
    return f"{announced} {text_of(page.all('#page, #position')[0])}"


def any_button(page, luck):
    """Half of the presses move the game on, and the rest go anywhere."""
    onward = [b["value"] for b in page.all(":is(#hand, #controls) button:not([aria-disabled])")]
    return luck.choice(onward if luck.random() < 0.5 else page.actions)


@pytest.mark.parametrize(("seating", "language"), [("alone", "fr"), ("shared", "en")])
@pytest.mark.parametrize("game", ["cocofors", "finito"])
@pytest.mark.long
def test_random_presses_never_offer_a_hidden_card_to_the_room(app, game, seating, language):
    visitor, luck, told_in_private = Visitor(app, language), random.Random(game), 0
    specials = {"specials": ALL_SPECIALS} if game == "cocofors" else {}
    table = visitor.start(game, seed="4", **TABLES[seating], **specials).url
    for _ in range(PRESSES):
        page = visitor.press(any_button(visitor.page, luck), htmx=True)
        match = stored_match(visitor)
        if match.phase == "over":
            break
        told_in_private += bool(overheard(page.said, match, language))
        assert overheard(all_aloud(type(page)(page.response)), match, language) == [], page.said
    for address in (table, f"{table}/log"):
        page = visitor.get(address)
        assert overheard(all_aloud(page), stored_match(visitor), language) == []
    assert told_in_private > 1


@pytest.mark.parametrize(
    ("action", "aloud"),
    [
        ("draw", "You have a card that can be played, so you cannot draw. You can play: card 2."),
        ("hint", "You can play: card 2."),
        ("coach", "I would choose card 2. It is your only card that goes on Leaf 4."),
        ("play stone-6", "That card does not go on Leaf 4. You need a Leaf card above 4,"),
    ],
)
def test_the_room_hears_a_cards_place_instead(visitor, action, aloud):
    sit_down([visitor, None], "cocofors", HANDS, hints="request")
    assert announced_aloud(visitor.press(action, htmx=True)).startswith(aloud)


def test_open_hands_and_lessons_have_no_secrets(visitor):
    visitor.start("finito", seed="1", style="open-hands")
    drawn = visitor.press("draw", htmx=True)
    assert overheard(announced_aloud(drawn), stored_match(visitor), "en")
    for page in (drawn, visitor.get("/learn/finito/several")):
        assert page.all("[data-aloud], [data-say-aloud]") == []
