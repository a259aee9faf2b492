"""What the table shows of the last moves, and how games are set up and ended."""

import pytest

from tests.play.test_hat import COVERED, HAT
from tests.support.client import Visitor
from tests.support.games import GAMES
from tests.support.tables import sit_down, stored_match


def covered(page):
    return page.texts("#covered .name")[::-1]


def test_the_guide_and_my_seat_show_a_hat_that_was_missed_or_tapped_and_an_undo(visitor):
    sit_down([visitor, None, None], "cocofors", COVERED, HAT)
    assert not visitor.press("play leaf-2").all("#effects [href$='#tap']")
    page = visitor.press("tap")
    assert "You tap. Well spotted!" in page.text("#effects")
    assert page.all("#player-0 .portrait [href$='#tap']")

    sit_down([visitor, None, None], "cocofors", COVERED, HAT)
    visitor.press("play leaf-2")
    page = visitor.press("play mushroom-2")
    assert "You missed the hat, so the others see your cards." in page.text("#effects")
    assert page.all("#player-0 .portrait [href$='#eye']")
    assert visitor.press("undo").text("#effects") == "The last move is taken back."


def test_the_cards_played_since_my_turn_stay_in_sight_after_a_reshuffle(visitor):
    hands = [["leaf-2", "stone-2"], ["leaf-5", "branch-2"], ["branch-4", "branch-8"]]
    sit_down([visitor, None, None], "cocofors", {"hands": hands, "discard": ["leaf-1"]})
    page = visitor.press("play leaf-2", htmx=True)
    assert "shuffled" in page.said
    assert len(stored_match(visitor).position()["discard"]) <= 2
    assert covered(page)[-1] == "Leaf 2"


def test_the_last_rounds_cards_are_not_under_a_new_deal(visitor):
    sit_down(
        [visitor, None], "cocofors", {"hands": [["leaf-8"], ["stone-4"]], "discard": ["leaf-6"]}
    )
    visitor.press("play leaf-8")
    assert "Leaf 8" not in covered(visitor.press("deal"))


def test_seats_go_clockwise_from_ones_own_and_stay_put_on_a_flat_tablet(app, visitor):
    def sides(page):
        return [seat["class"][1] for seat in page.all(".player")]

    other = Visitor(app)
    sit_down([visitor, None, other], "cocofors", COVERED)
    assert (sides(visitor.page), sides(other.page)) == (
        ["near", "left", "right"],
        ["left", "right", "near"],
    )
    page = visitor.start("cocofors", players=4, seat_1="person", team="together", seed=1)
    assert sides(page) == sides(visitor.play_on(lambda now: now.all("#player-1.in-turn")))


@pytest.mark.parametrize("game", GAMES)
def test_with_hints_off_the_pile_never_tells_whether_drawing_is_legal(visitor, game):
    page = visitor.start(game, hints="off", seed=1)
    for shown in (page, visitor.press("draw")):
        assert not shown.all(".marked, #do-draw[aria-disabled]")


def test_a_small_game_is_one_round_unless_more_are_asked_for(visitor):
    asked = [{"game_size": "small"}, {"game_size": "small", "rounds": 3}, {}]
    rounds = [stored_match(visitor, visitor.start("cocofors", **one)).rules.rounds for one in asked]
    assert rounds == [1, 3, 5]


def test_a_small_finito_does_not_start_near_its_end(visitor):
    page = visitor.start("finito", game_size="small", players=4, seed=1)
    assert page.text("#prompt") == "Your turn: draw a card."


def test_playing_again_from_an_old_result_never_leads_to_a_finished_game(visitor):
    visitor.start("cocofors", game_size="small", seed=1)
    first = visitor.play_on()
    visitor.press("again")
    visitor.play_on()
    visitor.get(first.url)
    assert visitor.press("again").phase == "playing"


@pytest.mark.parametrize("second", ["Lea", "you", "Toi", "Robot Fox", "robot renard", "Player 1"])
def test_names_that_cannot_be_told_apart_are_refused(visitor, second):
    page = visitor.start("cocofors", seat_1="person", name_0="Léa", name_1=second)
    assert (page.status, len(page.all("#errors a[href='#name-1']"))) == (422, 1)


def test_a_table_that_is_gone_says_what_happened(visitor):
    table = visitor.start("cocofors").url
    visitor.get(f"/games/{table.rpartition('/')[2]}/remove")
    visitor.submit()
    page = visitor.get(table)
    assert page.status == 404
    assert "The game was removed, or your seat was given to somebody else." in page.text()
