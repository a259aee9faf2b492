"""What the settings that change the look do in a browser, and what they cost."""

import gzip
import signal
import sys
import time
from email.utils import parsedate_to_datetime

import pytest
from playwright.sync_api import expect

from tests.browser.tab import NEXT_MOVE
from tests.engine.learning import LESSONS, presses_through
from tests.support.a_day_later import DAY
from tests.support.games import GAMES
from tests.support.serving import Server


def style(tab, selector, name, pseudo=None):
    read = "(element, [name, pseudo]) => getComputedStyle(element, pseudo).getPropertyValue(name)"
    return tab.page.locator(selector).first.evaluate(read, [name, pseudo])


def pixels(*where):
    return float(style(*where).removesuffix("px"))


def test_the_page_previews_each_answer_and_keeps_only_what_is_saved(tab):
    tab.start("cocofors")
    table = tab.page.url
    for leave, size in (("#settings a.button", 16), ("#settings button.main", 32)):
        tab.click("#to-settings")
        tab.page.click("#all-settings > summary")
        expect(tab.page.locator("#preview .number-line")).to_be_hidden()
        for answer in ("text-size-200", "theme-dark", "number-line-on", "scan-click-off"):
            tab.page.check(f"#{answer}")
            expect(tab.page.locator(f"#{answer}")).to_be_in_viewport()
        assert pixels(tab, "html", "font-size") == 32
        assert style(tab, "html", "color-scheme") == "dark"
        expect(tab.page.locator("#preview .number-line")).to_be_visible()
        tab.click(leave)
        assert (tab.page.url, pixels(tab, "html", "font-size")) == (table, size)


def test_profiles_apply_at_once_by_touch_and_the_full_form_follows_them(open_tab):
    tab = open_tab(has_touch=True)
    tab.page.goto("/settings")
    tab.page.click("#all-settings > summary")
    tab.page.check("#dots-on")
    for name in ("one-switch", "big-and-clear", "one-switch"):
        tab.page.wait_for_timeout(500)
        with tab.update():
            tab.page.tap(f"#profile-{name}")
    assert tab.heard()[-1] == "“One switch” is off."
    assert pixels(tab, "html", "font-size") == 24
    tab.page.wait_for_timeout(500)
    tab.click("#settings button.main")
    expected = {"textSize": "150", "theme": "contrast", "dots": "on"}
    assert tab.page.evaluate("({ ...document.documentElement.dataset })") == expected


def test_a_screen_that_scans_for_one_player_still_answers_the_others_touch(open_tab):
    tab = open_tab(has_touch=True)
    tab.set(scanning="auto", scan_pace="8")
    tab.open_table("cocofors", seat_1="person", settings_of=1)
    tab.page.goto(f"{tab.page.url}/log")
    tab.page.wait_for_selector("[data-scan]")
    tab.page.tap("#to-home")
    expect(tab.page.locator(".welcome")).to_be_visible()


def test_the_systems_preferences_hold_until_a_setting_is_changed(tab):
    def paper():
        return style(tab, "body", "background-color")

    def hops():
        tab.page.eval_on_selector(".player", "player => player.classList.add('acting')")
        return style(tab, ".acting .friend", "animation-name") != "none"

    tab.start("cocofors")
    papers = {}
    for theme in ("dark", "contrast", "light"):
        tab.set(theme=theme)
        tab.page.reload()
        papers[theme] = paper()
    assert len(set(papers.values())) == 3
    tab.page.emulate_media(color_scheme="dark", reduced_motion="no-preference")
    assert paper() == papers["light"]
    assert hops()

    tab.set(theme="system", motion="none")
    tab.page.reload()
    assert paper() == papers["dark"]
    assert not hops()
    tab.page.emulate_media(contrast="more")
    assert paper() == papers["contrast"]


def test_spacing_short_lines_and_bigger_buttons(tab):
    tab.set(spacing="on", short_lines="on", big_targets="on")
    tab.page.goto("/rules/cocofors")
    size = pixels(tab, ".lead", "font-size")
    assert pixels(tab, ".lead", "letter-spacing") >= 0.12 * size - 0.01
    assert pixels(tab, ".lead", "word-spacing") >= 0.16 * size
    assert pixels(tab, ".lead", "line-height") >= 1.75 * size
    assert pixels(tab, ".lead", "width") <= 20 * size + 0.1
    tab.start("cocofors")
    assert tab.small_targets(64) == []


def test_a_card_has_as_many_dots_as_its_number(tab):
    tab.start("cocofors", seed=1)
    expect(tab.page.locator("#top .dots")).to_be_hidden()
    tab.set(dots="on")
    tab.page.reload()
    count = """card => ["::before", "::after"].map((row) => {
      const { width, backgroundSize } = getComputedStyle(card.querySelector(".dots"), row);
      return Math.round(parseFloat(width) / parseFloat(backgroundSize));
    })"""
    for card in tab.page.locator(":is(#top, #hand) .card").all():
        number = int(card.locator(".number").text_content())
        assert card.evaluate(count) == [min(number, 5), max(number - 5, 0)]


