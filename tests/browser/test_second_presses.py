"""A second press never lands on what the first brought up, and presses that are meant all count."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Hand
from tests.browser.states import companion, lesson
from tests.browser.tab import NEXT_MOVE


def test_enter_twice_does_not_open_the_next_players_hand(tab):
    hand = Hand(tab)
    tab.open_table("cocofors", seed=1, seat_1="person", name_0="Ada", name_1="Ben")
    hand.ready()
    tab.press("ready")
    tab.page.focus(NEXT_MOVE)
    with hand.answer():
        tab.page.keyboard.press("Enter")
    sent = tab.posts_since_load()
    hand.wait(0.25)
    tab.page.keyboard.press("Enter")
    assert (tab.focused, tab.posts_since_load()) == ("status-title", sent)

    hand.wait(0.2)
    tab.page.keyboard.press("Tab")
    with hand.answer():
        tab.page.keyboard.press("Enter")
    assert tab.has("#hand")


@pytest.mark.parametrize("device", ["mouse", "touchscreen"])
def test_a_double_press_on_continue_answers_nothing_however_slow_the_link(open_tab, device):
    tab = open_tab(has_touch=True)
    hand = Hand(tab)
    press = tab.page.mouse.click if device == "mouse" else tab.page.touchscreen.tap
    lesson(tab, "cocofors-scoring", 0)
    hand.ready()
    tab.click("#controls .pointed")
    place = hand.middle("#do-continue")
    with hand.answer(), hand.slow_link():
        press(*place)
        hand.wait(2)
    sent = tab.posts_since_load()
    # Whatever the layout, a move is now under the finger.
    tab.page.locator("#controls button").first.evaluate(
        """(move, [x, y]) => Object.assign(move.style, {
          position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 9 })""",
        place,
    )
    hand.wait(0.1)
    press(*place)
    assert tab.posts_since_load() == sent
    hand.wait(0.2)
    with hand.answer():
        press(*place)


def test_a_double_click_undoes_one_move_and_a_press_elsewhere_counts_at_once(tab):
    hand = Hand(tab)
    tab.open_table("finito", seed=3, hints="off")
    hand.ready()
    for move in ("#do-draw", "#hand button") * 2:
        tab.click(move)
    tab.unfold_help()
    with hand.answer():
        tab.page.click("#do-undo")
    sent = tab.posts_since_load()
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    assert tab.posts_since_load() == sent
    with hand.answer():
        tab.page.click("#hand button")


def test_a_double_click_does_not_reach_the_next_page(tab):
    hand = Hand(tab)
    tab.page.goto("/learn/cocofors")
    hand.ready()
    place = hand.middle("[aria-current=step]")
    tab.page.mouse.click(*place)
    tab.page.wait_for_selector("#board")
    hand.ready()
    tab.page.evaluate("window.clicks = 0, document.body.addEventListener('click', () => clicks++)")
    hand.wait(0.15)
    tab.page.mouse.click(*place)
    assert tab.page.evaluate("clicks") == 0
    hand.wait(0.3)
    tab.page.mouse.click(*place)
    assert tab.page.evaluate("clicks") == 1


def test_every_quick_tap_on_one_key_counts(open_tab):
    tab = open_tab(has_touch=True)
    hand = Hand(tab)
    companion(tab, "finito", "start")
    hand.ready()
    for _ in range(4):
        with hand.answer():
            tab.page.tap("#do-more-hearts-0")
        hand.wait(0.1)
    assert tab.page.input_value("#hearts-0") == "4"


def test_presses_on_a_keypad_wait_their_turn_on_a_slow_link(tab):
    hand = Hand(tab)
    companion(tab, "cocofors/scores", "start")
    hand.ready()
    with hand.slow_link():
        for number in (4, 8, 8, 1, 2):
            tab.page.click(f"#do-add-left-0-{number}")
        tab.page.click("#do-erase-left-0")
        tab.page.dblclick("#save-0")
    expect(tab.page.locator("#status")).to_contain_text("4 + 8 + 8 + 1 = 21")
    assert tab.posts_since_load() == 8


def test_pictures_picked_quickly_are_all_picked(tab):
    hand = Hand(tab)
    companion(tab, "finito/takes")
    hand.ready()
    with hand.slow_link():
        for picture in ("p0", "p1"):
            tab.page.dblclick(f"#do-card-{picture}")
    expect(tab.page.locator("[id^=do-card-][aria-pressed=true]")).to_have_count(2)
