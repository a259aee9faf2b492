"""What the board does under a finger, a key and the voice."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import Lesson, classroom_server
from tests.browser.states import play_until
from tests.browser.tab import NEXT_MOVE
from tests.browser.voices import Voices

_LIT = "[...document.querySelectorAll('.matching')].map((one) => one.id).sort()"


def test_the_card_answers_before_the_server_does(tab):
    tab.open_table("cocofors", seed=1)
    card = tab.page.locator("#hand .playable .card").first
    before = card.bounding_box()["y"]
    tab.page.route("**/table/*", lambda route: None)  # It never answers.
    card.click()
    assert card.bounding_box()["y"] < before - 3


def test_pressing_the_top_card_taps(tab):
    tab.open_table("cocofors", seed=1, players=3, specials="hat")
    with tab.page.expect_request(lambda request: request.method == "POST") as sent:
        tab.page.click("#top .landed .card")
    assert "action=tap" in sent.value.post_data


def test_keep_is_seen_only_when_there_is_a_choice_and_the_drawn_card_takes_the_focus(tab):
    tab.open_table("cocofors", seed=2, rounds=20)
    keep = tab.page.get_by_role("button", name="Keep")
    expect(keep).to_have_css("opacity", "0")
    while not tab.has("#do-keep:not([aria-disabled])"):
        play_until(tab, "#do-draw:not([aria-disabled])")
        tab.enter("#do-draw")
    expect(keep).to_have_css("opacity", "1")
    expect(tab.page.locator("#hand .playable")).to_be_focused()


def test_a_table_card_lights_the_cards_that_take_it_and_a_player_shows_what_they_took(tab):
    tab.open_table("finito", seed=3)
    tab.press("draw")
    expect(tab.page.locator("#table-cards .matching")).not_to_have_count(0)
    card = tab.page.locator("#table-cards li").first
    pictures = card.get_attribute("id").split("-")[-2:]
    hand = tab.page.eval_on_selector_all("#hand button", "all => all.map((one) => one.id)")
    takers = [one for one in hand if set(one.split("-")[-2:]) & set(pictures)]
    card.click()
    assert takers
    expect(card).to_contain_class("matching")
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    assert tab.page.evaluate(_LIT) == sorted([*takers, card.get_attribute("id")])

    tab.click("#hand [data-matches]")
    tab.page.click("#open-seat-0")
    expect(tab.page.locator("#player-0 .taken b").first).to_be_visible()
    tab.page.click("#status")
    expect(tab.page.locator("#player-0 .seat-sheet")).to_be_hidden()


def test_help_has_the_moves_and_opening_it_sends_nothing(tab):
    tab.open_table("cocofors", seed=1)
    tab.click(NEXT_MOVE)
    posts = tab.posts_since_load()
    tab.page.click("#help-button")
    expect(tab.page.locator("#help-copies ol")).to_have_text(tab.text("#strip-lines"))
    assert tab.posts_since_load() == posts


@pytest.mark.parametrize(("sheet", "button"), [("#help", "Rules"), ("#talk", "Well done!")])
def test_the_voice_reads_a_sheet_and_listen_reads_it_again(tab, sheet, button):
    voices = Voices(tab)
    tab.set(speech="on")
    tab.open_table("cocofors", seed=1)
    voices.said()
    tab.page.click(f"{sheet} > summary")
    expect(tab.page.locator(f"{sheet} .sheet")).to_be_visible()
    said = voices.said()
    assert button in said
    tab.page.press("#listen", "Enter")
    assert voices.said() == said
    assert tab.has(f"{sheet}[open]")


def test_read_to_me_says_that_it_is_on(tab):
    voices = Voices(tab)
    tab.page.goto("/settings")
    tab.click("#profile-read-to-me")
    assert "“Read to me” is on." in " ".join(voices.said())


def test_the_set_up_form_keeps_its_answers_through_the_settings(tab):
    tab.page.goto("/play/cocofors")
    tab.page.check("#players-3")
    tab.page.check("#seat-1-person")
    tab.page.fill("#name-0", "Léa")
    tab.click("#to-settings")
    with tab.update():
        tab.page.go_back()
    expect(tab.page.locator("#players-3")).to_be_checked()
    expect(tab.page.locator("#name-0")).to_have_value("Léa")


def test_a_browser_that_darkens_pages_is_told_to_leave_light_alone(tab):
    tab.set(theme="light")
    tab.open_table("cocofors", seed=1)
    for part in ("html", "#hand .card"):
        expect(tab.page.locator(part).first).to_have_css("color-scheme", "light only")


def test_a_name_of_forty_wide_letters_wraps(open_tab, tmp_path):
    name = "W" + "w" * 39
    with classroom_server(tmp_path) as server:
        lesson = Lesson(server, open_tab, [name, "Léa"], viewport={"width": 390, "height": 740})
        lesson.use_loopback()
        tablet = lesson.tablet(name, "Léa")
        for address in (
            "/class",
            "/class/picture",
            "/challenges/cocofors",
            "/learn/finito/matching",
        ):
            tablet.page.goto(address)
            assert tablet.too_wide() == [], address
        tablet.open_table("finito", players=4, name_0=name)
        assert tablet.too_wide() == []
        for address in ("/pupils", "/report/pages?uncover=report"):
            assert lesson.open(address).too_wide() == [], address
