"""The stage of a step in Chromium: it fits, the guide is seen to answer, and a hand shows."""

from itertools import chain

import pytest
from playwright.sync_api import expect

from tests.browser.tab import TAKE_TIME
from tests.browser.test_learning import button, open_at
from tests.engine.learning import LESSONS, presses_through, step_of, wrong_try

IPAD, PHONE = {"width": 1024, "height": 690}, {"width": 360, "height": 640}
# Each of the stage's animations waits at its start, until the test moves it or ends it.
_STOP_ANIMATIONS = """
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
  const animation = animate.apply(this, given);
  if (this.matches(".ghost, .success, #board")) animation.pause();
  return animation;
};
"""
_GHOST_AWAY_FROM = """([selector, part]) => {
  const ghost = document.querySelector(".ghost"), [journey] = ghost.getAnimations();
  journey.currentTime = part * journey.effect.getTiming().duration;
  const [a, b] = [ghost, document.querySelector(selector)].map((e) => e.getBoundingClientRect());
  return Math.hypot(a.x + a.right - b.x - b.right, a.y + a.bottom - b.y - b.bottom) / 2 / b.width;
}"""
TOP = "#top .landed .card"


@pytest.fixture
def moving(open_tab):
    tab = open_tab(reduced_motion="no-preference", viewport=IPAD)
    tab.page.add_init_script(_STOP_ANIMATIONS)
    tab.page.goto("/learn/cocofors/higher")
    return tab


def ghost_away_from(tab, selector, part):
    """In card widths, after this part of its journey."""
    tab.page.wait_for_selector(".ghost", state="attached")
    return tab.page.evaluate(_GHOST_AWAY_FROM, [selector, part])


def end_animations(tab):
    tab.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")


@pytest.mark.parametrize(("viewport", "size"), [(PHONE, "100"), (PHONE, "200"), (IPAD, "200")])
def test_the_guides_answer_comes_into_view(open_tab, viewport, size):
    tab = open_tab("fr", viewport=viewport)
    tab.set(text_size=size)
    open_at(tab, "cocofors-higher", 1)
    step = step_of("cocofors-higher", 1)
    for action in (wrong_try(step), wrong_try(step), "help"):
        tab.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        tab.click(button(action))
        expect(tab.page.locator("#bubble .picture-sentence")).to_be_in_viewport(ratio=0.99)
        expect(tab.page.locator("#notice")).to_be_in_viewport(ratio=0.99)
        assert tab.too_wide() == []


def test_a_step_opens_with_its_task_and_its_cards_in_view(open_tab):
    tab = open_tab("fr", viewport=IPAD)
    tab.set(text_size="200")
    for lesson in ("cocofors/seated", "finito/nothing"):
        tab.page.goto(f"/learn/{lesson}")
        for part in ("#bubble", "#centre", "#hand"):
            expect(tab.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_hand_carries_the_card_to_its_place_and_listen_does_it_again(moving):
    moving.page.evaluate("document.documentElement.classList.remove('voiceless')")
    for _showing in range(2):
        assert ghost_away_from(moving, TOP, 0) > 1
        assert ghost_away_from(moving, TOP, 0.9) < 0.4  # A little aside, so that both show.
        end_animations(moving)
        expect(moving.page.locator(".ghost")).to_have_count(0)
        moving.page.click("#listen")
    moving.press(step_of("cocofors-higher", 0).solution)
    assert moving.text("#progress") == "Step 2 of 3"
    assert not moving.has(".ghost")


def test_a_press_during_the_success_answers_nothing_and_a_wrong_card_comes_back(moving):
    moving.press(step_of("cocofors-higher", 0).solution)
    step, sent = step_of("cocofors-higher", 1), moving.posts_since_load()
    assert moving.has("#board.celebrating")
    moving.page.click(button(step.solution), force=True)
    moving.page.evaluate(TAKE_TIME)
    moving.page.press(button(step.solution), "Enter")
    assert moving.posts_since_load() == sent
    end_animations(moving)
    expect(moving.page.locator(".celebrating")).to_have_count(0)

    moving.press(wrong_try(step))
    assert (moving.posts_since_load(), moving.text("#progress")) == (sent + 1, "Step 2 of 3")
    card = f"{button(wrong_try(step))} .card:not(.ghost)"
    assert ghost_away_from(moving, card, 0) < 0.1
    assert ghost_away_from(moving, TOP, 0.5) < 0.4
    assert ghost_away_from(moving, card, 0.999) < 0.1
    end_animations(moving)
    expect(moving.page.locator(".ghost")).to_have_count(0)
    expect(moving.page.locator(card)).to_be_visible()


def test_the_calm_profile_has_no_moving_hand_and_no_celebration(open_tab):
    tab = open_tab(reduced_motion="no-preference")
    tab.set(plain="on", motion="none")
    tab.page.goto("/learn/finito/several")
    expect(tab.page.locator(".pointer")).to_be_visible()
    for action in chain(*presses_through(*LESSONS["finito-several"], leading_on=True)):
        assert tab.page.evaluate("document.getAnimations().length") == 0
        tab.press(action)
    expect(tab.page.locator("#finish #status")).to_be_visible()
    expect(tab.page.locator(".new-friend")).to_be_hidden()
    assert tab.has(".new-friend")
    assert tab.page.evaluate("document.getAnimations().length") == 0
