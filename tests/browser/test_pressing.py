"""The keyboard, and help for unsteady hands."""

import pytest
from playwright.sync_api import expect

from tests.browser.states import lesson
from tests.browser.switch import Switch
from tests.browser.voices import SAFARI_15, Voices


def hand(tab):
    return tab.page.eval_on_selector_all("#hand button", "all => all.map(card => card.id)")


def test_the_skip_link_and_the_arrow_keys_reach_every_card(tab):
    tab.start("cocofors", seed=1)
    cards, visited = hand(tab), []
    tab.page.press("#skip", "Enter")
    for key in ("Tab", "ArrowRight", "End", "ArrowRight", "ArrowLeft", "Home"):
        tab.page.keyboard.press(key)
        visited.append(cards.index(tab.focused))
    assert visited == [0, 1, 7, 0, 7, 0]


@pytest.mark.parametrize(
    ("name", "row"), [("cocofors-scoring", "#controls"), ("finito-nothing", "#table-cards")]
)
def test_the_arrow_keys_move_among_answers_and_table_cards(tab, name, row):
    Voices(tab, device=SAFARI_15)
    lesson(tab, name, 0)
    buttons = tab.page.locator(f"{row} button")
    buttons.first.focus()
    for key, reached in (("ArrowRight", 1), ("Home", 0), ("ArrowLeft", -1)):
        tab.page.keyboard.press(key)
        expect(buttons.nth(reached)).to_be_focused()


def test_the_focus_stays_in_view_when_a_move_pushes_it_down(open_tab):
    tab = open_tab(viewport={"width": 600, "height": 690})
    tab.set(text_size="200")
    tab.open_table("finito", seed=1)
    tab.enter("#do-draw")
    expect(tab.page.locator(":focus")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(
    ("language", "second_card", "undo"),
    [
        ("en", {"code": "Digit2", "key": "2"}, {"code": "KeyU", "key": "u"}),
        ("fr", {"code": "Digit2", "key": "é"}, {"code": "KeyQ", "key": "a"}),
        ("fr", {"code": "Digit2", "key": "٢"}, {"code": "KeyA", "key": "ش"}),
    ],
    ids=["qwerty", "azerty", "arabic"],
)
def test_shortcuts_work_only_when_turned_on(open_tab, language, second_card, undo):
    tab = open_tab(language)
    Voices(tab, device=SAFARI_15)
    tab.open_table("finito", seed=1, hints="off")
    tab.press("draw")
    tab.page.dispatch_event("body", "keydown", second_card)
    assert tab.focused != hand(tab)[1]

    tab.set(shortcuts="on")
    tab.page.reload()
    expect(tab.page.locator("#do-undo")).to_have_attribute(
        "accesskey", {"en": "u", "fr": "a"}[language]
    )
    before = hand(tab)
    tab.page.dispatch_event("body", "keydown", second_card)
    assert tab.focused == before[1]
    with tab.update():
        tab.page.keyboard.press("Enter")
    assert before[1] not in hand(tab)
    with tab.update():
        tab.page.dispatch_event("body", "keydown", undo)
    assert hand(tab) == before


def test_repeated_presses_are_ignored_for_the_chosen_time_even_on_the_next_page(tab):
    tab.set(repeats="2")
    clock = Switch(tab, "Enter")
    tab.page.goto("/")
    tab.click("form[action='/play/finito'] button")
    clock.wait(1.9)
    tab.page.press("#do-draw", "Enter")
    assert tab.posts_since_load() == 0
    clock.wait(0.2)
    tab.press("draw")
    tab.page.click("#hand button")
    assert tab.posts_since_load() == 1


def test_a_move_is_only_chosen_until_it_is_confirmed(tab):
    tab.set(confirm="on")
    clock = Switch(tab, "Enter")
    tab.start("cocofors", seed=1)
    tab.page.wait_for_load_state("networkidle")
    first, second = tab.page.locator("#hand .playable").all()[:2]
    wanted = second.get_attribute("id")
    for card in (first, first, second):
        card.press("Enter")
    assert tab.heard()[-1].startswith("You chose: ")
    assert tab.page.get_attribute(".chosen", "id") == wanted
    assert tab.focused == "confirm-move"
    clock.press()
    assert tab.posts_since_load() == 0

    clock.wait(1)
    with tab.update():
        clock.press()
    assert wanted not in hand(tab)
    assert tab.focused in hand(tab)
    expect(tab.page.locator("#confirm-move")).to_have_attribute("aria-disabled", "true")


def test_a_switch_confirms_with_one_more_press(tab):
    tab.set(confirm="on", scanning="auto")
    switch = Switch(tab, "Space")
    tab.open_table("cocofors", seed=1)
    switch.choose("#hand .playable")
    switch.play("#confirm-move")
    assert switch.presses == 2
    assert tab.heard()[-1].startswith("You play ")
