"""An ordinary turn at a table for four has few words and controls, fits, and keeps still."""

import re
from itertools import combinations
from pathlib import Path

import pytest

from tests.browser.classroom import Lesson, classroom_server
from tests.browser.tab import NEXT_MOVE
from tests.support.games import GAMES
from tests.support.tables import ALL_SPECIALS
from webapp.identity.profile_choices import PROFILES
from webapp.identity.settings import SETTINGS

IPAD, HALF_AN_IPAD = {"width": 1024, "height": 690}, {"width": 507, "height": 690}
MOST_WORDS, MOST_CONTROLS = 30, 8
NAMES = ["Inès", "Marie-Charlotte", "Malo", "Zoé"]
FOUR_PEOPLE = {f"seat_{seat}": "person" for seat in range(4)} | {
    f"name_{seat}": name for seat, name in enumerate(NAMES)
}
COUNT = Path(__file__).with_name("count_screen.js").read_text(encoding="utf-8")
# Their room stays taken.
_HIDE_UNCOUNTED = """() => {
  const uncounted = "#scan-bar, #scan-caption, .dwell-bar, #known-deal";
  for (const part of document.querySelectorAll(uncounted)) part.style.visibility = "hidden";
  document.documentElement.classList.remove("voiceless");
}"""
_PLACES = """() => Object.fromEntries([...document.querySelectorAll(
    ".tool, #do-draw, #do-tap, #do-keep, .portrait, #guide > .friend, #top .landed .card, #spread"
  )].map((part, place) => {
    const { left, top } = part.getBoundingClientRect();
    return [part.id || place, [Math.round(left), Math.round(top)]];
  }))"""


def under_safaris_bars(tab):
    """There, `vh` is the height with the bars retracted."""

    def lengthen(route):
        answer = route.fetch()
        css = re.sub(r"([\d.]+)vh\b", lambda found: f"{float(found[1]) * 1.11}vh", answer.text())
        route.fulfill(response=answer, body=css)

    tab.page.route("**/*.css", lengthen)


def check_limits(tab, about):
    tab.page.wait_for_selector("body:not([hx-disable])")
    tab.page.evaluate("document.fonts.ready.then(() => true)")
    tab.page.evaluate(_HIDE_UNCOUNTED)
    found = tab.page.evaluate(COUNT)
    assert found["words"] <= MOST_WORDS, (about, found)
    assert found["controls"] <= MOST_CONTROLS, (about, found)
    assert not found["scrolls"], about


def use(tab, *profiles):
    chosen = {name: value for profile in profiles for name, value in profile.settings.items()}
    tab.set(**{one.name: one.default for one in SETTINGS} | chosen)


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with classroom_server(tmp_path_factory.mktemp("limits")) as server:
        yield server


def test_in_a_class_with_any_two_profiles_and_on_a_flat_tablet(open_tab, school):
    lesson = Lesson(school, open_tab, [*NAMES, "Léa"], "fr", viewport=IPAD)
    lesson.use_loopback()
    alone, flat = lesson.tablet("Léa"), lesson.tablet(*NAMES)
    tables = []
    for game in GAMES:
        alone.open_table(game, players=4, seed=3, specials=ALL_SPECIALS)
        if game == "finito":
            alone.press("draw")
        tables.append((alone, alone.page.url, combinations(PROFILES, 2)))
        for mode in ({"team": "together"}, {"style": "open-hands", "specials": ALL_SPECIALS}):
            flat.open_table(game, players=4, seed=3, **FOUR_PEOPLE, **mode)
            if game == "finito":
                flat.press("draw")
            # Those that take most room.
            big = [one for one in PROFILES if one.name.startswith(("big", "shaky", "easy"))]
            tables.append((flat, flat.page.url, [(), *combinations(big, 2)]))
    for tab, address, pairs in tables:
        for profiles in pairs:
            use(tab, *profiles)
            tab.page.goto(address)
            check_limits(tab, (tab.text("#title"), tab is flat, [one.name for one in profiles]))


@pytest.mark.parametrize("size", [IPAD, HALF_AN_IPAD])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_moves_between_turns_or_leaves_the_screen(open_tab, game, size):
    tab = open_tab("fr", viewport=size)
    under_safaris_bars(tab)
    tab.open_table(game, players=4, seed=5, specials=["seated", "profile", "glasses"])
    check_limits(tab, "the first turn")
    first = tab.page.evaluate(_PLACES)
    for _ in range(5):
        tab.click(NEXT_MOVE)
        assert tab.page.evaluate(_PLACES) == first
        assert not tab.page.evaluate(COUNT)["scrolls"]


@pytest.mark.parametrize("address", ["/learn/cocofors/higher", "/learn/finito/matching", None])
def test_cards_never_shrink_as_the_text_grows(open_tab, address):
    tab, widths = open_tab(viewport=IPAD), []
    for size in (100, 150, 200):
        tab.set(text_size=size)
        tab.page.goto(address) if address else tab.open_table("finito", seed=1)
        widths.append(tab.page.locator("#hand .card").first.bounding_box()["width"])
    assert widths == sorted(widths)
    assert address or widths[0] < widths[1]
