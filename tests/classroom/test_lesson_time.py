"""The class code works only during a lesson, and never shows a profile or a level."""

import pytest

from tests.classroom.test_joining import qr_address
from tests.classroom.test_safe_leading import later
from tests.engine.learning import COURSES
from tests.support.classes import NAMES, follow, go, has_news, push, redraw
from tests.support.client import Visitor, next_action
from tests.support.results import record, right_answers, wrong_answers
from tests.whole_app.test_aides import aide_of

WAIT = "Wait for your teacher"


def is_open(room):
    return room.tablet().page.text("h1") != WAIT


def test_outside_a_lesson_no_way_in_shows_a_name(room):
    remembered, address = room.tablet(), qr_address(room)
    names = remembered.page
    room.confirm("/end")
    lea = f"/join/name/{room.ids['Léa']}"
    for page in (
        room.tablet().page,
        Visitor(room.app).get(address),
        remembered.get("/join"),
        remembered.get(lea),
        remembered.post(lea, names.fields(names.one("#names"))),
        remembered.get("/class/projector"),
    ):
        assert page.text("h1") == WAIT
        assert not [word for word in (*NAMES, "CE2") if word in page.text("body")]
    assert room.where("Léa") == "Not here"


def test_the_teacher_sees_that_tablets_wait_and_one_press_lets_them_in(room):
    assert "Tablets are waiting" not in room.confirm("/end").text()
    tablet = room.tablet()
    assert has_news(room.teacher)
    assert "Tablets are waiting." in redraw(room.teacher).said
    assert not has_news(tablet)
    assert not push(room.teacher, "#start").all("#closed")
    assert has_news(tablet)
    assert redraw(tablet).texts(".tile") == NAMES


@pytest.mark.parametrize("button", ["#learn", "#seat", None])
def test_leading_in_any_way_opens_the_lesson_for_an_aide_too(room, button):
    aide = aide_of(room)
    room.confirm("/end")
    for path in ("", "/pupils", "/plans", "/join-cards"):
        aide.get(room.url + path)
    assert not is_open(room)
    aide.get(room.url)
    push(aide, button) if button else follow(aide, "#to-projector")
    assert is_open(room)


def test_a_page_that_refreshes_itself_never_opens_a_lesson(room):
    room.open("/projector")
    with later(hours=2):
        assert redraw(room.teacher).all("#code")
    with later(hours=3, minutes=1):
        assert redraw(room.teacher).url == room.url
        redraw(room.teacher)
        assert not is_open(room)


def test_play_keeps_a_lesson_open_and_three_idle_hours_close_it_with_no_game_lost(room):
    (board,) = room.seat(tablet := room.tablet("Léa"))
    for hours in (2, 4):
        with later(hours=hours):
            board = tablet.press(next_action(board))
    with later(hours=6, minutes=55):
        assert is_open(room)
    with later(hours=7, minutes=5):
        assert not is_open(room)
        room.push("#start")
        assert go(room.tablet("Léa")).version == board.version


@pytest.mark.parametrize("mates", [(), ("Noé",)])
def test_a_name_taken_with_the_code_shows_no_profile_and_no_level(room, mates):
    def pages(name):
        tablet = room.tablet(name, *mates)
        settings, course = tablet.get("/settings"), tablet.get("/learn/cocofors")
        ticked = [field["id"] for field in settings.all("#settings [checked]")]
        shown = settings.one("[name=shown]")["value"], settings.all("#profiles [aria-pressed]")
        room.next_lesson()
        return ticked, shown, [str(part) for part in course.all(".skills, #stumble")]

    room.pupil_page("Léa")
    push(room.teacher, "#profile-easy-numbers")
    course = COURSES[0]
    evidence = [
        *right_answers(course, "higher"),
        *wrong_answers(course, course.traps["chifumi"][0]),
    ]
    record(room.app, room.ids["Léa"], course, evidence)
    assert pages("Léa") == pages("Zoé")


def test_in_class_any_aid_can_be_turned_on_and_off_and_the_others_stay(room):
    room.pupil_page("Léa")
    push(room.teacher, "#profile-easy-numbers")
    tablet = room.tablet("Léa")
    assert tablet.get("/settings").all("#speech-off[checked], #text-size-100[checked]")
    assert tablet.submit("#settings", text_size="x").all("#dots-on:not([checked])")
    html = tablet.submit("#settings", text_size="125", confirm="on", number_line="off").soup.html
    assert (html["data-confirm"], html["data-dots"]) == ("on", "on")
    assert "data-number-line" not in html.attrs


def test_an_aide_sees_no_mistakes(room):
    room.tablet("Léa")
    course = COURSES[0]
    record(room.app, room.ids["Léa"], course, wrong_answers(course, course.traps["higher"][0]))
    assert "Léa" in room.open().text("#troubles")
    aide = aide_of(room)
    assert not aide.get(room.url).all("#troubles-cover")
    assert not aide.get(f"{room.url}/pupils/{room.ids['Léa']}").all("#progress-cover")
