"""Choosing by resting the pointer."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Hand
from tests.browser.switch import HOLD
from tests.engine.learning import LESSONS, presses_through

IN_SIGHT = """control => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  return (control.closest("label") ?? control).contains(hit);
}"""


class Gaze(Hand):
    """A pupil who can only move the pointer."""

    def open(self, address):
        self.page.goto(address)
        self.ready()

    def rest_on(self, selector, seconds=1.3):
        self.point_at(selector)
        self.wait(seconds)

    def choose(self, selector):
        """Scroll to it with the bar, by way of the place to rest."""
        self.rest_on(".dwell-rest", 0.2)
        for _ in range(20):
            height = self.middle(selector)[1]
            if self.page.eval_on_selector(selector, IN_SIGHT):
                return self.rest_on(selector)
            self.rest_on(f".dwell-bar [value={'down' if height > 100 else 'up'}]")
            self.page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})  # Lets it scroll.
        raise AssertionError(f"{selector} never comes on to the screen")

    def play(self, selector):
        with self.tab.update():
            self.choose(selector)
        while self.tab.has(".animating"):
            self.wait(1)


@pytest.fixture
def gaze(tab):
    tab.set(dwell="1")
    return Gaze(tab)


def at_a_table(gaze):
    gaze.open(gaze.tab.post("/play/finito", seed=1).url)
    return gaze.tab


def test_the_pointer_alone_goes_from_the_first_page_through_a_lesson(gaze):
    gaze.open("/")
    gaze.play("a[href='/learn/cocofors']")
    gaze.ready()
    gaze.play("a[href='/learn/cocofors/higher']")
    gaze.ready()
    for presses in presses_through(*LESSONS["cocofors-higher"], leading_on=True):
        for action in presses:
            gaze.play(f"button[value='{action}']")
    assert gaze.tab.phase == "over"


def test_the_pointer_alone_scrolls_and_fills_in_a_form(gaze):
    gaze.open("/play/cocofors")
    for control in ("#players-3", "#more-choices summary", "#specials-hat", "#rounds"):
        gaze.choose(control)
    gaze.choose("#scan-panel fieldset:nth-child(2) button:nth-child(2)")
    gaze.choose("#name-0")
    for row, place in ((2, 6), (1, 5), (3, 3)):
        gaze.choose(f"#scan-panel fieldset:nth-child({row}) button:nth-child({place})")
    assert gaze.page.input_value("#name-0") == "Leo"
    gaze.play("main button.main")
    assert gaze.tab.text("#progress") == "Round 1 of 6. 1/6"
    assert gaze.tab.has("#do-tap")


def test_the_countdown_shows_survives_a_shake_and_ends_on_leaving(gaze):
    tab, ring = at_a_table(gaze), gaze.page.locator("#dwell-ring")
    gaze.rest_on("#do-draw", 0.5)
    assert ring.evaluate("ring => getComputedStyle(ring).backgroundImage").count("172.8deg") == 1
    expect(ring).to_be_visible()
    gaze.rest_on(".dwell-rest", 10)
    expect(ring).to_be_hidden()
    gaze.rest_on("#do-draw", 0.8)
    assert tab.posts_since_load() == 0
    gaze.rest_on("#status", 0.08)
    gaze.rest_on("#do-draw", 0.3)
    assert tab.posts_since_load() == 1


def test_it_never_fires_twice_nor_on_what_came_under_the_pointer(gaze):
    tab = at_a_table(gaze)
    gaze.play("#do-draw")
    for move in ("#hand button", "#do-draw", "#hand button"):
        x, y = gaze.middle(move)
        gaze.play(move)
    assert tab.page.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('button')", [x, y]
    )
    for shake in (0, 5, -35, 35):
        tab.page.mouse.move(x, y + shake)
        gaze.wait(5)
    assert tab.posts_since_load() == 4


def test_nothing_is_chosen_while_just_looking_or_while_a_script_holds_it(gaze):
    tab = at_a_table(gaze)
    gaze.rest_on(".dwell-bar [value=pause]", 5)
    gaze.choose("#do-draw")
    gaze.choose(".dwell-bar [value=pause]")
    tab.page.evaluate(HOLD)
    gaze.choose("#do-draw")
    tab.page.evaluate("release()")
    gaze.wait(5)
    assert tab.posts_since_load() == 0
    gaze.play("#do-draw")
