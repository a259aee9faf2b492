"""Whole games in Chromium, and what only a browser can show."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import NEXT_MOVE
from tests.support.games import GAMES
from tests.support.serving import Server

SPECIALS = ["seated", "profile", "hat", "glasses"]


def one_press_start(game):
    return f"form[action='/play/{game}'] button"


def play_to_the_result(tab, press):
    while not tab.has("#do-again"):
        # A card that takes nothing is asked about first.
        press("#controls [value^=play]" if tab.has("#controls [value^=play]") else NEXT_MOVE)
    assert tab.phase == "over"
    assert tab.has("#result .winner")


@pytest.mark.parametrize("game", [pytest.param(GAMES[0], marks=pytest.mark.quick), *GAMES[1:]])
def test_a_whole_game_by_mouse_and_again(open_tab, game):
    tab = open_tab("fr")
    tab.page.goto("/")
    tab.click(one_press_start(game))
    play_to_the_result(tab, tab.click)
    tab.press("again")
    assert tab.phase == "playing"


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard_keeps_the_focus_and_says_each_update_once(tab, game):
    def press(selector):
        tab.enter(selector)
        assert tab.page.evaluate("document.activeElement.matches('#own :is(button, a)')")
        (heard,) = tab.heard()
        assert heard.endswith(tab.text("#prompt"))

    tab.page.goto("/")
    tab.enter(one_press_start(game))
    assert len(tab.heard()) == 1
    play_to_the_result(tab, press)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_without_javascript(open_tab, game):
    tab = open_tab(java_script_enabled=False)
    tab.page.goto("/")
    tab.click(one_press_start(game))
    tab.click(NEXT_MOVE)
    expect(tab.page.locator("#status")).to_be_focused()
    tab.page.keyboard.press("Tab")
    expect(tab.page.locator("#own button").first).to_be_focused()
    play_to_the_result(tab, tab.click)


def test_a_refused_card_keeps_the_focus_and_a_played_one_hands_it_to_its_neighbour(tab):
    tab.start("cocofors", seed=3)
    tab.enter("#hand [aria-disabled]")
    assert tab.focused == tab.page.get_attribute("#hand .pointed", "id")
    assert "You need" in tab.heard()[0]

    hand = tab.page.eval_on_selector_all("#hand button", "cards => cards.map(card => card.id)")
    place = hand.index(tab.page.locator("#hand .playable").first.get_attribute("id"))
    tab.enter("#hand .playable")
    assert tab.focused == hand[place + 1]


def test_touching_the_pile_draws(open_tab):
    tab = open_tab(has_touch=True)
    tab.start("finito")
    with tab.update():
        tab.page.tap(".pile .card")
    assert tab.page.locator("#hand button").count() == 3


def test_a_lost_server_is_reported_and_the_page_recovers(open_tab, tmp_path):
    with Server(tmp_path) as server:
        tab = open_tab("fr", url=server.url)
        tab.start("cocofors", seed=3)
        tab.click(NEXT_MOVE)
        before = tab.text("#board")
        tab.heard()

        server.stop(crash=True)
        tab.page.locator(NEXT_MOVE).first.click()
        expect(tab.page.locator("#trouble")).to_contain_text("Pas de connexion")
        tab.check_accessibility()
        with tab.update():
            server.start()
        lost, found = tab.heard()
        assert lost.startswith("Pas de connexion")
        assert found.startswith("La connexion est revenue.")
        assert found.endswith(tab.text("#prompt"))
        expect(tab.page.locator("#trouble")).to_contain_text("appuie encore")
        assert tab.text("#board") == before
        tab.click(NEXT_MOVE)
        expect(tab.page.locator("#trouble")).to_be_hidden()
        assert tab.heard()[0].startswith("Tu ")


def test_the_computer_taps_by_itself_in_a_race(tab):
    tab.start("cocofors", players=3, specials=["hat"], slap="race", rounds=20, seed=3)
    # By what was said, as the page moves on by itself whether or not the test has looked.
    while not tab.page.evaluate("heard.join().includes('A hat!')"):
        tab.click(NEXT_MOVE)
    tab.page.wait_for_function("() => heard.join().includes('You were last')")


def test_the_tests_deal_is_never_left_to_luck(open_tab):
    tabs = [open_tab(), open_tab()]
    for tab in tabs:
        tab.open_table("cocofors")
    assert tabs[0].text("#hand") == tabs[1].text("#hand")
