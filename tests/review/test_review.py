import pytest

from rules_engine.strategy import Difficulty
from tests.support.client import Visitor
from tests.support.tables import sit_down, stored_match, table_id
from webapp.play.log import TableLog
from webapp.storage.session import db, writing
from webapp.storage.tables import Table

# Leaf 9 has glasses: played first, it lets Leaf 10 follow and win.
GLASSES = {
    "hands": [["leaf-9", "leaf-10"], ["stone-2", "stone-4"]],
    "discard": ["leaf-2"],
    "draw": ["mushroom-6", "branch-8", "stone-6", "leaf-1", "branch-2", "stone-1"],
}
GLASSES_ON = {"rounds": 1, "specials": ["glasses"]}
HAT = {
    "hands": [["leaf-8", "leaf-2", "branch-4"], ["mushroom-2", "stone-4"], ["branch-2"]],
    "discard": ["leaf-5"],
    "draw": ["stone-6", "stone-8"],
    "owe_tap": [0],
}
HAT_ON = {"rounds": 1, "specials": ["hat"]}


def finish_and_review(visitor, *actions):
    for action in actions:
        visitor.press(action)
    return visitor.get(visitor.play_on().one("#do-review")["href"])


def show(visitor, title):
    (moment,) = [li for li in visitor.page.all(".moment") if title in li.h3.get_text()]
    return visitor.get(moment.a["href"].partition("#")[0])


def watch(visitor):
    return visitor.get(visitor.page.one(".buttons:not(nav) a.main")["href"].partition("#")[0])


@pytest.fixture
def missed_win(visitor):
    """The review of a game in which the glasses came last."""
    sit_down([visitor, None], "cocofors", GLASSES, GLASSES_ON)
    return finish_and_review(visitor, "play leaf-10")


def test_a_clearly_better_move_is_told_and_shown_on_the_board(visitor, missed_win):
    words = (
        "You play Leaf 10. I would play Leaf 9. "
        "With the glasses you play again, and Leaf 10 can go next."
    )
    assert words in missed_win.texts(".worth-a-look p")
    assert missed_win.all(".moment.done-well")
    page = show(visitor, "A better move")
    assert page.text("#notice") == words
    assert page.one(".pointed")["value"] == "play leaf-9"
    assert "stone-2" not in page.html, "the board is as that seat saw it"


def test_the_right_move_is_praised_and_nothing_is_made_up(visitor):
    sit_down([visitor, None], "cocofors", GLASSES, GLASSES_ON)
    page = finish_and_review(visitor, "play leaf-9")
    assert page.texts(".moment h3") == ["Well chosen!", "Well played!"]
    assert "I found nothing to point out this time." in page.text()


def test_a_refused_try_comes_back_with_its_rule(visitor):
    sit_down([visitor, None, None], "cocofors", HAT, HAT_ON)
    page = finish_and_review(visitor, "tap", "tap", "play leaf-2", "play leaf-8")
    (words,) = page.texts(".worth-a-look p")
    assert words.startswith("2 is smaller than 5. You need a Leaf card above 5")
    assert show(visitor, "A rule to remember").one(".pointed")["value"] == "play leaf-2"


def test_a_forgotten_tap_is_pointed_out(visitor):
    sit_down([visitor, None, None], "cocofors", HAT, HAT_ON)
    page = finish_and_review(visitor, "play leaf-8")
    assert page.text(".worth-a-look p") == (
        "You play Leaf 8. I would tap first. "
        "Somebody has played a hat. Tapping keeps your cards hidden."
    )


def test_what_an_undo_erased_is_not_reviewed(visitor):
    sit_down([visitor, None], "cocofors", GLASSES, GLASSES_ON)
    page = finish_and_review(visitor, "play leaf-10", "keep", "undo", "play leaf-9")
    assert not page.all(".worth-a-look")
    assert watch(visitor).text("#status").endswith("Step 1 of 3.")


def test_moves_made_by_a_stand_in_are_not_the_players(app, visitor):
    page = sit_down([visitor, Visitor(app)], "cocofors", GLASSES, GLASSES_ON)
    with app.app_context(), writing():
        log = TableLog(db().get(Table, table_id(page)))
        log.hand_over(log.table.seats[0], Difficulty.STEADY)
        log.save()
    assert visitor.get(page.url).phase == "over"
    assert visitor.get(f"{page.url}/review").texts(".moment p") == [
        "You stayed until the end of the game."
    ]


@pytest.mark.long
def test_a_careless_game_gets_three_moments_at_most(visitor):
    visitor.start("finito", seed="1", hints="off")
    page = visitor.press("draw")
    visitor.press("draw")
    while page.phase == "playing":
        page = visitor.press(page.all("#hand button")[0]["value"], htmx=True)
        page = visitor.press("draw", htmx=True)
    page = visitor.get(f"/table/{table_id(page)}/review")
    titles = page.texts(".worth-a-look h3")
    assert titles == ["A rule to remember", "A better move", "A better move"]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("game", "answers"),
    [("finito", {}), ("cocofors", {"players": "3", "rounds": "2", "specials": ["hat", "seated"]})],
)
@pytest.mark.long
def test_stepping_shows_every_turn_as_it_was(app, game, answers, language):
    visitor, seen = Visitor(app, language), {}

    def hand_and_middle(page):
        return [element["id"] for element in page.all("#hand button, .landed")]

    def note_turn(page):
        if page.phase == "playing" and (game == "cocofors" or "draw" not in page.available):
            seen[page.version] = hand_and_middle(page)
        return "again" in page.actions

    visitor.start(game, seed="5", **answers)
    end = visitor.play_on(note_turn)
    visitor.get(end.one("#do-review")["href"])
    page, shown = watch(visitor), []
    assert "previous" not in page.available
    while "next" in page.available:
        assert page.text("#notice")
        if page.phase == "playing":
            shown.append(hand_and_middle(page))
        page = visitor.press("next")
    assert shown == list(seen.values())
    assert page.text("#result") == end.text("#result")
    assert "retry" not in page.actions
    assert visitor.press("next").version == page.version
    assert visitor.press("previous").version < page.version
    assert stored_match(visitor, end).phase == "over"


