import time

import pytest
import time_machine

from tests.support.classes import follow, push
from tests.whole_app.test_aides import aide_of


def noted(adult, room, name="Léa"):
    page = adult.get(f"{room.url}/pupils/{room.ids[name]}/observations")
    rows = page.texts("details:not([open]) #observations [id^=observation-] > span")
    return [row.split(" – ")[1:] for row in rows]


def test_two_presses_note_what_was_seen_and_the_page_does_not_repeat_it(room):
    room.open()
    follow(room.teacher, f"#pupil-{room.ids['Léa']}")
    page = push(room.teacher, "#seen-waits-with-help")
    assert (page.url, page.text("#flashes")) == (room.url, "Noted.")
    assert noted(room.teacher, room) == [["Waits their turn", "With help"]]
    assert noted(room.teacher, room, "Noé") == []
    assert room.teacher.submit("#observing", seen="waits very well").status == 400


def test_a_second_note_that_day_corrects_the_first_and_a_later_one_is_added(room):
    with time_machine.travel(time.time() - 3 * 86400):
        room.observe("Léa", "asks", "alone")
        room.observe("Léa", "asks", "not-yet")
    room.observe("Léa", "asks", "with-help")
    assert [level for _, level in noted(room.teacher, room)] == ["With help", "Not yet"]
    push(room.teacher, "#observations li:last-child button[id$=-alone]")
    push(room.teacher, "#observations li:first-child button[id^=delete-]")
    assert noted(room.teacher, room) == [["Asks for help", "Alone"]]


@pytest.mark.long
def test_an_aide_sees_and_corrects_only_their_own(room):
    aide = aide_of(room)
    room.observe("Léa", "waits", "not-yet")
    noted(room.teacher, room)
    teachers = room.teacher.page.one("form[id^=delete-]")
    assert noted(aide, room) == []
    token = aide.page.fields(aide.page.one("#observing"))
    aide.post(teachers["action"], token | {"level": "delete"})
    push(aide, "#seen-waits-alone")
    assert noted(aide, room) == [["Waits their turn", "Alone"]]
    assert [level for _, level in noted(room.teacher, room)] == ["Alone", "Not yet"]


def test_older_ones_are_on_the_next_page(room, monkeypatch):
    monkeypatch.setattr("webapp.teacher.reports.observations._ON_A_PAGE", 2)
    for item in ("waits", "asks", "helps"):
        room.observe("Léa", item, "alone")
    assert len(room.pupil_page("Léa", "/observations").all("#observations li")) == 2
    page = room.teacher.get(room.teacher.page.one("#older")["href"])
    (oldest,) = page.texts("details[open] #observations li")
    assert "Waits their turn" in oldest
    assert not page.all("#older")
