"""The whole app with one or two switches."""

import pytest
from playwright.sync_api import expect

from tests.browser.switch import HOLD, Switch
from tests.browser.tab import NEXT_MOVE
from tests.browser.voices import Voices
from tests.engine.learning import LESSONS, presses_through


def scanning_from_home(tab, key):
    switch = Switch(tab, key)
    tab.page.goto("/", wait_until="networkidle")
    while not tab.posts_since_load():
        switch.press()
        tab.page.wait_for_timeout(200)  # Space scrolls to the bottom first, smoothly.
        assert switch.presses <= 6
    tab.page.wait_for_selector("[data-scan]")
    return switch


@pytest.mark.parametrize(
    ("game", "lesson", "key"), [("cocofors", "higher", "Space"), ("finito", "several", "Enter")]
)
def test_one_key_alone_finishes_a_lesson_and_a_game(open_tab, game, lesson, key):
    tab = open_tab("fr")
    switch = scanning_from_home(tab, key)
    switch.play(f"a[href='/learn/{game}']")
    switch.play(f"a[href='/learn/{game}/{lesson}']")
    for presses in presses_through(*LESSONS[f"{game}-{lesson}"]):
        for action in presses:
            switch.play(f"button[value='{action}']")
    assert tab.phase == "over"

    switch.play("#to-home")
    switch.play(f"form[action='/play/{game}'] button")
    while not tab.has("#do-again"):
        before = switch.presses
        switch.play("#controls [value^=play]" if tab.has("#controls [value^=play]") else NEXT_MOVE)
        assert switch.presses - before == 1
    assert tab.has("#result")


def test_with_two_switches_a_move_and_a_tap_take_three_presses_at_most(tab):
    tab.set(scanning="step")
    switch = Switch(tab, "Enter", "Space")
    tab.open_table("cocofors", seed=1, players=3, specials=["hat"], rounds=1)
    costs = {}
    while tab.phase == "playing":
        for target in ("#do-tap", NEXT_MOVE):
            before = switch.presses
            switch.play(target)
            costs.setdefault(target, []).append(switch.presses - before)
    assert max(costs["#do-tap"]) <= 3
    assert max(costs[NEXT_MOVE]) <= 3

    switch.reach("#do-again")
    switch.wait(60)
    assert switch.framed == ["do-again"]


def test_the_frame_loops_for_ever_at_the_chosen_pace_in_the_chosen_order(tab):
    tab.set(scanning="auto", scan_pace="5", scan_playable_first="off")
    switch = Switch(tab, "Space")
    tab.open_table("cocofors", seed=1)
    cards = tab.page.eval_on_selector_all("#hand button", "all => all.map(card => card.id)")
    switch.reach(f"#{cards[0]}")
    switch.wait(7)
    assert switch.framed == cards[:1]
    switch.wait(1)
    assert switch.framed == cards[1:2]
    # The cards, Draw, Keep and the group of all the rest.
    switch.wait(20 * 5 * (len(cards) + 3))
    assert switch.framed == cards[1:2]


def test_a_click_is_a_switch_that_fills_in_any_form(tab):
    switch = scanning_from_home(tab, "click")
    switch.choose("#more-to-do > summary")
    switch.play("a[href='/play/cocofors']")
    switch.choose("#players-3")
    switch.choose("#more-choices > summary")
    switch.choose("#specials-hat")
    switch.choose("#rounds")
    switch.choose("#scan-panel fieldset:nth-child(2) button:nth-child(2)")
    assert tab.page.input_value("#rounds") == "6"
    switch.choose("#name-0")
    for row, place in ((2, 6), (1, 5), (3, 3)):
        switch.choose(f"#scan-panel fieldset:nth-child({row}) button:nth-child({place})")
    switch.choose("#scan-panel fieldset:last-child button")
    assert tab.page.input_value("#name-0") == "Leo"
    switch.play("main button.main")
    assert tab.text("#progress") == "Round 1 of 6. 1/6"
    assert tab.has("#player-2")
    assert tab.has("#do-tap")


def test_the_switch_adjusts_the_scan_and_turns_it_off(tab):
    tab.set(scanning="auto")
    switch, root = Switch(tab, "Space"), tab.page.locator("html")
    tab.page.goto("/rules/cocofors")
    with tab.page.expect_response(lambda response: response.status == 303):
        switch.choose("#scan-slower")
    assert tab.heard() == ["3 seconds"]

    switch.choose("#scan-two")
    switch.wait(1)
    switch.press()
    expect(root).to_have_attribute("data-scanning", "auto")

    switch.choose("#scan-read")
    switch.press()
    assert tab.page.evaluate("scrollY") > 400
    while not switch.framed:
        switch.press()

    switch.choose("#scan-two")
    with tab.page.expect_response(lambda response: response.status == 303):
        switch.press("Enter")
    tab.page.reload()
    expect(root).to_have_attribute("data-scanning", "step")
    expect(root).to_have_attribute("data-scan-pace", "3")

    switch.keys("Enter", "Space")
    switch.choose("#scan-stop")
    switch.play("#scan-yes")
    assert tab.page.url.endswith("/rules/cocofors")
    assert root.get_attribute("data-scanning") is None


def test_a_mouse_can_always_stop_the_scan(tab):
    tab.set(scanning="auto")
    tab.page.goto("/")
    tab.page.wait_for_selector("[data-scan]")
    tab.page.mouse.move(5, 5)
    tab.click("#scan-stop")
    assert not tab.has("#scan-bar")


