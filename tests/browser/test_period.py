"""A period of workshops, and the limits of the page that the teacher leads from."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import NAMES, Lesson, classroom_server, press, shows
from tests.browser.test_limits import COUNT

LAPTOP, PHONE = {"width": 1366, "height": 680}, {"width": 375, "height": 667}
MOST_WORDS, MOST_CONTROLS = 100, 15


@pytest.fixture
def school(tmp_path):
    with classroom_server(tmp_path) as running:
        yield running
        assert "Traceback" not in running.output, running.output


def check_limits(teacher, *, most_words=MOST_WORDS):
    """A button that answers one pupil's request is that pupil's own."""
    found = teacher.page.evaluate(COUNT)
    assert found["words"] <= most_words
    assert found["controls"] - teacher.page.locator("#request-list button").count() <= MOST_CONTROLS
    assert not found["scrolls"]
    expect(teacher.page.locator("main .button.main:visible")).to_have_count(1)


def tablet_of(name, tablets):
    """The one that calls that pupil."""
    for _ in range(300):
        for tablet in tablets:
            if tablet.has(f".curtain #curtain-text:has-text('{name}')"):
                return tablet
        tablets[0].page.wait_for_timeout(100)
    raise AssertionError(f"no tablet calls {name}")


def test_twelve_pupils_on_four_tablets_go_through_three_workshops(school, open_tab):
    names, absent, late = NAMES[:12], "Élio", "Inès"
    lesson = Lesson(school, open_tab, names, "fr", viewport=LAPTOP)
    here = [name for name in names if name not in (absent, late)]
    tablets = [lesson.tablet(*here[first::4]) for first in range(4)]
    teacher = lesson.open()
    check_limits(teacher)
    before = lesson.presses

    press(teacher, "#tab-plans")
    press(teacher, "#plan-finito-1-few")
    press(teacher, "#start-plan")
    for _ in range(2):
        teacher.click("#next-step")
    press(teacher, "#to-board")
    for name in (absent, late):
        press(teacher, f".pupil-row:has-text('{name}')")
        press(teacher, "#free")
    shows(teacher, "#count", "10 sur 12")

    worked = []
    for turn in (1, 2, 3):
        shows(teacher, "#turn", f"Tour {turn} sur 3")
        if turn == 2:
            press(teacher, f".pupil-row:has-text('{late}')")
            press(teacher, "#workshop-2")
        arriving = teacher.page.locator("#group-1 .pupil-row b").all_inner_texts()
        check_limits(teacher)
        for tablet in {tablet_of(name, tablets) for name in arriving}:
            press(tablet, "#go")
            assert tablet.page.url.endswith("/learn/finito/matching")
        if turn == 1:
            teacher.click("#warn")
            shows(tablet, "#coming-change", "Bientôt")
            tablet.page.click("#need-help", trial=True)  # It fails if the warning covers it.
        worked += arriving
        teacher.click("#next-step")
    assert sorted(worked) == sorted([*here, late])
    for tablet in tablets:
        shows(tablet, "#prompt", "On range")
    press(teacher, "#next-step")
    press(teacher, "#confirm button")
    assert lesson.presses - before == 18
    check_limits(teacher)


def test_thirty_pupils_fit_the_laptop_and_the_main_button_is_in_view_on_a_phone(school, open_tab):
    lesson = Lesson(school, open_tab, NAMES, "fr", viewport=LAPTOP)
    for first in range(0, 30, 3):
        lesson.join_unseen(*NAMES[first : first + 3])
    teacher = lesson.open()
    check_limits(teacher)
    teacher.click("#seat")
    check_limits(teacher, most_words=MOST_WORDS + 18)
    press(lesson.open("/plans/finito-1-few"), "#start-plan")
    for _ in range(2):
        teacher.click("#next-step")
        check_limits(lesson.open(), most_words=MOST_WORDS + 18)
    teacher.page.set_viewport_size(PHONE)
    expect(teacher.page.locator("#next-step")).to_be_in_viewport(ratio=1)
    teacher.page.click("#more summary")
    assert (teacher.too_wide(), teacher.small_targets()) == ([], [])
