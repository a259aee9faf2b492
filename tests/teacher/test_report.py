import csv
import io
import re
import time
from datetime import UTC, datetime

import pytest
import time_machine

from rules_engine.teaching.evidence import Evidence, Odds, Outcome, Shown
from tests.engine.learning import COURSES
from tests.support.classes import NAMES, Class, follow, go, push, sign_in, sign_up
from tests.support.learning import solve_with_help
from tests.support.results import DAY, record, right_answers, wrong_answers
from webapp.games.registry import PRESENTERS

COCOFORS, FINITO = COURSES


@pytest.fixture
def room(app):
    return Class(sign_up(app))


def give(room, name, evidence, days_ago=0, course=FINITO):
    record(room.app, room.ids[name], course, evidence, days_ago)


def only_met(course, *skills):
    """As in a game with marks on the cards."""
    return [Evidence(skill, Outcome.GUIDED) for skill in skills]


def sheet_of(room, name, more=""):
    return room.open(f"/report/pages?pupil={room.ids[name]}{more}")


def column(page, name, rows):
    """What a screen reader hears of one pupil."""
    place = NAMES.index(name)
    return [row.select("td .visually-hidden")[place].text for row in page.all(rows)]


def test_abilities_hold_the_rules_that_were_tried_and_show_the_change_over_a_period(room):
    assert not room.open("/report").all(".ability")
    give(room, "Léa", right_answers(FINITO, "reading"), days_ago=40)
    give(room, "Léa", right_answers(FINITO, "matching"), days_ago=10)
    give(room, "Léa", wrong_answers(FINITO, "missed-match"))
    give(room, "Zoé", right_answers(FINITO, "reading", "hearts")[:3])
    give(room, "Noé", only_met(FINITO, *FINITO.skills))
    page = room.open("/report?game=finito")
    assert page.texts("details:not([open]) .ability th") == [
        *("Comparing numbers", "Matching and observing")
    ]
    assert len(page.all(".topic")) == 4
    observing = "#ability-observing"
    assert column(page, "Léa", f"{observing} tr") == [
        "2 of 3, 1 before, To teach again",
        *("Without help", "Without help", "With help"),
    ]
    assert page.texts(".trend") == ["Under way", "25 to 50%"]
    assert column(page, "Zoé", ".ability") == ["Met", "Met"]
    page = follow(room.teacher, "#days-7")
    assert column(page, "Léa", f"details[open] {observing} .ability") == ["2 of 3, To teach again"]
    assert page.text(f"{observing} .trend") == "50%"
    assert set(column(page, "Noé", "tbody tr")) == {"Not seen yet"}


def test_a_level_says_on_how_few_answers_it_rests(room):
    piece = right_answers(FINITO, "several")[0]
    sure = piece._replace(odds=Odds(8, 1 / 256, frozenset(FINITO.traps["several"])))
    give(room, "Léa", [sure] * 2)
    give(room, "Noé", [piece])
    assert "(2 right answers out of 2)." in sheet_of(room, "Léa").text(".can-do")
    assert "Too early to say: Taking several cards (1 " in sheet_of(room, "Noé").text(".learning")


def test_a_mistake_stays_until_its_trap_is_avoided(room):
    def groups():
        return room.open("/report?game=cocofors").texts("#next-steps :is(.teach-again, .trap) p")

    lea = room.tablet("Léa")
    give(room, "Léa", wrong_answers(COCOFORS, "lower-number"), course=COCOFORS)
    lea.get("/learn/cocofors/higher")
    while lea.page.phase == "playing":
        solve_with_help(lea)
        lea.press("continue")
    assert "Léa" in room.open().text("#troubles")
    assert groups() == ["Léa"]

    right = right_answers(COCOFORS, "higher")[0]
    for trap, troubled in (("equal-number", True), ("lower-number", False)):
        avoided = right._replace(odds=Odds(3, 1 / 3, frozenset([trap])))
        give(room, "Léa", [avoided], course=COCOFORS)
        assert bool(room.open().all("#troubles")) == troubled
    give(room, "Léa", wrong_answers(COCOFORS, "lower-number", 1), course=COCOFORS)
    assert room.open().all("#troubles"), "it was avoided only once"


def test_a_sum_that_was_done_for_the_pupil_counts_for_the_rule_and_not_for_adding(room):
    give(room, "Léa", right_answers(FINITO, "total", shown=(Shown.SUM,)))
    give(room, "Noé", right_answers(FINITO, "total"))
    page = room.open("/report?game=finito")
    assert column(page, "Léa", "#ability-counting .topic") == ["Without help", "Not seen yet"]
    assert column(page, "Noé", "#ability-counting .topic") == ["Without help", "Without help"]


