"""What a teacher reads and prints, and a question that the whole class answers."""

from itertools import cycle

import pytest
from sqlalchemy import select

from rules_engine.teaching.evidence import Shown
from tests.browser.classroom import NAMES, Lesson, classroom_server, press, shows
from tests.browser.switch import Switch
from tests.engine.learning import COURSES
from tests.support.results import record, right_answers, wrong_answers
from webapp import create_app
from webapp.identity.profile_choices import PROFILES
from webapp.identity.profiles import set_profile
from webapp.identity.setting_choices import SETTINGS
from webapp.storage.classes import Observation, Pupil
from webapp.storage.session import db, writing
from webapp.teacher.reports.observations import ITEMS, LEVELS

COCOFORS, FINITO = COURSES
OVERFLOW = "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
RULES = len(COCOFORS.skills) + len(FINITO.skills)
WHITE, BLACK = "rgb(255, 255, 255)", "rgb(0, 0, 0)"
COLOURS = """() => {
  const paper = getComputedStyle(document.body);
  const texts = [...document.querySelectorAll("main :is(h1, h2, h3, p, li, a, figcaption)")];
  const inks = new Set(texts.map((text) => getComputedStyle(text).color));
  return [paper.backgroundColor, paper.webkitPrintColorAdjust, [...inks]];
}"""


def sheets(tab):
    return tab.page.pdf(format="A4").count(b"/Type /Page\n")


def give_a_past(data):
    """Returns two pupils with a year in both games, every aid and every observation.

    The first knows every rule. The second has rules at each level, and mistakes.
    """
    app = create_app({"DATA_DIR": data})
    with app.app_context(), writing():
        pupils = db().scalars(select(Pupil)).unique().all()
        for pupil, levels in zip(pupils, (["with-help"], list(LEVELS)), strict=False):
            for profile in PROFILES:
                set_profile(pupil.learner, profile, True)
            pupil.learner.settings = {
                one.name: one.options[-1].value for one in SETTINGS if one.recorded
            } | pupil.learner.settings
            for item, level in list(zip(ITEMS, cycle(levels))) * 12:
                db().add(Observation(learner_id=pupil.id, item=item, level=level))
        first, second, *others = (pupil.id for pupil in pupils)
    for month, course in enumerate(COURSES * 2):
        past = right_answers(course, *course.skills[month // 2 :: 2])
        for number in (first, second):
            record(app, number, course, past, days_ago=300 - 90 * month)
    for course in COURSES:
        record(app, first, course, right_answers(course, course.skills[1], shown=tuple(Shown)))
        for skill, times in zip(course.skills[1:3], (2, 6), strict=True):
            record(app, second, course, wrong_answers(course, course.traps[skill][0], times))
    record(app, others[-1], COCOFORS, right_answers(COCOFORS, "higher"))
    record(app, second, COCOFORS, right_answers(COCOFORS, "hat", shown=tuple(Shown)))
    for number in others[:18]:
        record(app, number, COCOFORS, right_answers(COCOFORS, "reading")[: number * 2])
    app.extensions["database"].close()
    return first, second


def test_the_report_fits_a_laptop_and_each_sheet_is_one_page(tmp_path, open_tab):
    with classroom_server(tmp_path) as server:
        lesson = Lesson(server, open_tab, NAMES[:24], viewport={"width": 1366, "height": 680})
        fullest, sheet = (f"/report/pages?pupil={one}" for one in give_a_past(tmp_path))
        for language in ("fr", "en"):
            teacher = lesson.open(f"/report?lang={language}")
            teacher.page.click("#report-cover summary")
            for box in ("html", ".scroller"):
                assert teacher.page.locator(box).evaluate(OVERFLOW) == [0, 0]
            teacher.page.get_by_role("checkbox").first.press("Space")
            assert teacher.page.locator(".topic:visible").count() == 3
            for path in ("/report", fullest, sheet, f"{sheet}&reader=child"):
                assert sheets(lesson.open(path)) == 1, (language, path)
            assert lesson.open(fullest).page.locator(".can-do li").count() >= RULES + len(ITEMS)
        for path in (sheet, f"{sheet}&reader=child"):
            lesson.open(f"{path}&uncover=report").check_accessibility()


@pytest.mark.parametrize("preference", [{"color_scheme": "dark"}, {"contrast": "more"}, "theme"])
def test_pages_print_black_on_white_under_any_preference(open_tab, preference):
    tab = open_tab("en")
    if preference == "theme":
        tab.set(theme="contrast")
    else:
        tab.page.emulate_media(**preference)
    for path in ("/rules/cocofors", "/rules/finito", "/teacher/guide", "/companion/finito"):
        tab.page.emulate_media(media="screen")
        assert tab.page.goto(path).ok
        assert tab.page.evaluate(COLOURS)[0] != WHITE
        tab.page.emulate_media(media="print")
        assert tab.page.evaluate(COLOURS) == [WHITE, "exact", [BLACK]], path


def test_two_pupils_answer_the_projector_with_a_switch_and_with_a_finger(tmp_path, open_tab):
    with classroom_server(tmp_path) as server:
        lesson = Lesson(server, open_tab, NAMES[:2])
        teacher, tablet = lesson.teacher, lesson.device()
        switch = Switch(tablet, "Enter", "Space")
        tablet.page.goto(lesson.address)
        tablet.page.fill("#code", lesson.code)
        press(tablet, ".code-form button")
        lesson.join(tablet, "Adam", "Aïcha")
        press(lesson.open("/pupils"), "a.tile:has-text('Adam')")
        teacher.click("#profile-two-switches")
        press(lesson.open("/plans/today/add?now=1"), "[value='projector/cocofors/higher']")
        tablet.page.reload()
        switch.play("#go")
        shows(tablet, "#whose", "Adam")
        switch.play("#hand button")
        shows(tablet, "#whose", "Aïcha")
        switch.wait(2)
        tablet.click("#hand button")
        shows(teacher, "#turnout", "2 of 2")
        teacher.press("reveal")
        assert sorted(teacher.page.locator("#tally b").all_inner_texts()) == ["0", "2"]
        teacher.check_accessibility()
