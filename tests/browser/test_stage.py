"""The stage of a step in Chromium: it fits, the guide is seen to answer, and a hand shows."""

from itertools import chain

import pytest
from playwright.sync_api import expect

from rules_engine.teaching.mastery import Tracer
from tests.browser.test_learning import button, open_at
from tests.engine.learning import (
    COURSES,
    LESSONS,
    beginnings,
    press,
    presses_to_the_end,
    step_of,
    wrong_presses,
    wrong_try,
)
from tests.support.learning import page_of

IPAD, PHONE = {"width": 1024, "height": 690}, {"width": 360, "height": 640}
# By text size, the height from the guide's bubble to the last card; at 100%, to the last button.
_HEIGHTS = """(html) => {
  const root = document.documentElement, all = (parts) => [...document.querySelectorAll(parts)];
  document.getElementById("board").outerHTML = html;
  return ["100", "125", "150", "200"].map((size) => {
    if (size === "100") delete root.dataset.textSize;
    else root.dataset.textSize = size;
    const parts = size === "100" ? "#own" : "#centre, #hand";
    const bottom = Math.max(...all(parts).map((part) => part.getBoundingClientRect().bottom));
    const wide = root.scrollWidth > root.clientWidth;
    return [size, wide ? 9999 : Math.round(bottom - all("#bubble")[0].getBoundingClientRect().top)];
  });
}"""


@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game)
def test_the_task_and_the_cards_fit_a_tablet_at_every_text_size(open_tab, visitor, course):
    tab, too_tall = open_tab("fr", viewport=IPAD), []
    tab.page.goto(f"/practise/{course.game}")
    visitor.get("/?lang=fr")  # French is the longer.
    for start in beginnings(course, 1, 1):
        for runner in (start, press(start, wrong_presses(start) or ["help"])):
            heights = tab.page.evaluate(_HEIGHTS, str(page_of(visitor, runner).one("#board")))
            where = (runner.run.lesson, runner.run.place, runner.step.skill, runner.run.wrong)
            too_tall += [(*where, *one) for one in heights if one[1] > IPAD["height"] - 6]
    assert too_tall == []


@pytest.mark.parametrize(("viewport", "size"), [(PHONE, "100"), (PHONE, "200"), (IPAD, "200")])
def test_the_guides_answer_comes_into_view(open_tab, viewport, size):
    tab = open_tab("fr", viewport=viewport)
    tab.set(text_size=size)
    open_at(tab, "cocofors-higher", 1)
    step = step_of("cocofors-higher", 1)
    for action in (wrong_try(step), wrong_try(step), "help", *step.solution):
        tab.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        tab.click(button(action))
        expect(tab.page.locator("#pictures")).to_be_in_viewport(ratio=0.99)
        expect(tab.page.locator("#notice")).to_be_in_viewport(ratio=0.99)
        assert tab.too_wide() == []


def test_a_step_opens_with_its_task_and_its_cards_in_view(open_tab):
    tab = open_tab("fr", viewport=IPAD)
    tab.set(text_size="200")
    for lesson in ("cocofors/seated", "finito/refilling"):
        tab.page.goto(f"/learn/{lesson}")
        for part in ("#bubble", "#centre", "#hand"):
            expect(tab.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_hand_carries_the_card_to_its_place_and_does_it_again(open_tab):
    tab = open_tab(reduced_motion="no-preference")
    lands = """() => {
      const moving = document.querySelector(".travelling");
      moving?.getAnimations()[0].pause();
      if (moving) moving.getAnimations()[0].currentTime = 1800;
      const top = document.querySelector("#top .card");
      const [a, b] = [moving, top].map((one) => one?.getBoundingClientRect());
      return a && Math.hypot(a.x + a.right - b.x - b.right, a.y + a.bottom - b.y - b.bottom) < 4;
    }"""
    tab.page.goto("/learn/cocofors/higher")
    tab.page.wait_for_function(lands)
    tab.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    expect(tab.page.locator(".travelling")).to_have_count(0)
    tab.page.click("#replay")
    tab.page.wait_for_function(lands)
    tab.click(button(*step_of("cocofors-higher", 0).solution))
    assert tab.has("#do-continue")
    assert not tab.has(".travelling")


def test_the_calm_profile_has_no_moving_hand_and_no_celebration(open_tab):
    tab = open_tab(reduced_motion="no-preference")
    tab.set(plain="on", motion="none")
    tab.page.goto("/learn/finito/cards")
    expect(tab.page.locator(".pointer")).to_be_visible()
    expect(tab.page.locator("#replay")).to_be_hidden()
    course, lesson = LESSONS["finito-cards"]
    for action in chain(*presses_to_the_end(course, lesson, Tracer(course))):
        tab.press(action)
    expect(tab.page.locator("#finish h1")).to_be_visible()
    assert not tab.page.is_visible("#new-friend")
    assert not tab.page.locator(".cheer > .icon").first.is_visible()
    assert tab.page.evaluate("document.getAnimations().length") == 0
