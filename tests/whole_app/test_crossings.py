"""What happens where two parts of the app meet."""

import sqlite3
from contextlib import closing, suppress

import pytest
import time_machine

from tests.classroom.test_class_tables import play
from tests.classroom.test_joining import settings_of
from tests.decks.test_decks import copy, stored
from tests.play.test_hat import COVERED, RACE, owing
from tests.storage.stored import count, location_of
from tests.support.classes import go, has_news, push, redraw
from tests.support.client import Visitor, next_action
from tests.support.learning import do_lesson
from tests.support.tables import sit_down, table_id
from webapp.play.log import TableLog
from webapp.storage.learning import MistakenIdea
from webapp.storage.session import db, writing
from webapp.storage.tables import SeatEvent, Table


@pytest.mark.parametrize("ending", ["", "/copy", "/delete"])
def test_a_deck_form_without_its_token_changes_nothing(app, visitor, ending):
    copy(visitor, "cocofors")
    (deck,) = stored(app)
    visitor.get(f"/decks/cocofors/{deck.id}{ending}")
    page = visitor.submit(csrf_token="stale", name="Another")
    assert [one.name for one in stored(app)] == ["My box"]
    assert (page.status, "Nothing has changed" in page.text()) == (400, True)


def test_what_a_failed_transaction_added_to_a_log_is_not_remembered(app, visitor):
    page = visitor.start("cocofors")
    with app.app_context(), suppress(OSError), writing():
        log = TableLog(db().get(Table, table_id(page)))
        log.play(0, next_action(page))
        log.save()
        TableLog(log.table)
        raise OSError
    assert visitor.get(page.url).version == page.version


@pytest.mark.parametrize("names", [["Léa"], ["Léa", "Noé"]])
@pytest.mark.parametrize("button", ["#undo", "#hand-over-0"])
def test_a_table_on_one_tablet_hears_what_the_teacher_does_to_it(room, names, button):
    tablet = room.tablet(*names)
    room.seat(tablet)
    play([tablet])
    assert not has_news(tablet)
    room.push(button, "/tables/1")
    assert has_news(tablet)


@time_machine.travel("2026-09-01", tick=False)
def test_a_race_waits_quietly_while_everybody_is_on_a_break(app, visitor):
    other = Visitor(app)
    sit_down([visitor, None, other], "cocofors", COVERED, RACE)
    visitor.press("play leaf-2")
    visitor.press("break by 0")
    page = other.press("break by 2")
    assert owing(other) == [0, 2]
    assert not page.one("#news").has_attr("data-refresh-in")


def test_a_break_does_not_show_the_hand_of_whoever_shares_the_device(visitor):
    sit_down([visitor, visitor], "cocofors", {**COVERED, "hands": COVERED["hands"][::2]})
    visitor.press("ready")
    page = visitor.press("break by 0", htmx=True)
    assert (page.all("#hand"), "Pass the screen on" in page.said) == ([], True)
    assert visitor.press("ready").all("#hand")
    assert "ready" not in visitor.press(next_action(visitor.page)).actions


def test_an_undo_does_not_bring_the_race_back(visitor):
    sit_down([visitor, None, None], "cocofors", COVERED, RACE)
    visitor.press("play leaf-2")
    visitor.set(no_time_limits="on")
    visitor.press("undo", htmx=True)
    assert visitor.press("play leaf-2", htmx=True).said.startswith("You play Leaf 2.")


def test_a_setting_changes_nothing_at_a_finished_table(visitor):
    position = {**COVERED, "hands": [["leaf-2"], *COVERED["hands"][1:]]}
    sit_down([visitor, None, None], "cocofors", position, {**RACE, "rounds": 1})
    over = visitor.press("play leaf-2")
    assert visitor.set(no_time_limits="on").version == over.version


def test_whoever_takes_over_a_seat_does_not_get_a_classmates_mistakes(room):
    lea, noe, _ = (room.tablet(name) for name in ("Léa", "Noé", "Zoé"))
    room.arrange(Léa=1, Noé=1)
    go(lea)
    go(noe)
    play([lea, noe])
    noe.get(noe.page.url)
    noe.press("deal")
    assert count(room.app, SeatEvent) == 1
    room.arrange(Noé=0, Zoé=1)
    assert count(room.app, SeatEvent) == 0


def test_scanning_goes_with_a_pupil_whom_the_teacher_lets_in(room, visitor):
    room.tablet("Léa")
    visitor.set(scanning="auto")
    push(room.join(visitor, "Léa"), "#ask")
    room.push(f"#allow-{room.ids['Léa']}")
    assert settings_of(redraw(visitor)) == {"data-scanning": "auto"}
    room.next_lesson()
    assert settings_of(room.tablet("Léa").page) == {}


def test_setting_up_a_game_leaves_a_classmates_hints_alone(room):
    room.pupil_page("Noé")
    room.teacher.submit("#settings-form", hints="request")
    room.tablet("Léa", "Noé").start("cocofors", seat_1="person", hints="off")
    for name, hints in (("Léa", "off"), ("Noé", "request")):
        assert room.pupil_page(name).all(f"#hints-{hints}[checked]")


@pytest.mark.parametrize("names", [("Léa", "Noé"), ("Noé", "Léa")])
def test_a_lesson_finished_in_a_team_clears_everybodys_trouble(room, names):
    tablet = room.tablet(*names)
    with room.app.app_context(), writing():
        row = {"game": "cocofors", "idea": "lower-number", "times": 3, "lately": 3, "last_at": 0}
        db().add(MistakenIdea(learner_id=room.ids["Léa"], cards=[], **row))
    assert "Léa" in room.open().text("#troubles")
    assert do_lesson(tablet, "cocofors-higher").phase == "over"
    assert not room.open().all("#troubles")


@pytest.mark.sqlite
def test_a_pupil_can_still_read_while_nothing_can_be_saved(room):
    lea = room.tablet("Léa")
    with closing(sqlite3.connect(location_of(room.app).file)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert lea.get("/rules/cocofors").status == 200


def test_the_name_of_a_channel_is_checked_like_any_field(visitor):
    assert visitor.get("/live?table:%00=0").status == 400


@pytest.mark.long
def test_news_of_the_class_neither_moves_a_review_nor_repeats_a_page(room):
    lea = room.tablet("Léa")
    lea.start("cocofors", rounds=1, seed=5)
    lea.get(f"{lea.play_on().url}/review/0")
    second = lea.press("next", htmx=True)
    again = lea.get(second.one("#page")["data-address"], htmx=True)
    assert again.text("#prompt") == second.text("#prompt")
    assert again.one("#news").has_attr("data-no-news")
    assert lea.get("/companion/cocofors", htmx=True).one("#news").has_attr("data-no-news")
