"""Kept groups, with every press counted from the page that the person has before them."""

import pytest

from tests.classroom.test_class_tables import play
from tests.support.classes import follow, push, redraw
from tests.support.client import Visitor
from tests.support.tables import stored_match
from webapp.storage.classes import Pupil
from webapp.storage.session import db

TRIO, PAIR = ("Adam", "Chloé", "Inès"), ("Léa", "Noé")


def names_page(room):
    return room.join(Visitor(room.app))


def on(tablet):
    return sorted(tablet.page.texts("#here b"))


def last_week(room):
    """Two groups play at their tables, and are kept. Returns the games' addresses."""
    tablets = [room.tablet(*TRIO), room.tablet(*PAIR)]
    games = [page.url for page in room.seat(*tablets)]
    play(tablets[:1], 2)
    assert room.push("#keep-groups", "/tables").texts("#group-list li > span") == [
        *("Adam, Chloé and Inès", "Léa and Noé")
    ]
    assert not room.teacher.page.all("#keep-groups")
    position = stored_match(tablets[0]).position()
    room.next_lesson()
    return games, position


@pytest.mark.long
def test_a_group_is_back_at_its_game_in_two_presses_and_one_for_each_absent_pupil(room):
    games, position = last_week(room)
    trio, pair = names_page(room), names_page(room)
    push(trio, f"#name-{room.ids['Inès']}")
    push(pair, f"#name-{room.ids['Noé']}")
    assert (on(trio), on(pair)) == (list(TRIO), list(PAIR))

    room.teacher.get("/teacher")
    follow(room.teacher, f"main a[href='{room.url}']")
    push(room.teacher, "#seat")

    assert redraw(trio).one("[data-focus]")["id"] == "go", "the first stop of a switch"
    assert push(trio, "#go").url == games[0]
    assert stored_match(trio).position() == position
    redraw(pair)
    assert pair.page.one(f"#here-{room.ids['Léa']} .friend"), "found without reading"
    push(pair, f"#leave-{room.ids['Léa']}")
    assert push(pair, "#go").url == games[1]
    assert "the computer is standing in" in pair.page.text("#player-list")
    assert not room.open().all("#request-list li")


@pytest.mark.long
def test_the_teacher_can_press_first_and_a_group_with_no_game_gets_one(room):
    games, _ = last_week(room)
    room.push("#group-ticked", "/tables", pupil=[room.ids["Yanis"], room.ids["Zoé"]])
    room.push("#seat")
    found = []
    for name in ("Chloé", "Zoé"):
        push(tablet := names_page(room), f"#name-{room.ids[name]}")
        found.append(push(tablet, "#go").url)
    assert found[0] == games[0]
    assert room.tables() == [list(TRIO), list(PAIR), ["Yanis", "Zoé"]]
    assert tablet.page.phase == "playing"


@pytest.mark.long
def test_a_group_goes_to_a_lesson_in_two_presses(room):
    last_week(room)
    room.send("lesson/cocofors/higher")
    push(tablet := names_page(room), f"#name-{room.ids['Léa']}")
    assert push(tablet, "#go").url == "/learn/cocofors/higher"
    assert room.where("Noé") == room.where("Léa")


@pytest.mark.long
def test_one_who_was_said_to_be_absent_comes_alone_and_stays_in_the_group(room):
    last_week(room)
    trio = room.tablet("Adam")
    for name in TRIO[1:]:
        push(trio, f"#leave-{room.ids[name]}")
    assert not room.open("/tables").all("#keep-groups")
    assert on(room.tablet("Inès")) == ["Inès"]
    assert room.push("#keep-groups", "/tables").texts("#group-list li > span") == ["Léa and Noé"]
    room.push(f"#forget-{room.ids['Léa']}", "/tables")
    assert on(room.tablet("Léa")) == ["Léa"]


@pytest.mark.long
def test_picture_codes_are_asked_of_each(room):
    last_week(room)
    room.open("/settings")
    room.teacher.submit("main form", picture_codes="on")
    with room.app.app_context():
        codes = {name: db().get(Pupil, room.ids[name]).picture_code for name in TRIO}
    push(tablet := names_page(room), f"#name-{room.ids['Chloé']}")
    for name in ("Chloé", "Adam", "Inès"):
        assert (tablet.page.text("h1"), room.where(name)) == (name, "Not here")
        if name == "Adam":
            follow(tablet, "#absent")
            continue
        for digit in codes[name]:
            push(tablet, f"#key-{digit}", htmx=True)
    assert on(tablet) == ["Chloé", "Inès"]


def test_a_group_fits_a_tablet(room):
    for count in (1, 5):
        page = room.push("#group-ticked", "/tables", pupil=list(room.ids.values())[:count])
        assert "Tick 2 to 4 pupils" in page.text()
        assert not page.all("#group-list li")