def test_pressing_a_card_tells_about_it(visitor):
    sit_down([visitor, None, None], "cocofors", HAT, HAT_ON)
    finish_and_review(visitor, "play leaf-8")
    watch(visitor)
    assert visitor.press("play branch-4").text("#notice").startswith("That card does not go on")
    assert visitor.press("play leaf-8").text("#notice") == (
        "You could play this card. It is your only card that goes on Leaf 5."
    )


def test_trying_again_opens_a_new_table_at_that_moment(visitor, missed_win):
    old = stored_match(visitor)
    show(visitor, "A better move")
    page = visitor.press("retry")
    assert table_id(page) != table_id(missed_win)
    assert stored_match(visitor).position() == old.history()[0].position()
    visitor.press("play leaf-9")
    assert "You win!" in visitor.press("play leaf-10").text("#status")
    assert stored_match(visitor, missed_win).record() == old.record()


@pytest.mark.long
def test_a_second_try_from_any_turn_can_be_played_out(visitor):
    visitor.start("cocofors", seed="2", players="3", rounds="2", specials=["hat", "glasses"])
    finish_and_review(visitor)
    history = stored_match(visitor).history()
    page = watch(visitor)
    for _ in range(6):
        page = visitor.press("next")
    visitor.press("retry")
    assert stored_match(visitor).position() == history[page.version].position()
    assert finish_and_review(visitor).all(".moment.done-well")


def test_each_person_reviews_their_own_seat_only(app):
    first, second, stranger = Visitor(app), Visitor(app), Visitor(app)
    review = sit_down([first, second], "cocofors", GLASSES, GLASSES_ON).url + "/review"
    first.press("play leaf-9")
    first.press("play leaf-10")
    assert "You win!" in first.get(review).text()
    assert "You win!" not in second.get(review).text()
    form = second.get(f"{review}/1").fields(second.page.one("#moves"))
    assert second.get(f"{review}/0").status == second.get(f"{review}?seat=0").status == 404
    assert second.post(f"{review}/0", {**form, "action": "retry"}).status == 404
    assert stranger.get(review).status == stranger.get(f"{review}/0").status == 404

    first.get(f"{review}/0")
    assert "Robot Fox" in first.press("retry").text("#players"), "nobody is seated unasked"


def test_people_who_share_a_device_choose_whose_game(visitor):
    sit_down([visitor, visitor], "cocofors", GLASSES, GLASSES_ON)
    page = finish_and_review(visitor, "ready", "play leaf-9", "play leaf-10")
    assert page.text(".whose [aria-current]") == "Player 1"
    page = visitor.get(page.all(".whose a")[1]["href"])
    assert page.text(".whose [aria-current]") == "Player 2"
    assert page.texts(".moment p") == ["You stayed until the end of the game."]


def test_a_game_under_way_has_no_review_yet(visitor):
    url = visitor.start("finito").url
    for address in (f"{url}/review", f"{url}/review/0"):
        page = visitor.get(address)
        assert page.url == url
        assert "once it is over" in page.text("#status")


def test_bad_input_gets_a_page_and_changes_nothing(visitor, missed_win):
    review = missed_win.url
    assert visitor.get(f"{review}?seat=x").status == visitor.get(f"{review}/0?at=-1").status == 400
    assert visitor.get(f"{review}/7").status == 404
    assert "<b>x" not in visitor.get(f"{review}/0?about=<b>x").html
    last = visitor.get(f"{review}/0?at=999999")
    assert last.phase == "over"
    assert table_id(visitor.press("retry")) == table_id(last)
    assert visitor.submit("#moves", page=last, action="next", version="soon").status == 400
    assert visitor.submit("#moves", page=last).status == 400


def test_a_second_try_can_start_in_the_middle_of_a_race(visitor, time_machine):
    time_machine.move_to("2026-09-01", tick=False)  # Or the computer would tap after 2 seconds.
    sit_down(
        [visitor, None, None], "cocofors", {**HAT, "owe_tap": [0, 1]}, HAT_ON | {"slap": "race"}
    )
    finish_and_review(visitor, "tap")
    assert watch(visitor).text("#notice").count("Well spotted!") == 1
    assert "Tap, quickly!" in visitor.press("retry").text("#status")


def test_a_second_try_shows_the_hat_that_was_covered(visitor):
    position = {
        "hands": [["leaf-2", "mushroom-2"], ["leaf-5", "branch-2"], ["leaf-8", "branch-4"]],
        "discard": ["stone-6"],
        "draw": ["branch-6", "branch-8"],
    }
    options = {"specials": ["hat"], "rounds": 1}
    table = sit_down([visitor, None, None], "cocofors", position, options).url
    visitor.press("play leaf-2")
    before = stored_match(visitor)
    visitor.press("play mushroom-2")
    visitor.get(f"{table}/review/0?at={len(before.history()) - 1}")
    page = visitor.press("retry")
    assert stored_match(visitor).position() == before.position()
    assert before.position()["owe_tap"] == [0]
    assert "Leaf 5, hat" in page.text("#strip")