def test_each_pupil_is_in_one_group_which_one_press_sends(room):
    give(room, "Adam", right_answers(FINITO, *FINITO.skills))
    give(room, "Chloé", right_answers(FINITO, *FINITO.skills), days_ago=10)
    give(room, "Inès", right_answers(FINITO, "matching"))
    give(room, "Zoé", only_met(FINITO, *FINITO.skills))
    give(room, "Léa", wrong_answers(FINITO, "same-colour"))
    give(room, "Noé", right_answers(FINITO, "reading")[:1])
    lea, noe, ines = room.tablet("Léa"), room.tablet("Noé"), room.tablet("Inès")
    page = room.open("/report?game=finito")
    assert dict(zip(page.texts("#next-steps h3"), page.texts("#next-steps p"), strict=True)) == {
        "To teach again: The same picture": "Léa",
        "Too early to say": "Noé",
        "Ready for: The same picture": "Yanis and Zoé",
        "Ready for: Several cards": "Inès",
        "All known, some time ago": "Chloé",
        "All known": "Adam",
    }
    assert push(room.teacher, "#next-1-drills").all("details[open] #next-steps"), "for the others"
    push(room.teacher, "#next-2-check")
    push(room.teacher, "#next-4-lesson")
    assert [go(tablet).url for tablet in (lea, noe, ines)] == [
        *("/practise/finito/matching", "/check/finito", "/learn/finito/several")
    ]


def test_the_english_csv_has_commas_and_nothing_untaught_and_no_count_like_a_date(room):
    give(room, "Adam", right_answers(FINITO, "reading"))
    data = room.teacher.client.get(f"{room.url}/report.csv?game=finito").data
    headings, adam, chloe, *_ = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert headings == ["Pupil", "Reading a card", "Mistakes", "Matching and observing"]
    assert (adam, chloe) == (["Adam", "Without help", "", "1 of 1"], ["Chloé", "", "", ""])


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Tahiti", 14), ("Europe/Paris", 15), ("../x", 15)]
)
def test_dates_are_the_schools(room, zone, day):
    room.teacher.client.set_cookie("zone", zone)
    with time_machine.travel(datetime(2020, 6, 15, 8, tzinfo=UTC)):
        give(room, "Léa", right_answers(FINITO, "reading"))
        text = room.open(f"/report/pages?pupil={room.ids['Léa']}").text()
    assert set(re.findall(r"(\d+)(?: June? |/06/)2020", text)) == {str(day)}


def test_observations_are_dated_and_counted_and_stay_apart_from_the_screen(room):
    for day, level in ((1, "not-yet"), (2, "alone"), (3, "alone")):
        with time_machine.travel(datetime(2020, 6, day, 12, tzinfo=UTC)):
            sign_in(room.teacher)
            room.observe("Léa", "waits", level)
            if day == 1:
                room.observe("Léa", "asks", "with-help")
                room.observe("Léa", "accepts", "not-yet")
                room.observe("Noé", "helps", "alone")
    sign_in(room.teacher)
    page = sheet_of(room, "Léa")
    assert page.texts(".can-do .by-adults li") == [
        "Waits their turn, without help, on 03/06/2020 (2 observations out of 3).",
        "Asks for help, with help, on 01/06/2020 (1 observation out of 1).",
    ]
    assert page.texts(".learning .by-adults li") == [
        "Accepts the result of a game: not yet, on 01/06/2020 (1 observation out of 1)."
    ]
    assert not page.all(".on-the-screen, .evidence")
    assert "Waits" not in sheet_of(room, "Léa", "&reader=child").text()
    assert "Nothing has been recorded" in sheet_of(room, "Zoé").text("article")


def test_a_pupils_page_starts_with_what_they_can_do_and_leaves_out_the_untaught(room):
    room.pupil_page("Léa")
    push(room.teacher, "#profile-read-to-me")
    reading, mistakes = right_answers(FINITO, "reading"), wrong_answers(COCOFORS, "lower-number")
    give(room, "Léa", reading[:1], days_ago=20)
    give(room, "Léa", reading, days_ago=10)
    give(room, "Léa", [*mistakes, *only_met(COCOFORS, "hat")], course=COCOFORS)
    give(room, "Noé", wrong_answers(FINITO, "same-colour"))
    room.open("/report")
    page = follow(room.teacher, f"#sheet-{room.ids['Léa']}")
    assert page.texts("article h3")[0] == "What Léa can do"
    since, count = (
        time.strftime("%d/%m/%Y", time.localtime(time.time() - 10 * DAY)),
        len(reading) + 1,
    )
    (sentence,) = page.texts(".can-do li")
    assert sentence == (
        f"Reads a card’s pictures, colour and number, without help since {since} "
        f"({count} right answers out of {count})."
    )
    assert page.text(".learning .on-the-screen") == "To teach again: A higher card (3 tries)."
    assert not re.search(r"\b0\b|The hat|chifumi", page.text("article"))
    assert f"{count + 4} answers or moves recorded. 3 days" in page.text(".evidence")
    assert f"Read aloud ({count + 4})" in " ".join(page.texts(".aids"))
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
    in_steps = sum(len(lesson.skills) for lesson in course.lessons)
    assert len(page.all(".drawn .picture-sentence:has(*)")) == len(course.skills) + in_steps


@pytest.mark.parametrize("game", PRESENTERS, ids=lambda game: game.name)
def test_every_rule_has_a_sentence_for_a_meeting(game):
    assert set(game.reporting.can_do) == set(game.teaching.course.skills)
