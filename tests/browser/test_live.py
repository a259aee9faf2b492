"""One table on two devices."""

import re

from playwright.sync_api import expect

from tests.browser.tab import NEXT_MOVE
from tests.support.serving import Server


def seat_two(host, guest):
    host.start("cocofors", seat_1="guest", name_0="Léa", seed=3)
    host.check_accessibility()
    guest.page.goto(host.text(".invitation .address"))
    guest.check_accessibility()
    guest.page.fill("#name", "Noé")
    with host.update():
        guest.click("main form button")
    assert host.heard()[0].startswith("Noé is in the game.")
    assert len(guest.heard()) == 1


def test_a_move_reaches_the_other_device_once_and_leaves_its_focus_alone(open_tab):
    host, guest = open_tab(), open_tab("fr")
    seat_two(host, guest)
    guest.tab_to("#hand li:nth-child(3) button")
    focused = guest.focused
    with guest.update():
        host.click(NEXT_MOVE)
    (heard,) = guest.heard()
    assert heard.startswith("Léa pose")
    assert guest.focused == focused

    host.heard()
    with host.update():
        guest.press("break by 1")
    guest.check_accessibility()
    assert " ".join(host.heard()).count("The computer is playing for Noé.") == 1


def test_open_pages_carry_on_by_themselves_after_a_crash(open_tab, tmp_path):
    with Server(tmp_path) as server:
        host, guest = open_tab(url=server.url), open_tab(url=server.url)
        seat_two(host, guest)
        server.stop(crash=True)
        for tab in (host, guest):
            expect(tab.page.locator("#trouble")).to_be_visible(timeout=20_000)
        server.start()
        for tab in (host, guest):
            expect(tab.page.locator("#trouble")).to_be_hidden(timeout=20_000)
        with guest.update():
            host.click(NEXT_MOVE)
        assert " ".join(guest.heard()).count("Léa plays") == 1


def test_somebody_elses_answer_never_replaces_the_table(tab):
    tab.open_table("cocofors", seed=3)
    for status in (200, 408):
        tab.page.route(
            "**/table/*",
            lambda route, _request, status=status: route.fulfill(
                status=status, content_type="text/html", body='<div id="page">Blocked</div>'
            ),
            times=1,
        )
        tab.page.click(NEXT_MOVE)
        expect(tab.page.locator("#trouble")).to_have_text("That was not saved. Please try again.")
        tab.click(NEXT_MOVE)
        assert "You play" in tab.heard()[-1]
        expect(tab.page.locator("#trouble")).to_be_hidden()


def test_a_busy_server_is_asked_again_and_a_press_that_it_refuses_is_told(tab):
    def refuse_once(address):
        tab.page.route(address, lambda route: route.fulfill(status=503, body=""), times=1)

    trouble = tab.page.locator("#trouble")
    tab.open_table("cocofors", seed=3)
    refuse_once("**/table/*")
    tab.page.click(NEXT_MOVE)
    expect(trouble).to_have_text("That was not saved. Please try again.")
    refuse_once("**/table/*")
    tab.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(trouble).to_contain_text("Trying again")
    expect(trouble).to_be_hidden(timeout=15_000)
    refuse_once(re.compile("/settings"))
    tab.unfold_help()
    tab.page.click("a[href^='/settings']")
    tab.page.wait_for_url(re.compile("/settings"))


def test_without_javascript_a_button_asks_what_is_new(open_tab):
    host, guest = open_tab(), open_tab(java_script_enabled=False)
    host.start("cocofors", seat_1="guest", name_0="Léa", seed=3)
    guest.page.goto(host.text(".invitation .address"))
    with host.update():
        guest.click("main form button")
    for _ in range(2):
        guest.press("news")
        assert guest.text("#prompt") == "Léa is playing."
    host.click(NEXT_MOVE)
    guest.press("news")
    assert "Your turn" in guest.text("#prompt")
