"""A pupil's pages all open in one document."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import NEXT_MOVE
from tests.browser.voices import Voices

LOOKS = """() => [...document.querySelectorAll("#page, #page *:not(svg *)")].map((element) => {
  const { color, backgroundColor, display } = getComputedStyle(element);
  return [element.id, color, backgroundColor, display, element.offsetWidth, element.offsetHeight];
})"""


@pytest.fixture
def home(tab):
    """At the first page. The test fails if the document is ever replaced."""
    tab.page.goto("/")
    tab.page.evaluate("window.first = true")
    yield tab
    assert tab.page.evaluate("window.first")


def go(tab, steps):
    with tab.update():
        tab.page.evaluate("steps => history.go(steps)", steps)


def test_links_forms_and_redirects_change_the_address_and_the_title(home, server):
    home.click("a[href='/learn/cocofors']")
    assert home.page.url == f"{server.url}/learn/cocofors"
    go(home, -1)
    assert (home.page.url, home.text("h1")) == (f"{server.url}/", "Hello! What shall we play?")
    home.click("form[action='/play/finito'] button")
    table = home.page.url
    assert ("/table/" in table, home.page.title()) == (True, "Finito – Cartable")
    home.click("#to-fr")
    assert home.page.get_attribute("html", "lang") == "fr"
    assert home.page.get_attribute("#trouble", "data-online") != "The connection is back."
    go(home, -2)
    go(home, 1)
    assert (home.page.url, home.phase) == (table, "playing")


def test_an_update_that_is_sent_on_opens_the_other_page(home):
    home.click("form[action='/play/finito'] button")
    table = home.page.url
    home.page.route(table, lambda r: r.fulfill(headers={"HX-Redirect": "/learn/finito"}), times=1)
    home.click(NEXT_MOVE)
    assert home.page.url.endswith("/learn/finito")


@pytest.mark.parametrize("link", ["a[href*=practise]", "#to-settings"])
def test_a_page_looks_as_it_does_when_loaded(tab, link):
    Voices(tab)
    tab.page.goto("/")
    tab.page.click("#more-to-do summary")
    tab.click(link)
    tab.page.wait_for_load_state("networkidle")
    tab.page.mouse.move(0, 0)
    if link == "#to-settings":
        expect(tab.page.locator("#sound-check")).not_to_have_attribute("hidden", "")
    in_place = tab.page.evaluate(LOOKS)
    tab.page.reload()
    loaded = [one for one in tab.page.evaluate(LOOKS) if one[4]]
    assert [one for one in in_place if one[4]] == loaded


def test_a_new_page_is_told_once_between_the_focus_and_the_live_region(home):
    home.click("a[href='/learn/cocofors']")
    assert (home.focused, home.heard()) == ("next", ["Cocofors."])
    home.click("#to-skills")
    assert home.page.evaluate("document.activeElement.matches('h1')")
    assert home.text("h1") not in " ".join(home.heard())
    home.click("main a[href='/learn/cocofors']")
    home.click("[aria-current=step]")
    assert (home.focused, home.heard()) == ("status", ["Bigger. Step 1 of 3."])
    home.page.reload()
    assert home.focused == "status"
    home.page.evaluate("window.first = true")


def test_a_refused_form_and_a_missing_page_start_at_the_problem(home):
    home.page.click("#more-to-do summary")
    home.click("a[href='/join']")
    home.page.fill("#code", "NOPE")
    home.click(".code-form button")
    assert (home.focused, home.page.input_value("#code")) == ("errors", "NOPE")
    home.page.evaluate("history.pushState(null, '', '/nowhere'), history.pushState(null, '', '/')")
    go(home, -1)
    assert (home.focused, home.text("h1")) == ("problem", "We cannot find this page")


def test_back_asks_the_server_and_no_hand_is_stored(tab):
    tab.start("cocofors", seat_1="person", name_0="Léa", name_1="Noé", seed=3)
    tab.press("ready")
    card = tab.page.get_attribute("#hand button", "value").split()[1]
    tab.click("#to-fr")
    while tab.has("#hand"):
        tab.click(NEXT_MOVE)
    go(tab, -1)
    assert (tab.has("#do-ready"), tab.has("#hand")) == (True, False)
    assert card not in tab.page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_back_with_no_network_gets_there_once_it_returns(home):
    home.click("a[href='/learn/finito']")
    home.page.context.set_offline(True)
    home.page.evaluate("history.back()")
    expect(home.page.locator("#trouble")).to_contain_text("No connection")
    home.page.context.set_offline(False)
    expect(home.page.locator("h1")).to_have_text("Hello! What shall we play?", timeout=20_000)
    expect(home.page.locator("#trouble")).to_be_hidden()


def test_a_form_pressed_twice_is_sent_once(home):
    sent = []
    home.page.on("request", lambda request: request.method == "POST" and sent.append(request))
    with home.update():
        home.page.eval_on_selector("[action='/play/finito'] button", "b => (b.click(), b.click())")
    assert len(sent) == 1


def test_the_late_answer_to_a_move_leaves_the_next_page_alone(home):
    home.click("form[action='/play/finito'] button")
    held = []
    home.page.route("**/table/*", lambda route: held.append(route), times=1)  # noqa: PLW0108
    home.page.click(NEXT_MOVE)
    home.click("#to-home")
    with home.page.expect_event("requestfinished", lambda request: request.method == "POST"):
        held[0].continue_()
    home.click("a[href='/learn/finito']")
    assert (home.page.title().startswith("Finito –"), home.has("#board")) == (False, False)


def test_a_deck_is_downloaded_and_uploaded(home, server):
    home.page.click("#more-to-do summary")
    home.click("a[href='/decks']")
    with home.page.expect_download() as download:
        home.page.locator("a[href*=export]").first.click()
    home.click("#import button")
    assert (home.focused, home.page.url) == ("errors", f"{server.url}/decks")
    data = download.value.path().read_bytes()
    home.page.set_input_files("#file", {"name": "Ours.csv", "mimeType": "text/csv", "buffer": data})
    home.click("#import button")
    assert "Ours" in home.text("main")


def test_a_part_that_fails_takes_no_other_with_it(tab):
    tab.set(speech="on", scanning="step")
    for part in ("speech", "arrows"):
        tab.page.route(f"**/js/{part}.js", lambda route: route.abort())
    tab.open_table("finito", seed=1)
    tab.page.wait_for_selector("[data-scan]")
    with tab.update():
        tab.page.keyboard.press("Enter")
    assert tab.heard()[-1].startswith("You draw")