def test_one_press_makes_the_table_plain_and_keeps_its_layout(tab):
    def layout():
        parts = ("#table-cards", "#hand", "#do-draw", "#player-1", "#help-button")
        return [tab.page.locator(part).bounding_box() for part in parts]

    tab.open_table("finito", seed=1)
    before = layout()
    assert tab.page.is_visible("#guide > .friend")
    tab.click("#turn-plain")
    assert layout() == before
    assert not tab.page.is_visible("#guide > .friend")
    assert style(tab, "#player-1 .playful", "display") == "none"
    assert style(tab, "#player-1 .sober", "display") != "none"


def test_in_forced_colours_cards_keep_their_paper_and_playable_ones_a_line(open_tab):
    tab = open_tab(forced_colors="active", color_scheme="dark")
    tab.start("cocofors", seed=1)
    assert style(tab, "body", "background-color") == "rgb(0, 0, 0)"
    assert style(tab, ".playable .card", "background-color") == "rgb(255, 250, 240)"
    assert style(tab, ".playable .card", "outline-style") == "solid"
    assert style(tab, "[aria-disabled] .card", "outline-style") == "none"
    waiting, in_turn = (
        style(tab, f"#player-{seat} .portrait", "border-top-color") for seat in (1, 0)
    )
    assert waiting == "rgb(0, 0, 0)" != in_turn


def test_on_a_shared_device_the_settings_change_with_the_player(tab):
    tab.start("finito", seed=1, seat_1="person", name_0="Ada", name_1="Ben", hints="off")

    def turn():
        for target in ("#do-ready", "#do-draw", "#hand button"):
            tab.enter(target)

    turn()
    tab.click("#to-settings")
    tab.page.click("#all-settings > summary")
    tab.page.check("#theme-dark")
    tab.page.check("#scanning-step")
    tab.click("#settings button.main")
    tab.page.wait_for_selector("[data-scan=group]")
    tab.page.keyboard.press("Space")
    for _ in range(3):
        tab.page.wait_for_selector("[data-scan=item]")
        tab.page.wait_for_timeout(320)
        with tab.update():
            tab.page.keyboard.press("Enter")
    assert "Ada" in tab.text("#prompt")
    assert tab.page.evaluate("({ ...document.documentElement.dataset })") == {"hints": "off"}
    assert not tab.has("[data-scan]")
    turn()
    expect(tab.page.locator("[data-scan]").first).to_have_attribute("data-scan", "group")
    assert style(tab, "html", "color-scheme") == "dark"


@pytest.mark.parametrize("game", GAMES)
def test_a_table_stays_light_and_fetches_no_optional_script(open_tab, game):
    def weight(response):
        return len(gzip.compress(response.body(), 6))

    tab, fetched = open_tab("fr"), {}
    tab.page.on("response", lambda response: fetched.update({response.url: response}))
    address = tab.post(f"/play/{game}", players=4, seed=1).url
    tab.page.goto(address, wait_until="networkidle")
    assert sum(map(weight, fetched.values())) < 100_000
    assert [url for url in fetched if "scan" in url or "voice" in url] == []
    for _ in range(4):
        with tab.page.expect_response(address) as answer:
            tab.click(NEXT_MOVE)
        assert weight(answer.value) < 6_000


def test_a_day_later_a_game_and_a_lesson_are_unchanged_and_playable(open_tab, tmp_path):
    def servers_time():
        date = game.page.request.get("/healthz").headers["date"]
        return parsedate_to_datetime(date).timestamp()

    with Server(tmp_path, [sys.executable, "-m", "tests.support.a_day_later"]) as server:
        game, lesson = open_tab(url=server.url), open_tab(url=server.url)
        for tab in (game, lesson):
            tab.page.clock.install()
        game.start("cocofors", seed=3, players=3, specials=["hat"], rounds=20)
        game.click(NEXT_MOVE)
        lesson.page.goto("/learn/cocofors/higher")
        lesson.press("help")
        before = {tab: (tab.text("main"), tab.heard()) for tab in (game, lesson)}

        server.process.send_signal(signal.SIGUSR1)
        while servers_time() < time.time() + DAY - 60:
            time.sleep(0.05)
        for tab, (text, _heard) in before.items():
            tab.page.clock.run_for(DAY * 1000)
            assert (tab.text("main"), tab.heard()) == (text, [])
        game.click(NEXT_MOVE)
        assert game.heard()[0].startswith("You ")
        lesson.press(presses_through(*LESSONS["cocofors-higher"])[0][0])
        assert lesson.text("#progress") == "Step 2 of 3"
