"""A step and the map have few words and controls, with the voice on, and fit a tablet."""

import pytest

from tests.browser.conftest import LANGUAGES
from tests.browser.test_limits import COUNT, IPAD
from tests.browser.voices import Voices
from tests.engine.learning import COURSES, beginnings, moments, path
from tests.games.test_teaching_words import count_words, speech_of
from tests.support.learning import page_of
from webapp.games.registry import PRESENTERS
from webapp.learn.path import Path, Stop
from webapp.web.i18n import speaking

pytestmark = [
    pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game),
    pytest.mark.parametrize("language", LANGUAGES),
]
# Loading each page would take five times as long.
_SHOW = """(html) => {
  const page = new DOMParser().parseFromString(html, "text/html").getElementById("page");
  document.getElementById("page").replaceWith(page);
  return document.fonts.ready.then(() => true);
}"""


@pytest.fixture
def pupil(room, language):
    """In a class, where a page has the most on it."""
    tablet = room.tablet("Léa", language=language)
    tablet.set(speech="on")
    return tablet


def counter(open_tab, address):
    tab = open_tab(viewport=IPAD)
    Voices(tab)
    tab.set(speech="on")
    tab.page.goto(address)

    def count(page):
        tab.page.evaluate(_SHOW, page.html)
        return tab.page.evaluate(COUNT)

    return count


def screens(course, language):
    """Each step and a drill of each main rule: as it opens on a success, and at its wordiest."""

    game = next(game for game in PRESENTERS if game.name == course.game)

    def words(runner):
        said = speech_of(game, runner)
        return count_words(f"{said.notice} {said.prompt}")

    success = None
    for start in beginnings(course, 1, 1):
        if start.step.skill not in course.rare or start.lesson:
            with speaking(language):
                wordiest = max(moments(start), key=words)
            yield start, success
            yield wordiest, None
            success = path(start)[-2:]


def test_a_step(open_tab, pupil, course, language):
    count, over = counter(open_tab, f"/practise/{course.game}"), []
    for runner, success in screens(course, language):
        page = page_of(pupil, runner, success)
        found = count(page)
        if found["words"] > 25 or found["controls"] > 7 or found["scrolls"]:
            over.append((runner.run.lesson, runner.step.skill, page.text("#status"), found))
    assert over == []


def test_the_map_at_its_start_after_the_basics_and_at_its_end(open_tab, pupil, course, monkeypatch):
    address, start = f"/learn/{course.game}", Path.__init__
    count = counter(open_tab, address)
    basics = course.lessons.index(course.lesson(course.last_basic_lesson)) + 1
    for done in (0, basics, len(course.lessons)):

        def so_far(self, *given, done=done):
            start(self, *given)
            self.stops[:done] = [Stop(lesson, True, True) for lesson in course.lessons[:done]]

        monkeypatch.setattr(Path, "__init__", so_far)
        monkeypatch.setattr(Path, "offers_warm_up", lambda _path: True)
        found = count(pupil.get(address))
        assert found["words"] <= 60, (done, found)
        assert found["controls"] <= 20, (done, found)
