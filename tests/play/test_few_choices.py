"""The "Few choices" setting at a table, with no script."""

import pytest
from sqlalchemy import select

from tests.support.client import Visitor
from tests.support.tables import sit_down, stored_match
from webapp.storage.learning import StoredEvidence
from webapp.storage.session import db

HAND = ["stone-2", "stone-3", "branch-4", "leaf-2", "leaf-8", "leaf-9", "mushroom-2", "mushroom-3"]
POSITION = {"hands": [HAND, ["leaf-10", "branch-2"]], "discard": ["leaf-6"], "draw": ["stone-9"]}


def offered(page):
    return [button["value"] for button in page.all("#hand button")]


@pytest.mark.long
def test_three_cards_at_most_and_always_one_that_can_be_played(visitor):
    visitor.set(few_choices="on")
    page = visitor.start("cocofors", rounds=1, seed=3, hints="off", specials="seated")
    while page.phase == "playing":
        legal = stored_match(visitor).legal_actions(0)
        plays = [action for action in legal if action.startswith("play")]
        assert 0 < len(offered(page)) <= 3
        assert not plays or set(plays) & set(offered(page))
        page = visitor.press(next(a for a in (*offered(page), "draw") if a in legal))


def test_the_rest_opens_closes_and_is_put_away_after_a_move(visitor):
    sit_down([visitor, None], "cocofors", POSITION)
    page = visitor.set(few_choices="on")
    assert offered(page) == ["play stone-2", "play leaf-8", "play leaf-9"]
    assert page.text("#do-other-cards") == "My other cards: 5"
    page = visitor.press("other-cards", htmx=True)
    assert offered(page) == [f"play {card}" for card in HAND]
    assert page.said.startswith("Here are all your cards.")
    assert len(offered(visitor.press("other-cards"))) == 3
    visitor.press("other-cards")
    assert len(offered(visitor.press("play mushroom-3"))) == 3


def test_help_names_only_cards_that_show(visitor):
    sit_down([visitor, None], "cocofors", POSITION)
    visitor.set(few_choices="on")
    assert "You can play: Leaf 8 and Leaf 9." in visitor.press("draw").text("#status")
    position = {**POSITION, "hands": [[*HAND[:6], "mushroom-2"], ["branch-2"]]}
    sit_down([visitor, None], "cocofors", position, {"together": 6})
    page = visitor.press("coach")
    assert "I would play Mushroom 2." in page.text("#status")
    assert page.one("#hand .pointed")["value"] == "play mushroom-2"
    assert len(offered(page)) == 3


def test_a_move_among_three_cards_counts_as_the_easier_guess_that_it_is(app):
    guesses = {}
    for few in ("off", "on"):
        pupil = Visitor(app)
        sit_down([pupil, None], "cocofors", POSITION, hints="off")
        pupil.set(few_choices=few)
        pupil.press("play leaf-8")
        with app.app_context():
            latest = select(StoredEvidence.choices).order_by(StoredEvidence.id.desc())
            guesses[few] = db().scalars(latest).first()
    assert guesses == {"off": 8 + 1, "on": 3 + 1}, "the cards, and Draw"


def test_no_other_player_can_tell(app):
    def seen_by_the_other(few):
        pupil, other = Visitor(app), Visitor(app)
        address = sit_down([pupil, other], "cocofors", POSITION).url
        pupil.set(few_choices=few)
        if few == "on":
            pupil.press("other-cards")

        def board():
            return str(other.get(address).one("#board")).replace(address, ""), other.page.version

        waiting = board()
        pupil.press("play leaf-8")
        return waiting, board(), other.get(f"{address}/log").text()

    assert seen_by_the_other("on") == seen_by_the_other("off")
