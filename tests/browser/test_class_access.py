"""A class's pages with a switch, and in every look."""

import pytest

from tests.browser.classroom import NAMES, Lesson, classroom_server, press, shows
from tests.browser.conftest import LANGUAGES
from tests.browser.looks import check_in_every_look
from tests.browser.switch import Switch


def test_a_switch_alone_joins_a_class_and_follows_the_teacher(tmp_path, open_tab):
    with classroom_server(tmp_path) as server:
        lesson = Lesson(server, open_tab, NAMES)
        pupil = lesson.device()
        switch = Switch(pupil, "Enter")
        pupil.page.goto(lesson.address, wait_until="networkidle")
        for _ in range(3):
            switch.press()
        switch.choose("#code")
        keys = pupil.page.locator("#scan-panel button")
        for letter in (*lesson.code.replace(" ", ""), "I have finished"):
            keys.get_by_text(letter, exact=True).evaluate("key => key.id = 'wanted'")
            switch.choose("#wanted")
            pupil.page.evaluate("document.getElementById('wanted')?.removeAttribute('id')")
        switch.play(".code-form button")
        switch.play(".tiles li:last-child .tile")

        lesson.open().click("#seat")
        shows(pupil, ".curtain", "table 1")
        before = switch.presses
        switch.play("#go")
        assert (switch.presses - before, pupil.phase) == (1, "playing")
        switch.play("#need-help")
        shows(lesson.teacher, "#request-list", "Help needed: Zoé.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_class_s_pages_in_every_look(tmp_path, open_tab, language):
    with classroom_server(tmp_path) as server:
        lesson = Lesson(server, open_tab, NAMES[:5], language)
        teacher, pupil = lesson.teacher, lesson.tablet("Adam", "Aïcha")
        check_in_every_look(pupil)
        pupil.click("#need-help")
        lesson.open().click("#seat")
        shows(pupil, ".curtain", "table 1")
        check_in_every_look(pupil)
        press(pupil, "#go")
        check_in_every_look(pupil)
        newcomer = lesson.device()
        newcomer.page.goto("/join")
        check_in_every_look(newcomer)
        newcomer.page.fill("#code", lesson.code)
        press(newcomer, ".code-form button")
        check_in_every_look(newcomer)
        for path in ["", "/projector", "/report"]:
            lesson.open(path).open_covers()
            check_in_every_look(teacher)
