"""A table fits an iPad at every text size, and is light."""

import pytest

from tests.browser.classroom import NAMES, Lesson, classroom_server
from tests.browser.tab import NEXT_MOVE
from tests.support.games import GAMES
from tests.support.tables import ALL_SPECIALS

IPAD, PHONE = {"width": 1024, "height": 690}, {"width": 390, "height": 740}
"""What Safari's bars leave of the screen."""
ANYWAY = "#controls [value^=play]"
MOST_BYTES = 100_000
_OUT_OF_VIEW = """selector => [...document.querySelectorAll(selector)].filter((part) => {
  const { top, bottom, left, right } = part.getBoundingClientRect();
  return top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1;
}).map((part) => part.id || part.className)"""
_BROKEN_WORDS = """() => {
  const broken = [], texts = document.createTreeWalker(document.getElementById("page"), 4);
  for (let text; (text = texts.nextNode()); ) {
    for (const word of text.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((box) => Math.round(box.top)));
      if (lines.size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
_SET_TEXT_SIZE = """size => {
  document.documentElement.dataset.textSize = size;
  if (size === 100) delete document.documentElement.dataset.textSize;
  scrollTo(0, 0);
}"""

_FETCHED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .map(({ name, encodedBodySize }) => [name, encodedBodySize])"""
_WEIGHTS_IN_USE = "[...document.fonts].filter((f) => f.status === 'loaded').map((f) => f.weight)"
_HEADERS = "async (address) => [...(await fetch(address)).headers]"
_ALL_FETCHED = f"""() => ["scene.js", "talk.js", "signs.svg", "art.svg"]
  .every((file) => ({_FETCHED})().some(([name]) => name.includes(file)))"""


def header_bytes(tab, address):
    headers = tab.page.evaluate(_HEADERS, address)
    return len("HTTP/1.1 200 OK\r\n\r\n") + sum(len(f"{a}: {b}\r\n") for a, b in headers)


def out_of_view(tab, selector):
    assert tab.has(selector)
    return tab.page.evaluate(_OUT_OF_VIEW, selector)


def check_every_text_size(tab):
    for size in (200, 150, 125, 100):
        tab.page.evaluate(_SET_TEXT_SIZE, size)
        parts = ".landed, #covered .card, #others .card, #guide, #hand .card"
        if size >= 125 and tab.has("#notice") and tab.has("#others .card"):
            tab.page.evaluate("scrollTo(0, innerHeight)")  # As the page does after a press.
        else:
            parts += ", .player"
        assert out_of_view(tab, parts) == [], size
        assert tab.page.evaluate(_BROKEN_WORDS) == [], size
    assert out_of_view(tab, "#controls button, #help-button") == []


@pytest.mark.parametrize(
    ("game", "seed", "crowding"),
    [
        ("cocofors", 3, "#strip li:nth-child(6)"),
        ("cocofors", 1, ".laid-out"),
        ("finito", 3, "#strip li:nth-child(4)"),
    ],
)
def test_the_task_and_the_cards_are_on_screen_together(open_tab, game, seed, crowding):
    tab = open_tab("fr", viewport=IPAD)
    tab.open_table(game, players=4, seed=seed, specials=ALL_SPECIALS)
    for _ in range(2):
        check_every_text_size(tab)
        tab.click(NEXT_MOVE)
    if tab.has(ANYWAY):
        check_every_text_size(tab)
        tab.click(ANYWAY)
    assert tab.has(crowding)
    tab.click("#hand [aria-disabled]")
    assert tab.has("#notice")
    check_every_text_size(tab)
    if game == "finito":
        tab.press("draw")
    tab.press("coach")
    check_every_text_size(tab)


@pytest.mark.parametrize("game", GAMES)
def test_the_guides_answer_comes_into_view_on_a_phone_with_big_text(open_tab, game):
    tab = open_tab("fr", viewport=PHONE)
    tab.set(text_size="200")
    tab.open_table(game, players=4, seed=3)
    tab.click(NEXT_MOVE)
    tab.press("coach")
    assert out_of_view(tab, "#notice") == []
    tab.unfold_help()
    assert tab.page.evaluate(_BROKEN_WORDS) == []
    assert tab.too_wide() == []


def test_the_podium_comes_into_view_on_a_phone(open_tab):
    tab = open_tab("fr", viewport=PHONE)
    tab.open_table("cocofors", players=4, seed=3, rounds=1, hand=3)
    while not tab.has("#result"):
        tab.click(NEXT_MOVE)
    assert out_of_view(tab, "#result, #guide") == []


def test_a_table_in_a_class_fits_too_and_its_first_visit_is_light(open_tab, tmp_path):
    with classroom_server(tmp_path) as server:
        lesson = Lesson(server, open_tab, NAMES[:3], "fr", viewport=IPAD)
        lesson.use_loopback()
        tab = lesson.tablet(*NAMES[:3])
        for game in GAMES:
            tab.open_table(game, players=4)
            tab.page.wait_for_function(_ALL_FETCHED)
            sizes = {
                name.partition("#")[0]: size + header_bytes(tab, name)
                for name, size in tab.page.evaluate(_FETCHED)
                if size and "/live" not in name and "andika-latin-400" not in name
            }
            # The browser lists the regular weight because it has it, but a table needs the bold.
            assert tab.page.evaluate(_WEIGHTS_IN_USE) == ["700"]
            assert sum(sizes.values()) < MOST_BYTES, sizes
            assert any(name.endswith(".woff2") for name in sizes)
            assert tab.has("#need-help")
            check_every_text_size(tab)
