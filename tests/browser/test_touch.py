"""Touches that last or drift."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Hand
from tests.browser.voices import IOS, SAFARI_15, Voices


@pytest.fixture
def hand(open_tab):
    return Hand(open_tab(has_touch=True, is_mobile=True))


def at_a_table(hand, **settings):
    hand.tab.set(**settings)
    hand.tab.open_table("finito", seed=1)
    hand.ready()
    hand.note_touches()
    return hand.tab


@pytest.mark.parametrize("target", ["#do-draw", ".pile .card"])
def test_a_long_touch_is_one_press(hand, target):
    tab, menus = at_a_table(hand), []
    with hand.answer():
        hand.touch(hand.middle(target), meanwhile=lambda: menus.append(hand.long_press()))
    assert (tab.posts_since_load(), menus) == (1, [False])


def test_a_touch_may_drift_by_30_pixels_and_no_more(hand):
    tab = at_a_table(hand)
    hand.touch(hand.middle("#do-draw"), drift=(-35, 0))
    assert tab.posts_since_load() == 0
    for posts, (target, drift) in enumerate([("#do-draw", 28), ("#hand button", 8)], 1):
        hand.wait(1)
        with hand.answer():
            hand.touch(hand.middle(target), drift=(-drift, 0))
        assert tab.posts_since_load() == posts


def test_a_touch_that_scrolls_presses_nothing(hand):
    tab = at_a_table(hand, text_size="200")
    tab.page.set_viewport_size({"width": 1024, "height": 400})
    place = hand.middle(".pile .card")
    hand.touch(place, drift=(0, -28), meanwhile=lambda: tab.page.wait_for_function("scrollY > 0"))
    assert tab.posts_since_load() == 0


def test_with_two_switches_a_long_touch_is_the_first(hand):
    tab = at_a_table(hand, scanning="step")
    expect(tab.page.locator("#do-draw")).to_have_attribute("data-scan", "item")
    hand.touch(hand.middle("#status"), meanwhile=hand.long_press)
    expect(tab.page.locator("#do-draw")).not_to_have_attribute("data-scan", "item")
    assert tab.posts_since_load() == 0


@pytest.mark.parametrize("drift", [(25, 0), (0, -25)])
def test_the_screen_as_a_switch_chooses_what_was_framed_when_the_finger_came_down(hand, drift):
    tab = at_a_table(hand, scanning="auto", text_size="150")
    expect(tab.page.locator("#do-draw")).to_have_attribute("data-scan", "item")
    with hand.answer():
        hand.touch((500, 400), drift=drift, meanwhile=lambda: hand.wait(3.5))
    assert tab.page.locator("#hand button").count() == 3


def test_a_touch_on_stop_scanning_asks_first(hand):
    tab = at_a_table(hand, scanning="auto")
    tab.page.tap("#scan-stop")
    assert tab.posts_since_load() == 0
    with tab.update():
        tab.page.tap("#scan-yes")
    assert not tab.has("#scan-bar")


@pytest.mark.parametrize("device", [SAFARI_15, IOS], ids=lambda device: device.name)
def test_touching_words_on_an_ipad_does_not_start_scanning(hand, device):
    Voices(hand.tab, device=device)
    hand.page.goto("/")
    hand.ready()
    for words in ("h1", ".box p") * 2:
        hand.page.tap(words)
        hand.wait(1)
    assert hand.tab.posts_since_load() == 0
