"""Several people at one table: on one device, or each on their own."""

import pytest

from tests.support.client import Visitor
from tests.support.games import GAMES
from tests.support.tables import sit_down, stored_match

POSITION = {
    "hands": [
        ["leaf-5", "mushroom-2", "stone-2"],
        ["leaf-8", "branch-2", "branch-6"],
        ["leaf-10", "branch-4", "stone-4"],
    ],
    "discard": ["stone-6"],
    "draw": ["stone-8", "branch-8"],
}
STALE = "The game had already moved on. Here is where it is now."


def test_a_shared_device_hides_the_cards_until_the_next_player_has_it(visitor):
    page = sit_down([visitor, visitor, None], "cocofors", POSITION, name_0="Léa", name_1="Noé")
    assert (page.all("#hand"), page.text("#do-ready")) == ([], "I am Léa: show my cards")
    assert visitor.press("play leaf-5").version == 0

    assert "play leaf-5" in visitor.press("ready").actions
    page = visitor.press("play leaf-5", htmx=True)
    assert page.said == "Léa plays Leaf 5. Next player: Noé. Pass the screen on."
    for secret in ("mushroom-2", "Mushroom 2", "leaf-8", "Leaf 8"):
        assert secret not in page.html
    page = visitor.press("ready", htmx=True)
    assert page.said == "Léa plays Leaf 5. Your turn, on Leaf 5."
    assert "play leaf-8" in page.actions
    assert "undo" not in page.actions


def test_a_card_drawn_on_a_shared_device_is_told_to_its_owner_alone(visitor):
    hands = [["branch-4"], ["leaf-8", "branch-2"]]
    position = {"hands": hands, "discard": ["leaf-6"], "draw": ["stone-8"]}
    table = sit_down([visitor, visitor], "cocofors", position).url
    visitor.press("ready")
    drawn = visitor.press("draw", htmx=True)
    assert "play stone-8" in drawn.actions
    assert "play leaf-8" not in drawn.actions + visitor.press("ready", htmx=True).actions
    seen_by_all = [visitor.press(a, htmx=True) for a in ("continue", "ready", "play leaf-8")]
    assert "Stone 8" not in "".join(page.html for page in seen_by_all)
    assert "You draw Stone 8." in visitor.press("ready", htmx=True).said
    assert "Stone 8" not in visitor.get(f"{table}/log").html


def test_a_game_keeps_its_names(visitor):
    first = visitor.start("cocofors", seat_1="person", name_0="Ana", name_1="Ben").url
    assert visitor.start("cocofors", name_0="Chloe").status == 200
    assert visitor.get(first).texts(".player b") == ["Ana", "Ben"]


def test_settings_change_with_the_player(visitor):
    sit_down([visitor, visitor, None], "cocofors", POSITION, name_0="Léa", name_1="Noé")
    visitor.press("ready")
    visitor.press("play leaf-5")
    visitor.set(hints="off")
    assert not visitor.press("ready").all(".playable")
    visitor.press("play leaf-8")
    assert visitor.press("ready").all(".playable")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
def test_a_shared_game_can_be_played_to_its_end(visitor, game):
    visitor.start(game, players=3, seat_2="person", rounds=2, specials=["glasses", "hat"], seed=1)
    assert "You" not in visitor.play_on().text("#result, #prompt")


def test_a_tap_overtakes_nobody_and_an_old_pages_tap_still_counts(app, visitor):
    second, third = Visitor(app), Visitor(app)
    table = sit_down([visitor, second, third], "cocofors", POSITION, {"specials": ["hat"]}).url
    visitor.press("play leaf-5")
    second.get(table)
    assert "You tap." in third.press("tap", htmx=True).said
    assert second.press("play leaf-8", htmx=True).said.startswith("You play Leaf 8.")


def test_another_players_move_makes_a_page_stale(app, visitor):
    second = Visitor(app)
    sit_down([visitor, second, None], "cocofors", POSITION)
    visitor.press("play leaf-5")
    page = second.press("play leaf-8", htmx=True)
    assert page.said == f"Player 1 plays Leaf 5. {STALE} Your turn, on Leaf 5."
    assert stored_match(visitor).position()["discard"][0] == "leaf-5"


def test_only_a_table_with_other_devices_is_watched(app, visitor):
    assert not sit_down([visitor, visitor, None], "cocofors", POSITION).all("[data-watch]")
    second = Visitor(app)
    page = sit_down([visitor, second, None], "cocofors", POSITION)
    assert "What’s new?" in page.text("noscript")
    watch = second.page.one("#news")["data-watch"]
    visitor.press("play leaf-5")
    assert second.client.get(watch).status_code == 200


def test_a_break_lends_the_seat_to_the_computer_until_its_owner_is_back(app, visitor):
    second = Visitor(app)
    table = sit_down([visitor, second, None], "cocofors", POSITION).url
    visitor.press("play leaf-5")
    page = second.press("break by 1")
    assert (page.all("#hand"), page.actions) == ([], ["back by 1", "news"])
    assert "The computer is playing for Player 2." in visitor.get(table).text("#strip")
    assert visitor.page.text("#prompt") == "Your turn, on Leaf 10."

    second.press("back by 1")
    visitor.get(table)
    visitor.press("play mushroom-2")
    assert second.get(table).text("#prompt") == "Your turn, on Mushroom 2."


def test_the_game_waits_when_everybody_is_on_a_break(app, visitor):
    second = Visitor(app)
    sit_down([visitor, second, None], "cocofors", POSITION)
    second.press("break by 1")
    visitor.press("break by 0")
    assert stored_match(visitor).position()["discard"] == ["stone-6"]


def test_nobody_lends_or_undoes_for_somebody_else(app, visitor):
    sit_down([visitor, Visitor(app), None], "cocofors", POSITION)
    version = visitor.press("play leaf-5").version
    for action in ("break by 1", "tap by 1", "undo", "play leaf-8"):
        page = visitor.press(action)
        assert (page.version, bool(page.text("#notice"))) == (version, True)


def invite(host):
    page = host.start("finito", seat_1="guest", name_0="Léa")
    return page.text(".invitation .address").removeprefix("http://localhost")


def test_an_invitation_seats_one_guest_who_can_use_it_again(app, visitor):
    link, guest = invite(visitor), Visitor(app)
    table = visitor.page.url
    assert "not here yet" in visitor.page.text("#player-1")
    assert visitor.get(link).url == table

    guest.get(link)
    assert guest.submit(name="x" * 41).status == 422
    assert guest.submit(name="Mamie").text("#prompt") == "Léa is playing."
    assert guest.get(link).url == table
    page = visitor.get(f"{table}?since=0", htmx=True)
    assert (page.said.startswith("Mamie is in the game."), page.all(".invitation")) == (True, [])
    assert Visitor(app).get(link).text("h1") == "This invitation does not work"


def test_of_two_guests_with_one_link_the_first_keeps_the_seat(app, visitor):
    link, first, second = invite(visitor), Visitor(app), Visitor(app)
    for guest in (first, second):
        guest.get(link)
    assert [guest.submit().status for guest in (first, second)] == [200, 404]


def test_an_invitation_has_a_qr_code_once_other_devices_can_connect(make_app, visitor):
    invite(visitor)
    assert "--classroom" in visitor.page.text(".invitation")
    page = visitor.moved_to(make_app(LISTENING=("192.0.2.7", 8340))).get(visitor.page.url)
    assert page.text(".invitation .address").startswith("http://192.0.2.7:8340/invitation/")
    assert page.all(".invitation .qr")
