"""The companion and the deck editor, as a child and a teacher use them."""

import re

import pytest

from tests.browser.switch import Switch

PHONE = {"width": 320, "height": 640}


def press(tab, *actions):
    for action in actions:
        tab.click(f"button[value='{action}']:not([hidden])")


def test_the_referee_by_keyboard_says_each_answer_once_and_keeps_the_focus(tab):
    tab.page.goto("/companion/cocofors")
    for button in ("top-leaf", "top-7", "card-leaf", "card-3"):
        tab.enter(f"#do-{button}")
        assert tab.focused == f"do-{button}"
        (said,) = tab.heard()
    assert said.startswith("No. 3 is smaller than 7.")
    tab.enter("#do-mark-diamond")
    assert tab.heard()[0].startswith("Yes! Leaf 3 has a diamond")
    tab.check_accessibility()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_round_is_scored_and_corrected_on_a_phone(open_tab, scripts):
    tab = open_tab("fr", viewport=PHONE, java_script_enabled=scripts)
    page = tab.page
    page.goto("/companion/cocofors/scores")
    page.fill("#name-0", "Inès")
    press(tab, "start", "add left-1 4", "add left-1 8")
    page.reload()
    assert page.input_value("#left-1") == "4 8"
    press(tab, "save")
    assert tab.text("#status").startswith("Inès gagne la manche. 4 + 8 = 12 points.")
    assert page.locator("#status").bounding_box()["y"] > -1
    press(tab, "correct 1")
    page.fill("#left-1", "4 9")
    with tab.update():
        page.keyboard.press("Enter")
    assert tab.text("#total-0 b") == "13"
    if scripts:
        press(tab, "save")
        assert "aucune carte" in tab.heard()[-1]
        tab.check_accessibility()


def test_the_finito_count_and_the_hat_page(open_tab):
    tab = open_tab("fr", viewport=PHONE)
    tab.page.goto("/companion/finito")
    tab.check_accessibility()
    press(tab, "start", "more hearts-0", "add numbers-0 5", "save")
    assert tab.focused == "entering-title"
    assert "Joueur 1 marque 5 points" in tab.heard()[-1]
    tab.check_accessibility()
    tab.page.goto("/companion/cocofors/hat")
    tab.check_accessibility()
    assert tab.page.pdf(format="A4").count(b"/Type /Page\n") == 1


def test_a_box_is_matched_exported_and_imported(open_tab, tmp_path):
    tab = open_tab("fr", viewport=PHONE)
    page = tab.page
    page.goto("/decks/cocofors/standard/copy")
    page.get_by_label("Feuille 2, Diamant").check()
    tab.check_accessibility()
    page.press("#name", "Enter")
    page.wait_for_url("**/decks")
    assert "Diamant : 5." in tab.text(".in-use")
    with page.expect_download() as download:
        page.locator(".in-use a[href$=export]").first.click()
    download.value.save_as(file := tmp_path / "école.csv")
    page.set_input_files("#file", file)
    with page.expect_navigation():
        page.click("#import button")
    assert "Diamant : 5." in tab.text(".deck:has-text('école')")
    tab.check_accessibility()


def test_a_short_finito_deck_is_edited(tab):
    page = tab.page
    rows = ["Colour,Number,Hearts,Picture 1,Picture 2", *["red,1,,sun,key", "blue,,2,key,cat"] * 8]
    page.goto("/decks")
    file = {"name": "short.csv", "mimeType": "text/csv", "buffer": "\n".join(rows).encode()}
    page.set_input_files("#file", file)
    page.click("#import button")
    page.click(".in-use a.main:has-text('short')")
    page.select_option("#first-0", label="key")
    page.click(".ending button.main")
    assert "Card 1. The card red 1 has “key” twice." in tab.text("#errors")
    tab.check_accessibility()


def test_the_largest_settings_fit_a_small_phone(open_tab):
    tab = open_tab("fr", viewport=PHONE)
    page = tab.page
    page.goto("/settings")
    page.click("#all-settings > summary")
    for choice in ("text-size-200", "theme-dark", "spacing-on", "big-targets-on", "dots-on"):
        page.check(f"#{choice}")
    with page.expect_navigation():
        page.locator("#settings button.main").click()
    for address, actions in {
        "/companion/cocofors": ("top mushroom", "top 9", "card branch", "card 9"),
        "/companion/cocofors/scores": ("start", "add left-0 4", "save"),
        "/companion/finito": ("start", "more hearts-0", "save"),
        "/companion/cocofors/hat": (),
        "/decks/cocofors/standard/copy": (),
        "/decks": (),
    }.items():
        page.goto(address)
        press(tab, *actions)
        assert page.get_attribute("html", "data-theme") == "dark"
        tab.check_accessibility()


def test_a_mission_is_done_with_two_switches_and_by_ear(tab):
    tab.set(scanning="step", scan_click="off")
    tab.page.goto("/companion/cocofors/mission-higher")
    tab.page.wait_for_selector("[data-scan]")
    symbol, number = re.search(r"on (\w+) (\d+)", tab.text("#status")).groups()
    switch = Switch(tab, "Enter", "Space")
    for key in (f"#pick-0-{symbol.lower()}", f"#pick-1-{int(number) + 1}"):
        with tab.update():
            switch.choose(key)
    assert tab.heard()[-1].startswith(f"Yes! {symbol} {int(number) + 1} is higher")
    with tab.update():
        switch.choose("#do-next")
    assert tab.heard()[-1].startswith("Find a higher card")
