import csv
import io
import re
from datetime import UTC, datetime

import pytest
import time_machine

from rules_engine.teaching.evidence import Shown
from tests.engine.learning import COURSES
from tests.support.classes import NAMES, Class, follow, go, push, sign_up
from tests.support.results import record, right_answers, wrong_answers

COCOFORS, FINITO = COURSES


@pytest.fixture
def room(app):
    return Class(sign_up(app))


def give(room, name, evidence, days_ago=0, course=FINITO):
    record(room.app, room.ids[name], course, evidence, days_ago)


def column(page, name, rows):
    """What a screen reader hears of one pupil."""
    place = NAMES.index(name)
    return [row.select("td .visually-hidden")[place].text for row in page.all(rows)]


def test_five_abilities_hold_every_rule_and_show_the_change_over_a_period(room):
    give(room, "Léa", right_answers(FINITO, "reading"), days_ago=40)
    give(room, "Léa", right_answers(FINITO, "matching"), days_ago=10)
    give(room, "Léa", wrong_answers(FINITO, "missed-match"))
    page = room.open("/report?game=finito")
    assert len(page.all("details:not([open]) .ability")) == 5
    assert len(page.all(".topic")) == len(FINITO.skills) + 1
    observing = "#ability-observing"
    assert column(page, "Léa", f"{observing} tr") == [
        "2 of 3, 1 before, To teach again",
        *("Without help", "Without help", "With help"),
    ]
    assert page.text(f"{observing} .trend") == "4 to 9%"
    page = follow(room.teacher, "#days-7")
    assert column(page, "Léa", f"details[open] {observing} .ability") == ["2 of 3, To teach again"]
    assert set(column(page, "Noé", "tbody tr")) == {"Not seen yet"}


def test_a_sum_that_was_done_for_the_pupil_counts_for_the_rule_and_not_for_adding(room):
    give(room, "Léa", right_answers(FINITO, "total", shown=(Shown.SUM,)))
    give(room, "Noé", right_answers(FINITO, "total"))
    page = room.open("/report?game=finito")
    assert column(page, "Léa", "#ability-counting .topic")[1:] == ["Without help", "Not seen yet"]
    assert column(page, "Noé", "#ability-counting .topic")[1:] == ["Without help", "Without help"]


def test_each_pupil_is_in_one_group_which_one_press_sends(room):
    give(room, "Adam", right_answers(FINITO, *FINITO.skills))
    give(room, "Chloé", right_answers(FINITO, *FINITO.skills), days_ago=10)
    give(room, "Inès", right_answers(FINITO, "reading"))
    give(room, "Léa", wrong_answers(FINITO, "same-colour"))
    give(room, "Noé", right_answers(FINITO, "reading")[:1])
    lea, noe, ines = room.tablet("Léa"), room.tablet("Noé"), room.tablet("Inès")
    page = room.open("/report?game=finito")
    assert dict(zip(page.texts("#next-steps h3"), page.texts("#next-steps p"), strict=True)) == {
        "To teach again: The same picture": "Léa",
        "Too early to say": "Noé",
        "Ready for: Reading a card": "Yanis and Zoé",
        "Ready for: The same picture": "Inès",
        "All known, some time ago": "Chloé",
        "All known": "Adam",
    }
    assert push(room.teacher, "#next-1-drills").all("details[open] #next-steps"), "for the others"
    push(room.teacher, "#next-2-check")
    push(room.teacher, "#next-4-lesson")
    assert [go(tablet).url for tablet in (lea, noe, ines)] == [
        *("/practise/finito/matching", "/check/finito", "/learn/finito/matching")
    ]


def test_the_english_csv_has_commas_and_no_count_that_looks_like_a_date(room):
    give(room, "Adam", right_answers(FINITO, "reading"))
    data = room.teacher.client.get(f"{room.url}/report.csv?game=finito").data
    adam = next(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert (adam["Reading a card"], adam["Matching and observing"]) == ("Without help", "1 of 3")


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Tahiti", 14), ("Europe/Paris", 15), ("../x", 15)]
)
def test_dates_are_the_schools(room, zone, day):
    room.teacher.client.set_cookie("zone", zone)
    with time_machine.travel(datetime(2020, 6, 15, 8, tzinfo=UTC)):
        give(room, "Léa", right_answers(FINITO, "reading"))
        text = room.open(f"/report/pages?pupil={room.ids['Léa']}").text()
    assert set(re.findall(r"(\d+)(?: June? |/06/)2020", text)) == {str(day)}


def test_a_pupils_page_has_dates_evidence_aids_and_cards_and_stores_no_note(room):
    room.pupil_page("Léa")
    push(room.teacher, "#profile-read-to-me")
    reading, mistakes = right_answers(FINITO, "reading"), wrong_answers(COCOFORS, "lower-number")
    give(room, "Léa", reading[:1], days_ago=20)
    give(room, "Léa", reading, days_ago=10)
    give(room, "Léa", mistakes, course=COCOFORS)
    give(room, "Noé", wrong_answers(FINITO, "same-colour"))
    room.open("/report")
    page = follow(room.teacher, f"#sheet-{room.ids['Léa']}")
    observing = page.all(".attainments tbody")[1]
    assert [cell.text for cell in observing.tr.select("td")] == [
        *("0 of 6", "1 of 6", "1 of 6", f"{len(reading) + 1} of {len(reading) + 1}")
    ]
    assert "Without help: Reading a card (Finito)" in page.text(".attainments")
    assert f"{len(reading) + 4} answers or moves recorded. 3 days" in page.text(".evidence")
    assert "Read to me" in page.text(".aids")
    assert page.texts(".mistakes b") == ["Playing a lower number."]
    tried, top = (cards[0] for cards in map(mistakes[0].mistake.card_parts.get, ("card", "top")))
    drawn = page.texts(".mistakes .figure-wrong .number")
    assert drawn == [top.partition("-")[2], tried.partition("-")[2]]
    assert not page.all("main :is(form, textarea, input)")
    assert "not an official assessment" in page.text("footer.small")

    page = follow(room.teacher, "#for-child")
    assert "Well done, Léa!" in page.text("article h2")
    assert "You have won 1 since" in page.text("article")
    assert "A higher card" in page.text(".bubble")
    assert "With help" not in page.text("article")
    assert "not an official assessment" in page.text("footer.small")
    assert len(room.open("/report/pages").all("details:not([open]) article")) == len(NAMES)
    assert room.teacher.client.get(f"{room.url}/report/pages?pupil=0").status_code == 404


@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game)
def test_every_rule_and_its_first_mistake_can_be_drawn_for_a_child(app, course):
    room = Class(sign_up(app), [f"Léa {chr(65 + n)}a" for n in range(len(course.skills))])
    for number, skill in zip(room.ids.values(), course.skills, strict=True):
        record(app, number, course, wrong_answers(course, course.traps[skill][0]))
    page = room.open("/report/pages?reader=child")
    assert len(set(page.texts(".bubble:first-child .drawn p b"))) == len(course.skills)
    assert len(page.all(".drawn .picture-sentence:has(*)")) == 2 * len(course.skills)
