"""What a teacher reads and prints, and a question that the whole class answers."""

from sqlalchemy import select

from rules_engine.teaching.evidence import Shown
from tests.browser.classroom import NAMES, Lesson, classroom_server, press, shows
from tests.browser.switch import Switch
from tests.engine.learning import COURSES
from tests.support.results import record, right_answers, wrong_answers
from webapp import create_app
from webapp.identity.profile_choices import PROFILES
from webapp.identity.profiles import set_profile
from webapp.storage.classes import Pupil
from webapp.storage.session import db, writing

COCOFORS, FINITO = COURSES
OVERFLOW = "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"


def sheets(tab):
    return tab.page.pdf(format="A4").count(b"/Type /Page\n")


def give_a_past(data):
    """Returns the pupil with the fullest page: both games, every aid, and many days."""
    app = create_app({"DATA_DIR": data})
    with app.app_context(), writing():
        pupils = db().scalars(select(Pupil)).unique().all()
        for profile in PROFILES:
            set_profile(pupils[0].learner, profile, True)
        first, *others = (pupil.id for pupil in pupils)
    for days, course in enumerate(COURSES * 3):
        past = right_answers(course, *course.skills[days // 2 :: 3], shown=tuple(Shown))
        record(app, first, course, past, days_ago=9 - days)
    for idea in ("lower-number", "chifumi-backwards", "missed-glasses"):
        record(app, first, COCOFORS, wrong_answers(COCOFORS, idea, 6))
    for number in others[:18]:
        record(app, number, COCOFORS, right_answers(COCOFORS, "reading")[: number * 2])
    app.extensions["database"].close()
    return first


def test_the_report_fits_a_laptop_and_each_sheet_is_one_page(tmp_path, open_tab):
    with classroom_server(tmp_path) as server:
        lesson = Lesson(server, open_tab, NAMES[:24], viewport={"width": 1366, "height": 680})
        sheet = f"/report/pages?pupil={give_a_past(tmp_path)}"
        for language in ("fr", "en"):
            teacher = lesson.open(f"/report?lang={language}")
            teacher.page.click("#report-cover summary")
            for box in ("html", ".scroller"):
                assert teacher.page.locator(box).evaluate(OVERFLOW) == [0, 0]
            teacher.page.get_by_role("checkbox").first.press("Space")
            assert teacher.page.locator(".topic:visible").count() == 3
            for path in ("/report", sheet, f"{sheet}&reader=child", "/plans?plan=1"):
                assert sheets(lesson.open(path)) == 1, (language, path)
        for path in (sheet, f"{sheet}&reader=child"):
            lesson.open(f"{path}&uncover=report").check_accessibility()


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
        lesson.open("/projector").page.select_option("#shown", "lesson/cocofors/higher")
        press(teacher, "#show")
        teacher.click("#ask-all")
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
