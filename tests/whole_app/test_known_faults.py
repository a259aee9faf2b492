"""Faults that blind players report in other games."""

import re

import pytest
from bs4 import NavigableString

from rules_engine.games import game_named
from tests.support.client import Visitor, next_action, text_of
from tests.support.games import GAMES
from tests.support.tables import ALL_SPECIALS, sit_down, stored_match

CELLS = 40
NAMING_ATTRIBUTES = ("aria-label", "alt", "title", "placeholder")
SAME_IN_FRENCH = {"Cartable", "Cocofors", "Finito", "Site", "Total", "chifumi", "points"}


def spoken(element):
    """The pieces of text that a screen reader is given, in order."""
    for node in element.descendants:
        if type(node) is not NavigableString:
            yield from (
                node[name] for name in NAMING_ATTRIBUTES if name in getattr(node, "attrs", ())
            )
        elif node.strip() and not node.find_parent(attrs={"aria-hidden": "true"}):
            yield " ".join(node.split())


def name_of(element):
    return " ".join(spoken(element))


def at_a_decision(visitor, game, **answers):
    visitor.start(game, specials=ALL_SPECIALS, **{"seed": 4, **answers})
    return visitor.play_on(lambda page: page.all("#hand .playable"))


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_in_the_cards_name_and_not_only_drawn(visitor, game):
    page = at_a_decision(visitor, game)
    for card in page.all("#hand .playable"):
        mark = card.select_one(".mark")
        drawn = mark.text or mark.use["href"].rpartition("#")[2]
        assert drawn.replace("0", "nothing") in name_of(card)
    for card in page.all("#hand [aria-disabled]"):
        assert page.text(f"#{card['aria-describedby']}")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
def test_no_name_is_left_in_english(visitor, game):
    table = at_a_decision(visitor, game, players=3, style="open-hands").url
    finished = visitor.start(game, rounds=1, seed=4).url
    visitor.play_on()
    lesson = visitor.get(f"/learn/{game}").all("a.stop")[0]["href"]
    by_game = [f"/{part}/{game}" for part in ("play", "rules", "learn", "companion")]
    for address in ("/", "/settings", "/join", "/decks", *by_game, lesson, table, finished):
        english, french = (
            set(spoken(visitor.get(f"{address}?lang={language}").soup.body))
            for language in ("en", "fr")
        )
        words = {word for text in english & french for word in re.findall(r"[^\W\d]{3,}", text)}
        assert words <= SAME_IN_FRENCH, address


@pytest.mark.parametrize("game", GAMES)
def test_the_size_of_the_pile_and_of_each_hand_is_given(visitor, game):
    at_a_decision(visitor, game, players=3)
    page, position = visitor.press(next_action(visitor.page)), stored_match(visitor).position()
    pile = len(position["draw"])
    assert name_of(page.one("#pile")) == f"Draw pile {pile} cards"
    assert f"{pile} cards to draw." in page.text("#summary")
    for seat, hand in enumerate(position["hands"]):
        assert f" {len(hand)} cards" in name_of(page.one(f"#player-{seat}"))


@pytest.mark.parametrize(
    ("game", "kind", "sign"), [("cocofors", "symbol", ".symbol"), ("finito", "colour", ".shape")]
)
def test_no_two_kinds_of_card_differ_by_colour_alone(visitor, game, kind, sign):
    kinds = {str(getattr(card, kind)) for card in game_named(game)(2, {}).deck}
    page = visitor.start(game, players=4, seed=4, style="open-hands")
    cards = [page.all(f"#board .card.{name}")[0] for name in kinds]
    assert len({card.select_one(f"{sign} use")["href"] for card in cards}) == len(kinds)
    assert len({text_of(card.select_one(".name")).split()[0] for card in cards}) == len(kinds)


def test_three_computer_moves_make_one_announcement_that_ends_with_what_to_do(visitor):
    hands = [["leaf-2", "mushroom-2"], *([f"leaf-{n}", f"branch-{n}"] for n in (4, 6, 8))]
    sit_down([visitor, None, None, None], "cocofors", {"hands": hands, "discard": ["stone-6"]})
    assert visitor.press("play leaf-2", htmx=True).said == (
        "You play Leaf 2. Robot Fox plays Leaf 4. Robot Owl plays Leaf 6. "
        "Robot Rabbit plays Leaf 8. Your turn, on Leaf 8."
    )


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_a_braille_reader_has_a_moves_facts_together(app, game, language):
    visitor = Visitor(app, language)
    page = at_a_decision(visitor, game, players=4, rounds=1)
    while page.phase == "playing":
        lines, prompt = list(spoken(page.one("#board"))), page.text("#prompt")
        cards = page.all("#hand button")
        # Only the hand's heading comes between what to do and the cards.
        assert lines[lines.index(prompt) + 2] == name_of(cards[0])
        assert len(re.split("[.!]", prompt)[0]) <= CELLS or "keep" in page.available
        for card in page.all("#hand .playable"):
            # Cocofors: the card, "playable" and how. Finito: two pictures and what they take.
            assert len(", ".join(name_of(card).split(", ")[:3])) <= CELLS
        page = visitor.press(next_action(page), htmx=True)


def test_a_deck_is_deleted_only_after_a_question(visitor):
    visitor.get("/decks/cocofors/standard/copy")
    visitor.submit()
    address = visitor.get("/decks").one("a[href$='/delete']")["href"]
    question = visitor.get(address)
    assert visitor.get("/decks").all("a[href$='/delete']")
    assert not visitor.submit(page=question).all("a[href$='/delete']")