@pytest.mark.parametrize(("mode", "keys"), [("step", ("Enter", "Space")), ("auto", ("click",))])
def test_stopping_asks_first_and_the_switch_starts_it_again_on_any_page(tab, mode, keys):
    tab.set(scanning=mode)
    switch, root = Switch(tab, *keys), tab.page.locator("html")
    tab.open_table("cocofors", seed=1)
    switch.choose("#scan-stop")
    assert tab.heard()[-1].startswith("Stop scanning?")
    assert switch.framed == ["scan-no"]
    switch.choose("#scan-no")
    switch.choose("#scan-stop")
    switch.play("#scan-yes")
    assert root.get_attribute("data-scanning") is None

    tab.open_table("finito", seed=1)
    tab.page.wait_for_load_state("networkidle")
    tab.page.focus("#do-draw")
    with tab.update():
        for _ in range(3):
            switch.press()
    tab.page.wait_for_selector("[data-scan]")
    assert root.get_attribute("data-scanning") == mode
    assert tab.page.input_value("#version") == "0"


def test_a_keyboard_keeps_its_enter_after_scanning_has_stopped(tab):
    tab.set(scanning="auto")
    switch = Switch(tab, "Space")
    tab.open_table("finito", seed=1)
    switch.choose("#scan-stop")
    switch.play("#scan-yes")
    tab.enter("#do-draw")
    assert tab.page.locator("#hand button").count() == 3


def test_a_bounce_chooses_nothing_in_a_group_or_on_the_next_page(tab):
    tab.set(scanning="step")
    switch = Switch(tab, "Enter", "Space")
    tab.page.goto("/learn/cocofors")
    switch.reach("[aria-current=step]")
    switch.press()
    tab.page.wait_for_selector("#board [data-scan]")
    switch.press()
    assert tab.posts_since_load() == 0

    while not tab.has("[data-scan=group]"):
        switch.press("Space")
    switch.press()
    entered = switch.framed
    switch.press()
    assert switch.framed == entered


def test_the_frame_stays_in_view_when_the_tablet_is_turned(open_tab):
    tab = open_tab(viewport={"width": 690, "height": 1024})
    tab.set(scanning="step", text_size="200")
    switch = Switch(tab, "Enter", "Space")
    tab.open_table("cocofors", seed=1)
    switch.reach("#do-draw")
    tab.page.set_viewport_size({"width": 1024, "height": 400})
    expect(tab.page.locator("[data-scan]")).to_be_in_viewport(ratio=0.9)


def test_a_script_can_make_the_scan_wait_and_a_press_ends_that(tab):
    tab.set(scanning="auto")
    switch = Switch(tab, "Space")
    tab.open_table("finito", seed=1)
    switch.reach("#do-draw")
    tab.page.evaluate(HOLD)
    switch.wait(10)
    assert switch.framed == []
    tab.page.evaluate("release()")
    assert switch.framed == ["do-draw"]

    tab.page.evaluate(HOLD)
    switch.press()
    assert tab.page.evaluate("skipped")
    assert (switch.framed, tab.posts_since_load()) == (["do-draw"], 0)


def test_items_are_spoken_and_secret_cards_only_into_headphones(tab):
    voices, switch = Voices(tab), Switch(tab, "Enter", "Space")
    tab.set(scanning="step", scan_speech="on")
    tab.open_table("cocofors", seed=1, players=3, specials=["hat"])
    assert voices.said()[0].startswith("Card ")
    switch.press("Space")
    assert voices.said() == ["Tap"]
    tab.set(headphones="on")
    tab.page.reload()
    assert voices.said() == [tab.text("#hand .playable .visually-hidden")]


def test_a_switch_that_bounces_or_is_held_plays_one_move(tab):
    tab.set(scanning="auto")
    switch = Switch(tab, "Space")
    tab.open_table("finito", seed=1)
    switch.reach("#do-draw")
    tab.page.keyboard.down("Space")
    expect(tab.page.locator("#hand button")).to_have_count(3)
    tab.page.keyboard.press("Enter")
    switch.wait(1)
    tab.page.keyboard.down("Space")
    tab.page.keyboard.up("Space")
    assert tab.posts_since_load() == 1


def test_with_scanning_off_no_press_is_intercepted(tab):
    tab.page.goto("/", wait_until="networkidle")
    tab.page.evaluate("""() => {
      window.seen = [];
      for (const type of ["keydown", "keyup", "mousedown", "click"]) {
        addEventListener(type, (event) => seen.push(event.defaultPrevented));
      }
    }""")
    tab.page.set_viewport_size({"width": 320, "height": 200})
    for _ in range(4):
        tab.page.keyboard.press("Space")
    tab.page.dblclick("h1")
    assert tab.page.evaluate("seen") == [False] * 12
    assert tab.posts_since_load() == 0


def test_the_frame_stays_on_a_keypad(tab):
    tab.set(scanning="auto")
    switch = Switch(tab, "Space")
    tab.page.goto("/companion/cocofors/scores")
    switch.play("button[value=start]:not([hidden])")
    switch.play("#do-add-left-0-4")
    before = switch.presses
    switch.play("#do-add-left-0-4")
    assert (switch.presses - before, tab.page.input_value("#left-0")) == (1, "4 4")


def test_an_adult_can_type_and_the_switch_then_takes_over_again(tab):
    tab.set(scanning="step")
    tab.page.goto("/play/cocofors")
    tab.page.evaluate("document.getElementById('more-choices').open = true")
    tab.page.wait_for_selector("[data-scan]")
    tab.page.locator("#name-0").press_sequentially("Anne Lise ")
    assert not tab.has("[data-scan]")
    tab.page.keyboard.press("Space")
    assert tab.has("[data-scan]")
    assert tab.page.input_value("#name-0") == "Anne Lise "
