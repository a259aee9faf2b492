"""The home page, and the games that wait there."""

import pytest

from rules_engine.finito.cards import Colour
from tests.support.classes import follow, go
from tests.support.client import Visitor
from tests.support.games import GAMES
from tests.support.tables import sit_down

LAST_CARDS = {"hands": [["leaf-5", "leaf-9"], ["leaf-8", "stone-2"]], "discard": ["leaf-2"]}


def in_sight(page):
    controls = page.all("main :is(a, button):not(details *), main summary")
    return [" ".join(control.get_text().split()) for control in controls]


def listed(visitor):
    return [link["href"] for link in visitor.get("/games").all(".unfinished")]


def remove(visitor, table):
    visitor.get("/games")
    follow(visitor, f"a[href='/games/{table.rpartition('/')[2]}/remove']")
    return visitor.submit()


def test_each_game_has_learn_and_play_and_the_rest_is_one_press_away(visitor):
    page = visitor.get("/")
    games = [
        f"{way}, {game}"
        for game in ("Cocofors", "Finito")
        for way in ("Learn", "Play", "The whole game")
    ]
    assert in_sight(page) == ["Read aloud", "Use a switch", *games, "More"]
    folded = {link["href"] for link in page.all("#more-to-do a")}
    for game in GAMES:
        assert {f"/{place}/{game}" for place in ("play", "rules", "practise")} <= folded
    assert {"/join", "/teacher", "/decks", "/privacy", "/accessibility"} <= folded


def test_the_class_comes_first_where_there_is_one(room, visitor):
    assert in_sight(visitor.get("/"))[0] == "Join my class"
    assert in_sight(room.join(visitor, "Léa").get("/"))[0] == "My class"


def test_every_unfinished_game_can_be_found_told_apart_and_removed(visitor, monkeypatch):
    monkeypatch.setattr("webapp.home.games._ON_A_PAGE", 4)
    begun = visitor.start("cocofors", seed=1).url
    visitor.play_on(lambda page: page.version > 0)
    others = [visitor.start("cocofors").url for _ in range(4)]
    home = visitor.get("/")
    assert home.one(".resume .unfinished")["href"] == begun
    texts = follow(visitor, ".resume a[href='/games']").texts(".unfinished .help")
    texts += follow(visitor, "#ways-on a:not(.main)").texts(".unfinished .help")
    assert [text.partition(",")[0] for text in texts] == [f"Game {n}" for n in (1, 5, 4, 3, 2)]
    assert texts[0].endswith("ago. 1 move played.")
    assert texts[1].endswith("ago. Not started.")

    assert "The game is removed." in remove(visitor, others[-1]).text()
    assert sorted(listed(visitor)) == sorted([begun, *others[:-1]])
    assert visitor.get(others[-1]).status == 404


@pytest.mark.long
def test_a_game_left_during_the_count_waits_until_its_result_is_seen(visitor):
    table = visitor.start("finito", seed=1, players=4).url
    visitor.play_on(lambda page: "skip" in page.actions)
    visitor.press("continue")
    assert "still to count" in visitor.get("/").text(".resume")
    visitor.get(table)
    visitor.press("skip")
    assert listed(visitor) == []


def test_a_game_that_one_player_removes_goes_on_for_the_other(app, visitor):
    other = Visitor(app)
    table = sit_down([visitor, other], "cocofors", LAST_CARDS).url
    remove(visitor, table)
    assert (table in listed(visitor), visitor.get(table).status) == (False, 404)
    assert other.get(table).text("#prompt").startswith("Your turn")


def test_a_pupil_cannot_remove_the_table_where_their_teacher_seated_them(room):
    lea, _noe = room.tablet("Léa"), room.tablet("Noé")
    room.push("#seat")
    table = go(lea).url
    assert (listed(lea), lea.page.all("a[href$=remove]")) == ([table], [])
    fields = lea.page.fields(lea.page.one("#help-form"))
    assert lea.post(f"/games/{table.rpartition('/')[2]}/remove", fields).status == 409
    assert listed(lea) == [table]


def test_finitos_rules_show_a_taking_in_three_colours(visitor):
    """In one colour, it would look as if colours decided."""
    (example,) = (one for one in visitor.get("/rules/finito").all("figure") if "takes" in one.text)
    colours = [set(card["class"]) & set(Colour) for card in example.select(".card")]
    assert len(colours) == len(set().union(*colours)) == 3
