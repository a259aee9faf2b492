"""The day before, on the teacher's laptop: the tablet test, the guide, and stopping."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import PASSWORD, press
from tests.browser.conftest import LANGUAGES, SCHOOL_HOST, TABLET
from tests.browser.voices import Voices
from tests.support.serving import Server
from webapp.laptop.tickets import issue_ticket

PHONE = {"width": 320, "height": 640}
ARRIVED = {"en": "A tablet has arrived.", "fr": "Une tablette est arrivée."}


@pytest.fixture
def laptop(tmp_path):
    with Server(tmp_path, flags=("--laptop", "--no-browser", "--host", "127.0.0.1")) as server:
        yield server
        assert "Traceback" not in server.output


def enter(laptop, open_tab, purpose, language):
    tab = open_tab(language, url=f"http://{SCHOOL_HOST}:{laptop.port}")
    tab.page.goto(f"/laptop/{purpose}/{issue_ticket(laptop.data, purpose)}")
    tab.page.fill("#password", PASSWORD)
    tab.page.fill("#again", PASSWORD)
    return tab


def first_teacher(laptop, open_tab, language="en"):
    teacher = enter(laptop, open_tab, "open", language)
    teacher.page.fill("#name", "Mme Dupont")
    press(teacher, "main form button")
    return teacher


def check_both_sizes(tab):
    for size in (PHONE, TABLET):
        tab.page.set_viewport_size(size)
        tab.check_accessibility()


def sheets(tab, paper):
    return tab.page.pdf(format=paper).count(b"/Type /Page\n")


def shows(tab, selector):
    expect(tab.page.locator(selector)).to_be_visible(timeout=30_000)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_day_before(laptop, open_tab, language):
    teacher = first_teacher(laptop, open_tab, language)
    press(teacher, "#tablet-test")
    check_both_sizes(teacher)

    tablet = open_tab(language)
    voices = Voices(tablet)
    tablet.page.goto(teacher.text("#address"))
    shows(teacher, ".arrived #check-live.passed")
    assert teacher.heard()[0].startswith(ARRIVED[language])
    tablet.page.click("#try-speech")
    assert re.match("Hello|Bonjour", *voices.said())
    shows(tablet, "#voice-name")
    expect(tablet.page.locator("#too-old")).to_be_hidden()
    tablet.click("#heard")
    shows(teacher, "#check-speech.passed")
    assert teacher.page.locator(".passed").count() == 3
    check_both_sizes(tablet)
    check_both_sizes(teacher)

    for link in ("#to-guide", "#to-note"):
        teacher.page.goto("/teacher/tablet-test")
        press(teacher, link)
        check_both_sizes(teacher)
    assert (sheets(teacher, "A4"), sheets(teacher, "Letter")) == (1, 1)

    teacher = enter(laptop, open_tab, "password", language)
    check_both_sizes(teacher)
    press(teacher, "main form button")
    press(teacher, "[href='/teacher/stop']")
    press(teacher, "#confirm button")
    assert laptop.process.wait(timeout=20) == 0
    check_both_sizes(teacher)


def test_a_tablet_with_no_voice_behind_a_filter_says_both(laptop, open_tab):
    teacher, tablet = first_teacher(laptop, open_tab), open_tab()
    press(teacher, "#tablet-test")
    Voices(tablet, [])
    tablet.page.route("**/live?*", lambda route: route.fulfill(body="This site is blocked."))
    tablet.page.goto(teacher.text("#address"))
    shows(tablet, "#no-voice")
    shows(teacher, "#check-live.failed")
    shows(teacher, "#check-speech.failed")
    shows(teacher, "#speech-remedies")
    shows(tablet, "#speech-remedies")
    check_both_sizes(tablet)


def test_a_tablet_that_is_too_old_says_so(laptop, open_tab):
    teacher, tablet = first_teacher(laptop, open_tab), open_tab()
    press(teacher, "#tablet-test")
    tablet.page.add_init_script("CSS.supports = () => false")
    tablet.page.goto(teacher.text("#address"))
    shows(tablet, "#too-old")
    expect(tablet.page.locator("#no-scripts")).to_be_hidden()
