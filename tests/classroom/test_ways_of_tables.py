"""A tablet flat on the table or passed round, and each table's own way to play."""

from itertools import pairwise

import pytest

from tests.classroom.test_class_tables import play
from tests.support.classes import follow, go, redraw
from tests.support.client import next_action
from tests.support.games import GAMES
from tests.support.tables import stored_match

TRIO = ("Adam", "Chloé", "Inès")


def presses_in_a_round(tablet):
    """Each press, after the seat that had the turn."""
    presses = []
    while tablet.page.phase == "playing":
        presses.append((tablet.page.one(".player.in-turn")["id"], next_action(tablet.page)))
        tablet.press(presses[-1][1], htmx=True)
    return presses


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
def test_a_shared_tablet_lies_flat_unless_the_teacher_says_otherwise(room, game):
    assert room.open("/table-options").all("[name=sharing]")[0].has_attr("checked")
    room.set_options(game=game, game_size="small", finito_game_size="small")
    tablet = room.tablet(*TRIO)
    (page,) = room.seat(tablet)
    pictures = [use["href"] for use in page.all(".portrait .friend use")]
    assert page.texts(".player b") == list(TRIO)
    assert [use["href"] for use in page.all(".hands-owner use")] == pictures[:1]
    assert page.all("#others .card") == []
    shown = page.all("#hand .card, .seat-sheet .card")
    assert len(shown) == sum(stored_match(tablet).view(0).hand_sizes)
    assert page.text("#prompt").startswith("Adam! ")

    presses = presses_in_a_round(tablet)
    assert len(presses) == len(stored_match(tablet).history()) - 1, "each press is a move"


@pytest.mark.long
def test_with_hidden_hands_each_passing_is_one_press(room):
    room.set_options(sharing="passed", game_size="small")
    tablet = room.tablet(*TRIO)
    assert not room.seat(tablet)[0].all("#hand, .seat-sheet .card")
    presses = presses_in_a_round(tablet)
    passings = 1 + sum(one != other for (one, _), (other, _) in pairwise(presses))
    hidings = sum(action == "continue" for _who, action in presses)
    assert hidings <= sum(action == "draw" for _who, action in presses)
    assert len(presses) == len(stored_match(tablet).history()) - 1 + passings + hidings


def test_on_a_flat_tablet_each_turn_is_pressed_its_player_s_way_and_heard_by_all(room):
    room.pupil_page("Adam")
    room.teacher.submit("#settings-form", speech="on")
    room.pupil_page("Chloé")
    room.teacher.submit("#settings-form", scanning="auto")
    tablet = room.tablet("Adam", "Chloé")
    assert not room.seat(tablet)[0].soup.html.has_attr("data-scanning")
    tablet.play_on(lambda page: page.text("#prompt").startswith("Chloé"))
    assert "Adam " in tablet.page.said
    root = tablet.get(tablet.page.url).soup.html
    assert (root["data-scanning"], root["data-speech"]) == ("auto", "on")


def test_pupils_with_a_tablet_each_keep_their_cards_hidden(room):
    assert not room.seat(room.tablet("Léa"), room.tablet("Noé"))[0].all(".seat-sheet .card")


def set_way(room, number, **answers):
    room.open("/tables")
    follow(room.teacher, f"#way-{number}")
    return room.teacher.submit("#way", **answers)


def ways(room):
    return [text.partition(", How table")[0] for text in room.open("/tables").texts(".way")]


@pytest.mark.long
def test_each_table_has_its_own_size_team_and_scores(room):
    room.set_options(specials=["hat"])
    lea, noe, zoe = map(room.tablet, ("Léa", "Noé", "Zoé"))
    room.arrange(Léa=1, Noé=2, Zoé=3)
    go(zoe)
    set_way(room, 1, game_size="small", team="together")
    set_way(room, 2, game_size="medium", style="no-scores")
    assert ways(room) == [
        "Cocofors, Small game, Together",
        "Cocofors, Medium game, No scores",
        "Cocofors, Whole game",
    ]
    pages = [go(lea), go(noe), redraw(zoe)]
    assert [len(page.all("#hand .card")) for page in pages] == [3, 5, 8]
    assert [bool(page.all(".goal")) for page in pages] == [True, False, False]
    assert ["0 points" in page.text("#players") for page in pages] == [False, False, True]

    room.arrange(Zoé=2, Noé=2, Léa=1)
    assert ways(room)[1] == "Cocofors, Medium game, No scores"


@pytest.mark.parametrize("next_lesson", [False, True])
def test_the_same_pupils_keep_their_size_and_mode_after_a_finished_game(room, next_lesson):
    tablet = room.tablet(*TRIO)
    room.push("#seat")
    set_way(room, 1, game_size="small", team="together")
    first = go(tablet).url
    tablet.play_on()
    if next_lesson:
        room.next_lesson()
        room.join(tablet, *TRIO)
    (board,) = room.seat(tablet)
    assert (board.url != first, board.phase) == (True, "playing")
    assert ways(room) == ["Cocofors, Small game, Together"]
    assert "standing in" not in board.text("#players")


def test_a_table_with_no_mode_of_its_own_follows_new_options(room):
    room.set_options(game_size="small")
    room.seat(tablet := room.tablet(*TRIO))
    tablet.play_on()
    room.set_options(game_size="medium")
    room.push("#seat")
    assert ways(room) == ["Cocofors, Medium game, Open hands"]


def test_making_new_tables_first_names_those_that_would_lose_their_own_way(room):
    room.tablet("Léa"), room.tablet(*TRIO)
    room.arrange(Léa=1, Adam=2, Chloé=2, Inès=2)
    set_way(room, 1, game_size="small")
    room.open("/tables")
    asked = follow(room.teacher, "#reseat").text()
    assert "Table 1 (Cocofors, Small game) will follow the table options instead." in asked
    assert "Table 2" not in asked


def test_changing_a_table_s_way_asks_before_its_game_is_lost(room):
    lea = room.tablet("Léa")
    game = room.seat(lea)[0].url
    play([lea])
    assert not set_way(room, 1).all("#confirm"), "nothing was changed"
    assert set_way(room, 1, game_size="huge").status == 422
    asked = set_way(room, 1, game_size="small")
    assert "Léa would have to leave the game" in asked.text()
    assert go(lea).url == game
    room.teacher.submit("#confirm", page=asked)
    assert len(go(lea).all("#hand .card")) == 3
